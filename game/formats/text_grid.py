"""From lines to rows of marks: titles, size lines, spacing and CSV.

What the marks mean is left to `board_text` and `piece_text`.
"""

import csv
import re
from itertools import takewhile
from math import gcd
from typing import NamedTuple

from game.errors import BadInput
from game.formats.lines import BLANK, TextLine, fail, is_prose, is_ruler
from game.formats.markup import single_mark

SIZE_LINE = re.compile(r'[\s"]*+([0-9]{1,3})(?:[\s,;x×X"]++([0-9]{1,3}))?[\s,;"]*+')


class Picture(NamedTuple):
    lines: list[TextLine]
    size_line: TextLine | None
    size: list[int]
    doubtful: list[TextLine]
    """Lines just above or below that read as words, but have the width of a row."""


def find_picture(lines: list[TextLine], name: str) -> Picture:
    """The picture's lines, without the words round them."""
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        raise BadInput(f"{name}: the file is empty")
    if len(filled) == 1 and (rows := slashed_rows(filled[0])):
        return Picture(rows, None, [], [])
    first, last, size_line, size = 0, len(filled), None, []
    while last > 1 and (
        is_prose(filled[last - 1], filled[last - 2].text) or _rules_off(filled, last - 1)
    ):
        last -= 1
    bottom = filled[last - 1].text
    for index, line in enumerate(filled[: last - 1]):
        numbers = SIZE_LINE.fullmatch(line.text)
        if numbers and not _could_be_binary_row(line.text, bottom):
            size_line, size = line, [int(number) for number in numbers.groups() if number]
        elif not (is_prose(line, filled[index + 1].text) or _is_ornament(filled, index, bottom)):
            break
        first = index + 1
    width = len(bottom.strip())

    def row_like(line: TextLine) -> bool:
        return bool(re.fullmatch(rf"\s*([^\W\d_]|[.#]){{{width}}}\s*", line.text))

    if is_prose(filled[first]) and last - first == 1 and not row_like(filled[first]):
        raise fail(name, filled[0], "there is text here, but no picture of a board")
    doubtful = [*takewhile(row_like, reversed(filled[:first])), *takewhile(row_like, filled[last:])]
    places = [index for index, line in enumerate(lines) if line.text.strip()]
    return Picture(lines[places[first] : places[last - 1] + 1], size_line, size, doubtful)


def slashed_rows(line: TextLine) -> list[TextLine]:
    """The rows of a picture written on one line, as `##./.##`; none for any other line."""
    if not re.fullmatch(r"[^/\s]+(/[^/\s]+)+/?", text := line.text.strip()):
        return []
    return [TextLine(line.number, row) for row in text.strip("/").split("/")]


def _rules_off(filled: list[TextLine], index: int) -> bool:
    """A ruler under a row in other marks, and of another width."""
    text, above = filled[index].text.strip(), filled[index - 1].text.strip()
    return is_ruler(filled[index]) and len(text) != len(above) and text[0] not in above


def _is_ornament(filled: list[TextLine], index: int, bottom: str) -> bool:
    """A title's underline, or the bare `#` or banner of a comment block."""
    text = filled[index].text.strip()
    underline = text[0] in "-=" or len(text) != len(bottom.strip())
    if is_ruler(filled[index]) and underline and text[0] not in bottom:
        return True
    if text.strip("#*/,;") or len(text) == len(bottom.strip()):
        return False
    comment_follows = any(is_prose(line) for line in filled[index + 1 : index + 3])
    return comment_follows or (index > 0 and text == "#" and "." in bottom)


def _could_be_binary_row(text: str, bottom: str) -> bool:
    digits, others = re.sub(r"\W", "", text), re.sub(r"\W", "", bottom)
    return set(digits + others) <= {"0", "1"} and len(digits) == len(others)


def split_cells(lines: list[TextLine], name: str) -> tuple[list[TextLine], bool]:
    """Each line as one character for each cell, and whether the lines came from a spreadsheet."""
    if (table := split_fields(lines, name)) is None:
        return close_up(lines), False
    for line, fields in zip(lines, table, strict=True):
        if word := next((field for field in fields if len(field) > 1), None):
            raise fail(name, line, f"a cell holds {word[:20]!r}; each must hold a single mark")
    return [TextLine(line.number, "".join(f)) for line, f in zip(lines, table, strict=True)], True


def close_up(lines: list[TextLine]) -> list[TextLine]:
    """Without the indent, and the blanks that only space the cells."""
    texts = [line.text.expandtabs().rstrip() for line in lines]
    columns = {at for text in set(texts) for at, mark in enumerate(text) if mark != BLANK}
    left = min(columns, default=0)
    step = gcd(*(column - left for column in columns)) or 1
    return [
        TextLine(line.number, text[left::step]) for line, text in zip(lines, texts, strict=True)
    ]


def split_fields(lines: list[TextLine], name: str) -> list[list[str]] | None:
    """The cells of each line, if the lines are a table."""
    body = [line.text for line in lines if line.text.strip()]
    delimiter = next((d for d in ";," if 2 * sum(d in text for text in body) > len(body)), None)
    if delimiter is None and any("\t" in text.strip() for text in body):
        fields = {field for text in body for field in text.split("\t")}
        delimiter = "\t" if all(len(single_mark(field)) <= 1 for field in fields) else None
    return [_fields(line, delimiter, name) for line in lines] if delimiter else None


def _fields(line: TextLine, delimiter: str, name: str) -> list[str]:
    try:
        rows = csv.reader([line.text.strip(BLANK)], delimiter=delimiter, skipinitialspace=True)
        return [single_mark(field) or BLANK for field in next(rows, [])]
    except csv.Error as error:
        raise fail(name, line, f"this is not valid CSV: {error}") from None
