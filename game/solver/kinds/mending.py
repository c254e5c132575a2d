"""Working the player's pieces into a known solution, by solving again only what lies near them.

This is for boards that are too large to search whole. It proves nothing: some other solution
might keep more of the player's pieces.
"""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import count
from random import Random

from game.geometry.boards import Board
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.arranging import Arranging
from game.solver.limits import ShouldStop, Stopped, within

Complete = Callable[[Collection[Placement], ShouldStop], list[Placement] | None]
"""A search that returns all the pieces of a solution that keeps the given ones, or None."""

_FIRST_LIFTED = 9
"""How many nearby pieces of the solution are lifted in the first round."""

_MORE_LIFTED = 3
"""How many more are lifted in each later round."""

_SECONDS_FOR_A_TRY = 0.3
_DISTANCE_NOISE = 2
_MOST_PART_DISTANCE = 99


def mended(
    puzzle: Arranging,
    solution: Iterable[Placement],
    own: Iterable[Placement],
    complete: Complete,
    should_stop: ShouldStop,
) -> list[Placement]:
    """Return a solution, without colours, that is changed to hold more of the pieces in `own`.

    A round tries each missing piece in turn: it puts the piece in, lifts the nearest others, and
    solves the gap. Each round lifts more. Once some piece is kept, a round that gains nothing is
    the last. If the search is stopped, the best solution so far is returned.
    """
    random = Random(0)
    given = _without_colours(puzzle.given)
    best = _without_colours(solution)
    wanted = sorted(_without_colours(own) - given)
    for lifted in count(_FIRST_LIFTED, _MORE_LIFTED):
        before = best
        for piece in wanted:
            if piece in best or should_stop():
                continue
            pinned = given | best.intersection(wanted)
            staying = _nearest_first(puzzle, piece, best - pinned, pinned, random)[lifted:]
            time_is_up = within(_SECONDS_FOR_A_TRY, should_stop)
            with suppress(Stopped):
                if found := complete([*pinned, piece, *staying], time_is_up):
                    best = _without_colours(found)
        has_stalled = best == before and not best.isdisjoint(wanted)
        if has_stalled or should_stop() or best.issuperset(wanted) or lifted > 2 * len(best):
            break
    return sorted(best)


def _without_colours(pieces: Iterable[Placement]) -> frozenset[Placement]:
    return frozenset(piece._replace(colour=0) for piece in pieces)


def _nearest_first(
    puzzle: Arranging,
    new: Placement,
    others: frozenset[Placement],
    pinned: frozenset[Placement],
    random: Random,
) -> list[Placement]:
    """Return those of `others` that can stay when `new` is put in, the nearest to it first.

    If the set has no copy to spare for `new`, one is taken off the board, and nearness to the
    hole that it leaves counts too. The order is a little random, so that tries differ.
    """
    staying = sorted(other for other in others if other.cells.isdisjoint(new.cells))
    changed_cells = set(new.cells)
    if new.piece not in puzzle.pieces_left([*pinned, *staying]).by_name:
        taken = random.choice([other for other in staying if other.piece == new.piece])
        staying.remove(taken)
        changed_cells |= taken.cells

    steps = _steps_from(puzzle.board, changed_cells)
    part_of = puzzle.board.parts
    # The parts of the board that no step reaches come last, each as a whole, in a random order.
    part_distances = {
        part: len(part_of) * random.uniform(1, _MOST_PART_DISTANCE)
        for part in sorted(set(part_of.values()))
    }

    def distance(piece: Placement) -> float:
        nearest = min(steps.get(cell, part_distances[part_of[cell]]) for cell in piece.cells)
        return nearest + random.uniform(0, _DISTANCE_NOISE)

    return sorted(staying, key=distance)


def _steps_from(board: Board, start: Iterable[Cell]) -> dict[Cell, int]:
    """Return the fewest steps from any starting cell to each cell that can be reached."""
    queue = sorted(start)
    steps = dict.fromkeys(queue, 0)
    for cell in queue:  # the list grows as it is read
        for other in board.neighbours(cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
