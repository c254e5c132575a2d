"""The solver of covers of graphs."""

from collections.abc import Iterator, Set
from contextlib import suppress
from itertools import islice

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.graph_cover import MAX_SMALL_COVER, GraphCover, Joining
from game.puzzles.graph_layout import laid_out
from game.puzzles.graphs import (
    Graph,
    connected_graphs,
    copy_in,
    dots_of,
    embedding,
    loose_dot,
    moved,
)
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.graphs.irreducible import irreducible_covers
from game.solver.limits import ShouldStop, Stopped, check
from game.solver.protocol import Solver

_COMPARED = 30


def small_covers(size: int, edges: int, should_stop: ShouldStop) -> Iterator[Graph]:
    """Every cover with just this many edges."""
    for cover in connected_graphs(edges):
        check(should_stop)
        if all(embedding(graph, cover) for graph in connected_graphs(size)):
            yield cover


class GraphSolver(Solver[GraphCover]):
    def search(self, state: Graph, should_stop: ShouldStop) -> Advice:
        puzzle = self.puzzle
        if puzzle.irreducible:
            return self._irreducible(state, should_stop)
        sizes = range(1, puzzle.edges + 1)
        covers = (x for edges in sizes for x in small_covers(puzzle.size, edges, should_stop))
        laid = (_over(cover, state, should_stop) for cover in covers if self._has_room(cover))
        best = max(laid, key=lambda cover: len(cover & state), default=None)
        return self._leading_to(best, state) if best else Advice("impossible", reason=NO_WAY)

    def retreat(self, state: Graph, known: Graph | None, should_stop: ShouldStop) -> Advice | None:
        cover = known or self.puzzle.after(Graph(), self.search(Graph(), should_stop).onward)
        return self._leading_to(_over(cover, state, should_stop), state).unsure() if cover else None

    def _irreducible(self, state: Graph, should_stop: ShouldStop) -> Advice:
        """Of the first few covers that are large enough, the one that keeps most of the drawing."""
        covers = irreducible_covers(connected_graphs(self.puzzle.size), state, should_stop)
        large = (x for x in covers if len(x) >= self.puzzle.edges and self._has_room(x))
        found: list[Graph] = []
        with suppress(Stopped):
            for cover in islice(large, _COMPARED):
                found.append(cover)
                if state <= cover:
                    break
                found.append(_over(cover, state, should_stop))
                if state <= found[-1]:
                    break
        if not found:
            check(should_stop)
            return Advice("unknown", reason="the search found no cover, but it can miss one")
        return self._leading_to(max(found, key=lambda x: len(x & state)), state).unsure()

    def _has_room(self, cover: Graph) -> bool:
        return len(dots_of(cover)) <= len(self.puzzle.board.free)

    def _leading_to(self, cover: Graph, state: Graph) -> Advice:
        """Only the dots of the edges that are kept need stay where they are."""
        cover = _loosened(cover, dots_of(cover) - dots_of(cover & state))
        return self.towards(laid_out(cover, self.puzzle.board.free), state)

    def towards(self, solution: Graph, state: Graph) -> Advice:
        back = (Joining(state - solution, False),) if state - solution else ()
        now, onward, first = state & solution, [], None
        ways = self.puzzle.copies(solution)
        while now != solution:
            missing = (x for x in ways.items() if not copy_in(self.puzzle.graphs[x[0]], now))
            name, way = min(
                missing,
                key=lambda x: (dots_of(x[1]).isdisjoint(dots_of(now)), len(x[1] - now)),
                default=("", solution),
            )
            onward.append(Joining(way - now, True))
            now, first = now | way, first or Placement.of_cells(name, dots_of(way))
        return Advice("stuck" if back else "solvable", back, tuple(onward), first)


def _over(cover: Graph, drawn: Graph, should_stop: ShouldStop) -> Graph:
    """The cover laid over all the drawn edges if it can be, and else over many of them.

    In a large cover the edges kept must join up, as scattered ones take too long to rule out.
    """
    edges, best, small = sorted(drawn), Graph(), len(cover) <= MAX_SMALL_COVER
    for first in range(len(edges)):
        kept, rest = Graph(), edges[first:] + edges[:first]
        while near := [x for x in rest if small or not kept or dots_of(kept).intersection(x)]:
            check(should_stop)
            rest.remove(near[0])
            kept |= {near[0]} if embedding(kept | {near[0]}, cover) else set()
        if len(best := max(best, kept, key=len)) >= min(len(drawn), len(cover)):
            break
    loose = _loosened(cover, dots_of(cover))
    return moved(loose, {there: here for here, there in (embedding(best, loose) or {}).items()})


def _loosened(cover: Graph, dots: Set[Cell]) -> Graph:
    """With these dots, which include all that have no place, taken off the grid."""
    return moved(cover, {dot: loose_dot(number) for number, dot in enumerate(sorted(dots))})
