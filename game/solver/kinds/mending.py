"""Working the player's pieces into a known solution, by solving again only what lies near them.

It is for boards too large to search whole. It proves nothing: more might have been kept.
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

_FIRST_LOOSE, _MORE_LOOSE, _TRY_SECONDS = 9, 3, 0.3


def mended(
    puzzle: Arranging,
    solution: Iterable[Placement],
    own: Iterable[Placement],
    complete: Complete,
    should_stop: ShouldStop,
) -> list[Placement]:
    """Each round loosens more of the solution; the last is the first to add to nothing gained."""
    chance, given = Random(0), _plain(puzzle.given)
    best, wanted = _plain(solution), sorted(_plain(own) - given)
    for loose in count(_FIRST_LOOSE, _MORE_LOOSE):
        before = best
        for piece in wanted:
            if piece not in best and not should_stop():
                pinned = given | best.intersection(wanted)
                far = _far_from(puzzle, piece, best - pinned, pinned, chance)[loose:]
                with suppress(Stopped):
                    soon = within(_TRY_SECONDS, should_stop)
                    best = _plain(complete([*pinned, piece, *far], soon) or best)
        enough = best == before and not best.isdisjoint(wanted)
        if enough or should_stop() or best.issuperset(wanted) or loose > 2 * len(best):
            break
    return sorted(best)


def _plain(pieces: Iterable[Placement]) -> frozenset[Placement]:
    return frozenset(piece._replace(colour=0) for piece in pieces)


def _far_from(
    puzzle: Arranging,
    piece: Placement,
    others: frozenset[Placement],
    pinned: frozenset[Placement],
    chance: Random,
) -> list[Placement]:
    """Those that may stay beside the piece, nearest first to it or to the place that it leaves."""
    staying = sorted(other for other in others if other.cells.isdisjoint(piece.cells))
    holes = set(piece.cells)
    if piece.piece not in puzzle.pieces_left([*pinned, *staying]).by_name:
        staying.remove(left := chance.choice([x for x in staying if x.piece == piece.piece]))
        holes |= left.cells
    steps, parts = _steps_from(puzzle.board, holes), puzzle.board.parts
    apart = {part: len(parts) * chance.uniform(1, 99) for part in sorted({*parts.values()})}
    return sorted(
        staying,
        key=lambda x: min(steps.get(c, apart[parts[c]]) for c in x.cells) + chance.uniform(0, 2),
    )


def _steps_from(board: Board, start: Iterable[Cell]) -> dict[Cell, int]:
    steps = dict.fromkeys(queue := sorted(start), 0)
    for cell in queue:
        for other in board.neighbours(cell):
            if other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps
