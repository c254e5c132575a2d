"""Which wheel events turn a piece. Their size says little: each system scales it in its own way."""

from pygame.event import Event

from game.ui.tabletop.gestures.held import Way

_NOTCH_GAP = 0.025  # whole steps further apart than this come from a real wheel
_SWIPE_GAP, _SWIPE_TURN = 0.06, 0.6
"""Events closer than the first are one swipe, which turns once in the second; in seconds."""


class Wheel:
    def __init__(self) -> None:
        self._rolled = self._turned = float("-inf")

    def turn(self, event: Event, now: float) -> Way | None:
        up, across = getattr(event, "precise_y", event.y), getattr(event, "precise_x", 0)
        if abs(up) <= abs(across):
            return None
        swiping = now - self._rolled <= (_SWIPE_GAP if up % 1 else _NOTCH_GAP)
        self._rolled = now
        if swiping and now - self._turned < _SWIPE_TURN:
            return None
        self._turned = now
        return Way.RIGHT if up < 0 else Way.LEFT
