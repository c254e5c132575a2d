"""Finding a figure by swapping and turning pieces until no fault is left."""

from collections.abc import Collection
from math import exp
from random import Random

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks
from game.solver.kinds.blocks.bits import Option, Options, bits_of
from game.solver.limits import ShouldStop, check

_HEAT = 0.22


def anneal(
    puzzle: Blocks,
    placed: Collection[Placement],
    options: Options,
    steps: int,
    should_stop: ShouldStop,
) -> list[Placement] | None:
    """None proves nothing."""
    bits, random = bits_of(puzzle), Random(steps)
    bare = sorted(options.keys() - map(puzzle.block_of, placed))
    ways: dict[tuple[Cell, str], list[Option]] = {}
    for block in bare:
        for option in options[block]:
            ways.setdefault((block, option.placement.piece), []).append(option)
    pairs = [(*one, *other) for one, other in puzzle.borders.items() if one < other]

    def faults(figure: dict[Cell, Option]) -> int:
        filled = sum(option.cells for option in figure.values())
        unmatched = sum(
            bool(figure[a].halo & figure[b].cells) != bool(figure[c].halo & figure[d].cells)
            for a, b, c, d in pairs
        )
        return unmatched + bits.parts(filled) + bits.parts(bits.all ^ filled) - 2

    figure = {puzzle.block_of(p): bits.option(p) for p in placed}
    stock = [x.name for x, n in puzzle.pieces_left(placed).items for _ in range(n or 0)]
    random.shuffle(stock)
    for block in sorted(bare, key=lambda block: len(options[block])):
        name = next((name for name in stock if (block, name) in ways), None)
        if name is None:
            return None
        stock.remove(name)
        figure[block] = random.choice(ways[block, name])
    cost = faults(figure)
    for _ in range(steps):
        if not cost or not bare:
            break
        check(should_stop)
        a, b = random.choices(bare, k=2)
        first, second = (a, figure[b].placement.piece), (b, figure[a].placement.piece)
        if first not in ways or second not in ways:
            first = second = a, figure[a].placement.piece
        tried = figure | {key[0]: random.choice(ways[key]) for key in (first, second)}
        if (new := faults(tried)) <= cost or random.random() < exp((cost - new) / _HEAT):
            figure, cost = tried, new
    return None if cost else [figure[block].placement for block in puzzle.blocks]
