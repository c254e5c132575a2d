"""Packing shapes by their outlines, in order, each as high and as far left as it will go."""

from functools import lru_cache, reduce
from itertools import product
from math import ceil, floor
from operator import or_
from typing import NamedTuple

from game.geometry.lattices import STAY, Form, Point, Turn
from game.geometry.pieces import Piece
from game.geometry.shapes import Shape, corner, extent, normalise

_SLACK = 0.25
FINE = 2
"""Places and gaps are counted in this many steps to a cell."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Footprint(NamedTuple):
    steps: Shape
    centre: Point
    """Where the piece's middle is among them."""


Group = tuple[Footprint, ...]
"""Pieces that stay side by side."""


@lru_cache(maxsize=1024)
def boxes(piece: Piece, turn: Turn, form: Form) -> tuple[Box, ...]:
    """Round each of its cells, about its middle."""
    cells = (list(zip(*map(form.apply, polygon), strict=True)) for polygon in piece.polygons(turn))
    return tuple((min(xs), min(ys), max(xs), max(ys)) for xs, ys in cells)


def footprint(piece: Piece, form: Form) -> Footprint:
    def span(low: float, high: float) -> range:
        return range(floor(FINE * low + _SLACK), ceil(FINE * high - _SLACK))

    spans = (
        (span(top, low), span(left, right)) for left, top, right, low in boxes(piece, STAY, form)
    )
    steps = {step for rows, columns in spans for step in product(rows, columns)}
    top, left = corner(steps)
    return Footprint(normalise(steps), (-left, -top))


class Pack(NamedTuple):
    size: Point
    centres: tuple[Point, ...]
    """In cells."""


def width_of(group: Group, gap: int) -> int:
    return sum(extent(each.steps)[1] + gap for each in group) - gap


@lru_cache(maxsize=512)
def pack(groups: tuple[Group, ...], width: int, gap: int) -> Pack:
    """No group may be wider than `width`. A bit stands for each step of the area."""
    row_bytes, centres, right, bottom = (width + 2 * gap) // 8 + 1, list[Point](), 0, 0
    stride, taken = 8 * row_bytes, 0
    halo = sum((2 << 2 * gap) - 1 << row * stride for row in range(2 * gap + 1))
    for group in groups:
        lefts = [width_of(group[:n], gap) + gap for n in range(len(group))]
        steps = [
            row * stride + left + column
            for each, left in zip(group, lefts, strict=True)
            for row, column in each.steps
        ]
        row = ((2 << width - width_of(group, gap)) - 1).to_bytes(row_bytes, "little")
        fits = int.from_bytes(row * (bottom + gap + 1), "little")
        fits &= ~reduce(or_, (taken >> step + gap * stride + gap for step in steps))
        at = (fits & -fits).bit_length() - 1
        taken |= reduce(or_, (halo << step for step in steps)) << at
        y, x = divmod(at, stride)
        for (shape, (across, down)), left in zip(group, lefts, strict=True):
            centres.append(((x + left + across) / FINE, (y + down) / FINE))
            right, bottom = (
                max(right, x + left + extent(shape)[1]),
                max(bottom, y + extent(shape)[0]),
            )
    return Pack((max(1, right / FINE), max(1, bottom / FINE)), tuple(centres))
