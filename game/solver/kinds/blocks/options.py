"""The ways to fill each block, as bit boards, which both searches for blocks use.

The board is ruled into square blocks, and each takes one piece. Together the pieces must make one
linked figure with no hole. Where two pieces touch, so must the two that are opposite them, across
the board's centre.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.geometry.bitboards import BitGrid
from game.geometry.lattices import Cell
from game.geometry.placements import Placement, placements
from game.puzzles.blocks import Blocks
from game.solver.limits import shared


class BlockOption(NamedTuple):
    """One way to fill a block."""

    placement: Placement
    cells: int
    """The cells that it covers, as bits."""

    beside: int
    """The cells that share an edge with those, as bits."""


OptionsByBlock = dict[Cell, list[BlockOption]]
"""For each block, by its row and column, the ways in which it may still be filled."""


def centre_cells(puzzle: Blocks) -> frozenset[Cell]:
    """Return the four cells at the centre, if four blocks meet there, and else none.

    Every solution fills them. A chain of touching pieces leads from any block to the opposite one.
    The pieces opposite those touch too, and the two chains make a ring round the centre. So a gap
    there would be a hole.
    """
    surface = puzzle.board.surface
    if surface.rows // puzzle.side % 2 or surface.columns // puzzle.side % 2:
        return frozenset()
    row = surface.rows // 2
    column = surface.columns // 2
    return frozenset(product((row - 1, row), (column - 1, column)))


class BlockBoard:
    """A puzzle's board as bits, with every way to fill each block.

    The grid has a margin of one cell all round. A gap that is not connected to it is a hole.
    """

    def __init__(self, puzzle: Blocks) -> None:
        surface = puzzle.board.surface
        self.grid = BitGrid(surface.rows + 2, surface.columns + 2)
        self.margin = self.grid.whole ^ self._bits(puzzle.board.free)
        self.options: OptionsByBlock = {}
        centre = centre_cells(puzzle)
        for block, cells in puzzle.blocks.items():
            self.options[block] = [
                self.option(placement)
                for piece in puzzle.pieces
                for placement in placements(puzzle.board, piece, cells)
                if placement.cells >= (centre & cells)
            ]

    def option(self, placement: Placement) -> BlockOption:
        cells = self._bits(placement.cells)
        return BlockOption(placement, cells, self.grid.beside(cells))

    def _bits(self, cells: Iterable[Cell]) -> int:
        return self.grid.bits((row + 1, column + 1) for row, column in cells)


block_board = shared(BlockBoard)
"""Return the `BlockBoard` of a puzzle. The last one is kept."""


def starting_options(puzzle: Blocks, placed: Collection[Placement]) -> Iterator[OptionsByBlock]:
    """Yield the options of all the blocks, once for each pattern of sizes that suits `placed`.

    Pieces of two sizes alternate like the squares of a chessboard, so there may be two patterns.
    Each gives the size of the piece in every block. A block that has its piece has only that
    option.
    """
    board = block_board(puzzle)
    left = puzzle.pieces_left(placed)
    placed_in = {puzzle.block_of(placement): placement for placement in placed}
    for sizes in puzzle.chessboards:
        if puzzle.astray(placed, sizes):  # a placed piece has the wrong size for its block
            continue
        options = {}
        for block, ways in board.options.items():
            if block in placed_in:
                options[block] = [board.option(placed_in[block])]
            else:
                names = {piece.name for piece in left if piece.size == sizes[block]}
                options[block] = [way for way in ways if way.placement.piece in names]
        yield options
