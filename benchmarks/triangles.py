"""Counting the hexiamond rhombus on one core, beside xcover with the solver's symmetry breaking."""

from statistics import median
from typing import cast

from xcover import covers

from benchmarks.common import timed
from game.puzzles.registry import build_puzzle
from game.puzzles.tiling import Tiling
from game.solver.exact_cover.symmetry import cut
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.kinds.tiling.setup import cover_of, symmetries_of, whole_cover
from game.solver.limits import never


def main() -> None:
    tiling = cast(Tiling, build_puzzle({"board": "6x6", "pieces": "hexiamonds"}))

    def ours() -> int | None:
        whole_cover.cache_clear()
        return count_tilings(tiling, ()).raw

    def theirs() -> int:
        return sum(weight * sum(1 for _ in covers(options)) for weight, options in parts)

    whole, parts = cover_of(tiling), []
    for weight, cover in cut(whole, symmetries_of(tiling, (), whole, never).full):
        rows = [
            [*cover.table.cells[n].tolist(), 100 + int(cover.table.piece[n])] for n in cover.live
        ]
        if len({item for row in rows for item in row}) == cover.size + cover.stock.sum():
            parts.append((weight, rows))
    assert ours() == theirs()
    mine, peer = median(timed(ours)[0] for _ in range(9)), min(timed(theirs)[0] for _ in range(2))
    print(f"solver {1000 * mine:.0f} ms, xcover {1000 * peer:.0f} ms: {peer / mine:.0f} times")


if __name__ == "__main__":
    main()
