"""What the pointer has done lately: whether a press is a click, and what the keys act on."""

from pygame import Vector2

from game.ui.drawing.views.flat import View
from game.ui.tabletop.gestures.gesture import CLICK_PIXELS
from game.ui.tabletop.gestures.hand import Hand
from game.ui.toolkit.screen import Screen

_LONG_PRESS_SECONDS = 0.5

_TAP_CELLS = 0.25
"""A finger is less steady than a mouse, so a tap may stray by this many cells."""


class Pointing:
    """Follows the mouse or the finger, for the placing of pieces and for the marks."""

    def __init__(self, screen: Screen, hand: Hand, view: View) -> None:
        self._screen = screen
        self._shell = screen.shell
        self._hand = hand
        self._view = view
        self._pressed_at: Vector2 | None = None
        """Where the button went down. It is None once the pointer has moved too far for a click."""

        self._pressed_when = 0.0
        self.turned_since_press = False
        self.moved_last = False
        """Whether the mouse has moved since the keys last moved the focus."""

    def press(self, position: tuple[int, int]) -> None:
        self._pressed_at = Vector2(position)
        self._pressed_when = self._shell.now
        self.turned_since_press = False

    def move(self, position: tuple[int, int]) -> None:
        self.moved_last = True
        if not self.is_click(position):
            self._pressed_at = None

    def is_click(self, position: tuple[int, int]) -> bool:
        """Tell whether the pointer has stayed close to where it was pressed."""
        if self._pressed_at is None:
            return False
        slack: float = CLICK_PIXELS
        if self._shell.using_touch:
            slack = max(slack, _TAP_CELLS * self._view.cell)
        return self._pressed_at.distance_to(position) <= slack

    @property
    def is_long(self) -> bool:
        """Whether the last press began a while ago."""
        return self._shell.now - self._pressed_when > _LONG_PRESS_SECONDS

    def key_target(self) -> object:
        """Return what a key acts on: the piece pointed at if the mouse moved last, or the focus."""
        pointed = self._hand.pointed(self._shell.pointer) if self.moved_last else None
        return pointed or self._screen.focus
