"""The ways to fill each block, as bit boards."""

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement, placements
from game.puzzles.blocks import Blocks
from game.solver.limits import shared


class Option(NamedTuple):
    placement: Placement
    cells: int
    halo: int
    """The cells that share an edge with it."""


Options = dict[Cell, list[Option]]


def hub(puzzle: Blocks) -> frozenset[Cell]:
    """Where four blocks meet in the middle, the cells there must be filled.

    A path from a block to its opposite, with its half turn, makes a ring round them.
    """
    row, column = puzzle.board.surface.rows // 2, puzzle.board.surface.columns // 2
    meet = all(last % 2 for last in max(puzzle.blocks))
    return frozenset(product((row - 1, row), (column - 1, column)) if meet else ())


class Bits:
    """The board with a margin of one cell, a bit to a cell."""

    def __init__(self, puzzle: Blocks) -> None:
        self.width = puzzle.board.surface.columns + 2
        self.all = (1 << self.width * (puzzle.board.surface.rows + 2)) - 1
        self.margin = self.all ^ self.of(puzzle.board.free)
        self.options = {
            block: [
                self.option(placement)
                for piece in puzzle.pieces
                for placement in placements(puzzle.board, piece, cells)
                if hub(puzzle) & cells <= placement.cells
            ]
            for block, cells in puzzle.blocks.items()
        }

    def of(self, cells: Iterable[Cell]) -> int:
        return sum(1 << (row + 1) * self.width + column + 1 for row, column in cells)

    def option(self, placement: Placement) -> Option:
        cells = self.of(placement.cells)
        return Option(placement, cells, self.halo(cells))

    def halo(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def reach(self, seed: int, within: int) -> int:
        before = 0
        while seed != before:
            before = seed
            seed |= self.halo(seed) & within
        return seed

    def parts(self, cells: int) -> int:
        found = 0
        while cells:
            cells, found = cells ^ self.reach(cells & -cells, cells), found + 1
        return found


bits_of = shared(Bits)


def choices(puzzle: Blocks, placed: Collection[Placement]) -> Iterator[Options]:
    """For each way in which the sizes can alternate, the options. A placed block has just one."""
    bits, left = bits_of(puzzle), puzzle.pieces_left(placed).by_name
    own = {puzzle.block_of(p): [bits.option(p)] for p in placed}
    for sizes in puzzle.chessboards:
        if not puzzle.astray(placed, sizes):
            names = {block: {x for x in left if left[x].size == sizes[block]} for block in sizes}
            yield {
                block: own.get(block) or [x for x in ways if x.placement.piece in names[block]]
                for block, ways in bits.options.items()
            }
