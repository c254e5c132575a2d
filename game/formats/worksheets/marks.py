"""The few kinds of mark that a page is made of.

Every line is black, and no grey carries meaning alone, since a copier may turn it white.
Greys run from 0 for black to 255 for white.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.geometry.lattices import Point

BLACK = 0
WHITE = 255
POINT = 25.4 / 72
"""One point of type size, in millimetres."""


class Fill(NamedTuple):
    """A filled polygon, with no outline."""

    corners: Sequence[Point]
    grey: int


class Lines(NamedTuple):
    """Black lines with round ends, each through two points or more."""

    paths: Sequence[Sequence[Point]]
    width: float


class Dots(NamedTuple):
    """Rows of black dots. Each row is given by its left and right ends, and starts with a dot."""

    rows: Sequence[tuple[Point, Point]]
    spacing: float
    diameter: float


class Disc(NamedTuple):
    centre: Point
    radius: float
    grey: int
    rim: float = 0
    """The width of its black outline, if it has one."""


class Run(NamedTuple):
    """Letters in a row that have the same font and the same direction."""

    text: str
    font: Path
    level: int
    """Their embedding level in Unicode's bidirectional algorithm. Odd levels run right to left."""


class Text(NamedTuple):
    """One line of black text."""

    left: float
    middle: float
    """The height on the page of the middle of its capitals."""

    width: float
    size: float
    bold: bool
    runs: tuple[Run, ...]
    """Its parts, in reading order."""

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


Mark = Fill | Lines | Dots | Disc | Text


class Drawing(NamedTuple):
    """A box of marks, such as a paragraph, a board or a whole page. Its top left is (0, 0)."""

    width: float
    height: float
    marks: Sequence[Mark] = ()
    parts: "Sequence[tuple[float, float, Drawing]]" = ()
    """Other drawings that lie on top of the marks, each after the x and y of its top left."""

    def all_marks(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
        """Yield the marks in the order of painting, each after how far it is moved."""
        for mark in self.marks:
            yield x, y, mark
        for left, top, part in self.parts:
            yield from part.all_marks(x + left, y + top)


def closed(corners: Sequence[Point]) -> list[Point]:
    """Return the path round a polygon, which ends where it began."""
    return [*corners, corners[0]]
