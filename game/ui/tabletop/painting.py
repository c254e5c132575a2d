"""Painting what stands still on the tabletop: the board, the tray, and the marks on them."""

from collections.abc import Iterable

from pygame import Rect

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.surfaces import links_of
from game.puzzles.scene import Figure, Scene
from game.ui.drawing.scene_drawing import draw_scene
from game.ui.drawing.sprites import hatch_sprite
from game.ui.drawing.surface_preview import preview_sprite
from game.ui.tabletop.highlights import Highlights, paint_seat
from game.ui.tabletop.slides import paint_slide
from game.ui.tabletop.solid_painting import paint_solid
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.ui.tabletop.tabletop import Tabletop
from game.ui.tabletop.tray_painting import paint_tray
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc


def paint_tabletop(
    tabletop: Tabletop,
    canvas: Canvas,
    area: Rect,
    highlights: Highlights,
    tray: bool,
    scene: Scene | None = None,
) -> None:
    """Lay out the board and the tray in an area, and paint them.

    If `tray` is false, the tray's card is left empty. If a `scene` is given, the board shows that
    instead of the tabletop's own pieces.
    """
    tabletop.fit(canvas, area)
    if canvas.blind:
        return
    _paint_board(tabletop, canvas, highlights, scene)
    canvas.card(tabletop.layout.tray, radius=t.WIDE)
    if isinstance(tabletop, SolidTabletop):  # The board that was just painted is its layers.
        paint_solid(tabletop, canvas, highlights)
    if tray:
        if tabletop.layout.preview:
            paint_preview(tabletop, canvas, tabletop.layout.preview)
        paint_tray(tabletop, canvas, highlights)


def paint_preview(tabletop: Tabletop, canvas: Canvas, place: Rect) -> None:
    """Paint the position on a picture of its surface, such as a torus, if there is a picture."""
    grid = tabletop.preview_grid
    if grid is None:
        return
    # The light theme's colours are pale enough to show on either theme's page.
    light = t.LIGHT.cell
    dark = t.mix(light, t.LIGHT.frame, 0.7)
    colours = {cell: dark if _is_dark(cell) else light for cell in tabletop.puzzle.board.free}
    colours |= tabletop.puzzle.scene(tabletop.placed).colours
    in_grid_order = tuple(colours.get(cell) for cell in links_of(grid))
    canvas.blit(preview_sprite(grid, in_grid_order, min(place.size)), place.center)


def hatch(tabletop: Tabletop, canvas: Canvas, cells: Iterable[Cell]) -> None:
    """Paint warning stripes on some cells of the board."""
    view = tabletop.view
    colour = canvas.theme.bad
    for cell in cells:
        view.draw_cell(canvas.surface, cell, lambda _, bend: hatch_sprite(view.cell, colour, bend))


def _is_dark(cell: Cell) -> bool:
    """Tell whether a cell would be a dark square of a chessboard."""
    row, column = cell
    return (row + column) % 2 == 1


def _paint_board(
    tabletop: Tabletop, canvas: Canvas, highlights: Highlights, scene: Scene | None
) -> None:
    """Paint the board from the bottom up: its cells, the pieces at rest, and then the marks."""
    view = tabletop.view
    theme = canvas.theme
    view.paint_under(canvas.surface, theme)
    if highlights.chequered:
        shade = tabletop.outline(t.mix(theme.cell, t.BLACK, 0.32), fill=255)
        for cell in filter(_is_dark, tabletop.puzzle.board.free):
            view.draw_cell(canvas.surface, cell, shade)
    hatch(tabletop, canvas, highlights.dead)

    flying = {flight.key for flight in tabletop.flights}
    resting = tabletop.placed - {tabletop.lifted, *flying}
    _paint_scene(tabletop, canvas, scene or tabletop.puzzle.scene(resting), highlights)
    for placement in resting:
        _paint_marks(tabletop, canvas, placement, highlights)

    if highlights.ghost:
        colour = tabletop.puzzle.style(highlights.ghost).colour
        look = tabletop.outline(colour, fill=110, width=0.07)
        tabletop.draw(canvas.surface, highlights.ghost, look)
    paint_slide(tabletop, canvas, highlights.slide, highlights.chequered)
    view.paint_over(canvas.surface, theme)
    if highlights.spot:
        _paint_spot(tabletop, canvas, highlights.spot)


def _paint_scene(tabletop: Tabletop, canvas: Canvas, scene: Scene, highlights: Highlights) -> None:
    """Paint a scene on the board, with the fixed pieces and those in pencil faded."""
    fades = dict.fromkeys(highlights.pencilled, t.WHITE)
    fades |= dict.fromkeys(tabletop.puzzle.given, t.LIGHT.frame)
    figures = tuple(
        _faded(figure, fades[figure.placement]) if figure.placement in fades else figure
        for figure in scene.figures
    )
    letters = tabletop.shell.profile.settings.letters
    draw_scene(
        canvas.surface,
        tabletop.view,
        scene._replace(figures=figures),
        canvas.theme,
        letters,
        tabletop.finish,
    )


def _faded(figure: Figure, towards: RGB) -> Figure:
    colour = t.mix(figure.style.colour, towards, 0.62)
    return figure._replace(style=figure.style._replace(colour=colour))


def _paint_spot(tabletop: Tabletop, canvas: Canvas, cell: Cell) -> None:
    """Paint a ring on a cell, with a pale edge so that it shows on any colour."""
    centre = tabletop.view.cell_rect(cell).center
    size = max(8, round(tabletop.view.cell * 0.62))
    thickness = size // 8 + 1
    canvas.blit(disc(size + 2, canvas.theme.card, thickness + 2), centre)
    canvas.blit(disc(size, canvas.theme.accent, thickness), centre)


def _paint_marks(
    tabletop: Tabletop, canvas: Canvas, placement: Placement, highlights: Highlights
) -> None:
    """Paint what goes on top of one placed piece: shading, an outline, and a lock or a seat."""
    view = tabletop.view
    if highlights.chequered:
        shade = tabletop.outline(t.LIGHT.ink, fill=60, width=0)
        for cell in filter(_is_dark, placement.cells):
            view.draw_cell(canvas.surface, cell, shade)

    focused = placement in (canvas.focus, highlights.chosen)
    colour = canvas.theme.accent if focused else highlights.outlined.get(placement)
    if colour:
        tabletop.draw(canvas.surface, placement, tabletop.outline(t.WHITE, width=0.11))
        tabletop.draw(canvas.surface, placement, tabletop.outline(colour, width=0.07))

    # The anchor is at one end of the piece, away from its letter.
    centre = view.cell_rect(placement.pose.anchor).center
    if placement in tabletop.puzzle.given:
        canvas.icon("lock", centre, t.LIGHT.soft_ink, view.cell * 0.34 / canvas.scale)
    elif placement in highlights.seats:
        paint_seat(canvas, centre, highlights.seats[placement], view.cell * 0.52 / canvas.scale)
