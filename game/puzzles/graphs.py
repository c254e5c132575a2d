"""Small graphs, as sets of edges: listing them, and finding one inside another.

A graph's vertices are called dots. A dot is a cell of the board, or a loose dot that has not been
given a place yet.
"""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.shapes import regions

Edge = tuple[Cell, Cell]
"""Two dots that are joined, the lesser first."""

Graph = frozenset[Edge]
Neighbours = dict[Cell, set[Cell]]


def edge(one: Cell, other: Cell) -> Edge:
    """Return the edge between two dots, given in either order."""
    return (one, other) if one < other else (other, one)


def dots_of(graph: Iterable[Edge]) -> frozenset[Cell]:
    return frozenset(dot for ends in graph for dot in ends)


def loose_dot(number: int) -> Cell:
    """Return a numbered dot that has no place on the board. Such dots lie in row -1."""
    return -1, number


def moved(graph: Iterable[Edge], to: dict[Cell, Cell]) -> Graph:
    """Return the graph with each dot that is a key of `to` moved to its value."""
    return frozenset(edge(to.get(one, one), to.get(other, other)) for one, other in graph)


@lru_cache(maxsize=64)
def neighbours(graph: Graph) -> Neighbours:
    """Return, for each dot, the dots that it is joined to."""
    found: Neighbours = {}
    for one, other in sorted(graph):
        found.setdefault(one, set()).add(other)
        found.setdefault(other, set()).add(one)
    return found


def parts(graph: Graph) -> list[Graph]:
    """Return the connected components of a graph, the largest last."""
    beside = neighbours(graph)
    components = [
        frozenset((one, other) for one, other in graph if one in dots)
        for dots in regions(beside, lambda dot: beside[dot])
    ]
    return sorted(components, key=len)


class _DotToMatch(NamedTuple):
    """A dot of the small graph, with what `embedding` needs to find a place for it."""

    dot: Cell
    degree: int
    earlier: list[int]
    """The indices, in the order of matching, of its neighbours that are matched before it."""


@lru_cache(maxsize=256)
def _matching_order(graph: Graph) -> list[_DotToMatch]:
    """Order a graph's dots so that a search for a copy of it fails early.

    The next dot is always the one with most neighbours among those before it, and then the one
    with most neighbours in all.
    """
    beside = neighbours(graph)
    order: list[Cell] = []

    def priority(dot: Cell) -> tuple[int, int]:
        return len(beside[dot].intersection(order)), len(beside[dot])

    steps = []
    while len(order) < len(beside):
        dot = max((dot for dot in beside if dot not in order), key=priority)
        earlier = [index for index, other in enumerate(order) if other in beside[dot]]
        steps.append(_DotToMatch(dot, len(beside[dot]), earlier))
        order.append(dot)
    return steps


def embedding(small: Graph, large: Graph) -> dict[Cell, Cell] | None:
    """Map the dots of `small` to different dots of `large`, so that every edge lies on an edge.

    Return None if there is no way. This is subgraph isomorphism, by backtracking.
    """
    steps = _matching_order(small)
    beside = neighbours(large)
    chosen: list[Cell] = []

    def match_the_rest() -> bool:
        if len(chosen) == len(steps):
            return True
        _, degree, earlier = steps[len(chosen)]
        candidates: Iterable[Cell] = beside
        if earlier:
            candidates = set.intersection(*[beside[chosen[index]] for index in earlier])
        for dot in candidates:
            if len(beside[dot]) >= degree and dot not in chosen:
                chosen.append(dot)
                if match_the_rest():
                    return True
                chosen.pop()
        return False

    if len(small) > len(large) or len(steps) > len(beside) or not match_the_rest():
        return None
    return {step.dot: dot for step, dot in zip(steps, chosen, strict=True)}


def copy_in(small: Graph, large: Graph) -> Graph | None:
    """Return some edges of `large` that form a copy of `small`, or None if there are none."""
    found = embedding(small, large)
    return None if found is None else moved(small, found)


def needed(graphs: Collection[Graph], large: Graph) -> Graph:
    """Return each edge of `large` without which one of the `graphs` would stop fitting in it."""
    found: set[Edge] = set()
    for graph in graphs:
        # A needed edge lies in every copy, so each copy that turns up rules out the others.
        candidates = set(copy_in(graph, large) or ()) - found
        while candidates:
            tried = candidates.pop()
            other_copy = copy_in(graph, large - {tried})
            if other_copy:
                candidates &= other_copy
            else:
                found.add(tried)
    return frozenset(found)


@cache
def connected_graphs(edges: int) -> tuple[Graph, ...]:
    """Return every connected graph with this many edges, on loose dots. The trees come first.

    Each is made by adding an edge to a smaller graph, and kept unless it is one already found.
    """
    if edges == 1:
        return (frozenset({(loose_dot(0), loose_dot(1))}),)
    by_degrees: dict[tuple[int, ...], list[Graph]] = {}
    for smaller in connected_graphs(edges - 1):
        # The new edge joins two of the old dots, or one of them and one new dot.
        dots = [loose_dot(number) for number in range(len(dots_of(smaller)) + 1)]
        for extra in combinations(dots, 2):
            if extra in smaller:
                continue
            grown = smaller | {extra}
            similar = by_degrees.setdefault(_degree_key(grown), [])
            if not any(embedding(other, grown) for other in similar):
                similar.append(grown)
    return tuple(graph for key in sorted(by_degrees) for graph in by_degrees[key])


def _degree_key(graph: Graph) -> tuple[int, ...]:
    """Return a key that copies of one graph share. Graphs with more dots sort first."""
    degrees = sorted((len(others) for others in neighbours(graph).values()), reverse=True)
    return (-len(degrees), *degrees)
