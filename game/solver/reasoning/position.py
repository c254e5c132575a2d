"""A tiling's moves and positions as bitsets, so that supposing a move costs microseconds."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement, placements
from game.puzzles.tiling import Tiling
from game.solver.reasoning.reasons import Topic

MAX_CELLS, MAX_POSES = 2500, 160_000
_CACHED_BITS = 200_000_000


def within_reach(tiling: Tiling) -> bool:
    cells = len(tiling.empty_cells(tiling.given))
    poses = cells * sum(len(piece.orientations) for piece in tiling.pieces)
    return cells <= MAX_CELLS and poses <= MAX_POSES


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Remainder(NamedTuple):
    cells: list[int]
    """The empty cells."""
    empty: int
    """The same, as bits."""
    live: int
    """The rows that still fit."""
    stock: tuple[int, ...]


class Rows:
    """Each placement that a tiling allows at its start. Cells and pieces go by their numbers."""

    def __init__(self, tiling: Tiling) -> None:
        board, empty = tiling.board, tiling.empty_cells(tiling.given)
        left = tiling.pieces_left(tiling.given)
        self.board, self.pieces, self.spare = board, list(left), tiling.spare_cells
        self.sizes = [piece.size for piece in left]
        self.placements: list[Placement] = []
        self.piece: list[int] = []
        self.of_piece: list[int] = []
        for number, piece in enumerate(left):
            found = list(placements(board, piece, empty))
            self.of_piece.append((1 << len(found)) - 1 << len(self.placements))
            self.placements += found
            self.piece += [number] * len(found)
        self.row = {(p.piece, p.cells): row for row, p in enumerate(self.placements)}
        self.cells = [[board.number[cell] for cell in p.cells] for p in self.placements]
        self.at_cell = self._rows_by(self.cells, len(board.cells))
        self.around = [self.bits(board.neighbours(cell)) for cell in board.cells]
        self.dark = self.bits(cell for cell in board.cells if sum(cell) % 2)
        self.chequered = not tiling.pieces.flexible and all(
            (sum(cell) + sum(other)) % 2 for cell in board.cells for other in board.neighbours(cell)
        )
        """Whether a chessboard's colours match up all over the board."""
        self._twins = self._twin_rows() if tiling.twins_apart else {}
        self.clashes = lru_cache(_CACHED_BITS // (1 + len(self.piece)))(self._clashes)
        live = (1 << len(self.placements)) - 1
        for placement in tiling.given if self._twins else ():
            family = tiling.pieces.by_name[placement.piece].family
            live &= ~self._twins.get((family, board.parts[placement.pose.anchor]), 0)
        stock = tuple(copies or len(empty) + 1 for copies in left.copies.values())
        self.start = Remainder(
            sorted(map(board.number.__getitem__, empty)), self.bits(empty), live, stock
        )

    def _rows_by(self, keys: list[list[int]], count: int) -> list[int]:
        sets = [bytearray(len(keys) // 8 + 1) for _ in range(count)]
        for row, own in enumerate(keys):
            for key in own:
                sets[key][row >> 3] |= 1 << (row & 7)
        return [int.from_bytes(each, "little") for each in sets]

    def _twin_key(self, row: int) -> tuple[str, int]:
        anchor = self.placements[row].pose.anchor
        return self.pieces[self.piece[row]].family, self.board.parts[anchor]

    def _twin_rows(self) -> dict[tuple[str, int], int]:
        groups: dict[tuple[str, int], int] = {}
        for row in range(len(self.placements)):
            key = self._twin_key(row)
            groups[key] = groups.get(key, 0) | 1 << row
        return groups

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(1 << number for number in {self.board.number[cell] for cell in cells})

    def cells_of(self, bits: int) -> frozenset[Cell]:
        return frozenset(self.board.cells[number] for number in members(bits))

    def row_of(self, placement: Placement) -> int:
        return self.row[placement.piece, placement.cells]

    def position(self, placed: Iterable[Placement]) -> Remainder:
        """Given pieces may be among these."""
        position = self.start
        for placement in placed:
            if (row := self.row.get((placement.piece, placement.cells))) is not None:
                position = self.after(position, row)
        return position

    def after(self, position: Remainder, row: int) -> Remainder:
        covered, stock, empty = self.cells[row], list(position.stock), position.empty
        stock[self.piece[row]] -= 1
        for cell in covered:
            empty ^= 1 << cell
        cells = [cell for cell in position.cells if cell not in covered]
        gone = self.clashes(row) | (0 if stock[self.piece[row]] else self.of_piece[self.piece[row]])
        return Remainder(cells, empty, position.live & ~gone, tuple(stock))

    def _clashes(self, row: int) -> int:
        """The rows that can never be played as well as this one."""
        twins, piece = self._twins[self._twin_key(row)] if self._twins else 0, self.piece[row]
        same = self.of_piece[piece] if self.start.stock[piece] == 1 else 0
        return reduce(or_, (self.at_cell[cell] for cell in self.cells[row]), twins | same)

    def needed(self, position: Remainder) -> list[int]:
        """The pieces that must still be placed: all that are left, or else none in particular."""
        area = sum(map(int.__mul__, position.stock, self.sizes))
        if area + self.spare != len(position.cells):
            return []
        return [piece for piece, copies in enumerate(position.stock) if copies]

    def topics(self, position: Remainder) -> list[tuple[Topic, int]]:
        """What must be covered or placed, each with the rows that would do it, the fewest first."""
        live, cells = position.live, () if self.spare else position.cells
        found: list[tuple[Topic, int]] = [
            (self.board.cells[c], self.at_cell[c] & live) for c in cells
        ]
        for piece in self.needed(position):
            if position.stock[piece] == 1 or self.spare:
                found.append((self.pieces[piece].name, self.of_piece[piece] & live))
        return sorted(found, key=lambda topic: topic[1].bit_count())

    def regions(self, position: Remainder, seeds: int, largest: int) -> list[int]:
        """The connected groups of empty cells that hold a seed, smallest first, up to a size."""
        found, around, empty = [], self.around, position.empty
        seeds &= empty
        while seeds:
            region = edge = seeds & -seeds
            while edge and region.bit_count() <= largest:
                reached = 0
                while edge:
                    cell = edge.bit_length() - 1
                    reached |= around[cell]
                    edge ^= 1 << cell
                edge = reached & empty & ~region
                region |= edge
            seeds &= ~region
            if not edge:
                found.append(region)
        return sorted(found, key=int.bit_count)
