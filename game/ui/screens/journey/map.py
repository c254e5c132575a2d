"""The map of the journey: the regions side by side, with one path winding through them."""

from collections.abc import Hashable
from functools import partial
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.play.finishes import star_count
from game.play.journey import level_at, next_stop, note_opened
from game.storage.journey_file import Region, Stop, journey
from game.ui.drawing.scenery import ground_colour
from game.ui.screens.journey.flag import paint_flag
from game.ui.screens.journey.island import island, paint_bridge
from game.ui.screens.journey.panning import Panning
from game.ui.screens.journey.tokens import LIP, Token, silhouette
from game.ui.screens.journey.trail import Trail, trail
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import AlbumRoute, LevelRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell

_GAP = 36
"""The space between two regions, which a bridge crosses."""

_STOP_MARGIN = 150
"""A stop that is scrolled to comes at least this far from the window's edge."""

_DOT_WIDTH = 36
_STARS_WIDTH = 70
_QUIET_SECONDS = 0.25
_BYTES_DRAWN_AHEAD = 60_000_000
"""How much of the picture cache may be filled with regions that are not in view yet."""


class _Stretch(NamedTuple):
    """A region's place on the map, in the canvas's units."""

    region: Region
    left: float
    trail: Trail

    @property
    def middle(self) -> float:
        return self.left + self.trail.width / 2


class _IslandSize(NamedTuple):
    height: int
    scale: float


class MapScreen(Screen):
    """Shows every stop, and which is next. Any of them can be opened."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._levels = {stop: level_at(stop, shell.profile.catalog) for stop in journey().stops}
        self._stretches: list[_Stretch] = []
        self._places: dict[Stop, Vector2] = {}
        """The middle of each stop: right from the map's left edge, and down from its bottom."""

        left = t.MARGIN
        for region in journey().regions:
            path = trail(region.id, len(region.stops))
            self._stretches.append(_Stretch(region, left, path))
            for index, stop in enumerate(region.stops):
                self._places[stop] = path.place(index) + Vector2(left, 0)
            left += path.width + _GAP
        self.panning = Panning(left - _GAP + t.MARGIN)
        self._tokens: dict[str, tuple[Token, ...]] = {}
        """By the id of their region."""

        self._next: Stop | None = None
        self._stop_to_show: Stop | None = None
        """A stop to scroll to, as soon as the window's size is known."""

        self._island_size: _IslandSize | None = None
        self._to_draw_ahead: list[_Stretch] = []
        self._busy_at = shell.now
        """When there was last any input or movement."""

    def enter(self) -> None:
        """Read the progress again. On opening, or if the next stop has changed, show that stop."""
        profile = self.shell.profile
        profile.refresh()
        self._busy_at = self.shell.now
        is_opening = not self._tokens
        self._tokens = {region.id: self._tokens_of(region) for region in journey().regions}
        before = self._next
        self._next = next_stop(profile)
        if is_opening or self._next != before:
            self._stop_to_show = self._next or journey().stops[-1]
            self.focus = self._stop_to_show

    def _tokens_of(self, region: Region) -> tuple[Token, ...]:
        profile = self.shell.profile
        tokens = []
        for stop in region.stops:
            level = self._levels[stop]
            record = profile.record(level)
            is_showpiece = stop is region.stops[-1]
            tokens.append(Token(stop, level, is_showpiece, record.finished, record.unaided))
        return tuple(tokens)

    # Time.

    def update(self, seconds: float) -> None:
        """Move the view. When all is quiet, draw one more region, so that scrolling need not."""
        was_moving = self.panning.moving
        self.panning.update(seconds, self.shell.profile.settings.animations)
        if was_moving:
            self.repaint()
            self._busy_at = self.shell.now
        is_quiet = self.shell.now > self._busy_at + _QUIET_SECONDS
        if is_quiet and self._to_draw_ahead and self._island_size:
            self._island(self._to_draw_ahead.pop(0), self._island_size)

    def interrupt(self) -> None:
        super().interrupt()
        self.panning.let_go()

    # Input.

    def handle(self, event: Event) -> None:
        self._busy_at = self.shell.now
        if self.panning.handle(event, self.shell.profile.settings.animations):
            self.hover = None
            self.repaint()
        elif event.type == pygame.KEYDOWN and (stop := self._stop_for_key(event.key)):
            self.set_focus(stop)
        else:
            super().handle(event)

    def _stop_for_key(self, key: int) -> Stop | None:
        """Return the stop to which a key moves the focus, or None if it is not such a key."""
        stops = journey().stops
        if key == pygame.K_HOME:
            return stops[0]
        if key == pygame.K_END:
            return stops[-1]
        if key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            index = self._stretches.index(self._stretch_at(self.panning.goal))
            index += 1 if key == pygame.K_PAGEDOWN else -1
            stretch = self._stretches[min(max(index, 0), len(self._stretches) - 1)]
            self.panning.glide_to(stretch.middle)
            return stretch.region.stops[len(stretch.region.stops) // 2]
        if isinstance(self.focus, Stop) and key == pygame.K_RIGHT:
            return journey().after(self.focus) or self.focus
        if isinstance(self.focus, Stop) and key == pygame.K_LEFT:
            return stops[max(0, self.focus.number - 2)]
        return None

    def set_focus(self, key: Hashable) -> None:
        super().set_focus(key)
        if isinstance(key, Stop):
            self.panning.reveal(self._places[key].x, _STOP_MARGIN)

    def _open(self, token: Token) -> None:
        note_opened(self.shell.profile, token.stop)
        self.shell.go(LevelRoute(token.level, token.stop))

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        self.panning.fit(canvas.rect.width / canvas.scale, canvas.scale)
        if self._stop_to_show:
            self._scroll_to(self._stop_to_show, glide=self._island_size is not None)
            self._stop_to_show = None
        page = self._paint_header(canvas)
        view = Rect(0, page.y, canvas.rect.width, page.height)
        origin = Vector2(round(view.centerx - self.panning.middle * canvas.scale), view.bottom)
        self._paint_regions(canvas, view, origin)
        self._paint_stops(canvas, view, origin)

    def _scroll_to(self, stop: Stop, glide: bool) -> None:
        """Show as much of a stop's region as leaves the stop itself well in view."""
        x = self._places[stop].x
        self.panning.glide_to(self._stretch_at(x).middle)
        self.panning.reveal(x, _STOP_MARGIN)
        if not (glide and self.shell.profile.settings.animations):
            self.panning.jump_to(self.panning.goal)

    def _stretch_at(self, x: float) -> _Stretch:
        return min(self._stretches, key=lambda stretch: abs(stretch.middle - x))

    def _paint_header(self, canvas: Canvas) -> Rect:
        """Paint the name of the region in view, a dot for each region, the stars and Album."""
        shown = self._stretch_at(self.panning.middle)
        dots_width = _DOT_WIDTH * len(self._stretches)
        spare = dots_width + _STARS_WIDTH + t.BUTTON_HEIGHT + 2 * t.GAP
        page, bar = self.header(canvas, shown.region.title, shown.region.idea, spare)
        dots = canvas.columns(canvas.cut(bar, "left", dots_width, t.GAP), len(self._stretches), 0)
        for place, stretch in zip(dots, self._stretches, strict=True):
            self._paint_dot(canvas, place, stretch, stretch is shown)
        stars = canvas.cut(bar, "left", _STARS_WIDTH, t.GAP)
        canvas.label("star", str(star_count(self.shell.profile)), stars, canvas.theme.gold)
        album = partial(self.shell.go, AlbumRoute(shown.region.id))
        canvas.button(bar, Command("album", "", "picture", album))
        return page

    def _paint_dot(self, canvas: Canvas, place: Rect, stretch: _Stretch, is_shown: bool) -> None:
        """Paint the dot that scrolls to a region: ringed if in view, and ticked if finished."""
        theme = canvas.theme
        region = stretch.region
        go = partial(self.panning.glide_to, stretch.middle)
        hovered = canvas.target(("region", region.id), place, go)
        if is_shown or hovered:
            ring = disc(canvas.px(_DOT_WIDTH), theme.ink if is_shown else theme.frame, canvas.px(2))
            canvas.blit(ring, place.center)
        ground = ground_colour(region.id, theme)
        canvas.blit(disc(canvas.px(_DOT_WIDTH - 7), ground), place.center)
        tokens = self._tokens[region.id]
        picture = next(token.level for token in tokens if token.stop.role == "picture")
        shade = t.mix(ground, theme.ink, 0.55)
        canvas.blit(silhouette(picture, canvas.px(_DOT_WIDTH - 16), shade), place.center)
        if all(token.finished for token in tokens):
            corner = place.center + Vector2(canvas.px(10))
            canvas.blit(disc(canvas.px(14), theme.good), corner)
            canvas.icon("check", corner, theme.card, size=9)

    def _paint_regions(self, canvas: Canvas, view: Rect, origin: Vector2) -> None:
        size = _IslandSize(view.height, canvas.scale)
        if size != self._island_size:
            self._island_size = size
            self._plan_drawing_ahead(size)
        if canvas.blind:
            return
        for stretch in self._stretches:
            left = round(origin.x + stretch.left * canvas.scale)
            place = Rect(left, view.y, canvas.px(stretch.trail.width), view.height)
            if place.colliderect(view):
                canvas.surface.blit(self._island(stretch, size), place)
            if stretch is not self._stretches[0]:
                paint_bridge(canvas, left - canvas.px(_GAP), left, view.bottom)

    def _island(self, stretch: _Stretch, size: _IslandSize) -> Surface:
        tokens = self._tokens[stretch.region.id]
        return island(tokens, size.height, size.scale, self.shell.theme, self.shell.profile.catalog)

    def _plan_drawing_ahead(self, size: _IslandSize) -> None:
        """List the regions nearest to the view, as many as `_BYTES_DRAWN_AHEAD` allows."""
        nearest = sorted(self._stretches, key=lambda each: abs(each.middle - self.panning.goal))
        bytes_each = 4 * size.height * size.scale * nearest[0].trail.width
        self._to_draw_ahead = nearest[: int(_BYTES_DRAWN_AHEAD / bytes_each)]

    def _paint_stops(self, canvas: Canvas, view: Rect, origin: Vector2) -> None:
        """Register every stop. Put a flag on the next one, and on the one that is pointed at."""
        taken = []
        flagged: list[tuple[Token, Rect]] = []
        for token in chain.from_iterable(self._tokens.values()):
            size = canvas.px(token.diameter + LIP)
            centre = origin + (self._places[token.stop] + Vector2(0, LIP / 2)) * canvas.scale
            place = Rect(0, 0, size, size)
            place.center = round(centre.x), round(centre.y)
            hovered = canvas.target(token.stop, place, partial(self._open, token), radius=0)
            if not place.colliderect(view):
                continue
            taken.append(place)
            if token.stop is self._next:
                flagged.insert(0, (token, place))
            elif hovered or token.stop is canvas.focus:
                flagged.append((token, place))
        for token, place in flagged:
            is_next = token.stop is self._next
            flag = paint_flag(canvas, token, place, taken, is_next)
            taken.append(flag)
            if is_next:
                canvas.target("next", flag, partial(self._open, token))
            if is_next and token.stop is canvas.focus:
                canvas.box(canvas.inset(flag, -6), canvas.theme.ink, radius=19, ring=2.5)
