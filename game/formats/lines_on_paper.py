"""The lines of a scene, on a page."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from game.geometry.lattices import Point
from game.puzzles.scene import DrawnLine

if TYPE_CHECKING:
    from fpdf import FPDF


def draw_lines(
    pdf: "FPDF", lines: Iterable[DrawnLine], place: Callable[[Point], Point], cell: float
) -> None:
    """The pen must have a round cap, which makes the dots."""
    for points, width, faint in lines:
        pdf.set_draw_color(90 if faint else 0)
        pdf.set_line_width(width * cell)
        for start, end in pairwise(map(place, points if len(points) > 1 else points * 2)):
            pdf.line(*start, *end)
