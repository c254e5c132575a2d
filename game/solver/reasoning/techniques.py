"""Tests for what a person sees at a glance to be wrong with a position.

Every test is sound: a position in which it finds a flaw has no finish. A *row* is the number of a
placement, and sets of rows and of cells are bitsets.
"""

from collections.abc import Collection, Iterator
from functools import cached_property, lru_cache

from game.geometry.bitboards import bitset
from game.geometry.chequering import Split, can_balance
from game.puzzles.tiler import Remainder
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasons import TECHNIQUES, Finding, Flaw

_COUNTED_CELLS = 64
"""The largest region whose cells a person would count."""

_CACHE_SIZE = 4096


class Techniques:
    """Finds flaws in the positions of one puzzle, using only the techniques named in `known`."""

    def __init__(self, rows: Rows, known: Collection[str] = TECHNIQUES) -> None:
        self.rows = rows
        self.known = known
        self._waste = lru_cache(_CACHE_SIZE)(self._find_waste)
        self._colours_add_up = lru_cache(_CACHE_SIZE)(self._check_colours)

    def flaw(self, position: Remainder, last_row: int | None = None) -> Finding | None:
        """Return the plainest flaw of a position, or None.

        Given the row that was just played, only the regions beside that piece are examined.
        """
        for finding in self._flaws(position, self._regions(position, last_row)):
            if finding.technique in self.known:
                return finding
        return None

    def pocket(self, position: Remainder, last_row: int) -> Finding | None:
        """Return a pocket of the wrong size beside the row that was just played, or None."""
        return self._pocket(position, self._regions(position, last_row))

    def _regions(self, position: Remainder, last_row: int | None) -> list[int]:
        """Return the empty regions that are small enough to count: all, or those beside a row."""
        if last_row is None:
            seeds = position.empty
        else:
            seeds = 0
            neighbours = self.rows.bitboard.neighbours
            for cell in self.rows.covered[last_row]:
                seeds |= neighbours[cell]
        return self.rows.bitboard.small_regions(position.empty, seeds, _COUNTED_CELLS)

    def _flaws(self, position: Remainder, regions: list[int]) -> Iterator[Finding]:
        """Yield the flaws of a position, running the simplest tests first."""
        rows = self.rows
        if pocket := self._pocket(position, regions):
            yield pocket
        covering = [rows.at_cell[cell] & position.live for cell in position.cells]
        if covering.count(0) > rows.spare:
            yield self._bare_cells(position, covering)
        for piece in rows.needed(position):
            if not rows.of_piece[piece] & position.live:
                yield Finding(Flaw.HOMELESS, piece=rows.pieces[piece].name)
        if rows.spare:
            return  # the remaining tests take it that every cell must be covered

        if twice := self._piece_needed_twice(position, covering):
            yield twice
        two_pieces = 2 * min(rows.sizes, default=0)
        for region in regions:
            if region.bit_count() <= two_pieces and not rows.can_fill(position, region):
                yield Finding(Flaw.UNFILLABLE, rows.bitboard.cells(region))
        if rows.chequered:
            for region in regions:
                dark = (region & rows.dark).bit_count()
                if not self._colours_add_up(position.stock, dark, region.bit_count() - dark):
                    yield Finding(Flaw.PARITY, rows.bitboard.cells(region))

    def _pocket(self, position: Remainder, regions: list[int]) -> Finding | None:
        """Find regions whose sizes force more cells to stay empty than the puzzle allows.

        Where some cells may stay empty, it can take several pockets together to waste too many.
        """
        wasted = 0
        pockets = 0
        for region in regions:
            if waste := self._waste(position.stock, region.bit_count()):
                wasted += waste
                pockets |= region
                if wasted > self.rows.spare:
                    flaw = Flaw.WALLED_IN if wasted == pockets.bit_count() else Flaw.WRONG_SIZE
                    return Finding(flaw, self.rows.bitboard.cells(pockets))
        return None

    def _find_waste(self, stock: tuple[int, ...], cells: int) -> int:
        """Return how many of so many cells must stay empty, going by the pieces' sizes alone."""
        totals = 1  # bit n is set if some of the pieces have n cells together
        for size, copies in zip(self.rows.sizes, stock, strict=True):
            for _ in range(min(copies, cells // size)):
                totals |= totals << size
        totals_that_fit = totals & ((1 << (cells + 1)) - 1)
        largest_total = totals_that_fit.bit_length() - 1
        return cells - largest_total

    def _bare_cells(self, position: Remainder, covering: list[int]) -> Finding:
        """Report the cells that no move covers. `covering` has the live rows of each empty cell.

        Where every cell must be covered, the largest patch of them is enough to show.
        """
        rows = self.rows
        bare = bitset(cell for cell, live in zip(position.cells, covering, strict=True) if not live)
        if not rows.spare:
            bare = rows.bitboard.small_regions(bare, seeds=bare, largest=len(position.cells))[-1]
        return Finding(Flaw.BARE, rows.bitboard.cells(bare))

    def _piece_needed_twice(self, position: Remainder, covering: list[int]) -> Finding | None:
        """Find two cells that only the same single piece can cover, and not both at once.

        `covering` has the live rows of each empty cell.
        """
        rows = self.rows
        needing: dict[int, list[tuple[int, int]]] = {}  # for a piece, cells and their live rows
        for cell, live in zip(position.cells, covering, strict=True):
            if not live:
                continue
            piece = rows.piece_of[live.bit_length() - 1]
            if position.stock[piece] != 1 or live & rows.of_piece[piece] != live:
                continue
            for other_cell, other_live in needing.setdefault(piece, []):
                if not live & other_live:
                    cells = rows.bitboard.cells(bitset([cell, other_cell]))
                    return Finding(Flaw.TWICE, cells, rows.pieces[piece].name)
            needing[piece].append((cell, live))
        return None

    def _check_colours(self, stock: tuple[int, ...], dark: int, light: int) -> bool:
        """Return whether some of the pieces in stock cover so many dark and light cells."""
        return can_balance(zip(stock, self._splits, strict=True), dark, light)

    @cached_property
    def _splits(self) -> list[list[Split]]:
        """For each piece, the numbers of dark and light cells that it covers, either way round."""
        splits = []
        for piece in self.rows.pieces:
            dark = sum(1 for cell in piece.shape if piece.lattice.is_dark(cell))
            light = piece.size - dark
            splits.append([(dark, light), (light, dark)])
        return splits
