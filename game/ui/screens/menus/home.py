"""The home screen, on which the game opens."""

from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.boards import parse_picture
from game.geometry.sets import pentominoes
from game.geometry.shapes import corner, normalise
from game.play.daily import Variety, finished_on
from game.play.journey import level_at, next_stop, note_opened, unfinished, was_opened_last
from game.play.library import standing
from game.play.session import Session
from game.puzzles.scene import Style
from game.storage.journey_file import Stop, journey
from game.ui.drawing.badges import paint_badge
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit import routes
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import as_sentence, gettext, pgettext

_EMBLEM = "#FFIUUX#/FFNIUXXX/LFNIUUXT/LNNIZTTT/LNVIZZZT/LLVPPPZW/VVVYPPWW/#YYYYWW#"
"""A tiling of the 8×8 board without its corners. A slash ends each row."""


class _Link(NamedTuple):
    """A button that opens another screen."""

    key: str
    label: str
    icon: str
    route: routes.Route


_JOURNEY = _Link("journey", gettext("Journey"), "map", routes.JourneyRoute())
_ALBUM = _Link("album", gettext("Album"), "picture", routes.AlbumRoute())
_DAILY = _Link("daily", gettext("Daily"), "daily", routes.DailyRoute())
_SMALL_LINKS = (
    _Link("puzzles", gettext("Library"), "grid", routes.BrowserRoute()),
    _Link("duel", gettext("Duel"), "duel", routes.DuelSetupRoute()),
    _Link("workshop", gettext("Workshop"), "pencil", routes.WorkshopRoute()),
    _Link("settings", gettext("Settings"), "settings", routes.SettingsRoute()),
)

_TITLE_HEIGHT = 82
_PLAY_HEIGHT = 80
_CARD_HEIGHT = 68
_CARD_GAP = 12


class _Progress(NamedTuple):
    """A link, and how much of what lies behind it is finished."""

    link: _Link
    finished: int
    total: int


class HomeScreen(Screen):
    """Shows a newcomer little but Play. After a first finish, it also shows their progress."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._game_to_continue: Session | None = None
        self._next_title = ""
        """The title of the level that Continue opens."""

        self._pictures: list[Level] = []
        """All those of the album, once the level files have been read."""

        self._is_out_of_date = True
        self._was_shown = False
        self._today = date.today()

    def enter(self) -> None:
        self._is_out_of_date = True
        self.focus = self.focus or "first"

    def update(self, seconds: float) -> None:
        """Find what Continue opens, and repaint at midnight, when there are new daily puzzles.

        The finding waits until the screen has been painted once, since it reads the level files.
        """
        if self._is_out_of_date and self._was_shown:
            self._find_what_is_next()
        today = date.today()
        if today != self._today:
            self._today = today
            self.repaint()

    def _find_what_is_next(self) -> None:
        profile = self.shell.profile
        self._is_out_of_date = False
        self._game_to_continue = next(profile.unfinished_games(), None)
        level = None
        if self._game_to_continue:
            level = self._game_to_continue.level
        elif profile.records and (stop := next_stop(profile)):
            level = profile.catalog.get(stop.level_id)
        self._next_title = level.title if level else ""
        if profile.records:
            self._pictures = [level for level in profile.catalog if level.figure and level.bundled]
        self.repaint()

    def _play(self) -> None:
        """Continue the latest unfinished game, or the journey, or else open the library."""
        profile = self.shell.profile
        self._find_what_is_next()  # another window may have played since
        if game := self._game_to_continue:
            stop = journey().stop_of(game.level.id)
            if stop and was_opened_last(profile, stop):
                self._play_stop(stop)
            else:
                self.shell.go(routes.PlayRoute(game))
        elif stop := next_stop(profile):
            self._play_stop(stop)
        else:
            self.shell.go(routes.BrowserRoute())

    def _play_stop(self, stop: Stop) -> None:
        """Open a stop with the map under it, so that Back leads there."""
        try:
            level = level_at(stop, self.shell.profile.catalog)
        except BadInput as error:
            self.shell.notify(as_sentence(error.plain))
            return
        note_opened(self.shell.profile, stop)
        self.shell.go(routes.JourneyRoute())
        self.shell.go(routes.LevelRoute(level, stop))

    def paint(self, canvas: Canvas) -> None:
        self._was_shown = self._was_shown or not canvas.blind
        is_newcomer = not self.shell.profile.records
        page = canvas.centred(canvas.rect, 900, 590)
        small_row = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, 52)
        menu = canvas.cut(page, "right", 360, 48)
        _paint_emblem(canvas, page)
        if is_newcomer:
            self._paint_welcome(canvas, menu)
            self._paint_small_links(canvas, small_row, (_DAILY, *_SMALL_LINKS))
        else:
            self._paint_progress(canvas, menu)
            self._paint_small_links(canvas, small_row, _SMALL_LINKS)
        if self.shell.players.are_several:
            self._paint_player(canvas)

    def _paint_player(self, canvas: Canvas) -> None:
        """Paint who is playing in the top corner, as a button that lets another take over."""
        player = self.shell.players.current
        strip = canvas.cut(canvas.inset(canvas.rect, t.MARGIN, t.WIDE), "top", 52)
        width = min(canvas.text_width(player.title, bold=True), 240) + 110
        place = canvas.cut(strip, "right", width)
        canvas.button(place, Command("who", "", "", partial(self.shell.go, routes.WhoRoute())))
        inner = canvas.inset(place, t.GAP, 5)
        paint_badge(canvas, canvas.cut(inner, "left", 42, t.GAP), player.badge)
        canvas.icon("duel", canvas.cut(inner, "right", 36).center, canvas.theme.soft_ink)
        canvas.text(player.title, inner, bold=True)

    def _paint_welcome(self, canvas: Canvas, area: Rect) -> None:
        menu = canvas.centred(area, 360, _TITLE_HEIGHT + 64 + _PLAY_HEIGHT)
        _paint_title(canvas, canvas.cut(menu, "top", _TITLE_HEIGHT))
        motto = gettext("Twelve pieces. Endless ways to fit.")
        canvas.text(motto, canvas.cut(menu, "top", 28, 36), t.BODY, canvas.theme.soft_ink, "centre")
        self._paint_play(canvas, menu)

    def _paint_progress(self, canvas: Canvas, area: Rect) -> None:
        cards = self._progress()
        cards_height = len(cards) * (_CARD_HEIGHT + _CARD_GAP)
        menu = canvas.centred(area, 360, _TITLE_HEIGHT + _PLAY_HEIGHT + t.MARGIN + cards_height)
        _paint_title(canvas, canvas.cut(menu, "top", _TITLE_HEIGHT, t.WIDE))
        self._paint_play(canvas, canvas.cut(menu, "top", _PLAY_HEIGHT, t.MARGIN - t.TIGHT))
        for progress in cards:
            self._paint_card(canvas, canvas.cut(menu, "top", _CARD_HEIGHT, _CARD_GAP), progress)

    def _progress(self) -> list[_Progress]:
        profile = self.shell.profile
        stops = journey().stops
        album = standing(profile, self._pictures)
        return [
            _Progress(_JOURNEY, len(stops) - len(unfinished(profile, stops)), len(stops)),
            _Progress(_ALBUM, album.finished, album.levels),
            _Progress(_DAILY, finished_on(self._today, profile.records), len(Variety)),
        ]

    def _paint_play(self, canvas: Canvas, place: Rect) -> None:
        """Paint the large button: Play, or Continue over the title of the level that it opens."""
        if not (self._next_title or self.shell.profile.records):
            play = Command("first", gettext("Play"), "play", self._play, primary=True)
            canvas.button(place, play, t.TITLE)
            return
        ink = canvas.theme.on_accent
        canvas.button(place, Command("first", "", "", self._play, primary=True))
        inner = canvas.inset(place, t.WIDE, 9)
        canvas.text(self._next_title, canvas.cut(inner, "bottom", 25), t.BODY - 1, ink, "centre")
        canvas.label("play", gettext("Continue"), inner, ink, t.HEADING + 3)

    def _paint_card(self, canvas: Canvas, place: Rect, progress: _Progress) -> None:
        """Paint a link with its count, and a bar that fills."""
        theme = canvas.theme
        link, finished, total = progress
        canvas.button(place, Command(link.key, "", "", partial(self.shell.go, link.route)))
        inner = canvas.inset(place, 18, 12)
        canvas.icon(link.icon, canvas.cut(inner, "left", 30, 14).center, theme.accent, 28)
        bar = canvas.cut(canvas.inset(inner, 0, 3), "bottom", 6)
        canvas.box(bar, theme.cell, radius=3)
        if finished:
            bar.width = max(bar.height, bar.width * finished // total)
            canvas.box(bar, theme.good, radius=3)
        line = canvas.cut(inner, "top", 28)
        count = gettext("{finished} of {total}").format(finished=finished, total=total)
        if total:
            canvas.text(count, canvas.cut(line, "right", 120), t.SMALL, theme.soft_ink, "right")
        canvas.text(link.label, line, t.BODY + 1, bold=True)

    def _paint_small_links(self, canvas: Canvas, row: Rect, links: tuple[_Link, ...]) -> None:
        for place, link in zip(canvas.columns(row, len(links), 12), links, strict=True):
            go = partial(self.shell.go, link.route)
            canvas.button(place, Command(link.key, link.label, link.icon, go), t.BODY - 1)


def _paint_title(canvas: Canvas, place: Rect) -> None:
    title = pgettext("name of the game", "Pentomino")
    canvas.text(title, place, t.DISPLAY, align="centre", bold=True)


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
