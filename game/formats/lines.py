"""Numbered lines of text, and how to tell words from the rows of a picture."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.errors import BadInput

BLANK = " "

_COMMENT = re.compile(r"\s*(//|--\s|%\s|sep=.$)|.*\w ?:[\s,;]*$")
_PLAIN_ROW = re.compile(r'[01\s,;"]*|[xXoO\s]*|\W*')
_RULER = re.compile(r"[-=~_*+^–—─━═][-=~_*+^–—─━═ ]{2,}")
_FOREIGN = re.compile(r"[^\W\d_\x00-\u024f]")


class TextLine(NamedTuple):
    number: int
    text: str


def fail(name: str, line: TextLine, cause: str, advice: str = "") -> BadInput:
    return BadInput(f"{name}, line {line.number}: {cause}", advice)


def line_numbers(numbers: Iterable[int]) -> str:
    """`line 2`, or `lines 2, 5, 8`; of many, the first few."""
    ordered = sorted(set(numbers))
    more = f" and {len(ordered) - 12} more" * (len(ordered) > 12)
    return f"line{'s' * (len(ordered) > 1)} {', '.join(map(str, ordered[:12]))}{more}"


def is_empty(line: TextLine) -> bool:
    """Whether it is blank, or a spreadsheet's row of blank cells."""
    return not line.text.strip(' \t,;"')


def is_ruler(line: TextLine) -> bool:
    """Whether it looks like one. In a picture that has the same marks, it is a row."""
    return bool(_RULER.fullmatch(line.text.strip(" \t,;")))


def is_prose(line: TextLine, nearby: str = "") -> bool:
    """Whether this is a title or comment. `nearby` is the line that a row would lie against."""
    text = line.text.strip()
    if _COMMENT.match(text):
        return True
    if _PLAIN_ROW.fullmatch(text) or text.startswith(".."):
        return False
    if ".." not in text and (foreign := set(_FOREIGN.findall(text))):
        return foreign.isdisjoint(nearby) if len(foreign) < 3 else len(foreign - set(nearby)) > 1
    if re.search(r"[^\W_][^\W_] +[^\W_]|[^\W_] +[^\W_][^\W_]|[0-9]{2}|[0-9][x×][0-9]", text):
        tokens = set(re.sub(r"[\s.#]", "", text))
        return len(tokens) > 1 and not _shares_letters(line.text, nearby)
    words = re.findall(r"[^\W_]{3,}", text)
    if ".." in text or not any(len(set(word)) * 2 > len(word) for word in words):
        return False
    if re.search(r"[A-Z][a-z]{2}|[a-z]{3}", text) or text.isalpha() or BLANK in text:
        return not _shares_letters(line.text, nearby)
    return any(character.isdigit() for character in text)


def _shares_letters(text: str, nearby: str) -> bool:
    """Pieces continue into the next row, so a row of letters repeats some of them in place."""
    same = sum(a == b and a.isalpha() for a, b in zip(text, nearby, strict=False))
    return same * 4 >= sum(map(str.isalpha, text)) > 0 and len(set(nearby) - set(" xXoO")) > 0
