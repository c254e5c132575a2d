"""The clean text picture of a solid: the picture of each layer under its title, lowest first."""

import re
from collections.abc import Iterable, Sequence

from game.errors import BadInput
from game.words import gettext

SOLID_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*")
"""Matches a size such as `3x4x5`. The groups are the layers, the rows and the columns."""

_TITLE = re.compile(r"\blayer ?([0-9]{1,9})", re.IGNORECASE)


def is_solid_picture(picture: str) -> bool:
    """Say whether a level's `board` is a solid: a size such as `3x4x5`, or titled layers."""
    return bool(SOLID_SIZE.fullmatch(picture) or _TITLE.search(picture))


def titled(layers: Iterable[Sequence[str]]) -> list[str]:
    """Return the lines of a solid's picture, given the rows of each layer.

    The titles are part of the format, so they are not translated.
    """
    lines = []
    for number, rows in enumerate(layers, 1):
        lines += ["", f"Layer {number}", *rows]
    return lines[1:]


def split_layers(picture: str) -> list[list[str]]:
    """Return the rows of each layer of a picture. Raise BadInput if its titles are out of order.

    Rows are parted by `/` or white space.
    """
    before, *parts = _TITLE.split(picture.replace("/", "\n"))
    numbers = [int(number) for number in parts[::2]]
    if before.strip() or not numbers or numbers != list(range(1, len(numbers) + 1)):
        # Translators: "Layer 1" and "Layer 2" are words of the file format, and stay English.
        raise BadInput(gettext("the layers must be titled Layer 1, Layer 2 and so on, in order"))
    return [text.split() for text in parts[1::2]]


def check_layer_size(number: int, size: tuple[int, int], first_size: tuple[int, int]) -> None:
    """Raise BadInput unless a layer has the (rows, columns) of the first."""
    if size != first_size:
        message = gettext(
            "layer {number} is {size}, but layer 1 is {first_size}. "
            "Draw all layers the same size, with '#' where there is no cube"
        )
        raise BadInput(
            message.format(
                number=number, size="{}x{}".format(*size), first_size="{}x{}".format(*first_size)
            )
        )
