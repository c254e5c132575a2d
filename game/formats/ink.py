"""In a file of pieces, telling the marks that draw from decoration such as names and rulers.

A file's *ink* is the marks that somewhere stand right above themselves, which is what drawing does
and decoration does not. Any other mark can only be a flat piece, or no piece at all.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from game.formats.lines import BLANK, TextLine, is_ruler

BACKGROUND = " ._-0□○◻⬜▫⚪◯☐░"

_WORD = re.compile(r"\(.{0,40}?\)|(?:<-+|//|(?<=\S)  ++# (?=\w\w)).*|\S+")
"""Words in brackets, a remark to the end of the line, or any marks between blanks."""

_RUN = re.compile(r"(?P<mark>\S)(?: ?(?P=mark))*", re.IGNORECASE)
"""One mark, once or repeated, perhaps with single blanks between."""


class CleanedRows(NamedTuple):
    """Rows with blanks in place of their decoration."""

    rows: list[TextLine]
    changed_lines: set[int]
    """The numbers of the lines that had decoration."""

    doubtful_lines: set[int]
    """The numbers of the lines where something was kept as a piece that may be decoration."""


def without_decoration(rows: list[TextLine]) -> CleanedRows:
    """Blank out the words and rulers that stand among the pictures of pieces."""
    texts = ["", *(row.text for row in rows), ""]
    marks = _marks_in("".join(texts))
    ink = _stacked_marks(texts) or marks & {"#"}
    if marks <= ink and not any(map(str.isalpha, marks)):
        return CleanedRows(rows, set(), set())
    rulers = Counter(row.text.strip()[0] for row in rows if is_ruler(row.text))
    if not ink:  # Every piece is flat.
        ink = (marks - set(rulers)) or marks
    eraser = _Eraser(ink, rulers)
    kept = []
    changed = set()
    for above, row, below in zip(texts, rows, texts[2:], strict=False):
        text = row.text
        if not _marks_in(text) <= ink:
            text = eraser.erase_words(text, above, below)
            text = eraser.erase_runs(text, row)
            if text != row.text:
                changed.add(row.number)
        kept.append(TextLine(row.number, text.rstrip()))
    return CleanedRows(kept, changed, eraser.doubtful_lines)


def _marks_in(text: str) -> set[str]:
    return set(text.lower()) - set(BACKGROUND)


def _stacked_marks(texts: list[str]) -> set[str]:
    """Return the marks that stand right above themselves somewhere in these lines."""
    return {
        upper
        for upper_line, lower_line in set(pairwise(map(str.lower, texts)))
        for upper, lower in zip(upper_line, lower_line, strict=False)
        if upper == lower and upper not in BACKGROUND
    }


def _category(mark: str) -> str:
    if mark.isalpha():
        return "letter"
    return "digit" if mark.isdigit() else "symbol"


class _Eraser:
    """Blanks out decoration, knowing a file's ink and how many rulers it has in each mark."""

    def __init__(self, ink: set[str], rulers: Counter[str]) -> None:
        self._ink = ink
        self._categories = set(map(_category, ink))
        self._rulers = rulers
        self.doubtful_lines: set[int] = set()

    def erase_words(self, text: str, above: str, below: str) -> str:
        """Blank out the words in a line, which lies between the lines `above` and `below`."""

        def erase(word: re.Match[str]) -> str:
            return BLANK * len(word[0].lower()) if self._is_word(word, above, below) else word[0]

        return _WORD.sub(erase, text)

    def _is_word(self, word: re.Match[str], above: str, below: str) -> bool:
        """Return whether some marks are mixed as in a word, and go on in neither line beside."""
        text = word[0].lower()
        if BLANK in text:
            return True
        marks = _marks_in(text)
        if len(marks) < 2 or marks <= self._ink:
            return False
        start, end = word.span()
        if any(_stacked_marks([word[0], near[start:end]]) for near in (above, below)):
            return False
        runs = [run[0] for run in _RUN.finditer(text) if run["mark"] in marks]
        has_lone_mark = any(len(run) == 1 for run in runs)
        has_row = any(len(run) > 2 or run == "xx" for run in runs)
        return has_lone_mark and not has_row

    def erase_runs(self, text: str, row: TextLine) -> str:
        """Blank out each run of a mark that is not ink, unless it could be a flat piece.

        `text` is what `erase_words` has left of `row`.
        """
        in_ruler = is_ruler(row.text)

        def erase(run: re.Match[str]) -> str:
            mark = run["mark"].lower()
            if mark in self._ink or mark in BACKGROUND:
                return run[0]
            if not self._could_be_piece(run, in_ruler):
                return BLANK * len(run[0])
            if in_ruler or not self._is_one_of_many(mark):
                self.doubtful_lines.add(row.number)
            return run[0]

        return _RUN.sub(erase, text)

    def _is_one_of_many(self, mark: str) -> bool:
        """Return whether the pieces each have their own mark, and this one is like theirs."""
        return len(self._ink) > 1 and _category(mark) in self._categories

    def _could_be_piece(self, run: re.Match[str], in_ruler: bool) -> bool:
        mark = run["mark"].lower()
        if in_ruler:
            return self._is_one_of_many(mark) and self._rulers[mark] == 1 and mark in "*+"
        is_long = len(run[0]) > 1
        if self._is_one_of_many(mark) or (is_long and not mark.isdigit()):
            return True
        is_like_ink = _category(mark) in self._categories and not self._ink <= set("xo")
        with_neighbours = run.string[max(0, run.start() - 1) : run.end() + 1]
        touches_another = with_neighbours.strip() != run[0]
        return is_like_ink and (is_long or touches_another)
