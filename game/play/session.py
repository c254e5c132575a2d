"""One game of one level, and the form in which it is saved.

A `Session` is the game in memory. A `Save` holds the level's definition and the moves as text,
so loading one replays it, and a save that breaks the rules is noticed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, to_builtins

from game.errors import BadInput
from game.formats.art.living import figure_of
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.play.history import Author, History
from game.play.marks import NO_MARKS, Marks
from game.solver.answers import Strength
from game.storage.progress import Record, Seconds
from game.words import english, gettext

PERSON = "person"
"""A player who sits at this window."""

FRIEND = "friend"
"""A player who is elsewhere, and whose moves arrive in codes. That is a duel "by message"."""

PLAYERS = (PERSON, *Strength, FRIEND)
"""All who can take a seat in a duel. A strength stands for the computer."""

MAX_PLAYED_CELLS = 2500
MAX_PLAYED_PIECES = 64
MOST_BOOKMARKS = 4


def check_playable(level: Level) -> None:
    """Raise BadInput if a level is broken, or is too large for the window."""
    puzzle = level.puzzle
    lesson_of(level)  # raises if the lesson is broken
    if level.figure:
        figure_of(level)  # likewise
    if len(puzzle.board.free) > MAX_PLAYED_CELLS or len(puzzle.pieces) > MAX_PLAYED_PIECES:
        problem = gettext("the window plays up to {cells} cells and {pieces} pieces")
        raise BadInput(problem.format(cells=MAX_PLAYED_CELLS, pieces=MAX_PLAYED_PIECES))


class SavedStep(Struct, frozen=True, omit_defaults=True):
    """The moves that one undo takes back, as text, and who made them."""

    by: Author
    moves: tuple[str, ...]
    marks: Marks | None = None
    """The player's pins, pencil and notes, if this step set them."""


class Attempt(Struct, frozen=True):
    """The clock and the help of a finished attempt, kept in case the player undoes the restart."""

    until: int
    """The history's cursor just after the restart that ended this attempt."""

    seconds: Seconds
    helped: bool


_Proportion = Annotated[float, Meta(ge=0, le=1)]


class Aside(Struct, frozen=True):
    """Where the player has left a piece off the board, and how it is turned."""

    spot: tuple[_Proportion, _Proportion] | None = None
    """As proportions of the table's width and height. None is the piece's own place in the tray."""

    turn: int = 0


class Bookmark(Struct, frozen=True):
    """A position to come back to, with the help and the time that it took to get there."""

    moves: tuple[str, ...]
    """The moves that lead to it from the start."""

    helped: bool
    seconds: Seconds = 0
    marks: Marks = NO_MARKS


class Save(Struct, frozen=True):
    """The contents of a saved game's file. `Session` explains the fields that it shares.

    A new field needs a default, so that older files open. `merging.py` merges it between windows.
    """

    level: dict[str, Any]
    chapter: str
    players: tuple[str, ...]
    steps: tuple[SavedStep, ...]
    cursor: int
    """How many of the steps are in force. The rest have been undone."""

    seconds: Seconds
    helped: bool
    metered: bool = False
    earlier: tuple[Attempt, ...] = ()
    aside: dict[str, Aside] = {}
    bookmarks: tuple[Bookmark, ...] = ()
    names: tuple[str, ...] = ()
    sent: int = 0
    player_ids: tuple[str, ...] = ()

    def same_moves(self, other: "Save") -> bool:
        """Whether both have the same steps, and have undone as many of them."""
        return self.steps == other.steps and self.cursor == other.cursor


NOT_BEGUN = Save(level={}, chapter="", players=(), steps=(), cursor=0, seconds=0, helped=False)
"""What a session has seen if its level had no save when it was opened."""


@dataclass
class Session:
    """A level with its history, its clock and all else that is saved with it.

    An attempt lasts until the player restarts after a finish. It earns a star if it was not helped.
    """

    level: Level
    players: tuple[str, ...] = ()
    """In a duel, who has each seat: one of `PLAYERS`."""

    seconds: float = 0.0
    helped: bool = False
    """Whether this attempt has used a hint, Solve, the meter or a duel's Take back."""

    metered: bool = False
    """Whether the meter, which counts the solutions left, is switched on."""

    earlier: tuple[Attempt, ...] = ()
    """The finished attempts that are still in the history, the oldest first."""

    aside: dict[str, Aside] = field(default_factory=dict)
    """The pieces that have been moved or turned off the board, by name."""

    bookmarks: tuple[Bookmark, ...] = ()
    names: tuple[str, ...] = ()
    """In a duel, the name that was typed for each seat."""

    sent: int = 0
    """How many of the moves came in a code, or have gone out in a duel by message."""

    player_ids: tuple[str, ...] = ()
    """In a duel between people, each seat's id in the list of players, or "" for a guest."""

    seen: Save | None = None
    """The game as this window last loaded or saved it, to tell its own changes from another's.

    None marks a newly made game, which takes the place of any save with its level's id.
    """

    history: History[Any, Any] = field(init=False)

    def __post_init__(self) -> None:
        self.history = History(self.level.puzzle)
        seats = self.level.puzzle.seats
        if seats and not self.players:
            rival = Strength(self.level.definition.get("rival", Strength.PERFECT))
            self.players = (PERSON, *[rival] * (seats - 1))
        if len(self.players) != seats or not _can_play_together(self.players):
            problem = gettext("{players} are not the players of this level")
            raise BadInput(problem.format(players=list(self.players)))

    @property
    def finished(self) -> bool:
        return self.level.puzzle.status(self.history.state).finished

    @property
    def person_won(self) -> bool:
        """Whether this is a duel that someone at this window has won."""
        return self.person_wins_in(self.history.state)

    def person_wins_in(self, state: Any) -> bool:
        """Whether a position ends the duel with a win for someone at this window."""
        winner = self.level.puzzle.status(state).winner
        return winner is not None and self.players[winner] == PERSON

    @property
    def lasting_help(self) -> bool:
        """Whether the next try counts as helped too: so it does after a helped duel was not won."""
        return self.helped and bool(self.players) and not self.person_won

    @property
    def under_way(self) -> bool:
        """Whether a move has been made, and the game is not finished."""
        return bool(self.history.steps) and not self.finished

    def restart(self) -> None:
        """Go back to the start. After a finish, that begins a new attempt with a new clock."""
        new_attempt = self.history.begun and self.history.was_finished() and not self.lasting_help
        self.history.restart()
        if new_attempt:
            self.earlier += (Attempt(self.history.cursor, round(self.seconds, 1), self.helped),)
            self.seconds = 0.0
            self.helped = False
            self.metered = False

    def go_to(self, cursor: int) -> None:
        """Undo or redo to a cursor. Going back into an earlier attempt adds its time and help."""
        self.history.go_to(cursor)
        while self.earlier and cursor < self.earlier[-1].until:
            attempt = self.earlier[-1]
            self.seconds += attempt.seconds
            self.helped = self.helped or attempt.helped
            self.earlier = self.earlier[:-1]

    def marked(self, bookmark: Bookmark) -> Any:
        """Return a bookmark's position. Raises BadInput or IllegalMove if it has none."""
        puzzle = self.level.puzzle
        return puzzle.after(puzzle.start(), map(puzzle.parse_move, bookmark.moves))

    def won(self) -> Record:
        """Return the record that finishing now earns."""
        return Record(finished=True, unaided=not self.helped, best_seconds=round(self.seconds, 1))

    def to_save(self) -> Save:
        format_move = self.level.puzzle.format_move
        steps = [
            SavedStep(step.by, tuple(map(format_move, step.moves)), step.marks)
            for step in self.history.steps
        ]
        return Save(
            level=self.level.to_data(),
            chapter=self.level.chapter,
            players=tuple(map(str, self.players)),
            steps=tuple(steps),
            cursor=self.history.cursor,
            seconds=round(float(self.seconds), 1),
            helped=self.helped,
            metered=self.metered,
            earlier=self.earlier,
            aside=dict(self.aside),
            bookmarks=self.bookmarks,
            names=self.names,
            sent=self.sent,
            player_ids=self.player_ids,
        )

    def to_data(self) -> dict[str, Any]:
        """Return the save as plain data, which `from_data` reads."""
        data: dict[str, Any] = to_builtins(self.to_save(), enc_hook=english)
        return data

    def take_in(self, save: Save) -> None:
        """Become the game that a save holds, except for where the pieces lie off the board.

        Raises BadInput or IllegalMove if its moves break the rules.
        """
        ours = self.to_save()
        if not save.same_moves(ours):
            self.history.go_to(0)
            for step in save.steps:
                moves = map(self.level.puzzle.parse_move, step.moves)
                self.history.play(moves, step.by, step.marks)
            self.history.go_to(save.cursor)
        if save.seconds != ours.seconds:  # or each save would round the running clock
            self.seconds = save.seconds
        self.helped = save.helped
        self.metered = save.metered
        self.earlier = save.earlier
        self.bookmarks = save.bookmarks
        self.names = save.names
        self.sent = save.sent
        self.player_ids = save.player_ids

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Session":
        """Replay the contents of a saved game's file. Raises if they are not a real game."""
        save = convert(data, Save)
        level = Level.from_data(save.level, save.chapter)
        session = cls(level, save.players, aside=dict(save.aside), seen=save)
        session.take_in(save)
        for bookmark in save.bookmarks:
            session.marked(bookmark)  # raises if it is damaged
        return session


def _can_play_together(players: tuple[str, ...]) -> bool:
    """Whether all the players are known. A friend can only play against one person."""
    if FRIEND in players:
        return sorted(players) == [FRIEND, PERSON]
    return all(player in PLAYERS for player in players)
