"""A search for large irreducible covers of graphs. If it finds none, that proves nothing.

A cover holds a copy of each small graph. It is irreducible if no edge can be removed. The search
is simulated annealing: it cuts a part off the current cover, attaches the graphs that are then
missing, and removes the edges that are spare.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from math import exp
from random import Random

from game.puzzles.graphs import Graph, dots_of, embedding, loose_dot, moved, needed, parts
from game.solver.limits import ShouldStop, check

_ROUNDS = 20_000

_FRESH_ROUNDS = 150
"""These first rounds grow from the seed, and so tend to keep the player's drawing."""

_TEMPERATURE = 0.5
"""A cover with n fewer edges replaces the current one with a chance of exp(-n / this)."""

_MOST_CUT_EDGES = 3
_ORDER_NOISE = 4

_SHARED_DOTS = (1, 1, 1, 1, 2, 2, 3, 4)
"""How many dots an attached graph shares with the cover. One of these is drawn at random."""


def irreducible_covers(
    graphs: Sequence[Graph], seed: Graph, should_stop: ShouldStop
) -> Iterator[Graph]:
    """Yield connected, irreducible covers of `graphs`, of any size. Raises Stopped.

    The first are grown straight from `seed`. Later ones wander away from it.
    """
    random = Random(0)
    current = Graph()
    for round_number in range(_ROUNDS):
        check(should_stop)
        is_fresh = round_number < _FRESH_ROUNDS or not current
        start = seed if is_fresh else _cut(current, random)
        grown = _attach_missing(graphs, start, random)
        *smaller_parts, cover = parts(_remove_spare_edges(graphs, grown, seed, random))
        if smaller_parts:
            continue
        yield cover
        gain = len(cover) - len(current)
        if gain >= 0 or (not is_fresh and random.random() < exp(gain / _TEMPERATURE)):
            current = cover


def _cut(cover: Graph, random: Random) -> Graph:
    """Remove a few random edges, and return one of the parts that are left, likely a large one."""
    cut_edges = random.sample(sorted(cover), random.randint(1, _MOST_CUT_EDGES))
    left = parts(cover.difference(cut_edges))
    (part,) = random.choices(left, weights=[len(part) ** 2 for part in left])
    return part


def _attach_missing(graphs: Sequence[Graph], cover: Graph, random: Random) -> Graph:
    """Add a copy of each graph that the cover lacks, joined to it at one dot or a few.

    The graphs with fewer dots tend to go first.
    """
    order = sorted(graphs, key=lambda graph: len(dots_of(graph)) + _ORDER_NOISE * random.random())
    for graph in order:
        if embedding(graph, cover):
            continue
        cover_dots = sorted(dots_of(cover))
        graph_dots = sorted(dots_of(graph))
        places = random.sample(cover_dots, min(len(cover_dots), random.choice(_SHARED_DOTS)))
        new_dots = (dot for dot in map(loose_dot, count()) if dot not in cover_dots)
        while len(places) < len(graph_dots):
            places.append(next(new_dots))
        shuffled = random.sample(graph_dots, len(graph_dots))
        cover |= moved(graph, dict(zip(shuffled, places, strict=False)))
    return cover


def _remove_spare_edges(
    graphs: Sequence[Graph], cover: Graph, seed: Graph, random: Random
) -> Graph:
    """Remove random edges that no graph needs until there are none. Those of `seed` go last."""
    while spare := cover - needed(graphs, cover):
        candidates = (spare - seed) or spare
        cover -= {random.choice(sorted(candidates))}
    return cover
