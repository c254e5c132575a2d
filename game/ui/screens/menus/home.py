"""The home screen, on which the game opens."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.geometry.boards import parse_picture
from game.geometry.sets import pentominoes
from game.geometry.shapes import corner, normalise
from game.play.daily import daily_id
from game.play.journey import level_at, next_stop
from game.play.library import standing
from game.play.session import Session
from game.puzzles.scene import Style
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit import routes
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, joined, ngettext, pgettext

_EMBLEM = "#FFIUUX#/FFNIUXXX/LFNIUUXT/LNNIZTTT/LNVIZZZT/LLVPPPZW/VVVYPPWW/#YYYYWW#"
"""A tiling of the 8×8 board without its corners. A slash ends each row."""


class _Link(NamedTuple):
    """A button that opens another screen."""

    key: str
    label: str
    icon: str
    route: routes.Route


_LINKS = (
    _Link("puzzles", gettext("Library"), "grid", routes.BrowserRoute()),
    _Link("duel", gettext("Duel"), "duel", routes.DuelSetupRoute()),
    _Link("daily", gettext("Daily"), "daily", routes.DailyRoute()),
    _Link("workshop", gettext("Workshop"), "pencil", routes.WorkshopRoute()),
    _Link("settings", gettext("Settings"), "settings", routes.SettingsRoute()),
)


class HomeScreen(Screen):
    """Shows the game's emblem beside the main menu."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._game_to_continue: Session | None = None
        self._today = date.today()

    def enter(self) -> None:
        self._game_to_continue = next(self.shell.profile.unfinished_games(), None)
        self.focus = self.focus or "first"

    def update(self, seconds: float) -> None:
        """Repaint when the date changes, because there is then a new daily puzzle."""
        today = date.today()
        if today != self._today:
            self._today = today
            self.repaint()

    def _play(self) -> None:
        """Continue the latest unfinished game, or else start the journey's next stop."""
        profile = self.shell.profile
        self.enter()  # another window may have played since
        if self._game_to_continue:
            self.shell.go(routes.PlayRoute(self._game_to_continue))
        elif stop := next_stop(profile):
            self.shell.go(routes.LevelRoute(level_at(stop, profile.catalog)))

    def paint(self, canvas: Canvas) -> None:
        page = canvas.centred(canvas.rect, 900, 560)
        menu = canvas.cut(page, "right", 340, 56)
        _paint_emblem(canvas, page)
        title = pgettext("name of the game", "Pentomino")
        canvas.text(title, canvas.cut(menu, "top", 82), t.DISPLAY, align="centre", bold=True)
        line = canvas.cut(menu, "top", 28, t.MARGIN)
        canvas.text(self._subtitle(), line, t.BODY, canvas.theme.soft_ink, "centre")
        if game := self._game_to_continue:
            label = gettext("Continue: {level}").format(level=game.level.title)
        else:
            label = gettext("Play")
        play = Command("first", label, "play", self._play, primary=True)
        canvas.button(canvas.cut(menu, "top", 68, t.WIDE), play, t.HEADING)
        for link in _LINKS:
            place = canvas.cut(menu, "top", 58, 12)
            go = partial(self.shell.go, link.route)
            canvas.button(place, Command(link.key, link.label, link.icon, go), t.BODY + 2)
            if isinstance(link.route, routes.DailyRoute):
                self._paint_daily_badge(canvas, canvas.cut(place, "right", 96))

    def _subtitle(self) -> str:
        """Return the player's progress, or a motto if there is none yet."""
        profile = self.shell.profile
        if not profile.records:  # so the first launch need not wait for the levels to load
            return gettext("Twelve pieces. Endless ways to fit.")
        total, finished, stars = standing(profile, profile.catalog)
        parts = [
            gettext("{finished} of {total} finished").format(finished=finished, total=total),
            ngettext("{count} star", "{count} stars", stars).format(count=stars),
        ]
        return joined(parts, "  ·  ")

    def _paint_daily_badge(self, canvas: Canvas, place: Rect) -> None:
        """Paint whether today's puzzle is done or new."""
        theme = canvas.theme
        if daily_id(self._today) in self.shell.profile.records:
            canvas.label("check", pgettext("daily puzzle", "Done"), place, theme.good, t.SMALL)
        else:
            canvas.label("", pgettext("daily puzzle", "New"), place, theme.accent, t.SMALL)


def _paint_emblem(canvas: Canvas, area: Rect) -> None:
    """Paint the emblem's twelve pieces, as large as fits, in the middle of `area`."""
    board, letters = parse_picture(_EMBLEM)
    rows = board.surface.rows
    columns = board.surface.columns
    cell_size = min(area.width // columns, area.height // rows)
    left = area.centerx - cell_size * columns // 2
    top = area.centery - cell_size * rows // 2
    for name in sorted(set(letters.values())):
        cells = [cell for cell, letter in letters.items() if letter == name]
        row, column = corner(cells)
        style = Style(pentominoes().by_name[name].colour)
        sprite = piece_sprite(normalise(cells), cell_size, style)
        canvas.surface.blit(sprite, (left + column * cell_size, top + row * cell_size))
