"""Every placement of a set on a board, as arrays.

This rolls pieces out a second time, for all poses at once. The rules do it one pose at a time
in `geometry.placements`, so each checks the other; they share the links and the turns.
"""

from functools import cached_property, lru_cache

import numpy as np

from game.errors import BadInput
from game.geometry.boards import Board
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose, turns_to_try
from game.geometry.shapes import SIDES, TURNS, compose, turn_side
from game.solver.arrays import Ints

MAX_SQUARES = 13_000_000
"""Placements times cells in each. It keeps a process under 400 MB."""

_COMPOSE = np.array([[compose(second, first) for first in TURNS] for second in TURNS], np.int32)
_SIDE = np.array([[turn_side(turn, side) for side in SIDES] for turn in TURNS])


class Table:
    """Row `r` is piece number `piece[r]` on cells `cells[r]`; a small piece repeats a cell."""

    def __init__(self, board: Board, pieces: list[Piece]) -> None:
        self.board, self.pieces = board, pieces
        size, width = len(board.cells), max(piece.size for piece in pieces)
        turns = [list(turns_to_try(board, piece)) for piece in pieces]
        if size * width * sum(map(len, turns)) > MAX_SQUARES:
            raise BadInput(
                f"{len(pieces)} pieces on {size} cells have too many placements to hold in memory"
            )
        self.neighbours, steps = _step_table(board)
        anchors = np.arange(0, size * 8, 8, dtype=np.int32)[:, None]
        most = size * sum(map(len, turns))
        poses, cells = np.empty(most, np.int32), np.empty((most, width), np.int32)
        counts: list[int] = []
        for piece, tried in zip(pieces, turns, strict=True):
            landed = _roll_out(steps, piece, (anchors + np.array(tried, np.int32)).ravel())
            if not board.surface.is_plane:
                landed = _distinct(landed)
            rows = slice(sum(counts), sum(counts) + landed.shape[1])
            poses[rows] = landed[0]
            landed >>= 3
            cells[rows, : piece.size], cells[rows, piece.size :] = landed.T, landed[-1:].T
            counts.append(landed.shape[1])
        self.poses: Ints = poses[: sum(counts)]
        self.cells: Ints = cells[: sum(counts)]
        self.piece: Ints = np.repeat(np.arange(len(pieces), dtype=np.int32), counts)
        self.club: Ints = np.empty(0, np.int32)
        """If not empty, each row's club: of the rows in a club, at most one may be used."""

        self.sizes: Ints = np.array([piece.size for piece in pieces], np.int32)
        self.placement = lru_cache(maxsize=20_000)(self._placement)
        self.smallest = min(piece.size for piece in pieces)

    @property
    def clubs(self) -> int:
        return int(self.club.max()) + 1 if len(self.club) else 0

    def _placement(self, row: int) -> Placement:
        cells, pose = self.board.cells, int(self.poses[row])
        return Placement(
            self.pieces[self.piece[row]].name,
            Pose(cells[pose >> 3], pose & 7),
            frozenset(cells[number] for number in self.cells[row].tolist()),
        )

    def row_of(self, placement: Placement) -> int:
        piece = next(n for n, p in enumerate(self.pieces) if p.name == placement.piece)
        code = self._cell_codes[[self.board.number[cell] for cell in placement.cells]].sum()
        return int(self._look_up(np.array([code + piece]))[0])

    def images(self, rows: Ints, cell_image: Ints, piece_image: Ints) -> Ints:
        """The row that each of these becomes under a symmetry of the board and the set."""
        return self._look_up(self._codes(rows, self._cell_codes[cell_image], piece_image))

    def _codes(self, rows: Ints, cell_codes: Ints, piece_codes: Ints) -> Ints:
        piece, codes = self.piece[rows], cell_codes[self.cells[rows]]
        repeats = self.cells.shape[1] - self.sizes[piece]
        total: Ints = np.einsum("ij->i", codes) - repeats * codes[:, -1] + piece_codes[piece]
        return total

    def _look_up(self, codes: Ints) -> Ints:
        _, ordered, rows = self._index
        return rows[np.searchsorted(ordered, codes)]

    @property
    def _cell_codes(self) -> Ints:
        return self._index[0]

    @cached_property
    def _index(self) -> tuple[Ints, Ints, Ints]:
        """Random cell codes under which no two rows have the same sum; the sums; their rows."""
        generator = np.random.default_rng(0)
        every = np.arange(len(self.piece))
        while True:
            cell_codes = generator.integers(1 << 55, size=len(self.board.cells))
            codes = self._codes(every, cell_codes, np.arange(len(self.pieces)))
            rows = np.argsort(codes).astype(np.int32)
            if np.diff(codes[rows]).all():
                return cell_codes, codes[rows], rows


def _step_table(board: Board) -> tuple[Ints, Ints]:
    """Each cell's neighbours, and `steps[side, pose]`, where a pose is cell * 8 + turn.

    Off the board is cell -1, whose poses index a last block that leads nowhere else.
    """
    number, links = board.number, board.links
    flat = [
        number[link[0]] * 8 + link[1] if link and link[0] in number else -8
        for cell in board.cells
        for link in links[cell]
    ]
    beyond = np.array([*flat, -8, -8, -8, -8], np.int32).reshape(-1, 4)
    crossed = beyond[:, _SIDE]
    steps = (crossed & -8) | _COMPOSE[crossed & 7, np.arange(8)[:, None]]
    return beyond[:-1] >> 3, np.ascontiguousarray(steps.reshape(-1, 4).T)


def _roll_out(steps: Ints, piece: Piece, starts: Ints) -> Ints:
    """`landed[square]` is that square's pose in each placement that keeps all the edges."""
    landed = np.empty((piece.size, len(starts)), np.int32)
    landed[0], reached = starts, {0}
    whole = np.ones(len(starts), np.bool_)
    for square, side, other in piece.edges:
        if other in reached:
            whole &= landed[other] == steps[side].take(landed[square])
        else:
            landed[other] = steps[side].take(landed[square])
            reached.add(other)
    return landed.compress(whole & (landed.min(axis=0) >= 0), axis=1)


def _distinct(landed: Ints) -> Ints:
    """On a glued board: drop pieces that overlap themselves, and second poses on the same cells."""
    cells = np.sort(landed >> 3, axis=0)
    order = np.lexsort(cells)
    cells = cells[:, order]
    keep = (cells[1:] != cells[:-1]).all(axis=0)
    keep[1:] &= (cells[:, 1:] != cells[:, :-1]).any(axis=0)
    return landed[:, np.sort(order[keep])]
