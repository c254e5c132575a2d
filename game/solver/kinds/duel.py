"""The solver of duels."""

import threading
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.placing import PieceMove
from game.solver.answers import Advice, Strength, Verdict
from game.solver.limits import ShouldStop
from game.solver.protocol import Solver

if TYPE_CHECKING:
    from game.solver.duel.opponents import Opponent

_HINT_SECONDS = 4.0


class DuelSolver(Solver[Duel]):
    def __init__(self, puzzle: Duel) -> None:
        super().__init__(puzzle)
        self._lock = threading.Lock()

    @cached_property
    def _opponent(self) -> "Opponent":
        from game.solver.duel.opponents import Opponent

        return Opponent(self.puzzle)

    def choose(self, state: DuelPosition, strength: Strength, cancelled: ShouldStop) -> Verdict:
        with self._lock:
            return self._opponent.choose(state, strength, cancelled)

    def judge(self, state: DuelPosition, seconds: float | None, cancelled: ShouldStop) -> Verdict:
        with self._lock:
            return self._opponent.judge(state, seconds, cancelled)

    def advise_player(self, state: DuelPosition, cancelled: ShouldStop) -> Advice:
        """Who wins, if that can be proved in time, and always a move to try."""
        known = Verdict("unknown")
        if self.puzzle.seats == 2:
            known = self.judge(state, _HINT_SECONDS, cancelled)
        chosen = known if known.result == "win" else self.choose(state, Strength.PERFECT, cancelled)
        advice = Advice.placing([chosen.move] if chosen.move else [], warning=chosen.warning)
        return replace(advice, result=chosen.result if known.result == "unknown" else known.result)

    def fault(self, should_stop: ShouldStop, known: Advice | None = None) -> str | None:
        """A duel problem has one winning move up to symmetry, and playing on from it wins."""
        duel, opponent = self.puzzle, self._opponent
        played = [opponent.moves.number(placement) for placement in duel.given]
        winners = opponent.winning_moves(opponent.moves.legal(played), 9, should_stop)
        distinct = set(winners).intersection(opponent.moves.distinct(played).tolist())
        if len(distinct) != 1:
            return f"it has {'several winning moves' if distinct else 'no winning move'}"
        state = duel.start()
        while move := opponent.judge(state).move:
            state = duel.play(state, PieceMove.placing(move))
        return None if duel.status(state).winner == 0 else "the winning line does not win"
