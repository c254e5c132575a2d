"""What the solvers of placed pieces share: keeping as many of the player's as can be kept."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations
from typing import TypeVar

from game.geometry.placements import Placement
from game.puzzles.arranging import Arranged, Arranging, Position
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.mending import mended
from game.solver.limits import ShouldStop
from game.solver.protocol import Solver

Kept = TypeVar("Kept")

_NEXT = "it leads on to a finish"


def left_to_right(puzzle: Arranging, pieces: Iterable[Placement]) -> list[Placement]:
    """One part of the board after another."""
    parts = puzzle.board.parts
    return sorted(pieces, key=lambda p: min((parts[cell], cell[::-1]) for cell in p.cells))


def keeping_most(own: Sequence[Kept], least_lifted: int = 0) -> Iterator[tuple[Kept, ...]]:
    """All of the player's pieces, then each way to lift one, then two, ..."""
    sizes = range(len(own) - least_lifted, -1, -1)
    return chain.from_iterable(combinations(own, size) for size in sizes)


class ArrangingSolver(Solver[Arranged]):
    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        """All the pieces of a solution that keeps these, without colours. Raises Stopped."""
        raise NotImplementedError

    def coloured(self, pieces: list[Placement]) -> list[Placement]:
        """A solution's pieces, each with the colour that it needs."""
        return pieces

    def search(self, state: Position, should_stop: ShouldStop) -> Advice:
        """Keep everything; else change colours; else lift one piece, two, ..."""
        given, own = self.puzzle.given, sorted(state.difference(self.puzzle.given))
        if not self.puzzle.faults(state) and (found := self.complete(state, should_stop, False)):
            return self._advice(found, state, _NEXT)
        for kept in keeping_most(own, len(self.puzzle.palette) == 1) if own else ():
            if found := self.complete([*given, *kept], should_stop):
                return self._advice(found, state, _NEXT)
        return Advice("impossible", reason=NO_WAY)

    def retreat(
        self, state: Position, known: Position | None, should_stop: ShouldStop
    ) -> Advice | None:
        solution = known or frozenset(self.complete(self.puzzle.given, should_stop) or ())
        return self._retreat_from(solution, state, should_stop) if solution else None

    def _retreat_from(self, solution: Position, state: Position, should_stop: ShouldStop) -> Advice:
        found = mended(self.puzzle, solution, state, self.complete, should_stop)
        return self._advice(left_to_right(self.puzzle, found), state, _NEXT).unsure()

    def towards(self, solution: Position, state: Position) -> Advice:
        in_line = left_to_right(self.puzzle, solution)
        return self._advice(in_line, state, "it comes next in a known solution")

    def _advice(self, solution: list[Placement], placed: Position, reason: str) -> Advice:
        own = {(p.piece, p.cells): p for p in placed}
        wanted = [own.get((p.piece, p.cells), p._replace(colour=0)) for p in solution]
        changed = [p for p in self.coloured(wanted) if p not in placed]
        recolour = [p for p in changed if (p.piece, p.cells) in own]
        rest = [p for p in changed if p not in recolour]
        return Advice.placing(rest, sorted(placed.difference(wanted)), recolour, reason=reason)
