"""Messages that show over any screen for a few seconds, one at a time."""

from math import ceil

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.words import translate

_SECONDS = 3.0
_SECONDS_PER_CHARACTER = 0.04
_SHORTEST_SECONDS = 1.5
"""Every notice stays for this long, whatever the player does."""

_MOST_WAITING = 3
_WIDEST_LINE = 800
_MOST_LINES = 5
_LINE_HEIGHT = 24


class Notices(list[str]):
    """The queue of notices. The first is the one in view."""

    _shown_at: float | None = None
    _dismissed = False
    _screen_closed = False

    def add(self, message: str) -> None:
        """Queue a notice, unless it is there already. In a full queue it replaces the last."""
        if message not in self:
            self[_MOST_WAITING - 1 :] = [message]

    def clear(self) -> None:
        super().clear()
        self._restart()

    def leave(self) -> None:
        """Cut short the notice in view, because the screen that it spoke of has closed."""
        self._screen_closed = self._shown_at is not None

    def dismiss(self, now: float) -> None:
        """End the notice in view, if it has had its shortest time: the player has moved on."""
        if self._shown_at is not None and now > self._shown_at + _SHORTEST_SECONDS:
            self._dismissed = True

    def update(self, now: float) -> bool:
        """Remove the notice in view if its time is up. Returns whether it did."""
        if not self:
            return False
        if self._shown_at is None:
            self._shown_at = now
        if self._screen_closed:
            seconds = _SHORTEST_SECONDS
        else:
            seconds = _SECONDS + len(translate(self[0])) * _SECONDS_PER_CHARACTER
        if not self._dismissed and now <= self._shown_at + seconds:
            return False
        self.pop(0)
        self._restart()
        return True

    def paint(self, canvas: Canvas) -> None:
        """Paint the notice in view just above the row of buttons, as large as its text needs."""
        if not self:
            return
        width = canvas.text_width(self[0])
        lines = 1 if width <= _WIDEST_LINE else min(ceil(1.15 * width / _WIDEST_LINE), _MOST_LINES)
        height = t.WIDE + _LINE_HEIGHT * lines
        strip = canvas.cut(canvas.inset(canvas.rect, t.MARGIN, 70), "bottom", height)
        bar = canvas.centred(strip, 60 + min(width, _WIDEST_LINE), height)
        canvas.box(bar, canvas.theme.ink)
        inner = canvas.inset(bar, t.WIDE, t.TIGHT)
        canvas.text(self[0], inner, t.BODY, canvas.theme.page, "centre")

    def _restart(self) -> None:
        """Forget the timing of the notice that was in view."""
        self._shown_at = None
        self._dismissed = False
        self._screen_closed = False
