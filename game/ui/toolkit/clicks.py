"""Keep a double click on one control from also pressing the control that takes its place."""

from collections.abc import Hashable
from math import dist

import pygame
from pygame.event import Event

from game.ui.toolkit.screen import Screen

_DOUBLE_CLICK_SECONDS = 0.4
_DOUBLE_CLICK_PIXELS = 4


class Clicks:
    """Remembers the last click: on which control, where and when."""

    _control: Hashable = None
    _position = (0, 0)
    _time = 0.0

    def is_stray(self, event: Event, screen: Screen, now: float) -> bool:
        """Whether this is the second half of a double click, and has landed on something else.

        Call it with every event, in order.
        """
        moved = event.type == pygame.MOUSEMOTION and not self._is_near(event.pos)
        if moved or event.type == pygame.KEYDOWN:
            self._control = None
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        target = screen.target_at(event.pos)
        control = target.key if target else None
        is_double = now < self._time + _DOUBLE_CLICK_SECONDS and self._is_near(event.pos)
        is_stray = is_double and self._control not in (None, control)
        if not is_stray:
            self._control = control
        self._position = event.pos
        self._time = now
        return is_stray

    def _is_near(self, position: tuple[int, int]) -> bool:
        return dist(position, self._position) <= _DOUBLE_CLICK_PIXELS
