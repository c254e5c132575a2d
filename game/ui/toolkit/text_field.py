"""A one-line field for a name."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.toolkit import clipboard
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import ENTER, with_command_key

_LONGEST = 32


class TextField:
    def __init__(self, text: str) -> None:
        self.text = text
        self.editing = False
        self._replacing = False

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        theme = canvas.theme
        hovered = canvas.target("name", rect, self._begin)
        canvas.card(rect, theme.hover if hovered and not self.editing else None)
        if self.editing:
            canvas.box(rect, theme.accent, ring=2)
        inner = canvas.inset(rect, 14, t.GAP)
        canvas.icon("pencil", canvas.cut(inner, "right", 20, t.GAP).center, theme.soft_ink, 18)
        ink = canvas.text(
            self.text,
            inner,
            t.BODY,
            theme.accent if self._replacing and self.editing else None,
            bold=True,
        )
        if self.editing:
            canvas.surface.fill(theme.accent, (ink.right + 1, inner.y, canvas.px(2), inner.height))

    def _begin(self) -> None:
        self.editing = self._replacing = True

    def handle(self, event: Event) -> bool:
        """True if the event was typing."""
        if not self.editing:
            return False
        pasting = (
            event.type == pygame.KEYDOWN and event.key == pygame.K_v and with_command_key(event)
        )
        if event.type == pygame.TEXTINPUT or pasting:
            typed = "".join(filter(str.isprintable, clipboard.paste() if pasting else event.text))
            self.text, self._replacing = ("" if self._replacing else self.text) + typed, False
            self.text = self.text[:_LONGEST]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.text, self._replacing = "" if self._replacing else self.text[:-1], False
        elif event.type == pygame.KEYDOWN and event.key in (*ENTER, pygame.K_ESCAPE):
            self.editing = False
        elif event.type == pygame.MOUSEBUTTONDOWN or (
            event.type == pygame.KEYDOWN and (event.key == pygame.K_TAB or with_command_key(event))
        ):
            self.editing = False
            return False
        return event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)
