"""The options that go with a board, such as its pieces, and applying them to a level."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.errors import BadInput
from game.formats.level_file import RECORD, Level, unnamed_level
from game.formats.piece_text import resolve_files
from game.geometry.sets import parse_pieces
from game.geometry.surfaces import Wrap
from game.puzzles.registry import kind_named

DEFAULT_PIECES = "pentominoes"

Notify = Callable[[str], None]
"""Called with each note for the user, such as a guess that was made in reading a board."""


@dataclass(frozen=True)
class Options:
    """The command line's flags for a board. None leaves a level's own choice, or the default."""

    pieces: str | None = None
    wrap: str | None = None
    flip: bool = True
    gaps: bool = False
    free: str | None = None
    """The mark that stands for a free cell in a picture."""

    shift: int | None = None
    layers: bool = False
    """Whether the pictures of a text are the layers of one solid, even if they have no titles."""

    def resolved(self, notify: Notify) -> "Options":
        """Return these options with any files of pieces read. Raises BadInput if one is wrong."""
        pieces = None if self.pieces is None else resolve_files(self.pieces, notify)
        parse_pieces(DEFAULT_PIECES if pieces is None else pieces, self.flip)
        wrap = Wrap.parse(self.wrap).value if self.wrap else self.wrap
        return replace(self, pieces=pieces, wrap=wrap)

    def as_definition(self) -> dict[str, Any]:
        """Return the options that were given, as the keys of a level file."""
        keys: dict[str, Any] = {}
        if self.pieces is not None:
            keys["pieces"] = self.pieces
        if self.wrap is not None:
            keys["wrap"] = self.wrap
        if self.gaps:
            keys["gaps"] = True
        if self.shift is not None:
            keys["shift"] = self.shift
        if not self.flip:
            keys["flip"] = False
        return keys


def with_options(level: Level, options: Options) -> Level:
    """Return a level with the options applied. Raises BadInput if its kind has no such option.

    If they change the rules, the result is another level: it has a new id, and no stored solution.
    """
    definition = {**level.definition, **options.as_definition()}
    if definition == level.definition:
        return level
    keys_of_kind = kind_named(level.kind).keys.__struct_fields__
    for key in ("flip", "pieces", "shift", "wrap"):
        if key in definition and key not in keys_of_kind:
            raise BadInput(f"a {level.kind} level takes no {key!r}")
    rules = {
        key: value
        for key, value in definition.items()
        if key != "solution" and not key.startswith(RECORD)
    }
    return unnamed_level(rules, level.title)
