"""All that is kept for a player: settings, progress, games under way and their own levels."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, convert, to_builtins

from game.formats.level_file import Chapter, Level, chapter_data, read_chapter, unnamed_level
from game.play.draft import Bench
from game.play.session import FRIEND, NOT_BEGUN, Save, Session
from game.storage.catalog import Catalog
from game.storage.folders import user_folders
from game.storage.progress import Progress, Record
from game.storage.store import Data, File, Store, Value

OWN_CHAPTER = "mine"
_SAVES_LOOKED_AT = 40


@dataclass(frozen=True)
class Settings:
    dark: bool = False
    animations: bool = True
    sounds: bool = True
    letters: bool = True
    shading: bool = True
    meter: bool = True
    """Whether it is offered."""
    knows_meter: bool = False
    """Whether the player has been told what it costs."""
    clock: bool = True
    fullscreen: bool = False
    letter: bool = False
    """The size of paper; else A4."""


_Points = Annotated[int, Meta(gt=-1_000_000, lt=1_000_000)]


@dataclass(frozen=True)
class WindowPlace:
    x: _Points
    y: _Points
    width: _Points
    height: _Points


@dataclass(frozen=True)
class _Last:
    level: str


def typed_file(name: str, record: type[Value], about: str) -> File[Value]:
    return File(name, partial(convert, type=record), to_builtins, about)


_SETTINGS = typed_file("settings.json", Settings, "your settings")
_WINDOW = typed_file("window.json", WindowPlace, "the window’s place")
_PROGRESS = typed_file("progress.json", Progress, "your progress")
_LAST = typed_file("last.json", _Last, "which game Continue opens")
_BENCH = File("workshop.json", Bench.from_data, Bench.to_data, "the workshop’s draft")


def _level_file(name: str, about: str = "your levels") -> File[dict[str, Any]]:
    def read(data: Data) -> dict[str, Any]:
        read_chapter(data, lenient=True)
        return dict(data)

    return File(name, read, dict, about)


class Profile:
    def __init__(
        self, notify: Callable[[str], None], defaults: Callable[[], Settings] = Settings
    ) -> None:
        """`defaults` is asked only if no settings are stored."""
        config, data = user_folders()
        self.notify, self.store = notify, Store(data, notify)
        self._config = self.store if config == data else Store(config, notify)
        self.tell = self.store.tell
        """Like `notify`, but only once for each message."""

        self.settings = self._config.load(_SETTINGS) or defaults()
        self.records: dict[str, Record] = {}
        self.refresh()

    def retry(self) -> list[str]:
        """Write what could not be written before. Returns what is still unsaved."""
        unsaved = []
        for store in dict.fromkeys((self.store, self._config)):
            store.retry()
            unsaved += store.unsaved
        return unsaved

    def change_settings(self, **changes: bool) -> None:
        self.settings = replace(self.settings, **changes)
        self._config.update(_SETTINGS, lambda stored: replace(stored or self.settings, **changes))

    def window_place(self) -> WindowPlace | None:
        return self._config.load(_WINDOW)

    def keep_window_place(self, place: WindowPlace) -> None:
        self._config.update(_WINDOW, partial(_constant, place))

    # Progress.

    def refresh(self) -> None:
        """Take in what other windows have finished."""
        if stored := self.store.load(_PROGRESS):
            self.records = stored.levels

    def record(self, level: Level) -> Record:
        return self.records.get(level.id, Record())

    def add_record(self, level: Level, record: Record) -> None:
        self.change_record(level, lambda old: old.merged(record))

    def change_record(self, level: Level, change: Callable[[Record], Record]) -> None:
        def apply(stored: Progress | None) -> Progress:
            records = self.records | (stored.levels if stored else {})
            return Progress(records | {level.id: change(records.get(level.id, Record()))})

        self.records = self.store.update(_PROGRESS, apply).levels

    # Games.

    def save_game(self, session: Session, moved: bool = True) -> None:
        """Unless the player has just `moved`, another window's later position stands."""
        level, ours, seen = session.level, session.to_save(), session.seen
        file = typed_file(f"saves/{level.id}.json", Save, f"your game of {level.title}")
        kept = self.store.update(file, lambda stored: ours.over(stored, seen, moved))
        if kept.trace == ours.trace:
            session.seen, session.helped, session.sent = kept.trace, kept.helped, kept.sent
            self.store.update(_LAST, lambda last: _Last(level.id) if moved or not last else last)
        elif moved:
            session.replay(kept)
            self.notify(
                "This duel has gone on in another window. Here it is as it stands."
                if FRIEND in session.players
                else "Another window has played this too. Undo leads back to its position."
            )

    def saved_game(self, level_id: str) -> Session | None:
        name = f"saves/{level_id}.json"
        return self.store.load(File(name, Session.from_data, Session.to_data, level_id))

    def started(self) -> set[str]:
        """The ids of the levels that have a saved game."""
        return {name[len("saves/") : -len(".json")] for name in self.store.names("saves", ".json")}

    def last_game(self) -> Session | None:
        last = self.store.load(_LAST)
        return self.saved_game(last.level) if last else None

    def unfinished_games(self) -> Iterator[Session]:
        """The latest first. Only so many saves are looked at, since each must be replayed."""
        last = self.store.load(_LAST)
        latest = [Path(name).stem for name in self.store.latest("saves", ".json")]
        names = list(dict.fromkeys([last.level, *latest] if last else latest))
        games = filter(None, map(self.saved_game, names[:_SAVES_LOOKED_AT]))
        return (game for game in games if game.under_way)

    def open(self, level: Level) -> Session:
        """The game under way on this level, or one that can be bettered; else a new one."""
        saved = self.saved_game(level.id)
        fresh = Session(level, seen=saved.seen if saved else NOT_BEGUN)
        if saved is None:
            return fresh
        if saved.level.puzzle != level.puzzle:
            self.keep_earlier(saved)
            return fresh
        saved.level, fresh.helped = level, saved.lasting_help
        if saved.finished and not level.has_record:
            saved.history.undo_solve()
        return saved if level.has_record or not saved.finished else fresh

    def keep_earlier(self, game: Session) -> None:
        """A game under way on a level that has been edited lives on, with the level as it was."""
        if game.under_way:
            level = game.level
            earlier = unnamed_level(level.definition, f"{level.title} (earlier)", "earlier")
            game.level, game.seen = replace(earlier, chapter=OWN_CHAPTER), NOT_BEGUN
            self.save_game(game)
            if self.keep_level(earlier):
                self.store.discard(f"saves/{level.id}.json")
            self.notify(
                f"{level.title} has changed since you played it. "
                f"Your game is kept in Your levels, as {earlier.title}."
            )

    # The workshop, and the player's own levels.

    def bench(self) -> Bench:
        return self.store.load(_BENCH) or Bench()

    def save_bench(self, bench: Bench, seen: Bench) -> Bench:
        """Write what has changed since `seen`."""
        if bench == seen:
            return bench
        return self.store.update(_BENCH, lambda stored: bench.over(stored or seen, seen))

    @cached_property
    def catalog(self) -> Catalog:
        catalog = Catalog(extra=self.own_chapters())
        for problem in catalog.problems[:3]:
            self.tell(f"A level could not be loaded. {problem}")
        return catalog

    def own_chapters(self) -> list[Chapter]:
        """The player's levels, and the packs that others have sent."""
        packs = filter(
            None, map(self.store.load, map(_level_file, self.store.names("packs", ".toml")))
        )
        return [self.own_levels(), *(read_chapter(data, lenient=True)[0] for data in packs)]

    def keep_pack(self, pack: Chapter) -> None:
        file = _level_file(f"packs/{pack.id}.toml", f"the pack {pack.title}")
        self.store.update(file, partial(_constant, chapter_data(pack)))
        vars(self).pop("catalog", None)

    def discard_pack(self, pack: Chapter) -> None:
        self.store.discard(f"packs/{pack.id}.toml")
        vars(self).pop("catalog", None)

    def own_levels(self) -> Chapter:
        levels = (level for _, levels in self._own_files() for level in levels)
        own = tuple(replace(level, chapter=OWN_CHAPTER) for level in levels)
        return Chapter(OWN_CHAPTER, "Your levels", "Boards kept from the workshop.", own)

    def keep_level(self, level: Level) -> bool:
        """Whether it is on the disk now."""
        name = next(iter(self._files_with(level)), f"levels/{level.id}.toml")
        file, new = _level_file(name, f"the level {level.title}"), level.to_data()

        def add(stored: dict[str, Any] | None) -> dict[str, Any]:
            data = stored or chapter_data(Chapter(OWN_CHAPTER, "Your levels", "", ()))
            return data | {"level": [*_others(data, level), new]}

        self.store.update(file, add)
        vars(self).pop("catalog", None)
        return self.store.is_saved(file)

    def discard_level(self, level: Level) -> bool:
        """Whether it has gone. The other levels of its file stay."""
        vars(self).pop("catalog", None)
        for name in self._files_with(level):
            data = self.store.load(file := _level_file(name))
            if not (data and self.store.discard(name)):
                return False
            if others := _others(data, level):
                self.store.update(file, partial(_constant, data | {"level": others}))
        return True

    def _files_with(self, level: Level) -> list[str]:
        return [name for name, own in self._own_files() if level.id in (x.id for x in own)]

    def _own_files(self) -> list[tuple[str, tuple[Level, ...]]]:
        found = []
        for name in self.store.names("levels", ".toml"):
            if data := self.store.load(_level_file(name)):
                chapter, problems = read_chapter(data, lenient=True)
                found.append((name, chapter.levels))
                for problem in problems:
                    self.tell(f"{name}: {problem}")
        return found


def _others(data: Data, level: Level) -> list[Any]:
    """The tables of a level file but this level's, even those that cannot be read."""
    return [x for x in data["level"] if not isinstance(x, dict) or x.get("id") != level.id]


def _constant(value: Value, _: object) -> Value:
    return value
