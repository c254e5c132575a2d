"""The window: its pixels, its events, its place, and full screen."""

import os
import time

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.errors import BadInput
from game.geometry.sets import pentominoes
from game.play.profile import WindowPlace
from game.puzzles.scene import Style
from game.ui.drawing.sprites import piece_sprite
from game.ui.window.backends import Backend
from game.ui.window.placing import first_size, within

POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_CENTRED_ON_DISPLAY = 0x2FFF0000  # SDL_WINDOWPOS_CENTERED_DISPLAY(0)
_POLL_SECONDS = 0.025


class Window:
    def __init__(
        self, size: tuple[int, int] | None, place: WindowPlace | None, fullscreen: bool
    ) -> None:
        """Open the window at `size`, or else at the `place` where it last was.

        Raises BadInput if there is no display.
        """
        _connect()
        pygame.font.init()
        emblem = pentominoes().by_name["F"]
        self._backend = Backend(
            size or first_size(pygame.display.get_desktop_sizes()[0]),
            piece_sprite(emblem.shape, 21, Style(emblem.colour)),
        )
        self.native = self._backend.native
        """SDL's window, which measures in points."""

        if place and not size:
            rect = within(Rect(place.x, place.y, place.width, place.height), self._displays())
            self.native.size, self.native.position = rect.size, rect.topleft
            self.native.show()
            self.native.position = rect.topleft  # X11 has moved it by the frame that it now has
        else:
            self.native.show()
        self._arrived: list[Event] = []
        """Events that came during `wait`."""

        self._text_input = True  # SDL starts with it on
        self.set_text_input(False)
        self._windowed: WindowPlace | None = None
        """In full screen, the place to go back to."""

        self.set_fullscreen(fullscreen)

    @property
    def surface(self) -> Surface:
        return self._backend.surface

    @property
    def pixel_ratio(self) -> float:
        """The pixels to one of the system's points: 2 on a Retina screen."""
        return float(self.surface.get_width() / self.native.size[0])

    @property
    def place(self) -> WindowPlace:
        return self._windowed or WindowPlace(*self.native.position, *self.native.size)

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the display that the window is on, at its own resolution, or stop doing so."""
        if fullscreen and not self._windowed:
            self._windowed = self.place
            self.native.set_fullscreen(desktop=True)
        elif self._windowed and not fullscreen:
            self._windowed = None
            self.native.set_windowed()

    def set_text_input(self, wanted: bool) -> None:
        """Switch text input on or off. While it is on, an input method or keyboard may open."""
        if wanted == self._text_input:
            return
        self._text_input = wanted
        if wanted:
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    def present(self, areas: list[Rect] | None = None) -> None:
        """Show what has been drawn in these areas, or everywhere."""
        self._backend.present(areas)

    def events(self) -> list[Event]:
        """Return the events since the last call, with their positions in pixels."""
        events = self._arrived + _events()
        self._arrived = []
        for event in events:
            if event.type in POINTING:
                event.pos = tuple(round(each * self.pixel_ratio) for each in event.pos)
        return events

    def wait(self, seconds: float) -> None:
        """Sleep until an event comes, or for this long.

        `pygame.event.wait` looks every millisecond, which uses more of the processor.
        """
        for _ in range(round(seconds / _POLL_SECONDS)):
            if not self._arrived:
                time.sleep(_POLL_SECONDS)
                self._arrived = _events()

    def close(self) -> None:
        self._backend.close()

    def _displays(self) -> list[Rect]:
        """Return where each display lies on the desktop.

        pygame tells only their sizes, so the hidden window visits the middle of each.
        """
        displays = []
        for number, size in enumerate(pygame.display.get_desktop_sizes()):
            self.native.position = (_CENTRED_ON_DISPLAY | number,) * 2
            margin = (Vector2(size) - self.native.size) / 2
            displays.append(Rect(self.native.position, size).move(-int(margin.x), -int(margin.y)))
        return displays


def _connect() -> None:
    """Start SDL's video. Raises BadInput if no window could be seen."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"cannot open a window: {error}") from None
    # With no display, SDL falls back on an invisible window instead of failing.
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise BadInput("there is no display to open the game on; solve, count and hint need none")
    if driver == "x11":  # or SDL sends the whole window through OpenGL for every small change
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _events() -> list[Event]:
    """Take the waiting events from pygame.

    It raises if a dropped file's name is not UTF-8. The error holds the name, so it is not lost.
    """
    try:
        return pygame.event.get()
    except SystemError as error:
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return [Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
