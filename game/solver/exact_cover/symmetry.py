"""The symmetries of a cover, and what counting and listing do with them.

- `cut` shortens a count, by searching only one of each set of symmetric cases.
- `symmetric_groups` sets up a count of the solutions that one symmetry keeps, for Burnside's lemma.
- `Canonical` lists one solution from each class of symmetric ones.

A *row* is one placement. Its *orbit* is the set of rows that some symmetries carry it to. The
*pivot* is a piece with one copy, which is placed first and on only one row of each orbit.
"""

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
from game.words import gettext

_WORTH_CUTTING = 36  # cells; a smaller board is searched faster than it is cut
_MAX_IMAGES = 12_000_000  # symmetries times rows
_EARLY_CLASSES = 20_000
_DIGEST_BYTES = 24

_FEW_PLACES = 100
"""A piece with so few placements is worth placing first, even with no symmetry to break."""


class RowSymmetry(NamedTuple):
    """A symmetry, as what it does to the numbers of cells, pieces and rows."""

    cells: Ints
    """The cell that each cell becomes."""

    pieces: Ints
    """The piece that each piece becomes, or -1 for one whose mirror image is not in the set."""

    known_rows: Ints
    """The row that each row becomes, or -1 where that has not been looked up yet."""

    def images(self, cover: ExactCover, rows: Ints) -> Ints:
        """Return the row that each of `rows` becomes."""
        if len(rows) and self.known_rows.take(rows).min() < 0:
            # Look up all the rows of these pieces, since the others will be asked for too.
            table = cover.table
            wanted_pieces = np.bincount(table.piece.take(rows), minlength=len(self.pieces)) > 0
            wanted = np.flatnonzero(wanted_pieces.take(table.piece))
            self.known_rows[wanted] = table.images(wanted, self.cells, self.pieces)
        return self.known_rows.take(rows)

    def kept_pieces(self) -> Flags:
        """Return, for each piece, whether it becomes itself."""
        kept: Flags = self.pieces == np.arange(len(self.pieces))
        return kept


class CoverSymmetries(NamedTuple):
    """The symmetries that keep a cover's board and its placed pieces."""

    full: list[RowSymmetry]
    """Those that keep the set of pieces too. The identity comes first."""

    partial: list[RowSymmetry]
    """The mirrors that do not keep a one-sided set. They carry only some solutions to solutions."""

    shared: Ints
    """The stock that those solutions are made from: the copies whose mirror images are in stock."""


class _Orbit(NamedTuple):
    """A set of rows that symmetries carry to one another."""

    first_row: int
    size: int
    stabiliser: list[RowSymmetry]
    """The symmetries that carry the first row to itself."""


def tabulate(
    cover: ExactCover, group: Iterable[Symmetry], should_stop: ShouldStop
) -> CoverSymmetries:
    """Turn a board's symmetries into arrays for a cover. Raises BadInput if there are too many."""
    table = cover.table
    full = []
    partial = []
    shared = cover.stock
    for number, symmetry in enumerate(group):
        check(should_stop)
        if number * len(table.piece) > _MAX_IMAGES:
            raise BadInput(
                gettext("the board has too many symmetries to tell distinct solutions apart")
            )
        cells, pieces = table.numbered(symmetry)
        shared = np.minimum(shared, np.where(pieces < 0, 0, cover.stock[pieces]))
        tabulated = RowSymmetry(cells, pieces, np.full(len(table.piece), -1, np.int32))
        if symmetry.whole:
            full.append(tabulated)
        else:
            partial.append(tabulated)
    return CoverSymmetries(full, partial, shared)


def no_symmetries(cover: ExactCover) -> CoverSymmetries:
    """Return the identity alone, under which every solution is distinct."""
    identity = RowSymmetry(
        cells=np.arange(len(cover.open)),
        pieces=np.arange(len(cover.stock)),
        known_rows=np.arange(len(cover.table.piece)),
    )
    return CoverSymmetries([identity], [], cover.stock)


def with_stock(cover: ExactCover, stock: Ints) -> ExactCover:
    """Return a cover with a smaller stock, and without the rows of the pieces that it lacks."""
    in_stock = stock[cover.table.piece[cover.live]] > 0
    return replace(cover, live=cover.live[in_stock], stock=stock)


def cut(
    cover: ExactCover, group: list[RowSymmetry], pivot: int | None = None
) -> list[tuple[int, ExactCover]]:
    """Split a cover into (weight, smaller cover) pairs, whose weighted counts add up to its own.

    The pivot is placed on one row of each orbit, and the weight is the orbit's size. Where that
    row is itself symmetric, a second piece is confined in the same way.
    """
    if pivot is None:
        pivot = choose_pivot(cover, group)
    if pivot is None:
        return [(1, cover)]
    parts = []
    for orbit in _orbits(cover, group, pivot):
        for weight, part in _confine(cover.after([orbit.first_row]), orbit.stabiliser):
            parts.append((orbit.size * weight, part))
    if not cover.needs_every_piece:  # then some solutions may leave the pivot out
        without_pivot = cover.keeping(pivot, cover.live[:0])
        parts += cut(without_pivot, _keeping_piece(group, pivot))
    return parts


def choose_pivot(cover: ExactCover, group: list[RowSymmetry]) -> int | None:
    """Return the piece with one copy that has the fewest orbits, or None if none is worth it.

    A piece's orbits are estimated as its rows, divided by the symmetries that keep the piece.
    """
    if cover.size < _WORTH_CUTTING or cover.stock_area < cover.size:
        return None
    rows = cover.rows_per_piece()
    eligible = (cover.stock == 1) & (rows > 0)
    if not eligible.any():
        return None
    symmetries = np.sum([symmetry.kept_pieces() for symmetry in group], axis=0)
    orbits = np.where(eligible, rows / symmetries, np.inf)
    pivot = int(np.argmin(orbits))
    if symmetries[pivot] > 1 or (cover.needs_every_piece and orbits[pivot] <= _FEW_PLACES):
        return pivot
    return None


def _keeping_piece(group: list[RowSymmetry], piece: int) -> list[RowSymmetry]:
    """Return the symmetries under which a piece becomes itself, and not its mirror twin."""
    return [symmetry for symmetry in group if symmetry.pieces[piece] == piece]


def _orbit_table(cover: ExactCover, group: list[RowSymmetry], piece: int) -> Ints:
    """Return `[symmetry, orbit]`: the images of the lowest row of each orbit of a piece's rows.

    Every symmetry must keep the piece. The identity comes first, so line 0 has the rows themselves.
    """
    rows = cover.rows_of(piece)
    images = np.array([rows, *(symmetry.images(cover, rows) for symmetry in group[1:])])
    lowest_only: Ints = images[:, images.min(axis=0) == rows]
    return lowest_only


def _orbits(cover: ExactCover, group: list[RowSymmetry], piece: int) -> Iterator[_Orbit]:
    """Yield the orbits of a piece's rows, under those of the symmetries that keep the piece."""
    group = _keeping_piece(group, piece)
    for images in _orbit_table(cover, group, piece).T.tolist():
        row = images[0]
        stabiliser = [
            symmetry for symmetry, image in zip(group, images, strict=True) if image == row
        ]
        yield _Orbit(row, len(group) // len(stabiliser), stabiliser)


def _least_symmetric_piece(cover: ExactCover, group: list[RowSymmetry]) -> int | None:
    """Return the piece with the most rows, of those with one copy that every symmetry keeps."""
    rows = cover.rows_per_piece()
    rows[cover.stock != 1] = 0
    for symmetry in group:
        rows[~symmetry.kept_pieces()] = 0
    return int(np.argmax(rows)) if rows.any() else None


def _confine(cover: ExactCover, group: list[RowSymmetry]) -> list[tuple[int, ExactCover]]:
    """Confine one piece to one row of each orbit. Return a (size, cover) for each size of orbit.

    The piece must be in every solution. With the least symmetric one, nearly all orbits have the
    full size.
    """
    if len(group) == 1 or not cover.needs_every_piece:
        return [(1, cover)]
    piece = _least_symmetric_piece(cover, group)
    if piece is None:
        return [(1, cover)]
    images = _orbit_table(cover, group, piece)
    rows = images[0]
    sizes = len(group) // np.count_nonzero(images == rows, axis=0)
    return [(size, cover.keeping(piece, rows[sizes == size])) for size in set(sizes.tolist())]


def symmetric_groups(cover: ExactCover, symmetry: RowSymmetry) -> Ints | None:
    """Return the groups of rows from which the solutions that a symmetry keeps are made.

    Such a solution has a row only together with its image, the image of that, and so on. Each line
    of the result is one such orbit, padded with -1, whose rows do not overlap. None means that a
    quick test has shown that the symmetry keeps no solution.
    """
    if cover.needs_every_piece:
        piece = _least_symmetric_piece(cover, [symmetry])
        if piece is not None and not _can_lie_on_itself(cover, symmetry, piece):
            return None
    orbits = _cycles(cover.live, _row_map(cover, symmetry))
    unpadded = np.where(orbits < 0, orbits[:, :1], orbits)  # the first row again, in place of -1
    starts_lowest = unpadded.min(axis=1) == cover.live  # so that each orbit is listed once
    orbits = orbits[starts_lowest]
    unpadded = unpadded[starts_lowest]

    table = cover.table
    cells = np.sort(np.concatenate([table.cells[rows] for rows in unpadded.T], axis=1))
    distinct_cells = np.count_nonzero(np.diff(cells), axis=1) + 1
    area = table.sizes[table.piece[unpadded]].sum(axis=1, where=orbits >= 0)
    disjoint: Ints = orbits[distinct_cells == area]
    return disjoint


def _cycles(rows: Ints, image_of: Ints) -> Ints:
    """Return a line for each row: the row, its image, and so on until it recurs; then -1s."""
    columns = [rows]
    current = image_of[rows]
    going = current != rows
    while going.any():
        columns.append(np.where(going, current, -1))
        current = image_of[current]
        going &= current != rows
    return np.stack(columns, axis=1)


def _can_lie_on_itself(cover: ExactCover, symmetry: RowSymmetry, piece: int) -> bool:
    """Return whether the symmetry carries some live row of a piece onto the same cells."""
    cells = cover.table.cells.take(cover.rows_of(piece), axis=0)[:, : cover.table.sizes[piece]]
    return bool((np.sort(symmetry.cells.take(cells)) == np.sort(cells)).all(axis=1).any())


class Canonical:
    """A filter that passes one solution from each class of symmetric ones, in bounded memory.

    Search the cover once after each list of rows in `parts`, and give all solutions to `picks`.

    A solution's *key* is its pivot's row and then all its rows in order. The solution with the
    least key in its class is passed, so the pivot need only be tried on the lowest row of each
    orbit. That solution may come late in a search. So for the first classes that are met, the
    first solution is passed instead, and the class is remembered.
    """

    def __init__(self, cover: ExactCover, symmetries: CoverSymmetries) -> None:
        group = symmetries.full
        self._cover = cover
        self._shared_stock = symmetries.shared
        self._pivot = _pivot_for_listing(cover, group)
        self._early_classes: set[bytes] = set()
        self.parts: list[list[int]] = [[]]
        if self._pivot is not None:
            self.parts = [[orbit.first_row] for orbit in _orbits(cover, group, self._pivot)]
        shared = with_stock(cover, symmetries.shared)
        self._full_maps = [_row_map(cover, symmetry) for symmetry in group[1:]]
        self._partial_maps = [_row_map(shared, symmetry) for symmetry in symmetries.partial]

    def picks(self, solutions: Ints) -> Flags:
        """Return whether to pass each solution. A solution is a line of rows, padded with -1."""
        if not self._full_maps and not self._partial_maps:
            return np.ones(len(solutions), np.bool_)
        own_keys = self._keys(solutions)
        least_keys = self._least_keys(solutions, own_keys)
        passed: Flags = (least_keys == own_keys).all(axis=1)
        for index, key in enumerate(least_keys):
            still_early = len(self._early_classes) < _EARLY_CLASSES
            if passed[index] or still_early:
                name = _digest(key)
                passed[index] = name not in self._early_classes
                if still_early:
                    self._early_classes.add(name)
        return passed

    def _least_keys(self, solutions: Ints, own_keys: Ints) -> Ints:
        """Return the least key in each solution's class."""
        least = own_keys
        for image_of in self._full_maps:
            keys = self._keys(image_of[solutions])
            least = np.where(_less(keys, least)[:, None], keys, least)
        if self._partial_maps:
            has_mirror = self._uses_only_shared_stock(solutions)
            for image_of in self._partial_maps:
                keys = self._keys(image_of[solutions])
                least = np.where((_less(keys, least) & has_mirror)[:, None], keys, least)
        return least

    def _uses_only_shared_stock(self, solutions: Ints) -> Flags:
        """Return, for each solution, whether the stock has the pieces for its mirror image."""
        pieces = self._pieces(solutions)
        within_stock = np.ones(len(solutions), np.bool_)
        for piece, copies in enumerate(self._shared_stock):
            within_stock &= np.count_nonzero(pieces == piece, axis=1) <= copies
        return within_stock

    def _pieces(self, solutions: Ints) -> Ints:
        """Return the piece of each row in some solutions. The padding stays -1."""
        return np.where(solutions < 0, -1, self._cover.table.piece[solutions])

    def _keys(self, solutions: Ints) -> Ints:
        """Return each solution's key: the pivot's row, or -1, and then its rows in rising order."""
        pivot_rows = np.where(self._pieces(solutions) == self._pivot, solutions, -1)
        return np.column_stack((pivot_rows.max(axis=1, initial=-1), np.sort(solutions)))


def _pivot_for_listing(cover: ExactCover, group: list[RowSymmetry]) -> int | None:
    """Return the pivot, if it is in every solution and every symmetry keeps it; and else None."""
    if not cover.needs_every_piece:
        return None
    pivot = choose_pivot(cover, group)
    if pivot is None or len(_keeping_piece(group, pivot)) < len(group):
        return None
    return pivot


def _digest(key: Ints) -> bytes:
    """Return a short name for a key, which does not depend on its padding."""
    rows = key[key >= 0].astype(np.int32)
    return hashlib.blake2b(rows.tobytes(), digest_size=_DIGEST_BYTES).digest()


def _row_map(cover: ExactCover, symmetry: RowSymmetry) -> Ints:
    """Return an array that gives each live row's image. Other rows, and -1, give -1."""
    image_of = np.full(len(cover.table.piece) + 1, -1, np.int32)
    image_of[cover.live] = symmetry.images(cover, cover.live)
    return image_of


def _less(first: Ints, second: Ints) -> Flags:
    """Return, line by line, whether `first` comes before `second` in dictionary order."""
    first_difference = np.argmax(first != second, axis=1)[:, None]
    less: Flags = np.take_along_axis(first < second, first_difference, axis=1)[:, 0]
    return less
