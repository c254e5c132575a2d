"""Morphs: change one square at a time, to show once each piece that fits the board."""

from dataclasses import dataclass
from typing import Self

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import placements
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Status
from game.puzzles.scene import PlacedCounter, Scene
from game.puzzles.shifting import CounterCells, Shift, Shifting, Trail, shifts

ENDINGS = {
    "any": "",
    "home": "Each numbered square must end on the cell where it began.",
    "cycle": "The numbered squares must end in each other’s places, in a single ring.",
}


class MorphKeys(SetupKeys, frozen=True, kw_only=True):
    distance: int = 0
    squares: str = "any"


@dataclass(frozen=True)
class Morph(Shifting):
    """With pieces of one size, squares move and the morph must return to its first place.

    With two sizes it grows and shrinks in turn, and ends when the last piece has appeared.
    """

    kind, keys = "morph", MorphKeys

    distance: int = 0
    """The most that the squares may travel in all, along rows and columns; 0 for no limit."""

    squares: str = "any"
    """How they must end: each at `home`, or all moved round one `cycle`."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.squares not in ENDINGS:
            raise BadInput(f"'squares' must be one of {', '.join(ENDINGS)}, not {self.squares!r}")
        if self.grows and (self.distance or self.squares != "any"):
            raise BadInput("a morph that grows has no 'distance' or 'squares'")

    @classmethod
    def from_keys(cls, keys: MorphKeys) -> Self:
        board, pieces, given = keys.setup()
        if len(given) != 1:
            raise BadInput("a morph's board holds one piece, from which it starts")
        fitting = PieceSet(tuple((p, 1) for p in pieces if any(placements(board, p, board.free))))
        return cls(board, fitting, tuple(sorted(given[0].cells)), keys.distance, keys.squares)

    def goal(self) -> str:
        return "Change one square at a time, to show each piece once."

    def rules(self) -> list[str]:
        if self.grows:
            return [
                self.goal(),
                "Add a square, then remove one, and so on. Each shape must be new.",
            ]
        far = f"The squares may travel {self.distance} cells in all, along rows and columns."
        return [
            self.goal(),
            "Move one square to any empty cell. Each time, the squares must form a new piece.",
            "One last move must bring the first piece back to where it began.",
            *filter(None, [far * bool(self.distance), ENDINGS[self.squares]]),
        ]

    @property
    def grows(self) -> bool:
        return len({piece.size for piece in self.pieces}) > 1

    @property
    def length(self) -> int:
        """The moves in a whole morph."""
        return len(self.pieces) - self.grows

    def check(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        if len(trail) > self.length:
            raise IllegalMove("Every piece has appeared. Undo to try another way.")
        if self.grows != (None in move):
            raise IllegalMove("Add or remove one square." if self.grows else "Move one square.")
        name = self.pieces.name_of(counters) if counters else None
        if len(trail) == len(self.pieces):
            if set(counters) != set(self.first):
                start = self.pieces.name_of(self.first)
                raise IllegalMove(f"The last move must return to the {start}, where it began.")
        elif name is None:
            sizes = {piece.size for piece in self.pieces}
            if len(counters) not in sizes:
                raise IllegalMove("Now remove a square." if move.target else "Now add a square.")
            raise IllegalMove("The squares must stay joined, as one of the pieces.")
        elif name in map(self.pieces.name_of, trail):
            raise IllegalMove(f"The {name} has appeared already.")

    def scene(self, state: Trail) -> Scene:
        """Where it matters how the squares end, they are numbered, and so are their homes."""
        scene = super().scene(state)
        if self.squares == "any":
            return scene
        return Scene(
            self.board,
            tuple(f._replace(style=f.style.lettered(False)) for f in scene.figures),
            tuple(PlacedCounter(cell, str(n)) for n, cell in enumerate(state[-1], 1)),
            tuple((cell, str(n)) for n, cell in enumerate(self.first, 1)),
        )

    def travelled(self, state: Trail) -> int:
        return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in shifts(state) if a and b)

    def faults(self, state: Trail) -> list[Fault]:
        if self.distance and self.travelled(state) > self.distance:
            return [Fault(f"The squares have travelled more than {self.distance}.")]
        if len(state) > self.length and (astray := self._astray(state[-1])):
            aim = "home" if self.squares == "home" else "in one cycle with the others"
            return [Fault(f"The striped squares did not end {aim}.", astray)]
        return super().faults(state)

    def _astray(self, counters: CounterCells) -> frozenset[Cell]:
        if self.squares == "any":
            return frozenset()
        moved = dict(zip(self.first, counters, strict=True))
        if self.squares == "home":
            return frozenset(cell for home, cell in moved.items() if cell != home)
        ring = [self.first[0]]
        while moved[ring[-1]] != ring[0]:
            ring.append(moved[ring[-1]])
        return frozenset(counters).difference(ring)

    def status(self, state: Trail) -> Status:
        near = not self.distance or self.travelled(state) <= self.distance
        return Status(finished=len(state) > self.length and near and not self._astray(state[-1]))
