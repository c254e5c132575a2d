"""Read a level's `lesson` into slides.

A lesson is paragraphs. Each is one line of text, and perhaps a picture of the board below it. In
the picture, letters are pieces, a digit labels a cell, `!` stripes one and `?` rings one.
"""

import re

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.boards import FREE
from game.puzzles.protocol import entry
from game.puzzles.slides import Slide, Slides
from game.words import gettext

_STRIPED = "!"
_RINGED = "?"


def lesson_of(level: Level) -> Slides:
    """Return a level's lesson, which may be empty. Raises BadInput for a picture that is wrong."""
    try:
        return tuple(_slide(level, text, rows) for text, *rows in _paragraphs(level))
    except BadInput as error:
        # Translators: this stands before an error in a level's lesson.
        raise error.within(gettext("its lesson")) from None


def lesson_sentences(level: Level) -> list[str]:
    """Return the text of each slide, without reading the pictures."""
    return [lines[0] for lines in _paragraphs(level)]


def _paragraphs(level: Level) -> list[list[str]]:
    """Split a level's lesson into paragraphs, and each of those into lines."""
    lesson = entry(level.definition, "lesson", str, "").strip()
    paragraphs = [paragraph for paragraph in re.split(r"\n\s*\n", lesson) if paragraph]
    return [[line.strip() for line in paragraph.splitlines()] for paragraph in paragraphs]


def _slide(level: Level, text: str, rows: list[str]) -> Slide:
    puzzle = level.puzzle
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    picture = re.sub(r"[!?0-9]", FREE, "/".join(rows))
    drawn = puzzle.read_picture(picture) if rows else ()
    given = {placement.cells for placement in puzzle.shown(puzzle.start())}
    return Slide(
        gettext(text) if level.bundled else text,
        trial=tuple(placement for placement in drawn if placement.cells not in given),
        labels=tuple((cell, mark) for cell, mark in marks.items() if mark.isdigit()),
        striped=frozenset(cell for cell, mark in marks.items() if mark == _STRIPED),
        spot=next((cell for cell, mark in marks.items() if mark == _RINGED), None),
    )
