"""Morphs: change one square at a time, to show once each piece that fits the board."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import placements
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Status
from game.puzzles.scene import PlacedCounter, Scene
from game.puzzles.shifting import CounterCells, Shift, Shifting, Trail, repeated_piece, shifts
from game.words import gettext, ngettext

ENDINGS = ("any", "home", "cycle")
"""The values of `Morph.squares`."""

# These are made once, because listing the legal moves refuses hundreds of others.
_ALL_SHOWN = gettext("Every piece has appeared. Undo to try another way.")
_MUST_GROW = gettext("Add or remove one square.")
_MUST_MOVE = gettext("Move one square.")
_NO_PIECE = gettext("The squares must stay joined, as one of the pieces.")


class MorphKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a morph. `Morph` has fields of the same names."""

    distance: int = 0
    squares: str = "any"


@dataclass(frozen=True)
class Morph(Shifting):
    """A puzzle in which one shape changes, a square at a time, into each piece in turn.

    If the pieces are of one size, squares move, and the shape must end where it began. If they
    are of two sizes, it grows and shrinks in turn, and ends when the last piece has appeared.
    """

    kind = "morph"
    keys = MorphKeys

    distance: int = 0
    """The most that the squares may travel in all, along rows and columns; 0 for no limit."""

    squares: str = "any"
    """Where each square must end.

    `any`: on any cell of the first piece. `home`: on the cell where it began. `cycle`: on the
    cell where another began, so that together they have moved round one ring.
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.squares not in ENDINGS:
            # Translators: leave 'squares' as it is; it is a keyword of a level file.
            message = gettext("'squares' must be one of {choices}, not {value}")
            raise BadInput(message.format(choices=", ".join(ENDINGS), value=repr(self.squares)))
        if self.grows and (self.distance or self.squares != "any"):
            # Translators: leave 'distance' and 'squares' as they are; they are keywords.
            raise BadInput(gettext("a morph that grows has no 'distance' or 'squares'"))

    @classmethod
    def from_keys(cls, keys: MorphKeys) -> Self:
        """Build the puzzle with one copy of each piece that fits on the board."""
        board, pieces, given = keys.setup()
        if len(given) != 1:
            raise BadInput(gettext("a morph's board holds one piece, from which it starts"))
        fitting = [piece for piece in pieces if any(placements(board, piece, board.free))]
        one_of_each = PieceSet(tuple((piece, 1) for piece in fitting))
        first = tuple(sorted(given[0].cells))
        return cls(board, one_of_each, first, keys.distance, keys.squares)

    def goal(self) -> str:
        return gettext("Change one square at a time, to show each piece once.")

    def rules(self) -> list[str]:
        if self.grows:
            return [
                self.goal(),
                gettext("Add a square, then remove one, and so on. Each shape must be new."),
            ]
        lines = [
            self.goal(),
            gettext(
                "Move one square to any empty cell. Each time, the squares must form a new piece."
            ),
            gettext("One last move must bring the first piece back to where it began."),
        ]
        if self.distance:
            limit = ngettext(
                "The squares may travel {count} cell in all, along rows and columns.",
                "The squares may travel {count} cells in all, along rows and columns.",
                self.distance,
            )
            lines.append(limit.format(count=self.distance))
        if self.squares == "home":
            lines.append(gettext("Each numbered square must end on the cell where it began."))
        elif self.squares == "cycle":
            lines.append(
                gettext("The numbered squares must end in each other’s places, in a single ring.")
            )
        return lines

    @cached_property
    def _sizes(self) -> set[int]:
        """The numbers of squares that the pieces have."""
        return {piece.size for piece in self.pieces}

    @property
    def grows(self) -> bool:
        return len(self._sizes) > 1

    @property
    def length(self) -> int:
        """The number of moves in a finished morph."""
        if self.grows:
            return len(self.pieces) - 1  # It makes no last move back to the first piece.
        return len(self.pieces)

    def check(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        if len(trail) > self.length:
            raise IllegalMove(_ALL_SHOWN)
        adds_or_removes = move.source is None or move.target is None
        if adds_or_removes != self.grows:
            raise IllegalMove(_MUST_GROW if self.grows else _MUST_MOVE)
        if len(trail) == len(self.pieces):
            self._check_back_at_start(counters)
        else:
            self._check_new_piece(trail, move, counters)

    def _check_back_at_start(self, counters: CounterCells) -> None:
        """Raise IllegalMove unless the squares cover the cells that they began on."""
        if set(counters) != set(self.first):
            message = gettext("The last move must return to the {piece}, where it began.")
            raise IllegalMove(message.format(piece=self.pieces.name_of(self.first)))

    def _check_new_piece(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        """Raise IllegalMove unless the squares form a piece that has not appeared yet."""
        if len(counters) not in self._sizes:
            if move.target:
                raise IllegalMove(gettext("Now remove a square."))
            raise IllegalMove(gettext("Now add a square."))
        name = self.pieces.name_of(counters)
        if name is None:
            raise IllegalMove(_NO_PIECE)
        if any(self.pieces.name_of(earlier) == name for earlier in trail):
            raise IllegalMove(repeated_piece(name))

    def scene(self, state: Trail) -> Scene:
        """Number the squares and their starting cells, if it matters where each square ends."""
        scene = super().scene(state)
        if self.squares == "any":
            return scene
        return Scene(
            self.board,
            figures=tuple(figure.unnamed() for figure in scene.figures),
            counters=tuple(PlacedCounter(cell, str(n)) for n, cell in enumerate(state[-1], 1)),
            notes=tuple((cell, str(n)) for n, cell in enumerate(self.first, 1)),
        )

    def travelled(self, state: Trail) -> int:
        """Return how far the squares have moved in all, along rows and columns."""
        total = 0
        for source, target in shifts(state):
            if source and target:
                total += abs(source[0] - target[0]) + abs(source[1] - target[1])
        return total

    def _too_far(self, state: Trail) -> bool:
        return self.distance != 0 and self.travelled(state) > self.distance

    def faults(self, state: Trail) -> list[Fault]:
        if self._too_far(state):
            # Translators: {distance} is a number of cells.
            reason = gettext("The squares have travelled more than {distance}.")
            return [Fault(reason.format(distance=self.distance))]
        if len(state) > self.length and (misplaced := self._misplaced(state[-1])):
            if self.squares == "home":
                reason = gettext("The striped squares did not end home.")
            else:
                reason = gettext("The striped squares did not end in one cycle with the others.")
            return [Fault(reason, misplaced)]
        return super().faults(state)

    def _misplaced(self, counters: CounterCells) -> frozenset[Cell]:
        """Return the squares that, after the last move, are not where `squares` requires."""
        if self.squares == "any":
            return frozenset()
        end_of = dict(zip(self.first, counters, strict=True))
        if self.squares == "home":
            return frozenset(end for start, end in end_of.items() if end != start)
        # Follow the ring that the first square is in. Any square outside it is misplaced.
        ring = [self.first[0]]
        while end_of[ring[-1]] != ring[0]:
            ring.append(end_of[ring[-1]])
        return frozenset(counters).difference(ring)

    def status(self, state: Trail) -> Status:
        if len(state) <= self.length or self._too_far(state):
            return Status(finished=False)
        return Status(finished=not self._misplaced(state[-1]))
