"""Tidying a text before it is broken into lines, in the window or on paper."""

import unicodedata

from game.formats.fonts import JOINERS

FIRST_SCRIPT_WITHOUT_SPACES = "\u2e80"
"""Chinese and Japanese characters start here."""

_NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
_KEPT = JOINERS | {_NO_BREAK_SPACE}


def one_line(text: str) -> str:
    """Replace line breaks and control characters by single spaces, and compose accents.

    A no-break space stays. A narrow one, as in French numbers, gets the usual width.
    """
    text = unicodedata.normalize("NFC", text).replace("\N{NARROW NO-BREAK SPACE}", _NO_BREAK_SPACE)
    visible = "".join(letter if letter.isprintable() or letter in _KEPT else " " for letter in text)
    return " ".join(word for word in visible.split(" ") if word.strip())
