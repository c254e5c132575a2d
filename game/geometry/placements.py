"""Where pieces lie: a piece is rolled out over the board from its first square."""

from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from game.geometry.boards import Board
from game.geometry.lattices import STAY, Cell, Side, Turn
from game.geometry.pieces import Piece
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
    """From 1, in the puzzles where the player colours the pieces."""

    @classmethod
    def of_cells(cls, name: str, cells: Iterable[Cell]) -> "Placement":
        """Cells of a flat board, to be shown as one piece; the name may be empty."""
        cells = frozenset(cells)
        return cls(name, Pose(min(cells), STAY), cells)


def roll_out(
    board: Board, piece: Piece, pose: Pose, within: Set[Cell] | None = None
) -> list[Pose] | None:
    """Where each square lands, or None if the piece tears, overlaps itself or leaves `within`.

    `within` defaults to the board's free cells.
    """
    within = board.free if within is None else within
    if pose.anchor not in within:
        return None
    landed = {0: pose}
    for square, side, other in piece.edges:
        arrival = _step(board, landed[square], side)
        if (
            arrival is None
            or arrival.anchor not in within
            or landed.setdefault(other, arrival) != arrival
        ):
            return None
    poses = [landed[square] for square in range(piece.size)]
    number = {cell: square for square, (cell, _) in enumerate(poses)}
    for (cell, _), joined in zip(poses, piece.joins, strict=False):
        if {number.get(other, -1) for other in board.neighbours(cell)} - {-1} != {*joined} - {-1}:
            return None
    return poses if len(number) == piece.size else None


def pose_by_square(board: Board, piece: Piece, square: int, pose: Pose) -> Pose | None:
    """The pose of a piece, given where one of its squares lands; None if it runs off an edge."""
    while square:
        square, side = next((start, side) for start, side, end in piece.edges if end == square)
        if (back := _step(board, pose, board.lattice.opposite(side))) is None:
            return None
        pose = back
    return pose


def _step(board: Board, pose: Pose, side: Side) -> Pose | None:
    lattice = board.surface.lattice
    link = board.links[pose.anchor][lattice.turn_side(pose.turn, side)]
    return link and Pose(link[0], lattice.compose(link[1], pose.turn) if link[1] else pose.turn)


def place(
    board: Board, piece: Piece, pose: Pose, within: Set[Cell] | None = None
) -> Placement | None:
    landed = roll_out(board, piece, pose, within)
    return Placement(piece.name, pose, frozenset(cell for cell, _ in landed)) if landed else None


def turns_to_try(board: Board, piece: Piece) -> Iterable[Turn]:
    """The turns that reach every placement.

    One for each orientation is enough, unless a seam turns pieces: a symmetric piece can then have
    its first square beyond the seam, seen from either side.
    """
    rigid = board.surface.keeps_direction and not piece.joins
    return piece.orientations.values() if rigid else piece.turns


def placements(board: Board, piece: Piece, within: Set[Cell]) -> Iterator[Placement]:
    """Every way for the piece to lie within these cells; each set of cells comes once."""
    if board.surface.is_plane and not piece.joins:
        yield from _flat_placements(piece, within)
        return
    seen = set()
    for anchor in sorted(within):
        for turn in turns_to_try(board, piece):
            found = place(board, piece, Pose(anchor, turn), within)
            if found and found.cells not in seen:
                seen.add(found.cells)
                yield found


def _flat_placements(piece: Piece, within: Set[Cell]) -> Iterator[Placement]:
    """The same as rolling it out, but several times as fast."""
    for row, column in sorted(within):
        for turn, offsets, first in _offsets(piece):
            if piece.lattice.can_shift((row - first[0], column - first[1])):
                for down, right in offsets:
                    if (row + down, column + right) not in within:
                        break
                else:
                    cells = frozenset((row + down, column + right) for down, right in offsets)
                    yield Placement(piece.name, Pose((row, column), turn), cells)


@lru_cache(maxsize=256)
def _offsets(piece: Piece) -> list[tuple[Turn, list[Cell], Cell]]:
    """For each way that it can lie: its squares from the first, and where that one is."""
    found = []
    for turn in piece.orientations.values():
        cells = [piece.lattice.turn_cell(turn, cell) for cell in piece.shape]
        found.append((turn, [(r - cells[0][0], c - cells[0][1]) for r, c in cells[::-1]], cells[0]))
    return found


def recognise(board: Board, pieces: Iterable[Piece], cells: Set[Cell]) -> Iterator[Placement]:
    """Each piece that can cover exactly these cells. Only glued boards allow more than one."""
    shape = normalise(cells, board.lattice) if board.surface.is_plane else None
    for piece in pieces:
        if shape in piece.orientations if shape else piece.size == len(cells):
            yield from placements(board, piece, cells)
