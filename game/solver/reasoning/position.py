"""A tiling's moves as numbered rows, and what the reasoner asks about a position."""

from collections import defaultdict
from collections.abc import Iterable
from operator import mul

from game.geometry.bitboards import BitBoard
from game.geometry.boards import Board
from game.geometry.lattices import Cell, Form
from game.geometry.placements import Placement
from game.geometry.surfaces import Grid
from game.puzzles.tiler import Remainder, Tiler
from game.puzzles.tiling import Tiling
from game.solver.reasoning.reasons import Topic

MAX_CELLS = 2500
"""The most empty cells that the reasoner takes."""

MAX_POSES = 160_000
"""The most that it takes of empty cells times the ways to turn each piece."""


def within_reach(tiling: Tiling) -> bool:
    """Return whether a tiling is small enough for the reasoner to list all its moves."""
    cells = len(tiling.empty_cells(tiling.given))
    poses = cells * sum(len(piece.orientations) for piece in tiling.pieces)
    return cells <= MAX_CELLS and poses <= MAX_POSES


def _can_be_chequered(board: Board) -> bool:
    """Return whether all neighbours differ in colour. Across a glued edge they may not."""
    is_dark = board.lattice.is_dark
    return all(
        is_dark(cell) != is_dark(other) for cell in board.cells for other in board.neighbours(cell)
    )


class Rows(Tiler):
    """Each placement that a tiling allows at its start, as a numbered row.

    Cells and pieces go by their numbers too, and sets of rows or cells are bitsets. This adds the
    rules of a whole puzzle to the `Tiler`: given pieces, cells that may stay empty, and twins.
    """

    def __init__(self, tiling: Tiling) -> None:
        board = tiling.board
        left = tiling.pieces_left(tiling.given)
        super().__init__(board, left, tiling.empty_cells(tiling.given))
        self.board = board
        self.bitboard = BitBoard(board)
        self.pieces = list(left)
        self.sizes = [piece.size for piece in left]
        self.spare = tiling.spare_cells
        """How many cells may stay empty in a solution."""

        self.dark = self.bitboard.bits(filter(board.lattice.is_dark, board.cells))
        self.chequered = not tiling.pieces.flexible and _can_be_chequered(board)
        """Whether counting dark and light cells proves anything in this puzzle."""

        self.has_square_cells = (
            isinstance(board.surface, Grid)
            and board.lattice.is_grid
            and tiling.pieces.form == Form()
        )

        self._row_numbers = {(p.piece, p.cells): row for row, p in enumerate(self.placements)}
        self._pieces_by_name = tiling.pieces.by_name
        self._twin_rows: dict[tuple[str, int], int] = defaultdict(int)
        """The rows of each twin group. Empty unless the puzzle keeps twins apart."""

        if tiling.twins_apart:
            for row, placement in enumerate(self.placements):
                self._twin_rows[self._twin_group(placement)] |= 1 << row
            for placement in tiling.given:
                ruled_out = self._twin_rows[self._twin_group(placement)]
                self.start = self.start._replace(live=self.start.live & ~ruled_out)

    def _twin_group(self, placement: Placement) -> tuple[str, int]:
        """Return a placement's family of mirror twins, and its part of the board.

        Where twins are kept apart, a part may hold only one piece of each family.
        """
        family = self._pieces_by_name[placement.piece].family
        return family, self.board.parts[placement.pose.anchor]

    def _find_clashes(self, row: int) -> int:
        """Return the rows that cannot be played as well as this one, its twin's included."""
        clashing = super()._find_clashes(row)
        if self._twin_rows:
            clashing |= self._twin_rows[self._twin_group(self.placements[row])]
        return clashing

    def row_of(self, placement: Placement) -> int:
        return self._row_numbers[placement.piece, placement.cells]

    def rows_of(self, placed: Iterable[Placement]) -> list[int]:
        """Return the rows of some placements. Given pieces have no row, and are left out."""
        found = (self._row_numbers.get((each.piece, each.cells)) for each in placed)
        return [row for row in found if row is not None]

    def position(self, placed: Iterable[Placement]) -> Remainder:
        """Return the position with these pieces down. Given pieces may be among them."""
        position = self.start
        for row in self.rows_of(placed):
            position = self.after(position, row)
        return position

    def needed(self, position: Remainder) -> list[int]:
        """Return the numbers of the pieces that must still be placed.

        That is all that are left, unless there are more than enough: then none is sure to be used.
        """
        area = sum(map(mul, position.stock, self.sizes))
        if area + self.spare != len(position.cells):
            return []
        return [piece for piece, copies in enumerate(position.stock) if copies]

    def topics(self, position: Remainder) -> list[tuple[Topic, int]]:
        """List the cells that must be covered and the pieces that must be placed.

        Each comes with the bitset of the live rows that would do it, and the fewest come first.
        """
        live = position.live
        found: list[tuple[Topic, int]] = []
        if not self.spare:
            found = [(self.board.cells[cell], self.at_cell[cell] & live) for cell in position.cells]
        for piece in self.needed(position):
            if position.stock[piece] == 1 or self.spare:
                found.append((self.pieces[piece].name, self.of_piece[piece] & live))
        return sorted(found, key=_row_count)

    def open_sides(self, position: Remainder, cell: Cell) -> list[int]:
        """Return the sides of a cell that have an empty cell beyond them."""
        sides = []
        for side, link in enumerate(self.board.links[cell]):
            if link is not None:
                beyond, _ = link
                if beyond in self.board.free and position.empty >> self.board.number[beyond] & 1:
                    sides.append(side)
        return sides


def _row_count(topic_with_rows: tuple[Topic, int]) -> int:
    _, rows = topic_with_rows
    return rows.bit_count()
