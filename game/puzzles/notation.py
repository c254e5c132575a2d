"""How cells and turns are written in the text of a move.

A cell is `2,3`: row 2, column 3. A cube is `1,2,3`, with its layer first. A turn is `r90` or
`r90 flipped`. That of a solid piece is two directions, such as `up south`: where its east side
and its south side face.
"""

from functools import cache

from game.geometry.lattices import EAST, SOUTH, SQUARES, Cell, Lattice, Turn, cube

CELL = r"\d{1,3},\d{1,3}"
"""A regular expression that matches one flat cell."""

CUBE = r"\d{1,2},\d{1,2},\d{1,2}"

_DIRECTIONS = ("north", "east", "south", "west", "up", "down")


def format_cell(cell: Cell, lattice: Lattice = SQUARES) -> str:
    return ",".join(map(str, lattice.coordinates(cell)))


def parse_cell(text: str) -> Cell:
    """Read text that `CELL` or `CUBE` has matched."""
    *layer, row, column = map(int, text.split(","))
    return cube(layer[0], row, column) if layer else (row, column)


def format_turn(turn: Turn, lattice: Lattice) -> str:
    if lattice.is_solid:
        text = " ".join(_DIRECTIONS[lattice.turn_side(turn, side)] for side in (EAST, SOUTH))
    else:
        text = f"r{turn % lattice.sides * 360 // lattice.sides}"
    return f"{text} flipped" if lattice.flips(turn) else text


@cache
def turns_by_text(lattice: Lattice) -> dict[str, Turn]:
    """Return each turn of a lattice, by the text that `format_turn` writes for it."""
    return {format_turn(turn, lattice): turn for turn in lattice.turns}
