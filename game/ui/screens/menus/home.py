"""The first screen."""

from datetime import date
from functools import partial
from itertools import chain

from pygame import Rect

from game.geometry.boards import parse_picture
from game.geometry.sets import pentominoes
from game.geometry.shapes import corner, normalise
from game.play.daily import daily_id
from game.play.journey import standing, suggestions
from game.play.session import Session
from game.puzzles.scene import Style
from game.puzzles.wording import counted
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import (
    BrowserRoute,
    DailyRoute,
    DuelSetupRoute,
    LevelRoute,
    PlayRoute,
    Route,
    SettingsRoute,
    WorkshopRoute,
)
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell

_EMBLEM = "#FFIUUX#/FFNIUXXX/LFNIUUXT/LNNIZTTT/LNVIZZZT/LLVPPPZW/VVVYPPWW/#YYYYWW#"
_ENTRIES: tuple[tuple[str, str, str, Route], ...] = (
    ("puzzles", "Puzzles", "grid", BrowserRoute()),
    ("duel", "Duel", "duel", DuelSetupRoute()),
    ("daily", "Daily", "daily", DailyRoute()),
    ("workshop", "Workshop", "pencil", WorkshopRoute()),
    ("settings", "Settings", "settings", SettingsRoute()),
)


class HomeScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._last: Session | None = None
        self._today = date.today()

    def enter(self) -> None:
        self._last = next(self.shell.profile.unfinished_games(), None)
        self.focus = self.focus or "first"

    def update(self, seconds: float) -> None:
        if self._today != (today := date.today()):
            self._today = today
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        page = canvas.centred(canvas.rect, 900, 560)
        menu = canvas.cut(page, "right", 340, 56)
        _paint_emblem(canvas, page)
        canvas.text("Pentomino", canvas.cut(menu, "top", 82), t.DISPLAY, None, "centre", True)
        motto = canvas.cut(menu, "top", 28, t.MARGIN)
        canvas.text(self._motto(), motto, t.BODY, canvas.theme.soft_ink, "centre")
        label = f"Continue: {self._last.level.title}" if self._last else "Play"
        first = Command("first", label, "play", self._play, primary=True)
        canvas.button(canvas.cut(menu, "top", 68, t.WIDE), first, t.HEADING)
        for key, label, icon, route in _ENTRIES:
            command = Command(key, label, icon, partial(self.shell.go, route))
            canvas.button(place := canvas.cut(menu, "top", 58, 12), command, t.BODY + 2)
            if isinstance(route, DailyRoute):
                done = daily_id(self._today) in self.shell.profile.records
                mark = (
                    ("check", "Done", canvas.theme.good)
                    if done
                    else ("", "New", canvas.theme.accent)
                )
                canvas.label(*mark[:2], canvas.cut(place, "right", 96), mark[2], t.SMALL)

    def _motto(self) -> str:
        profile = self.shell.profile
        if not profile.records:  # and so a first launch need not wait for the levels
            return "Twelve pieces. Endless ways to fit."
        levels, finished, stars = standing(profile, profile.catalog)
        return f"{finished} of {levels} finished  ·  {counted(stars, 'star')}"

    def _play(self) -> None:
        profile = self.shell.profile
        self.enter()  # another window may have played since
        if self._last:
            self.shell.go(PlayRoute(self._last))
        elif level := next(chain(suggestions(profile), profile.catalog), None):
            self.shell.go(LevelRoute(level))


def _paint_emblem(canvas: Canvas, rect: Rect) -> None:
    board, letters = parse_picture(_EMBLEM)
    rows, columns = board.surface.rows, board.surface.columns
    cell = min(rect.width // columns, rect.height // rows)
    left, top = rect.centerx - cell * columns // 2, rect.centery - cell * rows // 2
    for letter in sorted(set(letters.values())):
        cells = [spot for spot, mark in letters.items() if mark == letter]
        row, column = corner(cells)
        sprite = piece_sprite(normalise(cells), cell, Style(pentominoes().by_name[letter].colour))
        canvas.surface.blit(sprite, (left + column * cell, top + row * cell))
