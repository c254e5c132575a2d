"""Split the text of a drawing into statements, and read their points and numbers.

A statement is some words, then some points, then perhaps a number: `in red disc 2,3 4,3 0.5`.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from game.errors import BadInput
from game.geometry.lattices import Point
from game.words import gettext

MOST_LETTERS = 10_000

_NUMBER = r"-?(?:\d{1,3}(?:\.\d+)?|\.\d+)"
_POINT = re.compile(rf"({_NUMBER}),({_NUMBER})(!?)")
_LONGEST_QUOTE = 40


class Operands(NamedTuple):
    """What follows the name of a shape or a motion."""

    points: list[Point]
    sharp: set[Point]
    """The points that were marked with `!`."""

    number: float | None


class Usage(NamedTuple):
    """The operands that a shape or a motion takes."""

    pattern: str
    """A regular expression, in which `p` stands for a point and `n` for a number."""

    example: str


def statements(text: str) -> Iterator[str]:
    """Give each statement of a drawing. They are parted by line ends and semicolons."""
    if len(text) > MOST_LETTERS:
        raise BadInput(gettext("it has more than {limit} letters").format(limit=MOST_LETTERS))
    for statement in re.split(r"[;\n]", text):
        if statement.strip():
            yield statement.strip()


@contextmanager
def quoting(statement: str) -> Iterator[None]:
    """Put the beginning of a statement before any BadInput that is raised while it is read."""
    try:
        yield
    except BadInput as error:
        raise error.within(repr(statement[:_LONGEST_QUOTE])) from None


def read_operands(name: str, words: list[str], usage: Usage) -> Operands:
    """Read the points and the number that follow `name`. Raises BadInput if they do not suit it."""
    points = []
    sharp = set()
    number = None
    found = ""
    for word in words:
        if match := _POINT.fullmatch(word):
            found += "p"
            points.append((float(match[1]), float(match[2])))
            if match[3]:
                sharp.add(points[-1])
        elif re.fullmatch(_NUMBER, word):
            found += "n"
            number = float(word)
        else:
            cause = gettext("{word} is neither a point such as 2,3.5 nor a number below 1000")
            raise BadInput(cause.format(word=repr(word[:_LONGEST_QUOTE])))
    if not re.fullmatch(usage.pattern, found):
        cause = gettext("{name} is written like this: {example}")
        raise BadInput(cause.format(name=repr(name), example=f"{name} {usage.example}"))
    return Operands(points, sharp, number)


def unknown_word(word: str, known: Collection[str]) -> BadInput:
    """Return the error for a word that is not one of those `known` at its place."""
    if near := get_close_matches(word.lower(), known, n=1):
        cause = gettext("{word} is not known here (did you mean {near}?)")
        return BadInput(cause.format(word=repr(word[:_LONGEST_QUOTE]), near=repr(near[0])))
    cause = gettext("one of these words is needed: {words}")
    return BadInput(cause.format(words=", ".join(known)))
