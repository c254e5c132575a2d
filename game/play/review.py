"""What the solver says about the moves of a finished two-player duel, and why."""

from collections.abc import Callable
from typing import cast

from game.geometry.placements import Placement
from game.play.duels import KEPT_ID, new_duel, seats_of
from game.play.session import FRIEND, PERSON, Session
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.placing import PieceMove
from game.puzzles.slides import Slide
from game.solver.answers import Strength, Verdict
from game.solver.duel.findings import Study
from game.solver.duel.telling import (
    Sides,
    line_slides,
    missed_text,
    move_slides,
    position_slides,
    tally_text,
)
from game.solver.worker import jobs

JUDGING_SECONDS = 20.0
_SECONDS_FOR_OPENING = 1.0  # the book knows it, or no search will


class Review:
    """Position n is the one after n moves."""

    def __init__(self, session: Session) -> None:
        self._session, self.seats = session, seats_of(session.players, session.names)
        self.duel = cast(Duel, session.level.puzzle)
        self.game: DuelPosition = session.history.state
        self.verdicts: dict[int, Verdict] = {}
        self.studies: dict[DuelPosition, Study] = {}
        self._studying: DuelPosition | None = None

    def judge(self, solver: SolverClient, on_verdict: Callable[[int], None]) -> None:
        """Ask about each position in turn."""
        if (n := self.next_to_judge()) is None:
            return

        def take(verdict: Verdict) -> None:
            self.verdicts[n] = verdict
            on_verdict(n)
            self.judge(solver, on_verdict)

        seconds = JUDGING_SECONDS if len(self.position(n)) > 1 else _SECONDS_FOR_OPENING
        solver.ask("review", take, jobs.judge, self.duel, self.position(n), seconds)

    def study(self, solver: SolverClient, position: DuelPosition) -> None:
        """Ask for what `why` needs, once the verdicts are in that the studies build on."""
        missing = self._unstudied(position)
        if not missing or max(0, self._number(position) - 1) not in self.verdicts:
            return

        def take(study: Study) -> None:
            self.studies[missing[0]] = study
            self.study(solver, position)

        if not (solver.busy("study") and self._studying == position):
            self._studying = position
            solver.ask("study", take, jobs.study, self.duel, missing[0])

    def _unstudied(self, position: DuelPosition) -> list[DuelPosition]:
        needed = [position[:-1], position] if self._number(position) else [position]
        return [each for each in needed if each not in self.studies]

    def _number(self, position: DuelPosition) -> int:
        return len(position) - len(self.duel.given)

    def _sides(self, n: int) -> Sides:
        return self.seats[n % 2].side, self.seats[(n + 1) % 2].side

    def why(self, position: DuelPosition) -> list[Slide]:
        """Slides on its last move, to draw over the position before; none until it is studied."""
        if self._unstudied(position):
            return []
        study, n = self.studies[position], self._number(position)
        if not n:
            return position_slides(study, self._sides(0)) + line_slides(study, self._sides(0))
        sides, before = self._sides(n - 1), self.studies[position[:-1]]
        return position_slides(before, sides) + move_slides(position[-1], study, sides)

    def bettered(self, n: int) -> DuelPosition:
        """Position n, had its last move been a winning one."""
        move = self.verdicts[n - 1].move
        return (*self.position(n - 1), move) if move else self.position(n)

    def play_on(self, position: DuelPosition) -> Session:
        """The reviewed duel stays as it is. The computer sits in for a friend."""
        level, names = self._session.level, self._session.names
        players = tuple(Strength.PERFECT if x == FRIEND else x for x in self._session.players)
        session = (
            new_duel(level, players, names)
            if KEPT_ID.fullmatch(level.id)
            else Session(level, players)
        )
        session.helped = True
        for placement in position[len(self.duel.given) :]:
            session.history.play([PieceMove.placing(placement)])
        return session

    @property
    def moves(self) -> int:
        return len(self.game) - len(self.duel.given)

    def position(self, n: int) -> DuelPosition:
        return self.game[: len(self.duel.given) + n]

    def seats_in(self, position: DuelPosition) -> dict[Placement, int]:
        """Who placed each piece."""
        return {move: n % 2 for n, move in enumerate(position[len(self.duel.given) :])}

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

    def can_retry(self, n: int) -> bool:
        """Whether the move made in position n is a person's slip."""
        return self.threw_away(n) and self._session.players[n % 2] == PERSON

    def punishment(self, n: int) -> Placement | None:
        """The reply in position n that wins because of a slip, once that has been studied."""
        study = self.studies.get(self.position(n)) if self.threw_away(n - 1) else None
        return study.line.moves[0] if study and study.line.moves else None

    def comment(self, n: int, better: bool = False) -> str:
        """On position n, or on the `better` one."""
        winner, mover = self.winner(n), self.seats[(n - 1) % 2]
        if better:
            piece = self.bettered(n)[-1].piece
            return f"The {piece} here would have kept the win for {mover.whom}."
        if self.threw_away(n - 1):
            what = "the game" if n - 1 == self.deciding_slip() else "a win"
            slip = f"{mover.name} threw {what} away with this {self.position(n)[-1].piece}."
            reply = self.punishment(n)
            punished = f" The pale {reply.piece} punishes it." if reply else ""
            return f"{slip}{punished}{self._ways(n - 1)}"
        if winner is None:
            return "Who wins from here is not known." if n in self.verdicts else "Working it out…"
        if n == self.moves:
            return f"{mover.name} placed the last piece."
        return f"From here, best play wins for {self.seats[winner].whom}.{self._count(n)}"

    def _count(self, n: int) -> str:
        study = self.studies.get(self.position(n))
        return f" {tally_text(study.tally, self._sides(n)[0])}" if study else ""

    def _ways(self, n: int) -> str:
        study = self.studies.get(self.position(n))
        return f" {missed_text(study.tally, self._sides(n)[0])}" if study else ""
