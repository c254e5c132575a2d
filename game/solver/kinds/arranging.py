"""The base of the solvers for puzzles in which pieces are placed on a board.

Its advice keeps as many of the player's pieces as any solution can.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from game.geometry.placements import Placement
from game.puzzles.arranging import Arranged, Arranging, Position
from game.solver.answers import NO_WAY, Advice
from game.solver.kinds.mending import mended
from game.solver.limits import ShouldStop
from game.solver.protocol import Solver
from game.words import gettext

Kept = TypeVar("Kept")

# Translators: a reason, which follows "Try the F:". "It" is that piece.
_LEADS_ON = gettext("it leads on to a finish")

# Translators: a reason, which follows "Try the F:". "It" is that piece.
_COMES_NEXT = gettext("it comes next in a known solution")


def left_to_right(puzzle: Arranging, pieces: Iterable[Placement]) -> list[Placement]:
    """Sort pieces from left to right, one connected part of the board after another."""
    part_of = puzzle.board.parts

    def first_cell(piece: Placement) -> tuple[int, int, int]:
        return min((part_of[row, column], column, row) for row, column in piece.cells)

    return sorted(pieces, key=first_cell)


def keeping_most(own: Sequence[Kept], least_lifted: int = 0) -> Iterator[tuple[Kept, ...]]:
    """Yield each choice of the player's pieces to keep: all of them, then all but one, and so on.

    The choices that lift fewer than `least_lifted` pieces are left out.
    """
    for size in range(len(own) - least_lifted, -1, -1):
        yield from combinations(own, size)


class ArrangingSolver(Solver[Arranged]):
    """A solver that builds all its advice on one search, `complete`, which a subclass provides."""

    def complete(
        self, placed: Collection[Placement], should_stop: ShouldStop, recolour: bool = True
    ) -> list[Placement] | None:
        """Return all the pieces of a solution that keeps `placed`, or None if there is none.

        The result need not have colours. If `recolour` is false, the solution must also work with
        the colours that the placed pieces have now. Raises Stopped.
        """
        raise NotImplementedError

    def coloured(self, pieces: list[Placement]) -> list[Placement]:
        """Give each piece of a solution its colour. In most puzzles there is nothing to do."""
        return pieces

    def search(self, state: Position, should_stop: ShouldStop) -> Advice:
        """Try to keep everything; then to change only colours; then to lift 1, 2, … pieces."""
        puzzle = self.puzzle
        if not puzzle.faults(state):
            found = self.complete(state, should_stop, recolour=False)
            if found:
                return self._advice(found, state, _LEADS_ON)
        own = sorted(state.difference(puzzle.given))
        if own:
            # With one colour, keeping every piece is what has just failed.
            least_lifted = 1 if len(puzzle.palette) == 1 else 0
            for kept in keeping_most(own, least_lifted):
                if found := self.complete([*puzzle.given, *kept], should_stop):
                    return self._advice(found, state, _LEADS_ON)
        return Advice("impossible", reason=NO_WAY)

    def retreat(
        self, state: Position, known: Position | None, should_stop: ShouldStop
    ) -> Advice | None:
        """Adapt a solution, `known` or else newly found, to keep some of the player's pieces."""
        solution = known or frozenset(self.complete(self.puzzle.given, should_stop) or ())
        return self._retreat_from(solution, state, should_stop) if solution else None

    def _retreat_from(self, solution: Position, state: Position, should_stop: ShouldStop) -> Advice:
        """Return advice towards `solution`, changed to hold as many pieces of `state` as it can."""
        found = mended(self.puzzle, solution, state, self.complete, should_stop)
        return self._advice(left_to_right(self.puzzle, found), state, _LEADS_ON).unsure()

    def towards(self, solution: Position, state: Position) -> Advice:
        return self._advice(left_to_right(self.puzzle, solution), state, _COMES_NEXT)

    def _advice(self, solution: list[Placement], placed: Position, reason: str) -> Advice:
        """Return what to lift, recolour and place, to turn `placed` into a solution.

        The new pieces are placed in the order in which `solution` lists them.
        """
        on_board = {(piece.piece, piece.cells): piece for piece in placed}
        # A piece that is already in its place keeps its pose, and its colour if it can.
        wanted = [
            on_board.get((piece.piece, piece.cells), piece._replace(colour=0)) for piece in solution
        ]
        recolour = []
        rest = []
        for piece in self.coloured(wanted):
            if (piece.piece, piece.cells) not in on_board:
                rest.append(piece)
            elif piece not in placed:
                recolour.append(piece)
        remove = sorted(placed.difference(wanted))
        return Advice.placing(rest, remove, recolour, reason=reason)
