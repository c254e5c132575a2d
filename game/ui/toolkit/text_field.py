"""A one-line field for a name."""

from collections.abc import Hashable
from unicodedata import bidirectional

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.lettering import lettering, width_of
from game.ui.toolkit.line_editor import LineEditor
from game.ui.toolkit.screen import ENTER


class TextField(LineEditor):
    def __init__(
        self, text: str, key: Hashable = "name", longest: int = 32, blank: str = ""
    ) -> None:
        """`blank` is shown while it is empty."""
        super().__init__(text, longest)
        self.editing, self._key, self._blank = False, key, blank
        self._composing, self._dragging = "", False
        self._rect, self._left, self._size = Rect(0, 0, 0, 0), 0, 1

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        hovered = canvas.target(self._key, rect, self._begin)
        canvas.card(rect, theme.hover if hovered and not self.editing else None)
        inner = canvas.inset(rect, 14, t.GAP)
        canvas.icon("pencil", canvas.cut(inner, "right", 20, t.GAP).center, theme.soft_ink, 18)
        self._rect, self._size = rect, canvas.px(t.BODY)
        if not self.editing:
            ink = None if self.text else theme.soft_ink
            canvas.text(self.text or self._blank, inner, t.BODY, ink, bold=True)
            return
        canvas.box(rect, theme.accent, ring=2)
        pygame.key.set_text_input_rect(canvas.in_points(rect))
        text = self.text[: self.caret] + self._composing + self.text[self.caret :]
        start, anchor, caret = (
            self._offset(text, n)
            for n in (self.caret, self.anchor, self.caret + len(self._composing))
        )
        self._left = inner.x - max(0, caret + canvas.px(2) - inner.width)
        with canvas.clipped(inner):
            span = Rect(self._left + min(anchor, caret), inner.y, abs(caret - anchor), inner.height)
            if self._composing:
                span = Rect(self._left + start, inner.bottom - 2, caret - start, 2)
            canvas.surface.fill(
                t.mix(theme.card, theme.accent, 1 if self._composing else 0.3), span
            )
            image = lettering(text, self._size, True, theme.ink)
            canvas.surface.blit(image, image.get_rect(midleft=(self._left, inner.centery)))
            canvas.surface.fill(
                theme.accent, (self._left + caret, inner.y, canvas.px(2), inner.height)
            )

    def _offset(self, text: str, index: int) -> int:
        """A name that starts in a right-to-left script is taken to be all in it."""
        strong = (way for way in map(bidirectional, text) if way in ("L", "R", "AL"))
        width = width_of(text[:index], self._size, True)
        return width if next(strong, "L") == "L" else width_of(text, self._size, True) - width

    def _index_at(self, x: int) -> int:
        places = range(len(self.text) + 1)
        return min(places, key=lambda n: abs(self._left + self._offset(self.text, n) - x))

    def _begin(self) -> None:
        self.editing = True
        self.select_all()

    def handle(self, event: Event) -> bool:
        """True if the event was the field's."""
        if not self.editing:
            return False
        if event.type == pygame.TEXTEDITING:
            self.insert("") if event.text and self.anchor != self.caret else None
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self.insert(event.text)
        elif event.type == pygame.KEYDOWN and not self._composing:
            self.editing = event.key not in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB)
            self.press(event)
            return bool(event.key != pygame.K_TAB)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.editing = self._dragging = self._rect.collidepoint(event.pos)
            self._composing = ""
            self.move(self._index_at(event.pos[0]), bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            return self.editing
        elif self._dragging and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._dragging = event.type == pygame.MOUSEMOTION
            self.move(self._index_at(event.pos[0]), True)
        else:
            return event.type == pygame.KEYDOWN
        return True
