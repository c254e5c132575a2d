"""The order in which to put a solid's pieces together, for someone who builds it in wood.

The order is found backwards, by taking the solid apart. A piece can come out if it slides away in
a straight line. Best is one that lifts off the top, and leaves every other piece resting.
"""

from collections.abc import Collection
from typing import NamedTuple

from game.geometry.lattices import CUBES, DOWN, EAST, NORTH, SOUTH, UP, WEST, Cell, Side
from game.geometry.placements import Placement
from game.geometry.shapes import solid_extent

_WAYS_OUT = (UP, SOUTH, EAST, NORTH, WEST, DOWN)


class BuildingStep(NamedTuple):
    """One piece to add."""

    placement: Placement
    side: Side | None
    """The side from which it slides in. None if it is hooked into the earlier pieces, so that no
    straight slide gets it there."""


def building_steps(
    placed: Collection[Placement], given: Collection[Placement] = ()
) -> list[BuildingStep]:
    """Return the steps that add each placed piece to the `given` ones, the first step first."""
    left = sorted(piece for piece in placed if piece not in given)
    filled = {cell for piece in placed for cell in piece.cells}
    steps = []
    while left:
        reach = max(solid_extent(filled))
        choices = [BuildingStep(piece, _way_out(piece, filled, reach)) for piece in left]
        step = min(choices, key=lambda step: _awkwardness(step, left, filled))
        left.remove(step.placement)
        filled -= step.placement.cells
        steps.append(step)
    return steps[::-1]


def _way_out(piece: Placement, filled: set[Cell], reach: int) -> Side | None:
    """Return a side to which a piece can slide for `reach` cubes, or None."""
    others = filled - piece.cells
    for side in _WAYS_OUT:
        down, right = CUBES.step((0, 0), side)
        path = (
            (row + distance * down, column + distance * right)
            for distance in range(1, reach)
            for row, column in piece.cells
        )
        if others.isdisjoint(path):
            return side
    return None


def _awkwardness(step: BuildingStep, left: list[Placement], filled: set[Cell]) -> tuple[int, ...]:
    """Rank a piece as the next to take out; the least is best.

    Of equally easy ones, the highest and nearest goes first, so that each is in sight when added.
    """
    piece = step.placement
    remaining = filled - piece.cells
    carried = {CUBES.step(cell, UP) for cell in piece.cells}
    hanging = [
        other
        for other in left
        if other != piece and other.cells & carried and not _rests(other, remaining)
    ]
    nearness = sum(sum(CUBES.coordinates(cell)) for cell in piece.cells) * 100 // len(piece.cells)
    return step.side is None, len(hanging), step.side == DOWN, step.side != UP, -nearness


def _rests(piece: Placement, filled: set[Cell]) -> bool:
    """Say whether a piece lies on the table or on another piece."""
    lowest_layer, _, _ = CUBES.coordinates(min(piece.cells))
    below = {CUBES.step(cell, DOWN) for cell in piece.cells} - piece.cells
    return lowest_layer == 0 or not below.isdisjoint(filled)
