"""Finding the pictures that stand beside codes in a text.

The game copies a position as its picture with its code below. Such a copy adds nothing to the
code. But the picture may have been edited since, or be of another board altogether.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.errors import BadInput
from game.formats.board_file import first_drawing
from game.formats.codes import FoundCode
from game.formats.level_file import Level
from game.formats.markup import plain_marks
from game.formats.pictures import board_text, position_text
from game.geometry.boards import BLOCKED, FREE

_QUOTATION = re.compile(r"^(?:> ?)+")
_ROW = re.compile(r"[.#\w]++(?:  [.#\w]++)*+")
"""A row as the game writes it. Two spaces part pictures that stand side by side."""


class EditedCopy(NamedTuple):
    """A picture that has the size of a code's own picture, but other marks."""

    level: Level
    """The code's level."""

    line: int
    """The number of its first line."""

    picture: str

    @property
    def text(self) -> str:
        """The picture, after empty lines that give its rows their own line numbers."""
        return "\n" * (self.line - 1) + self.picture


class BesideCodes(NamedTuple):
    """What a text holds besides its codes."""

    text: str
    """The text, with empty lines in place of the codes and their unchanged pictures."""

    has_copy: bool
    """Whether some code has its unchanged picture with it."""

    edited: EditedCopy | None
    drawing_line: int | None
    """Where the first thing that looks like a picture begins in `text`, if anything does."""


class _Rectangle(NamedTuple):
    """Lines of one length that follow each other, and could all be rows of a picture."""

    start: int
    """The index of its first line."""

    rows: tuple[str, ...]


def beside_codes(text: str, codes: Sequence[FoundCode]) -> BesideCodes:
    """Compare the pictures in a text with those of the `codes` that were found in it."""
    lines = [_QUOTATION.sub("", line) for line in text.splitlines()]
    for code in codes:
        for number in code.lines:
            lines[number - 1] = ""
    levels = [code.level for code in codes if code.level] if any(lines) else []
    rectangles = _rectangles(lines)
    without_copy = []
    for level in levels:
        if not _erase_copies(lines, rectangles, level):
            without_copy.append(level)
    edited = _find_edited_copy(_rectangles(lines), without_copy)
    rest = "\n".join(lines)
    line = edited.line if edited else first_drawing(rest)
    return BesideCodes(rest, len(without_copy) < len(levels), edited, line)


def _rectangles(lines: Sequence[str]) -> list[_Rectangle]:
    """Find the rectangles among some lines, ignoring indentation and Markdown's backslashes."""
    rows = [plain_marks(line).replace("\\", "").strip() for line in lines]
    widths = [len(row) if _ROW.fullmatch(row) else 0 for row in rows]
    found = []
    start = 0
    for width, run in groupby(widths):
        end = start + len(list(run))
        if width:
            found.append(_Rectangle(start, tuple(rows[start:end])))
        start = end
    return found


def _erase_copies(lines: list[str], rectangles: Sequence[_Rectangle], level: Level) -> bool:
    """Empty the lines that are the game's own picture of a level. Return whether there were any."""
    try:
        own_text = position_text(level.puzzle, level.position)
    except BadInput:
        return False
    own_lines = own_text.split("\n")
    if not (level.play and level.play.moves):
        # The workshop copies the board as the level defines it.
        own_lines += ["", *level.definition.get("board", "").split()]
    own_pictures = {each.rows for each in _rectangles(own_lines)}
    copies = [each for each in rectangles if each.rows in own_pictures]
    for copy in copies:
        lines[copy.start : copy.start + len(copy.rows)] = [""] * len(copy.rows)
    # The picture of a graph is followed by a list of its edges.
    edge_lines = {line for line in own_lines if "-" in line}
    if edge_lines:
        lines[:] = ["" if line.strip() in edge_lines else line for line in lines]
    return bool(copies)


def _find_edited_copy(
    rectangles: Sequence[_Rectangle], levels: Sequence[Level]
) -> EditedCopy | None:
    for level in levels:
        try:
            own_rows = board_text(level.puzzle, level.position).split("\n")
        except BadInput:
            continue
        for start, rows in rectangles:
            if _is_edit_of(rows, own_rows):
                return EditedCopy(level, start + 1, "\n".join(rows))
    return None


def _is_edit_of(rows: Sequence[str], own_rows: Sequence[str]) -> bool:
    """Return whether `rows` are as large as `own_rows`, and most marks are the same, `.` or `#`."""
    if list(map(len, rows)) != list(map(len, own_rows)):
        return False
    pairs = list(zip("".join(rows), "".join(own_rows), strict=True))
    alike = [mark for mark, own_mark in pairs if mark in (own_mark, FREE, BLOCKED)]
    return 2 * len(alike) > len(pairs)
