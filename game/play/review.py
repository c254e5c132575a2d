"""The review of a finished two-player duel: its moments, and who could win after each move.

The solver gives three kinds of answer. A `Moment` is a move that is worth a second look. A
`Verdict` says who wins a position with best play. A `Study` takes longer: it counts the winning
moves, and finds the board's regions and a way to the end.
A slip is a move that turns a won position into a lost one.
"""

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
from game.solver.duel.findings import Moment, MomentKind, Study
from game.solver.duel.sentences import Duellists, missed_text, tally_text
from game.solver.duel.telling import line_slides, move_slides, name_of, position_slides
from game.solver.worker import jobs
from game.words import gettext, joined, ngettext

JUDGING_SECONDS = 20.0
_SECONDS_FOR_OPENING = 1.0
"""With at most one piece placed, either the book has the answer or no search will find it."""

MOMENT_TITLES: dict[MomentKind, str] = {
    "missed": gettext("A chance to win"),
    "good": gettext("A good move"),
    "ending": gettext("How it was won"),
}


class Review:
    """A finished duel, and the solver's answers so far about its positions.

    Position `n` is the one after `n` moves. Seat `n % 2` is to move in it.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self.seats = seats_of(session.players, session.names)
        self.duel = cast(Duel, session.level.puzzle)
        self.game: DuelPosition = session.history.state
        """The final position: the level's given pieces, and then the moves in order."""

        self.moments: list[Moment] | None = None
        """The moves that are worth a second look, once the solver has chosen them."""

        self.learned: dict[int, str] = {}
        """What each moment has taught, by its number, once the player has been through it."""

        self.verdicts: dict[int, Verdict] = {}
        """The verdicts that have arrived, by the position's number."""

        self.studies: dict[DuelPosition, Study] = {}
        self._studying: DuelPosition | None = None

    # Positions.

    @property
    def moves(self) -> int:
        """How many moves were played."""
        return self._number(self.game)

    def position(self, n: int) -> DuelPosition:
        return self.game[: len(self.duel.given) + n]

    def _number(self, position: DuelPosition) -> int:
        """Return how many moves lead to a position."""
        return len(position) - len(self.duel.given)

    def seats_in(self, position: DuelPosition) -> dict[Placement, int]:
        """Return the seat that placed each piece of a position. Given pieces are left out."""
        return {move: n % 2 for n, move in enumerate(position[len(self.duel.given) :])}

    def bettered(self, n: int) -> DuelPosition:
        """Return position `n` as it would be had its last move been the solver's choice."""
        move = self.verdicts[n - 1].move
        return (*self.position(n - 1), move) if move else self.position(n)

    def play_on(self, position: DuelPosition) -> Session:
        """Return a new, helped game from a position. The computer takes a friend's seat."""
        level = self._session.level
        players = tuple(
            Strength.PERFECT if player == FRIEND else player for player in self._session.players
        )
        if KEPT_ID.fullmatch(level.id):  # a free duel stays in the list, so this needs a new id
            session = new_duel(level, players, self._session.names)
        else:
            session = Session(level, players)
        session.helped = True
        for placement in position[len(self.duel.given) :]:
            session.history.play([PieceMove.placing(placement)])
        return session

    # Asking the solver.

    def find_moments(self, solver: SolverClient, on_found: Callable[[], None]) -> None:
        """Ask for the moments, among the moves of the people at this window."""

        def take(moments: list[Moment]) -> None:
            self.moments = moments
            on_found()

        own_moves = [n for n in range(self.moves) if self._is_own(n)]
        solver.ask("moments", take, jobs.moments, self.duel, self.game, own_moves)

    def _is_own(self, n: int) -> bool:
        """Whether someone at this window is to move in position `n`."""
        return self._session.players[n % 2] == PERSON

    def judge(self, solver: SolverClient, on_verdict: Callable[[int], None]) -> None:
        """Ask for each missing verdict in turn. `on_verdict` gets each position's number."""
        n = self.next_to_judge()
        if n is None:
            return

        def take(verdict: Verdict) -> None:
            self.verdicts[n] = verdict
            on_verdict(n)
            self.judge(solver, on_verdict)

        seconds = JUDGING_SECONDS if len(self.position(n)) > 1 else _SECONDS_FOR_OPENING
        solver.ask("review", take, jobs.judge, self.duel, self.position(n), seconds)

    def next_to_judge(self) -> int | None:
        """Return the last position that has no verdict, or None if all have one.

        Late positions are quickest, and what they prove speeds up the earlier ones.
        """
        return next((n for n in range(self.moves, -1, -1) if n not in self.verdicts), None)

    def study(self, solver: SolverClient, position: DuelPosition) -> None:
        """Ask for the studies that `why` needs for a position.

        Studies build on verdicts, so nothing is asked until the position before has its verdict.
        """
        missing = self._missing_studies(position)
        before = max(0, self._number(position) - 1)
        if not missing or before not in self.verdicts:
            return
        if solver.busy("study") and self._studying == position:
            return

        def take(study: Study) -> None:
            self.studies[missing[0]] = study
            self.study(solver, position)

        self._studying = position
        solver.ask("study", take, jobs.study, self.duel, missing[0])

    def _missing_studies(self, position: DuelPosition) -> list[DuelPosition]:
        """List which of a position and the one before it have not been studied."""
        needed = [position[:-1], position] if self._number(position) else [position]
        return [each for each in needed if each not in self.studies]

    # What the answers show.

    def winner(self, n: int) -> int | None:
        """Return the seat that wins from position `n` with best play, if that is known."""
        verdict = self.verdicts.get(n)
        if verdict is None or verdict.result == "unknown":
            return None
        return n % 2 if verdict.result == "win" else (n + 1) % 2

    def threw_away(self, n: int) -> bool:
        """Whether the move made in position `n` is a slip."""
        return self.winner(n) == n % 2 and self.winner(n + 1) == (n + 1) % 2

    def deciding_slip(self) -> int | None:
        """Return the number of the position in which the last known slip was made."""
        return next((n for n in reversed(range(self.moves)) if self.threw_away(n)), None)

    def can_retry(self, n: int) -> bool:
        """Whether the move made in position `n` is a slip by someone at this window."""
        return self.threw_away(n) and self._is_own(n)

    def punishment(self, n: int) -> Placement | None:
        """Return the winning reply to a slip that led to position `n`, once it has been studied."""
        study = self.studies.get(self.position(n))
        if self.threw_away(n - 1) and study and study.line.moves:
            return study.line.moves[0]
        return None

    # In words.

    def outcome(self) -> str:
        """Say who placed the last piece."""
        winner = self.seats[(self.moves - 1) % 2]
        if winner.yours:
            return gettext("You placed the last piece.")
        return gettext("{name} placed the last piece.").format(name=winner.name)

    def caption(self, moment: Moment) -> str:
        """Say which move of the game a moment is, and whose."""
        mover = self.seats[moment.number % 2]
        if mover.yours:
            text = gettext("Move {number}: your turn")
        else:
            text = gettext("Move {number}: {name}’s turn")
        return text.format(number=moment.number + 1, name=mover.name)

    def invitation(self, moment: Moment) -> str:
        """Say why a moment is worth a look, without giving its answer away."""
        mover = self.seats[moment.number % 2]
        if moment.kind == "missed" and mover.yours:
            return gettext("You could have won from here. Can you see how?")
        if moment.kind == "missed":
            text = gettext("{name} could have won from here. Can you see how?")
            return text.format(name=mover.name)
        if moment.kind == "ending":
            return gettext("The next move made sure of the win. Can you see why?")
        wins = len(moment.wins)
        if mover.yours:
            # Translators: {moves} is always 4 or more.
            praise = ngettext(
                "Only {wins} of your {moves} moves could win, and you found it!",
                "Only {wins} of your {moves} moves could win, and you found one!",
                wins,
            )
        else:
            # Translators: {moves} is always 4 or more.
            praise = ngettext(
                "Only {wins} of {moves} moves could win, and {name} found it!",
                "Only {wins} of {moves} moves could win, and {name} found one!",
                wins,
            )
        return praise.format(wins=wins, moves=len(moment.choices), name=mover.name)

    def sides_at(self, moment: Moment) -> Duellists:
        """Return how to speak of a moment's mover, and of the other."""
        return self._sides(moment.number)

    def why(self, position: DuelPosition) -> list[Slide]:
        """Return slides that explain a position's last move, or none until it has been studied.

        They are to be drawn over the position before that move.
        """
        if self._missing_studies(position):
            return []
        study = self.studies[position]
        n = self._number(position)
        if n == 0:
            sides = self._sides(0)
            return position_slides(self.duel, study, sides) + line_slides(study, sides)
        sides = self._sides(n - 1)
        before = self.studies[position[:-1]]
        on_the_move = move_slides(self.duel, position[-1], study, sides)
        return position_slides(self.duel, before, sides) + on_the_move

    def comment(self, n: int, better: bool = False) -> str:
        """Describe position `n`. With `better`, describe the move that should have been made."""
        if better:
            return self._comment_on_better_move(n)
        if self.threw_away(n - 1):
            return self._comment_on_slip(n)
        if n not in self.verdicts:
            return gettext("Working it out…")
        winner = self.winner(n)
        if winner is None:
            return gettext("Who wins from here is not known.")
        if n == self.moves:
            return self.outcome()
        return self._comment_on_winner(n, winner)

    def _comment_on_better_move(self, n: int) -> str:
        mover = self.seats[(n - 1) % 2]
        if mover.yours:
            comment = gettext("The {piece} here would have kept the win for you.")
        else:
            comment = gettext("The {piece} here would have kept the win for {name}.")
        return comment.format(piece=name_of(self.duel, self.bettered(n)[-1]), name=mover.name)

    def _comment_on_slip(self, n: int) -> str:
        """Say who made the slip that led to position `n`, and what is known of its cost."""
        mover = self.seats[(n - 1) % 2]
        decided_the_game = n - 1 == self.deciding_slip()
        if decided_the_game and mover.yours:
            slip = gettext("This {piece} let your last chance go.")
        elif decided_the_game:
            slip = gettext("This {piece} let {name}’s last chance go.")
        elif mover.yours:
            slip = gettext("This {piece} let your win go.")
        else:
            slip = gettext("This {piece} let {name}’s win go.")
        piece = name_of(self.duel, self.position(n)[-1])
        sentences: list[str] = [slip.format(name=mover.name, piece=piece)]
        if reply := self.punishment(n):
            # Translators: {piece} is the winning reply to a move. It is drawn on the board.
            beaten = gettext("The {piece} beats it.")
            sentences.append(beaten.format(piece=name_of(self.duel, reply)))
        if study := self.studies.get(self.position(n - 1)):
            sentences.append(missed_text(study.tally, mover.side))
        return joined(sentences)

    def _comment_on_winner(self, n: int, winner: int) -> str:
        """Say which seat wins from position `n`, and how many moves win once that is known."""
        seat = self.seats[winner]
        if seat.yours:
            comment = gettext("From here, best play wins for you.")
        else:
            comment = gettext("From here, best play wins for {name}.").format(name=seat.name)
        if study := self.studies.get(self.position(n)):
            return joined([comment, tally_text(study.tally, self.seats[n % 2].side)])
        return comment

    def _sides(self, n: int) -> Duellists:
        """Return how to speak of the player to move in position `n`, and of the other."""
        return self.seats[n % 2].side, self.seats[(n + 1) % 2].side
