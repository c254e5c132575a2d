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

_KEYS_THAT_END = (*ENTER, pygame.K_ESCAPE, pygame.K_TAB)


class TextField(LineEditor):
    """A control that shows its text, and edits it once it is clicked.

    `key` names the control, and `blank` is shown while the text is empty.
    """

    def __init__(
        self, text: str, key: Hashable = "name", longest: int = 32, blank: str = ""
    ) -> None:
        super().__init__(text, longest)
        self.editing = False
        self._key = key
        self._blank = blank
        self._composing = ""
        """What an input method has typed so far, and not yet committed."""

        self._dragging = False
        self._rect = Rect(0, 0, 0, 0)
        self._text_left = 0
        self._type_size = 1

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        hovered = canvas.target(self._key, rect, self._begin)
        canvas.card(rect, theme.hover if hovered and not self.editing else None)
        inner = canvas.inset(rect, 14, t.GAP)
        canvas.icon("pencil", canvas.cut(inner, "right", 20, t.GAP).center, theme.soft_ink, 18)
        self._rect = rect
        self._type_size = canvas.px(t.BODY)
        if self.editing:
            canvas.box(rect, theme.accent, ring=2)
            pygame.key.set_text_input_rect(canvas.in_points(rect))
            with canvas.clipped(inner):
                self._paint_editing(canvas, inner)
        elif self.text:
            canvas.text(self.text, inner, bold=True)
        else:
            canvas.text(self._blank, inner, colour=theme.soft_ink, bold=True)

    def handle(self, event: Event) -> bool:
        """Act on an event while the field is edited. Returns whether it was the field's."""
        if not self.editing:
            return False
        if event.type == pygame.TEXTEDITING:
            if event.text and self.anchor != self.caret:
                self.insert("")
            self._composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._composing = ""
            self.insert(event.text)
        elif event.type == pygame.KEYDOWN and not self._composing:
            self.editing = event.key not in _KEYS_THAT_END
            self.press(event)
            return bool(event.key != pygame.K_TAB)  # Tab also moves the screen's focus
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.editing = self._rect.collidepoint(event.pos)
            self._dragging = self.editing
            self._composing = ""
            selecting = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            self.move(self._index_at(event.pos[0]), selecting)
            return self.editing
        elif self._dragging and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._dragging = event.type == pygame.MOUSEMOTION
            self.move(self._index_at(event.pos[0]), selecting=True)
        else:
            return event.type == pygame.KEYDOWN
        return True

    def _begin(self) -> None:
        self.editing = True
        self.select_all()

    def _paint_editing(self, canvas: Canvas, inner: Rect) -> None:
        """Paint the text with its selection and caret, scrolled so that the caret shows."""
        theme, surface = canvas.theme, canvas.surface
        text = self.text[: self.caret] + self._composing + self.text[self.caret :]
        caret = self._offset(text, self.caret + len(self._composing))
        left = inner.x - max(0, caret + canvas.px(2) - inner.width)
        self._text_left = left
        if self._composing:
            start = self._offset(text, self.caret)
            surface.fill(theme.accent, (left + start, inner.bottom - 2, caret - start, 2))
        else:
            anchor = self._offset(text, self.anchor)
            selected = Rect(left + min(anchor, caret), inner.y, abs(caret - anchor), inner.height)
            surface.fill(t.mix(theme.card, theme.accent, 0.3), selected)
        image = lettering(text, self._type_size, True, theme.ink)
        surface.blit(image, image.get_rect(midleft=(left, inner.centery)))
        surface.fill(theme.accent, (left + caret, inner.y, canvas.px(2), inner.height))

    def _offset(self, text: str, index: int) -> int:
        """Return the pixels from the left of the text to the place before `index`."""
        width = width_of(text[:index], self._type_size, True)
        if _starts_right_to_left(text):
            return width_of(text, self._type_size, True) - width
        return width

    def _index_at(self, x: int) -> int:
        """Return the place between characters that is nearest to this x in the window."""
        places = range(len(self.text) + 1)
        return min(places, key=lambda n: abs(self._text_left + self._offset(self.text, n) - x))


def _starts_right_to_left(text: str) -> bool:
    """Whether the first letter is of a right-to-left script. The rest is taken to be so too."""
    for character in text:
        direction = bidirectional(character)
        if direction in ("L", "R", "AL"):
            return direction != "L"
    return False
