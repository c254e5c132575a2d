"""What a screen points out on the table."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from game.geometry.colours import RGB
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.slides import Slide
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.theme import mix


@dataclass
class Highlights:
    """What a screen wants pointed out on the table."""

    dead: Collection[Cell] = ()
    outlined: dict[Placement, RGB] = field(default_factory=dict)
    seats: dict[Placement, int] = field(default_factory=dict)
    dimmed: Collection[str] = ()
    ticked: Collection[str] = ()
    suggested: str | None = None
    ghost: Placement | None = None
    spot: Cell | None = None
    chequered: bool = False
    endless: bool = False
    """Whether it goes without saying that no piece runs out."""
    slide: Slide = Slide("")  # noqa: RUF009

    def showing(self, slide: Slide) -> "Highlights":
        """A slide takes the place of a hint's marks, and its numbers that of the seats'."""
        seats = {} if slide.labels else self.seats
        chequered = self.chequered or slide.chequered
        marks = Highlights(slide.striped, suggested=slide.piece, spot=slide.spot, slide=slide)
        return replace(marks, seats=seats, dimmed=self.dimmed, chequered=chequered)


_SEAT_COLOURS = ((t.WHITE, t.LIGHT.ink), (t.LIGHT.ink, t.WHITE), ((250, 214, 110), t.LIGHT.ink))


def paint_seat(canvas: Canvas, centre: tuple[int, int], seat: int, size: float) -> None:
    """A seat's counter: numbered, and light, dark or gold."""
    face, ink = _SEAT_COLOURS[seat]
    diameter, rim = canvas.px(size), max(1, canvas.px(size * 0.05))
    canvas.blit(disc(diameter, mix(face, ink, 0.75)), centre)
    canvas.blit(disc(max(1, diameter - 2 * rim), face), centre)
    box = canvas.centred(canvas.rect, size, size)
    box.center = centre
    canvas.text(str(seat + 1), box, size * 0.58, ink, "centre", True)
