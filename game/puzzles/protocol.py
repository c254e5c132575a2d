"""The interface that every kind of puzzle implements, so that undo and saves are written once."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import msgspec

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.puzzles.scene import PlacedCounter, Scene
from game.words import gettext

State = TypeVar("State")
Move = TypeVar("Move")
Value = TypeVar("Value")
Keys = TypeVar("Keys", bound=msgspec.Struct)

Definition = Mapping[str, Any]
"""Everything that defines a puzzle, as plain data that TOML and JSON can hold."""


class Score(NamedTuple):
    """How good a finish is, in the kinds of puzzle where some finishes beat others."""

    rank: int
    """A number for comparing finishes. Higher is better."""

    text: str
    """What the player achieved, such as "9 cells"."""


class Fault(NamedTuple):
    """Something in a position that was legal to play, but must be mended to reach the goal."""

    reason: str
    """A sentence for the player."""

    cells: frozenset[Cell] = frozenset()
    """The cells to mark on the board."""


class Status(NamedTuple):
    """Whether a position is finished, and with what result."""

    finished: bool
    winner: int | None = None
    """The seat that won, counted from 0. None in a solo puzzle."""

    score: Score | None = None


@dataclass(frozen=True)
class Puzzle(Generic[State, Move]):
    """The rules of one level. Each kind of puzzle is a subclass.

    A puzzle holds no game in progress: its methods take a state, which is one position.
    Puzzles, states and moves are all immutable, and can be pickled for the solver's process.
    """

    board: Board
    pieces: PieceSet

    kind: ClassVar[str]
    """The name of this kind in level files and saves."""

    keys: ClassVar[type[msgspec.Struct]]
    """The record of the keys that a level of this kind may have. `from_keys` takes one."""

    seats = 0
    """The number of players who take turns, or 0 for a solo puzzle."""

    @classmethod
    def from_keys(cls, keys: Any) -> Self:
        """Build the puzzle from a level's keys, or raise BadInput."""
        raise NotImplementedError

    def goal(self) -> str:
        """Return the goal in one line. It is shown if the level states no goal of its own."""
        raise NotImplementedError

    def rules(self) -> list[str]:
        """Return the rules in a player's words, one to a line."""
        raise NotImplementedError

    def start(self) -> State:
        """Return the position before any move."""
        raise NotImplementedError

    def play(self, state: State, move: Move) -> State:
        """Return the state after a move, or raise IllegalMove with a reason for the player."""
        raise NotImplementedError

    def status(self, state: State) -> Status:
        """Tell whether a position is finished, and with what result."""
        raise NotImplementedError

    def scene(self, state: State) -> Scene:
        """Describe the picture of a position."""
        raise NotImplementedError

    def shown(self, state: State) -> Collection[Placement]:
        """Return the pieces that the player has placed, formed or made room for so far."""
        raise NotImplementedError

    def format_move(self, move: Move) -> str:
        """Write a move as the text that saves and level files hold."""
        raise NotImplementedError

    def parse_move(self, text: str) -> Move:
        """Read a move that `format_move` wrote, or raise BadInput."""
        raise NotImplementedError

    def moves_to(self, state: State) -> list[Move]:
        """Return the shortest list of moves that leads from the start to this position."""
        raise NotImplementedError

    def after(self, state: State, moves: Iterable[Move]) -> State:
        """Return the state after several moves, or raise IllegalMove."""
        for move in moves:
            state = self.play(state, move)
        return state

    def read_picture(self, picture: str) -> Collection[Placement]:
        """Return the pieces in a text picture of this board, or raise BadInput."""
        raise BadInput(gettext("a picture does not tell a position of this kind"))

    def faults(self, state: State) -> list[Fault]:
        """Return what is wrong with a position. The window shows the first fault's reason."""
        return []

    def dead_cells(self, state: State) -> frozenset[Cell]:
        """Return the cells that must be filled, but plainly cannot be."""
        return frozenset()

    def refusal(self, state: State, thing: Any) -> str | None:
        """Say why a piece or a counter may not be picked up now. Return None if it may."""
        return None

    def story(self, state: State) -> list[Scene]:
        """Return the pictures that show a solution: one, or one a move if the order matters."""
        return [self.scene(state)]

    def legend(self) -> list[Scene]:
        """Return pictures of the things to fit, in a puzzle that has something else for pieces."""
        return []

    def counters(self) -> list[PlacedCounter]:
        """Return the counters needed to play on paper, if counters are moved and not pieces."""
        return []

    def unpinned(self) -> Self:
        """Return this puzzle with its fixed pieces free to lift, if the kind allows that.

        A hint for a board that was typed with pieces on it is worked out in that puzzle.
        """
        return self


Rules = TypeVar("Rules", bound=Puzzle[Any, Any])


def not_a_move(text: str, example: str) -> BadInput:
    """Make the error for text that `parse_move` cannot read."""
    message = gettext("{text} is not a move; a move looks like {example}")
    return BadInput(message.format(text=repr(text), example=repr(example)))


def check_range(key: str, value: int, least: int, most: int) -> None:
    """Raise BadInput unless the value of a level's key is from `least` to `most`."""
    if not least <= value <= most:
        # Translators: {key} is a keyword of a level file, in quotes.
        message = gettext("{key} must be from {least} to {most}, not {value}")
        raise BadInput(message.format(key=repr(key), least=least, most=most, value=value))


def entry(data: Definition, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """Return one value of a definition. Raise BadInput if it is missing or of the wrong type."""
    value = data.get(key, default)
    if value is None:
        # Translators: {key} is a keyword of a level file, in quotes.
        raise BadInput(gettext("{key} is missing").format(key=repr(key)))
    if not isinstance(value, kind):
        # Translators: {key} is a keyword of a level file, and {type} is a name such as int.
        message = gettext("{key} must be of type {type}, not {value}")
        raise BadInput(message.format(key=repr(key), type=kind.__name__, value=repr(value)))
    return value


def read_keys(data: Definition, record: type[Keys]) -> Keys:
    """Fill a record from a definition, or raise BadInput.

    Keys that the record does not declare are ignored, so that a save of any release opens.
    """
    try:
        return msgspec.convert(data, record)
    except msgspec.ValidationError:
        # Read the keys one by one, because `entry` explains a fault better than msgspec does.
        values = {
            field.name: entry(data, field.name, field.type)
            for field in msgspec.structs.fields(record)
            if field.required or field.name in data
        }
        return record(**values)
