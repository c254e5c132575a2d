"""Reading solids and solid pieces that people have drawn as layers, one below another.

Pictures titled "Layer 1", "Layer 2", … are layers, in the order of their numbers. A number that
comes again begins the next solid. With `--layers`, a board's pictures need no titles.
"""

import re
from collections import Counter
from typing import NamedTuple

from game.errors import BadInput
from game.formats.labels import without_labels
from game.formats.lines import TextLine, is_empty, is_prose, is_ruler, line_error
from game.formats.markup import plain_marks, split_lines
from game.formats.text_grid import slashed_rows
from game.geometry.surfaces import MAX_SOLID_SIDE
from game.words import amount, gettext

MAX_LAYERED_LINES = 50_000

_TITLE = re.compile(r"[\W_]{0,20}layer[\s#_]{0,3}([0-9]{1,4})(?![0-9x×])(.*)", re.IGNORECASE)
"""A line such as `Layer 1`, `## Layer 2 of 3` or `layer 1: the base`: its number, and the rest."""

_TOP = re.compile(r"\W*(?:the )?top(?: layer)?\W*", re.IGNORECASE)
"""The rest of a title such as `Layer 1 (top)`. Read upside down, a solid would be mirrored."""

_TITLES_IN_A_ROW = re.compile(r"(?:[\W_]{0,200}+layer ?[0-9]++){2,}+[\W_]*", re.IGNORECASE)
_SIZE_LINE = re.compile(r"(?=.*[2-9])\s*[0-9]+(?:[\s,;x×X]+[0-9]+){2}[\s,;]*")
_BETWEEN_CELLS = re.compile(r'[\s,;"]')
_LETTERED_ROW = re.compile(r"(?:[^\W\d_]|[.#])+")


class Picture(NamedTuple):
    """Rows that lie together in a text."""

    rows: list[TextLine]
    number: int | None = None
    """The number in its title, or None if it has no title."""


def has_layer_titles(text: str) -> bool:
    """Say whether a text has titles of layers. One alone counts only if it has no other words."""
    plain = plain_marks(text)
    if "layer" not in plain.lower():
        return False
    lines = plain.splitlines()
    rests = [title[2] for title in map(_TITLE.fullmatch, lines) if title]
    if len(rests) > 1 or any(map(_TITLES_IN_A_ROW.fullmatch, lines)):
        return True
    return bool(rests) and not any(map(str.isalnum, rests[0]))


def split_pictures(text: str, name: str, keep_letters: bool = False) -> list[Picture]:
    """Cut a text into pictures at its titles, empty lines and words. Raises BadInput.

    With `keep_letters`, letters in the order of the alphabet are pieces, and not labels.
    """
    if text.count("\n") > MAX_LAYERED_LINES:
        cause = gettext("it is over the limit of {limit} lines for boards")
        raise BadInput(cause.format(limit=amount(MAX_LAYERED_LINES))).within(name)
    # Titles are sought first, since one may stand outside the code fence that holds its rows.
    titles = _titles(text, name)
    lines = [line for line in split_lines(text, name) if line.number not in titles]
    lines += [TextLine(number, "") for number in titles]
    lines = without_labels(sorted(lines, key=lambda line: line.number), keep_letters)
    width = _usual_width(lines)

    pictures = [Picture([])]
    for line in lines:
        if line.number in titles:
            if pictures[-1].number is not None and not pictures[-1].rows:
                raise _empty_layer(name, line)
            pictures.append(Picture([], titles[line.number]))
        elif _is_row(line, width):
            pictures[-1].rows.extend(slashed_rows(line) or [line])
        elif pictures[-1].rows:
            pictures.append(Picture([]))
    if pictures[-1].number is not None and not pictures[-1].rows:
        raise _empty_layer(name, TextLine(max(titles), ""))
    return [picture for picture in pictures if picture.rows]


def _titles(text: str, name: str) -> dict[int, int]:
    """Return the layer's number for each line that is a title, by the number of that line."""
    titles = {}
    for number, line in enumerate(plain_marks(text).splitlines(), 1):
        if _TITLES_IN_A_ROW.fullmatch(line):
            cause = gettext("the layers stand side by side; put them one below another")
            raise line_error(name, TextLine(number, line), cause)
        if title := _TITLE.fullmatch(line):
            titles[number] = int(title[1])
            if titles[number] == 1 and _TOP.fullmatch(title[2]):
                cause = gettext("layer 1 must be the lowest, not the top")
                raise line_error(name, TextLine(number, line), cause)
    return titles


def _empty_layer(name: str, line: TextLine) -> BadInput:
    return line_error(name, line, gettext("a layer has a title, but no picture"))


def _cells(line: TextLine) -> str:
    return _BETWEEN_CELLS.sub("", line.text)


def _usual_width(lines: list[TextLine]) -> int:
    """Return the number of marks that most lines have."""
    widths = Counter(len(_cells(line)) for line in lines if not is_empty(line))
    return max(widths, key=lambda width: widths[width], default=0)


def _is_row(line: TextLine, width: int) -> bool:
    """Say whether a line is a row of a picture, and not empty, words, a size or a ruler.

    In a layer, each letter of a row may be of another piece. So a line that looks like a word is
    still a row if it has the usual width.
    """
    if is_empty(line) or _SIZE_LINE.fullmatch(line.text):
        return False
    cells = _cells(line)
    if is_ruler(line.text):
        return len(cells) == width or cells[0] in "*+"
    if len(cells) == width and _LETTERED_ROW.fullmatch(cells):
        return True
    return not is_prose(line.text)


def group_layers(pictures: list[Picture], name: str) -> list[list[Picture]]:
    """Group titled pictures into solids, each with its lowest layer first. Raises BadInput."""
    solids: list[dict[int, Picture]] = []
    for picture in pictures:
        if picture.number is None:
            continue
        if not solids or picture.number in solids[-1]:
            solids.append({})
        solids[-1][picture.number] = picture
    for layers in solids:
        first_row = next(iter(layers.values())).rows[0]
        if len(layers) > MAX_SOLID_SIDE:
            cause = gettext("the solid has more than {limit} layers").format(limit=MAX_SOLID_SIDE)
            raise line_error(name, first_row, cause)
        missing = set(range(1, len(layers) + 1)) - layers.keys()
        if missing:
            cause = gettext("layer {number} is missing; the layers count from 1, the lowest")
            raise line_error(name, first_row, cause.format(number=min(missing)))
    return [[layers[number] for number in sorted(layers)] for layers in solids]
