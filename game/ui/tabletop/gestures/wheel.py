"""Deciding which mouse wheel events turn a piece.

Each notch of a wheel should turn it, but a swipe on a touchpad sends a burst of events, and should
turn it only once. They are told apart by timing, since each system scales their size differently.
"""

from pygame.event import Event

from game.ui.tabletop.gestures.held import Way

# Times in seconds.
_WHOLE_STEP_GAP = 0.025
"""Events of whole steps belong to one swipe if they are this close. A real wheel is slower."""

_PART_STEP_GAP = 0.06
"""Events of fractions of a step belong to one swipe if they are this close."""

_SWIPE_REPEAT = 0.6
"""A swipe that goes on turns the piece again after this long."""


class Wheel:
    """Turns a stream of wheel events into single turns of a piece."""

    def __init__(self) -> None:
        self._last_event = float("-inf")
        self._last_turn = float("-inf")

    def turn(self, event: Event, now: float) -> Way | None:
        """Return the way that a wheel event turns a piece, or None if it is to be ignored."""
        up = getattr(event, "precise_y", event.y)
        across = getattr(event, "precise_x", 0)
        if abs(up) <= abs(across):
            return None
        gap = _WHOLE_STEP_GAP if up % 1 == 0 else _PART_STEP_GAP
        swiping = now - self._last_event <= gap
        self._last_event = now
        if swiping and now - self._last_turn < _SWIPE_REPEAT:
            return None
        self._last_turn = now
        return Way.RIGHT if up < 0 else Way.LEFT
