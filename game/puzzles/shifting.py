"""What morphs and knights share: counters move one at a time, to show each piece once."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import regions
from game.puzzles.protocol import Fault, Puzzle
from game.puzzles.scene import Figure, Scene, Style

MAX_CELLS = 64
_CELL = r"(\d{1,3}),(\d{1,3})"
_MOVE = re.compile(f"{_CELL} to {_CELL}|remove {_CELL}|add {_CELL}|back")

CounterCells = tuple[Cell, ...]
"""Where each counter is."""

Trail = tuple[CounterCells, ...]
"""Where they have been after each move so far, from the start."""


class Shift(NamedTuple):
    """None is off the board."""

    source: Cell | None
    target: Cell | None

    @classmethod
    def between(cls, before: Collection[Cell], after: Collection[Cell]) -> "Shift":
        gone, come = set(before) - set(after), set(after) - set(before)
        return cls(min(gone, default=None), min(come, default=None))


BACK = Shift(None, None)
"""Takes the last shift back."""


def shifts(trail: Trail) -> tuple[Shift, ...]:
    return tuple(Shift.between(*pair) for pair in pairwise(trail))


@dataclass(frozen=True)
class Shifting(Puzzle[Trail, Shift]):
    first: CounterCells

    @property
    def grows(self) -> bool:
        """Whether counters come and go, rather than move."""
        return False

    def __post_init__(self) -> None:
        if not self.board.surface.is_plane or len(self.board.free) > MAX_CELLS:
            raise BadInput(f"this kind of puzzle needs a flat board of up to {MAX_CELLS} cells")

    def check(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        """Raise IllegalMove unless this shift, which leads to these cells, may come next."""
        raise NotImplementedError

    def start(self) -> Trail:
        return (self.first,)

    def play(self, state: Trail, move: Shift) -> Trail:
        counters, (source, target) = state[-1], move
        if move == BACK:
            if len(state) == 1:
                raise IllegalMove("There is no move to take back.")
            return state[:-1]
        if source and source not in counters:
            raise IllegalMove("There is nothing there to move.")
        if target and (target in counters or target not in self.board.free):
            raise IllegalMove("Move to an empty cell of the board.")
        moved = (
            [target if cell == source else cell for cell in counters]
            if source
            else [*counters, target]
        )
        counters = tuple(cell for cell in moved if cell)
        self.check(state, move, counters)
        return (*state, counters)

    def moves_to(self, state: Trail) -> list[Shift]:
        return list(shifts(state))

    def legal(self, state: Trail) -> Iterator[Shift]:
        empty = sorted(self.board.free.difference(state[-1]))
        for move in map(Shift._make, product([*state[-1], None], [*empty, None])):
            with suppress(IllegalMove):
                if move != BACK and self.play(state, move):
                    yield move

    def refusal(self, state: Trail, cell: Cell) -> str | None:
        """Why the counter on this cell may not be touched now."""
        return (
            "This one is finished. Undo to try another way."
            if self.status(state).finished
            else None
        )

    def groups(self, counters: CounterCells) -> list[Placement]:
        """The connected groups of counters, each named if it forms a piece."""
        return [Placement.of_cells(self.pieces.name_of(r) or "", r) for r in regions(counters)]

    def shown(self, state: Trail) -> list[Placement]:
        """The pieces that have appeared, in order."""
        return [group for counters in state for group in self.groups(counters)]

    def scene(self, state: Trail) -> Scene:
        pieces = ((self.pieces.by_name[group.piece], group) for group in self.groups(state[-1]))
        figures = (Figure(group, Style(p.colour, p.name), p.letters) for p, group in pieces)
        return Scene(self.board, tuple(figures))

    def story(self, state: Trail) -> list[Scene]:
        return [self.scene(state[: n + 1]) for n in range(len(state))]

    def faults(self, state: Trail) -> list[Fault]:
        if self.status(state).finished or any(self.legal(state)):
            return []
        return [Fault("No move leads on from here. Undo, or press Hint.")]

    def format_move(self, move: Shift) -> str:
        source, target = (cell and f"{cell[0]},{cell[1]}" for cell in move)
        if source and target:
            return f"{source} to {target}"
        return f"remove {source}" if source else f"add {target}" if target else "back"

    def parse_move(self, text: str) -> Shift:
        found = _MOVE.fullmatch(text)
        if not found:
            raise BadInput(f"{text!r} is not a move; a move looks like '2,3 to 0,1'")
        source, target, removed, added = (
            (int(found[n]), int(found[n + 1])) if found[n] else None for n in (1, 3, 5, 7)
        )
        return Shift(source or removed, target or added)
