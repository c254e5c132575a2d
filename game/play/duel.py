"""A duel in play: whose turn it is, the computer's moves, and who has won."""

from typing import NamedTuple

from game.formats.level_file import Level
from game.formats.pictures import board_text
from game.geometry.boards import Board
from game.geometry.placements import Placement
from game.geometry.surfaces import Wrap
from game.play.game import Cue, Game
from game.play.history import Author
from game.play.profile import Profile
from game.play.session import PERSON, Session
from game.play.solver_client import SolverClient
from game.puzzles.duel import Duel
from game.puzzles.placing import PieceMove, Place
from game.puzzles.wording import sentence
from game.solver.answers import Advice, FirstMove, Strength, Verdict
from game.solver.duel.telling import YOU, Side
from game.solver.worker import jobs

DUEL_ID = "duel"
_PAUSE_SECONDS = 0.7  # so that a quick reply can be followed by eye


def duel_level(seats: int = 2, wrap: Wrap = Wrap.PLANE) -> Level:
    board = "\n".join(Board.rectangle(8, 8).picture())
    definition = {"kind": Duel.kind, "board": board, "seats": seats}
    if wrap is Wrap.PLANE:
        return Level(DUEL_ID, "Duel", definition)
    return Level(DUEL_ID, f"Duel on a {wrap}", definition | {"wrap": wrap.value})


def opening_session(opening: FirstMove) -> Session:
    """The opening is a given piece, and the person gets the side that can win."""
    duel, wins = duel_level(), opening.result == "win"
    goal = "Your opening wins. Keep it won." if wins else "Find a reply that wins, if you can."
    definition = {**duel.definition, "board": board_text(duel.puzzle, [opening.move])}
    level = Level("duel-opening", f"Opening with the {opening.move.piece}", definition, goal)
    return Session(level, (Strength.PERFECT, PERSON) if wins else (PERSON, Strength.PERFECT))


class Seat(NamedTuple):
    name: str
    yours: bool
    """Whether it belongs to the only person, who is then spoken to."""

    @property
    def whom(self) -> str:
        return self.side.whom

    @property
    def side(self) -> Side:
        return YOU if self.yours else Side.named(self.name)


def seats_of(players: tuple[str, ...]) -> list[Seat]:
    """A seat has its number in its name wherever two would share one."""
    seats = []
    for number, player in enumerate(players, 1):
        name, alone = "Player" if player == PERSON else player.title(), players.count(player) == 1
        yours = alone and player == PERSON
        seats.append(Seat("You" if yours else name if alone else f"{name} {number}", yours))
    return seats


class DuelGame(Game[Duel]):
    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        super().__init__(session, profile, solver)
        self.seats = seats_of(session.players)
        self.playable: set[str] = set()
        """The pieces that still fit somewhere."""

        self.reply: Placement | None = None
        self._pause = 0.0

    @property
    def seat(self) -> int:
        return self.puzzle.to_move(self.state)

    @property
    def persons_turn(self) -> bool:
        return not self.finished and self._is_stop(self.history.cursor)

    @property
    def can_hint(self) -> bool:
        return self.persons_turn

    @property
    def person_won(self) -> bool:
        winner = self.status.winner
        return winner is not None and self.session.players[winner] == PERSON

    @property
    def is_problem(self) -> bool:
        return self.profile.catalog.get(self.level.id) is not None

    def rematch(self) -> Session:
        return Session(self.level, self.session.players)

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
        if not self.finished and not self.persons_turn:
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
