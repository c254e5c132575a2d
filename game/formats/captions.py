"""In a file of pieces, removing the titles, names, bullets and numbers from around the pictures."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from game.formats.ink import BACKGROUND, without_decoration
from game.formats.labels import without_labels
from game.formats.lines import BLANK, TextLine, is_prose, is_ruler, line_numbers
from game.formats.text_grid import close_up, slashed_rows, split_fields
from game.words import ngettext

_NAME = r"\w[\w'+ -]{0,30}(?::| =)"
_PREFIX = re.compile(rf"\s*+(?:{_NAME}|\(?\w{{1,3}}\)|[0-9]{{1,4}}\.|[-•])(?: +(?=\S)|$)")
"""What may begin a picture's first line: `Hook:`, `a)`, `1.` or a bullet."""

_HASHES_THEN_WORD = re.compile(r"(?P<hashes>[.#]++) ?[^\W\d]")
"""The start of a line such as `## ell`: a heading, a comment, or a row with its piece's name."""

_COPIES = re.compile(r"(?<!\w)([x×] ?[0-9]|[0-9] ?([x×](?! ?[0-9])|copies|times|of\b))")
"""A number of copies, such as `x2` or `3 times`. It is not read, so the user must be told."""


def drawn_rows(lines: list[TextLine], name: str, note: Callable[[str], None]) -> list[TextLine]:
    """Return the pictures' rows, with a character for each cell and empty lines between pictures.

    `note` is told the lines where something was skipped, or where a doubtful mark was kept.
    """
    bare = _without_prefixes(_without_grid_labels(lines))
    skipped = {line.number for line, row in zip(lines, bare, strict=True) if line != row}
    rows, telling_captions = _without_captions([row for line in bare for row in _unfolded(line)])
    skipped |= telling_captions
    table = split_fields(rows, name)
    for index, fields in enumerate(table or []):
        number = rows[index].number
        if any(len(field) > 1 for field in fields):
            skipped.add(number)
        cells = "".join(field if len(field) == 1 else BLANK for field in fields)
        rows[index] = TextLine(number, cells.rstrip())
    drawing = without_decoration([TextLine(number, text.expandtabs()) for number, text in rows])
    skipped |= drawing.changed_lines
    if skipped:
        text = ngettext(
            "skipped what stands on line {lines} as labels or rulers, not pieces",
            "skipped what stands on lines {lines} as labels or rulers, not pieces",
            len(skipped),
        )
        note(text.format(lines=line_numbers(skipped)))
    if drawing.doubtful_lines:
        text = ngettext(
            "took the odd marks on line {lines} for pieces, not decoration",
            "took the odd marks on lines {lines} for pieces, not decoration",
            len(drawing.doubtful_lines),
        )
        note(text.format(lines=line_numbers(drawing.doubtful_lines)))
    return drawing.rows if table else close_up(drawing.rows)


def _without_grid_labels(lines: list[TextLine]) -> list[TextLine]:
    """Remove row and column labels, unless the pieces are letters or digits that may count."""
    text = "".join(line.text for line in lines)
    may_have_labels = re.search(r"[2-9]", text) and re.search(r"[#xX*■]", text)
    return without_labels(lines) if may_have_labels else lines


def _without_prefixes(lines: list[TextLine]) -> list[TextLine]:
    """Remove the `1.`, `a)`, `-` or `Hook:` that begins a picture, unless it is part of a row."""
    texts = [*(line.text for line in lines), ""]
    prefixes = {}
    for index, text in enumerate(texts):
        if prefix := _PREFIX.match(text):
            prefixes[index] = prefix[0]
    is_numbered = _is_numbered_list(prefixes, texts)
    dashes_are_marks = any(re.search(r"\S ?-", text) for text in texts if not is_prose(text))
    for index, start in prefixes.items():
        sign = start.strip()[-1]
        rest = texts[index][len(start) :]
        below = texts[index + 1]
        if sign == "." and not is_numbered:
            continue
        if sign in "-•" and (dashes_are_marks or not rest or "•" in rest + below):
            continue
        if sign == ":" and not rest:
            continue  # This is a title on a line of its own.
        # Blanks take the prefix's place if the next row is indented to match.
        if index + 1 in prefixes or not below[: len(start)].strip():
            rest = BLANK * len(start) + rest
        texts[index] = rest.rstrip()
    return [TextLine(line.number, text) for line, text in zip(lines, texts, strict=False)]


def _is_numbered_list(prefixes: dict[int, str], texts: list[str]) -> bool:
    """Return whether the prefixes like `1.` count upwards, and are not rows drawn in digits.

    `prefixes` has the prefix of each line of `texts` that has one, by its index.
    """
    dotted = [index for index, prefix in prefixes.items() if prefix.rstrip().endswith(".")]
    numbers = [int(prefixes[index].strip(" \t.")) for index in dotted]
    counts_up = len(numbers) > 1 and all(first < second for first, second in pairwise(numbers))
    digits_go_on_below = all(texts[index].strip()[0] in texts[index + 1] for index in dotted)
    return counts_up and not digits_go_on_below


def _unfolded(line: TextLine) -> list[TextLine]:
    """Turn a picture on one line, such as `##./.##`, into its rows and an empty line."""
    if "/" not in line.text or line.text.strip().replace("/", "").isalpha():
        return [line]
    rows = slashed_rows(line)
    return [*rows, TextLine(line.number, "")] if rows else [line]


def _without_captions(lines: list[TextLine]) -> tuple[list[TextLine], set[int]]:
    """Empty the lines of words. Also return the numbers of those that may be more than a title.

    Those give a number of copies, or begin with a `#` that touches the picture below.
    """
    texts = ["", *(line.text for line in lines), ""]
    has_headings = _has_markdown_headings(texts)
    is_caption = cache(_is_caption)
    rows = []
    telling = set()
    for above, line, below in zip(texts, lines, texts[2:], strict=False):
        if not line.text or not is_caption(line.text, above, below, has_headings):
            rows.append(line)
            continue
        rows.append(TextLine(line.number, ""))
        both_begin_with_hash = line.text.startswith("#") and below.startswith("#")
        touches_picture = both_begin_with_hash and not _HASHES_THEN_WORD.match(below)
        if touches_picture or _COPIES.search(line.text):
            telling.add(line.number)
    return rows, telling


def _has_markdown_headings(texts: list[str]) -> bool:
    """Return whether lines such as `## ell` are headings, and not rows with their pieces' names.

    Headings all have as many hashes, though the first, the file's title, may have fewer.
    """
    starts = [match["hashes"] for match in map(_HASHES_THEN_WORD.match, texts) if match]
    if not starts:
        return True
    return len(set(starts[1:])) < 2 and starts[0] <= starts[-1] and "." not in "".join(starts)


def _is_caption(line: str, above: str, below: str, has_headings: bool) -> bool:
    """Return whether a line is words, a label over a picture, or the bare `#` of a comment."""
    text = line.strip()
    if text == "#":
        others = [near for near in (above, below) if not _is_comment(near, "#", has_headings)]
        return len(others) < 2 and not any(near.startswith("#") for near in others)
    heads_picture = not above.strip() and bool(below.strip())
    is_label = heads_picture and text.isalnum() and set(text).isdisjoint(below)
    if is_label and (len(text) < 3 or not any(map(str.isalnum, below))):
        return True
    if not (is_prose(line, above) and is_prose(line, below)):
        return False
    return _is_comment(line, below, has_headings) or not _has_row(line, above + below)


def _is_comment(line: str, below: str, has_headings: bool) -> bool:
    """Return whether a line is a heading or comment after `#`, and not a row with its name."""
    match = _HASHES_THEN_WORD.match(line)
    if not match or not is_prose(line):
        return False
    return has_headings or (match["hashes"] == "#" and not re.fullmatch(r"#[#. ]*", below))


def _has_row(line: str, near: str) -> bool:
    """Return whether a line of words begins or ends with a row. `near` is the lines around it."""
    words = re.findall(r"[^\s,;]+", line)
    if not words:
        return False
    if len(words) == 1:
        return _is_row(words[0], "", line, near)
    return _is_row(words[0], words[1], line, near) or _is_row(words[-1], words[-2], line, near)


def _is_row(word: str, next_word: str, line: str, near: str) -> bool:
    """Return whether the `word` at one end of a `line` is a row of a picture.

    It must be in one mark, and be long, repeated as `next_word`, or go on in the `near` lines.
    """
    marks = set(word.lower()) - set(BACKGROUND)
    if len(marks) != 1 or word == "//":
        return False
    (mark,) = marks
    goes_on = bool(re.search(rf"(?i)(?<![^\W\d_]){re.escape(mark)}++(?![^\W\d_])", near))
    if is_ruler(word):
        return goes_on
    if word == next_word:
        return True
    if not mark.isalnum():
        return len(word) > 2 or goes_on or (mark == "#" and "  " in line)
    if len(word) > 2 and mark.isalpha():
        return True
    stands_apart = bool(re.search(r"  |[,;\t]", line)) or not re.search(r"[^\W\d_]{2}", near)
    return goes_on and stands_apart
