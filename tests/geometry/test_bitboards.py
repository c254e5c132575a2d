"""Bit boards agree with the same work done on sets of cells."""

from random import Random

import pytest

from game.geometry.bitboards import BitBoard, BitGrid, bitset, members
from game.geometry.boards import Board, Ground, parse_picture
from game.geometry.lattices import SQUARES, TRIANGLES
from game.geometry.pieces import Piece
from game.geometry.placements import placements
from game.geometry.shapes import polyominoes
from game.geometry.surfaces import Wrap


def samples(board):
    random = Random(0)
    return [{cell for cell in board.cells if random.random() < n / 20} for n in range(21)]


def neighbours(board, cells):
    return {other for cell in cells for other in board.neighbours(cell)}


def test_positions_come_back_in_order_and_once():
    assert list(members(bitset([70, 0, 3, 70]))) == [0, 3, 70]


@pytest.mark.parametrize("lattice", [SQUARES, TRIANGLES])
@pytest.mark.parametrize(("rows", "columns"), [(5, 6), (6, 3)])
def test_a_grid_finds_neighbours_regions_and_placements(lattice, rows, columns):
    board, _ = parse_picture("/".join(["." * columns] * rows), Ground(lattice=lattice))
    grid = BitGrid(rows, columns, lattice)
    for cells in samples(board):
        bits = grid.bits(cells)
        assert grid.cells(grid.beside(bits)) == neighbours(board, cells)
        assert grid.count_regions(bits) == len(board.regions(cells))
        for region in board.regions(cells):
            assert grid.cells(grid.flood(grid.bits([max(region)]), bits)) == region
        for shape in polyominoes(4, lattice):
            piece = Piece("A", shape, lattice=lattice)
            expected = [grid.bits(found.cells) for found in placements(board, piece, cells)]
            assert sorted(grid.placements(piece, bits)) == sorted(expected)


@pytest.mark.parametrize("wrap", [Wrap.PLANE, Wrap.TORUS])
def test_a_board_finds_neighbours_and_small_regions(wrap):
    board = Board.rectangle(5, 6, wrap)
    layout = BitBoard(board)
    seeds = set(board.cells[:12])
    for cells in samples(board):
        bits = layout.bits(cells)
        assert layout.cells(layout.beside(bits)) == neighbours(board, cells)
        expected = [x for x in board.regions(cells) if x & seeds and len(x) <= 4]
        found = layout.small_regions(bits, layout.bits(seeds), 4)
        assert [layout.cells(region) for region in found] == sorted(expected, key=len)
