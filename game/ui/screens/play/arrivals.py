"""The calm start: which controls the journey's first stops show, and how each is introduced."""

from collections.abc import Hashable

from game.storage.journey_file import Control, Stop
from game.words import gettext

_CONTROL_OF_BUTTON: dict[Hashable, Control] = {
    "turn": "turn",
    "flip": "flip",
    "undo": "undo",
    "redo": "undo",
    "hint": "hint",
    "why": "why",
}
_INTRODUCTIONS: dict[Control, str] = {
    "undo": gettext("Try anything you like. Undo takes a move back."),
    "hint": gettext("Stuck? Hint gives you a nudge. In a lesson it is free."),
    "why": gettext("Press Why? to see the reason for a move. This time it is free."),
}
"""Turn and Flip have none, because the goals of their levels explain them."""


class Arrivals:
    """The controls of one play screen. Without a stop of the journey, all have arrived.

    Only buttons are held back. Their keys always work.
    """

    def __init__(self, stop: Stop | None) -> None:
        self._stop = stop

    @property
    def is_first_level(self) -> bool:
        """Whether no control has arrived, so that the player only drags."""
        return self._stop is not None and not self._stop.controls

    @property
    def under_way(self) -> bool:
        """Whether this is one of the first stops, on which controls are still arriving."""
        if self._stop is None:
            return False
        return bool(self._stop.brings) or not all(map(self.shows, _CONTROL_OF_BUTTON))

    @property
    def introduction(self) -> str:
        """The line that introduces a control which arrives here, or else an empty one."""
        for control in self._stop.brings if self._stop else ():
            if control in _INTRODUCTIONS:
                return _INTRODUCTIONS[control]
        return ""

    def shows(self, button_id: Hashable) -> bool:
        """Return whether a button is on show."""
        if self._stop is None or button_id not in _CONTROL_OF_BUTTON:
            return True
        return _CONTROL_OF_BUTTON[button_id] in self._stop.controls

    def is_new(self, button_id: Hashable) -> bool:
        """Return whether a button arrives at this stop."""
        return self._stop is not None and button_id in self._stop.brings
