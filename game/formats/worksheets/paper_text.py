"""Breaking paragraphs in any script into lines, and writing those on a PDF page.

fpdf2's own paragraphs change font letter by letter, and lose text when a page starts in a fallback
font. So a paragraph is split here into runs of one font and one direction, and fpdf2 shapes and
draws one run at a time.
"""

from bisect import bisect_right
from itertools import groupby
from math import inf
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF
from fpdf.bidi import BidiParagraph

from game.formats.fonts import has_font, is_attached, own_font, runs
from game.formats.paragraphs import FIRST_SCRIPT_WITHOUT_SPACES, one_line
from game.formats.worksheets.marks import POINT, Drawing, Run, Text
from game.geometry.lattices import Point

NO_FONT_MARK = "?"
"""What is printed in place of a character that no font has."""

_LINE_HEIGHT = 0.48  # millimetres for each point of type size
_MOST_LETTERS_IN_A_LINE = 400
_BASELINE = 0.35
"""How far the baseline of a text lies below its middle, as a share of its size."""

_BASELINE_IN_CELL = 0.3
"""The same for the middle of one of fpdf2's cells."""


class _Letter(NamedTuple):
    character: str
    font: Path
    level: int
    """Its embedding level in Unicode's bidirectional algorithm. Odd levels run right to left."""


def lacks_font(text: str) -> bool:
    """Return whether some character of a text would be printed as `NO_FONT_MARK`."""
    return not all(map(has_font, one_line(text)))


class Typesetter:
    """Measures text in the fonts of a PDF, and writes it there. It adds the fonts it needs."""

    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf
        self._paragraphs: dict[tuple[str, float, float, bool], Drawing] = {}
        """Those made so far, since many sheets have the same words."""

    def paragraph(self, text: str, size: float, width: float = inf, bold: bool = False) -> Drawing:
        """Break a text into lines no wider than `width`. The drawing is as wide as the widest."""
        key = text, size, width, bold
        if key not in self._paragraphs:
            step = size * _LINE_HEIGHT
            lines = [
                Text(0, (number + 0.5) * step, self._width(line, size), size, bold, tuple(line))
                for number, line in enumerate(self._lines(text, size, width, bold))
            ]
            widest = max((line.width for line in lines), default=0)
            self._paragraphs[key] = Drawing(widest, len(lines) * step, lines)
        return self._paragraphs[key]

    def label(self, text: str, centre: Point, height: float, room: float) -> Text:
        """Centre one line on a point. Its type is `height` high, or less if it needs more room."""
        line = _runs_of(_letters(text, bold=False))
        size = height / POINT
        width = self._width(line, size)
        if width > room:
            size *= room / width
            width = room
        x, y = centre
        return Text(x - width / 2, y, width, size, False, tuple(line))

    def write(self, text: Text, x: float, y: float) -> None:
        """Write a line on the PDF's current page, moved by `x` and `y`."""
        pdf = self._pdf
        left = x + text.left
        baseline = y + text.middle + _BASELINE * text.size * POINT
        for run in _left_to_right(list(text.runs)):
            width = self._width([run], text.size)
            if pdf.text_shaping:  # only a cell is shaped
                pdf.set_xy(left, baseline - _BASELINE_IN_CELL * text.size * POINT)
                pdf.cell(width, 0, run.text, align="C")
            else:
                pdf.text(left, baseline, run.text)
            left += width

    def _lines(self, text: str, size: float, room: float, bold: bool) -> list[list[Run]]:
        """Break a paragraph into lines that are no wider than `room`."""
        lines = []
        letters = _letters(text, bold)
        while letters:
            length = self._line_length(letters, size, room)
            lines.append(_runs_of(letters[:length]))
            letters = letters[length:]
            if letters and letters[0].character == " ":
                del letters[0]
        return lines

    def _line_length(self, letters: list[_Letter], size: float, room: float) -> int:
        """Return how many letters go on the next line. It ends between words, if it can."""

        def width(length: int) -> float:
            return self._width(_runs_of(letters[:length]), size)

        most = min(len(letters), _MOST_LETTERS_IN_A_LINE)
        if most == len(letters) and width(most) <= room:
            return most
        fitting = bisect_right(range(1, most), room, key=width)
        ends = _word_ends("".join(letter.character for letter in letters[: most + 1]))
        if ends := [length for length in ends if 0 < length <= fitting]:
            return max(ends)
        for length in range(fitting, 0, -1):
            if not is_attached(letters[length].character):
                return length
        return max(1, fitting)

    def _width(self, line: list[Run], size: float) -> float:
        """Measure some runs in millimetres. The last one's font stays selected."""
        total = 0.0
        for run in line:
            self._select(run, size)
            total += self._pdf.get_string_width(run.text)
        return total

    def _select(self, run: Run, size: float) -> None:
        """Select a run's font and direction. Shaping is slow, so plain text goes without it."""
        font_name = run.font.name.lower()
        if font_name not in self._pdf.fonts:
            self._pdf.add_font(font_name, "", run.font)
        self._pdf.set_font(font_name, "", size)
        right_to_left = run.level % 2 == 1
        is_own_font = run.font in (own_font(False), own_font(True))
        has_marks = not run.text.isascii() and any(map(is_attached, run.text))
        needs_shaping = right_to_left or has_marks or not is_own_font
        self._pdf.set_text_shaping(needs_shaping, direction="rtl" if right_to_left else "ltr")


def _word_ends(text: str) -> list[int]:
    """Return where a line may end: before a space, or as Unicode says for Chinese and Japanese."""
    if max(text) < FIRST_SCRIPT_WITHOUT_SPACES:
        return [index for index, letter in enumerate(text) if letter == " "]
    from uniseg.linebreak import line_break_boundaries

    return [len(text[:end].rstrip()) for end in line_break_boundaries(text)]


def _letters(text: str, bold: bool) -> list[_Letter]:
    """Give each character of a paragraph its font and its level, in reading order."""
    text = "".join(letter if has_font(letter) else NO_FONT_MARK for letter in one_line(text))
    fonts = [font for font, run in runs(text, bold) for _ in run]
    return [_Letter(*fields) for fields in zip(text, fonts, _levels(text), strict=True)]


def _levels(text: str) -> list[int]:
    """Return each character's embedding level. The first letter sets the paragraph's direction."""
    if text.isascii():
        return [0] * len(text)
    resolved = BidiParagraph(text).get_characters()
    by_index = {letter.character_index: letter.embedding_level for letter in resolved}
    levels = []
    level = 0
    for index in range(len(text)):
        level = by_index.get(index, level)  # the algorithm leaves out joiners
        levels.append(level)
    return levels


def _runs_of(letters: list[_Letter]) -> list[Run]:
    groups = groupby(letters, key=lambda letter: (letter.font, letter.level))
    return [
        Run("".join(letter.character for letter in group), font, level)
        for (font, level), group in groups
    ]


def _left_to_right(line: list[Run]) -> list[Run]:
    """Put the runs of a line, given in reading order, in the order in which they are seen.

    This is rule L2 of the bidirectional algorithm: for each level from the highest down to 1,
    every stretch of runs at that level or above is reversed.
    """
    for level in range(max((run.level for run in line), default=0), 0, -1):
        reordered: list[Run] = []
        for is_reversed, group in groupby(line, key=lambda run: run.level >= level):
            stretch = list(group)
            if is_reversed:
                stretch.reverse()
            reordered += stretch
        line = reordered
    return line
