"""Play out on the board an answer to a lesson's question, where the lesson has no reply of its own.

Each reply is worked out from the rules of a tiling, and says only what it draws.
"""

from collections.abc import Iterator

from game.geometry.lattices import Cell
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, placements
from game.puzzles.piece_names import piece_name
from game.puzzles.slides import Answer, Slide
from game.puzzles.tiling import Tiling
from game.words import gettext, ngettext

_MOST_CELLS = 150
"""On a larger board, listing the moves would make the window wait."""


def play_out(tiling: Tiling, asked: Slide, answer: Answer) -> Slide | None:
    """Return a slide that shows what comes of an answer, or None if there is nothing to show."""
    if len(tiling.board.free) > _MOST_CELLS:
        return None
    if isinstance(answer, Placement):
        return _after_move(tiling, asked, answer)
    if isinstance(answer, str):
        return _trying_piece(tiling, asked, tiling.pieces.by_name[answer])
    if isinstance(answer, tuple):
        return _covering_square(tiling, asked, answer)
    return None


def _places(tiling: Tiling, trial: tuple[Placement, ...], piece: Piece) -> Iterator[Placement]:
    """Yield each place for a piece among the given pieces and those on trial."""
    return placements(tiling.board, piece, tiling.empty_cells((*tiling.given, *trial)))


def _with_piece(asked: Slide, text: str, placement: Placement) -> Slide:
    return asked._replace(text=text, trial=(*asked.trial, placement))


def _covering_square(tiling: Tiling, asked: Slide, square: Cell) -> Slide | None:
    """Say how many ways cover a square, and draw one of them."""
    placed = (*tiling.given, *asked.trial)
    if square not in tiling.empty_cells(placed):
        return asked._replace(text=gettext("That square is covered already."))
    ways = [
        way
        for piece in tiling.pieces_left(placed)
        for way in _places(tiling, asked.trial, piece)
        if square in way.cells
    ]
    if not ways:
        return None
    text = ngettext(
        "There is {count} way to cover that square. Here it is.",
        "There are {count} ways to cover that square. Here is one.",
        len(ways),
    )
    return _with_piece(asked, text.format(count=len(ways)), ways[0])._replace(spot=square)


def _trying_piece(tiling: Tiling, asked: Slide, piece: Piece) -> Slide | None:
    """Draw a piece on the ring, where it may stick out. With no ring, draw it anywhere."""
    name = piece_name(piece)
    places = list(_places(tiling, asked.trial, piece))
    if asked.spot is None:
        if not places:
            return None
        text = ngettext(
            "The {piece} has {count} place. Here it is.",
            "The {piece} has {count} places. Here is one.",
            len(places),
        )
        return _with_piece(asked, text.format(piece=name, count=len(places)), places[0])
    for place in places:
        if asked.spot in place.cells:
            return _with_piece(asked, gettext("The {piece} fits there.").format(piece=name), place)
    if not tiling.board.surface.is_plane or not tiling.board.lattice.is_grid:
        return None
    empty = tiling.empty_cells((*tiling.given, *asked.trial))
    misfit = _nearest_fit(piece, asked.spot, empty)
    text = gettext("The {piece} sticks out, however you turn it.").format(piece=name)
    crosses = tuple((cell, "×") for cell in sorted(misfit.cells - empty))
    return _with_piece(asked, text, misfit)._replace(labels=crosses)


def _nearest_fit(piece: Piece, spot: Cell, empty: frozenset[Cell]) -> Placement:
    """Lay a piece on a square so that it sticks out least, and keeps near the empty squares."""
    spot_row, spot_column = spot
    tries = []
    for shape in piece.orientations:
        for row, column in shape:
            tries.append({(r - row + spot_row, c - column + spot_column) for r, c in shape})
    rows = {row for row, _ in empty}
    columns = {column for _, column in empty}

    def badness(cells: set[Cell]) -> tuple[int, int]:
        far_out = [(r, c) for r, c in cells if r not in rows or c not in columns]
        return len(far_out), len(cells - empty)

    return Placement.of_cells(piece.name, min(tries, key=badness))


def _after_move(tiling: Tiling, asked: Slide, move: Placement) -> Slide | None:
    """Show what is plainly wrong with a move, if anything is."""
    if asked.piece and asked.piece != move.piece:
        name = piece_name(tiling.pieces.by_name[move.piece])
        return _with_piece(asked, gettext("That is the {piece}.").format(piece=name), move)
    if asked.spot and asked.spot not in move.cells:
        return _with_piece(asked, gettext("That does not cover the ring."), move)
    trial = (*asked.trial, move)
    position = frozenset((*tiling.given, *trial))
    if all_dead := tiling.dead_cells(position):
        smallest_part = min(tiling.board.regions(all_dead), key=len)  # the easiest to see
        dead = frozenset(smallest_part)
        text = ngettext(
            "Now nothing can fill the striped square.",
            "Now nothing can fill the striped squares.",
            len(dead),
        )
        return _with_piece(asked, text, move)._replace(striped=dead)
    left = tiling.pieces_left(position)
    needs_every_piece = left.area == len(tiling.empty_cells(position))
    for piece in left:
        if needs_every_piece and not any(_places(tiling, trial, piece)):
            text = gettext("Now the {piece} has no room.").format(piece=piece_name(piece))
            return _with_piece(asked, text, move)._replace(piece=piece.name)
    return None
