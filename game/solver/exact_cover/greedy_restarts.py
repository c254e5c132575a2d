"""Guessing one solution of a large cover, by greedy searches that start again and again.

Each restart picks a centre, and fills the board from the rim towards it. It spends the awkward
pieces first, and keeps the blocky ones for a last compact *patch*, which the fast kernel searches.
That can find a solution, but can never prove that there is none.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.geometry.pieces import Piece
from game.solver.arrays import Ints
from game.solver.exact_cover.backtrack import Backtrack
from game.solver.exact_cover.cover import ExactCover
from game.solver.exact_cover.sweep import Plan, Sweep
from game.solver.exact_cover.table import PlacementTable

_PATCH_CELLS = 60
_PATCHES_PER_RESTART = 4
_FRUITLESS_SLICES_PER_RESTART = 5

_EASE_NOISE = 0.5
"""The standard deviation of what each restart adds to a piece's ease, so that restarts differ."""

_DISTANCE_WEIGHT = 2
"""How much ease is made up for by lying one cell further from the centre."""


def greedy_restarts(cover: ExactCover) -> Iterator[Ints | None]:
    """Yield the rows of each solution found, and None after each slice of work. This never ends."""
    generator = np.random.default_rng(0)
    ease = _ease_of_pieces(cover.table)
    while True:
        search = _search_inwards(cover, ease, generator)
        patches = 0
        fruitless_slices = 0
        while patches < _PATCHES_PER_RESTART and fruitless_slices < _FRUITLESS_SLICES_PER_RESTART:
            if search.advance():
                break
            if not len(search.found):
                fruitless_slices += 1
            for outer_rows in search.found:
                patches += 1
                yield _fill_patch(cover, outer_rows)
            yield None
        yield None


def _search_inwards(
    cover: ExactCover, ease: NDArray[np.float64], generator: np.random.Generator
) -> Backtrack:
    """Start a search that lists ways to fill all but a patch round a random centre.

    The furthest cell is filled first. It tries first the rows of awkward pieces, and far-out rows.
    """
    table = cover.table
    centre = table.centres[generator.choice(np.flatnonzero(cover.open))]
    distance = np.linalg.norm(table.centres - centre, axis=1)
    furthest_first = np.argsort(np.where(cover.open, -distance, np.inf))
    rank = np.argsort(furthest_first).astype(np.int32)
    row_distance = distance[table.cells[cover.live]].mean(axis=1)
    noisy_ease = ease + generator.normal(0, _EASE_NOISE, len(ease))
    score = noisy_ease[table.piece[cover.live]] - _DISTANCE_WEIGHT * row_distance
    ordered = replace(cover, live=cover.live[np.argsort(score)])
    return Backtrack(ordered, listing=True, rank=rank, leave=_PATCH_CELLS)


def _fill_patch(cover: ExactCover, outer_rows: Ints) -> Ints | None:
    """Search for one slice on what `outer_rows` leave. Return a whole solution's rows, or None."""
    patch = cover.after(outer_rows)
    if not patch.size:
        return outer_rows
    plan = Plan.best_guess(patch)
    if plan is None:
        return None
    search = Sweep(plan, listing=True)
    search.advance()
    if not len(search.found):
        return None
    return np.concatenate((outer_rows, search.found[0]))


def _ease_of_pieces(table: PlacementTable) -> NDArray[np.float64]:
    """Score how easily each piece fits. A flexible piece is scored by its number of placements."""
    ease = np.log2(1 + np.bincount(table.piece, minlength=len(table.pieces)), dtype=np.float64)
    for number, piece in enumerate(table.pieces):
        if not piece.joins:
            ease[number] = _ease_of_shape(piece)
    return ease


def _ease_of_shape(piece: Piece) -> float:
    """Score how easily a rigid piece fits. Small, blocky ones with many orientations score most."""
    cells = set(piece.shape)
    around = [other for cell in cells for other in piece.lattice.beside(cell) if other not in cells]
    perimeter = len(around)
    notches = perimeter - len(set(around))
    chessboard_imbalance = abs(sum(1 if piece.lattice.is_dark(cell) else -1 for cell in cells))
    orientations = float(np.log2(len(piece.orientations)))
    return orientations - perimeter / 2 - notches / 2 - chessboard_imbalance / 2
