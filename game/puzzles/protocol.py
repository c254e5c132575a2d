"""What every kind of puzzle provides, so that undo, saves and replay are written once."""

from collections.abc import Collection, Hashable, Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.geometry.shapes import Cell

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


class Puzzle(Hashable, Protocol[State, Move]):
    """The rules of one level. Like its states and moves, it is frozen and picklable."""

    @property
    def board(self) -> Board: ...

    @property
    def pieces(self) -> PieceSet: ...

    def start(self) -> State: ...

    def play(self, state: State, move: Move) -> State:
        """Return the next state, or raise IllegalMove with a reason fit for the player."""

    def status(self, state: State) -> Status: ...

    def faults(self, state: State) -> list[Fault]: ...

    def figures(self, state: State) -> Collection[Placement]:
        """What a picture of this position shows on the board."""

    def shown(self, state: State) -> Collection[Placement]:
        """The pieces that have been placed or made, or that fit."""

    def format_move(self, move: Move) -> str: ...

    def parse_move(self, text: str) -> Move:
        """The move that `format_move` wrote, or raise BadInput."""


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
