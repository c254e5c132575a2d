"""In a file of pieces, telling the pictures from names, numbers, bullets and rulers.

A file's *ink* is the marks that somewhere stand right above themselves, which is what drawing does
and decoration does not. Any other mark can only be a flat piece, or no piece at all.
"""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import pairwise

from game.formats.labels import without_labels
from game.formats.lines import BLANK, TextLine, is_prose, is_ruler, line_numbers
from game.formats.text_grid import close_up, slashed_rows, split_fields

BACKGROUND = " ._-0□○◻⬜▫⚪◯☐░"

_NAME = r"\w[\w'+ -]{0,30}(?::| =)"
_PREFIX = re.compile(rf"\s*+(?:{_NAME}|\(?\w{{1,3}}\)|[0-9]{{1,4}}\.|[-•])(?: +(?=\S)|$)")
_HASHED = re.compile(r"([.#]++) ?[^\W\d]")
_WORD = re.compile(r"\(.{0,40}?\)|(?:<-+|//|(?<=\S)  ++# (?=\w\w)).*|\S+")
_RUN = re.compile(r"(\S)(?: ?\1)*", re.IGNORECASE)
_COPIES = re.compile(r"(?<!\w)([x×] ?[0-9]|[0-9] ?([x×](?! ?[0-9])|copies|times|of\b))")


def drawn_rows(lines: list[TextLine], name: str, note: Callable[[str], None]) -> list[TextLine]:
    """The rows, a character for each cell, with an empty line wherever pictures part."""
    bare = _without_prefixes(_without_grid_labels(lines))
    skipped = [a.number for a, b in zip(lines, bare, strict=True) if a != b]
    rows = _without_captions([row for line in bare for row in _unfolded(line)], skipped)
    if table := split_fields(rows, name):
        skipped += [r.number for r, f in zip(rows, table, strict=True) if len("".join(f)) > len(f)]
        cells = ("".join(field if len(field) == 1 else BLANK for field in row) for row in table)
        rows = [TextLine(row.number, text.rstrip()) for row, text in zip(rows, cells, strict=True)]
    rows, doubtful = _inked([TextLine(n, text.expandtabs()) for n, text in rows], skipped)
    if skipped:
        note(f"skipped what stands on {line_numbers(skipped)} as labels or rulers, not pieces")
    if doubtful:
        note(f"took the odd marks on {line_numbers(doubtful)} for pieces, not decoration")
    return rows if table else close_up(rows)


def _without_grid_labels(lines: list[TextLine]) -> list[TextLine]:
    """Where the pieces are not drawn in letters or digits, which may count by chance."""
    text = "".join(line.text for line in lines)
    labelled = re.search(r"[2-9]", text) and re.search(r"[#xX*■]", text)
    return without_labels(lines) if labelled else lines


def _without_prefixes(lines: list[TextLine]) -> list[TextLine]:
    """Less the `1.`, `a)`, `-` or `Hook:` that begins a picture."""
    texts = [line.text for line in lines] + [""]
    found = {index: prefix for index, text in enumerate(texts) if (prefix := _PREFIX.match(text))}
    dotted = [index for index, prefix in found.items() if prefix[0].rstrip().endswith(".")]
    numbers = [int(found[index][0].strip(" \t.")) for index in dotted]
    counting = len(numbers) > 1 and all(a < b for a, b in pairwise(numbers))
    drawing = all(texts[index].strip()[0] in texts[index + 1] for index in dotted)
    dashes = any(re.search(r"\S ?-", text) for text in texts if not is_prose(TextLine(0, text)))
    for index, prefix in found.items():
        mark, width, below = prefix[0].strip()[-1], prefix.end(), texts[index + 1]
        rest = texts[index][width:]
        if mark == "." and (drawing or not counting):
            continue
        if mark in "-•" and (dashes or not rest or "•" in rest + below):
            continue
        if rest or mark != ":":
            aligned = not below[:width].strip() or index + 1 in found
            texts[index] = (BLANK * width * aligned + rest).rstrip()
    return [TextLine(line.number, text) for line, text in zip(lines, texts, strict=False)]


def _unfolded(line: TextLine) -> list[TextLine]:
    if "/" not in line.text or line.text.strip().replace("/", "").isalpha():
        return [line]
    rows = slashed_rows(line)
    return [*rows, TextLine(line.number, "")] if rows else [line]


def _without_captions(lines: list[TextLine], skipped: list[int]) -> list[TextLine]:
    """Lines of words become empty. Those that may say more than a title count as skipped."""
    texts, is_caption = ["", *(line.text for line in lines), ""], cache(_is_caption)
    # `## ell` is a heading where all such lines begin alike, and a row with its name elsewhere.
    hashes = [found[1] for text in texts if (found := _HASHED.match(text))]
    headings = len(set(hashes[1:])) < 2 and hashes[:1] <= hashes[-1:] and "." not in "".join(hashes)
    rows = []
    for index, line in enumerate(lines):
        above, below = texts[index], texts[index + 2]
        if line.text and is_caption(line.text, above, below, headings):
            touching = line.text[0] == below[:1] == "#" and not _HASHED.match(below)
            skipped += [line.number] * bool(touching or _COPIES.search(line.text))
            line = TextLine(line.number, "")
        rows.append(line)
    return rows


def _is_caption(line: str, above: str, below: str, headings: bool) -> bool:
    """Words, a short label over a picture in other marks, or a comment block's bare `#`."""
    text = line.strip()
    if text == "#":
        rest = [near for near in (above, below) if not _is_comment(near, "#", headings)]
        return len(rest) < 2 and not any(near.startswith("#") for near in rest)
    label = text.isalnum() and not above.strip() and below.strip() and set(text).isdisjoint(below)
    if label and (len(text) < 3 or not any(map(str.isalnum, below))):
        return True
    return (
        is_prose(TextLine(0, line), above)
        and is_prose(TextLine(0, line), below)
        and (_is_comment(line, below, headings) or not _has_row(line, above + below))
    )


def _is_comment(line: str, below: str, headings: bool) -> bool:
    found = _HASHED.match(line)
    if not found or not is_prose(TextLine(0, line)):
        return False
    return headings or (found[1] == "#" and not re.fullmatch(r"#[#. ]*", below))


def _has_row(line: str, near: str) -> bool:
    """Whether a row of a picture stands at either end, beside the words."""
    words = re.findall(r"[^\s,;]+", line) or [""]
    for word, *inner in (words[:2], words[:-3:-1]):
        marks = set(word.lower()) - set(BACKGROUND)
        if len(marks) != 1 or word == "//":
            continue
        (mark,) = marks
        goes_on = re.search(rf"(?i)(?<![^\W\d_]){re.escape(mark)}++(?![^\W\d_])", near)
        if is_ruler(TextLine(0, word)):
            found = bool(goes_on)
        elif mark.isalnum():
            apart = re.search(r"  |[,;\t]", line) or not re.search(r"[^\W\d_]{2}", near)
            found = (len(word) > 2 and mark.isalpha()) or inner == [word] or bool(goes_on and apart)
        else:
            found = (
                len(word) > 2 or inner == [word] or bool(goes_on) or (mark == "#" and "  " in line)
            )
        if found:
            return True
    return False


def _ink(texts: list[str]) -> Counter[str]:
    """For each mark, how often it stands above itself."""
    ink: Counter[str] = Counter()
    for (upper, lower), times in Counter(pairwise(text.lower() for text in texts)).items():
        for a, b in zip(upper, lower, strict=False):
            if a == b and a not in BACKGROUND:
                ink[a] += times
    return ink


def _sort(mark: str) -> str:
    return "letter" if mark.isalpha() else "digit" if mark.isdigit() else "symbol"


def _inked(rows: list[TextLine], skipped: list[int]) -> tuple[list[TextLine], list[int]]:
    """The rows with decoration blanked, and the lines where it may have been taken for a piece."""
    texts = ["", *(row.text for row in rows), ""]
    marks = set("".join(texts).lower()) - set(BACKGROUND)
    ink = set(_ink(texts)) or marks & {"#"}
    if marks <= ink and not any(map(str.isalpha, marks)):
        return rows, []
    rulers = Counter(row.text.strip()[0] for row in rows if is_ruler(row))
    ink = ink or {mark for mark in marks if mark not in rulers} or marks
    sorts, kept, doubtful = set(map(_sort, ink)), [], list[int]()

    def word(found: re.Match[str]) -> str:
        text = found[0].lower()
        own = set(text) - set(BACKGROUND)
        place = slice(*found.span())
        touches = any(_ink([found[0], near[place]]) for near in (above, below))
        runs = [run[0] for run in _RUN.finditer(text) if run[1] in own]
        lone = 1 in map(len, runs) and not any(len(run) > 2 or run == "xx" for run in runs)
        is_word = BLANK in text or (len(own) > 1 and lone and not touches and not own <= ink)
        return BLANK * len(text) if is_word else found[0]

    def run(found: re.Match[str]) -> str:
        mark, long = found[1].lower(), len(found[0]) > 1
        if mark in ink or mark in BACKGROUND:
            return found[0]
        among_many = len(ink) > 1 and _sort(mark) in sorts
        if is_ruler(row):
            piece = among_many and rulers[mark] == 1 and mark in "*+"
        else:
            touches = found.string[max(0, found.start() - 1) : found.end() + 1].strip() != found[0]
            alike = _sort(mark) in sorts and not ink <= set("xo")
            piece = among_many or (long and not mark.isdigit()) or (alike and (long or touches))
        if piece and (not among_many or is_ruler(row)):
            doubtful.append(row.number)
        return found[0] if piece else BLANK * len(found[0])

    for index, row in enumerate(rows):
        above, below, text = texts[index], texts[index + 2], row.text
        if not ink.issuperset(set(text.lower()) - set(BACKGROUND)):
            text = _RUN.sub(run, _WORD.sub(word, text))
            skipped += [row.number] * (text != row.text)
        kept.append(TextLine(row.number, text.rstrip()))
    return kept, doubtful
