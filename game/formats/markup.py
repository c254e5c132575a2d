"""Taking a picture out of what it was pasted in: a fence, a program, quotes, a table or a frame.

Rows whose cells were parted come out as CSV, and the others as they were drawn.
"""

import re
import unicodedata
from itertools import pairwise

from game.formats.lines import TextLine, fail, is_prose

_LOOKALIKES = str.maketrans("·・“”„\u2018’│┃║", '.."""\'\'|||')
_FENCE = re.compile(r"\s*(```|~~~)[^.]*$")
_REMARK = re.compile(r"\s(#|//|<-+)\s*[^\W\d_]{2}.*")

_LONG_QUOTE = re.compile(r"""^(\w+ ?= ?)?[ \t]*("{3}|'{3})\\?|("{3}|'{3})\)?$""", re.MULTILINE)
_QUOTED = re.compile(r"""(?:\w+ ?= ?|\s*)(["'`])([^"'`]{2,})\1\s*+[,;+]*\s*+((#|//).*)?""")
_CODE_REMARK = re.compile(r"""(?<=[,\[\]{}])[ \t]*+(#|//|/\*) ?\w\w[^"'\n]{0,200}$""", re.MULTILINE)
_ARRAY = re.compile(r"""[\[{(]\s*+[\[{("']|[\[{]\s*+[01][\s,]""")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_ITEM = re.compile(r""""[^"\n]*"|'[^'\n]*'|[^\s,;]+|[;\n]""")
_ROW = re.compile(r"""\s*+(?:[^][{}()=:"'/;,\s][,\s]*+){3,}+""")
_WORDS = {"true": "1", "false": "0", "none": "", "null": "", "nan": ""}

_BOXED = re.compile(r"\s*(\[.\] ?){2,}")
_BORDER = re.compile(r"(?=.*[-=─━═])(?=.*[|+┌-╋╒-╰])[-=+|:\s─-╿]+")


def split_lines(text: str, name: str) -> list[TextLine]:
    """The numbered lines, with only titles and pictures left."""
    text = "\n".join(unfenced(plain_marks(text)))
    text = re.sub(r"(?m)^> ", "", _LONG_QUOTE.sub("", text))
    lines = _array_rows(text, name) or [
        TextLine(number, row)
        for number, (before, line) in enumerate(pairwise(["", *text.split("\n")]), 1)
        if line or before  # one empty line says as much as many
        for row in _bare_rows(line)
    ]
    return _without_bars(lines) if "|" in text else lines


def plain_marks(text: str) -> str:
    """One character for each mark: no wide forms, and nothing that only styles an emoji."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    unseen = (mark for mark in set(text) if unicodedata.category(mark) in ("Mn", "Me", "Cf"))
    return text.translate(dict.fromkeys(map(ord, unseen)))


def unfenced(text: str) -> list[str]:
    """The lines. Outside any code fences, all is blank."""
    lines = text.splitlines()
    if "```" not in text and "~~~" not in text:
        return lines
    kept, inside, rulers = [], False, "```" not in text
    lost = fenced = False
    for line in lines:
        fence = _FENCE.match(line) is not None and (rulers or "```" in line)
        inside, fenced = inside ^ fence, fenced or fence
        lost |= not (inside or fence or not line.strip() or is_prose(TextLine(0, line)))
        kept.append(line if inside and not fence else "")
    return kept if fenced and not (rulers and lost) else lines  # tildes also part pictures


def single_mark(field: str) -> str:
    """A cell as programs write it, such as `1.0` or `True`, as a mark. Others stay as they are."""
    if len(field := field.strip()) < 2:
        return field
    if field[0] == field[-1] and field[0] in "\"'`":
        return field[1:-1].strip()
    return _WORDS.get(field.lower(), re.sub(r"(?<=^[01])[.,]0*(e\+00)?$|^\\|\*\*", "", field))


def _csv(cells: list[str]) -> str:
    return ",".join(f'"{cell}"' if "," in cell or ";" in cell else cell for cell in cells)


def _bare_rows(line: str) -> list[str]:
    """Without quotes, a remark, or a box round each cell."""
    if quoted := _QUOTED.fullmatch(line):
        return quoted[2].removesuffix("\\n").split("\\n")
    if "[" in line and _BOXED.fullmatch(line):
        return [_csv(re.findall(r"\[(.)\]", line))]
    remark = _REMARK.search(line)
    if remark and (row := line[: remark.start()]).count(".") * 3 > len(row.strip()):
        return [row]
    return [line]


def _array_rows(text: str, name: str) -> list[TextLine]:
    """The rows of the arrays in a program or in JSON, with a blank line after each array."""
    if not _ARRAY.search(text):
        return []
    text = _CODE_REMARK.sub("", text)
    rows: list[TextLine] = []
    number, counted, end, outside = 1, 0, 0, []
    for group in _INNERMOST.finditer(text):
        number, counted = number + text.count("\n", counted, group.start()), group.start()
        subscript = re.fullmatch(r"\[\w*\]", group[0]) and re.match(r"[\w\]]", text[counted - 1])
        if not subscript and (found := _group_rows(group[1], number)):
            outside.append(between := text[end : group.start()])
            apart = len(found) > 1 or re.search(r"[\]}=:]|\n\n", between)
            rows += [TextLine(number, "")] * bool(apart) + found
            end = group.end()
    rest = "\n".join([*outside, text[end:]]).split("\n")
    if any(
        _ROW.fullmatch(line) and not is_prose(TextLine(0, line), up)
        for up, line in pairwise(["", *rest])
    ):
        return []  # the brackets were in a title
    filled = [row for row in rows if row.text]
    if all(re.fullmatch(r"-?\d+,-?\d+", row.text) for row in filled):
        for row in filled:
            if not set(row.text) <= set("01,"):
                raise fail(name, row, "these look like coordinates; draw the shape instead")
    return rows


def _group_rows(inner: str, number: int) -> list[TextLine]:
    """What one pair of brackets holds: strings that are rows, or rows of cells."""
    parts: list[tuple[int, list[str]]] = [(number, [])]
    for item in _ITEM.findall(inner):
        if item in ";\n":
            parts.append((parts[-1][0] + (item == "\n"), []))
        else:
            parts[-1][1].append(item)
    parts = [(at, items) for at, items in parts if items]
    every = [(at, item) for at, items in parts for item in items]
    if all(item[0] in "\"'" for _, item in every) and any(len(item) > 3 for _, item in every):
        return [TextLine(at, item[1:-1].removesuffix("\\n")) for at, item in every]
    if not all(re.fullmatch(r".?|-?\d+", single_mark(item)) for _, item in every):
        return []
    if len(parts) == len(every) > 1:  # indented JSON has a line for each cell
        parts = [(number, [item for _, item in every])]
    return [TextLine(at, _csv([single_mark(item) for item in items])) for at, items in parts]


def _without_bars(lines: list[TextLine]) -> list[TextLine]:
    """Bars part the cells of a table; where they hold more than a mark, they are only a frame."""
    rows = [line for line in lines if not _BORDER.fullmatch(line.text)]
    barred = [row.text.strip() for row in rows if "|" in row.text]
    if len(barred) < 2 and len(rows) == len(lines):
        return lines
    inner = {text: text.removeprefix("|").removesuffix("|").split("|") for text in barred}
    cells = {text: [single_mark(field) for field in fields] for text, fields in inner.items()}
    short = sum(len(cell) < 2 for text in barred for cell in cells[text])
    table = short * 3 > 2 * sum(len(cells[text]) for text in barred)
    if set("".join(barred)) == set("|# ") and all(len(row) == 1 for row in inner.values()):
        table, cells = True, {text: list(row[0]) for text, row in inner.items()}  # blanks are cells
    if not table:
        return [TextLine(number, text.replace("|", " ")) for number, text in rows]
    return [TextLine(n, _csv(cells[text.strip()]) if "|" in text else text) for n, text in rows]
