"""Dots and stripes in black, which a copier keeps where it would lose a grey."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor

from game.formats.worksheets.marks import Dots, Lines, closed
from game.geometry.lattices import Point

Borders = Sequence[Sequence[Point]]
"""The corners of each closed border of an area, those of its holes included."""


def dots(area: Borders, spacing: float, diameter: float) -> Dots:
    """Cover an area with dots. Every other row is shifted by half a step."""
    rows = []
    for number, y, left, right in _crossings(area, spacing / 2):
        shift = number % 2 / 2
        first = (ceil((left + diameter / 2) / spacing - shift) + shift) * spacing
        if first < right - diameter / 2:
            rows.append(((first, y), (right - diameter / 2, y)))
    return Dots(rows, spacing, diameter)


def stripes(area: Borders, spacing: float, width: float) -> Lines:
    """Cover an area with diagonal stripes, which are level lines in a sheared copy of it."""
    sheared = [[(x, x + y) for x, y in border] for border in area]
    paths = [
        ((left, total - left), (right, total - right))
        for _, total, left, right in _crossings(sheared, spacing)
    ]
    return Lines(paths, width)


def _crossings(area: Borders, spacing: float) -> Iterator[tuple[int, float, float, float]]:
    """Yield the parts of evenly spaced level lines that lie in an area.

    Each is the line's number, its y, and the x of the part's two ends.
    """
    crossed: dict[int, list[float]] = {}
    for border in area:
        for start, end in pairwise(closed(border)):
            (x1, y1), (x2, y2) = (start, end) if start[1] < end[1] else (end, start)
            for number in range(floor(y1 / spacing + 0.5), floor(y2 / spacing + 0.5)):
                y = (number + 0.5) * spacing
                crossed.setdefault(number, []).append(x1 + (x2 - x1) * (y - y1) / (y2 - y1))
    for number, xs in crossed.items():
        xs.sort()
        for left, right in zip(xs[::2], xs[1::2], strict=True):
            yield number, (number + 0.5) * spacing, left, right
