"""All the smallest covers."""

from game.geometry.pieces import PieceSet
from game.geometry.shapes import Shape, canonical, extent
from game.solver.kinds.bit_grid import BitGrid, bits
from game.solver.limits import ShouldStop, check


def small_covers(pieces: PieceSet, most: int, should_stop: ShouldStop) -> set[Shape]:
    """Connected covers of at most this many cells: every such cover contains one of them.

    The longest piece lies in the middle; then a piece that does not fit yet is added in every way.
    """
    longest = max(pieces, key=lambda piece: max(extent(piece.shape)))
    margin, (rows, columns) = most - longest.size, extent(longest.shape)
    if margin < 0:
        return set()
    grid = BitGrid(rows + 2 * margin, columns + 2 * margin, pieces)
    seen: set[int] = set()
    found: set[Shape] = set()

    def grow(shape: int, wanted: list[list[int]]) -> None:
        check(should_stop)
        outside, spare, options = ~shape, most - shape.bit_count(), []
        for ways in wanted:
            ways = [way for way in ways if (way & outside).bit_count() <= spare]
            if not ways:
                return
            if all(way & outside for way in ways):
                options.append(ways)
        if not options and grid.group(shape & -shape, shape) == shape:
            found.add(canonical(grid.cells(shape), pieces.lattice))
            return
        options.sort(key=len)
        joins = [1 << place for place in bits(grid.rim(shape) if spare else 0)]
        for larger in {shape | way for way in (options[0] if options else joins)} - seen:
            seen.add(larger)
            grow(larger, options[1:])

    middle = grid.word((row + margin, column + margin) for row, column in longest.shape)
    grow(middle, [list(grid.fits(n, grid.whole)) for n in range(len(pieces))])
    return found
