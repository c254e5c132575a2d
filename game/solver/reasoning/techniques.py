"""What a person sees at a glance to be wrong with a position. Each test is sound."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from game.solver.reasoning.position import Remainder, Rows, members
from game.solver.reasoning.reasons import TECHNIQUES, Finding, Flaw

_COUNTED_CELLS = 64  # nobody counts a larger region


class Techniques:
    """After a row `last`, only the regions beside it are looked at."""

    def __init__(self, rows: Rows, known: Collection[str] = TECHNIQUES) -> None:
        self.rows, self.known = rows, known
        self._waste = lru_cache(4096)(self._waste_of)
        self._balances = lru_cache(4096)(self._can_balance)

    def flaw(self, position: Remainder, last: int | None = None) -> Finding | None:
        """The plainest."""
        found = self._flaws(position, self._regions(position, last))
        return next((each for each in found if each and each.technique in self.known), None)

    def pocket(self, position: Remainder, last: int) -> Finding | None:
        return self._pocket(position, self._regions(position, last))

    def _regions(self, position: Remainder, last: int | None) -> list[int]:
        rows, seeds = self.rows, position.empty if last is None else 0
        for cell in () if last is None else rows.cells[last]:
            seeds |= rows.around[cell]
        return rows.regions(position, seeds, _COUNTED_CELLS)

    def _pocket(self, position: Remainder, regions: list[int]) -> Finding | None:
        """Where some cells may stay empty, several pockets may together waste too many."""
        wasted = cells = 0
        for region in regions:
            if waste := self._waste(position.stock, region.bit_count()):
                wasted, cells = wasted + waste, cells | region
                if wasted > self.rows.spare:
                    flaw = Flaw.WALLED_IN if wasted == cells.bit_count() else Flaw.WRONG_SIZE
                    return Finding(flaw, self.rows.cells_of(cells))
        return None

    def _waste_of(self, stock: tuple[int, ...], cells: int) -> int:
        sums = 1
        for size, copies in zip(self.rows.sizes, stock, strict=True):
            for _ in range(min(copies, cells // size)):
                sums |= sums << size
        return cells + 1 - (sums & (2 << cells) - 1).bit_length()

    def _flaws(self, position: Remainder, regions: list[int]) -> Iterator[Finding | None]:
        yield self._pocket(position, regions)
        rows = self.rows
        covering = [rows.at_cell[cell] & position.live for cell in position.cells]
        if covering.count(0) > rows.spare:
            bare = sum(1 << c for c, ways in zip(position.cells, covering, strict=True) if not ways)
            patches = rows.regions(position._replace(empty=bare), bare, len(position.cells))
            yield Finding(Flaw.BARE, rows.cells_of(bare if rows.spare else patches[-1]))
        for piece in rows.needed(position):
            if not rows.of_piece[piece] & position.live:
                yield Finding(Flaw.HOMELESS, piece=rows.pieces[piece].name)
        if rows.spare:
            return
        yield self._twice(position, covering)
        for region in regions:
            if region.bit_count() <= 2 * min(rows.sizes) and not self._fills(position, region):
                yield Finding(Flaw.UNFILLABLE, rows.cells_of(region))
        for region in regions if rows.chequered else ():
            dark = (region & rows.dark).bit_count()
            if not self._balances(position.stock, dark, region.bit_count() - dark):
                yield Finding(Flaw.PARITY, rows.cells_of(region))

    def _twice(self, position: Remainder, covering: list[int]) -> Finding | None:
        rows = self.rows
        claims: dict[int, list[tuple[int, int]]] = {}
        for cell, ways in zip(position.cells, covering, strict=True):
            piece = rows.piece[ways.bit_length() - 1] if ways else None
            if (
                piece is not None
                and position.stock[piece] == 1
                and ways & rows.of_piece[piece] == ways
            ):
                for other, theirs in claims.setdefault(piece, []):
                    if not theirs & ways:
                        cells = rows.cells_of(1 << cell | 1 << other)
                        return Finding(Flaw.TWICE, cells, rows.pieces[piece].name)
                claims[piece].append((cell, ways))
        return None

    def _fills(self, position: Remainder, region: int) -> bool:
        rows = self.rows
        if not (region := region & position.empty):
            return True
        ways = rows.at_cell[region.bit_length() - 1] & position.live
        return any(self._fills(rows.after(position, row), region) for row in members(ways))

    def _can_balance(self, stock: tuple[int, ...], dark: int, light: int) -> bool:
        """Subset sum in two dimensions: bit `d * stride + w` is d dark cells and w light ones."""
        stride = 2 * (dark + light + max(self.rows.sizes))
        window = sum(((2 << light) - 1) << row * stride for row in range(dark + 1))
        sums = 1
        for piece, copies in zip(self.rows.pieces, stock, strict=True):
            odd = sum(sum(cell) % 2 for cell in piece.shape)
            even = piece.size - odd
            for _ in range(min(copies, (dark + light) // piece.size)):
                sums |= (sums << odd * stride + even | sums << even * stride + odd) & window
        return bool(sums >> dark * stride + light & 1)
