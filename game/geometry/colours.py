"""The colours of pieces, the same in the window, the terminal and exported pictures.

Lightness varies as well as hue, so that they stay apart under colour blindness; a test checks it.
"""

import colorsys

RGB = tuple[int, int, int]

PLAIN: RGB = (176, 184, 196)
"""The colour of a piece that has none yet, and of cells that form no piece."""

PALETTE: tuple[RGB, ...] = (
    (248, 220, 108),
    (58, 128, 215),
    (214, 96, 82),
    (97, 198, 139),
    (169, 126, 198),
    (183, 227, 250),
    (220, 148, 180),
)
"""The colours that the player chooses from, in the puzzles that have colours."""

_GOLDEN_RATIO = 0.618034
_LIGHTNESS = 0.56
_LIGHTNESS_STEP = 0.08
_SATURATION = 0.5


def paler(colour: RGB) -> RGB:
    """Mix three parts of a colour with two parts of white."""
    red, green, blue = ((3 * part + 2 * 255) // 5 for part in colour)
    return red, green, blue


def wheel_colour(step: int) -> RGB:
    """Return a colour for piece number `step` of a large set.

    Each step goes round the colour wheel by the golden ratio, which keeps the hues far apart.
    """
    hue = step * _GOLDEN_RATIO % 1
    lightness = _LIGHTNESS + step % 3 * _LIGHTNESS_STEP
    parts = colorsys.hls_to_rgb(hue, lightness, _SATURATION)
    red, green, blue = (round(255 * part) for part in parts)
    return red, green, blue
