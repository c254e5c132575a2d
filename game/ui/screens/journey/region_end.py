"""The screen that follows a region's last stop. After the last region, it ends the journey."""

from functools import partial
from math import ceil

from pygame import Rect, Surface, Vector2

from game.geometry.sets import pentominoes
from game.play.journey import level_at, note_opened, unfinished
from game.play.library import standing
from game.storage.journey_file import Region, Stop, journey
from game.ui.drawing.animation import Confetti
from game.ui.drawing.scenery import SCENE_SECONDS, paint_scenery
from game.ui.screens.journey.island import CORNER_RADIUS
from game.ui.screens.journey.rewards import REWARDS_HEIGHT, paint_rewards
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import round_corners
from game.ui.toolkit.routes import AlbumRoute, LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext, joined, ngettext

_SCENES_IN_A_ROW = 3
_SECONDS = max(SCENE_SECONDS, Confetti.SECONDS)


class RegionEndScreen(Screen):
    """Shows a region's scene with its figures moving, how the player did, and their rewards."""

    def __init__(self, shell: Shell, region: Region) -> None:
        super().__init__(shell)
        self._ends_journey = region is journey().regions[-1]
        self._region = region
        self._regions = journey().regions if self._ends_journey else [region]
        """Those that are shown and counted."""

        self._levels = {
            stop: level_at(stop, shell.profile.catalog)
            for shown in self._regions
            for stop in shown.stops
        }
        self._scene_places: list[Rect] = []
        self._corner_radius = 0
        self._is_painted = False
        self._confetti: Confetti | None = None
        """Its start is that of the figures' motion too."""

        self.focus = "next"

    def update(self, seconds: float) -> None:
        """Begin to celebrate, but only after the first painting, which may take a moment."""
        if self._is_painted and self._confetti is None:
            self._confetti = Confetti(self.shell.now, [piece.colour for piece in pentominoes()])
            self.shell.sound("region")

    @property
    def animating(self) -> bool:
        if self._confetti is None or not self.shell.profile.settings.animations:
            return False
        return self.shell.now < self._confetti.began + _SECONDS

    def paint(self, canvas: Canvas) -> None:
        page = canvas.centred(canvas.inset(canvas.rect, t.MARGIN, t.WIDE), 952, 718)
        headline = canvas.cut(page, "top", 56)
        canvas.text(self._headline(), headline, t.TITLE + 10, align="centre", bold=True)
        line = canvas.cut(page, "top", 30, t.WIDE)
        canvas.text(self._result(), line, t.BODY + 1, canvas.theme.soft_ink, "centre")
        buttons = canvas.cut(page, "bottom", 58, t.WIDE)
        rewards = canvas.cut(page, "bottom", REWARDS_HEIGHT, t.WIDE)
        self._scene_places = self._places_for_scenes(canvas, page)
        self._corner_radius = canvas.px(t.RADIUS if self._ends_journey else CORNER_RADIUS)
        if not canvas.blind:
            self._draw_scenes(canvas.surface, seconds=None)
            self._is_painted = True
        canvas.buttons(buttons, self._commands())
        paint_rewards(canvas, rewards, self.shell)

    def overlay(self, surface: Surface) -> list[Rect]:
        if self._confetti is None or not self.animating:
            return []
        self._draw_scenes(surface, self.shell.now - self._confetti.began)
        centre = Vector2(surface.get_rect().center)
        return self._scene_places + self._confetti.draw(surface, self.shell.now, centre)

    def _places_for_scenes(self, canvas: Canvas, area: Rect) -> list[Rect]:
        if not self._ends_journey:
            return [area]
        columns = canvas.columns(area, _SCENES_IN_A_ROW)
        step = (area.height + canvas.px(t.GAP)) // ceil(len(self._regions) / _SCENES_IN_A_ROW)
        places = []
        for index in range(len(self._regions)):
            row, column = divmod(index, _SCENES_IN_A_ROW)
            place = columns[column].move(0, row * step)
            place.height = step - canvas.px(t.GAP)
            places.append(place)
        return places

    def _draw_scenes(self, surface: Surface, seconds: float | None) -> None:
        """Draw the scenes as they are after `seconds` of their motion, or else at rest."""
        profile = self.shell.profile
        theme = self.shell.theme
        finished = frozenset(x.id for x in self._levels.values() if profile.record(x).finished)
        for place, region in zip(self._scene_places, self._regions, strict=True):
            paint_scenery(surface, place, region.id, theme, finished, profile.catalog, seconds)
            round_corners(surface, place, self._corner_radius, theme.page)

    def _skipped(self) -> list[Stop]:
        return unfinished(self.shell.profile, self._levels)

    def _headline(self) -> str:
        if self._ends_journey and self._skipped():
            return gettext("You have come to the end of the journey!")
        if self._ends_journey:
            return gettext("You have finished the whole journey!")
        if self._skipped():
            return self._region.title
        # Translators: {region} is a title, such as "The garden".
        return gettext("{region}: all done!").format(region=self._region.title)

    def _result(self) -> str:
        total, finished, stars = standing(self.shell.profile, self._levels.values())
        parts = [
            gettext("{finished} of {total} finished").format(finished=finished, total=total),
            ngettext("{count} star", "{count} stars", stars).format(count=stars),
        ]
        return joined(parts, "  ·  ")

    def _commands(self) -> list[Command]:
        """Return the buttons: for any stops that were skipped, for the album, and to go on."""
        commands = []
        if skipped := self._skipped():
            play_skipped = partial(self._play, skipped[0])
            commands.append(Command("missed", gettext("Play the rest"), "undo", play_skipped))
        album = partial(self.shell.go, AlbumRoute(self._region.id))
        commands.append(Command("album", gettext("Album"), "picture", album))
        label = gettext("Done")
        if following := journey().after(self._region.stops[-1]):
            # Translators: {region} is a title, such as "The farm".
            label = gettext("Next: {region}").format(region=journey().region_of(following).title)
        return [*commands, Command("next", label, "next", self.shell.back, primary=True)]

    def _play(self, stop: Stop) -> None:
        note_opened(self.shell.profile, stop)
        self.shell.go(LevelRoute(self._levels[stop], stop), replace=True)
