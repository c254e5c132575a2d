"""Listing the smallest covers: the shapes of fewest cells in which each piece can lie."""

from game.geometry.bitboards import BitGrid, members
from game.geometry.pieces import PieceSet
from game.geometry.shapes import Shape, canonical, extent
from game.solver.limits import ShouldStop, check


def small_covers(pieces: PieceSet, most: int, should_stop: ShouldStop) -> set[Shape]:
    """Return connected covers of at most `most` cells. Every such cover contains one of them.

    The longest piece lies in the middle of a grid. Then a piece that does not fit yet is added,
    in every way, until all of them fit. Raises Stopped.
    """
    longest = max(pieces, key=lambda piece: max(extent(piece.shape)))
    margin = most - longest.size
    if margin < 0:
        return set()
    rows, columns = extent(longest.shape)
    grid = BitGrid(rows + 2 * margin, columns + 2 * margin, pieces.lattice)
    seen: set[int] = set()
    found: set[Shape] = set()

    def grow(shape: int, unchecked: list[list[int]]) -> None:
        """Add to `found` the covers that contain a shape, which is given as bits.

        `unchecked` holds the placements of each piece that is not yet known to fit.
        """
        check(should_stop)
        outside = ~shape
        spare_cells = most - shape.bit_count()
        missing = []
        for placements in unchecked:
            in_reach = [way for way in placements if (way & outside).bit_count() <= spare_cells]
            if not in_reach:
                return
            if all(way & outside for way in in_reach):
                missing.append(in_reach)

        if missing:
            missing.sort(key=len)
            additions = missing.pop(0)
        elif grid.count_regions(shape) == 1:
            found.add(canonical(grid.cells(shape), pieces.lattice))
            return
        elif spare_cells:  # every piece fits, but the parts have still to be joined
            additions = [1 << position for position in members(grid.beside(shape) & outside)]
        else:
            return
        for larger in {shape | addition for addition in additions} - seen:
            seen.add(larger)
            grow(larger, missing)

    middle = grid.bits((row + margin, column + margin) for row, column in longest.shape)
    grow(middle, [list(grid.placements(piece, grid.whole)) for piece in pieces])
    return found
