"""Opening the window, and switching it to and from full screen."""

import os

import pygame

from game.errors import BadInput
from game.geometry.sets import pentominoes
from game.puzzles.scene import Style
from game.ui.drawing.sprites import piece_sprite

MIN_SIZE = (800, 600)
_PREFERRED_SIZE = (1280, 800)
_INVISIBLE_DRIVERS = ("offscreen", "dummy")


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        """Raises BadInput if there is no display."""
        try:
            pygame.display.init()
        except pygame.error as error:
            raise BadInput(f"cannot open a window: {error}") from None
        # With no display, SDL falls back on an invisible window instead of failing.
        driver = pygame.display.get_driver()
        if driver in _INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
            raise BadInput(
                "there is no display to open the game on; solve, count and hint need none"
            )
        if driver == "x11":  # or SDL sends the whole window through OpenGL for every small change
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption("Pentomino")
        emblem = pentominoes().by_name["F"]
        pygame.display.set_icon(piece_sprite(emblem.shape, 21, Style(emblem.colour)))
        self._size = size or _first_size()
        self._fullscreen = fullscreen
        self._set_mode()

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            if fullscreen:
                self._size = self.surface.get_size()
            self._fullscreen = fullscreen
            self._set_mode()

    def _set_mode(self) -> None:
        if self._fullscreen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)


def _first_size() -> tuple[int, int]:
    """1280×800, larger on a dense screen and smaller on a small one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(
        max(1, height / 1200), 0.94 * width / _PREFERRED_SIZE[0], 0.9 * height / _PREFERRED_SIZE[1]
    )
    return max(MIN_SIZE[0], round(_PREFERRED_SIZE[0] * scale)), max(
        MIN_SIZE[1], round(_PREFERRED_SIZE[1] * scale)
    )
