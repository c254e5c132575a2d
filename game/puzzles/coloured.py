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
from game.puzzles.piece_names import piece_label
from game.puzzles.placing import Place, name_of
from game.puzzles.protocol import Fault
from game.puzzles.scene import Scene, Style
from game.words import gettext, ngettext

MAX_COLOURS = len(PALETTE)


@dataclass(frozen=True)
class Coloured(Arranging):
    """A puzzle in which each placed piece is given a colour, numbered from 1.

    The set holds each piece once, or once for each colour. The player may place two pieces that
    clash, but the puzzle is not finished until no two do.
    """

    colours: int = 2
    """How many colours there are."""

    strict: bool = False
    """Whether a shared corner counts as touching."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 2 <= self.colours <= MAX_COLOURS:
            message = ngettext(
                "there are 2 to {most} colour, not {value}",
                "there are 2 to {most} colours, not {value}",
                MAX_COLOURS,
            )
            raise BadInput(message.format(most=MAX_COLOURS, value=self.colours))
        if any(copies not in (1, self.colours) for copies in self.pieces.copies.values()):
            raise BadInput(gettext("a coloured piece comes once, or once in each colour"))
        if self.given:
            raise BadInput(gettext("a coloured puzzle has no fixed pieces"))

    @property
    def palette(self) -> range:
        return range(1, self.colours + 1)

    @property
    def numbered(self) -> bool:
        """Whether the pieces are all copies of one, so that the colours merely number them."""
        return len(self.pieces) == 1

    @property
    def chooses_colours(self) -> bool:
        return not self.numbered

    def style(self, place: Place) -> Style:
        """Show a piece's colour as a number or as dots too. A piece in the tray has no colour."""
        label = piece_label(self.pieces.by_name[name_of(place)])
        if isinstance(place, str) or not place.colour:
            return Style(PLAIN) if self.numbered else Style(PLAIN, label)
        colour = PALETTE[place.colour - 1]
        if self.numbered:
            return Style(colour, number=str(place.colour))
        return Style(colour, label, dots=place.colour - 1)

    def scene(self, state: Collection[Placement]) -> Scene:
        """Add a key that marks each cell with its colour's number, so that text shows colours."""
        key = tuple(
            (cell, str(placement.colour)) for placement in state for cell in placement.cells
        )
        return super().scene(state)._replace(key=key)

    def near(self, cell: Cell) -> list[Cell]:
        """Return the cells that count as touching this one."""
        if self.strict:
            return [other for other in around(cell) if other in self.board.free]
        return self.board.neighbours(cell)

    def touch(self, first: Placement, second: Placement) -> bool:
        return any(other in second.cells for cell in first.cells for other in self.near(cell))

    def clash(self, first: Placement, second: Placement) -> bool:
        """Tell whether two placed pieces break a rule together."""
        if first.colour != second.colour:
            return False
        return first.piece == second.piece or self.touch(first, second)

    def _clash_reason(self, first: Placement, second: Placement) -> str:
        """Say which rule two clashing pieces break."""
        if first.piece == second.piece:
            reason = gettext("Each copy of the {piece} needs a colour of its own.")
            return reason.format(piece=self.called(first.piece))
        reason = gettext("The {first} and the {second} touch, and have the same colour.")
        return reason.format(first=first.piece, second=second.piece)

    def faults(self, state: Collection[Placement]) -> list[Fault]:
        return [
            Fault(self._clash_reason(first, second), first.cells | second.cells)
            for first, second in combinations(sorted(state), 2)
            if self.clash(first, second)
        ]

    def dropped(self, placed: Collection[Placement], new: Placement) -> Placement:
        """Give a new piece the colour that clashes least. In a tie it keeps its own colour."""

        def cost(colour: int) -> tuple[int, bool]:
            recoloured = new._replace(colour=colour)
            clashes = [other for other in placed if self.clash(recoloured, other)]
            return len(clashes), colour != new.colour

        return new._replace(colour=min(self.palette, key=cost))
