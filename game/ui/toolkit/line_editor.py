"""One line of text with a caret and a selection, and what the keys do to it."""

import re
from unicodedata import category

import pygame
from pygame.event import Event

from game.ui.toolkit import clipboard
from game.ui.toolkit.screen import with_command_key

_UNPRINTABLE = ("Cc", "Cs")
"""Unicode's categories of control characters and lone surrogates."""


class LineEditor:
    """A text of at most `longest` characters. The selection runs from `anchor` to `caret`."""

    def __init__(self, text: str, longest: int) -> None:
        self.text = text
        self.caret = 0
        self.anchor = 0
        self._longest = longest
        self._text_before_edit = text

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move(self, to: int, selecting: bool = False) -> None:
        """Move the caret. Unless `selecting`, that also ends the selection."""
        self.caret = max(0, min(to, len(self.text)))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor = 0
        self.caret = len(self.text)

    def insert(self, typed: str) -> None:
        """Replace the selection with as much of `typed` as there is room for."""
        head = self.text[: self.selection.start]
        tail = self.text[self.selection.stop :]
        one_line = re.sub(r"[\r\n\t]+", " ", typed[:1000])
        printable = "".join(c for c in one_line if category(c) not in _UNPRINTABLE)
        room = max(0, self._longest - len(head) - len(tail))
        head += printable[:room]
        self._text_before_edit = self.text
        self.text = head + tail
        self.move(len(head))

    def press(self, event: Event) -> None:
        """Act on a key that moves, deletes or is a shortcut. Letters come through `insert`."""
        key = event.key
        by_word = with_command_key(event)
        selecting = bool(event.mod & pygame.KMOD_SHIFT)
        has_selection = self.anchor != self.caret
        backward = key in (pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_HOME)
        if key in (pygame.K_HOME, pygame.K_END):
            self.move(0 if backward else len(self.text), selecting)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) and has_selection and not selecting:
            self.move(self.selection.start if backward else self.selection.stop)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.move(self._next_stop(backward, by_word), selecting)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if not has_selection:
                self.move(self._next_stop(backward, by_word), selecting=True)
            self.insert("")
        elif with_command_key(event):
            self._press_shortcut(key)

    def _press_shortcut(self, key: int) -> None:
        """Select all, copy, cut, paste or undo."""
        selected = self.text[self.selection]
        if key == pygame.K_a:
            self.select_all()
        elif key in (pygame.K_c, pygame.K_x) and selected:
            if clipboard.copy(selected) and key == pygame.K_x:
                self.insert("")
        elif key == pygame.K_v:
            self.insert(clipboard.paste().strip("\r\n"))
        elif key == pygame.K_z:
            self.select_all()
            self.insert(self._text_before_edit)

    def _next_stop(self, backward: bool, by_word: bool) -> int:
        """Return where the caret goes in one step. An accent stays with its letter."""
        if by_word:
            stops = [word.start() for word in re.finditer(r"\S+", self.text)]
        else:
            stops = [n for n, c in enumerate(self.text) if not category(c).startswith("M")]
        if backward:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(self.text))
