"""The library: tabs for groups of chapters, a list of chapters, and a card for each level."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.formats.level_file import Chapter, Level
from game.play.library import TABS, first_unfinished, standing, tab_of
from game.play.packs import DEFAULT_ABOUT, PACK
from game.play.profile import OWN_CHAPTER
from game.play.session import Session
from game.ui.drawing.exporting import export_pack
from game.ui.screens.menus.level_card import LevelCard
from game.ui.screens.menus.print_selection import PrintSelection
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.menu import Entry, Menu
from game.ui.toolkit.routes import EndlessRoute, LevelRoute, PlayRoute, PrintRoute, WorkshopRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell
from game.words import gettext

_UNDER_WAY = "under-way"
_TAB_NAMES = {_UNDER_WAY: gettext("Under way"), **TABS}


class BrowserScreen(Screen):
    """Lets the player choose any level. None is locked."""

    def __init__(self, shell: Shell, chapter_id: str | None = None) -> None:
        super().__init__(shell)
        self._chosen_id = chapter_id
        self._menu = Menu(self)
        self._chapter_list = Scroller()
        self._level_grid = Scroller()
        self._tabs: dict[str, list[Chapter]] = {}
        """The chapters under each tab. A tab with no chapters is left out."""

        self._unfinished_games: dict[str, Session] = {}
        """By the id of their level."""

        self._started_ids: set[str] = set()
        self._finished_counts: dict[str, int] = {}
        """How many levels are finished, by chapter id."""

        self._first_level_key: Hashable = None
        self._selection: PrintSelection | None = None
        """The puzzles to print, while the player is choosing them."""

    def enter(self) -> None:
        """Read the levels and the player's progress again, as either may have changed."""
        profile = self.shell.profile
        profile.refresh()
        chapters = profile.catalog.chapters
        self._started_ids = profile.started()
        self._finished_counts = {
            chapter.id: standing(profile, chapter.levels).finished for chapter in chapters
        }
        self._unfinished_games = {game.level.id: game for game in profile.unfinished_games()}
        tabs = {_UNDER_WAY: self._chapters_under_way()}
        for tab in TABS:
            tabs[tab] = [chapter for chapter in chapters if tab_of(chapter) == tab]
        self._tabs = {tab: members for tab, members in tabs.items() if members}
        if self._chosen_id is None and self._tabs:
            self._open_tab(0)

    def _chapters_under_way(self) -> list[Chapter]:
        """Make a chapter of the unfinished games, if there are any."""
        levels = tuple(game.level for game in self._unfinished_games.values())
        if not levels:
            return []
        about = gettext("The games that you have begun, the latest first.")
        return [Chapter(_UNDER_WAY, _TAB_NAMES[_UNDER_WAY], about, levels)]

    # Input.

    def handle(self, event: Event) -> None:
        is_right_arrow = event.type == pygame.KEYDOWN and event.key == pygame.K_RIGHT
        if self._menu.open:
            self._menu.handle(event)
        elif self._selection and event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._stop_choosing()
        elif self._scroll(event):
            self.hover = None
            self.repaint()
        elif is_right_arrow and self._focus_is_on_a_chapter():
            self.set_focus(self._first_level_key)
        else:
            super().handle(event)

    def _scroll(self, event: Event) -> bool:
        """Offer an event to both lists, and return whether one of them scrolled."""
        pointer = self.shell.pointer
        if self._level_grid.handle(event, pointer):
            return True
        return self._chapter_list.handle(event, pointer, pages=False)

    def _focus_is_on_a_chapter(self) -> bool:
        return isinstance(self.focus, tuple) and self.focus[0] == "chapter"

    def _open_tab(self, index: int) -> None:
        """Show a tab's first unfinished chapter, or its first chapter if all are finished."""
        chapters = list(self._tabs.values())[index]
        for chapter in chapters:
            if self._finished_counts.get(chapter.id) != len(chapter.levels):
                self._choose_chapter(chapter)
                return
        self._choose_chapter(chapters[0])

    def _choose_chapter(self, chapter: Chapter) -> None:
        self._chosen_id = chapter.id
        self._level_grid.offset = 0

    def _play(self, level: Level) -> None:
        """Open a level. One that is in no chapter, such as a duel, opens from its saved game."""
        listed_level = self.shell.profile.catalog.get(level.id)
        if listed_level is None and level.id in self._unfinished_games:
            self.shell.go(PlayRoute(self._unfinished_games[level.id]))
        else:
            self.shell.go(LevelRoute(listed_level or level))

    def _menu_entries(self, chapter: Chapter) -> list[Entry]:
        print_chapter = partial(self.shell.go, PrintRoute(chapter.title, chapter.levels))
        commands = [
            Command("print", gettext("Print this chapter"), "print", print_chapter),
            Command("choose", gettext("Choose puzzles to print"), "check", self._start_choosing),
            Command("paste", gettext("Paste a code"), "paste", self.shell.paste_board),
        ]
        if chapter.id == OWN_CHAPTER:
            export = partial(export_pack, self.shell, chapter.levels)
            commands.append(Command("export", gettext("Export as a pack"), "save", export))
        elif chapter.id.startswith(PACK):
            remove = partial(self._remove_pack, chapter)
            commands.append(Command("remove", gettext("Remove this pack"), "cross", remove))
        return [Entry(command) for command in commands]

    def _start_choosing(self) -> None:
        self._selection = PrintSelection(self.shell, self._stop_choosing)

    def _stop_choosing(self) -> None:
        self._selection = None
        self.repaint()

    def _remove_pack(self, pack: Chapter) -> None:
        self.shell.profile.discard_pack(pack)
        self.shell.notify(
            gettext("The pack is removed. Its file brings it back, with your progress.")
        )
        self.enter()

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        progress = gettext("{finished} of {total} finished").format(
            finished=sum(self._finished_counts.values()),
            total=sum(len(chapter.levels) for chapter in self.shell.profile.catalog.chapters),
        )
        if self._selection:
            title = gettext("Choose puzzles to print")
            page, menu_button = self.header(canvas, title)
        else:
            page, menu_button = self.header(canvas, gettext("Library"), progress, t.BUTTON_HEIGHT)
        if not self._tabs:
            canvas.text(gettext("No levels were found."), page, align="centre")
            return
        tab, chapter = self._shown_chapter()
        if self._selection:
            self._selection.paint_bar(canvas, canvas.cut(page, "bottom", 50, t.GAP), chapter)
        tab_row = canvas.cut(page, "top", 48, t.GAP)
        tab_names = [_TAB_NAMES[each] for each in self._tabs]
        canvas.choice("group", tab_row, tab_names, list(self._tabs).index(tab), self._open_tab)

        page = canvas.inset(page, -6, 0)  # the lists have margins of their own
        next_level = None
        if tab != _UNDER_WAY:
            side = canvas.cut(page, "left", 262)
            if tab == "puzzles" and not self._selection:
                self._paint_endless_button(canvas, side)
            self._paint_chapter_list(canvas, side, self._tabs[tab], chapter)
            next_level = first_unfinished(self.shell.profile, chapter.levels)
        about = canvas.inset(canvas.cut(page, "top", 50, t.TIGHT), t.GAP, 0)
        text = DEFAULT_ABOUT if chapter.about == DEFAULT_ABOUT else chapter.about  # to translate it
        canvas.text(text, about, t.BODY - 1, canvas.theme.soft_ink)
        self._paint_levels(canvas, page, chapter, next_level)
        if not self._selection:
            self._menu.paint(canvas, menu_button, partial(self._menu_entries, chapter))

    def _shown_chapter(self) -> tuple[str, Chapter]:
        """Return the chosen chapter's tab and the chapter, or the very first if none is chosen."""
        for tab, chapters in self._tabs.items():
            for chapter in chapters:
                if chapter.id == self._chosen_id:
                    return tab, chapter
        first_tab = next(iter(self._tabs))
        return first_tab, self._tabs[first_tab][0]

    def _paint_endless_button(self, canvas: Canvas, side: Rect) -> None:
        """Cut the way to Endless off the bottom of the list of chapters."""
        place = canvas.inset(canvas.cut(side, "bottom", 52, t.GAP), 6, 0)
        place.width -= canvas.px(12)  # as the chapters do, it leaves room for a scroll bar
        go = partial(self.shell.go, EndlessRoute())
        canvas.button(place, Command("endless", gettext("Endless"), "endless", go))

    def _paint_chapter_list(
        self, canvas: Canvas, area: Rect, chapters: list[Chapter], shown: Chapter
    ) -> None:
        keys = [("chapter", chapter.id) for chapter in chapters]
        with self._chapter_list.grid(
            canvas, area, keys, width=200, height=48, gap=t.TIGHT, chosen=("chapter", shown.id)
        ) as rows:
            for index, place, _ in rows:
                self._paint_chapter(canvas, place, chapters[index], chapters[index] is shown)

    def _paint_chapter(self, canvas: Canvas, place: Rect, chapter: Chapter, chosen: bool) -> None:
        """Paint a chapter's row: its title, its count of levels and a progress bar."""
        theme = canvas.theme
        choose = partial(self._choose_chapter, chapter)
        hovered = canvas.target(("chapter", chapter.id), place, choose)
        if chosen:
            canvas.card(place, t.mix(theme.card, theme.accent, 0.16))
        elif hovered:
            canvas.card(place)
        finished = self._finished_counts[chapter.id]
        total = len(chapter.levels)
        count = f"{finished}/{total}"
        row = canvas.inset(place, 14, t.GAP)
        canvas.text(count, canvas.cut(row, "right", 50), t.SMALL, theme.soft_ink, "right")
        canvas.text(chapter.title, row, t.BODY, theme.accent if chosen else theme.ink, bold=True)
        if finished:
            bar = canvas.cut(canvas.inset(place, 14, 5), "bottom", 3)
            bar.width = bar.width * finished // total
            canvas.box(bar, theme.good, radius=1)

    def _paint_levels(
        self, canvas: Canvas, area: Rect, chapter: Chapter, next_level: Level | None
    ) -> None:
        """Paint the cards of a chapter's levels, and mark `next_level` as the one to play."""
        keys = [("level", level.id) for level in chapter.levels]
        self._first_level_key = keys[0]
        with self._level_grid.grid(canvas, area, keys, width=152, height=196, gap=12) as places:
            for index, place, visible in places:
                level = chapter.levels[index]
                action = self._selection.toggle if self._selection else self._play
                hovered = canvas.target(keys[index], place, partial(action, level))
                if not visible:
                    continue
                card = LevelCard(
                    level,
                    record=self.shell.profile.record(level),
                    game=self._unfinished_games.get(level.id),
                    best_score=self._best_score(level),
                    is_begun=level.id in self._started_ids,
                    is_next=level is next_level,
                    shows_time=self.shell.profile.settings.clock,
                )
                card.paint(canvas, place, hovered)
                if self._selection:
                    self._selection.paint_mark(canvas, place, level)
                elif level.chapter == OWN_CHAPTER:
                    self._paint_edit_button(canvas, place, level)

    def _best_score(self, level: Level) -> str:
        return self.shell.profile.best_score(level) if level.has_record else ""

    def _paint_edit_button(self, canvas: Canvas, card: Rect, level: Level) -> None:
        """Paint the button, in a card's corner, that opens its level in the workshop."""
        top = canvas.cut(canvas.inset(card, 6), "top", 36)
        corner = canvas.cut(top, "right", 36)
        edit = partial(self.shell.go, WorkshopRoute(level))
        canvas.button(corner, Command(("edit", level.id), "", "pencil", edit), t.SMALL - 2)
