"""The table of placements that the searches work on, held as numpy arrays."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.geometry.boards import Board
from game.geometry.outlines import centroid
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose
from game.geometry.symmetry import Symmetry
from game.solver.arrays import Ints

_CACHED_PLACEMENTS = 20_000
_CELL_CODE_LIMIT = 1 << 55  # so that the sum for a piece of up to 256 cells fits 64 bits


class _RowIndex(NamedTuple):
    """An index that finds a row from its piece and its cells.

    Each cell has a random code. A row's code is the sum of its cells' codes and its piece's number,
    so the order of the cells does not matter. No two rows have the same code.
    """

    cell_codes: Ints
    sorted_codes: Ints
    rows: Ints
    """The row that has each of `sorted_codes`."""


class PlacementTable:
    """Placements as numbered rows: row `r` puts piece `piece[r]` on the cells `cells[r]`.

    Pieces go by their places in `pieces`, and cells by their numbers on the board. All rows have
    the same length, so a small piece repeats its last cell. `poses[r]` says how the piece lies, as
    `anchor cell * turns + turn`. The placements may be any at all, even of pieces that bend.
    """

    def __init__(
        self, board: Board, pieces: list[Piece], piece: Ints, poses: Ints, cells: Ints
    ) -> None:
        self.board = board
        self.pieces = pieces
        self.piece = piece
        self.poses = poses
        self.cells = cells
        self.exclusion_group: Ints = np.empty(0, np.int32)
        """If not empty, each row's group: of the rows in a group, at most one may be used."""

        self.sizes: Ints = np.array([piece.size for piece in pieces], np.int32)
        """The area of each piece."""

        self.smallest = min(piece.size for piece in pieces)
        """The area of the smallest piece."""

        self.placement = lru_cache(maxsize=_CACHED_PLACEMENTS)(self._placement)
        """A function that returns the placement that a row stands for."""

    @classmethod
    def of(cls, board: Board, pieces: list[Piece], rows: Sequence[Placement]) -> "PlacementTable":
        """Make a table with a row for each of these placements."""
        names = [piece.name for piece in pieces]
        width = max(piece.size for piece in pieces)
        turns = len(board.lattice.turns)
        piece_numbers = []
        poses = []
        cells = []
        for placement in rows:
            piece_numbers.append(names.index(placement.piece))
            poses.append(board.number[placement.pose.anchor] * turns + placement.pose.turn)
            own = [board.number[cell] for cell in sorted(placement.cells)]
            cells.append(own + own[-1:] * (width - len(own)))
        return cls(
            board,
            pieces,
            np.array(piece_numbers, np.int32),
            np.array(poses, np.int32),
            np.array(cells, np.int32).reshape(-1, width),
        )

    @cached_property
    def neighbours(self) -> Ints:
        """A line for each cell, with the numbers of its neighbours, padded with -1."""
        number = self.board.number
        sides = self.board.lattice.sides
        lines = []
        for cell in number:
            beside = [number[other] for other in self.board.neighbours(cell)]
            lines.append(beside + [-1] * (sides - len(beside)))
        return np.array(lines, np.int32)

    @cached_property
    def centres(self) -> NDArray[np.float64]:
        """The (x, y) of each cell's centre in a picture of the board; or a cube's coordinates."""
        lattice = self.board.lattice
        if lattice.is_solid:
            return np.array([lattice.coordinates(cell) for cell in self.board.cells], np.float64)
        form = lattice.form
        corners = self.board.surface.corners
        return np.array([form.apply(centroid(corners(cell))) for cell in self.board.cells])

    @property
    def exclusion_groups(self) -> int:
        """The number of exclusion groups."""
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
        """Return the row of a placement, which must be in the table."""
        piece = [piece.name for piece in self.pieces].index(placement.piece)
        cells = [self.board.number[cell] for cell in placement.cells]
        code = self._index.cell_codes[cells].sum() + piece
        return int(self._rows_with(np.array([code]))[0])

    def numbered(self, symmetry: Symmetry) -> tuple[Ints, Ints]:
        """Return a symmetry as two arrays: what each cell becomes, and what each piece becomes.

        A piece whose mirror image is not in the set becomes -1.
        """
        board = self.board
        cell_images = [board.number[symmetry.cells[cell]] for cell in board.cells]
        numbers = {piece.name: number for number, piece in enumerate(self.pieces)}
        piece_images = []
        for name in numbers:
            image = symmetry.pieces.get(name, name)
            piece_images.append(-1 if image is None else numbers.get(image, -1))
        return np.array(cell_images, np.int32), np.array(piece_images)

    def images(self, rows: Ints, cell_image: Ints, piece_image: Ints) -> Ints:
        """Return the row that each of `rows` becomes under a symmetry, as `numbered` gives it."""
        return self._rows_with(self._codes(rows, self._index.cell_codes[cell_image], piece_image))

    def _codes(self, rows: Ints, cell_codes: Ints, piece_codes: Ints) -> Ints:
        """Return, for each row, the sum of the codes of its piece and of its distinct cells."""
        piece = self.piece[rows]
        codes = cell_codes[self.cells[rows]]
        repeats = self.cells.shape[1] - self.sizes[piece]
        sums = np.einsum("ij->i", codes)  # quicker than `sum` on short lines
        total: Ints = sums - repeats * codes[:, -1] + piece_codes[piece]
        return total

    def _rows_with(self, codes: Ints) -> Ints:
        """Return the row that has each of these codes."""
        return self._index.rows[np.searchsorted(self._index.sorted_codes, codes)]

    @cached_property
    def _index(self) -> _RowIndex:
        """The index of the rows. Codes are drawn again until no two rows have the same sum."""
        generator = np.random.default_rng(0)
        every_row = np.arange(len(self.piece))
        while True:
            cell_codes = generator.integers(_CELL_CODE_LIMIT, size=len(self.board.cells))
            codes = self._codes(every_row, cell_codes, np.arange(len(self.pieces)))
            rows = np.argsort(codes).astype(np.int32)
            if np.diff(codes[rows]).all():
                return _RowIndex(cell_codes, codes[rows], rows)
