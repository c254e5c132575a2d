"""A duel in play: whose turn it is, the computer's moves, and who has won."""

from game.formats.level_file import Level
from game.formats.pictures import board_text
from game.geometry.boards import Board
from game.geometry.placements import Placement
from game.geometry.surfaces import Wrap
from game.play.banter import Banter, banter
from game.play.duels import kept_duels, new_duel, next_strength, note_duel, seats_of
from game.play.game import Cue, Game
from game.play.history import Author
from game.play.profile import Profile
from game.play.session import FRIEND, PERSON, Session
from game.play.solver_client import SolverClient
from game.play.titles import DUEL_TITLES, OTHER_OPENING_GOAL, WINNING_OPENING_GOAL, opening_title
from game.puzzles.duel import Duel
from game.puzzles.placing import PieceMove, Place
from game.puzzles.protocol import Definition
from game.solver.answers import Advice, FirstMove, Strength, Verdict
from game.solver.worker import jobs
from game.words import as_sentence, gettext

_PAUSE_SECONDS = 0.7
"""The least time before the computer moves, so that the player can follow a quick reply."""


def duel_level(seats: int = 2, wrap: Wrap = Wrap.PLANE, keys: Definition | None = None) -> Level:
    """Return a duel on the empty 8×8 board, unless its level `keys` give another board."""
    board = "\n".join(Board.rectangle(8, 8).picture())
    definition = {"kind": Duel.kind, "board": board, "seats": seats, **(keys or {})}
    if wrap is not Wrap.PLANE:
        definition["wrap"] = wrap.value
    return Level("duel", DUEL_TITLES[wrap], definition)


def opening_session(opening: FirstMove) -> Session:
    """Start a duel against the perfect computer, with an opening from the book already played.

    The person gets the opener's side if the opening wins, and otherwise the side that replies.
    """
    if opening.result == "win":
        goal = WINNING_OPENING_GOAL
        players: tuple[str, ...] = (Strength.PERFECT, PERSON)
    else:
        goal = OTHER_OPENING_GOAL
        players = (PERSON, Strength.PERFECT)
    duel = duel_level()
    definition = {**duel.definition, "board": board_text(duel.puzzle, [opening.move])}
    level = Level("duel-opening", opening_title(opening.move.piece), definition, goal)
    return new_duel(level, players)


def no_longer_fits(piece: Place) -> str:
    """Return the reason why a piece that has no legal move may not be picked up."""
    return gettext("The {piece} no longer fits anywhere.").format(piece=piece)


class DuelGame(Game[Duel]):
    """A duel between people at this window, the computer, or a friend who sends codes."""

    def __init__(self, session: Session, profile: Profile, solver: SolverClient) -> None:
        super().__init__(session, profile, solver)
        self.seats = seats_of(session.players, session.names)
        self.playable: set[str] = set()
        """The names of the pieces that still fit somewhere."""

        self.reply: Placement | None = None
        """The computer's move, from when it is chosen until the pause is over."""

        self.banter: Banter | None = None
        """What the rival says about this position. In a lesson it keeps quiet."""

        self._pause = 0.0
        self._stronger: list[Strength] | None = None
        """The opponents that `stronger` has found to suggest, until the next move."""

    @property
    def seat(self) -> int:
        """The seat whose turn it is, counted from 0."""
        return self.puzzle.to_move(self.state)

    @property
    def persons_turn(self) -> bool:
        """Whether someone at this window is to move."""
        return not self.finished and self.session.players[self.seat] == PERSON

    @property
    def can_hint(self) -> bool:
        return self.persons_turn and not self.by_message

    @property
    def by_message(self) -> bool:
        """Whether the opponent is a friend elsewhere, with whom codes are exchanged."""
        return FRIEND in self.session.players

    @property
    def person_won(self) -> bool:
        return self.session.person_won

    @property
    def is_problem(self) -> bool:
        """Whether this is a level of the catalog, with a position to win, and not a free duel."""
        return self.profile.catalog.get(self.level.id) is not None

    @property
    def warming_up(self) -> bool:
        """Whether the solver is still getting ready. On a first run it must compile its search."""
        return self.solver.busy("prepare")

    def enter(self) -> None:
        """Start or resume play, and have the solver get ready for the computer and for hints."""
        if not self.by_message:
            self.solver.ask("prepare", lambda _: None, jobs.prepare, self.puzzle)
        super().enter()

    def rematch(self, stronger: Strength | None = None) -> Session:
        """Return a new game between the same players, or against a `stronger` computer.

        The next seat starts, unless the first position is made for one side.
        """
        players = self.session.players
        names = self.session.names
        player_ids = self.session.player_ids
        if self.is_problem:
            helped = self.session.lasting_help
            return Session(self.level, players, helped=helped, seen=self.session.seen)
        if stronger:
            players = tuple(stronger if player in list(Strength) else player for player in players)
        if not self.puzzle.given:
            players = players[1:] + players[:1]
            names = names[1:] + names[:1]
            player_ids = player_ids[1:] + player_ids[:1]
        return new_duel(self.level, players, names, player_ids)

    def note_review(self) -> None:
        """Count the review of a lost problem as help, since it gives away the answer."""
        if self.is_problem and not self.person_won:
            self.count_help()
            self.profile.save_game(self.session, moved=False)

    def stronger(self) -> Strength | None:
        """Return the opponent to suggest next, if this one has become too easy."""
        if self._stronger is None:
            duels = () if self.is_problem else kept_duels(self.profile)
            strengths = [next_strength(duels, player) for player in self.session.players]
            self._stronger = [strength for strength in strengths if strength]
        return self._stronger[0] if self._stronger else None

    def code(self) -> str:
        """Return a code for this position. By message, its moves can then not be taken back."""
        if self.by_message:
            self.profile.save_game(self.session)  # takes in what another window has played
            self.session.sent = self.history.cursor
            self._moved()
        return super().code()

    def refusal(self, place: Place) -> str | None:
        if reason := super().refusal(place):
            return reason
        if self.slideshow and self.slideshow.wants_move and isinstance(place, Placement):
            return None  # a wrong answer may be moved
        if self.finished:
            return gettext("The game is over.")
        if not self.persons_turn:
            return gettext("Wait for {name} to move.").format(name=self.seats[self.seat].name)
        if place not in self.playable:
            return no_longer_fits(place)
        return None

    def tick(self, seconds: float, watched: bool = True) -> None:
        """Run the clock, and make the computer's move once it is chosen and the pause is over."""
        super().tick(seconds, watched)
        self._pause -= seconds
        if self.reply and self._pause <= 0:
            self.play([PieceMove.placing(self.reply)])

    # Taking back.

    def stop_before(self) -> int | None:
        """Return the cursor that Take back leads to. A move that was sent to a friend stays."""
        cursor = super().stop_before()
        if cursor is not None and self.by_message and cursor < self.session.sent:
            return None
        return cursor

    def undo(self) -> None:
        """Take back a move, which counts as help: the player could try every move that way.

        It is no help to change a move that has not been sent yet, or to look back over a win.
        """
        if self.undo_is_help:
            self.count_help()
        super().undo()

    @property
    def undo_is_help(self) -> bool:
        """Whether taking back a move would now count as help."""
        already_won = self.session.person_wins_in(self.history.states[-1])
        return self.stop_before() is not None and not (self.by_message or already_won)

    @property
    def help_costs_star(self) -> bool:
        """Whether help would now cost a star. Only a problem has one to win."""
        if not self.is_problem or self.is_lesson or self.session.helped or self.person_won:
            return False
        return not self.profile.record(self.level).unaided

    def _can_stop_at(self, cursor: int) -> bool:
        """Stop only on a person's turn. On its own turn, the computer would just move again."""
        seat = self.puzzle.to_move(self.history.states[cursor])
        return self.session.players[seat] == PERSON

    # After each move.

    def _moved(self) -> None:
        super()._moved()
        note_duel(self.profile, self.session)
        self._stronger = None

    def _position_changed(self) -> None:
        """Forget the old position, and ask for the computer's move if it is its turn."""
        super()._position_changed()
        self.playable = self.puzzle.playable_pieces(self.state)
        if not self.is_lesson:
            self.banter = banter(self.puzzle, self.state, self.session.players)
        self.reply = None
        self.solver.cancel("reply")
        if not (self.finished or self.persons_turn or self.by_message):
            self._pause = _PAUSE_SECONDS if self.profile.settings.animations else 0.0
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
        """Show a warning from the solver once, such as that its opening book is damaged."""
        if warning:
            self.profile.tell(as_sentence(warning))

    def _ended(self, by: Author) -> None:
        if self.person_won:
            self.cue(Cue.WON)
            if self.is_problem:
                self.profile.add_record(self.level, self.session.won())
