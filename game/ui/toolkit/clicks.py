"""A double click on one control must not also press the control that takes its place."""

from collections.abc import Hashable
from math import dist

import pygame
from pygame.event import Event

from game.ui.toolkit.screen import Screen

_SECONDS, _PIXELS = 0.4, 4


class Clicks:
    _control: Hashable = None
    _at, _time = (0, 0), 0.0

    def is_stray(self, event: Event, screen: Screen, now: float) -> bool:
        """It is to see every event, in order."""
        if event.type == pygame.KEYDOWN or (
            event.type == pygame.MOUSEMOTION and dist(event.pos, self._at) > _PIXELS
        ):
            self._control = None
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        control = target.key if (target := screen.target_at(event.pos)) else None
        again = now < self._time + _SECONDS and dist(event.pos, self._at) <= _PIXELS
        stray = again and self._control not in (None, control)
        self._control, self._at, self._time = self._control if stray else control, event.pos, now
        return stray
