"""What every kind of puzzle provides, so that undo, saves and replay are written once."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

import msgspec

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.puzzles.scene import Scene

State = TypeVar("State")
Move = TypeVar("Move")
Value = TypeVar("Value")
Keys = TypeVar("Keys", bound=msgspec.Struct)

Definition = Mapping[str, Any]
"""All that makes a puzzle, as plain data that TOML and JSON can hold."""


class Score(NamedTuple):
    """How good a finish is, where some are better than others."""

    rank: int
    """Higher is better."""

    text: str


class Fault(NamedTuple):
    """Something that the player may do, but that breaks a rule of the goal."""

    reason: str
    cells: frozenset[Cell] = frozenset()


class Status(NamedTuple):
    finished: bool
    winner: int | None = None
    """The seat that won, from 0, in a game with seats."""

    score: Score | None = None


@dataclass(frozen=True)
class Puzzle(Generic[State, Move]):
    """The rules of one level. Like its states and moves, it is frozen and picklable."""

    board: Board
    pieces: PieceSet

    kind: ClassVar[str]
    keys: ClassVar[type[msgspec.Struct]]
    """The record that `from_keys` takes: what a level of this kind may say."""

    seats = 0
    """How many take turns; 0 for a solo puzzle."""

    @classmethod
    def from_keys(cls, keys: Any) -> Self:
        raise NotImplementedError

    def goal(self) -> str:
        """For a level that states none."""
        raise NotImplementedError

    def rules(self) -> list[str]:
        """In a player's words."""
        raise NotImplementedError

    def start(self) -> State:
        raise NotImplementedError

    def play(self, state: State, move: Move) -> State:
        """Return the next state, or raise IllegalMove with a reason fit for the player."""
        raise NotImplementedError

    def status(self, state: State) -> Status:
        raise NotImplementedError

    def scene(self, state: State) -> Scene:
        raise NotImplementedError

    def shown(self, state: State) -> Collection[Placement]:
        """The pieces that have been placed or made, or that fit."""
        raise NotImplementedError

    def format_move(self, move: Move) -> str:
        raise NotImplementedError

    def parse_move(self, text: str) -> Move:
        """The move that `format_move` wrote, or raise BadInput."""
        raise NotImplementedError

    def moves_to(self, state: State) -> list[Move]:
        """The shortest way there from the start."""
        raise NotImplementedError

    def after(self, state: State, moves: Iterable[Move]) -> State:
        return reduce(self.play, moves, state)

    def read_picture(self, picture: str) -> Collection[Placement]:
        """The pieces in a picture of this board. Raises BadInput for any other picture."""
        raise BadInput("a picture does not tell a position of this kind")

    def faults(self, state: State) -> list[Fault]:
        return []

    def dead_cells(self, state: State) -> frozenset[Cell]:
        """Cells that must be filled, and plainly cannot be."""
        return frozenset()

    def refusal(self, state: State, thing: Any) -> str | None:
        """Why this piece or counter may not be taken up now."""
        return None

    def story(self, state: State) -> list[Scene]:
        """The pictures that tell a position: one, unless the way there is what matters."""
        return [self.scene(state)]

    def legend(self) -> list[Scene]:
        """Pictures of what there is to fit, where that is not pieces."""
        return []

    def sample(self) -> State:
        """A position for a thumbnail. It breaks no rule, and gives nothing away."""
        return self.start()

    def unpinned(self) -> Self:
        """The puzzle in which a board with pieces on it asks for a hint."""
        return self

    def _first_sound(self, tries: Iterable[State], or_else: State) -> State:
        sound = (x for x in islice(tries, 60) if not (self.faults(x) or self.status(x).finished))
        return next(sound, or_else)


Rules = TypeVar("Rules", bound=Puzzle[Any, Any])


def entry(data: Definition, key: str, kind: type[Value], default: Value | None = None) -> Value:
    """One value of a definition, with its type checked."""
    value = data.get(key, default)
    if value is None:
        raise BadInput(f"{key!r} is missing")
    if not isinstance(value, kind):
        raise BadInput(f"{key!r} must be of type {kind.__name__}, not {value!r}")
    return value


def read_keys(data: Definition, record: type[Keys]) -> Keys:
    """The values of the keys that a record declares. Other keys pass, so that any save opens."""
    try:
        return msgspec.convert(data, record)
    except msgspec.ValidationError:  # `entry` words the fault for people
        fields = (f for f in msgspec.structs.fields(record) if f.required or f.name in data)
        return record(**{field.name: entry(data, field.name, field.type) for field in fields})
