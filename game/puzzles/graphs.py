"""Small graphs, as sets of edges: listing them, and finding one inside another."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import combinations

from game.geometry.lattices import Cell
from game.geometry.shapes import regions

Edge = tuple[Cell, Cell]
"""Two dots, the lesser first. A dot is a cell; one in a negative row has no place yet."""

Graph = frozenset[Edge]
Neighbours = dict[Cell, set[Cell]]


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def dots_of(graph: Iterable[Edge]) -> frozenset[Cell]:
    return frozenset(dot for ends in graph for dot in ends)


def loose_dot(number: int) -> Cell:
    return -1, number


def moved(graph: Iterable[Edge], to: dict[Cell, Cell]) -> Graph:
    return frozenset(edge(to.get(a, a), to.get(b, b)) for a, b in graph)


@lru_cache(maxsize=64)
def neighbours(graph: Graph) -> Neighbours:
    found: Neighbours = {}
    for a, b in sorted(graph):
        found.setdefault(a, set()).add(b)
        found.setdefault(b, set()).add(a)
    return found


def parts(graph: Graph) -> list[Graph]:
    """The connected parts, the largest last."""
    groups = regions(dots_of(graph), neighbours(graph).__getitem__)
    return sorted((frozenset(e for e in graph if e[0] in group) for group in groups), key=len)


@lru_cache(maxsize=256)
def _plan(graph: Graph) -> list[tuple[Cell, int, list[int]]]:
    """Its dots, the most tied down first: each with its degree and its earlier neighbours."""
    beside, order = neighbours(graph), list[Cell]()
    while rest := [dot for dot in beside if dot not in order]:
        order.append(max(rest, key=lambda d: (len(beside[d].intersection(order)), len(beside[d]))))
    return [
        (dot, len(beside[dot]), [n for n in range(at) if order[n] in beside[dot]])
        for at, dot in enumerate(order)
    ]


def embedding(small: Graph, large: Graph) -> dict[Cell, Cell] | None:
    """Where each dot of one graph can go in another, so that every edge lies on an edge."""
    plan, beside, chosen = _plan(small), neighbours(large), list[Cell]()

    def extend() -> bool:
        if len(chosen) == len(plan):
            return True
        _, degree, earlier = plan[len(chosen)]
        for dot in set.intersection(*[beside[chosen[n]] for n in earlier]) if earlier else beside:
            if len(beside[dot]) >= degree and dot not in chosen:
                chosen.append(dot)
                if extend():
                    return True
                chosen.pop()
        return False

    if len(small) > len(large) or len(plan) > len(beside) or not extend():
        return None
    return {step[0]: dot for step, dot in zip(plan, chosen, strict=True)}


def copy_in(small: Graph, large: Graph) -> Graph | None:
    found = embedding(small, large)
    return None if found is None else moved(small, found)


def needed(graphs: Collection[Graph], large: Graph) -> Graph:
    """The edges that lie in every copy of one of the graphs that fit."""
    found: set[Edge] = set()
    for graph in graphs:
        doubtful = set(copy_in(graph, large) or ()) - found
        while doubtful:
            if other := copy_in(graph, large - {tried := doubtful.pop()}):
                doubtful &= other
            else:
                found.add(tried)
    return frozenset(found)


@cache
def connected_graphs(edges: int) -> tuple[Graph, ...]:
    """Every connected graph with this many edges, grown from the smaller ones. Trees come first."""
    if edges == 1:
        return (frozenset({(loose_dot(0), loose_dot(1))}),)
    found: dict[tuple[int, ...], list[Graph]] = {}
    for smaller in connected_graphs(edges - 1):
        for extra in combinations(map(loose_dot, range(len(dots_of(smaller)) + 1)), 2):
            if extra not in smaller:
                grown = smaller | {extra}
                degrees = sorted(map(len, neighbours(grown).values()), reverse=True)
                alike = found.setdefault((-len(degrees), *degrees), [])
                if not any(embedding(other, grown) for other in alike):
                    alike.append(grown)
    return tuple(graph for key in sorted(found) for graph in found[key])
