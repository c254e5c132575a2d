"""Text to and from the system's clipboard, under pygame and pygame-ce."""

import sys

import pygame
import pygame.scrap

_UTF8 = "text/plain;charset=utf-8"
_ENCODING, _END = ("utf-16-le", "\0") if sys.platform == "win32" else ("utf-8", "")
"""On Windows, pygame hands that type's bytes to the system as they are, which wants UTF-16."""


def copy(text: str) -> bool:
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
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):
            return str(get_text())
        pygame.scrap.init()
        data = pygame.scrap.get(_UTF8)
        text = (
            data.decode(_ENCODING, "replace")
            if data
            else (pygame.scrap.get(pygame.SCRAP_TEXT) or b"").decode(errors="replace")
        )
    except (pygame.error, NotImplementedError):
        return ""
    return text.partition("\0")[0]
