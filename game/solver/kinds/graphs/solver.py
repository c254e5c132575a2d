"""The solver of covers of graphs."""

from collections.abc import Iterator
from itertools import count

from game.geometry.placements import Placement
from game.puzzles.graph_cover import GraphCover, Joining
from game.puzzles.graph_layout import laid_out
from game.puzzles.graphs import Graph, connected_graphs, copy_in, dots_of, embedding, moved
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.graphs.irreducible import irreducible_covers
from game.solver.limits import ShouldStop, check
from game.solver.protocol import Solver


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
            for cover in irreducible_covers(connected_graphs(puzzle.size), state, should_stop):
                if len(cover) >= puzzle.edges and self._has_room(cover):
                    return self._leading_to(cover, state).unsure()
            return Advice("unknown", reason="the search found no cover, but it can miss one")
        sizes = range(1, puzzle.edges + 1)
        covers = (x for edges in sizes for x in small_covers(puzzle.size, edges, should_stop))
        laid = (_over(cover, state, should_stop) for cover in covers if self._has_room(cover))
        best = max(laid, key=lambda cover: len(cover & state), default=None)
        return self._leading_to(best, state) if best else Advice("impossible", reason=NO_WAY)

    def _has_room(self, cover: Graph) -> bool:
        return len(dots_of(cover)) <= len(self.puzzle.board.free)

    def _leading_to(self, cover: Graph, state: Graph) -> Advice:
        """Only the dots of the edges that are kept need stay where they are."""
        others = sorted(dots_of(cover) - dots_of(cover & state))
        cover = moved(cover, {dot: (-1, n) for dot, n in zip(others, count(), strict=False)})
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
    """The cover laid over all the drawn edges if it can be, and else over many of them."""
    edges, best = sorted(drawn), Graph()
    for first in range(len(edges)):
        check(should_stop)
        kept = Graph()
        for ends in edges[first:] + edges[:first]:
            kept |= {ends} if embedding(kept | {ends}, cover) else set()
        if len(best := max(best, kept, key=len)) >= min(len(drawn), len(cover)):
            break
    return moved(cover, {there: here for here, there in (embedding(best, cover) or {}).items()})
