"""A small picture of a finish: three pieces that fit together."""

from pygame import Rect, Vector2

from game.geometry.sets import pentominoes
from game.geometry.shapes import corner, normalise
from game.puzzles.scene import Style
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit.canvas import Canvas

_PICTURE = ("UUFPP", "UFFPP", "UUFFP")


def paint_finish_sample(canvas: Canvas, area: Rect, finish_id: str) -> None:
    """Paint the picture as large as it fits, in the middle of an area."""
    rows = len(_PICTURE)
    columns = len(_PICTURE[0])
    cell = max(1, min(area.width // columns, area.height // rows))
    top_left = area.center - Vector2(columns, rows) * cell / 2
    for name in "UFP":
        cells = [(r, c) for r in range(rows) for c in range(columns) if _PICTURE[r][c] == name]
        style = Style(pentominoes().by_name[name].colour)
        top, left = corner(cells)
        sprite = piece_sprite(normalise(cells), cell, style, finish=finish_id)
        canvas.surface.blit(sprite, top_left + Vector2(left, top) * cell)
