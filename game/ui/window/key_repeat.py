"""Repeat a key that is held down, if it is one that moves, deletes or undoes.

Other keys do not repeat: holding H must not play the whole level by hints.
"""

import pygame
from pygame.event import Event

from game.ui.toolkit.screen import ARROWS
from game.ui.window.keyboards import as_shortcut

_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_z, pygame.K_y)
_FIRST_DELAY_SECONDS = 0.32
_INTERVAL_SECONDS = 0.07


class KeyRepeat:
    _held: Event | None = None
    _due = 0.0

    def press(self, event: Event, now: float) -> None:
        """Note that a key has gone down."""
        self._held = event if as_shortcut(event).key in _REPEATING else None
        self._due = now + _FIRST_DELAY_SECONDS

    def repeated(self, now: float) -> Event | None:
        """Return the last key press again, if its key is still down and it is time."""
        if self._held is None or now <= self._due:
            return None
        if not pygame.key.get_pressed()[self._held.key]:
            self._held = None
        self._due = now + _INTERVAL_SECONDS
        return self._held
