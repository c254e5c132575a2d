"""The first screen. It imports the others only when they are chosen, so the window is up sooner."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from pygame import Rect

from game.formats.colours import piece_colour
from game.formats.level_file import Level
from game.geometry.boards import parse_picture
from game.geometry.shapes import normalise
from game.play.session import Session
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas, Command
from game.ui.screen import Screen
from game.ui.sprites import Finish, corner, piece_sprite

if TYPE_CHECKING:
    from game.ui.app import App

_EMBLEM = "#FFIUUX#/FFNIUXXX/LFNIUUXT/LNNIZTTT/LNVIZZZT/LLVPPPZW/VVVYPPWW/#YYYYWW#"
_ENTRIES = (
    ("Puzzles", "grid", "browser", "BrowserScreen"),
    ("Duel", "duel", "duel_setup", "DuelSetupScreen"),
    ("Daily", "daily", "endless", "EndlessScreen"),
    ("Workshop", "pencil", "workshop", "WorkshopScreen"),
    ("Settings", "settings", "settings", "SettingsScreen"),
)


class HomeScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._last: Session | None = None
        self._after: Level | None = None

    def enter(self) -> None:
        last = self.app.profile.last_game()
        self._last = None if last is None or last.finished else last
        self._after = last.level if last else None
        self.focus = self.focus or "first"

    def paint(self, canvas: Canvas) -> None:
        page = canvas.centred(canvas.rect, 900, 560)
        menu = canvas.cut(page, "right", 340, 56)
        _paint_emblem(canvas, page)
        canvas.text("Pentomino", canvas.cut(menu, "top", 82), t.DISPLAY, None, "centre", True)
        motto = canvas.cut(menu, "top", 28, t.MARGIN)
        canvas.text(
            "Twelve pieces. Endless ways to fit.", motto, t.BODY, canvas.theme.soft_ink, "centre"
        )
        label = f"Continue: {self._last.level.title}" if self._last else "Play"
        first = Command(label, "play", self._play, primary=True)
        canvas.button(canvas.cut(menu, "top", 68, t.WIDE), first, "first", t.HEADING)
        for label, icon, module, name in _ENTRIES:
            command = Command(label, icon, partial(self._open, module, name))
            canvas.button(canvas.cut(menu, "top", 58, 12), command, size=t.BODY + 2)

    def _play(self) -> None:
        self.enter()  # another window may have played since
        if self._last:
            routes.play(self.app, self._last)
            return
        catalog, profile = self.app.catalog, self.app.profile
        following = catalog.following(self._after) if self._after else None
        unfinished = (level for level in catalog if not profile.record(level).finished)
        if level := following or next(unfinished, None) or next(iter(catalog), None):
            routes.play_level(self.app, level)

    def _open(self, module: str, name: str) -> None:
        self.app.show(getattr(import_module(f"game.ui.screens.{module}"), name)(self.app))


def _paint_emblem(canvas: Canvas, rect: Rect) -> None:
    board, letters = parse_picture(_EMBLEM)
    rows, columns = board.surface.rows, board.surface.columns
    cell = min(rect.width // columns, rect.height // rows)
    left, top = rect.centerx - cell * columns // 2, rect.centery - cell * rows // 2
    for letter in sorted(set(letters.values())):
        cells = [spot for spot, mark in letters.items() if mark == letter]
        row, column = corner(cells)
        sprite = piece_sprite(normalise(cells), cell, Finish(piece_colour(letter)))
        canvas.surface.blit(sprite, (left + column * cell, top + row * cell))
