"""A cover's symmetries, and their three uses: cutting the search, Burnside, canonical forms."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.errors import BadInput
from game.geometry.symmetry import Symmetry
from game.solver.arrays import Flags, Ints
from game.solver.exact_cover.cover import ExactCover
from game.solver.limits import ShouldStop, check

_WORTH_CUTTING = 36  # cells; a smaller board is searched faster than it is cut
_MAX_IMAGES = 12_000_000  # symmetries times rows
_EARLY_CLASSES = 20_000
_FEW_PLACES = 100
"""Even with no symmetry to break, a piece with so few places goes first."""


class RowSymmetry(NamedTuple):
    cells: Ints
    pieces: Ints
    """The piece that each becomes; -1 for one whose mirror image is not in the set."""

    known: Ints
    """The image of each row, where it has been looked up; -1 elsewhere."""

    def of(self, cover: ExactCover, rows: Ints) -> Ints:
        if len(rows) and self.known.take(rows).min() < 0:  # look up whole pieces: more will follow
            table = cover.table
            wanted = np.bincount(table.piece.take(rows), minlength=len(self.pieces)) > 0
            every = np.flatnonzero(wanted.take(table.piece))
            self.known[every] = table.images(every, self.cells, self.pieces)
        return self.known.take(rows)


class CoverSymmetries(NamedTuple):
    """The symmetries that keep the board and the placed pieces. The identity comes first.

    A mirror need not keep a one-sided set, and then carries only some tilings to tilings: those
    made from `shared`, the pieces whose mirror images are in stock too.
    """

    full: list[RowSymmetry]
    partial: list[RowSymmetry]
    shared: Ints


def tabulate(
    cover: ExactCover, group: Iterable[Symmetry], should_stop: ShouldStop
) -> CoverSymmetries:
    table, found, shared = cover.table, CoverSymmetries([], [], cover.stock), cover.stock
    for number, symmetry in enumerate(group):
        check(should_stop)
        if number * len(table.piece) > _MAX_IMAGES:
            raise BadInput("the board has too many symmetries to tell distinct solutions apart")
        cells, pieces = table.numbered(symmetry)
        shared = np.minimum(shared, np.where(pieces < 0, 0, cover.stock[pieces]))
        (found.full if symmetry.whole else found.partial).append(
            RowSymmetry(cells, pieces, np.full(len(table.piece), -1, np.int32))
        )
    return found._replace(shared=shared)


def no_symmetries(cover: ExactCover) -> CoverSymmetries:
    identity = RowSymmetry(
        *map(np.arange, (len(cover.open), len(cover.stock), len(cover.table.piece)))
    )
    return CoverSymmetries([identity], [], cover.stock)


def with_stock(cover: ExactCover, stock: Ints) -> ExactCover:
    return replace(cover, live=cover.live[stock[cover.table.piece[cover.live]] > 0], stock=stock)


def cut(
    cover: ExactCover, group: list[RowSymmetry], pivot: int | None = None
) -> list[tuple[int, ExactCover]]:
    """Smaller covers whose counts, each times its weight, add up to this one's raw count.

    One piece, the pivot, is tried in one place of each orbit. Where that place is itself
    symmetric, a second piece is confined in the same way.
    """
    pivot = choose_pivot(cover, group) if pivot is None else pivot
    if pivot is None:
        return [(1, cover)]
    parts = []
    for row, weight, keepers in _orbits(cover, group, pivot):
        parts += [(weight * w, part) for w, part in _confine(cover.after([row]), keepers)]
    if not cover.needs_every_piece:
        rest = cover.keeping(pivot, cover.live[:0])
        parts += cut(rest, [symmetry for symmetry in group if symmetry.pieces[pivot] == pivot])
    return parts


def choose_pivot(cover: ExactCover, group: list[RowSymmetry]) -> int | None:
    """A single piece with the fewest places, among those that the most symmetries keep."""
    if cover.size < _WORTH_CUTTING or int(cover.stock @ cover.table.sizes) < cover.size:
        return None
    places = np.bincount(cover.table.piece.take(cover.live), minlength=len(cover.stock))
    kept = np.sum([symmetry.pieces == np.arange(len(places)) for symmetry in group], axis=0)
    cost = np.where((cover.stock == 1) & (places > 0), places / kept, np.inf)
    pivot = int(np.argmin(cost))
    worthwhile = kept[pivot] > 1 or (cover.needs_every_piece and cost[pivot] <= _FEW_PLACES)
    return pivot if cost[pivot] < np.inf and worthwhile else None


def _images(
    cover: ExactCover, group: list[RowSymmetry], piece: int
) -> tuple[list[RowSymmetry], Ints]:
    """The symmetries that keep a piece, and under each the images of its rows."""
    rows, keeping = cover.rows_of(piece), [s for s in group if s.pieces[piece] == piece]
    return keeping, np.array([rows, *(symmetry.of(cover, rows) for symmetry in keeping[1:])])


def _orbits(
    cover: ExactCover, group: list[RowSymmetry], piece: int
) -> Iterator[tuple[int, int, list[RowSymmetry]]]:
    """The first row of each orbit of a piece's rows, the orbit's size, and what keeps that row."""
    keeping, images = _images(cover, group, piece)
    for orbit in images.T[images.min(axis=0) == images[0]].tolist():
        keepers = [s for s, image in zip(keeping, orbit, strict=True) if image == orbit[0]]
        yield orbit[0], len(keeping) // len(keepers), keepers


def _confine(cover: ExactCover, group: list[RowSymmetry]) -> list[tuple[int, ExactCover]]:
    """Keep one row of each orbit of a piece that must be used, grouped by the orbit's size."""
    if len(group) == 1 or not cover.needs_every_piece:
        return [(1, cover)]
    places = np.bincount(cover.table.piece.take(cover.live), minlength=len(cover.stock))
    places[cover.stock != 1] = 0
    for symmetry in group:
        places[symmetry.pieces != np.arange(len(places))] = 0
    if not places.any():
        return [(1, cover)]
    piece = int(np.argmax(places))  # the least symmetric, so nearly all its orbits are full
    _, images = _images(cover, group, piece)
    firsts = images[:, images.min(axis=0) == images[0]]
    sizes = len(group) // (firsts == firsts[0]).sum(axis=0)
    return [(size, cover.keeping(piece, firsts[0, sizes == size])) for size in set(sizes.tolist())]


def symmetric_groups(cover: ExactCover, symmetry: RowSymmetry) -> Ints | None:
    """The orbits of rows that a tiling kept by this symmetry is made of; None if none can be."""
    if cover.needs_every_piece:  # a quick way out: some single piece cannot lie on itself
        places = np.bincount(cover.table.piece.take(cover.live), minlength=len(cover.stock))
        places[(cover.stock != 1) | (symmetry.pieces != np.arange(len(places)))] = 0
        if places.any() and not _lies_on_itself(cover, symmetry, int(np.argmax(places))):
            return None
    step, live = _row_map(cover, symmetry), cover.live
    members, current = [live], step[live]
    going = current != live
    while going.any():
        members.append(np.where(going, current, -1))
        current = step[current]
        going &= current != live
    orbits = np.stack(members, axis=1)
    filled = np.where(orbits < 0, orbits[:, :1], orbits)
    first = filled.min(axis=1) == live
    orbits, filled, table = orbits[first], filled[first], cover.table
    cells = np.sort(np.concatenate([table.cells[column] for column in filled.T], axis=1))
    area = (table.sizes[table.piece[filled]] * (orbits >= 0)).sum(axis=1)
    disjoint: Ints = orbits[np.count_nonzero(np.diff(cells), axis=1) + 1 == area]
    return disjoint


def _lies_on_itself(cover: ExactCover, symmetry: RowSymmetry, piece: int) -> bool:
    cells = cover.table.cells.take(cover.rows_of(piece), axis=0)[:, : cover.table.sizes[piece]]
    return bool((np.sort(symmetry.cells.take(cells)) == np.sort(cells)).all(axis=1).any())


class Canonical:
    """Picks one solution from each class of symmetric ones, in bounded memory.

    It picks the least image, comparing the pivot's row first; so only `parts` need be searched.
    The least may come late in a search, so the first classes met are picked on sight, and noted.
    """

    def __init__(self, cover: ExactCover, symmetries: CoverSymmetries) -> None:
        self._cover, self._symmetries = cover, symmetries
        group, pivot = symmetries.full, None
        if cover.needs_every_piece:
            pivot = choose_pivot(cover, group)
        if pivot is not None and any(symmetry.pieces[pivot] != pivot for symmetry in group):
            pivot = None
        self._pivot = pivot
        self._early: set[bytes] = set()
        rows = [] if pivot is None else [row for row, _, _ in _orbits(cover, group, pivot)]
        self.parts = [[]] if pivot is None else [[row] for row in rows]
        shared = with_stock(cover, symmetries.shared)
        self._full = [_row_map(cover, symmetry) for symmetry in group[1:]]
        self._partial = [_row_map(shared, symmetry) for symmetry in symmetries.partial]

    def picks(self, solutions: Ints) -> Flags:
        least = own = self._key(solutions)
        mirrors = np.ones(len(solutions), np.bool_)
        for piece, copies in enumerate(self._symmetries.shared if self._partial else ()):
            mirrors &= (self._pieces(solutions) == piece).sum(axis=1) <= copies
        for steps, applies in ((self._full, True), (self._partial, mirrors)):
            for step in steps:
                image = self._key(step[solutions])
                least = np.where((_less(image, least) & applies)[:, None], image, least)
        keep: Flags = (least == own).all(axis=1)
        for index, key in enumerate(least if self._full or self._partial else ()):
            noting = len(self._early) < _EARLY_CLASSES
            if keep[index] or noting:
                name = hashlib.blake2b(
                    key[key >= 0].astype(np.int32).tobytes(), digest_size=24
                ).digest()
                keep[index] = name not in self._early
                if noting:
                    self._early.add(name)
        return keep

    def _pieces(self, solutions: Ints) -> Ints:
        return np.where(solutions < 0, -1, self._cover.table.piece[solutions])

    def _key(self, solutions: Ints) -> Ints:
        pivot_row = np.where(self._pieces(solutions) == self._pivot, solutions, -1)
        return np.column_stack((pivot_row.max(axis=1, initial=-1), np.sort(solutions)))


def _row_map(cover: ExactCover, symmetry: RowSymmetry) -> Ints:
    """Each live row's image, by row; -1 maps to -1."""
    step = np.full(len(cover.table.piece) + 1, -1, np.int32)
    step[cover.live] = symmetry.of(cover, cover.live)
    return step


def _less(first: Ints, second: Ints) -> Flags:
    """Row by row, whether `first` comes before `second` in dictionary order."""
    column = np.argmax(first != second, axis=1)[:, None]
    less: Flags = np.take_along_axis(first < second, column, axis=1)[:, 0]
    return less
