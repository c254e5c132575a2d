"""The solver of duels: the computer's moves, verdicts, hints and their explanations."""

import threading
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from game.geometry.placements import Placement
from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.placing import PieceMove
from game.puzzles.slides import Slide
from game.solver.answers import Advice, Strength, Verdict
from game.solver.duel.findings import Moment, Study
from game.solver.duel.sentences import YOU, tally_text
from game.solver.duel.telling import YOU_AND_OPPONENT, move_slides, position_slides
from game.solver.limits import ShouldStop, never, shared, within
from game.solver.protocol import TINY, Solver
from game.words import gettext, joined

if TYPE_CHECKING:
    from game.solver.duel.coach import Coach
    from game.solver.duel.opponents import Opponent

_HINT_SECONDS = 4.0
"""How long a hint tries to prove who wins."""

_COUNT_SECONDS = 0.7
"""How long the coach has to count the winning moves, and again to find a line to the end."""


@shared
def _load_kernel() -> None:
    """Load or compile the duel's kernel, by solving a tiny duel."""
    DuelSolver(Duel(*TINY)).judge((), None, never)


class DuelSolver(Solver[Duel]):
    """Answers questions about one duel, from any thread.

    The opponent and the coach need numpy, which the window must not load. So they are imported
    on first use. Neither is safe for two threads, so a lock guards them.
    """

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
        """Load the kernel. The search for three players has none."""
        if self.puzzle.seats == 2:
            _load_kernel()

    def choose(self, state: DuelPosition, strength: Strength, cancelled: ShouldStop) -> Verdict:
        """Choose the computer's move at this strength."""
        with self._lock:
            return self._opponent.choose(state, strength, cancelled)

    def judge(self, state: DuelPosition, seconds: float | None, cancelled: ShouldStop) -> Verdict:
        """Find who wins a two-player position, or "unknown" if that takes more than `seconds`."""
        with self._lock:
            verdict = self._opponent.judge(state, seconds, cancelled)
            self._coach.remember(state, verdict)
        return verdict

    def study(self, state: DuelPosition, cancelled: ShouldStop) -> Study:
        """Count a position's winning moves, and find its regions and a line to the end."""
        self.warm_up()
        with self._lock:
            return self._coach.study(state, _COUNT_SECONDS, cancelled)

    def moments(
        self, game: DuelPosition, own_moves: Collection[int], cancelled: ShouldStop
    ) -> list[Moment]:
        """Choose the moments of a finished game that its review tells. See `duel.moments`."""
        from game.solver.duel.moments import find_moments

        self.warm_up()
        with self._lock:
            return find_moments(self._opponent, game, own_moves, cancelled)

    def advise_player(
        self, state: DuelPosition, cancelled: ShouldStop, known: object = None
    ) -> Advice:
        """Give a hint: who wins, if that can be proved in time, and always a move to try."""
        self.warm_up()
        verdict = Verdict("unknown")
        if self.puzzle.seats == 2:
            verdict = self.judge(state, _HINT_SECONDS, cancelled)

        chosen = verdict
        if verdict.result != "win":
            chosen = self.choose(state, Strength.PERFECT, cancelled)
        if verdict.result == "unknown":
            verdict = chosen  # choosing searches on, and may have settled it

        advice = Advice.placing([chosen.move] if chosen.move else [], warning=chosen.warning)
        if verdict.result == "unknown":
            return replace(advice, result="unknown")
        with self._lock:
            self._coach.remember(state, verdict)
            tally = self._coach.tally(state, within(_COUNT_SECONDS, cancelled))
        return replace(advice, result=verdict.result, reason=tally_text(tally, YOU))

    def justify(self, state: DuelPosition, advice: Advice, cancelled: ShouldStop) -> Advice:
        """Add slides on the position and the hint's move. A winner is compared with a loser."""
        why = position_slides(self.puzzle, self.study(state, cancelled), YOU_AND_OPPONENT)
        move = advice.place
        if move is None or self.puzzle.seats != 2:
            return replace(advice, why=tuple(why))

        similar_loser = None
        if advice.result == "win":
            with self._lock:
                similar_loser = self._coach.near_miss(state, move)
        why += self._slides_on_move(state, move, cancelled)
        if similar_loser:
            first, *rest = self._slides_on_move(state, similar_loser, cancelled)
            why.append(first._replace(text=joined([gettext("Now compare."), first.text])))
            why += rest
        return replace(advice, why=tuple(why))

    def _slides_on_move(
        self, state: DuelPosition, move: Placement, cancelled: ShouldStop
    ) -> list[Slide]:
        after = self.study((*state, move), cancelled)
        return move_slides(self.puzzle, move, after, YOU_AND_OPPONENT)

    def fault(self, should_stop: ShouldStop, known: Advice | None = None) -> str | None:
        """Return what is wrong with this as a level, or None.

        The first player can force a win, which is played out by the rules. Where pieces are given,
        it is a problem, and has only one winning move up to symmetry.
        """
        duel = self.puzzle
        opponent = self._opponent
        played = opponent.moves.numbers(duel.given)
        if opponent.winning_move(played, should_stop) is None:
            return "it has no winning move"
        if duel.given:
            position = opponent.moves.legal(played)
            # With more winners than the board has symmetries, they are not all forms of one move.
            enough = len(opponent.moves.images) + 1
            winners = opponent.winning_moves(position, enough, should_stop)
            if len(set(winners).intersection(opponent.moves.distinct(played).tolist())) > 1:
                return "it has several winning moves"
        state = duel.start()
        while move := opponent.judge(state).move:
            state = duel.play(state, PieceMove.placing(move))
        return None if duel.status(state).winner == 0 else "the winning line does not win"
