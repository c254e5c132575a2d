"""One step of an explanation: a sentence, and what to draw over the position."""

from typing import Literal, NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement


class Slide(NamedTuple):
    """A sentence for the player, with the marks on the board that illustrate it."""

    text: str
    trial: tuple[Placement, ...] = ()
    """Pieces that are laid on the board only for the sake of the argument."""

    labels: tuple[tuple[Cell, str], ...] = ()
    """Short texts, such as move numbers, and the cells that they are written on."""

    striped: frozenset[Cell] = frozenset()
    """The cells to draw stripes on."""

    regions: tuple[frozenset[Cell], ...] = ()
    """Groups of cells, each of which gets an outline."""

    spot: Cell | None = None
    """The cell to draw a ring on."""

    piece: str | None = None
    """The name of the piece to point out in the tray."""

    chequered: bool = False
    """Whether the board is shaded like a chessboard."""

    tone: Literal["ink", "good", "bad"] = "ink"
    """The name of the theme's colour for the text."""

    detail: "tuple[Slide, ...]" = ()
    """Further slides that prove what this one says, for a player who asks why."""


Slides = tuple[Slide, ...]
