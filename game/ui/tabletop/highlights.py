"""The marks that a screen can ask for on the board and in the tray."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.slides import Slide
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

_NO_SLIDE = Slide("")


@dataclass
class Highlights:
    """What a screen wants pointed out. Pieces in the tray are given by name."""

    dead: Collection[Cell] = ()
    """Cells to stripe, because they cannot be filled."""

    outlined: dict[Placement, RGB] = field(default_factory=dict)
    """Placed pieces to outline, each in a colour."""

    seats: dict[Placement, int] = field(default_factory=dict)
    """In a duel, the seat that placed each piece."""

    dimmed: Collection[str] = ()
    """Tray pieces to draw in grey."""

    ticked: Collection[str] = ()
    """Tray pieces to mark with a tick."""

    suggested: str | None = None
    """A tray piece to ring in gold."""

    ghost: Placement | None = None
    """A placement to draw faintly, to show where a piece should go."""

    spot: Cell | None = None
    """A cell to draw a ring on."""

    chequered: bool = False
    """Whether to shade the board like a chessboard."""

    endless: bool = False
    """Whether every piece is unlimited, so that none needs a badge to say so."""

    slide: Slide = _NO_SLIDE
    """The step of an explanation to draw over the position."""

    def showing(self, slide: Slide) -> "Highlights":
        """Return the marks to draw during a slide, which replace those of any hint.

        If the slide has labels, the seats' numbers are hidden, so that the two are not confused.
        """
        return Highlights(
            dead=slide.striped,
            seats={} if slide.labels else self.seats,
            dimmed=self.dimmed,
            ticked=slide.ticked,
            suggested=slide.piece,
            ghost=slide.ghost,
            spot=slide.spot,
            chequered=self.chequered or slide.chequered,
            slide=slide,
        )


class _SeatColours(NamedTuple):
    face: RGB
    ink: RGB


_SEAT_COLOURS = (
    _SeatColours(face=t.WHITE, ink=t.LIGHT.ink),
    _SeatColours(face=t.LIGHT.ink, ink=t.WHITE),
    _SeatColours(face=(250, 214, 110), ink=t.LIGHT.ink),
)


def paint_seat(canvas: Canvas, centre: tuple[int, int], seat: int, size: float) -> None:
    """Paint the numbered disc that stands for a duel's player: light, dark or gold."""
    face, ink = _SEAT_COLOURS[seat]
    diameter = canvas.px(size)
    rim = canvas.px(size * 0.05)
    canvas.blit(disc(diameter, t.mix(face, ink, 0.75)), centre)
    canvas.blit(disc(max(1, diameter - 2 * rim), face), centre)
    box = canvas.centred(canvas.rect, size, size)
    box.center = centre
    canvas.text(str(seat + 1), box, size * 0.58, ink, "centre", bold=True)
