"""The symmetries of a puzzle: isometries of its surface, found from the links alone, and what
they do to its pieces."""

from collections import Counter
from collections.abc import Collection, Iterator
from operator import sub
from typing import NamedTuple

from game.geometry.boards import Board
from game.geometry.lattices import STAY, Cell, Side, Turn
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.geometry.shapes import turned
from game.geometry.surfaces import Link, Links, Wrap


class Isometry(NamedTuple):
    """A rigid motion of a surface that keeps a board."""

    cells: dict[Cell, Cell]
    """Where each free cell goes."""

    turn: Turn
    """How it turns a piece. Where a seam flips, only the parity of the quarter turns is fixed."""


class Symmetry(NamedTuple):
    """An isometry, with the piece that each piece becomes: itself, its twin, or none of the set."""

    cells: dict[Cell, Cell]
    pieces: dict[str, str | None]
    room: dict[str, int | None]
    """For each piece, the copies that the set has of what it becomes."""

    whole: bool
    """Whether it keeps the set. If not, it carries only some positions to positions."""

    def carry(self, placed: Collection[Placement]) -> list[Placement] | None:
        """The pieces' images, whose poses mean nothing; None if the set has too few for them."""
        for name, used in Counter(placement.piece for placement in placed).items():
            if (room := self.room[name]) is not None and used > room:
                return None
        return [
            Placement(self.pieces[p.piece] or "", p.pose, frozenset(self.cells[c] for c in p.cells))
            for p in placed
        ]


def symmetries(
    board: Board, pieces: PieceSet, fixed: Collection[Placement] = ()
) -> Iterator[Symmetry]:
    """Those that keep the board and the fixed pieces, the identity first."""
    images = [_piece_images(pieces, turn) for turn in board.lattice.turns]
    rooms = [{name: pieces.copies.get(x or "", 0) for name, x in each.items()} for each in images]
    places, kept = {(p.piece, p.cells) for p in fixed}, {p.freedom.motions for p in pieces}
    for cells, turn in isometries(board):
        if all(motions is None or turn in motions for motions in kept):
            symmetry = Symmetry(cells, images[turn], rooms[turn], rooms[turn] == pieces.copies)
            if {(p.piece, p.cells) for p in symmetry.carry(fixed) or ()} == places:
                yield symmetry


def isometries(board: Board) -> Iterator[Isometry]:
    """The identity comes first."""
    if board.surface.is_plane:
        yield from _flat_isometries(board)
        return
    links, lattice = _tight_links(board), board.lattice
    start = next(iter(links))
    degree = links[start].count(None)
    sides = [[lattice.turn_side(t, side) for side in range(lattice.sides)] for t in lattice.turns]
    yield Isometry({cell: cell for cell in board.cells}, STAY)
    for target in links:
        if links[target].count(None) == degree:
            for turn in lattice.turns[target == start :]:
                image = _extend(board, links, sides, start, (target, turn))
                if image is not None:
                    yield Isometry({cell: image[cell][0] for cell in board.cells}, turn)


def _flat_isometries(board: Board) -> Iterator[Isometry]:
    lattice = board.lattice
    for turn in lattice.turns:
        images = [lattice.turn_cell(turn, cell) for cell in board.cells]
        down, right = map(sub, board.cells[0], min(images))
        images = [(row + down, column + right) for row, column in images]
        if lattice.can_shift((down, right)) and board.free.issuperset(images):
            yield Isometry(dict(zip(board.cells, images, strict=True)), turn)


def _piece_images(pieces: PieceSet, turn: Turn) -> dict[str, str | None]:
    return {
        piece.name: piece.name
        if turn in piece.turns
        else pieces.name_of(turned(turn, piece.shape, piece.lattice))
        for piece in pieces
    }


def _tight_links(board: Board) -> Links:
    """The surface without margins of blocked cells, which would hide symmetries."""
    if board.surface.wrap is not Wrap.CYLINDER:
        return board.links
    rows = range(board.cells[0][0], board.cells[-1][0] + 1)
    kept = {cell: None for cell in board.links if cell[0] in rows}
    if len(kept) == len(board.links):
        return board.links
    return {
        cell: tuple(link if link and link[0] in kept else None for link in board.links[cell])
        for cell in kept
    }


def _extend(
    board: Board, links: Links, sides: list[list[Side]], start: Cell, first: Link
) -> dict[Cell, Link] | None:
    """One cell's image and turn decide a whole isometry; None if they lead to a contradiction."""
    images, queue, free = {start: first}, [start], board.free
    compose, inverse = board.lattice.compose, board.lattice.inverse
    for cell in queue:
        image, turn = images[cell]
        if (cell in free) != (image in free):
            return None
        image_links = links[image]
        for link, side in zip(links[cell], sides[turn], strict=True):
            image_link = image_links[side]
            if link is None or image_link is None:
                if link is not image_link:
                    return None
                continue
            beyond = turn
            if link[1] or image_link[1]:
                beyond = compose(image_link[1], compose(turn, inverse(link[1])))
            if link[0] not in images:
                images[link[0]] = (image_link[0], beyond)
                queue.append(link[0])
            elif images[link[0]] != (image_link[0], beyond):
                return None
    return images
