"""Drawing the lines of a scene, such as the edges of a graph, on a PDF page."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import TYPE_CHECKING

from game.geometry.lattices import Point
from game.puzzles.scene import DrawnLine

if TYPE_CHECKING:
    from fpdf import FPDF

_BLACK = 0
_GREY = 90


def draw_lines(
    pdf: "FPDF", lines: Iterable[DrawnLine], place: Callable[[Point], Point], cell: float
) -> None:
    """Draw lines at a scale of `cell` millimetres. `place` maps a scene's points to the page.

    The caller must have set a round line cap, since a dot is drawn as a line of no length.
    """
    for line in lines:
        pdf.set_draw_color(_GREY if line.faint else _BLACK)
        pdf.set_line_width(line.width * cell)
        points = [place(point) for point in line.points]
        if len(points) == 1:
            points.append(points[0])
        for start, end in pairwise(points):
            pdf.line(*start, *end)
