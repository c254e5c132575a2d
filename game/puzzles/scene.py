"""A description of a position's picture, in cells. The window, PNG, SVG and text all draw it."""

from typing import NamedTuple

from game.geometry.boards import Board
from game.geometry.colours import PLAIN, RGB
from game.geometry.lattices import Cell, Point
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.geometry.shapes import regions


class Style(NamedTuple):
    """How a piece looks: its colour, and what is written on it."""

    colour: RGB = PLAIN
    name: str = ""
    number: str = ""
    """The number of the colour that the player chose, for those who cannot tell colours apart."""

    dots: int = 0
    """How many dots stand for the chosen colour, on a piece that shows its name instead."""

    arrows: bool = False
    """Whether each cell carries an arrow that shows which way is up."""

    def lettered(self, letters: bool) -> "Style":
        """Return this style, without the piece's name unless `letters` is true."""
        return self if letters else self._replace(name="")


class Figure(NamedTuple):
    """A group of cells that is drawn as one object."""

    placement: Placement
    style: Style
    letters: str = "O"
    """The letter that stands for it in text, then those to use if a neighbour has that one."""

    piece: Piece | None = None
    """The piece, needed to draw it across a seam. None for plain cells on a flat board."""

    def unnamed(self) -> "Figure":
        """Return this figure with no name written on it."""
        return self._replace(style=self.style.lettered(False))


class PlacedCounter(NamedTuple):
    """A token on a cell, such as a knight or a numbered square."""

    cell: Cell
    number: str = ""
    icon: str = ""
    dark: bool = False
    letter: str = ""
    """The letter that stands for it in text."""


class Label(NamedTuple):
    """A word that is printed on a square of the board, such as a calendar's month or day."""

    cell: Cell
    """Its square. One that is not a free cell is to be left showing, and is drawn ringed."""

    text: str
    heading: bool = False
    """Whether it stands out from the others, as months do from days."""


class DrawnLine(NamedTuple):
    """A line with round ends, measured in cells. A line of one point is a dot."""

    points: tuple[Point, ...]
    width: float
    faint: bool = False


class Scene(NamedTuple):
    """A board and everything that is drawn on it."""

    board: Board
    figures: tuple[Figure, ...] = ()
    counters: tuple[PlacedCounter, ...] = ()
    notes: tuple[tuple[Cell, str], ...] = ()
    """Text that is written small in the corners of cells."""

    key: tuple[tuple[Cell, str], ...] | None = None
    """Each cell's mark in a second text picture, for what letters miss, such as the colours."""

    lines: tuple[DrawnLine, ...] = ()
    """Lines that are drawn on the board, under the figures."""

    edges: tuple[tuple[Cell, Cell], ...] = ()
    """The pairs of cells that the lines join. Text lists these, as it cannot draw lines."""

    labels: tuple[Label, ...] = ()
    """Words that are printed on the board, under the figures."""

    @property
    def colours(self) -> dict[Cell, RGB]:
        """The colour of each cell that a figure covers."""
        return {
            cell: figure.style.colour for figure in self.figures for cell in figure.placement.cells
        }

    def without(self, cell: Cell) -> "Scene":
        """Return the scene with the square or the counter on one cell taken off the board.

        The figures lose their names, and one that falls apart becomes several.
        """
        figures = tuple(
            Figure(Placement.of_cells("", part), figure.style.lettered(False))
            for figure in self.figures
            for part in regions(figure.placement.cells - {cell})
        )
        counters = tuple(counter for counter in self.counters if counter.cell != cell)
        return self._replace(figures=figures, counters=counters)
