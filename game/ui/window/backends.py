"""The two ways to a window. Only pygame-ce's has all the pixels of a Retina screen."""

from typing import Any

import pygame
from pygame import Rect, Surface

TITLE = "Pentomino"


class DisplayModule:
    """pygame's one window. It starts hidden."""

    def __init__(self, size: tuple[int, int], icon: Surface) -> None:
        from pygame._sdl2.video import Window

        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(icon)
        pygame.display.set_mode(size, pygame.RESIZABLE | pygame.HIDDEN)
        self.native: Any = Window.from_display_module()
        """Events point at it without owning it, so it must live as long as the window."""

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def present(self, areas: list[Rect] | None) -> None:
        pygame.display.flip() if areas is None else pygame.display.update(areas)

    def close(self) -> None:
        pygame.display.quit()


class DenseWindow:
    """pygame-ce's, whose surface may have more pixels than it has points. It starts hidden."""

    def __init__(self, size: tuple[int, int], icon: Surface) -> None:
        self.native: Any = vars(pygame)["Window"](
            TITLE, size, resizable=True, hidden=True, allow_high_dpi=True
        )
        self.native.set_icon(icon)

    @property
    def surface(self) -> Surface:
        surface: Surface = self.native.get_surface()
        return surface

    def present(self, areas: list[Rect] | None) -> None:
        """It cannot show only a part."""
        self.native.flip()

    def close(self) -> None:
        self.native.destroy()
        pygame.display.quit()


Backend = DenseWindow if getattr(pygame, "IS_CE", False) else DisplayModule
