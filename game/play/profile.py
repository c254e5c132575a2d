"""All that is kept for a player: settings, progress, games under way and their own levels."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, convert

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Chapter, Level, chapter_data, read_chapter, unnamed_level
from game.formats.worksheets.booklet import LARGEST_CELL, SMALLEST_CELL
from game.play.bench import Bench
from game.play.merging import merge_saves
from game.play.session import FRIEND, NOT_BEGUN, Save, Session
from game.play.titles import with_translatable_words
from game.storage.catalog import Catalog
from game.storage.folders import user_folders
from game.storage.progress import Progress, Record
from game.storage.store import Data, File, Store, typed_file
from game.words import english, gettext

OWN_CHAPTER = "mine"
"""The id of the chapter that holds the player's own levels."""

_OWN_TITLE = gettext("Your levels")
_MOST_SAVES_REPLAYED = 40
_MOST_PROBLEMS_SHOWN = 3


@dataclass(frozen=True)
class Settings:
    """The switches of the Settings screen, as `settings.json` holds them."""

    dark: bool = False
    animations: bool = True
    sounds: bool = True
    letters: bool = True
    """Whether pieces show their letters."""

    shading: bool = True
    """Whether cells that no piece can fill are shaded."""

    meter: bool = True
    """Whether the meter, which counts the solutions left, is offered."""

    solve: bool = True
    """Whether Solve and printed answers are offered. Its switch is on the player's own page."""

    clock: bool = True
    fullscreen: bool = False
    letter: bool | None = None
    """Whether worksheets are on US Letter paper, and not A4. None follows the region."""

    printed_per_page: Literal[1, 2, 4, 6] = 1
    """How many puzzles a worksheet's page had the last time."""

    printed_cell: Annotated[float, Meta(ge=SMALLEST_CELL, le=LARGEST_CELL)] | None = None
    """The side of a worksheet's cell in millimetres, if the player has fixed it."""

    language: str = ""
    """A language's name in Babel, such as `pt_BR`. Empty follows the system."""

    finish: str = "plain"
    """The id of the pieces' finish. Read it through `finishes.chosen_finish`."""

    rules_seen: tuple[str, ...] = ()
    """The kinds of puzzle whose rules have been shown, each by its presenter's `rules_name`."""

    def to_data(self) -> dict[str, Any]:
        """Return the contents of `settings.json`. What has not been chosen is left out.

        An earlier version of the game would take a null for damage, and reset all the settings.
        """
        return {name: value for name, value in asdict(self).items() if value is not None}


_Points = Annotated[int, Meta(gt=-1_000_000, lt=1_000_000)]


@dataclass(frozen=True)
class WindowPlace:
    """The window's position and size when it was last closed."""

    x: _Points
    y: _Points
    width: _Points
    height: _Points


@dataclass(frozen=True)
class _LastPlayed:
    """The id of the level in which the player last moved."""

    level: str


# Translators: this and the like are items of the list in "Not saved: …".
_SETTINGS = File(
    "settings.json", partial(convert, type=Settings), Settings.to_data, gettext("your settings")
)
_WINDOW = typed_file("window.json", WindowPlace, gettext("the window’s place"))
_PROGRESS = typed_file("progress.json", Progress, gettext("your progress"))
_LAST_PLAYED = typed_file("last.json", _LastPlayed, gettext("which game Continue opens"))
_BENCH = File("workshop.json", Bench.from_data, Bench.to_data, gettext("the workshop’s draft"))


def _save_name(level_id: str) -> str:
    return f"saves/{level_id}.json"


def _level_file(name: str, about: str = "") -> File[dict[str, Any]]:
    """Describe a level file. Its value is the raw TOML, so levels with faults are not dropped."""

    def read(data: Data) -> dict[str, Any]:
        read_chapter(data, lenient=True)  # raises if it is no level file at all
        return dict(data)

    return File(name, read, dict, about or gettext("your levels"))


def _save_file(level: Level) -> File[Save]:
    about = gettext("your game of {title}").format(title=level.title)
    return typed_file(_save_name(level.id), Save, about)


class Profile:
    """One player's stored files. No method raises for a file: trouble goes to `notify`."""

    def __init__(
        self,
        notify: Callable[[str], None],
        defaults: Callable[[], Settings] = Settings,
        folder: Path | None = None,
    ) -> None:
        """Open the files in a folder, or without one, those of the computer's first player.

        `notify` shows a notice. `defaults` is called only if no settings are stored.
        """
        config_folder, data_folder = (folder, folder) if folder else user_folders()
        self.notify = notify
        self.store = Store(data_folder, notify)
        self._config = self.store if config_folder == data_folder else Store(config_folder, notify)
        self.tell = self.store.tell
        """Like `notify`, but shows each message only once."""

        self.settings = self._config.load(_SETTINGS) or defaults()
        self.records: dict[str, Record] = {}
        """What the player has achieved, by level id."""

        self.refresh()

    def retry(self) -> list[str]:
        """Write what could not be written before, and list what is still unsaved."""
        stores = [self.store] if self._config is self.store else [self.store, self._config]
        unsaved = []
        for store in stores:
            store.retry()
            unsaved += store.unsaved
        return unsaved

    # Settings.

    def change_settings(self, **changes: Any) -> None:
        """Change and save some settings. Those that another window has changed stay stored."""
        self.settings = replace(self.settings, **changes)
        self._config.update(_SETTINGS, lambda stored: replace(stored or self.settings, **changes))

    def window_place(self) -> WindowPlace | None:
        return self._config.load(_WINDOW)

    def keep_window_place(self, place: WindowPlace) -> None:
        self._config.update(_WINDOW, lambda _: place)

    # Progress.

    def refresh(self) -> None:
        """Read the progress again, to take in what other windows have finished."""
        if stored := self.store.load(_PROGRESS):
            self.records = stored.levels

    def record(self, level: Level) -> Record:
        """Return what the player has achieved on a level, which may be nothing."""
        return self.records.get(level.id, Record())

    def add_record(self, level: Level, record: Record) -> None:
        """Save a new achievement, keeping whatever was better before."""
        self.change_record(level, lambda old: old.merged(record))

    def change_record(self, level: Level, change: Callable[[Record], Record]) -> None:
        """Apply a function to a level's stored record."""

        def change_progress(stored: Progress | None) -> Progress:
            records = self.records | (stored.levels if stored else {})
            records[level.id] = change(records.get(level.id, Record()))
            return Progress(records)

        self.records = self.store.update(_PROGRESS, change_progress).levels

    def best_score(self, level: Level) -> str:
        """Return the player's best score on a level in words, or "" if there is none.

        The stored words are plain English, so the moves are replayed to get a translatable text.
        If the level has changed so that they no longer give that score, the stored words do.
        """
        best = self.record(level).best
        if best is None:
            return ""
        try:
            puzzle = level.puzzle
            state = puzzle.after(puzzle.start(), map(puzzle.parse_move, best.moves))
        except (BadInput, IllegalMove):
            return best.score
        score = puzzle.status(state).score
        return score.text if score and score.rank == best.rank else best.score

    # Games.

    def save_game(self, session: Session, moved: bool = True) -> None:
        """Save a game, merged with what another window has saved of it meanwhile.

        If the player has not just `moved`, a later position from the other window stays stored.
        """
        level = session.level
        ours = session.to_save()
        seen = session.seen

        def merge(stored: Save | None) -> Save:
            if stored is None or (seen is None and FRIEND not in ours.players):
                return ours
            return merge_saves(seen or NOT_BEGUN, ours, stored, moved)

        merged = self.store.update(_save_file(level), merge)
        same_position = merged.same_moves(ours) and merged.level == ours.level
        if moved or same_position:
            session.take_in(merged)
        session.seen = session.to_save()
        if same_position and (moved or ours.steps):
            self._note_last_played(level, moved)
        elif moved and FRIEND in session.players:
            self.notify(
                gettext("This duel has gone on in another window. Here it is as it stands.")
            )
        elif moved:
            self.notify(
                gettext("Another window has played this too. Undo leads back to its position.")
            )

    def keep_copy(self, session: Session) -> None:
        """Store a game that was played in another player's window. Continue is not affected."""
        save = session.to_save()
        self.store.update(_save_file(session.level), lambda _: save)

    def _note_last_played(self, level: Level, moved: bool) -> None:
        """Make this the game that Continue opens, if the player moved in it or there is none."""

        def change(stored: _LastPlayed | None) -> _LastPlayed:
            return _LastPlayed(level.id) if moved or stored is None else stored

        self.store.update(_LAST_PLAYED, change)

    def saved_game(self, level_id: str) -> Session | None:
        """Load and replay the saved game of a level, if there is one."""
        game = self.store.load(
            File(_save_name(level_id), Session.from_data, Session.to_save, level_id)
        )
        if game:
            game.level = with_translatable_words(game.level, self.catalog)
        return game

    def started(self) -> set[str]:
        """Return the ids of the levels that have a saved game with more in it than a clock."""
        level_ids = (Path(name).stem for name in self.store.names("saves", ".json"))
        return {level_id for level_id in level_ids if self._is_started(level_id)}

    def _is_started(self, level_id: str) -> bool:
        """Whether the player has done more than look at a level. This replays no moves."""
        save = self.store.load(typed_file(_save_name(level_id), Save, level_id))
        return save is not None and bool(save.steps or save.helped or save.aside)

    def last_game(self) -> Session | None:
        """Return the game in which the player last moved, finished or not."""
        last = self.store.load(_LAST_PLAYED)
        return self.saved_game(last.level) if last else None

    def unfinished_games(self) -> Iterator[Session]:
        """Yield the games under way, the latest first. Only the latest saves are replayed."""
        level_ids = [Path(name).stem for name in self.store.latest("saves", ".json")]
        if last := self.store.load(_LAST_PLAYED):
            level_ids = [last.level, *(other for other in level_ids if other != last.level)]
        for level_id in islice(filter(self._is_started, level_ids), _MOST_SAVES_REPLAYED):
            game = self.saved_game(level_id)
            if game and game.under_way:
                yield game

    def open(self, level: Level) -> Session:
        """Return the game to play on a level: the saved one if it is unfinished, or a new one.

        On a level with a record to beat, a finished game is opened too, since it can be bettered.
        """
        saved = self.saved_game(level.id)
        if saved is None:
            return Session(level, seen=NOT_BEGUN)
        if saved.level.puzzle != level.puzzle:
            new_game = Session(level, seen=saved.seen)
            self.keep_earlier(saved)
            return new_game
        saved.level = level
        if not saved.finished or level.has_record:
            return saved
        new_game = Session(level, helped=saved.lasting_help, seen=saved.seen)
        saved.history.undo_solve()  # a finish by Solve is not the player's, so their game goes on
        return new_game if saved.finished else saved

    def keep_earlier(self, game: Session) -> None:
        """Rescue a game under way whose level has been edited.

        The level as it was becomes one of the player's own, and the game moves to it.
        """
        if not game.under_way:
            return
        level = game.level
        title = gettext("{title} (earlier)").format(title=level.title)
        earlier = unnamed_level(level.definition, title, "earlier")
        game.level = replace(earlier, chapter=OWN_CHAPTER)
        game.seen = NOT_BEGUN
        self.save_game(game)
        if self.keep_level(earlier):
            self.store.discard(_save_name(level.id))
        notice = gettext(
            "{title} has changed since you played it. "
            "Your game is kept in Your levels, as {new_title}."
        )
        # The new title is stored as the player's own text, so the notice must not translate it.
        self.notify(notice.format(title=level.title, new_title=english(title)))

    # The workshop.

    def bench(self) -> Bench:
        """Load what the workshop keeps between visits."""
        return self.store.load(_BENCH) or Bench()

    def save_bench(self, bench: Bench, seen: Bench) -> Bench:
        """Save what has changed in the workshop since `seen`, and return what is now stored."""
        if bench == seen:
            return bench
        return self.store.update(_BENCH, lambda stored: bench.merged_with(stored or seen, seen))

    # The player's own levels and packs.

    @cached_property
    def catalog(self) -> Catalog:
        """Every level: those that come with the game, the player's own, and their packs."""
        catalog = Catalog(extra=self.own_chapters())
        for problem in catalog.problems[:_MOST_PROBLEMS_SHOWN]:
            self.tell(gettext("A level could not be loaded. {problem}").format(problem=problem))
        return catalog

    def _forget_catalog(self) -> None:
        """Have `catalog` loaded again when it is next used."""
        vars(self).pop("catalog", None)

    def own_chapters(self) -> list[Chapter]:
        """Load the chapter of the player's own levels, and then the packs that others have sent."""
        chapters = [self.own_levels()]
        for name in self.store.names("packs", ".toml"):
            if data := self.store.load(_level_file(name)):
                pack, _ = read_chapter(data, lenient=True)
                chapters.append(pack)
        return chapters

    def keep_pack(self, pack: Chapter) -> None:
        """Store a pack, in place of any with the same id."""
        about = gettext("the pack {title}").format(title=pack.title)
        self.store.update(_level_file(f"packs/{pack.id}.toml", about), lambda _: chapter_data(pack))
        self._forget_catalog()

    def discard_pack(self, pack: Chapter) -> None:
        self.store.discard(f"packs/{pack.id}.toml")
        self._forget_catalog()

    def own_levels(self) -> Chapter:
        """Load the levels of all the player's level files, as one chapter."""
        own = [
            replace(level, chapter=OWN_CHAPTER)
            for levels in self._own_levels_by_file().values()
            for level in levels
        ]
        about = gettext("Boards kept from the workshop.")
        return Chapter(OWN_CHAPTER, _OWN_TITLE, about, tuple(own))

    def keep_level(self, level: Level) -> bool:
        """Add a level to the player's own, or update it. Return whether it is on the disk now."""
        names = self._files_with(level) or [f"levels/{level.id}.toml"]
        file = _level_file(names[0], gettext("the level {title}").format(title=level.title))

        def add(stored: dict[str, Any] | None) -> dict[str, Any]:
            data = stored or chapter_data(Chapter(OWN_CHAPTER, _OWN_TITLE, "", ()))
            return data | {"level": [*_other_tables(data, level), level.to_data()]}

        self.store.update(file, add)
        self._forget_catalog()
        return self.store.is_saved(file)

    def discard_level(self, level: Level) -> bool:
        """Remove one of the player's own levels. Return whether that worked."""
        self._forget_catalog()
        return all(self._discard_from_file(name, level) for name in self._files_with(level))

    def _discard_from_file(self, name: str, level: Level) -> bool:
        """Rename a level file `.deleted`, and write its other levels to a new one."""
        file = _level_file(name)
        data = self.store.load(file)
        if not (data and self.store.discard(name)):
            return False
        if others := _other_tables(data, level):
            remaining = data | {"level": others}
            self.store.update(file, lambda _: remaining)
        return True

    def _files_with(self, level: Level) -> list[str]:
        """List the player's level files that hold a level with this one's id."""
        return [
            name
            for name, levels in self._own_levels_by_file().items()
            if any(own.id == level.id for own in levels)
        ]

    def _own_levels_by_file(self) -> dict[str, tuple[Level, ...]]:
        """Read the player's level files, and tell them of any faults."""
        found = {}
        for name in self.store.names("levels", ".toml"):
            if data := self.store.load(_level_file(name)):
                chapter, problems = read_chapter(data, lenient=True)
                found[name] = chapter.levels
                for problem in problems:
                    self.tell(gettext("{place}: {error}").format(place=name, error=problem))
        return found


def _other_tables(data: Data, level: Level) -> list[Any]:
    """Return a level file's `[[level]]` tables without this level's. Broken ones are kept."""
    return [
        table
        for table in data["level"]
        if not isinstance(table, dict) or table.get("id") != level.id
    ]
