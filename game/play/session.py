"""One game of one level, and its saved form: the level's definition, moves as text, a cursor."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta, Struct, convert, to_builtins
from msgspec.structs import replace

from game.errors import BadInput
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.play.history import Author, History
from game.solver.answers import Strength
from game.storage.progress import Record, Seconds

PERSON, FRIEND = "person", "friend"
"""A friend plays elsewhere, by codes."""
PLAYERS = (PERSON, *Strength, FRIEND)


MAX_PLAYED_CELLS, MAX_PLAYED_PIECES = 2500, 64


def check_playable(level: Level) -> None:
    """Raises BadInput for a level that is broken, or that only the command line can take."""
    puzzle, _ = level.puzzle, lesson_of(level)
    if len(puzzle.board.free) > MAX_PLAYED_CELLS or len(puzzle.pieces) > MAX_PLAYED_PIECES:
        raise BadInput(
            f"the window plays up to {MAX_PLAYED_CELLS} cells and {MAX_PLAYED_PIECES} pieces"
        )


class SavedStep(Struct, frozen=True):
    by: Author
    moves: tuple[str, ...]


Trace = tuple[tuple[SavedStep, ...], int]
"""The steps of a save, and its cursor."""

NOT_BEGUN: Trace = ((), 0)


class Attempt(Struct, frozen=True):
    """A finished attempt, which the restart that leads to the state `until` has put aside."""

    until: int
    seconds: Seconds
    helped: bool


Share = Annotated[float, Meta(ge=0, le=1)]


class Aside(Struct, frozen=True):
    """How a piece lies off the board: where, as shares of the table's width and height."""

    spot: tuple[Share, Share] | None = None
    turn: int = 0


class Bookmark(Struct, frozen=True):
    moves: tuple[str, ...]
    """From the start."""
    helped: bool
    seconds: Seconds = 0


class Save(Struct, frozen=True):
    level: dict[str, Any]
    chapter: str
    players: tuple[str, ...]
    steps: tuple[SavedStep, ...]
    cursor: int
    seconds: Seconds
    helped: bool
    metered: bool = False
    earlier: tuple[Attempt, ...] = ()
    aside: dict[str, Aside] = {}
    bookmarks: tuple[Bookmark, ...] = ()
    names: tuple[str, ...] = ()
    sent: int = 0

    @property
    def trace(self) -> Trace:
        return self.steps, self.cursor

    def over(self, stored: "Save | None", seen: Trace | None, moved: bool) -> "Save":
        """This save, written over one that another window may have changed since it was `seen`."""
        if stored and FRIEND in self.players:
            return self._over_sent(stored, moved)
        if stored is None or seen is None or (moved and stored.trace == seen):
            return self
        same_game = (stored.level, stored.players) == (self.level, self.players)
        helped = self.helped or (same_game and stored.helped)
        if stored.trace == self.trace:
            return replace(self, seconds=max(self.seconds, stored.seconds), helped=helped)
        if not moved and stored.trace != seen:
            return replace(stored, helped=helped) if same_game else stored
        if not (moved and same_game and stored.cursor):
            return self
        theirs = (*stored.steps[: stored.cursor], SavedStep("restart", ()))
        steps, cursor = theirs + self.steps, len(theirs) + self.cursor
        earlier = [each for each in stored.earlier if each.until <= stored.cursor]
        earlier += [replace(each, until=each.until + len(theirs)) for each in self.earlier]
        return replace(self, steps=steps, cursor=cursor, helped=helped, earlier=tuple(earlier))

    def _over_sent(self, stored: "Save", moved: bool) -> "Save":
        """A duel by message has one line of play, and what has been sent of it stands."""
        follows = self.steps[: self.cursor][: stored.sent] == stored.steps[: stored.sent]
        ours = (moved and follows) or self.trace == stored.trace
        return replace(self, sent=max(self.sent, stored.sent)) if ours else stored


@dataclass
class Session:
    level: Level
    players: tuple[str, ...] = ()
    """In a duel, who has each seat: PERSON or a strength."""

    seconds: float = 0.0
    helped: bool = False
    """Whether this attempt has used a hint, Solve or the meter; undo does not take that back."""
    metered: bool = False
    earlier: tuple[Attempt, ...] = ()

    aside: dict[str, Aside] = field(default_factory=dict)
    bookmarks: tuple[Bookmark, ...] = ()
    names: tuple[str, ...] = ()
    sent: int = 0
    """The moves that came in a code, or that have gone out in a duel by message."""
    seen: Trace | None = None
    """What the disk held when this game last agreed with it. None takes the place of any save."""

    history: History[Any, Any] = field(init=False)

    def __post_init__(self) -> None:
        self.history = History(self.level.puzzle)
        seats = self.level.puzzle.seats
        self.players = self.players or (PERSON, *[Strength.PERFECT] * seats)[:seats]
        known = {*self.players} <= {*PLAYERS}
        known &= FRIEND not in self.players or sorted(self.players) == [FRIEND, PERSON]
        if len(self.players) != seats or not known:
            raise BadInput(f"{list(self.players)} are not the players of this level")

    @property
    def finished(self) -> bool:
        return self.level.puzzle.status(self.history.state).finished

    @property
    def person_won(self) -> bool:
        winner = self.level.puzzle.status(self.history.state).winner
        return winner is not None and self.players[winner] == PERSON

    @property
    def lasting_help(self) -> bool:
        """A lost duel is no finish, so its help stays with the next try."""
        return self.helped and bool(self.players) and not self.person_won

    @property
    def under_way(self) -> bool:
        return bool(self.history.steps) and not self.finished

    def restart(self) -> None:
        """After a finish it is a fresh attempt, with a fresh clock."""
        fresh = self.history.begun and self.history.was_finished() and not self.lasting_help
        self.history.restart()
        if fresh:
            self.earlier += (Attempt(self.history.cursor, round(self.seconds, 1), self.helped),)
            self.seconds, self.helped, self.metered = 0.0, False, False

    def go_to(self, cursor: int) -> None:
        """To go back into an earlier attempt is to take up its clock and its help again."""
        self.history.go_to(cursor)
        while self.earlier and cursor < (last := self.earlier[-1]).until:
            self.seconds, self.helped = self.seconds + last.seconds, self.helped or last.helped
            self.earlier = self.earlier[:-1]

    def marked(self, bookmark: Bookmark) -> Any:
        """Its position."""
        puzzle = self.level.puzzle
        return puzzle.after(puzzle.start(), map(puzzle.parse_move, bookmark.moves))

    def won(self) -> Record:
        return Record(True, not self.helped, round(self.seconds, 1))

    def to_save(self) -> Save:
        level, history = self.level, self.history
        write = level.puzzle.format_move
        steps = tuple(SavedStep(by, tuple(map(write, moves))) for by, moves in history.steps)
        players, seconds = tuple(map(str, self.players)), round(float(self.seconds), 1)
        attempt = seconds, self.helped, self.metered, self.earlier, dict(self.aside), self.bookmarks
        return Save(
            level.to_data(),
            level.chapter,
            players,
            steps,
            history.cursor,
            *attempt,
            self.names,
            self.sent,
        )

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = to_builtins(self.to_save())
        return data

    def replay(self, save: Save) -> None:
        """Take a save's history. Raises BadInput or IllegalMove if it is not a real game."""
        self.history.go_to(0)
        for step in save.steps:
            self.history.play(map(self.level.puzzle.parse_move, step.moves), step.by)
        self.history.go_to(save.cursor)
        self.seen, self.helped = save.trace, save.helped
        self.metered, self.earlier, self.sent = save.metered, save.earlier, save.sent

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Session":
        save = convert(data, Save)
        level = Level.from_data(save.level, save.chapter)
        session = cls(level, save.players, save.seconds, aside=save.aside, bookmarks=save.bookmarks)
        session.names = save.names
        session.replay(save)
        for bookmark in save.bookmarks:
            session.marked(bookmark)
        return session
