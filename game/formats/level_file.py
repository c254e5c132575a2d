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
from game.words import english, gettext, joined

FORMAT = 1
ID_PATTERN = r"[a-z0-9][a-z0-9-]{0,79}"
RECORD = "record_"
"""The prefix of the keys that describe a record, such as `record_cells`.

Put in place of the plain keys, they make the harder level that the stored solution solves.
"""

_ABOUT = ("id", "title", "goal", "effort", "grade", "figure")
"""The keys that are fields of a `Level`. All others go into its `definition`."""

_MOST_KEYS_NAMED = 5
_LONGEST_KEY_QUOTED = 40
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
    """Who has each seat of a duel, as the code's sender sees it."""

    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Level:
    """A puzzle's definition, with its id, title and goal."""

    id: str
    title: str
    definition: Definition = field(hash=False)
    """The keys of its rules, as a level file has them, with any stored solution and lesson."""

    goal: str = ""
    chapter: str = ""
    """The id of its chapter; empty if it is in none."""

    effort: float | None = None
    """The modelled work of solving it; see `solver.kinds.tiling.effort`."""

    grade: int | None = None
    """An estimate from 1 to 5, for a level that the model of effort cannot rate."""

    play: Play | None = None
    """The moves and players that came with it, if it has just been read from a code."""

    bundled: bool = field(default=False, compare=False)
    """Whether it comes with the game, so that its lesson is translated."""

    figure: str = field(default="", compare=False)
    """The drawing that a finished picture turns into; see `formats.art.living`.

    It is no part of what the level is, so saves and codes leave it out.
    """

    @property
    def difficulty(self) -> int | None:
        """The index of its grade in `GRADE_NAMES`, or None if it is not rated."""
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
        """The rules, built from the definition. Raises BadInput if the definition is wrong."""
        return build_puzzle(self.definition)

    @cached_property
    def position(self) -> Any:
        """The starting state, or the state after the moves of its code. Raises BadInput."""
        puzzle = self.puzzle
        moves = self.play.moves if self.play else ()
        try:
            return puzzle.after(puzzle.start(), map(puzzle.parse_move, moves))
        except IllegalMove as error:
            cause = gettext("one of its moves breaks a rule: {rule}")
            raise BadInput(cause.format(rule=str(error))) from None

    def to_data(self) -> dict[str, Any]:
        """Return its `[[level]]` table, in English whatever the player's language."""
        about = {
            "id": self.id,
            "title": english(self.title),
            "goal": english(self.goal),
            "effort": self.effort,
            "grade": self.grade,
        }
        given = {key: value for key, value in about.items() if value not in ("", None)}
        return {**given, **self.definition}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], chapter: str = "") -> "Level":
        """Make a level from its table. Raises BadInput, but leaves the rules to `puzzle`."""
        level_id = entry(data, "id", str)
        if not re.fullmatch(ID_PATTERN, level_id):
            cause = gettext("the id {id} may hold only small letters, digits and hyphens")
            raise BadInput(cause.format(id=repr(level_id)))
        effort = data.get("effort")
        if not isinstance(effort, int | float | None):
            cause = gettext("'effort' must be a number, not {value}")
            raise BadInput(cause.format(value=repr(effort)))
        grade = data.get("grade")
        if grade is not None and grade not in range(1, len(GRADE_NAMES) + 1):
            cause = gettext("'grade' must be from 1 to {highest}, not {value}")
            raise BadInput(cause.format(highest=len(GRADE_NAMES), value=repr(grade)))
        definition = {key: value for key, value in data.items() if key not in _ABOUT}
        kind_of(definition)  # This raises BadInput for an unknown kind.
        title = entry(data, "title", str, level_id)
        goal = entry(data, "goal", str, "")
        figure = entry(data, "figure", str, "")
        return cls(level_id, title, definition, goal, chapter, effort, grade, figure=figure)


@dataclass(frozen=True)
class Chapter:
    """The levels of one level file, with its title and description."""

    id: str
    title: str
    about: str
    levels: tuple[Level, ...]
    group: str = ""
    """Decides the tab of the library that shows it; empty for the player's own chapters."""

    credit: str = ""
    """Who had the idea for these puzzles. It is shown with the rules."""


def unnamed_level(definition: Definition, title: str, prefix: str = "board") -> Level:
    """Make a level whose id is a digest of its definition, so that it finds its save again."""
    digest = hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()
    return Level(f"{prefix}-{digest[:10]}", title, definition)


def parse_toml(text: str) -> dict[str, Any]:
    """Parse TOML. Raises BadInput."""
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise BadInput(gettext("not valid TOML: {detail}").format(detail=str(error))) from None


def read_chapter(data: Mapping[str, Any], *, lenient: bool = False) -> tuple[Chapter, list[str]]:
    """Read a parsed level file: its chapter, and what is wrong with each level that is left out.

    If `lenient`, an unknown key is among the problems, but the level or file that has it loads.
    Raises BadInput if the keys above the levels are wrong.
    """
    if entry(data, "format", int, FORMAT) != FORMAT:
        cause = gettext("its format is {found}, but this version reads format {known}")
        raise BadInput(cause.format(found=data["format"], known=FORMAT))
    problems = _unknown_keys(data, _CHAPTER_KEYS, kind=None)
    if problems and not lenient:
        raise BadInput(problems[0])
    entry(data, "format", int)  # This raises BadInput if it is missing.
    chapter_id = entry(data, "chapter", str)
    levels = []
    for number, table in enumerate(entry(data, "level", list), 1):
        faults = []
        try:
            if not isinstance(table, dict):
                raise BadInput(gettext("it is not a table"))
            faults = key_faults(table)
            if lenient or not faults:
                levels.append(Level.from_data(table, chapter_id))
        except BadInput as error:
            faults.append(error.plain)
        for fault in faults:
            problem = gettext("level {number}: {problem}")
            problems.append(problem.format(number=number, problem=fault))
    chapter = Chapter(
        id=chapter_id,
        title=entry(data, "title", str, chapter_id),
        about=entry(data, "about", str, ""),
        levels=tuple(levels),
        group=entry(data, "group", str, ""),
        credit=entry(data, "credit", str, ""),
    )
    return chapter, problems


def key_faults(table: Mapping[str, Any]) -> list[str]:
    """Check the keys of a `[[level]]` table. Return one message if any are wrong, or none."""
    try:
        kind = read_keys(table, _SharedKeys).kind
        own = kind_named(kind).keys.__struct_fields__
    except BadInput as error:
        return [error.plain]
    known = [*_ABOUT, *_SharedKeys.__struct_fields__, *own, *(RECORD + key for key in own)]
    return _unknown_keys(table, known, kind)


def _unknown_keys(table: Mapping[str, Any], known: Collection[str], kind: str | None) -> list[str]:
    """Return one message about the first few keys that are not `known`, or none.

    `kind` is the kind of the level whose table this is, or None for the top of a file.
    """
    causes = []
    for key in [key for key in table if key not in known][:_MOST_KEYS_NAMED]:
        if kind is None:
            cause = gettext("{key} is no key of a level file ({hint})")
        else:
            # Translators: {kind} is a word of the file format, such as "tiling", and stays English.
            cause = gettext("{key} is no key of a {kind} level ({hint})")
        quoted = repr(key[:_LONGEST_KEY_QUOTED])
        causes.append(cause.format(key=quoted, kind=kind, hint=_hint_for(key, known)))
    return [joined(causes, "; ")] if causes else []


def _hint_for(key: str, known: Collection[str]) -> str:
    """Say what an unknown key may be: one of another kind, or a misspelling. Else list the keys."""
    kinds = [name for name, kind in KINDS.items() if key in kind.keys.__struct_fields__]
    if kinds:
        return gettext("it goes in a [[level]] of kind {kinds}").format(kinds=", ".join(kinds))
    if near := get_close_matches(key.lower(), known, n=1, cutoff=0.5):
        return gettext("did you mean {key}?").format(key=repr(near[0]))
    usual = [name for name in known if not name.startswith(RECORD)]
    return gettext("it takes {keys}").format(keys=", ".join(usual))


def chapter_data(chapter: Chapter) -> dict[str, Any]:
    """Return the contents of a chapter's level file, in English whatever the player's language."""
    data: dict[str, Any] = {
        "format": FORMAT,
        "chapter": chapter.id,
        "title": english(chapter.title),
        "about": english(chapter.about),
    }
    if chapter.group:
        data["group"] = chapter.group
    if chapter.credit:
        data["credit"] = english(chapter.credit)
    data["level"] = [_with_figure(level) for level in chapter.levels]
    return data


def _with_figure(level: Level) -> dict[str, Any]:
    """Return a level's table as a level file has it, which is with its figure."""
    table = level.to_data()
    if level.figure:
        table["figure"] = level.figure
    return table


def format_toml(data: Mapping[str, Any]) -> str:
    """Write a level file, with a `[[level]]` table for each level and boards as pictures."""
    import tomli_w

    heading = {key: value for key, value in data.items() if key != "level"}
    levels = [tomli_w.dumps(level, multiline_strings=True) for level in data["level"]]
    return "\n[[level]]\n".join([tomli_w.dumps(heading), *levels])
