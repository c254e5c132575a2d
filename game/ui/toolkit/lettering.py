"""Text in any script, wrapped and shrunk so that it is never cut off."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from game.formats.fonts import own_font, runs
from game.geometry.colours import RGB
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, shrink

LINE_SPACING = 1.28
_SMALLEST_SHARE = 0.68
_FIRST_JOINED = "\u0590"  # no script before this runs from right to left, or joins its letters


def _oversize(size: int) -> int:
    """Letters are placed on whole pixels, so small ones are drawn large and scaled down."""
    return min(6, 1 + 90 // max(4, size))


@lru_cache(maxsize=96)
def _font(path: Path, size: int, bold: bool, script: str = "") -> Font:
    font = Font(path, max(4, size) * _oversize(size))
    font.set_bold(bold and path != own_font(bold))
    if script:
        font.set_script(script)
    return font


def _runs(text: str, size: int, bold: bool) -> list[tuple[Font, str]]:
    """From left to right, each in its font. The game's own sentences start on the left."""
    if max(text, default="") < _FIRST_JOINED or all(
        x == own_font(bold) for x, _ in runs(text, bold)
    ):
        return [(_font(path, size, bold), run) for path, run in runs(text, bold)]
    from bidi import get_display
    from fontTools.unicodedata import script

    ordered = runs(str(get_display(text, base_dir="L" if re.search("[a-z]", text) else None)), bold)
    return [(_font(path, size, bold, script(max(run))), run) for path, run in ordered]


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    return ceil(sum(font.size(run)[0] for font, run in _runs(text, size, bold)) / _oversize(size))


@cached
def lettering(text: str, size: int, bold: bool, colour: RGB) -> Surface:
    own, factor, left = _font(own_font(bold), size, bold), _oversize(size), 0
    box = max(1, width_of(text, size, bold)), ceil(own.get_height() / factor)
    large = blank((box[0] * factor, box[1] * factor), colour)
    for font, run in _runs(text, size, bold):
        if font.size(run)[0]:
            at = left, own.get_ascent() - font.get_ascent()
            left += large.blit(
                font.render(run, True, colour), at, None, pygame.BLEND_RGBA_MAX
            ).width
    return shrink(large, factor)


@lru_cache(maxsize=1024)
def fit(text: str, size: int, bold: bool, width: int, height: int) -> tuple[int, tuple[str, ...]]:
    """The largest type size up to `size` at which the text fits the box, and its lines.

    Only text that nobody laid out, such as a very long file name, ends in an ellipsis.
    """
    words = "".join(c if c.isprintable() else " " for c in text[:600]).split()
    for trial in range(size, int(size * _SMALLEST_SHARE) - 1, -1):
        measure, room = (
            partial(width_of, size=trial, bold=bold),
            max(1, int(height / (trial * LINE_SPACING))),
        )
        lines = _wrap(words, measure, width)
        if len(lines) <= room and all(measure(line) <= width for line in lines):
            return trial, tuple(lines)
    lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    return trial, tuple(_shorten(line, measure, width) for line in lines)


def _wrap(words: list[str], measure: Callable[[str], int], width: int) -> list[str]:
    lines = words[:1] or [""]
    for word in words[1:]:
        if measure(longer := f"{lines[-1]} {word}") <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def _shorten(line: str, measure: Callable[[str], int], width: int) -> str:
    while len(line) > 1 and measure(line) > width:
        line = line[:-2] + "…"
    return line
