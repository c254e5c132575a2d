"""The levels that come with the game, and the player's own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from game.errors import BadInput
from game.formats.level_file import Chapter, Level, parse_toml, read_chapter
from game.resources import data_folder
from game.storage.level_words import translatable
from game.words import gettext


class Catalog:
    """All the chapters, in order. A broken file or level is named in `problems`; the rest load."""

    def __init__(
        self, folder: Path | None = None, extra: Iterable[Chapter] = (), mentioning: str = ""
    ) -> None:
        """Read the level files in `folder`, or else the bundled ones, and add the `extra` chapters.

        To find one level quickly, give its id as `mentioning`: files without that text are skipped.
        """
        self.chapters: list[Chapter] = []
        self.problems: list[str] = []
        self.paths: dict[str, Path] = {}
        """The file of each chapter, by its id."""

        self._levels: dict[str, Level] = {}
        for path in sorted((folder or data_folder("levels")).glob("*.toml")):
            chapter = self._read(path, mentioning)
            if chapter is not None:
                self.paths[chapter.id] = path
                self._add(chapter if folder else translatable(chapter), path.name)
        for chapter in extra:
            self._add(chapter, chapter.title)

    def __iter__(self) -> Iterator[Level]:
        return iter(self._levels.values())

    def get(self, level_id: str) -> Level | None:
        return self._levels.get(level_id)

    def chapter_of(self, level: Level) -> Chapter | None:
        """Return the chapter that has a level with this one's id."""
        listed = self._levels.get(level.id)
        if listed is None:
            return None
        return next((chapter for chapter in self.chapters if chapter.id == listed.chapter), None)

    def following(self, level: Level) -> Level | None:
        """Return the level after this one, which may be the first of the next chapter."""
        ids = list(self._levels)
        if level.id not in ids[:-1]:
            return None
        return self._levels[ids[ids.index(level.id) + 1]]

    def _read(self, path: Path, mentioning: str) -> Chapter | None:
        try:
            text = path.read_text("utf-8-sig")
            if mentioning not in text:
                return None
            chapter, problems = read_chapter(parse_toml(text))
        except (BadInput, OSError, UnicodeError) as error:
            self._report(path.name, str(error))
            return None
        for problem in problems:
            self._report(path.name, problem)
        return chapter

    def _add(self, chapter: Chapter, source: str) -> None:
        """Add a chapter, less any level whose id is in use. `source` names it in a problem."""
        levels = []
        for level in chapter.levels:
            if level.id in self._levels:
                taken = gettext("the id {id} is already taken").format(id=repr(level.id))
                self._report(source, taken)
            else:
                self._levels[level.id] = level
                levels.append(level)
        if levels:
            self.chapters.append(replace(chapter, levels=tuple(levels)))

    def _report(self, source: str, problem: str) -> None:
        self.problems.append(BadInput(problem).within(source).plain)
