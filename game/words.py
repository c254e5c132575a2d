"""Sentences for the player, and their translation.

Code writes each sentence whole, in English, inside `gettext`, `ngettext` or `pgettext`:

>>> note = ngettext("{count} piece is left.", "{count} pieces are left.", 3).format(count=3)
>>> note
'3 pieces are left.'

The result is a `Message`: the English string, which also remembers its template and values.
Nothing is looked up until the window or a worksheet calls `translate` on it. So the language can
change while the game runs, and the command line, which never translates, stays English.

A plain `str`, such as a title that a user typed, is never looked up. Joining or slicing a
`Message` gives a plain `str`, so use a placeholder or one of the functions below instead.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from gettext import NullTranslations
from typing import Any, NamedTuple, Self


class Language(NamedTuple):
    locale: str
    """Its name in Babel, such as `pt_BR`, which decides how lists, numbers and dates look."""

    catalogue: NullTranslations


ENGLISH = Language("en", NullTranslations())
_current = ENGLISH

_WIDE_STOPS = (
    "\N{IDEOGRAPHIC FULL STOP}",
    "\N{FULLWIDTH QUESTION MARK}",
    "\N{FULLWIDTH EXCLAMATION MARK}",
)
"""What ends a sentence in Japanese and Chinese. No space follows them."""


class Message(str):
    """English text that can be written again in another language.

    `write(language, *arguments)` gives the text. It must be a function at the top of a module,
    so that a message can be pickled and sent from the solver's process.
    """

    write: Callable[..., str]
    arguments: tuple[Any, ...]

    def __new__(cls, write: Callable[..., str], *arguments: Any) -> Self:
        message = super().__new__(cls, write(ENGLISH, *arguments))
        message.write, message.arguments = write, arguments
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.write, *self.arguments)

    def __str__(self) -> str:
        """Return the message itself, so that `str(error)` can still be translated."""
        return self

    def format(self, **values: object) -> "Message":  # type: ignore[override]
        """Fill the named placeholders. A value that is a message is translated too."""
        return Message(_write_filled, self, values)


def use_language(language: Language) -> None:
    """Set the language that `translate` gives from now on."""
    global _current
    _current = language


def current_language() -> Language:
    return _current


def translate(text: str, language: Language | None = None) -> str:
    """Return a message in the player's language, or in `language`. Other text is unchanged."""
    if not isinstance(text, Message):
        return text
    language = language or _current
    if language is ENGLISH:
        return english(text)
    return text.write(language, *text.arguments)


def english(text: str) -> str:
    """Return text as a plain `str`, for a stored file or a report."""
    return str.__str__(text)


def gettext(text: str) -> Message:
    """Mark a sentence or a label for translation."""
    return Message(_write_entry, text)


def pgettext(context: str, text: str) -> Message:
    """Mark a word with several meanings, such as "Turn". `context` tells them apart."""
    return Message(_write_entry_in_context, context, text)


def ngettext(singular: str, plural: str, count: int) -> Message:
    """Mark a sentence whose form depends on a number."""
    return Message(_write_plural, singular, plural, count)


def joined(parts: Iterable[str], separator: str = " ") -> Message:
    """Put whole sentences or labels one after another. Empty ones are left out."""
    return Message(_write_joined, tuple(part for part in parts if part), separator)


def listed(items: Iterable[str]) -> Message:
    """List some things, as in "F, L and P"."""
    return Message(_write_list, tuple(items), "standard")


def alternatives(items: Iterable[str]) -> Message:
    """List some choices, as in "F, L or P"."""
    return Message(_write_list, tuple(items), "or")


def amount(number: int) -> Message:
    """Write a number that may be large: 2339, 31,520 or 1.2e15."""
    return Message(_write_amount, number)


def as_sentence(text: str, capital: bool = True) -> Message:
    """Give an error's text a capital and a full stop. A file's name takes no `capital`."""
    return Message(_write_sentence, text, capital)


def capitalised(text: str) -> Message:
    """Start a heading with a capital, which a month or a weekday lacks in many languages."""
    return Message(_write_capitalised, text)


def written_date(day: date, fields: str) -> Message:
    """Write some fields of a date. `fields` is a key of `ENGLISH_DATES`."""
    return Message(_write_date, day, fields)


def first_weekday() -> int:
    """Return the day on which the week starts in the player's language, from 0 for Monday."""
    if _current is ENGLISH:
        return 0
    from babel.core import Locale, get_global

    with_country = get_global("likely_subtags").get(_current.locale, _current.locale)
    return Locale.parse(with_country).first_week_day


def _write_entry(language: Language, text: str) -> str:
    return language.catalogue.gettext(text)


def _write_entry_in_context(language: Language, context: str, text: str) -> str:
    return language.catalogue.pgettext(context, text)


def _write_plural(language: Language, singular: str, plural: str, count: int) -> str:
    return language.catalogue.ngettext(singular, plural, count)


def _write_filled(language: Language, template: Message, values: Mapping[str, object]) -> str:
    translated = {
        name: translate(value, language) if isinstance(value, Message) else value
        for name, value in values.items()
    }
    return translate(template, language).format(**translated)


def _write_joined(language: Language, parts: tuple[str, ...], separator: str) -> str:
    text = ""
    for part in parts:
        if text and not (separator == " " and text.endswith(_WIDE_STOPS)):
            text += translate(separator, language)
        text += translate(part, language)
    return text


# Babel takes long to import, so English is written without it.


def _write_list(language: Language, items: tuple[str, ...], style: Any) -> str:
    words = [translate(item, language) for item in items]
    if language is not ENGLISH:
        from babel.lists import format_list

        return format_list(words, style, language.locale)
    if len(words) < 2:
        return "".join(words)
    conjunction = "or" if style == "or" else "and"
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def _write_amount(language: Language, number: int) -> str:
    digits = str(number)
    if number < 10_000:
        return digits
    if number >= 10**12:
        return f"{digits[0]}.{digits[1]}e{len(digits) - 1}"
    if language is ENGLISH:
        return f"{number:,}"
    from babel.numbers import format_decimal

    return format_decimal(number, locale=language.locale)


def _write_capitalised(language: Language, text: str) -> str:
    text = translate(text, language)
    return text[:1].upper() + text[1:]


def _write_sentence(language: Language, text: str, capital: bool) -> str:
    text = translate(capitalised(text) if capital else text, language)
    if text.endswith((".", "?", *_WIDE_STOPS)):
        return text
    # Translators: this puts the full stop at the end of an error message.
    return translate(gettext("{error}.").format(error=text), language)


ENGLISH_DATES = {
    "yMMMMd": "{day.day} {day:%B} {day.year}",
    "yMMMd": "{day.day} {day:%b} {day.year}",
    "MMMMEEEEd": "{day:%A} {day.day} {day:%B}",
    "MMMMd": "{day.day} {day:%B}",
    "MMMd": "{day.day} {day:%b}",
    "yMMMM": "{day:%B} {day.year}",
    "MMM": "{day:%b}",
    "EEEE": "{day:%A}",
    "E": "{day:%a}",
}
"""How English writes each choice of fields. The keys are Unicode's date skeletons."""


def _write_date(language: Language, day: date, fields: str) -> str:
    if language is ENGLISH:
        return ENGLISH_DATES[fields].format(day=day)
    from babel import Locale
    from babel.dates import format_date, match_skeleton

    patterns = Locale.parse(language.locale).datetime_skeletons
    pattern = patterns[match_skeleton(fields, patterns) or "E"].pattern
    if "EEEE" in fields:  # the nearest pattern may have a short weekday
        pattern = re.sub("[Ec]+", "EEEE", pattern)
    return format_date(day, pattern, locale=language.locale)
