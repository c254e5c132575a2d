"""Level files: one TOML file for each chapter, with boards as text pictures."""

import hashlib
import json
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from game.errors import BadInput, IllegalMove
from game.puzzles.difficulty import GRADE_NAMES, grade_of
from game.puzzles.protocol import Definition, Puzzle, entry, read_keys
from game.puzzles.registry import KINDS, build_puzzle, kind_named, kind_of

FORMAT = 1
ID_PATTERN = r"[a-z0-9][a-z0-9-]{0,79}"
RECORD = "record_"
"""Keys that begin so change the level into the harder one that its stored solution solves."""

_ABOUT = ("id", "title", "goal", "effort", "grade")
_CHAPTER_KEYS = ("format", "chapter", "title", "about", "group", "credit", "level")


class _SharedKeys(Struct):
    """What a level of any kind may have, besides `_ABOUT` and the keys of its rules."""

    kind: str = "tiling"
    solution: str = ""
    chequered: bool = False
    lesson: str = ""


class Play(NamedTuple):
    """The game that a code holds besides its level."""

    moves: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    """As its sender has them."""
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Level:
    id: str
    title: str
    definition: Definition = field(hash=False)
    goal: str = ""
    chapter: str = ""
    effort: float | None = None
    """The modelled work of solving it; see `solver.kinds.tiling.effort`."""

    grade: int | None = None
    """An estimate from 1 to 5, for a level that the model of effort cannot rate."""
    play: Play | None = None
    """Only if it has just come out of a code."""

    bundled: bool = field(default=False, compare=False)
    """Whether it comes with the game, so that its lesson is translated."""

    @property
    def difficulty(self) -> int | None:
        """From 0 to 4."""
        if self.effort is not None:
            return grade_of(self.effort)
        return None if self.grade is None else self.grade - 1

    @property
    def kind(self) -> str:
        return kind_of(self.definition)

    @property
    def has_record(self) -> bool:
        """Whether its stored solution is a record, which a finish need not equal."""
        return any(key.startswith(RECORD) for key in self.definition)

    @cached_property
    def puzzle(self) -> Puzzle[Any, Any]:
        """The rules. Raises BadInput if the definition is wrong."""
        return build_puzzle(self.definition)

    @cached_property
    def position(self) -> Any:
        """Its start, or where the moves of its code lead. Raises BadInput."""
        puzzle, moves = self.puzzle, self.play.moves if self.play else ()
        try:
            return puzzle.after(puzzle.start(), map(puzzle.parse_move, moves))
        except IllegalMove as error:
            raise BadInput(f"one of its moves breaks a rule: {error}") from None

    def to_data(self) -> dict[str, Any]:
        about = {key: getattr(self, key) for key in _ABOUT if getattr(self, key) not in ("", None)}
        return {**about, **self.definition}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], chapter: str = "") -> "Level":
        name, effort = entry(data, "id", str), data.get("effort")
        if not re.fullmatch(ID_PATTERN, name):
            raise BadInput(f"the id {name!r} may hold only small letters, digits and hyphens")
        if not isinstance(effort, int | float | None):
            raise BadInput(f"'effort' must be a number, not {effort!r}")
        if (grade := data.get("grade")) not in (None, *range(1, len(GRADE_NAMES) + 1)):
            raise BadInput(f"'grade' must be from 1 to {len(GRADE_NAMES)}, not {grade!r}")
        definition = {key: value for key, value in data.items() if key not in _ABOUT}
        kind_of(definition)
        title, goal = entry(data, "title", str, name), entry(data, "goal", str, "")
        return cls(name, title, definition, goal, chapter, effort, grade)


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    about: str
    levels: tuple[Level, ...]
    group: str = ""
    """Where the browser shows it."""
    credit: str = ""
    """Whose the idea is. It is shown with the rules."""


def unnamed_level(definition: Definition, title: str, prefix: str = "board") -> Level:
    """A level whose id comes from its definition, so the same board finds its save again."""
    digest = hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()
    return Level(f"{prefix}-{digest[:10]}", title, definition)


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(f"not valid TOML: {error}") from None


def read_chapter(data: Mapping[str, Any], *, lenient: bool = False) -> tuple[Chapter, list[str]]:
    """The chapter with its readable levels, and what is wrong with each of the others.

    If `lenient`, an unknown key is among the problems, but the level or file that has it loads.
    """
    if entry(data, "format", int, FORMAT) != FORMAT:
        raise BadInput(f"its format is {data['format']}, but this version reads format {FORMAT}")
    problems = _unknown_keys(data, _CHAPTER_KEYS, "a level file")
    if problems and not lenient:
        raise BadInput(problems[0])
    entry(data, "format", int)
    name, levels = entry(data, "chapter", str), []
    for number, table in enumerate(entry(data, "level", list), 1):
        try:
            if not isinstance(table, dict):
                raise BadInput("it is not a table")
            faults = key_faults(table)
            problems += [f"level {number}: {fault}" for fault in faults]
            if lenient or not faults:
                levels.append(Level.from_data(table, name))
        except BadInput as error:
            problems.append(f"level {number}: {error}")
    title, about = entry(data, "title", str, name), entry(data, "about", str, "")
    group, credit = entry(data, "group", str, ""), entry(data, "credit", str, "")
    return Chapter(name, title, about, tuple(levels), group, credit), problems


def key_faults(table: Mapping[str, Any]) -> list[str]:
    """What is wrong with the keys of a level as it is written in a file, if anything."""
    try:
        kind = read_keys(table, _SharedKeys).kind
        own = kind_named(kind).keys.__struct_fields__
    except BadInput as error:
        return [str(error)]
    known = [*_ABOUT, *_SharedKeys.__struct_fields__, *own, *(RECORD + key for key in own)]
    return _unknown_keys(table, known, f"a {kind} level")


def _unknown_keys(table: Mapping[str, Any], known: Collection[str], owner: str) -> list[str]:
    """One sentence about the first few keys that are not known, or none."""
    causes = []
    for key in [key for key in table if key not in known][:5]:
        kinds = [name for name, kind in KINDS.items() if key in kind.keys.__struct_fields__]
        if kinds:
            hint = f"it goes in a [[level]] of kind {', '.join(kinds)}"
        elif near := get_close_matches(key.lower(), known, 1, 0.5):
            hint = f"did you mean {near[0]!r}?"
        else:
            hint = f"it takes {', '.join(k for k in known if not k.startswith(RECORD))}"
        causes.append(f"{key[:40]!r} is no key of {owner} ({hint})")
    return ["; ".join(causes)] if causes else []


def chapter_data(chapter: Chapter) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "chapter": chapter.id,
        "title": chapter.title,
        "about": chapter.about,
        **{key: value for key in ("group", "credit") if (value := getattr(chapter, key))},
        "level": [level.to_data() for level in chapter.levels],
    }


def format_toml(data: Mapping[str, Any]) -> str:
    import tomli_w

    head = {key: value for key, value in data.items() if key != "level"}
    levels = [tomli_w.dumps(level, multiline_strings=True) for level in data["level"]]
    return "\n[[level]]\n".join([tomli_w.dumps(head), *levels])
