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

_WIDTH, _ROW, _PICTURE_ROW = 350, 42, 60


class Entry(NamedTuple):
    command: Command
    keys: str = ""
    picture: Callable[[Canvas, Rect], None] | None = None


class Menu:
    def __init__(self, screen: Screen) -> None:
        self._screen, self.open = screen, False

    def toggle(self) -> None:
        self._screen.interrupt()
        self.open = not self.open
        self._screen.set_focus(None if self.open else "menu")

    def handle(self, event: Event) -> None:
        """While it is open."""
        screen = self._screen
        outside = event.type == pygame.MOUSEBUTTONDOWN and not screen.target_at(event.pos)
        if outside or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
            self.toggle()
        else:
            Screen.handle(screen, event)

    def paint(self, canvas: Canvas, button: Rect, entries: Callable[[], Sequence[Entry]]) -> None:
        """After all else."""
        if self.open:
            canvas.targets.clear()
        canvas.button(button, Command("menu", "", "menu", self.toggle))
        if not self.open:
            return
        rows = [(entry, _PICTURE_ROW if entry.picture else _ROW) for entry in entries()]
        card = Rect(0, 0, canvas.px(_WIDTH), canvas.px(sum(h for _, h in rows) + 2 * t.GAP))
        card.topright = button.right, button.bottom + canvas.px(t.GAP)
        canvas.box(canvas.inset(card, -2), canvas.theme.frame, t.RADIUS + 2)
        canvas.card(card)
        inner = canvas.inset(card, t.GAP)
        for entry, height in rows:
            self._paint_entry(canvas, canvas.cut(inner, "top", height), entry)

    def _paint_entry(self, canvas: Canvas, row: Rect, entry: Entry) -> None:
        theme, (key, label, icon, action, _) = canvas.theme, entry.command
        if action and canvas.target(key, row, partial(self._choose, action), t.GAP):
            canvas.box(row, theme.hover, t.GAP)
        row, ink = canvas.inset(row, 10, 3), theme.ink if action else theme.frame
        if entry.picture:
            entry.picture(canvas, canvas.cut(row, "left", 84, 10))
        else:
            canvas.icon(icon, canvas.cut(row, "left", 24, 10).center, ink)
        keys = canvas.cut(row, "right", 58 * bool(entry.keys))
        canvas.text(entry.keys, keys, t.SMALL - 1, theme.soft_ink, "right")
        canvas.text(label, row, t.BODY - 1, ink, bold=True)

    def _choose(self, action: Action) -> None:
        self.toggle()
        action()
