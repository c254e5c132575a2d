"""What the hand needs to know of the piece that it holds, whether that is flat or solid."""

from typing import Literal, NamedTuple

from pygame import Vector2

from game.geometry.lattices import Cell, Turn
from game.geometry.placements import Placement
from game.puzzles.placing import Place
from game.ui.drawing.animation import Stance
from game.ui.drawing.views.flat import Site

Grip = Literal["drag", "carry", "keys"]
"""How a piece is held: with the button down, following the pointer after a click, or by keys."""


class Landing(NamedTuple):
    """Where a held piece would lie if it were dropped now."""

    site: Site
    placement: Placement
    """The piece on its cells, in the colour that would suit it there."""

    displaced: tuple[Placement, ...] = ()
    """The pieces that it would send back to the tray."""


class Holding:
    """A piece that the player has picked up. The game does not change until it is dropped."""

    origin: Place
    piece: str
    grip: Grip
    animation_began: float
    animated_from: Stance
    """How the piece was drawn just before it was last picked up or turned."""

    @property
    def position(self) -> Vector2:
        """Where the hand is in the window."""
        raise NotImplementedError

    @property
    def stance(self) -> Stance:
        """Where the piece is drawn in the window."""
        raise NotImplementedError

    @property
    def over_board(self) -> bool:
        """Whether a drop here is meant for the board."""
        raise NotImplementedError

    def cells_below(self) -> list[Cell]:
        """Return the cells, free or not, at which the piece is aimed."""
        raise NotImplementedError

    def move_to(self, position: Vector2) -> None:
        """Move the hand to a point of the window."""
        raise NotImplementedError

    def nudge(self, down: int, right: int) -> None:
        """Move the piece one step, as an arrow key does."""
        raise NotImplementedError

    def regrip(self, position: Vector2) -> bool:
        """Start to drag the piece by another point. Return False if that is not on the piece."""
        raise NotImplementedError

    def turn_by(self, change: Turn) -> None:
        """Turn the piece about the hand."""
        raise NotImplementedError

    def landing(self) -> Landing | None:
        """Return where the piece would go if it were dropped now, or None if it would not stay."""
        raise NotImplementedError

    def landing_in_place(self) -> Landing | None:
        """Return where a piece that was turned on the board can lie without leaving its spot."""
        raise NotImplementedError

    def objection(self) -> str | None:
        """Say why the piece cannot be dropped where it is."""
        raise NotImplementedError
