"""What packings and colourings share: pieces of one colour must keep apart."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from game.errors import BadInput
from game.geometry.colours import PALETTE, PLAIN
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import around
from game.puzzles.arranging import Arranging
from game.puzzles.placing import Place, name_of
from game.puzzles.protocol import Fault
from game.puzzles.scene import Scene, Style

MAX_COLOURS = len(PALETTE)


@dataclass(frozen=True)
class Coloured(Arranging):
    """A piece comes once, or once in each colour. A clash is allowed, but does not finish."""

    colours: int = 2
    strict: bool = False
    """Whether a shared corner counts as touching."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 2 <= self.colours <= MAX_COLOURS:
            raise BadInput(f"there are 2 to {MAX_COLOURS} colours, not {self.colours}")
        if not set(self.pieces.copies.values()) <= {1, self.colours}:
            raise BadInput("a coloured piece comes once, or once in each colour")
        if self.given:
            raise BadInput("a coloured puzzle has no fixed pieces")

    @property
    def palette(self) -> range:
        return range(1, self.colours + 1)

    @property
    def numbered(self) -> bool:
        """Whether the pieces are all alike, so that a colour is no more than a name."""
        return len(self.pieces) == 1

    @property
    def chooses_colours(self) -> bool:
        return not self.numbered

    def style(self, place: Place) -> Style:
        chosen = 0 if isinstance(place, str) else place.colour
        colour = PALETTE[chosen - 1] if chosen else PLAIN
        if self.numbered:
            return Style(colour, number=str(chosen or ""))
        return Style(colour, name_of(place), dots=max(0, chosen - 1))

    def scene(self, state: Collection[Placement]) -> Scene:
        key = tuple((cell, str(p.colour)) for p in state for cell in p.cells)
        return super().scene(state)._replace(key=key)

    def near(self, cell: Cell) -> list[Cell]:
        """The cells that touch this one."""
        if self.strict:
            return [other for other in around(cell) if other in self.board.free]
        return self.board.neighbours(cell)

    def touch(self, first: Placement, second: Placement) -> bool:
        return any(other in second.cells for cell in first.cells for other in self.near(cell))

    def clash(self, first: Placement, second: Placement) -> str | None:
        """Why these two cannot both stay as they are."""
        if first.colour != second.colour:
            return None
        if first.piece == second.piece:
            return f"Each copy of the {first.piece} needs a colour of its own."
        if self.touch(first, second):
            return f"The {first.piece} and the {second.piece} touch, and have the same colour."
        return None

    def faults(self, state: Collection[Placement]) -> list[Fault]:
        pairs = combinations(sorted(state), 2)
        return [Fault(why, a.cells | b.cells) for a, b in pairs if (why := self.clash(a, b))]

    def dropped(self, placed: Collection[Placement], new: Placement) -> Placement:
        """It takes the colour in which it clashes least; its own, if that is as good as any."""

        def trouble(colour: int) -> tuple[int, bool]:
            tried = new._replace(colour=colour)
            return sum(bool(self.clash(tried, other)) for other in placed), colour != new.colour

        return new._replace(colour=min(self.palette, key=trouble))
