"""Which duels are small enough to search to the end while a person waits. This needs no numpy."""

from game.geometry.sets import pentominoes
from game.puzzles.duel import Duel

_MOST_CELLS = 36


def is_small(duel: Duel) -> bool:
    """Return whether two play with pentominoes, one of each, on a flat board as small as 6×6."""
    if duel.seats != 2 or not duel.board.surface.is_plane or len(duel.board.free) > _MOST_CELLS:
        return False
    is_one_of_each = set(duel.pieces.copies.values()) == {1}
    return is_one_of_each and set(duel.pieces) <= set(pentominoes())
