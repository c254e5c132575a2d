"""The group of a lattice's turns, worked out from what each turn does to the sides of a cell."""

from collections.abc import Sequence
from functools import cached_property

SideMap = tuple[int, ...]
"""A turn, given as the direction in which each side faces after it."""


def after(second: SideMap, first: SideMap) -> SideMap:
    """Return the turn that does `first`, and then `second`."""
    return tuple(second[side] for side in first)


def repeats(rotation: SideMap) -> list[SideMap]:
    """Return the turn that changes nothing, then this rotation, then it twice over, and so on."""
    stay = tuple(range(len(rotation)))
    found = [stay]
    while after(rotation, found[-1]) != stay:
        found.append(after(rotation, found[-1]))
    return found


class TurnGroup:
    """Numbered turns: first the n rotations. Turn n + k is the mirror, and then rotation k."""

    def __init__(self, rotations: Sequence[SideMap], mirror: SideMap) -> None:
        self.rotations = len(rotations)
        self.side_maps = [*rotations, *(after(rotation, mirror) for rotation in rotations)]

    @cached_property
    def products(self) -> list[list[int]]:
        """`products[second][first]` is the turn that does `first`, and then `second`."""
        numbers = {side_map: turn for turn, side_map in enumerate(self.side_maps)}
        return [
            [numbers[after(second, first)] for first in self.side_maps] for second in self.side_maps
        ]
