"""Placements: where a piece can lie on a board.

A piece is *rolled out*: its first square is put on a cell, and the others are found by stepping
from square to square along the board's links. So it follows any seam, as it would on paper.
"""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from game.geometry.boards import Board
from game.geometry.lattices import STAY, Cell, Side, Turn
from game.geometry.pieces import Piece
from game.geometry.polyrhombs import UNJOINED
from game.geometry.shapes import normalise


class Pose(NamedTuple):
    """The cell under a piece's first square, and how the piece is turned there."""

    anchor: Cell
    turn: Turn


class Placement(NamedTuple):
    """A piece on the board. On a glued board two poses can cover the same cells."""

    piece: str
    pose: Pose
    cells: frozenset[Cell]
    colour: int = 0
    """The colour's number, from 1, in puzzles where the player colours the pieces; else 0."""

    @classmethod
    def of_cells(cls, name: str, cells: Iterable[Cell]) -> "Placement":
        """Make a placement from cells of a flat board, to show them as one piece.

        The name may be empty.
        """
        cells = frozenset(cells)
        return cls(name, Pose(min(cells), STAY), cells)


def roll_out(
    board: Board, piece: Piece, pose: Pose, within: Set[Cell] | None = None
) -> list[Pose] | None:
    """Return where each square of a piece lands, and how it is turned there.

    Return None if the piece tears, overlaps itself or leaves `within`, which defaults to the
    board's free cells.
    """
    if within is None:
        within = board.free
    if pose.anchor not in within:
        return None
    landed = {0: pose}
    for square, side, other in piece.edges:
        arrival = _step(board, landed[square], side)
        if arrival is None or arrival.anchor not in within:
            return None
        if landed.setdefault(other, arrival) != arrival:
            return None  # two paths to one square disagree, so the piece would tear
    poses = [landed[square] for square in range(piece.size)]
    square_at = {cell: square for square, (cell, _) in enumerate(poses)}
    if len(square_at) < piece.size:
        return None
    if piece.joins and not _is_joined_alike(board, piece, square_at):
        return None
    return poses


def _is_joined_alike(board: Board, piece: Piece, square_at: dict[Cell, int]) -> bool:
    """Say whether the rhombs of a flexible piece touch on the board just where they are joined."""
    for cell, square in square_at.items():
        touching = {square_at[other] for other in board.neighbours(cell) if other in square_at}
        if touching != set(piece.joins[square]) - {UNJOINED}:
            return False
    return True


def pose_by_square(board: Board, piece: Piece, square: int, pose: Pose) -> Pose | None:
    """Return the pose of a piece, given where one of its squares lands and how it is turned.

    This walks back from that square to the first. Return None if the walk leaves the surface.
    """
    while square != 0:
        square, side = next((start, side) for start, side, end in piece.edges if end == square)
        back = _step(board, pose, board.lattice.opposite(side))
        if back is None:
            return None
        pose = back
    return pose


def _step(board: Board, pose: Pose, side: Side) -> Pose | None:
    """Cross one side of a square, as the piece sees it. Return None at an open edge."""
    lattice = board.surface.lattice
    link = board.links[pose.anchor][lattice.turn_side(pose.turn, side)]
    if link is None:
        return None
    cell, seam_turn = link
    if seam_turn == STAY:
        return Pose(cell, pose.turn)
    return Pose(cell, lattice.compose(seam_turn, pose.turn))


def place(
    board: Board, piece: Piece, pose: Pose, within: Set[Cell] | None = None
) -> Placement | None:
    """Return the placement of a piece in a pose, or None if it does not fit within the cells.

    `within` defaults to the board's free cells.
    """
    landed = roll_out(board, piece, pose, within)
    return Placement(piece.name, pose, frozenset(cell for cell, _ in landed)) if landed else None


def turns_to_try(board: Board, piece: Piece) -> Iterable[Turn]:
    """Return the turns that are needed to find every placement of a piece.

    One for each orientation is enough, unless a seam turns pieces: a symmetric piece can then have
    its first square beyond the seam, seen from either side.
    """
    rigid = board.surface.keeps_direction and not piece.joins
    return piece.orientations.values() if rigid else piece.turns


def placements(board: Board, piece: Piece, within: Set[Cell]) -> Iterator[Placement]:
    """Yield every placement of a piece within these cells. Each set of cells comes once."""
    if board.lies_in_lattice and not piece.joins:
        yield from _shifted_placements(piece, within)
        return
    seen = set()
    for anchor in sorted(within):
        for turn in turns_to_try(board, piece):
            found = place(board, piece, Pose(anchor, turn), within)
            if found and found.cells not in seen:
                seen.add(found.cells)
                yield found


def _shifted_placements(piece: Piece, within: Set[Cell]) -> Iterator[Placement]:
    """Yield the placements on a board with no seam. Offsets are much faster than rolling out."""
    orientations = _orientations(piece)
    for row, column in sorted(within):
        for turn, offsets, (first_row, first_column) in orientations:
            if not piece.lattice.can_shift((row - first_row, column - first_column)):
                continue
            for down, right in offsets:
                if (row + down, column + right) not in within:
                    break
            else:
                cells = frozenset((row + down, column + right) for down, right in offsets)
                yield Placement(piece.name, Pose((row, column), turn), cells)


class _Orientation(NamedTuple):
    """One way for a piece to lie in the plane."""

    turn: Turn
    offsets: list[Cell]
    """From the first square to each square. The farthest, which most often misses, is first."""

    first: Cell
    """Where the turn takes the first square. For a triangle, this says which way it points."""


@lru_cache(maxsize=256)
def _orientations(piece: Piece) -> list[_Orientation]:
    """Return each different way for a piece to lie, as offsets from its first square."""
    found = []
    for turn in piece.orientations.values():
        cells = [piece.lattice.turn_cell(turn, cell) for cell in piece.shape]
        first_row, first_column = cells[0]
        offsets = [(row - first_row, column - first_column) for row, column in reversed(cells)]
        found.append(_Orientation(turn, offsets, cells[0]))
    return found


def recognise(board: Board, pieces: Iterable[Piece], cells: Set[Cell]) -> Iterator[Placement]:
    """Yield a placement of each piece that can cover exactly these cells.

    Only on a glued board can there be more than one.
    """
    if board.lies_in_lattice:
        shape = normalise(cells, board.lattice)
        candidates = (piece for piece in pieces if shape in piece.orientations)
    else:
        candidates = (piece for piece in pieces if piece.size == len(cells))
    for piece in candidates:
        yield from placements(board, piece, cells)
