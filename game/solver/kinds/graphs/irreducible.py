"""Large irreducible covers, by cutting and regrowing. Finding none proves nothing."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import exp
from random import Random

from game.puzzles.graphs import Graph, dots_of, embedding, loose_dot, moved, needed, parts
from game.solver.limits import ShouldStop, check

_FRESH_STARTS, _ROUNDS, _HEAT = 150, 20_000, 0.5
_SHARED_DOTS = (1, 1, 1, 1, 2, 2, 3, 4)


def irreducible_covers(
    graphs: Sequence[Graph], seed: Graph, should_stop: ShouldStop
) -> Iterator[Graph]:
    """First those grown straight from the seed, and then ones that wander away from it."""
    random, current = Random(0), Graph()
    for number in range(_ROUNDS):
        check(should_stop)
        fresh = number < _FRESH_STARTS or not current
        grown = _grown(graphs, seed if fresh else _cut(current, random), random)
        *apart, cover = parts(_pruned(graphs, grown, seed, random))
        if not apart:
            yield cover
            gain = len(cover) - len(current)
            if gain >= 0 or (not fresh and random.random() < exp(gain / _HEAT)):
                current = cover


def _cut(cover: Graph, random: Random) -> Graph:
    """One of the larger parts that are left when a few edges go."""
    left = cover.difference(random.sample(sorted(cover), random.randint(1, 3)))
    return random.choices(found := parts(left), [len(part) ** 2 for part in found])[0]


def _grown(graphs: Sequence[Graph], cover: Graph, random: Random) -> Graph:
    """Hang each graph that is missing from a dot or a few."""
    for graph in sorted(graphs, key=lambda g: len(dots_of(g)) + 4 * random.random()):
        if not embedding(graph, cover):
            old, own = sorted(dots_of(cover)), sorted(dots_of(graph))
            shared = random.sample(old, min(len(old), random.choice(_SHARED_DOTS)))
            new = (dot for dot in map(loose_dot, count()) if dot not in old)
            places = shared + [next(new) for _ in own[len(shared) :]]
            cover |= moved(graph, dict(zip(random.sample(own, len(own)), places, strict=False)))
    return cover


def _pruned(graphs: Sequence[Graph], cover: Graph, seed: Graph, random: Random) -> Graph:
    """Drop spare edges one by one, those of the seed last."""
    while spare := cover - needed(graphs, cover):
        cover -= {random.choice(sorted(spare - seed or spare))}
    return cover
