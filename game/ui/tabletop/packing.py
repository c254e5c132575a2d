"""Packing shapes by their outlines, in order, each as high and as far left as it will go."""

from functools import lru_cache, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from game.geometry.lattices import Point
from game.geometry.shapes import Shape, extent

FINE = 2
"""Places and gaps are counted in this many steps to a cell."""

Group = tuple[Shape, ...]
"""Shapes that stay side by side."""


class Pack(NamedTuple):
    size: Point
    centres: tuple[Point, ...]
    """Of each shape's bounding box, in cells."""


def width_of(group: Group, gap: int) -> int:
    return sum(FINE * extent(shape)[1] + gap for shape in group) - gap


@lru_cache(maxsize=512)
def pack(groups: tuple[Group, ...], width: int, gap: int) -> Pack:
    """No group may be wider than `width`. A bit stands for each step of the area."""
    row_bytes, centres, right, bottom = (width + 2 * gap) // 8 + 1, list[Point](), 0, 0
    stride, taken = 8 * row_bytes, 0
    halo = sum((2 << 2 * gap) - 1 << row * stride for row in range(2 * gap + 1))
    for group in groups:
        lefts = [width_of(group[:n], gap) + gap for n in range(len(group))]
        steps = [
            (FINE * row + down) * stride + left + FINE * column + across
            for shape, left in zip(group, lefts, strict=True)
            for (row, column), down, across in product(shape, range(FINE), range(FINE))
        ]
        row = ((2 << width - width_of(group, gap)) - 1).to_bytes(row_bytes, "little")
        fits = int.from_bytes(row * (bottom + gap + 1), "little")
        fits &= ~reduce(or_, (taken >> step + gap * stride + gap for step in steps))
        at = (fits & -fits).bit_length() - 1
        taken |= reduce(or_, (halo << step for step in steps)) << at
        y, x = divmod(at, stride)
        for (rows, columns), left in zip(map(extent, group), lefts, strict=True):
            centres.append(((x + left) / FINE + columns / 2, y / FINE + rows / 2))
            right, bottom = max(right, x + left + FINE * columns), max(bottom, y + FINE * rows)
    return Pack((max(1, right / FINE), max(1, bottom / FINE)), tuple(centres))
