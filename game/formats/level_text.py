"""A level file given as a board: whole or in part, and with the line of each fault."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.errors import BadInput
from game.formats.level_file import FORMAT, Level, key_faults, parse_toml, read_chapter
from game.formats.markup import unfenced
from game.puzzles.protocol import read_keys
from game.puzzles.registry import kind_named

_HEADER = re.compile(r"""[ \t]*\[\[ *["']?level["']? *\]\]""")
_CHAPTER = re.compile(r"""(?im)^[ \t]*+(\[\[? *["']?levels?\b|(format|chapter)[ \t]*=)""")
_BOARD = re.compile(r"""(?m)^[ \t]*+board *= *["']""")
_OTHER_KEY = re.compile(r"""(?m)^[ \t]*+(?!board\b)\w+ *= *(["']|true|false)""")


def read_levels(text: str, name: str) -> list[Level | BadInput]:
    """Each level or its fault; nothing if this is no level file. Raises BadInput for its head."""
    lines = _lines(text)
    text = "\n".join(lines)
    if not (_CHAPTER.search(text) or (_BOARD.search(text) and _OTHER_KEY.search(text))):
        return []
    starts = [index for index, line in enumerate(lines) if _HEADER.match(line)]
    try:
        head, tables = _parse(lines, starts)
        chapter, _ = read_chapter({"format": FORMAT, "chapter": "file", **head, "level": []})
        if not tables:
            raise BadInput("it has no [[level]]")
    except BadInput as error:
        raise error.within(name) from None
    found: list[Level | BadInput] = []
    for index, table in enumerate(tables):
        try:
            found.append(replace(_level(table), chapter=chapter.id or "file"))
        except BadInput as error:
            line = f", line {starts[index] + 1}" if len(starts) == len(tables) else ""
            found.append(error.within(f"{name}{line}: level {index + 1}"))
    return found


def _lines(text: str) -> list[str]:
    text = text.replace("\xa0", " ")  # as web pages paste it
    return unfenced(text) if text.count("```") > 1 else re.split(r"\r\n?|\n", text)


def read_title(text: str) -> str:
    """Of a level file; empty if it has none that can be read."""
    with suppress(BadInput):
        head = _HEADER.split("\n".join(_lines(text.lstrip("\ufeff"))), 1)[0]
        title = parse_toml(head).get("title")
        return title if isinstance(title, str) else ""
    return ""


def _parse(lines: list[str], starts: list[int]) -> tuple[dict[str, Any], list[Any]]:
    """The head and the levels. Where the TOML is broken, each level is parsed alone."""
    try:
        head = parse_toml("\n".join(lines))
    except BadInput:
        if not starts:
            raise
        ends = [*starts[1:], len(lines)]
        tables = [_parse_alone(lines[a:b], a) for a, b in zip(starts, ends, strict=True)]
        return parse_toml("\n".join(lines[: starts[0]])), tables
    if "board" in head and "level" not in head:  # one level's keys, without their heading
        return {}, [head]
    levels = head.get("level", [])
    return head, levels if isinstance(levels, list) else [levels]


def _parse_alone(lines: list[str], skipped: int) -> Any:
    for padding in (0, skipped):  # a broken one is read again, to give its fault the right line
        try:
            return parse_toml("\n" * padding + "\n".join(lines))["level"][0]
        except BadInput as error:
            fault = error
    return fault


def _level(table: Any) -> Level:
    if not isinstance(table, dict):
        raise table if isinstance(table, BadInput) else BadInput("it is not a table")
    if faults := key_faults(table):
        raise BadInput(faults[0])
    level = Level.from_data({"id": "level", **table})
    read_keys(level.definition, kind_named(level.kind).keys)
    return level
