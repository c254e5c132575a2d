"""Choosing colours for the pieces of a solution, with the fewest changes to the player's."""

from collections.abc import Iterable

from game.geometry.placements import Placement
from game.puzzles.coloured import Coloured

_FEW_COLOURS = 3


def with_colours(puzzle: Coloured, pieces: list[Placement]) -> list[Placement]:
    """Return the pieces of a solution in colours that do not clash.

    A piece whose colour is not 0 is the player's. As few of those are changed as can be.
    """
    in_one_colour = [piece._replace(colour=1) for piece in pieces]
    # Pieces go by their indices. For each, these are the others that must differ from it.
    conflicts = [
        [
            n
            for n, other in enumerate(in_one_colour)
            if piece != other and puzzle.clash(piece, other)
        ]
        for piece in in_one_colour
    ]
    colours: dict[int, int] = {}

    def paint(group: list[int], changes_left: int) -> bool:
        """Try to add a colour to `colours` for each of a group, changing only so many."""
        if changes_left < 0:
            return False
        if not group:
            return True
        index, *rest = group
        own = pieces[index].colour
        for colour in sorted(puzzle.palette, key=lambda colour: colour != own):
            if any(colours.get(other) == colour for other in conflicts[index]):
                continue
            colours[index] = colour
            is_change = own not in (0, colour)
            if paint(rest, changes_left - 1 if is_change else changes_left):
                return True
            del colours[index]
        return False

    def coloured_first(indices: Iterable[int]) -> list[int]:
        return sorted(indices, key=lambda index: pieces[index].colour == 0)

    for first in coloured_first(range(len(pieces))):
        if first in colours:
            continue
        group = _linked_to(first, conflicts)
        if puzzle.colours > _FEW_COLOURS:
            # Then all the pieces conflict, and those that have a colour must choose first.
            group = coloured_first(group)
        for changes in range(len(group) + 1):
            if paint(group, changes):
                break
    return [piece._replace(colour=colours[index]) for index, piece in enumerate(pieces)]


def _linked_to(first: int, conflicts: list[list[int]]) -> list[int]:
    """Return the pieces that a chain of conflicts links to one piece, the nearest first."""
    group = [first]
    for member in group:  # the list grows as it is read
        group += [other for other in conflicts[member] if other not in group]
    return group
