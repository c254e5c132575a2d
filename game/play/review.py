"""What the verdicts on a finished two-player duel say about its moves."""

from collections.abc import Callable
from typing import cast

from game.play.duel import seats_of
from game.play.session import Session
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.placing import PieceMove
from game.solver.answers import Verdict
from game.solver.worker import jobs

_SECONDS_EACH = 20.0
_SECONDS_FOR_OPENING = 1.0  # the book knows it, or no search will


class Review:
    """Position n is the one after n moves."""

    def __init__(self, session: Session) -> None:
        self._session, self.seats = session, seats_of(session.players)
        self.duel = cast(Duel, session.level.puzzle)
        self.game: DuelPosition = session.history.state
        self.verdicts: dict[int, Verdict] = {}

    def judge(self, solver: SolverClient, on_verdict: Callable[[int], None]) -> None:
        """Ask about each position in turn."""
        if (n := self.next_to_judge()) is None:
            return

        def take(verdict: Verdict) -> None:
            self.verdicts[n] = verdict
            on_verdict(n)
            self.judge(solver, on_verdict)

        seconds = _SECONDS_EACH if len(self.position(n)) > 1 else _SECONDS_FOR_OPENING
        solver.ask("review", take, jobs.judge, self.duel, self.position(n), seconds)

    def bettered(self, n: int) -> DuelPosition:
        """Position n, had its last move been a winning one."""
        move = self.verdicts[n - 1].move
        return (*self.position(n - 1), move) if move else self.position(n)

    def play_on(self, position: DuelPosition) -> Session:
        session = Session(self._session.level, self._session.players, helped=True)
        for placement in position[len(self.duel.given) :]:
            session.history.play([PieceMove.placing(placement)])
        return session

    @property
    def moves(self) -> int:
        return len(self.game) - len(self.duel.given)

    def position(self, n: int) -> DuelPosition:
        return self.game[: len(self.duel.given) + n]

    def next_to_judge(self) -> int | None:
        """The end comes first: it is quickest, and what it proves speeds up the rest."""
        return next((n for n in range(self.moves, -1, -1) if n not in self.verdicts), None)

    def winner(self, n: int) -> int | None:
        """The seat that wins from position n with best play, if that is known."""
        verdict = self.verdicts.get(n)
        if verdict is None or verdict.result == "unknown":
            return None
        return (n + (verdict.result == "loss")) % 2

    def threw_away(self, n: int) -> bool:
        """Whether the move made in position n turned a win into a loss."""
        return self.winner(n) == n % 2 and self.winner(n + 1) == (n + 1) % 2

    def deciding_slip(self) -> int | None:
        return next((n for n in reversed(range(self.moves)) if self.threw_away(n)), None)
