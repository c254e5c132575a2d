"""Messages that show over any screen for a few seconds, one at a time."""

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas

_SECONDS, _SECONDS_PER_CHARACTER = 3.0, 0.04
_GLANCE = 1.5  # seconds before any input may dismiss one


class Notices(list[str]):
    """The first is the one in view."""

    _began: float | None = None
    _dismissed = _left = False

    def add(self, message: str) -> None:
        if message not in self:
            self[2:] = [message]

    def clear(self) -> None:
        super().clear()
        self._began, self._dismissed, self._left = None, False, False

    def leave(self) -> None:
        """The one in view belongs to a screen that has gone, so a glance is all that it gets."""
        self._left = self._began is not None

    def dismiss(self, now: float) -> None:
        """The player has moved on."""
        self._dismissed |= self._began is not None and now > self._began + _GLANCE

    def update(self, now: float) -> bool:
        """True if the one in view has gone."""
        if not self:
            return False
        self._began = self._began or now
        reading = _GLANCE if self._left else _SECONDS + len(self[0]) * _SECONDS_PER_CHARACTER
        if gone := self._dismissed or now > self._began + reading:
            self.pop(0)
            self._began, self._dismissed, self._left = None, False, False
        return gone

    def paint(self, canvas: Canvas) -> None:
        """Just above the row of buttons, and no larger than its text needs."""
        for message in self[:1]:
            height = 16 + 24 * min(1 + len(message) // 80, 4)
            bar = canvas.cut(canvas.inset(canvas.rect, t.MARGIN, 70), "bottom", height)
            bar = canvas.centred(bar, 60 + 9 * min(len(message), 90), height)
            canvas.box(bar, canvas.theme.ink)
            inner = canvas.inset(bar, t.WIDE, t.TIGHT)
            canvas.text(message, inner, t.BODY, canvas.theme.page, "centre")
