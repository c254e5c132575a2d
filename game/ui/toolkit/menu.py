"""A list of commands that drops from a button, and has the window to itself while it is open."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect
from pygame.event import Event

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.screen import Screen

_WIDTH = 350
_ROW_HEIGHT = 42
_PICTURE_ROW_HEIGHT = 60


class Entry(NamedTuple):
    """One row of a menu."""

    command: Command
    keys: str = ""
    """The shortcut, as it is shown."""

    picture: Callable[[Canvas, Rect], None] | None = None
    """Paints a picture in place of the command's icon."""

    @property
    def height(self) -> int:
        return _PICTURE_ROW_HEIGHT if self.picture else _ROW_HEIGHT


class Menu:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.open = False

    def toggle(self) -> None:
        self._screen.interrupt()
        self.open = not self.open
        self._screen.set_focus(None if self.open else "menu")

    def handle(self, event: Event) -> None:
        """Act on an event while the menu is open. Escape, or a click outside, closes it."""
        screen = self._screen
        outside = event.type == pygame.MOUSEBUTTONDOWN and not screen.target_at(event.pos)
        if outside or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
            self.toggle()
        else:
            Screen.handle(screen, event)

    def paint(self, canvas: Canvas, button: Rect, entries: Callable[[], Sequence[Entry]]) -> None:
        """Paint the button, and the list if it is open. Call it last, so that it lies on top."""
        if self.open:
            canvas.targets.clear()
        canvas.button(button, Command("menu", "", "menu", self.toggle))
        if not self.open:
            return
        rows = entries()
        wanted = sum(entry.height for entry in rows)
        room = (canvas.rect.bottom - button.bottom) / canvas.scale - 4 * t.GAP
        squeeze = min(1, room / wanted)  # a long list has lower rows, to stay in the window
        height = wanted * squeeze + 2 * t.GAP
        card = Rect(0, 0, canvas.px(_WIDTH), canvas.px(height))
        card.topright = button.right, button.bottom + canvas.px(t.GAP)
        canvas.box(canvas.inset(card, -2), canvas.theme.frame, t.RADIUS + 2)
        canvas.card(card)
        inner = canvas.inset(card, t.GAP)
        for entry in rows:
            self._paint_entry(canvas, canvas.cut(inner, "top", entry.height * squeeze), entry)

    def _paint_entry(self, canvas: Canvas, row: Rect, entry: Entry) -> None:
        theme, command = canvas.theme, entry.command
        ink = theme.frame
        if command.action:
            ink = theme.ink
            if canvas.target(command.id, row, partial(self._choose, command.action), t.GAP):
                canvas.box(row, theme.hover, t.GAP)
        row = canvas.inset(row, 10, 3)
        if entry.picture:
            entry.picture(canvas, canvas.cut(row, "left", 84, 10))
        else:
            canvas.icon(command.icon, canvas.cut(row, "left", 24, 10).center, ink)
        if entry.keys:
            keys = canvas.cut(row, "right", 58)
            canvas.text(entry.keys, keys, t.SMALL - 1, theme.soft_ink, "right")
        canvas.text(command.label, row, t.BODY - 1, ink, bold=True)

    def _choose(self, action: Action) -> None:
        self.toggle()
        action()
