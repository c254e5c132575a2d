"""A scrolling grid that paints only the cells in view."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import mix

_WHEEL_UNITS = 70
_TAP_UNITS = 12


class Scroller:
    def __init__(self) -> None:
        self.offset = 0
        self._view = self._track = Rect(0, 0, 0, 0)
        self._height = self._wheel = self._tap = 0
        self._dragging = self._swiping = False
        self._finger: int | None = None
        """The height at which a finger holds the view."""
        self._revealed: Hashable = None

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
    ) -> Iterator[Iterator[tuple[int, Rect, bool]]]:
        """Gives (index, place, visible) for the keys that are in view or a key press from it.

        Painting is clipped to the view. Columns are at least `width` wide. The focused key, or else
        the `chosen`, is scrolled to.
        """
        inner = view.copy()
        self._view, self._track = view, canvas.cut(inner, "right", 12)
        inner, margin = canvas.inset(inner, 6), canvas.px(6)
        columns = canvas.columns(inner, max(1, inner.width // canvas.px(width + gap)), gap)
        step, tall = canvas.px(height + gap), canvas.px(height)
        self._height = -(-len(keys) // len(columns)) * step - step + tall + 2 * margin
        self._wheel, self._tap = canvas.px(_WHEEL_UNITS), canvas.px(_TAP_UNITS)
        wanted = canvas.focus if canvas.focus in keys else chosen
        if wanted != self._revealed and wanted in keys:
            top = keys.index(wanted) // len(columns) * step
            self.offset = min(top, max(self.offset, top + tall + 2 * margin - view.height))
        self._revealed = wanted
        self.offset = max(0, min(self.offset, self._height - view.height))
        self._paint_bar(canvas)

        def places() -> Iterator[tuple[int, Rect, bool]]:
            rows = set(range(self.offset // step - 1, (self.offset + view.height) // step + 2))
            if wanted in keys:
                focused = keys.index(wanted) // len(columns)
                rows |= {focused - 1, focused, focused + 1}
            near = (row * len(columns) + n for row in sorted(rows) for n in range(len(columns)))
            for index in (index for index in near if 0 <= index < len(keys)):
                row, column = divmod(index, len(columns))
                place = Rect(
                    columns[column].x, inner.y + row * step - self.offset, columns[0].width, tall
                )
                yield index, place, place.colliderect(view) and not canvas.blind

        with canvas.clipped(view):
            yield places()

    def _paint_bar(self, canvas: Canvas) -> None:
        if self._height > self._view.height:
            thumb = canvas.inset(self._track, 3, 0)
            thumb.height = max(canvas.px(32), self._track.height**2 // self._height)
            room = self._track.height - thumb.height
            thumb.y += room * self.offset // (self._height - self._view.height)
            canvas.box(thumb, mix(canvas.theme.edge, canvas.theme.soft_ink, 0.35), t.TIGHT)

    def handle(self, event: Event, pointer: tuple[int, int], pages: bool = True) -> bool:
        """True if the event scrolled the view."""
        if event.type == pygame.MOUSEWHEEL and self._view.collidepoint(pointer):
            self.offset -= round(getattr(event, "precise_y", event.y) * self._wheel)
            return True
        if (
            pages
            and event.type == pygame.KEYDOWN
            and event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
        ):
            self.offset += self._view.height * (1 if event.key == pygame.K_PAGEDOWN else -1)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._dragging = self._track.collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        if self._dragging and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            share = (event.pos[1] - self._track.y) / max(1, self._track.height)
            self.offset = round(share * self._height - self._view.height / 2)
            return True
        return bool(getattr(event, "touch", False)) and self._swipe(event)

    def _swipe(self, event: Event) -> bool:
        """The view follows a finger, whose lifting then presses nothing."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._finger = event.pos[1] if self._view.collidepoint(event.pos) else None
            self._swiping = False
        elif event.type == pygame.MOUSEBUTTONUP and self._finger is not None:
            self._finger = None
            return self._swiping
        elif event.type == pygame.MOUSEMOTION and self._finger is not None:
            self._swiping |= bool(abs(event.pos[1] - self._finger) > self._tap)
            if self._swiping:
                self.offset, self._finger = self.offset + self._finger - event.pos[1], event.pos[1]
            return self._swiping
        return False
