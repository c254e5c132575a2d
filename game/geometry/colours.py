"""The colours of pieces, the same in the window, the terminal and exported pictures.

Lightness varies as well as hue, so that they stay apart under colour blindness; a test checks it.
"""

import colorsys

RGB = tuple[int, int, int]

PLAIN: RGB = (176, 184, 196)
"""A piece that has no colour yet, and cells that form no piece."""

PALETTE: tuple[RGB, ...] = (
    (248, 220, 108),
    (58, 128, 215),
    (214, 96, 82),
    (97, 198, 139),
    (169, 126, 198),
    (183, 227, 250),
    (220, 148, 180),
)
"""What the player chooses from, in the puzzles that have colours."""

_GOLDEN = 0.618034


def paler(colour: RGB) -> RGB:
    red, green, blue = ((3 * part + 2 * 255) // 5 for part in colour)
    return red, green, blue


def wheel_colour(step: int) -> RGB:
    """For large sets: each step goes round the colour wheel, to where it is least crowded."""
    parts = colorsys.hls_to_rgb(step * _GOLDEN % 1, 0.56 + step % 3 * 0.08, 0.5)
    red, green, blue = (round(255 * part) for part in parts)
    return red, green, blue
