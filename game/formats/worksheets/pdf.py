"""Writing pages of marks as a vector PDF."""

from typing import assert_never

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import StrokeCapStyle, StrokeJoinStyle

from game.formats.paragraphs import one_line
from game.formats.worksheets.marks import Disc, Dots, Drawing, Fill, Lines, Mark, Text
from game.formats.worksheets.paper_text import Typesetter

_DOT_LENGTH = 0.01
"""A dot is a dash this short, with round ends."""


class Pdf:
    """A PDF that is being written. Its pages must be laid out with its `typesetter`."""

    def __init__(self, title: str) -> None:
        self._pdf = pdf = FPDF()
        pdf.alias_nb_pages("")  # or "{nb}" in a title would become the number of pages
        pdf.set_auto_page_break(False)
        pdf.set_title(one_line(title))
        pdf.viewer_preferences = ViewerPreferences(print_scaling="None")  # not "fit to page"
        self.typesetter = Typesetter(pdf)

    def add(self, page: Drawing) -> None:
        pdf = self._pdf
        upright = min(page.width, page.height), max(page.width, page.height)
        pdf.add_page("landscape" if page.width > page.height else "portrait", upright)
        with pdf.local_context(
            stroke_cap_style=StrokeCapStyle.ROUND, stroke_join_style=StrokeJoinStyle.ROUND
        ):
            for x, y, mark in page.all_marks():
                self._draw(mark, x, y)

    def contents(self) -> bytes:
        return bytes(self._pdf.output())

    def _draw(self, mark: Mark, x: float, y: float) -> None:
        """Draw a mark, moved by `x` and `y`."""
        pdf = self._pdf
        match mark:
            case Lines():
                pdf.set_line_width(mark.width)
                for path in mark.paths:
                    if len(path) == 2:  # this is the most common mark, and `line` is faster
                        (x1, y1), (x2, y2) = path
                        pdf.line(x + x1, y + y1, x + x2, y + y2)
                    else:
                        pdf.polyline([(x + across, y + down) for across, down in path])
            case Fill():
                pdf.set_fill_color(mark.grey)
                pdf.polygon([(x + across, y + down) for across, down in mark.corners], style="F")
            case Dots():
                pdf.set_dash_pattern(_DOT_LENGTH, mark.spacing - _DOT_LENGTH)
                self._draw(Lines(mark.rows, mark.diameter), x, y)
                pdf.set_dash_pattern()
            case Disc():
                across, down = mark.centre
                pdf.set_fill_color(mark.grey)
                pdf.set_line_width(mark.rim)
                pdf.circle(x + across, y + down, mark.radius, "DF" if mark.rim else "F")
            case Text():
                self.typesetter.write(mark, x, y)
            case _:
                assert_never(mark)
