"""Painting what stands still on the table: the board, the tray, and the marks on them."""

from collections.abc import Iterable

from pygame import Rect

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.surfaces import Grid, links_of
from game.puzzles.scene import Figure, Scene
from game.ui.drawing.scene_drawing import draw_scene
from game.ui.drawing.sprites import hatch_sprite
from game.ui.drawing.surface_preview import SHAPES, preview_sprite
from game.ui.tabletop.highlights import Highlights, paint_seat
from game.ui.tabletop.slides import paint_slide
from game.ui.tabletop.tabletop import Tabletop
from game.ui.tabletop.tray_painting import paint_tray
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.theme import mix


def paint_tabletop(
    tabletop: Tabletop,
    canvas: Canvas,
    area: Rect,
    highlights: Highlights,
    tray: bool,
    scene: Scene | None = None,
) -> None:
    """Without `tray`, its card is left empty. Without a `scene`, it shows its own pieces."""
    tabletop.fit(canvas, area)
    if canvas.blind:
        return
    _paint_board(tabletop, canvas, highlights, scene)
    canvas.card(tabletop.layout.tray, radius=t.WIDE)
    if tray and tabletop.layout.preview:
        paint_preview(tabletop, canvas, tabletop.layout.preview)
    if tray:
        paint_tray(tabletop, canvas, highlights)


def paint_preview(tabletop: Tabletop, canvas: Canvas, place: Rect) -> bool:
    """The position on the surface itself. False if there is no such picture."""
    grid, theme = tabletop.puzzle.board.surface, t.LIGHT  # pale enough to show on either page
    if not isinstance(grid, Grid) or grid.wrap not in SHAPES or grid.shift:
        return False
    colours = {
        cell: mix(theme.cell, theme.frame, sum(cell) % 2 * 0.7)
        for cell in tabletop.puzzle.board.free
    }
    colours |= tabletop.puzzle.scene(tabletop.placed).colours
    canvas.blit(
        preview_sprite(grid, tuple(map(colours.get, links_of(grid))), min(place.size)), place.center
    )
    return True


def hatch(tabletop: Tabletop, canvas: Canvas, cells: Iterable[Cell]) -> None:
    view, colour = tabletop.view, canvas.theme.bad
    for cell in cells:
        view.draw_cell(canvas.surface, cell, lambda _, bend: hatch_sprite(view.cell, colour, bend))


def _paint_board(
    tabletop: Tabletop, canvas: Canvas, highlights: Highlights, scene: Scene | None
) -> None:
    view, theme, surface = tabletop.view, canvas.theme, canvas.surface
    view.paint_under(surface, theme)
    for cell in tabletop.puzzle.board.free if highlights.chequered else ():
        if sum(cell) % 2:
            view.draw_cell(
                surface,
                cell,
                tabletop.outline(mix(theme.cell, t.BLACK, 0.32), 255),
            )
    hatch(tabletop, canvas, highlights.dead)
    resting = tabletop.placed - {tabletop.lifted, *(flight.key for flight in tabletop.flights)}
    scene = scene or tabletop.puzzle.scene(resting)
    figures = tuple(_faded(f) if f.placement in tabletop.puzzle.given else f for f in scene.figures)
    letters = tabletop.shell.profile.settings.letters
    draw_scene(surface, view, scene._replace(figures=figures), theme, letters)
    for placement in resting:
        _paint_marks(tabletop, canvas, placement, highlights)
    if highlights.ghost:
        tabletop.draw(
            surface,
            highlights.ghost,
            tabletop.outline(tabletop.puzzle.style(highlights.ghost).colour, 110, 0.07),
        )
    paint_slide(tabletop, canvas, highlights.slide)
    view.paint_over(surface, theme)
    if highlights.spot:
        centre, size = view.cell_rect(highlights.spot).center, max(8, round(view.cell * 0.62))
        canvas.blit(disc(size + 2, theme.card, size // 8 + 3), centre)
        canvas.blit(disc(size, theme.accent, size // 8 + 1), centre)


def _faded(figure: Figure) -> Figure:
    colour = mix(figure.style.colour, t.LIGHT.frame, 0.62)
    return figure._replace(style=figure.style._replace(colour=colour))


def _paint_marks(
    tabletop: Tabletop, canvas: Canvas, placement: Placement, highlights: Highlights
) -> None:
    view, fixed = tabletop.view, placement in tabletop.puzzle.given
    for cell in placement.cells if highlights.chequered else ():
        if sum(cell) % 2:
            view.draw_cell(canvas.surface, cell, tabletop.outline(t.LIGHT.ink, 60, 0))
    if (
        ring := canvas.theme.accent
        if placement == canvas.focus
        else highlights.outlined.get(placement)
    ):
        tabletop.draw(canvas.surface, placement, tabletop.outline(t.WHITE, 0, 0.11))
        tabletop.draw(canvas.surface, placement, tabletop.outline(ring, 0, 0.07))
    centre = view.cell_rect(placement.pose.anchor).center  # an end, away from the letter
    if fixed:
        canvas.icon("lock", centre, t.LIGHT.soft_ink, view.cell * 0.34 / canvas.scale)
    elif placement in highlights.seats:
        paint_seat(canvas, centre, highlights.seats[placement], view.cell * 0.52 / canvas.scale)
