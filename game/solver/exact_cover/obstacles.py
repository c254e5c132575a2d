"""Plain reasons why a cover has no solution, found without a search."""

import numpy as np

from game.geometry.lattices import SQUARES, Cell
from game.geometry.pieces import PieceSet
from game.solver.exact_cover.cover import ExactCover

_EXACT_PARITY_CELLS = 400


def obstacle(cover: ExactCover) -> str | None:
    """A reason that a person can check, or None if there is none so plain."""
    if not cover.size:
        return None
    stocked = zip(cover.table.pieces, cover.stock.tolist(), strict=True)
    pieces = PieceSet(tuple((piece, copies) for piece, copies in stocked if copies))
    return (
        _area(cover, pieces)
        or _region(cover, pieces)
        or _uncovered(cover)
        or _homeless(cover)
        or _parity(cover)
    )


def _area(cover: ExactCover, pieces: PieceSet) -> str | None:
    if (pieces.area or 0) < cover.size:
        return f"there are {_cells(cover.size)} to fill, but the pieces cover only {pieces.area}"
    if not pieces.can_total(cover.size):
        return f"no choice of the pieces has an area of exactly {_cells(cover.size)}"
    return None


def _region(cover: ExactCover, pieces: PieceSet) -> str | None:
    board = cover.table.board
    regions = board.regions(board.cells[cell] for cell in np.flatnonzero(cover.open).tolist())
    for size, corner in sorted({len(region): min(region) for region in regions[::-1]}.items()):
        if not pieces.can_total(size):
            return (
                f"the region at {_where(corner)} has {_cells(size)}, "
                "and no choice of the pieces has that area"
            )
    return None


def _uncovered(cover: ExactCover) -> str | None:
    bare = np.flatnonzero(cover.open & (cover.rows_per_cell == 0))
    if len(bare):
        return f"no piece can cover the cell at {_where(cover.table.board.cells[bare[0]])}"
    return None


def _homeless(cover: ExactCover) -> str | None:
    places = np.bincount(cover.table.piece[cover.live], minlength=len(cover.stock))
    homeless = np.flatnonzero((places == 0) & (cover.stock > 0))
    if len(homeless) and cover.needs_every_piece:
        return f"every piece is needed, but the {cover.table.pieces[homeless[0]].name} fits nowhere"
    return None


def _parity(cover: ExactCover) -> str | None:
    table = cover.table
    colour = np.array([(row + column) % 2 for row, column in table.board.cells])
    dark = int(colour[cover.open].sum())
    light = cover.size - dark
    piece, darks = table.piece.take(cover.live), np.zeros(len(cover.live), np.int8)
    sizes, colour = table.sizes.take(piece), colour.astype(np.int8)
    for square, cells in enumerate(table.cells.T):
        darks += colour[cells[cover.live]] * (sizes > square)
    seen = np.zeros((len(cover.stock), table.cells.shape[1] + 1), np.bool_)
    seen[piece, darks] = True
    options = [
        (copies, [(d, size - d) for d, occurs in enumerate(row) if occurs])
        for copies, size, row in zip(
            cover.stock.tolist(), table.sizes.tolist(), seen.tolist(), strict=True
        )
    ]
    if cover.size <= _EXACT_PARITY_CELLS:
        possible = _can_balance(options, dark, light)
    else:  # some piece must be at least as dark as the board, and some at least as light
        leans = [d * light - w * dark for _, splits in options for d, w in splits]
        possible = min(leans) <= 0 <= max(leans)
    if possible or table.pieces[0].joins:
        return None
    if table.board.lattice != SQUARES:
        return (
            f"{light} triangles point up and {dark} down, and no choice of the pieces covers those"
        )
    return (
        f"chequered like a chessboard, the cells to fill are {dark} dark and {light} light, "
        "and no choice of the pieces covers those numbers"
    )


def _can_balance(options: list[tuple[int, list[tuple[int, int]]]], dark: int, light: int) -> bool:
    """Subset sum in two dimensions, on one integer: bit `d * stride + w` is (d dark, w light)."""
    stride = 2 * (dark + light) + 1
    window = sum(((2 << light) - 1) << row * stride for row in range(dark + 1))
    sums = 1
    for copies, splits in options:
        for _ in range(copies):
            before = sums
            for d, w in splits:
                sums |= before << d * stride + w & window
            if sums == before:
                break
    return bool(sums >> dark * stride + light)


def _cells(count: int) -> str:
    return f"{count} cells" if count != 1 else "1 cell"


def _where(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"
