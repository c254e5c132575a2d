"""Guesses at one solution of a large cover.

Each restart spends the awkward pieces first, on the way in from the rim, and keeps the blocky ones
for a last compact patch, which the fast kernel searches in full. That can find a solution, but
never prove that there is none.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from game.geometry.pieces import Piece
from game.solver.arrays import Ints
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.sweep import Plan, Sweep

_PATCH_CELLS = 60
_PATCHES_PER_RESTART = 4
_SLICES_PER_RESTART = 5


def greedy_restarts(cover: ExactCover) -> Iterator[Ints | None]:
    """Yields None after each slice of work, and the rows of each solution found. Never ends."""
    generator = np.random.default_rng(0)
    table, points = cover.table, cover.table.centres
    places = np.log2(1 + np.bincount(table.piece, minlength=len(table.pieces)))
    ease = np.array([n if p.joins else _ease(p) for p, n in zip(table.pieces, places, strict=True)])
    while True:
        centre = points[generator.choice(np.flatnonzero(cover.open))]
        distance = np.hypot(*(points - centre).T)
        rank = np.argsort(np.argsort(np.where(cover.open, -distance, np.inf))).astype(np.int32)
        outlying = distance[table.cells[cover.live]].mean(axis=1)
        jitter = generator.normal(0, 0.5, len(ease))
        score = (ease + jitter)[table.piece[cover.live]] - 2 * outlying
        ordered = replace(cover, live=cover.live[np.argsort(score)])
        search = Backtrack(ordered, listing=True, rank=rank, leave=_PATCH_CELLS)
        patches = slices = 0
        while (
            patches < _PATCHES_PER_RESTART and slices < _SLICES_PER_RESTART and not search.advance()
        ):
            slices += not len(search.found)
            for start in search.found:
                patches += 1
                yield _finish(cover, start)
            yield None
        yield None


def _finish(cover: ExactCover, start: Ints) -> Ints | None:
    patch = cover.after(start)
    plan = Plan.best_guess(patch)
    if plan is None:
        return None if patch.size else start
    search = Sweep(plan, listing=True)
    search.advance()
    return np.concatenate((start, search.found[0])) if len(search.found) else None


def _ease(piece: Piece) -> float:
    """Small, blocky pieces with many orientations fit most places."""
    cells = set(piece.shape)
    around = [other for cell in cells for other in piece.lattice.beside(cell) if other not in cells]
    notches = len(around) - len(set(around))
    lean = abs(sum(1 if (row + column) % 2 else -1 for row, column in cells))
    return float(np.log2(len(piece.orientations))) - len(around) / 2 - notches / 2 - lean / 2
