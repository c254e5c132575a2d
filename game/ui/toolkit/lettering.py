"""Measure and draw one line of text, in any script.

The text given here is final: whoever calls has translated it already.
"""

import re
from functools import lru_cache
from math import ceil
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from game.formats.fonts import bundled_fonts, is_wide, own_font, runs
from game.geometry.colours import RGB
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, shrink

_FIRST_COMPLEX_SCRIPT = "\u0590"
"""No script before this character runs from right to left, or joins its letters."""


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool) -> int:
    """Return the width in pixels of a line whose type is `size` pixels high."""
    width = sum(font.size(run)[0] for font, run in _font_runs(text, size, bold))
    return ceil(width / _enlargement(size))


@cached
def lettering(text: str, size: int, bold: bool, colour: RGB) -> Surface:
    """Draw a line of text on a clear surface that just holds it."""
    main_font = _font(own_font(bold), size, bold)
    factor = _enlargement(size)
    width = max(1, width_of(text, size, bold))
    height = ceil(main_font.get_height() / factor)
    large = blank((width * factor, height * factor), colour)
    left = 0
    for font, run in _font_runs(text, size, bold):
        if font.size(run)[0] == 0:
            continue
        top = main_font.get_ascent() - font.get_ascent()  # so that all fonts share a baseline
        image = font.render(run, True, colour)
        large.blit(image, (left, top), special_flags=pygame.BLEND_RGBA_MAX)
        left += image.get_width()
    return shrink(large, factor)


def visual_order(text: str) -> str:
    """Put the characters in the order in which they stand from left to right.

    Brackets in right-to-left text are mirrored. A line with a small Latin letter in it is taken
    to be one of the game's own sentences, which start on the left.
    """
    from bidi.algorithm import get_display  # unlike `bidi.get_display`, it mirrors brackets

    direction = "L" if re.search("[a-z]", text) else None
    # It raises for the isolating marks, which are invisible and which some phones put in names.
    return str(get_display(re.sub("[\u2066-\u2069]", "", text), base_dir=direction))


def _font_runs(text: str, size: int, bold: bool) -> list[tuple[Font, str]]:
    """Split text into the parts that each font draws, from left to right."""
    parts = runs(text, bold)
    bundled = bundled_fonts(bold)
    if max(text, default="") < _FIRST_COMPLEX_SCRIPT or all(path in bundled for path, _ in parts):
        return [(_font(path, size, bold), run) for path, run in parts]
    from fontTools.unicodedata import script

    parts = runs(visual_order(text), bold)
    # A system's font is made bold by smearing it, which would blot a Chinese character.
    return [
        (_font(path, size, bold and not is_wide(run[0]), script(max(run))), run)
        for path, run in parts
    ]


def _enlargement(size: int) -> int:
    """Return how many times too large to draw this size, before it is scaled down.

    Letters are placed on whole pixels, so small ones would be unevenly spaced.
    """
    return min(6, 1 + 90 // max(4, size))


@lru_cache(maxsize=96)
def _font(path: Path, size: int, bold: bool, script: str = "") -> Font:
    """Open a font at its enlarged size. `script` tells it how to join letters."""
    font = Font(path, max(4, size) * _enlargement(size))
    font.set_bold(bold and path not in bundled_fonts(True))
    if script:
        font.set_script(script)
    return font
