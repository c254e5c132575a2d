"""Finding a picture's rows among titles and size lines, and splitting each row into cells.

What the marks mean is left to `board_text` and `piece_text`.
"""

import csv
import re
from itertools import takewhile
from math import gcd
from typing import NamedTuple

from game.errors import BadInput
from game.formats.lines import BLANK, TextLine, is_prose, is_ruler, line_error
from game.formats.markup import single_mark
from game.words import gettext

SIZE_LINE = re.compile(r'[\s"]*+([0-9]{1,3})(?:[\s,;x×X"]++([0-9]{1,3}))?[\s,;"]*+')
"""A line with one or two numbers, such as `8`, `6 10` or `6x10`."""

_SLASHED = re.compile(r"[^/\s]+(/[^/\s]+)+/?")
_LONGEST_QUOTED_FIELD = 20


class SizeLine(NamedTuple):
    """A line above a picture that gives its size in one or two numbers."""

    line: TextLine
    numbers: list[int]


class PictureLines(NamedTuple):
    """The lines of a picture, and what stands around them."""

    lines: list[TextLine]
    size_line: SizeLine | None
    doubtful: list[TextLine]
    """Lines just above or below that read as words, but have the width of a row."""


def find_picture(lines: list[TextLine], name: str) -> PictureLines:
    """Strip the words, rulers and size line from around a picture. Raises BadInput if none is."""
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        raise BadInput(gettext("the file is empty")).within(name)
    if len(filled) == 1 and (rows := slashed_rows(filled[0])):
        return PictureLines(rows, None, [])
    end = _end_of_picture(filled)
    start, size_line = _start_of_picture(filled, end)
    width = len(filled[end - 1].text.strip())

    def could_be_row(line: TextLine) -> bool:
        return bool(re.fullmatch(rf"\s*([^\W\d_]|[.#]){{{width}}}\s*", line.text))

    first = filled[start]
    if end - start == 1 and is_prose(first.text) and not could_be_row(first):
        raise line_error(name, filled[0], gettext("there is text here, but no picture of a board"))
    above = takewhile(could_be_row, reversed(filled[:start]))
    below = takewhile(could_be_row, filled[end:])
    # Empty lines inside the picture stay, so go back to the indexes in `lines`.
    indexes = [index for index, line in enumerate(lines) if line.text.strip()]
    return PictureLines(lines[indexes[start] : indexes[end - 1] + 1], size_line, [*above, *below])


def _end_of_picture(filled: list[TextLine]) -> int:
    """Return the index after the last line that is neither words nor a closing ruler."""
    end = len(filled)
    while end > 1:
        above = filled[end - 2].text
        last = filled[end - 1].text
        if not (is_prose(last, above) or _is_closing_ruler(last.strip(), above.strip())):
            break
        end -= 1
    return end


def _start_of_picture(filled: list[TextLine], end: int) -> tuple[int, SizeLine | None]:
    """Return the index of the picture's first row, and the size line above it, if any."""
    last_row = filled[end - 1].text
    size_line = None
    for index, line in enumerate(filled[: end - 1]):
        size = SIZE_LINE.fullmatch(line.text)
        below = filled[index + 1].text
        if size and not _could_be_binary_row(line.text, last_row):
            size_line = SizeLine(line, [int(number) for number in size.groups() if number])
        elif not (is_prose(line.text, below) or _is_ornament(filled, index, last_row)):
            return index, size_line
    return end - 1, size_line


def slashed_rows(line: TextLine) -> list[TextLine]:
    """Split a picture that is written on one line, as `##./.##`. Any other line gives no rows."""
    text = line.text.strip()
    if not _SLASHED.fullmatch(text):
        return []
    return [TextLine(line.number, row) for row in text.strip("/").split("/")]


def _is_closing_ruler(text: str, above: str) -> bool:
    """Return whether a line is a ruler, with another mark and width than the row above it."""
    return is_ruler(text) and len(text) != len(above) and text[0] not in above


def _is_ornament(filled: list[TextLine], index: int, last_row: str) -> bool:
    """Return whether a line is a title's underline, or the bare `#` or banner of a comment."""
    line = filled[index].text
    text = line.strip()
    has_row_width = len(text) == len(last_row.strip())
    if is_ruler(line) and text[0] not in last_row and (text[0] in "-=" or not has_row_width):
        return True
    if text.strip("#*/,;") or has_row_width:
        return False
    comment_follows = any(is_prose(later.text) for later in filled[index + 1 : index + 3])
    ends_comment = index > 0 and text == "#" and "." in last_row
    return comment_follows or ends_comment


def _could_be_binary_row(text: str, last_row: str) -> bool:
    """Return whether a line such as `1 1` is a row of ones and zeros, as long as the last row."""
    digits = re.sub(r"\W", "", text)
    last_digits = re.sub(r"\W", "", last_row)
    return set(digits + last_digits) <= {"0", "1"} and len(digits) == len(last_digits)


def split_cells(lines: list[TextLine], name: str) -> tuple[list[TextLine], bool]:
    """Return the lines with one character for each cell, and whether they were a table."""
    table = split_fields(lines, name)
    if table is None:
        return close_up(lines), False
    rows = []
    for line, fields in zip(lines, table, strict=True):
        for field in fields:
            if len(field) > 1:
                cause = gettext("a cell holds {text}; each must hold a single mark")
                raise line_error(name, line, cause.format(text=repr(field[:_LONGEST_QUOTED_FIELD])))
        rows.append(TextLine(line.number, "".join(fields)))
    return rows, True


def close_up(lines: list[TextLine]) -> list[TextLine]:
    """Remove the indent, and the columns of blanks that only space the cells evenly."""
    texts = [line.text.expandtabs().rstrip() for line in lines]
    used = {column for text in set(texts) for column, mark in enumerate(text) if mark != BLANK}
    left = min(used, default=0)
    step = gcd(*(column - left for column in used)) or 1
    return [
        TextLine(line.number, text[left::step]) for line, text in zip(lines, texts, strict=True)
    ]


def split_fields(lines: list[TextLine], name: str) -> list[list[str]] | None:
    """Split each line into its fields, if the lines are a table. An empty field gives a blank."""
    delimiter = _delimiter([line.text for line in lines if line.text.strip()])
    if delimiter is None:
        return None
    return [_fields(line, delimiter, name) for line in lines]


def _delimiter(texts: list[str]) -> str | None:
    """Return `;` or `,` if most lines have it, or a tab if tabs part single marks."""
    for delimiter in ";,":
        if 2 * sum(delimiter in text for text in texts) > len(texts):
            return delimiter
    if any("\t" in text.strip() for text in texts):
        fields = {field for text in texts for field in text.split("\t")}
        if all(len(single_mark(field)) <= 1 for field in fields):
            return "\t"
    return None


def _fields(line: TextLine, delimiter: str, name: str) -> list[str]:
    try:
        rows = csv.reader([line.text.strip(BLANK)], delimiter=delimiter, skipinitialspace=True)
        return [single_mark(field) or BLANK for field in next(rows, [])]
    except csv.Error as error:
        cause = gettext("this is not valid CSV: {detail}").format(detail=str(error))
        raise line_error(name, line, cause) from None
