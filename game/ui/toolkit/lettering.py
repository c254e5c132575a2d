"""Text in the bundled font, wrapped and shrunk so that it is never cut off."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.geometry.colours import RGB
from game.resources import data_folder
from game.ui.toolkit.cache import cached

LINE_SPACING = 1.28
_SMALLEST_SHARE = 0.68


@lru_cache(maxsize=48)
def font(size: int, bold: bool) -> pygame.font.Font:
    name = "Nunito-ExtraBold.ttf" if bold else "Nunito-SemiBold.ttf"
    return pygame.font.Font(data_folder("assets") / "fonts" / name, max(4, size))


@cached
def lettering(text: str, size: int, bold: bool, colour: RGB) -> Surface:
    return font(size, bold).render(text or " ", True, colour)


@lru_cache(maxsize=1024)
def fit(text: str, size: int, bold: bool, width: int, height: int) -> tuple[int, tuple[str, ...]]:
    """The largest type size up to `size` at which the text fits the box, and its lines.

    Only text that nobody laid out, such as a very long file name, ends in an ellipsis.
    """
    words = "".join(c if c.isprintable() and ord(c) < 0x10000 else " " for c in text[:600]).split()
    for trial in range(size, int(size * _SMALLEST_SHARE) - 1, -1):
        face, room = font(trial, bold), max(1, int(height / (trial * LINE_SPACING)))
        lines = _wrap(words, face, width)
        if len(lines) <= room and all(face.size(line)[0] <= width for line in lines):
            return trial, tuple(lines)
    lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return trial, tuple(_shorten(line, face, width) for line in lines)


def _wrap(words: list[str], face: pygame.font.Font, width: int) -> list[str]:
    lines = words[:1] or [""]
    for word in words[1:]:
        if face.size(longer := f"{lines[-1]} {word}")[0] <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _shorten(line: str, face: pygame.font.Font, width: int) -> str:
    while len(line) > 1 and face.size(line)[0] > width:
        line = line[:-2] + "…"
    return line
