"""A level's `lesson`: paragraphs, each a sentence and perhaps a picture below it."""

import re

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.boards import FREE
from game.puzzles.protocol import entry
from game.puzzles.slides import Slide, Slides

_STRIPED, _RINGED = "!", "?"


def lesson_of(level: Level) -> Slides:
    """Raises BadInput if a picture is not one of the level's board."""
    text = entry(level.definition, "lesson", str, "").strip()
    try:
        return tuple(_slide(level, part) for part in re.split(r"\n\s*\n", text) if part)
    except BadInput as error:
        raise error.within("its lesson") from None


def _slide(level: Level, paragraph: str) -> Slide:
    puzzle, (text, *rows) = level.puzzle, [line.strip() for line in paragraph.splitlines()]
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    picture = re.sub(r"[!?0-9]", FREE, "/".join(rows))
    given = {placement.cells for placement in puzzle.shown(puzzle.start())}
    drawn = puzzle.read_picture(picture) if rows else ()
    striped = frozenset(cell for cell, mark in marks.items() if mark == _STRIPED)
    return Slide(
        text,
        tuple(placement for placement in drawn if placement.cells not in given),
        tuple((cell, mark) for cell, mark in marks.items() if mark.isdigit()),
        striped,
        spot=next((cell for cell, mark in marks.items() if mark == _RINGED), None),
    )
