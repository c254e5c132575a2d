"""Painting the turntable with the same marks as the layers have: hints, slides and the hand's."""

from pygame import Rect, Vector2

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.ui.drawing.cube_drawing import draw_see_through
from game.ui.drawing.turntable_drawing import (
    AT_REST,
    ShownPiece,
    draw_turntable,
    lens_of,
    shown_as_ghost,
)
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

# Opacities, up to 255, of marks that the solid shows through.
_TINT = 110
_FAINT = 70


def paint_solid(tabletop: SolidTabletop, canvas: Canvas, highlights: Highlights) -> None:
    """Paint the turntable, and on the layers what a flat board does not have."""
    tabletop.highlights = highlights
    _paint_turntable(tabletop, canvas, highlights)
    _paint_on_layers(tabletop, canvas)


def repaint_turntable(tabletop: SolidTabletop, canvas: Canvas) -> Rect:
    """Paint only the turntable again, with the marks that it last had. Return its area."""
    area = tabletop.turntable.area.inflate(4, 4)
    with canvas.clipped(area):
        canvas.surface.fill(canvas.theme.page)
        _paint_turntable(tabletop, canvas, tabletop.highlights)
    return area


def _paint_turntable(tabletop: SolidTabletop, canvas: Canvas, highlights: Highlights) -> None:
    """Paint the solid. Its marks show through the pieces, so that none is hidden."""
    theme = canvas.theme
    table = tabletop.turntable
    slide = highlights.slide
    trial = [piece for piece in slide.trial if piece not in tabletop.placed]
    tabletop.view.filled = tabletop.filled.union(*(piece.cells for piece in trial))

    flying = {flight.key for flight in tabletop.flights}
    resting = sorted(tabletop.placed - {tabletop.lifted, *flying})
    shown_pieces = [_shown_piece(tabletop, canvas, piece, highlights) for piece in resting]
    ghosts = [piece for piece in (*trial, tabletop.landing or highlights.ghost) if piece]
    for piece in ghosts:  # Only the last shows through, or their colours would mix.
        shown_pieces.append(_ghost(tabletop, piece)._replace(shows_through=piece == ghosts[-1]))
    draw_turntable(canvas.surface, table, theme, shown_pieces, shows_space=table.zoom == 1)

    lens = lens_of(table)
    if highlights.ghost and not any(each.cells == highlights.ghost.cells for each in ghosts):
        colour = tabletop.puzzle.style(highlights.ghost).colour
        draw_see_through(canvas.surface, lens, highlights.ghost.cells, colour, theme.ink, _FAINT)
    pale_red = t.mix(theme.bad, theme.card, 0.7)
    draw_see_through(canvas.surface, lens, highlights.dead, pale_red, theme.bad, _TINT, True)
    pale_accent = t.mix(theme.accent, theme.card, 0.7)
    for region in slide.regions:
        draw_see_through(canvas.surface, lens, region, pale_accent, theme.accent, _TINT)
    for cell in (highlights.spot, tabletop.cursor, _focused_cube(canvas)):
        if cell not in table.free:
            continue
        if not any(cell in ghost.cells for ghost in ghosts):
            draw_see_through(canvas.surface, lens, [cell], pale_accent, theme.accent, _TINT)
        _paint_ring(canvas, table.centre_of(cell), round(0.4 * table.cube))


def _focused_cube(canvas: Canvas) -> Cell | None:
    """Return the cube that the keys have chosen as the answer to a question, if they have."""
    match canvas.focus:
        case ("answer", (int(row), int(column))):
            return row, column
    return None


def _shown_piece(
    tabletop: SolidTabletop, canvas: Canvas, piece: Placement, highlights: Highlights
) -> ShownPiece:
    """Return how a placed piece looks: fixed, in pencil, pinned or plain, and with any outline."""
    style = tabletop.puzzle.style(piece).lettered(tabletop.shell.profile.settings.letters)
    colour = style.colour
    badge = ""
    if piece in tabletop.puzzle.given:
        colour = t.mix(colour, t.LIGHT.frame, 0.62)
        badge = "lock"
    elif tabletop.marks.is_pencilled(piece):
        colour = t.mix(colour, t.WHITE, 0.6)
        badge = "pencil"
    elif tabletop.marks.is_pinned(piece):
        badge = "pin"
    rim = canvas.theme.accent if piece == canvas.focus else highlights.outlined.get(piece)
    if piece == tabletop.newest:
        rim = t.LIGHT.ink
    shift = tabletop.shifts.get(piece, AT_REST)
    return ShownPiece(piece.cells, colour, style.name, badge, rim, shows_through=True, shift=shift)


def _ghost(tabletop: SolidTabletop, piece: Placement) -> ShownPiece:
    style = tabletop.puzzle.style(piece).lettered(tabletop.shell.profile.settings.letters)
    return shown_as_ghost(piece.cells, style.colour, style.name)


def _paint_on_layers(tabletop: SolidTabletop, canvas: Canvas) -> None:
    """Mark on the layers a replay's newest piece, the held one's ghost, and the keys' cube."""
    view = tabletop.view
    if tabletop.newest:
        tabletop.draw(canvas.surface, tabletop.newest, tabletop.outline(t.LIGHT.ink))
    if piece := tabletop.landing:
        ghost = _ghost(tabletop, piece)
        tabletop.draw(canvas.surface, piece, tabletop.solid(piece, view.cell, ghost.colour))
        tabletop.draw(canvas.surface, piece, tabletop.outline(ghost.rim or ghost.colour))
    if tabletop.cursor and tabletop.lifted:
        _paint_ring(canvas, Vector2(view.cell_rect(tabletop.cursor).center), round(0.7 * view.cell))


def _paint_ring(canvas: Canvas, centre: Vector2, size: int) -> None:
    size = max(8, size)
    thickness = size // 8 + 1
    canvas.blit(disc(size + 2, canvas.theme.card, thickness + 2), centre)
    canvas.blit(disc(size, canvas.theme.accent, thickness), centre)
