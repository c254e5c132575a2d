"""The languages that come with the game: one `.po` catalogue each, in `assets/languages`.

A catalogue is compiled in memory when it is first wanted, so there is no build step, and a
correction shows at the next start. Babel takes long to import, so English does without it.
"""

import io
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from game.errors import BadInput
from game.resources import data_folder
from game.words import ENGLISH, Language, gettext

if TYPE_CHECKING:
    from babel.messages import Catalog, Message


def languages_folder() -> Path:
    return data_folder("assets") / "languages"


def translated_locales() -> list[str]:
    """List the languages that have a catalogue, by their names in Babel, such as `pt_BR`."""
    return sorted(path.stem for path in languages_folder().glob("*.po"))


def best_locale(wanted: Iterable[str]) -> str:
    """Return the first of the wanted languages that the game has, or else English.

    Another country's form will do: `de_AT` gets `de`, and `pt_PT` gets `pt_BR`.
    """
    offered = [ENGLISH.locale, *translated_locales()]
    for locale in wanted:
        if locale in offered:
            return locale
        for other in offered:
            if other.partition("_")[0] == locale.partition("_")[0]:
                return other
    return ENGLISH.locale


def own_name(locale: str) -> str:
    """Return a language's name in that language, such as "Deutsch".

    A misnamed catalogue, such as `pt-BR.po`, goes by its file's name.
    """
    if locale == ENGLISH.locale:
        return "English"
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(locale).display_name or locale
    except (ValueError, UnknownLocaleError):
        return locale
    return name[0].upper() + name[1:]


@cache
def load_language(locale: str) -> Language:
    """Return a language. An entry whose placeholders are wrong stays English.

    Raises BadInput if its catalogue cannot be read.
    """
    if locale == ENGLISH.locale:
        return ENGLISH
    from babel.messages.mofile import write_mo

    catalogue = read_catalogue(locale)
    for entry in list(catalogue):
        if entry.id and not has_right_placeholders(entry):
            catalogue.delete(entry.id, entry.context)
    compiled = io.BytesIO()
    try:
        write_mo(compiled, catalogue)
        compiled.seek(0)
        return Language(locale, GNUTranslations(compiled))
    except (ValueError, LookupError) as error:  # the header's rule for plurals, or its charset
        raise _unreadable(locale, error) from None


def read_catalogue(locale: str) -> "Catalog":
    """Read a language's `.po` file. Raises BadInput if it is damaged."""
    from babel import Locale, UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    path = languages_folder() / f"{locale}.po"
    try:
        with path.open(encoding="utf-8-sig") as file:
            return read_po(file, Locale.parse(locale), abort_invalid=True)
    except (OSError, ValueError, PoFileError, UnknownLocaleError) as error:
        raise _unreadable(locale, error) from None


def _unreadable(locale: str, error: Exception) -> BadInput:
    problem = gettext("the translation {file} cannot be read: {cause}")
    return BadInput(problem.format(file=f"{locale}.po", cause=str(error)))


def has_right_placeholders(entry: "Message") -> bool:
    """Return whether each form of a translation has the placeholders of its English.

    A placeholder that only the English plural has, as `{count}` often is, may be left out.
    """
    originals = [_placeholders(form) for form in forms(entry.id)]
    needed = set.intersection(*originals)
    allowed = set.union(*originals)
    try:
        return all(needed <= _placeholders(form) <= allowed for form in forms(entry.string))
    except ValueError:  # a brace without its partner
        return False


def forms(text: str | Iterable[str] | None) -> list[str]:
    """List the singular and plurals of an entry's English or translation, which may be one."""
    if text is None or isinstance(text, str):
        return [text or ""]
    return list(text)


def _placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    """Return the name, format and conversion of each placeholder."""
    parts = Formatter().parse(text)
    return {(name, spec, conversion) for _, name, spec, conversion in parts if name is not None}
