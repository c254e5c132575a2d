"""Short ways to make puzzles and positions."""

import re
from pathlib import Path

import pytest

from game.geometry.boards import Board
from game.geometry.placements import placements
from game.puzzles.placing import PieceMove
from game.puzzles.registry import build_puzzle
from game.storage.catalog import Catalog

ROOT = Path(__file__).parent.parent
CATALOG = Catalog()


def slow(*values):
    """Cases of a test that run only with `-m slow`."""
    return [pytest.param(value, marks=pytest.mark.slow) for value in values]


def picture(board):
    size = re.fullmatch(r"(\d+)x(\d+)", board)
    return "/".join(Board.rectangle(int(size[1]), int(size[2])).picture()) if size else board


def tiling(board, pieces="pentominoes", wrap="plane", **more):
    return build_puzzle({"board": picture(board), "pieces": pieces, "wrap": wrap, **more})


def duel(board="8x8", pieces="pentominoes", wrap="plane", **more):
    return tiling(board, pieces, wrap, kind="duel", **more)


def level(level_id):
    return CATALOG.get(level_id)


def played(puzzle, *moves):
    """The position after these moves, given as text."""
    return puzzle.after(puzzle.start(), map(puzzle.parse_move, moves))


def legal_placements(puzzle, state):
    empty = puzzle.empty_cells(state)
    return [
        p for piece in puzzle.pieces_left(state) for p in placements(puzzle.board, piece, empty)
    ]


def random_position(puzzle, chance, moves):
    state = puzzle.start()
    for _ in range(moves):
        if options := legal_placements(puzzle, state):
            state = put(puzzle, state, [chance.choice(options)])
    return state


def put(puzzle, state, pieces):
    """Play pieces through the rules, which raise if one is illegal."""
    for placement in pieces:
        state = puzzle.play(state, PieceMove.placing(placement))
    return state
