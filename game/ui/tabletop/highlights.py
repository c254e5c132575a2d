"""The marks that a screen can ask for on the board and in the tray."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.placing import Place
from game.puzzles.slides import Slide
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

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

    pencilled: Collection[Placement] = ()
    """Placed pieces to draw in a pale colour."""

    dimmed: Collection[str] = ()
    """Tray pieces to draw in grey."""

    ticked: Collection[str] = ()
    """Tray pieces to mark with a tick."""

    suggested: str | None = None
    """A tray piece to ring in gold."""

    chosen: Place | None = None
    """The piece that the button under the pointer would turn. It is ringed like a focused one."""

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

        If the slide asks or draws anything, the seats' badges are hidden, to keep the board plain.
        """
        is_busy = slide.question or slide.labels or slide.trial or slide.regions
        return Highlights(
            dead=slide.striped,
            seats={} if is_busy else self.seats,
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
    """Paint the numbered badge that stands for a duel's player: light, dark or gold.

    It is square, because a number in a disc gives the order of moves.
    """
    face, ink = _SEAT_COLOURS[seat]
    box = canvas.centred(canvas.rect, size * 0.88, size * 0.88)
    box.center = centre
    canvas.box(box, t.mix(face, ink, 0.75), radius=size * 0.2)
    canvas.box(canvas.inset(box, size * 0.05), face, radius=size * 0.15)
    canvas.text(str(seat + 1), box, size * 0.58, ink, "centre", bold=True)
