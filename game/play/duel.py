"""A duel in play: whose turn it is, the computer's moves, and who has won."""

from game.formats.level_file import Level
from game.formats.pictures import board_text
from game.geometry.boards import Board
from game.geometry.placements import Placement
from game.geometry.surfaces import Wrap
from game.play.duels import kept_duels, new_duel, next_strength, note_duel, seats_of
from game.play.game import Cue, Game
from game.play.history import Author
from game.play.profile import Profile
from game.play.session import FRIEND, PERSON, Session
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel
from game.puzzles.placing import PieceMove, Place
from game.puzzles.wording import sentence
from game.solver.answers import Advice, FirstMove, Strength, Verdict
from game.solver.worker import jobs

_PAUSE_SECONDS = 0.7  # so that a quick reply can be followed by eye


def duel_level(seats: int = 2, wrap: Wrap = Wrap.PLANE) -> Level:
    board = "\n".join(Board.rectangle(8, 8).picture())
    definition = {"kind": Duel.kind, "board": board, "seats": seats}
    if wrap is Wrap.PLANE:
        return Level("duel", "Duel", definition)
    return Level("duel", f"Duel on a {wrap}", definition | {"wrap": wrap.value})


def opening_session(opening: FirstMove) -> Session:
    """The opening is a given piece, and the person gets the side that can win."""
    duel, wins = duel_level(), opening.result == "win"
    goal = "Your opening wins. Keep it won." if wins else "Find a reply that wins, if you can."
    definition = {**duel.definition, "board": board_text(duel.puzzle, [opening.move])}
    level = Level("duel-opening", f"Opening with the {opening.move.piece}", definition, goal)
    return new_duel(level, (Strength.PERFECT, PERSON) if wins else (PERSON, Strength.PERFECT))


class DuelGame(Game[Duel]):
    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        super().__init__(session, profile, solver)
        self.seats = seats_of(session.players, session.names)
        self.playable: set[str] = set()
        """The pieces that still fit somewhere."""

        self.reply: Placement | None = None
        self._pause = 0.0
        self._suggestion: list[Strength | None] | None = None

    @property
    def seat(self) -> int:
        return self.puzzle.to_move(self.state)

    @property
    def persons_turn(self) -> bool:
        return not self.finished and self._is_stop(self.history.cursor)

    @property
    def can_hint(self) -> bool:
        return self.persons_turn and not self.by_message

    @property
    def by_message(self) -> bool:
        return FRIEND in self.session.players

    @property
    def person_won(self) -> bool:
        return self.session.person_won

    @property
    def is_problem(self) -> bool:
        return self.profile.catalog.get(self.level.id) is not None

    def rematch(self, stronger: Strength | None = None) -> Session:
        """The next seat starts, except where the first position is made for one side."""
        players, names = self.session.players, self.session.names
        if self.is_problem:
            return Session(self.level, players, helped=self.session.lasting_help)
        shift = 0 if self.puzzle.given else 1
        players = tuple(stronger if stronger and x in list(Strength) else x for x in players)
        return new_duel(
            self.level, players[shift:] + players[:shift], names[shift:] + names[:shift]
        )

    def note_review(self) -> None:
        """Review gives away the answer to a problem that was lost."""
        if self.is_problem and not self.person_won:
            self.session.helped = True
            self.profile.save_game(self.session, moved=False)

    def stronger(self) -> Strength | None:
        """The opponent to suggest next, if this one has become too easy."""
        if self._suggestion is None:
            duels = () if self.is_problem else kept_duels(self.profile)
            self._suggestion = [next_strength(duels, player) for player in self.session.players]
        return next(filter(None, self._suggestion), None)

    def code(self) -> str:
        """By message, a move that has gone out cannot be taken back."""
        if self.by_message:
            self.profile.save_game(self.session)  # takes in what another window has played
            self.session.sent = self.history.cursor
            self._moved()
        return super().code()

    def stop_before(self) -> int | None:
        cursor = super().stop_before()
        return None if self.by_message and (cursor or 0) < self.session.sent else cursor

    def _moved(self) -> None:
        super()._moved()
        note_duel(self.profile, self.session)
        self._suggestion = None

    def refusal(self, place: Place) -> str | None:
        if reason := super().refusal(place):
            return reason
        if self.finished:
            return "The game is over."
        if not self.persons_turn:
            return f"Wait for {self.seats[self.seat].name} to move."
        return None if place in self.playable else f"The {place} no longer fits anywhere."

    def tick(self, seconds: float, watched: bool = True) -> None:
        super().tick(seconds, watched)
        self._pause -= seconds
        if self.reply and self._pause <= 0:
            self.play([PieceMove.placing(self.reply)])

    def _is_stop(self, cursor: int) -> bool:
        """Only a person's turn, or the computer would just move again."""
        return self.session.players[self.puzzle.to_move(self.history.states[cursor])] == PERSON

    def _position_changed(self) -> None:
        super()._position_changed()
        self.playable, self.reply = self.puzzle.playable_pieces(self.state), None
        self.solver.cancel("reply")
        if not (self.finished or self.persons_turn or self.by_message):
            self._pause = _PAUSE_SECONDS * self.profile.settings.animations
            strength = Strength(self.session.players[self.seat])
            self.solver.ask(
                "reply", self._take_reply, jobs.choose, self.puzzle, self.state, strength
            )

    def _take_reply(self, verdict: Verdict) -> None:
        self.reply = verdict.move
        self._warn(verdict.warning)

    def _take_advice(self, advice: Advice) -> None:
        super()._take_advice(advice)
        self._warn(advice.warning)

    def _warn(self, warning: str | None) -> None:
        if warning:
            self.profile.tell(sentence(warning))

    def _ended(self, by: Author) -> None:
        if self.person_won:
            self.cue(Cue.WON)
            if self.is_problem:
                self.profile.add_record(self.level, self.session.won())
