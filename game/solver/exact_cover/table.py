"""Placements as the rows of arrays. They may be any at all, and so may their symmetries."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.geometry.boards import Board
from game.geometry.outlines import centroid
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose
from game.geometry.symmetry import Symmetry
from game.solver.arrays import Ints


class PlacementTable:
    """Row `r` is piece number `piece[r]` on cells `cells[r]`; a small piece repeats a cell.

    Cells go by their numbers on the board, and a pose is `cell * turns + turn`.
    """

    def __init__(
        self, board: Board, pieces: list[Piece], piece: Ints, poses: Ints, cells: Ints
    ) -> None:
        self.board, self.pieces = board, pieces
        self.piece, self.poses, self.cells = piece, poses, cells
        self.exclusion_group: Ints = np.empty(0, np.int32)
        """If not empty, each row's group: of the rows in a group, at most one may be used."""

        self.sizes: Ints = np.array([piece.size for piece in pieces], np.int32)
        self.placement = lru_cache(maxsize=20_000)(self._placement)
        self.smallest = min(piece.size for piece in pieces)

    @classmethod
    def of(cls, board: Board, pieces: list[Piece], rows: Sequence[Placement]) -> "PlacementTable":
        names, width = [piece.name for piece in pieces], max(piece.size for piece in pieces)
        number, turns = board.number, len(board.lattice.turns)
        cells = [[number[cell] for cell in sorted(p.cells)] for p in rows]
        return cls(
            board,
            pieces,
            np.array([names.index(p.piece) for p in rows], np.int32),
            np.array([number[p.pose.anchor] * turns + p.pose.turn for p in rows], np.int32),
            np.array([row + row[-1:] * (width - len(row)) for row in cells], np.int32).reshape(
                -1, width
            ),
        )

    @cached_property
    def neighbours(self) -> Ints:
        """Four for each cell, filled up with -1."""
        number, beside = self.board.number, self.board.neighbours
        return np.array(
            [[*map(number.get, beside(x)), -1, -1, -1, -1][:4] for x in number], np.int32
        )

    @cached_property
    def centres(self) -> NDArray[np.float64]:
        """Where each cell is in a picture of the board."""
        form, corners = self.board.lattice.form, self.board.surface.corners
        return np.array([form.apply(centroid(corners(cell))) for cell in self.board.cells])

    @property
    def exclusion_groups(self) -> int:
        return int(self.exclusion_group.max()) + 1 if len(self.exclusion_group) else 0

    def _placement(self, row: int) -> Placement:
        cells = self.board.cells
        anchor, turn = divmod(int(self.poses[row]), len(self.board.lattice.turns))
        return Placement(
            self.pieces[self.piece[row]].name,
            Pose(cells[anchor], turn),
            frozenset(cells[number] for number in self.cells[row].tolist()),
        )

    def row_of(self, placement: Placement) -> int:
        piece = next(n for n, p in enumerate(self.pieces) if p.name == placement.piece)
        code = self._cell_codes[[self.board.number[cell] for cell in placement.cells]].sum()
        return int(self._look_up(np.array([code + piece]))[0])

    def numbered(self, symmetry: Symmetry) -> tuple[Ints, Ints]:
        """The number of each cell's image, and of each piece's; -1 for a piece that has none."""
        board, numbers = self.board, {piece.name: n for n, piece in enumerate(self.pieces)}
        return (
            np.array([board.number[symmetry.cells[cell]] for cell in board.cells], np.int32),
            np.array([numbers.get(symmetry.pieces.get(name, name) or "", -1) for name in numbers]),
        )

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
