"""What a picture of a position shows, in cells. The window, PNG, SVG and text all draw it."""

from typing import NamedTuple

from game.geometry.boards import Board
from game.geometry.colours import PLAIN, RGB
from game.geometry.lattices import Cell, Point
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.geometry.shapes import regions


class Style(NamedTuple):
    """How a piece looks. A chosen colour also shows as dots or a number, for the colour-blind."""

    colour: RGB = PLAIN
    name: str = ""
    number: str = ""
    dots: int = 0
    arrows: bool = False

    def lettered(self, letters: bool) -> "Style":
        return self if letters else self._replace(name="")


class Figure(NamedTuple):
    """Cells that are drawn as one object."""

    placement: Placement
    style: Style
    letters: str = "O"
    piece: Piece | None = None
    """The piece that its pose rolls out; None for cells that simply lie on a flat board."""


class PlacedCounter(NamedTuple):
    cell: Cell
    number: str = ""
    icon: str = ""
    dark: bool = False
    letter: str = ""
    """What stands for it in text."""


class DrawnLine(NamedTuple):
    """A line with round ends, measured in cells. One point makes a dot."""

    points: tuple[Point, ...]
    width: float
    faint: bool = False


class Scene(NamedTuple):
    board: Board
    figures: tuple[Figure, ...] = ()
    counters: tuple[PlacedCounter, ...] = ()
    notes: tuple[tuple[Cell, str], ...] = ()
    """Written small, in the corners of cells."""

    key: tuple[tuple[Cell, str], ...] | None = None
    """The marks of a second picture, where letters alone do not show the position."""

    lines: tuple[DrawnLine, ...] = ()
    """Drawn on the board, under the figures."""

    edges: tuple[tuple[Cell, Cell], ...] = ()
    """The cells that the lines join, for text to list."""

    @property
    def colours(self) -> dict[Cell, RGB]:
        return {cell: f.style.colour for f in self.figures for cell in f.placement.cells}

    def without(self, cell: Cell) -> "Scene":
        """As it looks while the square or the counter on this cell is off the board."""
        figures = tuple(
            Figure(Placement.of_cells("", part), figure.style.lettered(False))
            for figure in self.figures
            for part in regions(figure.placement.cells - {cell})
        )
        counters = tuple(counter for counter in self.counters if counter.cell != cell)
        return self._replace(figures=figures, counters=counters)
