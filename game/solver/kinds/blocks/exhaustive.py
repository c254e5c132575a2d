"""A search of every figure, which reasons about the borders."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache, reduce
from operator import and_, or_

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import beside, regions
from game.puzzles.blocks import Blocks, Border
from game.puzzles.graphs import edge
from game.solver.kinds.blocks.bits import Options, bits_of, choices
from game.solver.limits import ShouldStop, check


class Spent(Exception):
    """The search has tried its share of positions."""


class Search:
    def __init__(self, puzzle: Blocks, should_stop: ShouldStop, budget: float) -> None:
        self._puzzle, self._should_stop, self._budget = puzzle, should_stop, budget
        self._bits = bits_of(puzzle)
        self._stock = Counter({piece.name: n or 0 for piece, n in puzzle.pieces.items})

    def figures(self, placed: Collection[Placement]) -> Iterator[list[Placement]]:
        """Every finish of a position that has no fault. Raises Spent and Stopped."""
        for options in choices(self._puzzle, placed):
            yield from self._extend(options, frozenset(map(self._puzzle.block_of, placed)))

    def _extend(self, options: Options, placed: frozenset[Cell]) -> Iterator[list[Placement]]:
        """A placed block has one option left. Fill next the block that has the fewest."""
        check(self._should_stop)
        self._budget -= 1
        if self._budget < 0:
            raise Spent
        if not self._narrow(options):
            return
        bare = [block for block in options if block not in placed]
        if not bare:
            yield [option.placement for (option,) in options.values()]
            return
        bits, block = self._bits, min(bare, key=lambda b: len(options[b]))
        gaps = bits.all ^ sum(options[b][0].cells for b in placed)
        stock = self._stock - Counter(options[b][0].placement.piece for b in placed)
        places = Counter(x.placement.piece for b in bare for x in options[b])
        for option in sorted(options[block], key=lambda x: places[x.placement.piece]):
            name, left = option.placement.piece, gaps ^ option.cells
            if places.keys() == stock.keys() and bits.reach(bits.margin, left) == left:
                rest = {
                    b: [x for x in options[b] if x.placement.piece != name or stock[name] > 1]
                    for b in bare
                }
                yield from self._extend(options | rest | {block: [option]}, placed | {block})

    def _narrow(self, options: Options) -> bool:
        """Strike out options until each agrees with what is known of the borders."""
        borders, narrowed = self._puzzle.borders, True
        while narrowed:
            if not all(options.values()):
                return False
            some = {b: reduce(or_, [x.cells for x in ways]) for b, ways in options.items()}
            every = {b: reduce(and_, [x.cells for x in ways]) for b, ways in options.items()}
            apart = {x for x in borders if not self._bits.halo(some[x[0]]) & some[x[1]]}
            apart |= {borders[x] for x in apart}
            needed = _bridges(self._puzzle, frozenset(apart))
            if needed is None:
                return False
            touching = {x for x in borders if self._bits.halo(every[x[0]]) & every[x[1]]}
            touching |= needed | {borders[x] for x in touching}
            narrowed = False
            for border in apart | touching:
                for here, there in (border, border[::-1]):
                    ways = before = options[here]
                    if border in touching:
                        ways = [x for x in ways if x.halo & some[there]]
                    if border in apart:
                        ways = [x for x in ways if not x.halo & every[there]]
                    options[here], narrowed = ways, narrowed or len(ways) < len(before)
        return True


@lru_cache(maxsize=4096)
def _bridges(puzzle: Blocks, apart: frozenset[Border]) -> set[Border] | None:
    """The borders without which, and their opposites, the blocks could not all join."""

    def join(borders: frozenset[Border]) -> bool:
        return (
            len(regions(puzzle.blocks, lambda b: (x for x in beside(b) if edge(b, x) in borders)))
            == 1
        )

    rest = frozenset(puzzle.borders) - apart
    return {x for x in rest if not join(rest - {x, puzzle.borders[x]})} if join(rest) else None
