"""Drawing a slide over the position, and the words of a question under it."""

from pygame import Rect

from game.geometry.lattices import Cell
from game.geometry.placements import Placement, place
from game.play.slideshow import Slideshow
from game.puzzles.slides import Slide
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

_TINT = 50
"""The opacity, up to 255, of a piece that the board shows through."""


def paint_slide(tabletop: Tabletop, canvas: Canvas, slide: Slide, chequered: bool) -> None:
    """Paint a slide's regions, trial pieces and labels on the board."""
    for region in slide.regions:
        look = tabletop.outline(canvas.theme.accent, fill=46, width=0.05)
        tabletop.view.draw_cells(canvas.surface, region, look)
    for placement in slide.trial:
        if placement not in tabletop.placed:
            _paint_trial_piece(tabletop, canvas, placement, see_through=chequered)
    for cell, text in slide.labels:
        _paint_label(tabletop, canvas, cell, text)


def _paint_trial_piece(
    tabletop: Tabletop, canvas: Canvas, placement: Placement, see_through: bool
) -> None:
    """Paint a piece that is only imagined: pale, inside a dark line of its own colour.

    If it is `see_through`, the colours of the squares show. It may stick out of a flat board.
    """
    colour = tabletop.puzzle.style(placement).colour
    dark = t.mix(colour, t.BLACK, 0.25)
    if see_through:
        looks = [tabletop.outline(dark, fill=_TINT, width=0.09)]
    else:
        pale = tabletop.solid(placement, tabletop.view.cell, t.mix(colour, t.WHITE, 0.5))
        looks = [pale, tabletop.outline(dark, width=0.07)]
    posed = place(tabletop.puzzle.board, tabletop.piece(placement), placement.pose)
    for look in looks:
        if posed and posed.cells == placement.cells:
            tabletop.draw(canvas.surface, placement, look)
        else:
            tabletop.view.draw_cells(canvas.surface, placement.cells, look)
    if see_through and len(placement.cells) == 1:  # its outline alone looks like the board's own
        square = tabletop.view.cell_rect(min(placement.cells))
        canvas.box(square.scale_by(0.4, 0.4), dark, radius=4)


def _paint_label(tabletop: Tabletop, canvas: Canvas, cell: Cell, text: str) -> None:
    """Paint a few characters in a disc on a cell. Longer text gets a larger disc."""
    share_of_cell = 0.4 + 0.1 * min(3, len(text))
    diameter = max(canvas.px(15), round(tabletop.view.cell * share_of_cell))
    badge = canvas.blit(disc(diameter, canvas.theme.accent), tabletop.view.cell_rect(cell).center)
    text_size = diameter / canvas.scale * (0.66 if len(text) == 1 else 0.46)
    canvas.text(text, badge, text_size, canvas.theme.on_accent, "centre", bold=True)


def paint_question(canvas: Canvas, line: Rect, show: Slideshow) -> None:
    """Paint an open question in bold, below whatever is said of the last answer."""
    line = line.copy()
    if show.remark:
        upper = canvas.cut(line, "top", line.height / canvas.scale / 2)
        canvas.text(show.remark, upper, t.BODY, getattr(canvas.theme, show.slide.tone), "centre")
    canvas.text(show.slides[show.at].text, line, t.BODY + 1, align="centre", bold=True)
