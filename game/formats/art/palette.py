"""The colours that a drawing can name."""

import re

RGBA = tuple[int, int, int, int]

PALETTE = {
    "ink": "#343042",
    "slate": "#56607e",
    "grey": "#98a0b2",
    "silver": "#d0d6e0",
    "white": "#fffdf8",
    "cream": "#faeccc",
    "sand": "#efca8c",
    "tan": "#d8a064",
    "brown": "#a46c46",
    "umber": "#704a38",
    "wine": "#b03a46",
    "red": "#e4564a",
    "orange": "#f4923e",
    "gold": "#f2b838",
    "yellow": "#fddc60",
    "lime": "#a8d058",
    "green": "#5cac60",
    "pine": "#347e5c",
    "teal": "#3aacaa",
    "sky": "#a4d8f2",
    "blue": "#488cd2",
    "navy": "#36589c",
    "purple": "#8e6ac4",
    "lilac": "#c8b0e8",
    "pink": "#f8a8b0",
    "rose": "#e8688c",
    "shade": "#38205028",
    "shine": "#ffffff55",
}
"""The last two let what is under them show through."""

OPAQUE = 255

_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")


def colour_named(word: str) -> RGBA | None:
    """Return the colour for a name, `#rrggbb` or `#rrggbbaa`. Any other word gives None."""
    code = PALETTE.get(word, word)
    if not _HEX_COLOUR.fullmatch(code):
        return None
    red, green, blue, *alpha = bytes.fromhex(code[1:])
    return red, green, blue, alpha[0] if alpha else OPAQUE
