"""Mark the titles and goals of the bundled levels for translation.

Level files hold plain text. Only those that come with the game pass through here, so a user's own
title is never looked up. `pentomino make messages` finds these texts through `templates`.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.formats.lessons import lesson_sentences
from game.formats.level_file import Chapter, Level
from game.words import gettext, pgettext

_TITLE = "title"
"""The context of titles, since a level's "Turn" need not be translated as the button's is."""

_SERIAL_NUMBER = re.compile(r"^\d+(?=\. )|(?<= )\d+$")
"""The number in "Logic 29" or "3. Win in one". A whole series is then translated once."""


class Template(NamedTuple):
    """A text of a level file as translators get it."""

    text: str
    context: str | None = None


def translatable(chapter: Chapter) -> Chapter:
    """Return a bundled chapter whose words, and those of its levels, are messages."""
    return replace(
        chapter,
        title=_title(chapter.title),
        about=_sentence(chapter.about),
        credit=_sentence(chapter.credit),
        levels=tuple(_translatable_level(level) for level in chapter.levels),
    )


def templates(chapter: Chapter) -> Iterator[Template]:
    """Give every text that `translatable` and the lessons will look up for this chapter."""
    sentences = [chapter.about, chapter.credit]
    for level in chapter.levels:
        sentences += [level.goal, *lesson_sentences(level)]
    for title in [chapter.title, *(level.title for level in chapter.levels)]:
        if _has_words(title):
            yield Template(_SERIAL_NUMBER.sub("{number}", title, count=1), _TITLE)
    yield from (Template(sentence) for sentence in sentences if sentence)


def _translatable_level(level: Level) -> Level:
    return replace(level, title=_title(level.title), goal=_sentence(level.goal), bundled=True)


def _title(title: str) -> str:
    if not _has_words(title):
        return title
    number = _SERIAL_NUMBER.search(title)
    if number is None:
        return pgettext(_TITLE, title)
    template = _SERIAL_NUMBER.sub("{number}", title, count=1)
    return pgettext(_TITLE, template).format(number=number[0])


def _sentence(text: str) -> str:
    return gettext(text) if text else ""


def _has_words(title: str) -> bool:
    """Whether there is anything to translate: "6×10" is the same in every language."""
    return any(character.isalpha() for character in title)
