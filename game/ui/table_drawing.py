"""Painting what stands still on the table: the board, the tray, and the marks on them."""

from collections.abc import Iterable

from pygame import Rect

from game.formats.colours import piece_colour
from game.geometry.placements import Placement
from game.geometry.shapes import Cell, extent
from game.geometry.surfaces import Grid
from game.ui import theme as t
from game.ui.canvas import Canvas
from game.ui.looks import colour_of
from game.ui.marks import Marks, paint_seat
from game.ui.models import SHAPES, model_sprite
from game.ui.shapes import disc
from game.ui.sprites import hatch_sprite, outline_sprite, stretched
from game.ui.table import Table
from game.ui.theme import mix
from game.ui.views.flat import SQUARE


def paint_table(table: Table, canvas: Canvas, area: Rect, marks: Marks, tray: bool) -> None:
    """Without `tray`, its card is left empty."""
    table.fit(canvas, area)
    _paint_board(table, canvas, marks)
    canvas.card(table.layout.tray, radius=t.WIDE)
    for name, slot in table.layout.slots.items() if tray else ():
        _paint_slot(table, canvas, name, slot, marks)
    if tray and table.model_place:
        paint_model(table, canvas, table.model_place)


def paint_model(table: Table, canvas: Canvas, place: Rect) -> bool:
    """The position on the surface itself. False if there is no such picture."""
    grid, theme = table.puzzle.board.surface, t.LIGHT  # pale enough to show on either page
    if not isinstance(grid, Grid) or grid.wrap not in SHAPES:
        return False
    colours = {
        cell: mix(theme.cell, theme.frame, sum(cell) % 2 * 0.7) for cell in table.puzzle.board.free
    }
    colours |= {cell: colour_of(table.puzzle, p) for p in table.placed for cell in p.cells}
    canvas.blit(
        model_sprite(grid, tuple(map(colours.get, grid.links)), min(place.size)), place.center
    )
    return True


def hatch(table: Table, canvas: Canvas, cells: Iterable[Cell]) -> None:
    view, colour = table.view, canvas.theme.bad
    for site in map(view.cell_site, cells):
        view.draw(
            canvas.surface, SQUARE, site, lambda _, bend: hatch_sprite(view.cell, colour, bend)
        )


def _paint_board(table: Table, canvas: Canvas, marks: Marks) -> None:
    view, theme, surface = table.view, canvas.theme, canvas.surface
    view.paint_under(surface, theme)
    for cell in table.puzzle.board.free if marks.chequered else ():
        if sum(cell) % 2:
            view.draw(
                surface,
                SQUARE,
                view.cell_site(cell),
                table.outline(mix(theme.cell, t.BLACK, 0.32), 255),
            )
    hatch(table, canvas, marks.dead)
    for placement in table.placed - {table.lifted, *(flight.key for flight in table.flights)}:
        _paint_piece(table, canvas, placement, marks)
    if marks.ghost:
        table.draw(
            surface, marks.ghost, table.outline(colour_of(table.puzzle, marks.ghost), 110, 0.07)
        )
    view.paint_over(surface, theme)
    if marks.spot:
        size = max(4, round(view.cell * 0.44))
        canvas.blit(disc(size, theme.accent, max(1, size // 6)), view.cell_rect(marks.spot).center)


def _paint_piece(table: Table, canvas: Canvas, placement: Placement, marks: Marks) -> None:
    view, name, fixed = table.view, placement.piece, placement in table.puzzle.given
    colour = mix(piece_colour(name), t.LIGHT.frame, 0.62) if fixed else None
    table.draw(canvas.surface, placement, table.solid(placement, view.cell, colour))
    for cell in placement.cells if marks.chequered else ():
        if sum(cell) % 2:
            view.draw(
                canvas.surface, SQUARE, view.cell_site(cell), table.outline(t.LIGHT.ink, 60, 0)
            )
    if ring := canvas.theme.accent if placement == canvas.focus else marks.outlined.get(placement):
        table.draw(canvas.surface, placement, table.outline(t.WHITE, 0, 0.11))
        table.draw(canvas.surface, placement, table.outline(ring, 0, 0.07))
    centre = view.cell_rect(placement.pose.anchor).center  # an end, away from the letter
    if fixed:
        canvas.icon("lock", centre, t.LIGHT.soft_ink, view.cell * 0.34 / canvas.scale)
    elif placement in marks.seats:
        paint_seat(canvas, centre, marks.seats[placement], view.cell * 0.52 / canvas.scale)


def _paint_slot(table: Table, canvas: Canvas, name: str, slot: Rect, marks: Marks) -> None:
    theme, cell, turn = canvas.theme, table.layout.tray_cell, table.tray_turns[name]
    copies = table.in_tray(name)
    if name == marks.suggested and copies != 0:
        canvas.box(slot, mix(theme.card, theme.gold, 0.25))
        canvas.box(slot, theme.gold, ring=2)
    if name == canvas.focus and table.lifted is None:
        canvas.box(slot, theme.accent, ring=2.5)
    arriving = any(flight.key == name for flight in table.flights)
    if copies is not None and copies - arriving <= 0:
        width = min(0.2, max(0.05, 1.6 / cell))
        outline = outline_sprite(table.shape(name, turn), cell, theme.frame, 36, width)
        canvas.blit(stretched(outline, table.view.aspect), slot.center)
    else:
        dim = mix(theme.card, theme.soft_ink, 0.22) if name in marks.dimmed else None
        canvas.blit(table.sprite(name, turn, cell, dim), slot.center)
    rows, columns = extent(table.shape(name, turn))
    body = Rect(0, 0, columns * cell * table.view.aspect, rows * cell)
    body.center = slot.center
    corner = canvas.cut(canvas.inset(body, -22, -18).clip(canvas.inset(slot, -6)), "bottom", 22)
    if name in marks.ticked:
        centre = canvas.cut(corner, "right", 26).center
        canvas.blit(disc(canvas.px(22), theme.good), centre)
        canvas.icon("check", centre, theme.card, 13)
    elif (copies or 0) > 1 or (copies is None and not marks.endless):
        badge = canvas.cut(corner, "right", 30 if copies and copies < 10 else 42)
        canvas.box(badge, theme.edge)
        canvas.text(f"×{copies}" if copies else "any", badge, t.SMALL - 1, None, "centre", True)
