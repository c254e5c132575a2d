"""A view that moves sideways over something wider, by wheel, by dragging and by gliding."""

from math import exp

import pygame
from pygame.event import Event

_FRAME_SECONDS = 1 / 60
_WHEEL_UNITS = 130
_TAP_UNITS = 12
"""A press that moves farther than this drags the view, and presses nothing."""

_GLIDE_SECONDS = 0.11
"""In this time, a glide covers about two thirds of what is left."""

_FLING_SECONDS = 0.16
"""A view that is let go while it moves goes on as far as it would have in this time."""


class Panning:
    """Where the view is and where it is going, in the canvas's units."""

    def __init__(self, whole_width: float) -> None:
        self.middle = 0.0
        """The point of the whole that is in the middle of the view."""

        self.goal = 0.0
        """The `middle` at which the view will come to rest."""

        self._whole_width = whole_width
        self._view_width = 0.0
        self._scale = 1.0
        self._held_at: int | None = None
        """The x, in pixels, at which the mouse or a finger holds the view."""

        self._dragging = False
        self._dragged_lately = 0.0
        self._speed = 0.0
        self._was_at_rest = True

    @property
    def moving(self) -> bool:
        return self.middle != self.goal

    def fit(self, view_width: float, scale: float) -> None:
        """Take note of the view's width, and of how many pixels make a unit."""
        self._view_width = view_width
        self._scale = scale
        self.middle = self._within_bounds(self.middle)
        self.goal = self._within_bounds(self.goal)

    def glide_to(self, middle: float) -> None:
        self.goal = self._within_bounds(middle)

    def jump_to(self, middle: float) -> None:
        self.glide_to(middle)
        self.middle = self.goal

    def reveal(self, x: float, margin: float) -> None:
        """Glide no farther than it takes to have `x` in view, `margin` from the edges."""
        reach = self._view_width / 2 - margin
        self.glide_to(min(max(self.goal, x - reach), x + reach))

    def let_go(self) -> None:
        self._held_at = None
        self._dragging = False

    def update(self, seconds: float, animated: bool) -> None:
        """Move towards the goal, or if not `animated`, arrive at once."""
        if self._dragging and seconds > 0:
            self._speed = (self._speed + self._dragged_lately / seconds) / 2
            self._dragged_lately = 0
        if self._was_at_rest:  # the last frame may be long ago, and the glide has only just begun
            seconds = min(seconds, _FRAME_SECONDS)
        left = (self.goal - self.middle) * exp(-seconds / _GLIDE_SECONDS)
        self.middle = self.goal - left if animated and abs(left) > 1 else self.goal
        self._was_at_rest = not self.moving

    def handle(self, event: Event, animated: bool) -> bool:
        """Move the view if the event asks for it, and return whether it did."""
        if event.type == pygame.MOUSEWHEEL:
            down = -getattr(event, "precise_y", event.y)
            right = getattr(event, "precise_x", 0)
            self.glide_to(self.goal + (down + right) * _WHEEL_UNITS)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._held_at = event.pos[0]
            self._speed = 0
        elif event.type == pygame.MOUSEMOTION and self._held_at is not None:
            moved = (self._held_at - event.pos[0]) / self._scale
            if self._dragging or abs(moved) > _TAP_UNITS:
                self._dragging = True
                self._held_at = event.pos[0]
                self._dragged_lately += moved
                self.jump_to(self.middle + moved)
                return True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            was_dragging = self._dragging
            self.let_go()
            if was_dragging and animated:
                self.glide_to(self.middle + self._speed * _FLING_SECONDS)
            return was_dragging
        return False

    def _within_bounds(self, middle: float) -> float:
        half = min(self._view_width, self._whole_width) / 2
        return min(max(middle, half), self._whole_width - half)
