"""How a cell is written in the text of a move: `2,3` is row 2, column 3."""

from game.geometry.lattices import Cell

CELL = r"\d{1,3},\d{1,3}"
"""A regular expression that matches one cell."""


def format_cell(cell: Cell) -> str:
    row, column = cell
    return f"{row},{column}"


def parse_cell(text: str) -> Cell:
    """Read text that `CELL` has matched."""
    row, column = text.split(",")
    return int(row), int(column)
