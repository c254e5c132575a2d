"""One line of text with a caret and a selection, and what the keys do to it."""

import re
from unicodedata import category

import pygame
from pygame.event import Event

from game.ui.toolkit import clipboard
from game.ui.toolkit.screen import with_command_key


class LineEditor:
    def __init__(self, text: str, longest: int) -> None:
        self.text, self._longest = text, longest
        self.caret = self.anchor = 0
        self._before = text

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def move(self, to: int, selecting: bool = False) -> None:
        self.caret = max(0, min(to, len(self.text)))
        self.anchor = self.anchor if selecting else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, typed: str) -> None:
        head, tail = self.text[: self.selection.start], self.text[self.selection.stop :]
        typed = "".join(
            c for c in re.sub(r"[\r\n\t]+", " ", typed[:1000]) if category(c) not in ("Cc", "Cs")
        )
        head += typed[: max(0, self._longest - len(head) - len(tail))]
        self._before, self.text = self.text, head + tail
        self.move(len(head))

    def press(self, event: Event) -> None:
        key, command = event.key, with_command_key(event)
        selecting, selected = bool(event.mod & pygame.KMOD_SHIFT), self.text[self.selection]
        backward = key in (pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_HOME)
        if key in (pygame.K_HOME, pygame.K_END):
            self.move(0 if backward else len(self.text), selecting)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT) and selected and not selecting:
            self.move(self.selection.start if backward else self.selection.stop)
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.move(self._stop(backward, command), selecting)
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.move(self.caret if selected else self._stop(backward, command), True)
            self.insert("")
        elif command and key == pygame.K_a:
            self.select_all()
        elif command and key in (pygame.K_c, pygame.K_x) and selected:
            if clipboard.copy(selected) and key == pygame.K_x:
                self.insert("")
        elif command and key == pygame.K_v:
            self.insert(clipboard.paste().strip("\r\n"))
        elif command and key == pygame.K_z:
            self.select_all()
            self.insert(self._before)

    def _stop(self, backward: bool, by_word: bool) -> int:
        """The next place for the caret. An accent stays with its letter."""
        stops = [n for n, character in enumerate(self.text) if category(character)[0] != "M"]
        stops = [word.start() for word in re.finditer(r"\S+", self.text)] if by_word else stops
        if backward:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(self.text))
