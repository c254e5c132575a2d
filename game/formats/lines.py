"""Numbered lines of text, messages about them, and telling words from the rows of a picture."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.errors import BadInput
from game.words import gettext, ngettext

BLANK = " "

_MOST_LINES_LISTED = 12

_COMMENT = re.compile(r"\s*(//|--\s|%\s|sep=.$)|.*\w ?:[\s,;]*$")
"""A program's comment, a spreadsheet's `sep=;` line, or words that end in a colon."""

_PLAIN_ROW = re.compile(r'[01\s,;"]*|[xXoO\s]*|\W*')
"""A row of ones and zeros, of noughts and crosses, or of symbols."""

_RULER = re.compile(r"[-=~_*+^–—─━═][-=~_*+^–—─━═ ]{2,}")
_NON_LATIN_LETTER = re.compile(r"[^\W\d_\x00-\u024f]")
_PHRASE = re.compile(r"[^\W_][^\W_] +[^\W_]|[^\W_] +[^\W_][^\W_]|[0-9]{2}|[0-9][x×][0-9]")
"""Two words with a space between them, a number of two digits, or a size such as `3x5`."""

_WORD = re.compile(r"[^\W_]{3,}")
_SMALL_LETTERS = re.compile(r"[A-Z][a-z]{2}|[a-z]{3}")


class TextLine(NamedTuple):
    """A line of a user's text. Its `number` counts from 1, and is for messages."""

    number: int
    text: str


def line_error(name: str, line: TextLine, cause: str, advice: str = "") -> BadInput:
    """Make the error for a line of the file called `name`."""
    return BadInput(cause, advice).within(line_place(name, line.number))


def line_place(name: str, number: int) -> str:
    """Name a line of a file, as in "board.txt, line 3"."""
    return gettext("{file}, line {line}").format(file=name, line=number)


def note_about(name: str, note: str) -> str:
    """Put a file's name in front of a note about it."""
    # Translators: a note on how a file was read, after the file's name.
    return gettext("{file}: {note}").format(file=name, note=note)


def line_numbers(numbers: Iterable[int]) -> str:
    """List some line numbers in order, as in "2, 5, 8". Of many, only the first are given."""
    ordered = sorted(set(numbers))
    first = ", ".join(map(str, ordered[:_MOST_LINES_LISTED]))
    more = len(ordered) - _MOST_LINES_LISTED
    if more <= 0:
        return first
    # Translators: the end of a long list of line numbers.
    text = ngettext("{numbers} and {count} more", "{numbers} and {count} more", more)
    return text.format(numbers=first, count=more)


def is_empty(line: TextLine) -> bool:
    """Return whether a line is blank, or a spreadsheet's row of blank cells."""
    return not line.text.strip(' \t,;"')


def is_ruler(text: str) -> bool:
    """Return whether a line looks like `-----`. It may still be a row of a picture drawn so."""
    return bool(_RULER.fullmatch(text.strip(" \t,;")))


def is_prose(line: str, nearby: str = "") -> bool:
    """Return whether a line is words, such as a title or a comment, and not a row of a picture.

    `nearby` is the line above or below. A row of lettered pieces shares letters with it.
    """
    text = line.strip()
    if _COMMENT.match(text):
        return True
    if _PLAIN_ROW.fullmatch(text) or text.startswith(".."):
        return False
    has_free_cells = ".." in text
    non_latin = set(_NON_LATIN_LETTER.findall(text))
    if non_latin and not has_free_cells:
        # One or two such letters may be the picture's marks, if the next line has them too.
        if len(non_latin) < 3:
            return non_latin.isdisjoint(nearby)
        return len(non_latin - set(nearby)) > 1
    if _PHRASE.search(text):
        marks = set(re.sub(r"[\s.#]", "", text))
        return len(marks) > 1 and not _shares_letters(line, nearby)
    if has_free_cells or not any(map(_is_varied, _WORD.findall(text))):
        return False
    if _SMALL_LETTERS.search(text) or text.isalpha() or BLANK in text:
        return not _shares_letters(line, nearby)
    return any(character.isdigit() for character in text)


def _is_varied(word: str) -> bool:
    """Return whether most of a word's letters differ. A row of pieces repeats its letters."""
    return 2 * len(set(word)) > len(word)


def _shares_letters(text: str, nearby: str) -> bool:
    """Return whether a quarter of a line's letters stand in the same columns of the next line.

    Pieces continue into the next row, and words do not.
    """
    letters = sum(map(str.isalpha, text))
    if not letters or set(nearby) <= set(" xXoO"):
        return False
    same = sum(own == near and own.isalpha() for own, near in zip(text, nearby, strict=False))
    return 4 * same >= letters
