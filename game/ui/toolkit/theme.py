"""The palette, the type sizes and the spacing scale. Sizes are in units of a 1000×750 window."""

from typing import NamedTuple

from game.geometry.colours import RGB

DESIGN_SIZE = (1000, 750)

UNLIMITED = 2000
"""A size larger than any window. A grid with columns this wide has only one."""

TIGHT, GAP, WIDE, MARGIN = 4, 8, 16, 24
BUTTON_HEIGHT, RADIUS = 46, 12
SMALL, BODY, HEADING, TITLE, DISPLAY = 15, 18, 22, 28, 64

WHITE: RGB = (255, 255, 255)
BLACK: RGB = (0, 0, 0)


class Theme(NamedTuple):
    """The colours of the light or the dark look."""

    page: RGB
    card: RGB
    hover: RGB
    edge: RGB
    frame: RGB
    """The rim of the board."""

    cell: RGB
    """An empty cell of the board."""

    ink: RGB
    """Text and icons."""

    soft_ink: RGB
    accent: RGB
    on_accent: RGB
    good: RGB
    bad: RGB
    gold: RGB


LIGHT = Theme(
    page=(243, 238, 229),
    card=(253, 251, 246),
    hover=(238, 240, 240),
    edge=(222, 214, 200),
    frame=(203, 190, 169),
    cell=(230, 222, 207),
    ink=(51, 48, 58),
    soft_ink=(112, 105, 104),
    accent=(38, 110, 150),
    on_accent=WHITE,
    good=(34, 126, 88),
    bad=(192, 56, 48),
    gold=(208, 148, 24),
)
DARK = Theme(
    page=(27, 30, 39),
    card=(40, 44, 56),
    hover=(54, 60, 76),
    edge=(60, 66, 82),
    frame=(84, 92, 116),
    cell=(46, 51, 67),
    ink=(236, 234, 230),
    soft_ink=(160, 165, 180),
    accent=(122, 190, 230),
    on_accent=(20, 28, 40),
    good=(112, 204, 156),
    bad=(250, 130, 118),
    gold=(244, 198, 84),
)


def mix(first: RGB, second: RGB, share: float) -> RGB:
    """Blend two colours. A `share` of 0 gives the first, and 1 the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
