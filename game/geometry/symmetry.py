"""The symmetries of a puzzle: the rigid motions that keep its board, and what they do to pieces.

On a flat board or a solid, each turn is simply tried. On any other, they are found from the links:
once one cell's image and turn are chosen, those of its neighbours follow, and so on.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.geometry.boards import Board
from game.geometry.lattices import STAY, Cell, Side, Turn
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.geometry.shapes import turned
from game.geometry.surfaces import Link, Links, Wrap


class Isometry(NamedTuple):
    """A rigid motion of a surface that takes free cells to free cells."""

    cells: dict[Cell, Cell]
    """Where each free cell goes."""

    turn: Turn
    """How it turns a piece. Where a seam flips, only the parity of the quarter turns is fixed."""


class Symmetry(NamedTuple):
    """A rigid motion of a board, with what it does to the pieces of a set."""

    cells: dict[Cell, Cell]
    """Where each free cell goes."""

    pieces: dict[str, str | None]
    """The piece that each piece becomes: itself, its twin, or None if the set has no such one."""

    room: dict[str, int | None]
    """For each piece, the copies that the set has of what it becomes. None is any number."""

    whole: bool
    """Whether the set becomes itself. If not, only some positions have an image."""

    def carry(self, placed: Collection[Placement]) -> list[Placement] | None:
        """Return the images of these pieces, or None if the set has too few copies for them.

        Only the names and cells of the images are right: their poses are left as they were.
        """
        for name, used in Counter(placement.piece for placement in placed).items():
            room = self.room[name]
            if room is not None and used > room:
                return None
        images = []
        for placement in placed:
            cells = frozenset(self.cells[cell] for cell in placement.cells)
            images.append(Placement(self.pieces[placement.piece] or "", placement.pose, cells))
        return images


def symmetries(
    board: Board, pieces: PieceSet, fixed: Collection[Placement] = ()
) -> Iterator[Symmetry]:
    """Yield the symmetries that keep the board and the `fixed` pieces, the identity first."""
    images_by_turn = [_piece_images(pieces, turn) for turn in board.lattice.turns]
    room_by_turn = [
        {name: pieces.copies[image] if image else 0 for name, image in images.items()}
        for images in images_by_turn
    ]
    allowed_motions = {piece.freedom.motions for piece in pieces}
    fixed_places = _places(fixed)
    for cells, turn in isometries(board):
        if any(motions is not None and turn not in motions for motions in allowed_motions):
            continue
        room = room_by_turn[turn]
        symmetry = Symmetry(cells, images_by_turn[turn], room, whole=room == pieces.copies)
        if _places(symmetry.carry(fixed) or ()) == fixed_places:
            yield symmetry


def _places(placed: Collection[Placement]) -> set[tuple[str, frozenset[Cell]]]:
    """Return the name and cells of each piece, to compare positions without their poses."""
    return {(placement.piece, placement.cells) for placement in placed}


def isometries(board: Board) -> Iterator[Isometry]:
    """Yield every rigid motion that keeps the board, the identity first."""
    if board.lies_in_lattice:
        yield from _shifted_isometries(board)
        return
    yield Isometry({cell: cell for cell in board.cells}, STAY)

    lattice = board.lattice
    links = _links_without_margins(board)
    turned_sides = [
        [lattice.turn_side(turn, side) for side in range(lattice.sides)] for turn in lattice.turns
    ]
    start = next(iter(links))
    open_sides = links[start].count(None)
    for target in links:
        if links[target].count(None) != open_sides:
            continue
        for turn in lattice.turns:
            if target == start and turn == STAY:
                continue
            images = _extend(board, links, turned_sides, start, (target, turn))
            if images is not None:
                yield Isometry({cell: images[cell][0] for cell in board.cells}, turn)


def _shifted_isometries(board: Board) -> Iterator[Isometry]:
    """Turn a board in each way, slide it back, and yield the motions after which it fits.

    In a solid that is one cube thick, several motions move the cubes alike. Only the first counts.
    """
    lattice = board.lattice
    first_row, first_column = board.cells[0]
    found: list[list[Cell]] = []
    for turn in lattice.turns:
        images = [lattice.turn_cell(turn, cell) for cell in board.cells]
        turned_row, turned_column = min(images)
        down = first_row - turned_row
        right = first_column - turned_column
        images = [(row + down, column + right) for row, column in images]
        if lattice.is_solid and images in found:
            continue
        if lattice.can_shift((down, right)) and board.free.issuperset(images):
            found.append(images)
            yield Isometry(dict(zip(board.cells, images, strict=True)), turn)


def _piece_images(pieces: PieceSet, turn: Turn) -> dict[str, str | None]:
    """Return the name of the piece that each piece becomes in a turn; None if there is none."""
    images: dict[str, str | None] = {}
    for piece in pieces:
        if turn in piece.turns:
            images[piece.name] = piece.name
        else:
            images[piece.name] = pieces.name_of(turned(turn, piece.shape, piece.lattice))
    return images


def _links_without_margins(board: Board) -> Links:
    """Return the board's links, without the blocked rows at the two ends of a cylinder.

    Uneven margins would hide the symmetries that swap the ends.
    """
    if board.surface.wrap is not Wrap.CYLINDER:
        return board.links
    top, _ = board.cells[0]
    bottom, _ = board.cells[-1]
    kept = {(row, column) for row, column in board.links if top <= row <= bottom}
    if len(kept) == len(board.links):
        return board.links
    return {
        cell: tuple(link if link and link[0] in kept else None for link in board.links[cell])
        for cell in sorted(kept)
    }


def _extend(
    board: Board, links: Links, turned_sides: list[list[Side]], start: Cell, first: Link
) -> dict[Cell, Link] | None:
    """Work out the image and turn of every cell, given that those of `start` are `first`.

    Return None if they lead to a contradiction. `turned_sides[turn][side]` is the direction in
    which a side faces after a turn.
    """
    free = board.free
    lattice = board.lattice
    images = {start: first}
    queue = [start]
    for cell in queue:  # the list grows as it is read
        image, turn = images[cell]
        if (cell in free) != (image in free):
            return None
        image_links = links[image]
        for link, side in zip(links[cell], turned_sides[turn], strict=True):
            image_link = image_links[side]
            if link is None or image_link is None:
                if link is not image_link:
                    return None  # an open edge must go to an open edge
                continue
            neighbour, seam = link
            neighbour_image, image_seam = image_link
            neighbour_turn = turn
            if seam != STAY or image_seam != STAY:
                # Go back over the one seam, make the turn, and cross the other seam.
                back_and_turned = lattice.compose(turn, lattice.inverse(seam))
                neighbour_turn = lattice.compose(image_seam, back_and_turned)
            if neighbour not in images:
                images[neighbour] = (neighbour_image, neighbour_turn)
                queue.append(neighbour)
            elif images[neighbour] != (neighbour_image, neighbour_turn):
                return None
    return images
