"""Reading a level file that a user gives as a board.

Unlike a stored file, it may be pasted in a code fence, lack its heading, or be a single level's
keys. One broken level does not hide the others, and its error gives its line.
"""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from game.errors import BadInput
from game.formats.level_file import FORMAT, Chapter, Level, key_faults, parse_toml, read_chapter
from game.formats.lines import line_place
from game.formats.markup import unfenced
from game.puzzles.protocol import read_keys
from game.puzzles.registry import kind_named
from game.words import gettext

_LEVEL_HEADER = re.compile(r"""[ \t]*\[\[ *["']?level["']? *\]\]""")
_FILE_KEY = re.compile(r"""(?im)^[ \t]*+(\[\[? *["']?levels?\b|(format|chapter)[ \t]*=)""")
"""A line that only a level file has: `format =`, `chapter =` or `[[level]]`, even misspelt."""

_BOARD_KEY = re.compile(r"""(?m)^[ \t]*+board *= *["']""")
_OTHER_KEY = re.compile(r"""(?m)^[ \t]*+(?!board\b)\w+ *= *(["']|true|false)""")

_DEFAULT_CHAPTER = "file"


class _ParsedFile(NamedTuple):
    heading: dict[str, Any]
    """The keys above the first level."""

    tables: list[Any]
    """The keys of each level, or the BadInput for a level that is not valid TOML."""

    starts: list[int]
    """The index of each `[[level]]` line."""


def read_levels(text: str, name: str) -> list[Level | BadInput]:
    """Return each level of a level file, or what is wrong with it. Any other text gives none.

    Raises BadInput if the keys above the levels are wrong.
    """
    lines = _lines(text)
    if not _is_level_file("\n".join(lines)):
        return []
    try:
        heading, tables, starts = _parse(lines)
        chapter = _empty_chapter(heading)
        if not tables:
            raise BadInput(gettext("it has no [[level]]"))
    except BadInput as error:
        raise error.within(name) from None
    found: list[Level | BadInput] = []
    for index, table in enumerate(tables):
        try:
            found.append(replace(_level(table), chapter=chapter.id or _DEFAULT_CHAPTER))
        except BadInput as error:
            place = line_place(name, starts[index] + 1) if len(starts) == len(tables) else name
            level = gettext("level {number}").format(number=index + 1)
            found.append(error.within(level).within(place))
    return found


def read_heading(text: str) -> Chapter:
    """Return a level file's chapter without its levels. Its title is empty if the file gives none.

    Raises BadInput where `read_levels` does.
    """
    return _empty_chapter({"title": "", **_parse(_lines(text)).heading})


def _is_level_file(text: str) -> bool:
    """Return whether a text is meant as a level file. `board = "…"` alone is a program's string."""
    return bool(_FILE_KEY.search(text) or (_BOARD_KEY.search(text) and _OTHER_KEY.search(text)))


def _lines(text: str) -> list[str]:
    """Split a text into lines, undoing what a web page or a chat does to it."""
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    return unfenced(text) if text.count("```") > 1 else re.split(r"\r\n?|\n", text)


def _empty_chapter(heading: dict[str, Any]) -> Chapter:
    chapter, _ = read_chapter(
        {"format": FORMAT, "chapter": _DEFAULT_CHAPTER, **heading, "level": []}
    )
    return chapter


def _parse(lines: list[str]) -> _ParsedFile:
    """Parse a level file. If it is not valid TOML as a whole, parse each level alone."""
    starts = [index for index, line in enumerate(lines) if _LEVEL_HEADER.match(line)]
    try:
        data = parse_toml("\n".join(lines))
    except BadInput:
        if not starts:
            raise
        ends = [*starts[1:], len(lines)]
        tables = [
            _parse_level(lines[start:end], start) for start, end in zip(starts, ends, strict=True)
        ]
        return _ParsedFile(parse_toml("\n".join(lines[: starts[0]])), tables, starts)
    if "board" in data and "level" not in data:  # These are the keys of one level.
        return _ParsedFile({}, [data], starts)
    levels = data.get("level", [])
    return _ParsedFile(data, levels if isinstance(levels, list) else [levels], starts)


def _parse_level(lines: list[str], lines_before: int) -> Any:
    """Parse the lines of one `[[level]]`. Return its keys, or a BadInput."""
    text = "\n".join(lines)
    try:
        return parse_toml(text)["level"][0]
    except BadInput:
        pass
    # Parse it again in its own place, so that the error has the right line number.
    try:
        return parse_toml("\n" * lines_before + text)["level"][0]
    except BadInput as error:
        return error


def _level(table: Any) -> Level:
    """Make a level from one of `_ParsedFile.tables`, checking its keys. Raises BadInput."""
    if isinstance(table, BadInput):
        raise table
    if not isinstance(table, dict):
        raise BadInput(gettext("it is not a table"))
    if faults := key_faults(table):
        raise BadInput(faults[0])
    level = Level.from_data({"id": "level", **table})
    read_keys(level.definition, kind_named(level.kind).keys)
    return level
