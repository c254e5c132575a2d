"""The level browser: groups, their chapters, and thumbnails. Nothing is locked."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.formats.level_file import Chapter, Level
from game.play.duels import pairing, seats_of
from game.play.journey import GROUPS, first_unfinished, group_of, standing, suggestions
from game.play.packs import PACK
from game.play.profile import OWN_CHAPTER
from game.play.session import Session
from game.puzzles.difficulty import GRADE_NAMES
from game.puzzles.wording import amount, clock
from game.ui.drawing.exporting import export_pack, export_worksheets
from game.ui.drawing.thumbnails import paint_level, paint_position
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.menu import Entry, Menu
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import LevelRoute, PlayRoute, WorkshopRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell

_FOR_YOU = "for-you"
_TABS = {_FOR_YOU: "For you", **GROUPS}


class BrowserScreen(Screen):
    def __init__(self, shell: Shell, chapter: str | None = None) -> None:
        super().__init__(shell)
        self._chapter, self._menu = chapter, Menu(self)
        self._chapters, self._levels = Scroller(), Scroller()
        self._shelves: dict[str, list[Chapter]] = {}
        self._games: dict[str, Session] = {}
        self._started: set[str] = set()
        self._done: dict[str, int] = {}
        self._first_level: Hashable = None

    def enter(self) -> None:
        profile = self.shell.profile
        profile.refresh()
        self._started, chapters = profile.started(), profile.catalog.chapters
        self._done = {each.id: standing(profile, each.levels).finished for each in chapters}
        self._games = {game.level.id: game for game in profile.unfinished_games()}
        begun = tuple(game.level for game in self._games.values())
        ahead = tuple(level for level in suggestions(profile) if level.id not in self._games)
        own = (
            Chapter(
                "under-way", "Under way", "The games that you have begun, the latest first.", begun
            ),
            Chapter(
                "up-next",
                "Up next",
                "Where you left off, and easy ways into other chapters.",
                ahead,
            ),
        )
        self._shelves = {group: [c for c in chapters if group_of(c) == group] for group in GROUPS}
        self._shelves[_FOR_YOU] = [chapter for chapter in own if chapter.levels]
        if self._chapter is None and not profile.records:
            self._chapter = chapters[0].id if chapters else None

    def handle(self, event: Event) -> None:
        pointer = self.shell.pointer
        if self._menu.open:
            self._menu.handle(event)
        elif self._levels.handle(event, pointer) or self._chapters.handle(
            event, pointer, pages=False
        ):
            self.hover = None
            self.repaint()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_RIGHT and self._in_sidebar():
            self.set_focus(self._first_level)
        else:
            super().handle(event)

    def _in_sidebar(self) -> bool:
        return isinstance(self.focus, tuple) and self.focus[0] == "chapter"

    def paint(self, canvas: Canvas) -> None:
        total = sum(len(chapter.levels) for chapter in self.shell.profile.catalog.chapters)
        page, side = self.header(
            canvas, "Puzzles", f"{sum(self._done.values())} of {total} finished", 46
        )
        tabs = [tab for tab in _TABS if self._shelves.get(tab)]
        if not tabs:
            canvas.text("No levels were found.", page, align="centre")
            return
        places = [(tab, chapter) for tab in tabs for chapter in self._shelves[tab]]
        tab, shown = next((x for x in places if x[1].id == self._chapter), places[0])
        names, open_tab = [_TABS[each] for each in tabs], partial(self._open_tab, tabs)
        canvas.choice("group", canvas.cut(page, "top", 48, t.GAP), names, tabs.index(tab), open_tab)
        page, chapters = canvas.inset(page, -6, 0), self._shelves[tab]
        sidebar = canvas.cut(page, "left", 262)
        keys: list[Hashable] = [("chapter", chapter.id) for chapter in chapters]
        with self._chapters.grid(
            canvas, sidebar, keys, 200, 48, t.TIGHT, ("chapter", shown.id)
        ) as rows:
            for index, place, _ in rows:
                self._paint_chapter(canvas, place, chapters[index], chapters[index] is shown)
        about = canvas.inset(canvas.cut(page, "top", 50, t.TIGHT), t.GAP, 0)
        canvas.text(shown.about, about, t.BODY - 1, canvas.theme.soft_ink)
        keys = [("level", level.id) for level in shown.levels]
        self._first_level = keys[0]
        upcoming = first_unfinished(self.shell.profile, shown.levels) if tab != _FOR_YOU else None
        with self._levels.grid(canvas, page, keys, 152, 176, 12) as cards:
            for index, place, visible in cards:
                level = shown.levels[index]
                hovered = canvas.target(keys[index], place, partial(self._play, level))
                if visible:
                    self._paint_level(canvas, place, level, hovered, level is upcoming)
        self._menu.paint(canvas, side, partial(self._entries, shown))

    def _entries(self, chapter: Chapter) -> list[Entry]:
        sheets = partial(export_worksheets, self.shell, chapter.title, chapter.levels)
        commands = [
            Command("print", "Print this chapter", "print", partial(sheets, False)),
            Command("print-key", "Print it with the answers", "print", partial(sheets, True)),
            Command("paste", "Paste a code", "paste", self.shell.paste_board),
        ]
        if chapter.id == OWN_CHAPTER:
            export = partial(export_pack, self.shell, chapter.levels)
            commands.append(Command("export", "Export as a pack", "save", export))
        elif chapter.id.startswith(PACK):
            commands.append(
                Command("remove", "Remove this pack", "cross", partial(self._remove, chapter))
            )
        return [*map(Entry, commands)]

    def _remove(self, pack: Chapter) -> None:
        self.shell.profile.discard_pack(pack)
        self.shell.notify("The pack is removed. Its file brings it back, with your progress.")
        self.enter()

    def _play(self, level: Level) -> None:
        if level.id in self._games and not self.shell.profile.catalog.get(level.id):
            self.shell.go(PlayRoute(self._games[level.id]))
        else:
            self.shell.go(LevelRoute(self.shell.profile.catalog.get(level.id) or level))

    def _open_tab(self, tabs: list[str], index: int) -> None:
        """On its first chapter that is not finished."""
        chapters = self._shelves[tabs[index]]
        self._choose(min(chapters, key=lambda c: self._done.get(c.id) == len(c.levels)))

    def _choose(self, chapter: Chapter) -> None:
        self._chapter, self._levels.offset = chapter.id, 0

    def _paint_chapter(self, canvas: Canvas, place: Rect, chapter: Chapter, chosen: bool) -> None:
        theme, done = canvas.theme, self._done.get(chapter.id)
        if canvas.target(("chapter", chapter.id), place, partial(self._choose, chapter)) or chosen:
            canvas.card(place, t.mix(theme.card, theme.accent, 0.16 * chosen))
        row = canvas.inset(place, 14, t.GAP)
        tally = f"{done}/" * (done is not None) + str(len(chapter.levels))
        canvas.text(tally, canvas.cut(row, "right", 50), t.SMALL, theme.soft_ink, "right")
        canvas.text(chapter.title, row, t.BODY, theme.accent if chosen else theme.ink, bold=True)
        if done:
            bar = canvas.cut(canvas.inset(place, 14, 5), "bottom", 3)
            bar.width = bar.width * done // len(chapter.levels)
            canvas.box(bar, theme.good, 1)

    def _paint_level(
        self, canvas: Canvas, place: Rect, level: Level, hovered: bool, upcoming: bool
    ) -> None:
        theme, record = canvas.theme, self.shell.profile.record(level)
        game = self._games.get(level.id)
        canvas.card(place, theme.hover if hovered else None)
        inner = canvas.inset(place, 12, 10)
        footer = canvas.cut(inner, "bottom", 20)
        canvas.text(level.title, canvas.cut(inner, "bottom", 24, 6), t.BODY - 1, bold=True)
        found = f"{len(record.finds)} of {amount(record.total)} found" * (record.total > 1)
        if level.has_record and record.best:
            found = f"Yours: {record.best.score}"
        if game and game.players:
            found = pairing(seats_of(game.players, game.names))
        if found:
            canvas.text(
                found, canvas.cut(inner, "bottom", 18), t.SMALL - 2, theme.soft_ink, "centre"
            )
        if game and game.level is level:
            paint_position(canvas, inner, level.puzzle, game.history.state, 22)
        else:
            paint_level(canvas, inner, level, record)
        if level.difficulty is not None:
            for pip in range(len(GRADE_NAMES)):
                colour = theme.accent if pip <= level.difficulty else theme.edge
                size = 9 if pip <= level.difficulty else 6
                canvas.blit(disc(canvas.px(size), colour), canvas.cut(footer, "left", 10, 2).center)
        if record.finished:
            mark = ("star", theme.gold) if record.unaided else ("check", theme.good)
            canvas.icon(mark[0], canvas.cut(footer, "right", 18, t.TIGHT).center, mark[1], 18)
            if record.best_seconds is not None and self.shell.profile.settings.clock:
                canvas.text(
                    clock(record.best_seconds), footer, t.SMALL - 1, theme.soft_ink, "right"
                )
        elif level.id in self._started or upcoming:
            canvas.text(
                "Begun" if level.id in self._started else "Next",
                footer,
                t.SMALL - 1,
                theme.accent,
                "right",
                True,
            )
        if level.chapter == OWN_CHAPTER:
            corner = canvas.cut(canvas.cut(canvas.inset(place, 6), "top", 36), "right", 36)
            edit = partial(self.shell.go, WorkshopRoute(level))
            canvas.button(corner, Command(("edit", level.id), "", "pencil", edit), t.SMALL - 2)
