"""One step of an explanation: a sentence, and what to draw over the position."""

from typing import Literal, NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement


class Slide(NamedTuple):
    text: str
    trial: tuple[Placement, ...] = ()
    """Pieces that are laid on the board for the sake of the argument."""
    labels: tuple[tuple[Cell, str], ...] = ()
    striped: frozenset[Cell] = frozenset()
    regions: tuple[frozenset[Cell], ...] = ()
    """Each is outlined."""
    spot: Cell | None = None
    piece: str | None = None
    """Pointed out in the tray."""
    chequered: bool = False
    tone: Literal["ink", "good", "bad"] = "ink"
    detail: "tuple[Slide, ...]" = ()
    """What this one takes for granted, for whoever asks."""


Slides = tuple[Slide, ...]
