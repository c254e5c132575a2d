"""Drawing the words that are printed on a board's squares, such as a calendar's months and days."""

from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.shapes import extent, normalise
from game.puzzles.scene import Label
from game.ui.drawing.sprites import board_sprite
from game.ui.drawing.views.flat import View
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.lettering import lettering, width_of
from game.ui.toolkit.primitives import blit_centred, disc
from game.words import translate

# These sizes are in cells.
_TEXT_HEIGHT = 0.34
_TEXT_WIDTH = 0.76
_DISC = 0.88

_SMALLEST_TEXT = 5
"""Text of fewer pixels than this cannot be read, and is left out."""

_HEADING_TINT_ALPHA = 105
_CLEAR = (0, 0, 0, 0)


def draw_labels(surface: Surface, view: View, labels: tuple[Label, ...], theme: t.Theme) -> None:
    """Write each label on its square. One that is to be left showing stands on a bright disc.

    The board must be flat, and its squares must reach its first row and its first column.
    """
    if not labels:
        return
    free = view.board.free
    squares = free | {label.cell for label in labels}
    headings = frozenset(label.cell for label in labels if label.heading)
    backing = _backing(squares, free, headings, view.cell, theme)
    view.draw_cells(surface, squares, lambda _shape, _bend: backing)
    sizes = {kind: _type_size(labels, kind, view.cell) for kind in (False, True)}
    for label in labels:
        size = sizes[label.heading]
        centre = Vector2(view.cell_rect(label.cell).center)
        if label.cell in free:
            ink = t.mix(theme.cell, theme.ink, 0.7)
            _write(surface, label.text, centre, size, label.heading, ink)
        else:
            blit_centred(surface, disc(max(1, round(_DISC * view.cell)), theme.accent), centre)
            _write(surface, label.text, centre, size, True, theme.on_accent)


@cached
def _backing(
    squares: frozenset[Cell],
    free: frozenset[Cell],
    headings: frozenset[Cell],
    cell: int,
    theme: t.Theme,
) -> Surface:
    """Draw a board with all its squares, so that its blocked ones leave no gaps in the frame.

    The free cells are see-through, because marks may lie on them already. Headings are tinted.
    """
    shape = normalise(squares)
    sprite = board_sprite(shape, cell, theme).copy()
    _, columns = extent(shape)
    pad = (sprite.get_width() - columns * cell) // 2
    for row, column in free:
        fill = (*theme.frame, _HEADING_TINT_ALPHA) if (row, column) in headings else _CLEAR
        sprite.fill(fill, Rect(pad + column * cell, pad + row * cell, cell, cell))
    return sprite


def _type_size(labels: tuple[Label, ...], heading: bool, cell: int) -> int:
    """Return one size for all the headings, or all the other labels, at which the widest fits."""
    size = max(1, round(_TEXT_HEIGHT * cell))
    texts = [translate(label.text) for label in labels if label.heading == heading]
    widest = max((width_of(text, size, True) for text in texts), default=0)
    if widest > _TEXT_WIDTH * cell:
        return int(size * _TEXT_WIDTH * cell / widest)
    return size


def _write(surface: Surface, text: str, centre: Vector2, size: int, bold: bool, ink: RGB) -> None:
    if size >= _SMALLEST_TEXT:
        blit_centred(surface, lettering(translate(text), size, bold, ink), centre)
