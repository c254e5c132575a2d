"""What morphs and knights share: counters move one at a time, to show each piece once.

A counter is a morph's square, or a knight. A piece is shown when some counters form its shape.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import regions
from game.puzzles.notation import CELL, format_cell, parse_cell
from game.puzzles.protocol import Fault, Puzzle, not_a_move
from game.puzzles.scene import Figure, PlacedCounter, Scene, Style
from game.words import gettext, ngettext

MAX_CELLS = 64

CounterCells = tuple[Cell, ...]
"""The cell of each counter. A counter keeps its place in the tuple when it moves."""

Trail = tuple[CounterCells, ...]
"""The state of these puzzles: where the counters were at the start, and after each move."""


class Shift(NamedTuple):
    """A move of one counter."""

    source: Cell | None
    """The cell that it leaves, or None if it is added to the board."""

    target: Cell | None
    """The cell that it goes to, or None if it is removed from the board."""

    @classmethod
    def between(cls, before: Collection[Cell], after: Collection[Cell]) -> "Shift":
        """Return the move that turns one set of cells into the next."""
        left = set(before) - set(after)
        entered = set(after) - set(before)
        return cls(min(left, default=None), min(entered, default=None))


BACK = Shift(None, None)
"""The special move that takes the last move back."""


def shifts(trail: Trail) -> tuple[Shift, ...]:
    """Return the moves that made a trail."""
    return tuple(Shift.between(before, after) for before, after in pairwise(trail))


def repeated_piece(name: str) -> str:
    """Say that a move is refused because it would show a piece again."""
    return gettext("The {piece} has appeared already.").format(piece=name)


@dataclass(frozen=True)
class Shifting(Puzzle[Trail, Shift]):
    """A puzzle that is played by moving counters. A subclass says which moves are allowed."""

    first: CounterCells
    """Where the counters start."""

    @property
    def grows(self) -> bool:
        """Whether counters are added and removed, instead of moved."""
        return False

    def __post_init__(self) -> None:
        if not self.board.surface.is_plane or len(self.board.free) > MAX_CELLS:
            message = ngettext(
                "this kind of puzzle needs a flat board of up to {count} cell",
                "this kind of puzzle needs a flat board of up to {count} cells",
                MAX_CELLS,
            )
            raise BadInput(message.format(count=MAX_CELLS))

    def check(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        """Raise IllegalMove unless a move may come next. `counters` is the position after it."""
        raise NotImplementedError

    def start(self) -> Trail:
        return (self.first,)

    def play(self, state: Trail, move: Shift) -> Trail:
        if move == BACK:
            if len(state) == 1:
                raise IllegalMove(gettext("There is no move to take back."))
            return state[:-1]
        before = state[-1]
        if move.source and move.source not in before:
            raise IllegalMove(gettext("There is nothing there to move."))
        if move.target and (move.target in before or move.target not in self.board.free):
            raise IllegalMove(gettext("Move to an empty cell of the board."))
        after = _shifted(before, move)
        self.check(state, move, after)
        return (*state, after)

    def moves_to(self, state: Trail) -> list[Shift]:
        return list(shifts(state))

    def legal(self, state: Trail) -> Iterator[Shift]:
        """Yield every move that could be played next, apart from `BACK`."""
        counters = state[-1]
        empty = sorted(self.board.free.difference(counters))
        for source in [*counters, None]:
            for target in [*empty, None]:
                move = Shift(source, target)
                if move != BACK and self._allows(state, move):
                    yield move

    def _allows(self, state: Trail, move: Shift) -> bool:
        try:
            self.play(state, move)
        except IllegalMove:
            return False
        return True

    def refusal(self, state: Trail, cell: Cell) -> str | None:
        """Say why the counter on a cell may not be moved now. Return None if it may."""
        if self.status(state).finished:
            # Translators: "this one" is the puzzle.
            return gettext("This one is finished. Undo to try another way.")
        return None

    def groups(self, counters: CounterCells) -> list[Placement]:
        """Return the connected groups of counters. One that forms no piece has an empty name."""
        return [
            Placement.of_cells(self.pieces.name_of(cells) or "", cells)
            for cells in regions(counters)
        ]

    def shown(self, state: Trail) -> list[Placement]:
        """Return the pieces that have appeared, in order."""
        return [group for counters in state for group in self.groups(counters)]

    def scene(self, state: Trail) -> Scene:
        figures = []
        for group in self.groups(state[-1]):
            piece = self.pieces.by_name[group.piece]
            figures.append(Figure(group, Style(piece.colour, piece.name), piece.letters))
        return Scene(self.board, tuple(figures))

    def counters(self) -> list[PlacedCounter]:
        """Return those of the first position, or else a plain square for each cell of a piece."""
        plain = [PlacedCounter(self.first[0])] * max(piece.size for piece in self.pieces)
        return list(self.scene(self.start()).counters) or plain

    def story(self, state: Trail) -> list[Scene]:
        """Return a picture of the start, and one after each move."""
        return [self.scene(state[:length]) for length in range(1, len(state) + 1)]

    def faults(self, state: Trail) -> list[Fault]:
        if self.status(state).finished or any(self.legal(state)):
            return []
        return [Fault(gettext("No move leads on from here. Undo, or press Hint."))]

    def format_move(self, move: Shift) -> str:
        if move.source and move.target:
            return f"{format_cell(move.source)} to {format_cell(move.target)}"
        if move.source:
            return f"remove {format_cell(move.source)}"
        if move.target:
            return f"add {format_cell(move.target)}"
        return "back"

    def parse_move(self, text: str) -> Shift:
        if found := re.fullmatch(f"(?P<source>{CELL}) to (?P<target>{CELL})", text):
            return Shift(parse_cell(found["source"]), parse_cell(found["target"]))
        if found := re.fullmatch(f"remove (?P<source>{CELL})", text):
            return Shift(parse_cell(found["source"]), None)
        if found := re.fullmatch(f"add (?P<target>{CELL})", text):
            return Shift(None, parse_cell(found["target"]))
        if text == "back":
            return BACK
        raise not_a_move(text, example="2,3 to 0,1")


def _shifted(counters: CounterCells, move: Shift) -> CounterCells:
    """Return where the counters are after a move, without asking whether it is allowed."""
    cells = list(counters)
    if move.source and move.target:
        cells[cells.index(move.source)] = move.target
    elif move.source:
        cells.remove(move.source)
    elif move.target:
        cells.append(move.target)
    return tuple(cells)
