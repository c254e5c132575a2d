"""Packing the tray: each piece in turn goes as high, and then as far left, as it will fit.

Pieces are packed by their outlines, so they can nest. The area is a grid of steps, several to a
cell, held as one large integer with a bit for each step, row after row.
"""

from functools import lru_cache
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from game.formats.solid_camera import Camera, centre_of
from game.geometry.lattices import CUBES, STAY, Form, Point, Polygon, Turn
from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, corner, extent, normalise, turned

STEPS_PER_CELL = 2

_OVERHANG = 0.25
"""A piece may reach this far into a step without taking it."""

_ENDS = (-0.5, 0.5)
"""How far a cube reaches from its middle, along any axis."""


class CellBox(NamedTuple):
    """The bounding box of one cell of a piece, measured in cells from the piece's middle."""

    left: float
    top: float
    right: float
    bottom: float


class Footprint(NamedTuple):
    """The room that a piece takes on the grid of steps."""

    steps: Shape
    """The (row, column) of each step that it covers."""

    centre: Point
    """The (x, y) of the piece's middle, in steps from the top left."""


Group = tuple[Footprint, ...]
"""Pieces that stay side by side, from left to right."""


class Packed(NamedTuple):
    """The result of packing, measured in cells."""

    size: Point
    centres: tuple[Point, ...]
    """The middle of each piece, in the order that the pieces were given."""


@lru_cache(maxsize=1024)
def boxes(piece: Piece, turn: Turn, form: Form) -> tuple[CellBox, ...]:
    """Return the bounding box of each cell of a piece, after a turn.

    `form` squeezes or slants the picture, where a set has oblongs or rhombs in place of squares.
    """
    found = []
    for polygon in _cube_outlines(piece, turn) if piece.lattice.is_solid else piece.polygons(turn):
        xs, ys = zip(*map(form.apply, polygon), strict=True)
        found.append(CellBox(min(xs), min(ys), max(xs), max(ys)))
    return tuple(found)


def _cube_outlines(piece: Piece, turn: Turn) -> list[Polygon]:
    """Return the corners of each cube of a solid piece as the tray shows it, about its middle."""
    camera = Camera()
    centres = [camera.project(centre_of(cell)) for cell in turned(turn, piece.shape, CUBES)]
    xs, ys = zip(*centres, strict=True)
    middle_x = (min(xs) + max(xs)) / 2
    middle_y = (min(ys) + max(ys)) / 2
    corners = [camera.project(corner) for corner in product(_ENDS, _ENDS, _ENDS)]
    return [
        tuple((x - middle_x + right, y - middle_y + down) for right, down in corners)
        for x, y in centres
    ]


def footprint(piece: Piece, form: Form) -> Footprint:
    """Return the room that an unturned piece takes. `form` is as for `boxes`."""
    steps: set[tuple[int, int]] = set()
    for box in boxes(piece, STAY, form):
        steps.update(product(_steps(box.top, box.bottom), _steps(box.left, box.right)))
    top, left = corner(steps)
    return Footprint(normalise(steps), (-left, -top))


def _steps(low: float, high: float) -> range:
    """Return the steps that are covered between two distances in cells."""
    return range(floor(STEPS_PER_CELL * low + _OVERHANG), ceil(STEPS_PER_CELL * high - _OVERHANG))


def width_of(group: Group, gap: int) -> int:
    """Return the width of a group in steps, with `gap` steps between its pieces."""
    return sum(_width(member) + gap for member in group) - gap


def _width(member: Footprint) -> int:
    _, columns = extent(member.steps)
    return columns


@lru_cache(maxsize=512)
def pack(groups: tuple[Group, ...], width: int, gap: int) -> Packed:
    """Pack groups into `width` steps, at least `gap` steps apart. None may be wider than that."""
    area = _PackingArea(width, gap)
    centres = []
    right = 0
    bottom = 0
    for group in groups:
        left, top = area.add(group, lowest_top=bottom + gap)
        for member in group:
            rows, columns = extent(member.steps)
            x, y = member.centre
            centres.append(((left + x) / STEPS_PER_CELL, (top + y) / STEPS_PER_CELL))
            right = max(right, left + columns)
            bottom = max(bottom, top + rows)
            left += columns + gap
    size = (max(1, right / STEPS_PER_CELL), max(1, bottom / STEPS_PER_CELL))
    return Packed(size, tuple(centres))


class _PackingArea:
    """The steps that packed pieces take, with the gap round each, as the bits of an integer."""

    def __init__(self, width: int, gap: int) -> None:
        self._width = width
        self._gap = gap
        # A row is a whole number of bytes, with room for a gap on each side.
        self._row_bytes = (width + 2 * gap) // 8 + 1
        self._stride = 8 * self._row_bytes
        self._taken = 0
        # The bits have a margin of `gap` above and to the left, so that no shift is negative.
        self._margin = gap * self._stride + gap
        # One step with the gap all round it: a square of bits.
        side = 2 * gap + 1
        self._padded_step = sum(_ones(side) << (row * self._stride) for row in range(side))

    def add(self, group: Group, lowest_top: int) -> tuple[int, int]:
        """Put a group in the first free place, and return the (x, y) of its top left, in steps.

        The rows from `lowest_top` down must be free, so that there is sure to be such a place.
        """
        offsets = self._bit_offsets(group)
        # Start from every place at which the group is within the width, then strike out those
        # at which one of its steps is taken.
        columns = self._width - width_of(group, self._gap) + 1
        row = _ones(columns).to_bytes(self._row_bytes, "little")
        places = int.from_bytes(row * (lowest_top + 1), "little")
        blocked = 0
        padded = 0
        for offset in offsets:
            blocked |= self._taken >> (offset + self._margin)
            padded |= self._padded_step << offset
        places &= ~blocked
        first = (places & -places).bit_length() - 1  # The lowest bit that is set.
        self._taken |= padded << first
        y, x = divmod(first, self._stride)
        return x, y

    def _bit_offsets(self, group: Group) -> list[int]:
        """Return the number of the bit for each step of a group that lies at the top left."""
        offsets = []
        left = 0
        for member in group:
            offsets += [row * self._stride + left + column for row, column in member.steps]
            left += _width(member) + self._gap
        return offsets


def _ones(count: int) -> int:
    """Return the integer whose lowest `count` bits are set."""
    return (1 << count) - 1
