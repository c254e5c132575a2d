"""A grid that scrolls by wheel, bar, keys and finger, and paints only the cells in view."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import mix

_WHEEL_UNITS = 70
_TAP_UNITS = 12
"""A finger that moves farther than this swipes, and does not tap."""

_BAR_UNITS = 12
_MARGIN_UNITS = 6


class GridCell(NamedTuple):
    number: int
    """Its index among the grid's keys."""

    place: Rect
    visible: bool
    """If not, it needs only to be registered, so that an arrow key can reach it."""


class Scroller:
    def __init__(self) -> None:
        self.offset = 0
        """How many pixels of the content lie above the view."""

        self._view = Rect(0, 0, 0, 0)
        self._track = Rect(0, 0, 0, 0)
        self._content_height = 0
        self._scale = 0.0
        self._dragging_bar = False
        self._swiping = False
        self._finger_y: int | None = None
        self._scrolled_to: Hashable = None

    @contextmanager
    def grid(
        self,
        canvas: Canvas,
        view: Rect,
        keys: Sequence[Hashable],
        width: float,
        height: float,
        gap: float,
        chosen: Hashable = None,
    ) -> Iterator[list[GridCell]]:
        """Lay out a cell for each key, and give those that are in view or one key press from it.

        Painting is clipped to the view. Columns are at least `width` wide. The focused key, or else
        the `chosen`, is scrolled to.
        """
        inner = view.copy()
        self._view = view
        self._track = canvas.cut(inner, "right", _BAR_UNITS)
        self._scale = canvas.scale
        inner = canvas.inset(inner, _MARGIN_UNITS)
        columns = canvas.columns(inner, max(1, inner.width // canvas.px(width + gap)), gap)
        row_step = canvas.px(height + gap)
        row_with_margins = canvas.px(height) + 2 * canvas.px(_MARGIN_UNITS)
        self._content_height = (ceil(len(keys) / len(columns)) - 1) * row_step + row_with_margins

        wanted = canvas.focus if canvas.focus in keys else chosen
        rows: set[int] = set()
        if wanted in keys:
            row = keys.index(wanted) // len(columns)
            rows = {row - 1, row, row + 1}
            if wanted != self._scrolled_to:
                top = row * row_step
                self.offset = min(top, max(self.offset, top + row_with_margins - view.height))
        self._scrolled_to = wanted
        self.offset = max(0, min(self.offset, self._content_height - view.height))
        self._paint_bar(canvas)

        rows.update(range(self.offset // row_step - 1, (self.offset + view.height) // row_step + 2))
        cells = []
        for row in sorted(rows):
            for column, strip in enumerate(columns):
                number = row * len(columns) + column
                if 0 <= number < len(keys):
                    top = inner.y + row * row_step - self.offset
                    place = Rect(strip.x, top, strip.width, canvas.px(height))
                    visible = place.colliderect(view) and not canvas.blind
                    cells.append(GridCell(number, place, visible))
        with canvas.clipped(view):
            yield cells

    def handle(self, event: Event, pointer: tuple[int, int], pages: bool = True) -> bool:
        """Scroll if the event asks for it, and return whether it did.

        With `pages`, Page Up and Page Down scroll too.
        """
        if event.type == pygame.MOUSEWHEEL and self._view.collidepoint(pointer):
            notches = getattr(event, "precise_y", event.y)
            self.offset -= round(notches * _WHEEL_UNITS * self._scale)
            return True
        if pages and event.type == pygame.KEYDOWN:
            direction = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}.get(event.key, 0)
            self.offset += direction * self._view.height
            return direction != 0
        if self._drag_bar(event):
            return True
        return bool(getattr(event, "touch", False)) and self._swipe(event)

    def _paint_bar(self, canvas: Canvas) -> None:
        hidden = self._content_height - self._view.height
        if hidden > 0:
            thumb = canvas.inset(self._track, 3, 0)
            thumb.height = max(canvas.px(32), self._track.height**2 // self._content_height)
            thumb.y += (self._track.height - thumb.height) * self.offset // hidden
            canvas.box(thumb, mix(canvas.theme.edge, canvas.theme.soft_ink, 0.35), t.TIGHT)

    def _drag_bar(self, event: Event) -> bool:
        """Follow the mouse while it holds the scroll bar. Returns whether the view moved."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging_bar = self._track.collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging_bar = False
        if self._dragging_bar and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            share = (event.pos[1] - self._track.y) / max(1, self._track.height)
            self.offset = round(share * self._content_height - self._view.height / 2)
            return True
        return False

    def _swipe(self, event: Event) -> bool:
        """Follow a finger. Returns True during a swipe, so that lifting it presses nothing."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._finger_y = event.pos[1] if self._view.collidepoint(event.pos) else None
            self._swiping = False
        elif event.type == pygame.MOUSEBUTTONUP and self._finger_y is not None:
            self._finger_y = None
            return self._swiping
        elif event.type == pygame.MOUSEMOTION and self._finger_y is not None:
            moved = event.pos[1] - self._finger_y
            if abs(moved) > _TAP_UNITS * self._scale:
                self._swiping = True
            if self._swiping:
                self.offset -= moved
                self._finger_y = event.pos[1]
            return self._swiping
        return False
