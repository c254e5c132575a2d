"""The board of the Calendar puzzle: a house with the months in its roof and the days in its wall.

A date's puzzle is this board without that date's month and day. Nine of the twelve pentominoes
fill the 45 squares that are left. Being free to choose the nine gives every date many solutions.
The four blank squares keep a month and a day from ever cutting off a corner between them.
"""

from datetime import date
from functools import cache

from game.geometry.boards import BLOCKED, FREE, Board
from game.geometry.lattices import Cell
from game.puzzles.scene import Label
from game.words import written_date

_LAYOUT = (
    "#mmmmm#",
    "mmmmmmm",
    ".ddddd.",
    "ddddddd",
    "ddddddd",
    "ddddddd",
    ".ddddd.",
)
"""An `m` is a month and a `d` is a day, in reading order. Saves and codes rely on this layout."""

_ANY_YEAR = 2000


def _cells_marked(marks: str) -> list[Cell]:
    """List the cells of the layout that have any of these marks, in reading order."""
    return [
        (row, column)
        for row, line in enumerate(_LAYOUT)
        for column, mark in enumerate(line)
        if mark in marks
    ]


_MONTHS = _cells_marked("m")
_DAYS = _cells_marked("d")
_ALL_CELLS = frozenset(_cells_marked("md."))


def calendar_picture(day: date) -> str:
    """Return the text picture of a date's board, in which its month and day are blocked."""
    free = _ALL_CELLS - {_MONTHS[day.month - 1], _DAYS[day.day - 1]}
    return "\n".join(
        "".join(FREE if (row, column) in free else BLOCKED for column in range(len(line)))
        for row, line in enumerate(_LAYOUT)
    )


def is_calendar(board: Board) -> bool:
    """Return whether a board is the flat calendar without one month and one day."""
    missing = _ALL_CELLS - board.free
    return (
        board.surface.is_plane
        and board.lattice.is_grid
        and board.free <= _ALL_CELLS
        and len(missing) == 2
        and not missing.isdisjoint(_MONTHS)
        and not missing.isdisjoint(_DAYS)
    )


@cache
def calendar_labels() -> tuple[Label, ...]:
    """Return the name of each month and the number of each day, on its square."""
    months = [
        Label(cell, written_date(date(_ANY_YEAR, month, 1), "MMM"), heading=True)
        for month, cell in enumerate(_MONTHS, 1)
    ]
    days = [Label(cell, str(day)) for day, cell in enumerate(_DAYS, 1)]
    return (*months, *days)
