"""Key presses as shortcuts see them, whatever the keyboard's layout."""

from unicodedata import name

import pygame
from pygame.event import Event

_NO_CHARACTER = 1 << 30  # SDL sets this bit for arrows, function keys and the like
_QUESTION_MARK_KEYS = {
    ("/", pygame.KSCAN_SLASH),  # English, Japanese
    ("ß", pygame.KSCAN_MINUS),  # German
    (",", pygame.KSCAN_M),  # French
    ("'", pygame.KSCAN_MINUS),  # Spanish, Italian
    ("+", pygame.KSCAN_MINUS),  # Nordic
}
"""The keys that give "?" with Shift: what each types without it, and its place."""


def as_shortcut(event: Event) -> Event:
    """Return a key press with the key that shortcuts should compare with.

    A Latin letter is itself. A letter of another script becomes the US letter in its place.
    A letter with Alt is no shortcut, since AltGr may come as Alt, or on Windows as Ctrl and Alt.
    """
    key, mod = event.key, event.mod
    place = getattr(event, "scancode", 0)
    if key & _NO_CHARACTER:
        return event
    if mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        if key > pygame.K_SPACE and key != pygame.K_DELETE:
            key = pygame.K_UNKNOWN
        mod &= ~(pygame.KMOD_CTRL | pygame.KMOD_ALT)
    elif pygame.KSCAN_A <= place <= pygame.KSCAN_Z and _of_another_script(key):
        key = pygame.K_a + place - pygame.KSCAN_A
    return Event(event.type, event.dict | {"key": key, "mod": mod})


def is_question_mark(event: Event) -> bool:
    """Whether a key press is "?".

    Text input is off during play, so SDL tells only the key and not what it would type.
    """
    if event.key == pygame.K_QUESTION:
        return True
    if event.key & _NO_CHARACTER or not event.mod & pygame.KMOD_SHIFT:
        return False
    return (chr(event.key), getattr(event, "scancode", 0)) in _QUESTION_MARK_KEYS


def _of_another_script(key: int) -> bool:
    return key == pygame.K_UNKNOWN or (key > 0xFF and not name(chr(key), "").startswith("LATIN"))
