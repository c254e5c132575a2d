"""The solver of duels."""

import threading
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.placing import PieceMove
from game.solver.answers import Advice, Strength, Verdict
from game.solver.duel.findings import Study
from game.solver.duel.telling import YOU, YOU_AND_OPPONENT, move_slides, position_slides, tally_text
from game.solver.limits import ShouldStop, never, shared, within
from game.solver.protocol import TINY, Solver

if TYPE_CHECKING:
    from game.solver.duel.coach import Coach
    from game.solver.duel.opponents import Opponent

_HINT_SECONDS = 4.0
_COUNT_SECONDS = 0.7


@shared
def _load_kernel() -> None:
    DuelSolver(Duel(*TINY)).judge((), None, never)


class DuelSolver(Solver[Duel]):
    explains = True

    def __init__(self, puzzle: Duel) -> None:
        super().__init__(puzzle)
        self._lock = threading.Lock()

    @cached_property
    def _opponent(self) -> "Opponent":
        from game.solver.duel.opponents import Opponent

        return Opponent(self.puzzle)

    @cached_property
    def _coach(self) -> "Coach":
        from game.solver.duel.coach import Coach

        return Coach(self._opponent)

    def warm_up(self) -> None:
        if self.puzzle.seats == 2:
            _load_kernel()

    def choose(self, state: DuelPosition, strength: Strength, cancelled: ShouldStop) -> Verdict:
        with self._lock:
            return self._opponent.choose(state, strength, cancelled)

    def judge(self, state: DuelPosition, seconds: float | None, cancelled: ShouldStop) -> Verdict:
        with self._lock:
            verdict = self._opponent.judge(state, seconds, cancelled)
            self._coach.remember(state, verdict)
        return verdict

    def study(self, state: DuelPosition, cancelled: ShouldStop) -> Study:
        self.warm_up()
        with self._lock:
            return self._coach.study(state, _COUNT_SECONDS, cancelled)

    def advise_player(
        self, state: DuelPosition, cancelled: ShouldStop, known: object = None
    ) -> Advice:
        """Who wins, if that can be proved in time, and always a move to try."""
        self.warm_up()
        verdict = Verdict("unknown")
        if self.puzzle.seats == 2:
            verdict = self.judge(state, _HINT_SECONDS, cancelled)
        chosen = (
            verdict if verdict.result == "win" else self.choose(state, Strength.PERFECT, cancelled)
        )
        advice = Advice.placing([chosen.move] if chosen.move else [], warning=chosen.warning)
        verdict = chosen if verdict.result == "unknown" else verdict
        if verdict.result == "unknown":
            return replace(advice, result="unknown")
        with self._lock:
            self._coach.remember(state, verdict)
            tally = self._coach.tally(state, within(_COUNT_SECONDS, cancelled))
        return replace(advice, result=verdict.result, reason=tally_text(tally, YOU))

    def justify(self, state: DuelPosition, advice: Advice, cancelled: ShouldStop) -> Advice:
        """The position, the hint's move, and beside a winning one, a move like it that loses."""
        sides, move = YOU_AND_OPPONENT, advice.place
        why = position_slides(self.study(state, cancelled), sides, self.puzzle.seats)
        if move and self.puzzle.seats == 2:
            with self._lock:
                miss = self._coach.near_miss(state, move) if advice.result == "win" else None
            why += move_slides(move, self.study((*state, move), cancelled), sides)
            if miss:
                first, *rest = move_slides(miss, self.study((*state, miss), cancelled), sides)
                why += [first._replace(text=f"Now compare. {first.text}"), *rest]
        return replace(advice, why=tuple(why))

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
