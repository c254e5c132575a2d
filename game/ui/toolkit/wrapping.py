"""Break text into lines, and shrink it until it fits its box."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.formats.paragraphs import FIRST_SCRIPT_WITHOUT_SPACES, one_line
from game.ui.toolkit.lettering import width_of

LINE_SPACING = 1.28
_SMALLEST_SHARE = 0.68
"""How far type may shrink, as a share of the size that was asked for."""

_LONGEST_TEXT = 600
_END_OF_CLAUSE = re.compile("(?<=[\u3001\u3002\uff01\uff0c\uff1a\uff1f])(?=\\w)")
"""The place after a comma, a colon or a sentence's end in Chinese and Japanese."""

_END_OF_SENTENCE = re.compile(r"(?<=[^\W\d][.?!] )")

Measure = Callable[[str], int]
"""Gives a line's width in pixels."""


class Fitted(NamedTuple):
    size: int
    lines: tuple[str, ...]
    cut_off: bool = False
    """Whether some of the text had to give way to an ellipsis."""


@lru_cache(maxsize=1024)
def fit(text: str, size: int, bold: bool, width: int, height: int) -> Fitted:
    """Find the largest type size, up to `size`, at which the text fits the box.

    If it does not fit at the smallest size, its long words are broken, and as a last resort it
    ends in an ellipsis. That is meant for users' text, such as a very long file name.
    """
    text = one_line(text[:_LONGEST_TEXT])
    words = _words(text)
    clauses = _END_OF_CLAUSE.split(text)
    ways_to_split = [clauses, words] if len(clauses) > 1 else [words]
    smallest = int(size * _SMALLEST_SHARE)
    for trial in range(size, smallest - 1, -1):
        measure = partial(width_of, size=trial, bold=bold)
        most_lines = max(1, int(height / (trial * LINE_SPACING)))
        for parts in ways_to_split:
            lines = [line.rstrip() for line in _wrap(parts, measure, width)]
            if len(lines) <= most_lines and all(measure(line) <= width for line in lines):
                return Fitted(trial, tuple(_by_sentences(text, lines, measure, width)))

    lines = _wrap(_break_long_words(words, measure, width), measure, width)
    lines[most_lines - 1 :] = ["".join(lines[most_lines - 1 :])]
    whole = tuple(line.rstrip() for line in lines if line)
    shown = tuple(_shorten(line, measure, width) for line in whole)
    return Fitted(smallest, shown or ("",), cut_off=shown != whole)


def _by_sentences(text: str, lines: list[str], measure: Measure, width: int) -> list[str]:
    """Return lines that end between sentences, if as many of those hold the text. Else `lines`."""
    sentences = [line.rstrip() for line in _wrap(_END_OF_SENTENCE.split(text), measure, width)]
    if len(sentences) == len(lines) and all(measure(line) <= width for line in sentences):
        return sentences
    return lines


def _words(text: str) -> list[str]:
    """Split text wherever a line may end. Each part keeps the space after it."""
    if max(text, default="") < FIRST_SCRIPT_WITHOUT_SPACES:
        return [word + " " for word in text.split(" ")]
    from uniseg.linebreak import line_break_units  # too slow to import for every start

    return list(line_break_units(text))


def _break_long_words(words: list[str], measure: Measure, width: int) -> list[str]:
    """Split each word that is wider than a line into letters, each with its accents."""
    from uniseg.graphemecluster import grapheme_clusters

    parts: list[str] = []
    for word in words:
        if measure(word.rstrip()) > width:
            parts.extend(grapheme_clusters(word))
        else:
            parts.append(word)
    return parts


def _wrap(words: list[str], measure: Measure, width: int) -> list[str]:
    """Put as many words on each line as it holds. There is always at least one line."""
    lines = words[:1] or [""]
    for word in words[1:]:
        if measure((lines[-1] + word).rstrip()) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return lines


def _shorten(line: str, measure: Measure, width: int) -> str:
    while len(line) > 1 and measure(line) > width:
        line = line[:-2] + "…"
    return line
