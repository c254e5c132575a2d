"""The solver for covers of graphs: one graph that holds a copy of each of some small graphs.

A graph is a set of edges between dots. A *loose* dot is one that has no place on the grid yet.
"""

from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from itertools import islice

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.graph_cover import MAX_SMALL_COVER, GraphCover, Joining
from game.puzzles.graph_layout import laid_out
from game.puzzles.graphs import (
    Edge,
    Graph,
    connected_graphs,
    copy_in,
    dots_of,
    embedding,
    loose_dot,
    moved,
)
from game.solver.answers import NO_COVER_FOUND, NO_WAY, Advice
from game.solver.kinds.graphs.irreducible import irreducible_covers
from game.solver.limits import ShouldStop, Stopped, check
from game.solver.protocol import Solver

_COMPARED_COVERS = 30
"""How many irreducible covers are tried, to find one that keeps the player's drawing."""


def small_covers(size: int, edges: int, should_stop: ShouldStop) -> Iterator[Graph]:
    """Yield every cover of exactly `edges` edges for the connected graphs of `size` edges."""
    for cover in connected_graphs(edges):
        check(should_stop)
        if all(embedding(graph, cover) for graph in connected_graphs(size)):
            yield cover


class GraphSolver(Solver[GraphCover]):
    """Finds the cover that keeps most of the edges that the player has drawn."""

    def search(self, state: Graph, should_stop: ShouldStop) -> Advice:
        puzzle = self.puzzle
        if puzzle.irreducible:
            return self._search_irreducible(state, should_stop)
        covers = [
            _laid_over(cover, state, should_stop)
            for edges in range(1, puzzle.edges + 1)
            for cover in small_covers(puzzle.size, edges, should_stop)
            if self._has_room(cover)
        ]
        if not covers:
            return Advice("impossible", reason=NO_WAY)
        return self._leading_to(_keeping_most(covers, state), state)

    def retreat(self, state: Graph, known: Graph | None, should_stop: ShouldStop) -> Advice | None:
        """Lay one solution, `known` or else newly found, over the player's drawing."""
        cover = known or self.puzzle.after(Graph(), self.search(Graph(), should_stop).onward)
        if not cover:
            return None
        return self._leading_to(_laid_over(cover, state, should_stop), state).unsure()

    def _search_irreducible(self, state: Graph, should_stop: ShouldStop) -> Advice:
        """Find a few covers that are large enough, and lead to the one that keeps most edges."""
        puzzle = self.puzzle
        covers = irreducible_covers(connected_graphs(puzzle.size), state, should_stop)
        large = (cover for cover in covers if len(cover) >= puzzle.edges and self._has_room(cover))
        found: list[Graph] = []
        with suppress(Stopped):
            for cover in islice(large, _COMPARED_COVERS):
                found.append(cover)
                if state <= cover:
                    break
                relaid = _laid_over(cover, state, should_stop)
                found.append(relaid)
                if state <= relaid:
                    break
        if not found:
            check(should_stop)
            return Advice("unknown", reason=NO_COVER_FOUND)
        return self._leading_to(_keeping_most(found, state), state).unsure()

    def _has_room(self, cover: Graph) -> bool:
        """Say whether the grid has enough dots for a cover."""
        return len(dots_of(cover)) <= len(self.puzzle.board.free)

    def _leading_to(self, cover: Graph, state: Graph) -> Advice:
        """Lay a cover out on the grid, and return advice that leads there.

        Only the dots of the player's edges that are kept have to stay where they are.
        """
        cover = _loosened(cover, dots_of(cover) - dots_of(cover & state))
        return self.towards(laid_out(cover, self.puzzle.board.free), state)

    def towards(self, solution: Graph, state: Graph) -> Advice:
        """Erase the edges that the solution lacks, and then draw it one small graph at a time."""
        extra = state - solution
        back = (Joining(extra, False),) if extra else ()
        copies = self.puzzle.copies(solution)
        drawn = state & solution
        onward = []
        first = None
        while drawn != solution:
            name, copy = self._next_copy(copies, drawn) or ("", solution)
            onward.append(Joining(copy - drawn, True))
            drawn |= copy
            if first is None:
                first = Placement.of_cells(name, dots_of(copy))
        return Advice("stuck" if back else "solvable", back, tuple(onward), first)

    def _next_copy(self, copies: Mapping[str, Graph], drawn: Graph) -> tuple[str, Graph] | None:
        """Choose the missing graph to draw next, as its name and edges; None if none is missing.

        It is one that touches the drawing if any does, and needs the fewest new edges.
        """
        missing = [name for name in copies if not copy_in(self.puzzle.graphs[name], drawn)]
        if not missing:
            return None

        def cost(name: str) -> tuple[bool, int]:
            return dots_of(copies[name]).isdisjoint(dots_of(drawn)), len(copies[name] - drawn)

        name = min(missing, key=cost)
        return name, copies[name]


def _keeping_most(covers: list[Graph], drawn: Graph) -> Graph:
    """Return the cover that has the most of the drawn edges."""
    return max(covers, key=lambda cover: len(cover & drawn))


def _laid_over(cover: Graph, drawn: Graph, should_stop: ShouldStop) -> Graph:
    """Move a cover's dots so that it lies over all the drawn edges, or else over many of them.

    Its other dots are left loose.
    """
    edges = sorted(drawn)
    best = Graph()
    for first in range(len(edges)):
        kept = _edges_that_fit(edges[first:] + edges[:first], cover, should_stop)
        best = max(best, kept, key=len)
        if len(best) >= min(len(drawn), len(cover)):
            break
    loose = _loosened(cover, dots_of(cover))
    places = embedding(best, loose) or {}
    return moved(loose, {cover_dot: drawn_dot for drawn_dot, cover_dot in places.items()})


def _edges_that_fit(edges: list[Edge], cover: Graph, should_stop: ShouldStop) -> Graph:
    """Go through the edges, and keep each one that fits in the cover with those kept so far.

    In a large cover the kept edges must join up, as scattered ones take too long to rule out.
    """
    must_join = len(cover) > MAX_SMALL_COVER
    kept = Graph()
    untried = list(edges)
    while True:
        candidates = untried
        if must_join and kept:
            kept_dots = dots_of(kept)
            candidates = [edge for edge in untried if not kept_dots.isdisjoint(edge)]
        if not candidates:
            return kept
        check(should_stop)
        edge = candidates[0]
        untried.remove(edge)
        if embedding(kept | {edge}, cover):
            kept |= {edge}


def _loosened(cover: Graph, dots: Set[Cell]) -> Graph:
    """Return the cover with these dots made loose. They must include all that are loose already."""
    return moved(cover, {dot: loose_dot(number) for number, dot in enumerate(sorted(dots))})
