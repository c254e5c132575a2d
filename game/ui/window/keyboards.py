"""Key presses as shortcuts see them, whatever the keyboard's layout."""

from unicodedata import name

import pygame
from pygame.event import Event

_NO_CHARACTER = 1 << 30  # SDL sets this bit for arrows, function keys and the like


def as_shortcut(event: Event) -> Event:
    """A Latin letter is itself, and a key of another script is the US letter in its place.

    With Alt a key only types, since AltGr may come as Alt, or on Windows as Ctrl and Alt.
    """
    key, mod, place = event.key, event.mod, getattr(event, "scancode", 0)
    if key & _NO_CHARACTER:
        return event
    if mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        key = key if key <= pygame.K_SPACE or key == pygame.K_DELETE else pygame.K_UNKNOWN
        mod &= ~(pygame.KMOD_CTRL | pygame.KMOD_ALT)
    elif pygame.KSCAN_A <= place <= pygame.KSCAN_Z and _of_another_script(key):
        key = pygame.K_a + place - pygame.KSCAN_A
    return Event(event.type, event.dict | {"key": key, "mod": mod})


def _of_another_script(key: int) -> bool:
    return key == pygame.K_UNKNOWN or (key > 0xFF and not name(chr(key), "").startswith("LATIN"))
