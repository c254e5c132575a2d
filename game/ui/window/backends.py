"""Open the window through pygame or through pygame-ce, behind one interface.

Only pygame-ce's window has all the pixels of a Retina screen. Both start hidden.
"""

from typing import Any

import pygame
from pygame import Rect, Surface

TITLE = "Pentomino"


class DisplayModule:
    """A window made with `pygame.display`."""

    def __init__(self, size: tuple[int, int], icon: Surface) -> None:
        from pygame._sdl2.video import Window

        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(icon)
        pygame.display.set_mode(size, pygame.RESIZABLE | pygame.HIDDEN)
        self.native: Any = Window.from_display_module()
        """SDL's window. Events point at this object without owning it, so it must be kept."""

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def present(self, areas: list[Rect] | None) -> None:
        """Show what has been drawn in these areas, or everywhere."""
        if areas is None:
            pygame.display.flip()
        else:
            pygame.display.update(areas)

    def close(self) -> None:
        pygame.display.quit()


class DenseWindow:
    """A window made with pygame-ce's `Window`. It may have more pixels than it has points."""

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
        """Show all that has been drawn: this window cannot show only some areas."""
        self.native.flip()

    def close(self) -> None:
        self.native.destroy()
        pygame.display.quit()


Backend = DenseWindow if getattr(pygame, "IS_CE", False) else DisplayModule
