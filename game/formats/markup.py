"""Taking a picture out of what it was pasted in: a code fence, a program, a table or a frame.

Rows whose cells were parted, as in an array or a table, come out as CSV. The others come out as
they were drawn.
"""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from game.formats.lines import TextLine, is_prose, line_error
from game.words import gettext

_LOOKALIKES = str.maketrans("·・“”„\u2018’│┃║", '.."""\'\'|||')
_INVISIBLE_CATEGORIES = ("Mn", "Me", "Cf")
"""Unicode's combining marks and format characters, which style an emoji or a keycap."""

_FENCE = re.compile(r"\s*(```|~~~)[^.]*$")

_REMARK = re.compile(r"\s(#|//|<-+)\s*[^\W\d_]{2}.*")
"""Words after a row, as in `....  # top`."""

_TRIPLE_QUOTE = re.compile(r"""^(\w+ ?= ?)?[ \t]*("{3}|'{3})\\?|("{3}|'{3})\)?$""", re.MULTILINE)
"""The start of one of Python's long strings, with any `name =` before it, or its end."""

_QUOTED_ROW = re.compile(
    r"""(?:\w+ ?= ?|\s*)(["'`])(?P<row>[^"'`]{2,})\1\s*+[,;+]*\s*+((#|//).*)?"""
)
"""A line of a program that is one string, as in `"..#.",  # top`."""

_COMMENT_IN_ARRAY = re.compile(
    r"""(?<=[,\[\]{}])[ \t]*+(#|//|/\*) ?\w\w[^"'\n]{0,200}$""", re.MULTILINE
)

_ARRAY_START = re.compile(r"""[\[{(]\s*+[\[{("']|[\[{]\s*+[01][\s,]""")
"""An opening bracket, and then another, a string, or a 0 or 1."""

_INNERMOST_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")

_ARRAY_ITEM = re.compile(r""""[^"\n]*"|'[^'\n]*'|[^\s,;]+|[;\n]""")
"""A string, a bare value, or what ends a row: a semicolon or a line break."""

_BETWEEN_ARRAYS = re.compile(r"[\]}=:]|\n\n")

_PLAIN_ROW = re.compile(r"""\s*+(?:[^][{}()=:"'/;,\s][,\s]*+){3,}+""")
"""Three or more marks, with none of a program's punctuation."""

_MARKS_OF_WORDS = {"true": "1", "false": "0", "none": "", "null": "", "nan": ""}

_AROUND_A_MARK = re.compile(r"(?<=^[01])[.,]0*(e\+00)?$|^\\|\*\*")
"""The decimals of `1.0`, and Markdown's backslash and bold."""

_BOXED_ROW = re.compile(r"\s*(\[.\] ?){2,}")
"""A row such as `[ ][#][ ]`."""

_BORDER = re.compile(r"(?=.*[-=─━═])(?=.*[|+┌-╋╒-╰])[-=+|:\s─-╿]+")
"""A line of a table or a frame, such as `+---+` or `|---|`."""


class _ArrayRow(NamedTuple):
    """The items on one line of an array, or between two of its semicolons."""

    number: int
    items: list[str]


def split_lines(text: str, name: str) -> list[TextLine]:
    """Split a text into numbered lines without their markup. Titles and pictures are left."""
    text = "\n".join(unfenced(plain_marks(text)))
    text = _TRIPLE_QUOTE.sub("", text)
    text = re.sub(r"(?m)^> ", "", text)
    lines = _array_rows(text, name)
    if not lines:
        for number, (before, line) in enumerate(pairwise(["", *text.split("\n")]), 1):
            if line or before:  # One empty line says as much as many.
                lines += [TextLine(number, row) for row in _bare_rows(line)]
    return _without_bars(lines) if "|" in text else lines


def plain_marks(text: str) -> str:
    """Make each mark one plain character: no wide forms, and nothing that only styles an emoji."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    invisible = [mark for mark in set(text) if unicodedata.category(mark) in _INVISIBLE_CATEGORIES]
    return text.translate(dict.fromkeys(map(ord, invisible)))


def unfenced(text: str) -> list[str]:
    """Split a text into lines. If it has Markdown code fences, empty the lines outside them."""
    lines = text.splitlines()
    has_backticks = "```" in text
    if not has_backticks and "~~~" not in text:
        return lines
    kept = []
    inside = False
    has_fence = False
    has_rows_outside = False
    for line in lines:
        is_fence = _FENCE.match(line) is not None and ("```" in line or not has_backticks)
        if is_fence:
            inside = not inside
            has_fence = True
        elif not inside and line.strip() and not is_prose(line):
            has_rows_outside = True
        kept.append(line if inside and not is_fence else "")
    tildes_are_rulers = has_rows_outside and not has_backticks
    return kept if has_fence and not tildes_are_rulers else lines


def single_mark(field: str) -> str:
    """Turn a cell as programs write it, such as `1.0` or `True`, into a mark. Others stay."""
    field = field.strip()
    if len(field) < 2:
        return field
    if field[0] == field[-1] and field[0] in "\"'`":
        return field[1:-1].strip()
    return _MARKS_OF_WORDS.get(field.lower(), _AROUND_A_MARK.sub("", field))


def _csv(cells: list[str]) -> str:
    return ",".join(f'"{cell}"' if "," in cell or ";" in cell else cell for cell in cells)


def _bare_rows(line: str) -> list[str]:
    """Return the rows in a line, without its quotes, its remark, or the box around each cell."""
    if quoted := _QUOTED_ROW.fullmatch(line):
        return quoted["row"].removesuffix("\\n").split("\\n")
    if "[" in line and _BOXED_ROW.fullmatch(line):
        return [_csv(re.findall(r"\[(.)\]", line))]
    if remark := _REMARK.search(line):
        row = line[: remark.start()]
        if 3 * row.count(".") > len(row.strip()):  # With fewer dots, it may be a title.
            return [row]
    return [line]


def _array_rows(text: str, name: str) -> list[TextLine]:
    """Return the rows of the arrays in a program or in JSON, with an empty line between arrays.

    A text that has no arrays gives no rows. Raises BadInput for a list of coordinates.
    """
    if not _ARRAY_START.search(text):
        return []
    text = _COMMENT_IN_ARRAY.sub("", text)
    rows: list[TextLine] = []
    outside = []
    number = 1
    counted_to = 0
    used_to = 0
    for group in _INNERMOST_BRACKETS.finditer(text):
        number += text.count("\n", counted_to, group.start())
        counted_to = group.start()
        found = [] if _is_subscript(group) else _rows_in_brackets(group[1], number)
        if found:
            between = text[used_to : group.start()]
            outside.append(between)
            if len(found) > 1 or _BETWEEN_ARRAYS.search(between):
                rows.append(TextLine(number, ""))
            rows += found
            used_to = group.end()
    if _has_plain_rows("\n".join([*outside, text[used_to:]])):
        return []  # The picture is outside the brackets, which were only in a title.
    _refuse_coordinates([row for row in rows if row.text], name)
    return rows


def _is_subscript(group: re.Match[str]) -> bool:
    """Return whether some brackets are an index or a size, as in `board[8][8]`."""
    before = group.string[group.start() - 1]
    return bool(re.fullmatch(r"\[\w*\]", group[0]) and re.match(r"[\w\]]", before))


def _has_plain_rows(text: str) -> bool:
    lines = pairwise(["", *text.split("\n")])
    return any(_PLAIN_ROW.fullmatch(line) and not is_prose(line, above) for above, line in lines)


def _refuse_coordinates(rows: list[TextLine], name: str) -> None:
    """Raise BadInput if every row is a pair of numbers, and they are not all 0 or 1."""
    if all(re.fullmatch(r"-?\d+,-?\d+", row.text) for row in rows):
        for row in rows:
            if not set(row.text) <= set("01,"):
                cause = gettext("these look like coordinates; draw the shape instead")
                raise line_error(name, row, cause)


def _rows_in_brackets(inner: str, number: int) -> list[TextLine]:
    """Read what one pair of brackets holds, from line `number`: strings that are rows, or cells."""
    rows = [_ArrayRow(number, [])]
    for item in _ARRAY_ITEM.findall(inner):
        if item == "\n":
            rows.append(_ArrayRow(rows[-1].number + 1, []))
        elif item == ";":
            rows.append(_ArrayRow(rows[-1].number, []))
        else:
            rows[-1].items.append(item)
    rows = [row for row in rows if row.items]
    items = [item for row in rows for item in row.items]
    all_strings = all(item[0] in "\"'" for item in items)
    if all_strings and any(len(item) > len("'.'") for item in items):
        return [
            TextLine(row.number, item[1:-1].removesuffix("\\n"))
            for row in rows
            for item in row.items
        ]
    if not all(re.fullmatch(r".?|-?\d+", single_mark(item)) for item in items):
        return []
    if len(rows) == len(items) > 1:  # Indented JSON has a line for each cell.
        rows = [_ArrayRow(number, items)]
    return [TextLine(row.number, _csv(list(map(single_mark, row.items)))) for row in rows]


def _without_bars(lines: list[TextLine]) -> list[TextLine]:
    """Remove borders and `|`. Bars with single marks between them make a table; others a frame."""
    rows = [line for line in lines if not _BORDER.fullmatch(line.text)]
    barred = [row.text.strip() for row in rows if "|" in row.text]
    if len(barred) < 2 and len(rows) == len(lines):
        return lines
    fields = {text: text.removeprefix("|").removesuffix("|").split("|") for text in barred}
    if set("".join(barred)) == set("|# ") and all(len(row) == 1 for row in fields.values()):
        # Inside a frame around `#` and blanks, each blank is a cell.
        cells = {text: list(inside) for text, (inside,) in fields.items()}
    else:
        cells = {text: list(map(single_mark, row)) for text, row in fields.items()}
        lengths = [len(cell) for text in barred for cell in cells[text]]
        mostly_marks = 3 * sum(length < 2 for length in lengths) > 2 * len(lengths)
        if not mostly_marks:
            return [TextLine(number, text.replace("|", " ")) for number, text in rows]
    return [
        TextLine(number, _csv(cells[text.strip()]) if "|" in text else text)
        for number, text in rows
    ]
