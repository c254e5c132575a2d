"""Laying a booklet out: choosing one size of cell, and putting the pages in order."""

from collections.abc import Iterator, Sequence
from math import floor

from game.errors import BadInput
from game.formats.paragraphs import one_line
from game.formats.worksheets.answer_pages import answer_pages
from game.formats.worksheets.booklet import Booklet, PageSetup, Sheet, millimetres
from game.formats.worksheets.cut_outs import CutOuts
from game.formats.worksheets.lesson_pages import Lesson
from game.formats.worksheets.marks import Drawing
from game.formats.worksheets.paper import Paper
from game.formats.worksheets.paper_text import NO_FONT_MARK, Typesetter, lacks_font
from game.formats.worksheets.puzzle_pages import PuzzlePage
from game.words import gettext

_USUAL_CELL = 20
_SMALLEST_HANDY_CELL = 7
"""Smaller pieces are hard to cut out, so a board that needs them does not shrink the others."""


class Layout:
    """The pages of a booklet, which must have been translated.

    Raises BadInput if the size of cell that was asked for does not fit, and names one that does.
    """

    def __init__(self, booklet: Booklet, setup: PageSetup, typesetter: Typesetter) -> None:
        self._sheets = sheets = booklet.sheets
        self._setup = setup
        self._paper = Paper(booklet, setup.paper, typesetter)
        self._puzzle_pages = [
            PuzzlePage(self._paper, sheets[start : start + setup.per_page])
            for start in range(0, len(sheets), setup.per_page)
        ]
        self._cut_outs = CutOuts(self._paper, sheets if setup.pieces else ())
        sizes = [
            (largest, sheet)
            for page in self._puzzle_pages
            for largest, sheet in zip(
                page.largest_cells(setup.cell or _USUAL_CELL), page.sheets, strict=True
            )
        ]
        self._check_room(sizes)
        self.cell = setup.cell or self._choose_cell([largest for largest, _ in sizes])
        """The side of a cell, on every piece and on every board but those that `warnings` names."""

        self._shrunk = [sheet for largest, sheet in sizes if largest < self.cell]

    def pages(self) -> Iterator[Drawing]:
        """Yield the puzzles, each after any lesson of its own, then the pieces and the answers."""
        for page in self._puzzle_pages:
            for sheet in page.sheets:
                if sheet.lesson and self._setup.lessons:
                    yield from Lesson(self._paper, sheet).pages()
            yield page.draw(self.cell, bool(self._cut_outs))
        yield from self._cut_outs.pages(self.cell)
        yield from answer_pages(self._paper, self._sheets, self._setup.lessons)

    def warnings(self) -> list[str]:
        """Name each sheet that has a letter with no font, or a board with smaller cells."""
        no_font = gettext(
            "No font has all the letters on the sheet “{title}”. Some show as “{mark}”."
        )
        shrunk = gettext("“{title}” is so large that it has smaller cells than the others.")
        warnings: list[str] = [
            no_font.format(title=one_line(sheet.title), mark=NO_FONT_MARK)
            for sheet in self._sheets
            if any(map(lacks_font, _texts(sheet)))
        ]
        return warnings + [shrunk.format(title=one_line(sheet.title)) for sheet in self._shrunk]

    def _check_room(self, sizes: Sequence[tuple[float, Sheet]]) -> None:
        """Raise BadInput if a puzzle or a piece does not fit. `sizes` has each largest cell."""
        if not sizes:
            raise BadInput(gettext("there is no puzzle to print"))
        largest, tightest = min(sizes, key=lambda pair: pair[0])
        title = one_line(tightest.title)
        if largest == 0:
            problem = gettext("“{title}” has too many words or pieces; put fewer puzzles on a page")
            raise BadInput(problem.format(title=title))
        cell = self._setup.cell
        for_pieces = self._cut_outs.largest_cell()
        if cell is None or cell <= min(largest, for_pieces):
            return
        if largest <= for_pieces:
            problem = gettext("cells of {size} are too large for “{title}”; use {largest} or less")
        else:
            problem = gettext("cells of {size} are too large for the pieces; use {largest} or less")
        fitting = millimetres(_rounded_down(min(largest, for_pieces)))
        problem = problem.format(size=millimetres(cell), title=title, largest=fitting)
        if largest <= for_pieces and len(self._puzzle_pages) < len(self._sheets):
            # Translators: {problem} says that the cells are too large, and which size would fit.
            problem = gettext("{problem}, or put fewer puzzles on a page").format(problem=problem)
        raise BadInput(problem)

    def _choose_cell(self, largest_cells: Sequence[float]) -> float:
        """Return the usual size of cell, or else the largest at which all the boards fit.

        A board that needs cells under `_SMALLEST_HANDY_CELL` is ignored, unless all do.
        """
        handy = [size for size in largest_cells if size >= _SMALLEST_HANDY_CELL]
        cell = min(_USUAL_CELL, self._cut_outs.largest_cell(), *(handy or largest_cells))
        return floor(cell) if cell >= _SMALLEST_HANDY_CELL else _rounded_down(cell)


def _rounded_down(length: float) -> float:
    """Round a length down to a tenth of a millimetre, unless that leaves nothing."""
    return floor(10 * length) / 10 or length


def _texts(sheet: Sheet) -> list[str]:
    return [sheet.title, sheet.task, sheet.advice, *sheet.rules, *(s.text for s in sheet.lesson)]
