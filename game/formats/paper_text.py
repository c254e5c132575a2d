"""Writing paragraphs in any script on a PDF page.

fpdf2's own paragraphs change font letter by letter, and lose text when a page starts in a fallback
font. So a paragraph is split here into runs of one font and one direction, and fpdf2 shapes and
draws one run at a time.
"""

import unicodedata
from bisect import bisect_right
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF
from fpdf.bidi import BidiParagraph

from game.formats.fonts import JOINERS, has_font, is_attached, own_font, runs

NO_FONT_MARK = "?"
"""What is printed in place of a character that no font has."""

_LINE_HEIGHT = 0.48  # millimetres for each point of type size
_MOST_LETTERS_IN_A_LINE = 400


class _Letter(NamedTuple):
    character: str
    font: Path
    level: int
    """Its embedding level in Unicode's bidirectional algorithm. Odd levels run right to left."""


class _Run(NamedTuple):
    """Letters in a row that have the same font and the same level."""

    text: str
    font: Path
    level: int


def one_line(text: str) -> str:
    """Replace line breaks and control characters by single spaces, and compose accents."""
    text = unicodedata.normalize("NFC", text)
    visible = (letter if letter.isprintable() or letter in JOINERS else " " for letter in text)
    return " ".join("".join(visible).split())


def lacks_font(text: str) -> bool:
    """Return whether some character of a text would be printed as `NO_FONT_MARK`."""
    return not all(map(has_font, one_line(text)))


class Typesetter:
    """Writes paragraphs on a PDF, and adds the fonts that they need."""

    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf

    def write(self, text: str, size: float, bold: bool = False) -> None:
        """Write a paragraph from the left margin, in type of `size` points, and move below it.

        The game's own font is selected afterwards, for the labels of the pictures that follow.
        """
        pdf = self._pdf
        height = size * _LINE_HEIGHT
        for line in self._lines(text, size, bold):
            left = pdf.l_margin
            for run in _left_to_right(line):
                width = self._width([run], size)
                pdf.set_x(left)
                pdf.cell(width, height, run.text)
                left += width
            pdf.ln(height)
        self._select(_Run("", own_font(bold), 0), size)

    def write_centred(self, text: str, x: float, y: float, size: float, room: float) -> None:
        """Write one line with its middle at a point, made smaller if it is wider than `room`."""
        pdf = self._pdf
        line = _left_to_right(_runs_of(_letters(text, bold=False)))
        size *= min(1, room / self._width(line, size))
        left = x - self._width(line, size) / 2
        for run in line:
            width = self._width([run], size)
            pdf.set_xy(left, y)
            pdf.cell(width, 0, run.text, align="C")
            left += width
        self._select(_Run("", own_font(False), 0), size)

    def height(self, text: str, size: float, bold: bool = False) -> float:
        """Return how many millimetres `write` would move down."""
        return len(self._lines(text, size, bold)) * size * _LINE_HEIGHT

    def _lines(self, text: str, size: float, bold: bool) -> list[list[_Run]]:
        """Break a paragraph into lines that fit between the margins."""
        lines = []
        letters = _letters(text, bold)
        while letters:
            length = self._line_length(letters, size)
            lines.append(_runs_of(letters[:length]))
            letters = letters[length:]
            if letters and letters[0].character == " ":
                del letters[0]
        return lines

    def _line_length(self, letters: list[_Letter], size: float) -> int:
        """Return how many letters go on the next line. It ends before a space, if it has one."""
        room = self._pdf.epw - 2 * self._pdf.c_margin

        def width(length: int) -> float:
            return self._width(_runs_of(letters[:length]), size)

        most = min(len(letters), _MOST_LETTERS_IN_A_LINE)
        if most == len(letters) and width(most) <= room:
            return most
        fitting = bisect_right(range(1, most), room, key=width)
        for length in range(fitting, 0, -1):
            if letters[length].character == " ":
                return length
        for length in range(fitting, 0, -1):
            if not is_attached(letters[length].character):
                return length
        return max(1, fitting)

    def _width(self, line: list[_Run], size: float) -> float:
        """Measure some runs in millimetres. The last one's font stays selected."""
        total = 0.0
        for run in line:
            self._select(run, size)
            total += self._pdf.get_string_width(run.text)
        return total

    def _select(self, run: _Run, size: float) -> None:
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


def _runs_of(letters: list[_Letter]) -> list[_Run]:
    groups = groupby(letters, key=lambda letter: (letter.font, letter.level))
    return [
        _Run("".join(letter.character for letter in group), font, level)
        for (font, level), group in groups
    ]


def _left_to_right(line: list[_Run]) -> list[_Run]:
    """Put the runs of a line, given in reading order, in the order in which they are seen.

    This is rule L2 of the bidirectional algorithm: for each level from the highest down to 1,
    every stretch of runs at that level or above is reversed.
    """
    for level in range(max(run.level for run in line), 0, -1):
        reordered: list[_Run] = []
        for is_reversed, group in groupby(line, key=lambda run: run.level >= level):
            stretch = list(group)
            if is_reversed:
                stretch.reverse()
            reordered += stretch
        line = reordered
    return line
