"""A player's badge: one pentomino on a pale disc."""

from pygame import Rect

from game.geometry.sets import pentominoes
from game.geometry.shapes import extent
from game.puzzles.scene import Style
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc


def paint_badge(canvas: Canvas, area: Rect, badge: str) -> None:
    """Paint the piece of this name, as large as fits, in the middle of an area."""
    piece = pentominoes().by_name[badge]
    diameter = min(area.size)
    canvas.blit(disc(diameter, t.mix(canvas.theme.card, piece.colour, 0.22)), area.center)
    cell = max(1, int(diameter / (max(extent(piece.shape)) + 1.6)))
    canvas.blit(piece_sprite(piece.shape, cell, Style(piece.colour)), area.center)
