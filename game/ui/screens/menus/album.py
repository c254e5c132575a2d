"""The album: the scenes that finished pictures fill."""

from functools import partial

from pygame import Rect, Surface

from game.formats.level_file import Level
from game.ui.drawing.album_pages import AlbumPage, album_pages, paint_page
from game.ui.drawing.exporting import export_png
from game.ui.drawing.figures import MOTION_SECONDS, area_of, draw_figure
from game.ui.drawing.scenery import PlacedPicture
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, ngettext

# Sizes in the canvas's units.
_WIDEST = 1120
_TALLEST = 700
_SAVE_BUTTON_WIDTH = 200
_TAB_HEIGHT = 96
_TAB_LABEL_HEIGHT = 26
_NAME_HEIGHT = 30

_TABS_IN_A_ROW = 5


class AlbumScreen(Screen):
    """Shows one page of the album, and all the pages in small below it.

    A click on a finished picture makes it move. A click on an outline opens its level.
    """

    def __init__(self, shell: Shell, region_id: str | None = None) -> None:
        super().__init__(shell)
        self._catalog = shell.profile.catalog
        self.pages = album_pages(self._catalog)
        self.page = self._first_page(region_id)
        self.focus = ("page", self.pages.index(self.page))
        self._area = Rect(0, 0, 0, 0)
        self._pictures: list[PlacedPicture] = []
        self._moving: dict[str, float] = {}
        """When each picture that is moving began to, by its level's id."""

    @property
    def finished_ids(self) -> set[str]:
        """The ids of the album's pictures that the player has finished."""
        return {each for page in self.pages for each in page.finished_ids(self.shell.profile)}

    @property
    def animating(self) -> bool:
        return bool(self._moving)

    def enter(self) -> None:
        self.shell.profile.refresh()

    def update(self, seconds: float) -> None:
        for level_id, began in list(self._moving.items()):
            if self.shell.now >= began + MOTION_SECONDS:
                del self._moving[level_id]
                self.repaint()

    def _first_page(self, region_id: str | None) -> AlbumPage:
        """Return a region's page; without one, the first page that is not yet full."""
        finished = self.finished_ids
        if region_id:
            suitable = [page for page in self.pages if page.region_id == region_id]
        else:
            suitable = [page for page in self.pages if page.level_ids - finished]
        return (suitable or self.pages)[0]

    def _turn_to(self, page: AlbumPage) -> None:
        self.page = page
        self._moving.clear()

    def _choose(self, level: Level) -> None:
        if not self.shell.profile.record(level).finished:
            self.shell.go(LevelRoute(level))
        elif self.shell.profile.settings.animations:
            self._moving.setdefault(level.id, self.shell.now)

    def _save(self) -> None:
        png = self.page.png(self.shell.theme, self.shell.profile)
        export_png(self.shell, self.page.title, png)

    def paint(self, canvas: Canvas) -> None:
        finished = self.finished_ids
        total = sum(len(page.levels) for page in self.pages)
        count = ngettext("{done} of {count} picture", "{done} of {count} pictures", total)
        subtitle = count.format(done=len(finished), count=total)
        room, corner = self.header(canvas, gettext("Album"), subtitle, _SAVE_BUTTON_WIDTH)
        room = canvas.centred(room, _WIDEST, _TALLEST)
        rows = [
            self.pages[n : n + _TABS_IN_A_ROW] for n in range(0, len(self.pages), _TABS_IN_A_ROW)
        ]
        tabs = canvas.cut(room, "bottom", len(rows) * (_TAB_HEIGHT + t.GAP) - t.GAP, t.WIDE)
        self._paint_page(canvas, room, finished)
        for pages in rows:
            row = canvas.cut(tabs, "top", _TAB_HEIGHT, t.GAP)
            for page, rect in zip(pages, canvas.columns(row, _TABS_IN_A_ROW, 12), strict=False):
                self._paint_tab(canvas, rect, page, finished)
        canvas.button(corner, Command("save", gettext("Save picture"), "save", self._save))

    def _paint_page(self, canvas: Canvas, rect: Rect, finished: set[str]) -> None:
        """Paint the open page, and the name of the picture that is pointed at."""
        self._area = rect
        self._pictures = self.page.pictures(rect, self._catalog)
        if not canvas.blind:
            paint_page(canvas, rect, self.page, self.shell.profile, without=self._moving)
        for level, figure, spot in self._pictures:
            area = area_of(figure, spot).clip(rect)
            hovered = canvas.target(level.id, area, partial(self._choose, level))
            if (hovered or canvas.focus == level.id) and level.id not in self._moving:
                self._paint_name(canvas, level, area, level.id in finished)

    def _paint_name(self, canvas: Canvas, level: Level, below: Rect, is_finished: bool) -> None:
        """Paint a picture's title at its foot. That of an unfinished one has a Play sign."""
        width = canvas.text_width(level.title, t.SMALL, bold=True) + (28 if is_finished else 56)
        label = Rect(0, 0, canvas.px(width), canvas.px(_NAME_HEIGHT))
        label.midtop = below.midbottom
        label.clamp_ip(canvas.inset(self._area, t.TIGHT))
        canvas.card(label, radius=_NAME_HEIGHT / 2)
        canvas.label("" if is_finished else "play", level.title, label, canvas.theme.ink, t.SMALL)

    def _paint_tab(self, canvas: Canvas, rect: Rect, page: AlbumPage, finished: set[str]) -> None:
        """Paint a page in small, over its title and how many of its pictures are finished."""
        key = ("page", self.pages.index(page))
        hovered = canvas.target(key, rect.copy(), partial(self._turn_to, page))
        if canvas.blind:
            return
        theme = canvas.theme
        is_open = page is self.page
        label = canvas.inset(canvas.cut(rect, "bottom", _TAB_LABEL_HEIGHT), t.TIGHT, 0)
        paint_page(canvas, rect, page, self.shell.profile, radius=t.GAP)
        if is_open or hovered:
            canvas.box(rect, theme.accent if is_open else theme.frame, t.GAP, ring=3)
        done = len(page.level_ids & finished)
        tally = canvas.cut(label, "right", 44)
        if done == len(page.levels):
            canvas.icon("check", (tally.right - canvas.px(10), tally.centery), theme.good, 18)
        else:
            canvas.text(f"{done}/{len(page.levels)}", tally, t.SMALL - 1, theme.soft_ink, "right")
        canvas.text(
            page.title, label, t.SMALL, theme.ink if is_open else theme.soft_ink, bold=is_open
        )

    def overlay(self, surface: Surface) -> list[Rect]:
        drawn = []
        surface.set_clip(self._area)
        for level, figure, spot in self._pictures:
            if level.id in self._moving:
                progress = (self.shell.now - self._moving[level.id]) / MOTION_SECONDS
                drawn.append(draw_figure(surface, figure, spot, progress))
        surface.set_clip(None)
        return drawn
