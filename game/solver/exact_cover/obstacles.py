"""Simple reasons why a cover has no solution, found without a search.

Each check returns its reason in words, or None if it sees nothing wrong.
"""

from typing import NamedTuple

import numpy as np

from game.geometry.chequering import Split, can_balance
from game.geometry.pieces import PieceSet
from game.solver.arrays import Ints
from game.solver.exact_cover.cover import ExactCover
from game.words import gettext, ngettext

_EXACT_BALANCE_CELLS = 400
"""On more cells than this, the exact test of the colours is too slow, and a weaker one is used."""


class _Choices(NamedTuple):
    """The ways in which one piece can lie on a board that is coloured like a chessboard."""

    copies: int
    splits: list[Split]
    """The numbers of dark and of light cells that one copy can cover."""


def obstacle(cover: ExactCover) -> str | None:
    """Return a reason that a person can check why there is no solution, or None if none is seen."""
    if not cover.size:
        return None
    stocked = zip(cover.table.pieces, cover.stock.tolist(), strict=True)
    pieces = PieceSet(tuple((piece, copies) for piece, copies in stocked if copies))
    return (
        _wrong_area(cover, pieces)
        or _wrong_region(cover, pieces)
        or _cell_without_piece(cover)
        or _piece_without_place(cover)
        or _wrong_colours(cover)
    )


def _wrong_area(cover: ExactCover, pieces: PieceSet) -> str | None:
    """Check that some choice of the pieces has the area of the open cells."""
    if cover.stock_area < cover.size:
        return ngettext(
            "there is {count} cell to fill, but the pieces cover only {area}",
            "there are {count} cells to fill, but the pieces cover only {area}",
            cover.size,
        ).format(count=cover.size, area=cover.stock_area)
    if pieces.can_total(cover.size):
        return None
    if cover.table.board.lattice.is_solid:
        return ngettext(
            "no choice of the pieces has exactly {count} cube",
            "no choice of the pieces has exactly {count} cubes",
            cover.size,
        ).format(count=cover.size)
    return ngettext(
        "no choice of the pieces has an area of exactly {count} cell",
        "no choice of the pieces has an area of exactly {count} cells",
        cover.size,
    ).format(count=cover.size)


def _wrong_region(cover: ExactCover, pieces: PieceSet) -> str | None:
    """Check the area of each connected region of open cells, the smallest first."""
    board = cover.table.board
    regions = board.regions(board.cells[cell] for cell in np.flatnonzero(cover.open).tolist())
    first_of_size = {len(region): region for region in reversed(regions)}
    for size in sorted(first_of_size):
        if not pieces.can_total(size):
            return ngettext(
                "the region at {cell} has {count} cell, and no choice of the pieces has that area",
                "the region at {cell} has {count} cells, and no choice of the pieces has that area",
                size,
            ).format(cell=board.lattice.name(min(first_of_size[size])), count=size)
    return None


def _cell_without_piece(cover: ExactCover) -> str | None:
    """Check that some placement covers each open cell."""
    bare = np.flatnonzero(cover.open & (cover.rows_per_cell == 0))
    if not len(bare):
        return None
    board = cover.table.board
    cell = board.lattice.name(board.cells[bare[0]])
    return gettext("no piece can cover the cell at {cell}").format(cell=cell)


def _piece_without_place(cover: ExactCover) -> str | None:
    """If every piece must be used, check that each fits somewhere."""
    misfits = np.flatnonzero((cover.rows_per_piece() == 0) & (cover.stock > 0))
    if not len(misfits) or not cover.needs_every_piece:
        return None
    name = cover.table.pieces[misfits[0]].name
    return gettext("every piece is needed, but the {piece} fits nowhere").format(piece=name)


def _wrong_colours(cover: ExactCover) -> str | None:
    """Colour the board like a chessboard, and check that the pieces can cover both colours.

    Among triangles, the dark cells are those that point down. Flexible pieces are not checked.
    """
    table = cover.table
    if table.pieces[0].joins:
        return None
    lattice = table.board.lattice
    is_dark = np.array([lattice.is_dark(cell) for cell in table.board.cells], np.int8)
    dark = int(np.count_nonzero(is_dark[cover.open]))
    light = cover.size - dark
    if _may_balance(_colour_choices(cover, is_dark), dark, light):
        return None
    if not (lattice.is_grid or lattice.is_solid):
        return ngettext(
            "{up} triangle points up and {down} down, and no choice of the pieces covers those",
            "{up} triangles point up and {down} down, and no choice of the pieces covers those",
            light,
        ).format(up=light, down=dark)
    return gettext(
        "chequered like a chessboard, the cells to fill are {dark} dark and {light} light, "
        "and no choice of the pieces covers those numbers"
    ).format(dark=dark, light=light)


def _colour_choices(cover: ExactCover, is_dark: Ints) -> list[_Choices]:
    """Return each piece's copies, and the numbers of dark and light cells that it can cover."""
    table = cover.table
    piece_of_row = table.piece.take(cover.live)
    size_of_row = table.sizes.take(piece_of_row)
    darks_of_row = np.zeros(len(cover.live), np.int8)
    for square, cells in enumerate(table.cells.T):
        # A small piece's row repeats its last cell, which must count only once.
        darks_of_row += np.where(square < size_of_row, is_dark[cells[cover.live]], 0)
    occurs = np.zeros((len(cover.stock), table.cells.shape[1] + 1), np.bool_)
    occurs[piece_of_row, darks_of_row] = True
    choices = []
    for piece, (copies, size) in enumerate(zip(cover.stock, table.sizes.tolist(), strict=True)):
        splits = [(darks, size - darks) for darks in np.flatnonzero(occurs[piece]).tolist()]
        choices.append(_Choices(int(copies), splits))
    return choices


def _may_balance(pieces: list[_Choices], dark: int, light: int) -> bool:
    """Return False if the pieces certainly cannot cover so many dark and light cells."""
    if dark + light <= _EXACT_BALANCE_CELLS:
        return can_balance(pieces, dark, light)
    # Some placement must be at least as dark as the board, and some at least as light.
    leanings = [
        own_dark * light - own_light * dark
        for piece in pieces
        for own_dark, own_light in piece.splits
    ]
    return min(leanings) <= 0 <= max(leanings)
