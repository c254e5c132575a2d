"""The levels that come with the game, and the player's own."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from game.errors import BadInput
from game.formats.level_file import Chapter, Level, parse_toml, read_chapter
from game.resources import data_folder


class Catalog:
    """A broken file or level is named in `problems`, and the rest still load."""

    def __init__(
        self, folder: Path | None = None, extra: Iterable[Chapter] = (), mentioning: str = ""
    ) -> None:
        """Only the files that hold the text `mentioning` are parsed."""
        self.chapters: list[Chapter] = []
        self.problems: list[str] = []
        self._levels: dict[str, Level] = {}
        self.paths: dict[str, Path] = {}
        """Each chapter's file."""

        for path in sorted((folder or data_folder("levels")).glob("*.toml")):
            try:
                if mentioning not in (text := path.read_text("utf-8-sig")):
                    continue
                chapter, problems = read_chapter(parse_toml(text))
            except (BadInput, OSError, UnicodeError) as error:
                self.problems.append(f"{path.name}: {error}")
                continue
            self.problems += [f"{path.name}: {problem}" for problem in problems]
            self.paths[chapter.id] = path
            self._add(chapter, path.name)
        for chapter in extra:
            self._add(chapter, chapter.title)

    def _add(self, chapter: Chapter, source: str) -> None:
        levels = []
        for level in chapter.levels:
            if self._levels.setdefault(level.id, level) is level:
                levels.append(level)
            else:
                self.problems.append(f"{source}: the id {level.id!r} is already taken")
        if levels:
            self.chapters.append(replace(chapter, levels=tuple(levels)))

    def __iter__(self) -> Iterator[Level]:
        return iter(self._levels.values())

    def get(self, level_id: str) -> Level | None:
        return self._levels.get(level_id)

    def chapter_of(self, level: Level) -> Chapter | None:
        own = self._levels.get(level.id)
        return next((c for c in self.chapters if own and c.id == own.chapter), None)

    def following(self, level: Level) -> Level | None:
        ids = list(self._levels)
        later = ids[ids.index(level.id) + 1 :] if level.id in ids else []
        return self._levels[later[0]] if later else None
