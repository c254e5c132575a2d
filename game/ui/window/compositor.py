"""Put a screen's picture in the window, redrawing as little as possible.

A screen paints what stands still on a *backdrop*, which is kept until the screen asks for a
repaint. Each frame, the places where something moved are restored from the backdrop, and the
screen draws what moves over them.
"""

from collections.abc import Hashable

from pygame import Rect, Surface

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.theme import Theme
from game.ui.window.window import Window

_SMALLEST_CANVAS = (480, 360)
"""A window that is squeezed below this shows only part of the screen."""


class Compositor:
    def __init__(self, window: Window, notices: Notices) -> None:
        self._window = window
        self._notices = notices
        self._backdrop = Surface((1, 1))
        self._window_size = (0, 0)
        self._overlaid: list[Rect] = []
        """Where the window differs from the backdrop."""

        self._painted_blind = False
        self._overlay_due = True
        self._whole_window_due = True

    def redraw_overlay(self) -> None:
        """Have the next frame draw what moves, even if the screen is not animating."""
        self._overlay_due = True

    def redraw_window(self) -> None:
        """Have the next frame copy the whole backdrop to the window."""
        self._whole_window_due = True

    def paint(self, screen: Screen, theme: Theme, focus: Hashable, blind: bool) -> bool:
        """Paint the backdrop if it is out of date, and return whether it was.

        A `blind` painting draws nothing. It only tells the screen where its controls now are,
        which is all that is needed between the events of one frame.
        """
        self._follow_window_size(screen)
        while screen.touch_ups:
            touch_up = screen.touch_ups.pop()
            self._overlaid.append(touch_up(Canvas(self._backdrop, theme)))
            self._overlay_due = True
        if not screen.stale and (blind or not self._painted_blind):
            return False
        screen.stale = False
        self._painted_blind = blind
        self._whole_window_due = True
        self._backdrop.set_clip((0, 0, 0, 0) if blind else None)
        self._backdrop.fill(theme.page)
        canvas = Canvas(self._backdrop, theme, screen.hover, focus, self._window.pixel_ratio)
        screen.paint(canvas)
        screen.targets = canvas.targets
        self._notices.paint(canvas)
        return True

    def present(self, screen: Screen) -> None:
        """Draw what moves over the backdrop, and show the areas that have changed."""
        if not (self._overlay_due or self._whole_window_due or screen.animating):
            return
        surface = self._window.surface
        restored = [surface.get_rect()] if self._whole_window_due else _merged(self._overlaid)
        for rect in restored:
            surface.blit(self._backdrop, rect, rect)
        self._overlaid = screen.overlay(surface)
        if self._whole_window_due:
            self._window.present()
        elif restored or self._overlaid:
            self._window.present(_merged(restored + self._overlaid))
        self._whole_window_due = False
        self._overlay_due = screen.animating  # one more frame shows where an animation ends

    def _follow_window_size(self, screen: Screen) -> None:
        size = self._window.surface.get_size()
        if size != self._window_size:
            self._window_size = size
            width = max(size[0], _SMALLEST_CANVAS[0])
            height = max(size[1], _SMALLEST_CANVAS[1])
            self._backdrop = Surface((width, height), 0, self._window.surface)
            screen.interrupt()
            screen.repaint()


def _merged(rects: list[Rect]) -> list[Rect]:
    """Join the areas that overlap, so that no pixel is copied twice."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
