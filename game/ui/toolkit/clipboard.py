"""Text to and from the system's clipboard, under pygame and pygame-ce."""

import sys

import pygame
import pygame.scrap

_UTF8 = "text/plain;charset=utf-8"
# On Windows, pygame hands that type's bytes to the system as they are, and the system wants UTF-16.
_ENCODING, _END = ("utf-16-le", "\0") if sys.platform == "win32" else ("utf-8", "")


def copy(text: str) -> bool:
    """Put text on the clipboard. Returns False if there is no clipboard."""
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            pygame.scrap.init()
            pygame.scrap.put(_UTF8, (text + _END).encode(_ENCODING))
    except (pygame.error, NotImplementedError):
        return False
    return True


def paste() -> str:
    """Return the text on the clipboard, or "" if there is none."""
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):
            return str(get_text())
        pygame.scrap.init()
        if data := pygame.scrap.get(_UTF8):
            text = data.decode(_ENCODING, "replace")
        else:
            text = (pygame.scrap.get(pygame.SCRAP_TEXT) or b"").decode(errors="replace")
    except (pygame.error, NotImplementedError):
        return ""
    return text.partition("\0")[0]
