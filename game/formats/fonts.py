"""Choosing a font for each part of a text: one of the game's, or else one of the system's."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from game.resources import data_folder
from game.words import current_language

JOINERS = frozenset("\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}")
"""Invisible characters that are part of a word's spelling in Persian and in Indian scripts."""

EASTERN_FONTS = {"ja": "jp", "zh_Hans": "sc"}
"""The languages that need a font of their own, and the variant of Noto Sans CJK for each."""

_SURELY_OWN = frozenset(map(chr, range(0x20, 0x7F))) | frozenset("×’–…·ö ñ")
"""Characters that the game's font is known to have, so that no font file is read for them."""

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")

# Parts of the file names of the fonts that are tried first, in this order, and of those tried last.
_PREFERRED = ("notosans", "segoeui", "arial", "dejavusans", "sans")
_AVOIDED = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "serif", "display")


def own_font(bold: bool) -> Path:
    """Return the file of the font that comes with the game."""
    name = "Nunito-ExtraBold.ttf" if bold else "Nunito-SemiBold.ttf"
    return data_folder("assets") / "fonts" / name


def eastern_font(locale: str, bold: bool) -> Path:
    """Return the file of the game's font for Japanese or Chinese."""
    weight = "Bold" if bold else "Medium"
    return data_folder("assets") / "fonts" / f"NotoSansCJK{EASTERN_FONTS[locale]}-{weight}.otf"


def bundled_fonts(bold: bool) -> list[Path]:
    """List the fonts that come with the game, in the order in which they are tried.

    Japanese and Chinese write some characters differently, so the player's language goes first.
    """
    locales = sorted(EASTERN_FONTS, key=lambda locale: locale != current_language().locale)
    return [own_font(bold), *(eastern_font(locale, bold) for locale in locales)]


def runs(text: str, bold: bool) -> list[tuple[Path, str]]:
    """Split a text into runs that are each drawn in one font, and return (font, run) pairs.

    A word is kept in one font wherever some font has all of its letters. A character that no
    font has is left to the game's own.
    """
    own = own_font(bold)
    if _SURELY_OWN.issuperset(text):
        return [(own, text)]
    found: list[tuple[Path, str]] = []
    fonts_in_use = bundled_fonts(bold)
    for word in _words(text):
        if word == " " and found and _has_all(found[-1][0], word):
            font: Path | None = found[-1][0]
        else:
            font = _font_for(word, fonts_in_use)
        if font is None:
            found += [(_font_for(letter, fonts_in_use) or own, letter) for letter in word]
            continue
        found.append((font, word))
        if font not in fonts_in_use:
            fonts_in_use.append(font)
    return [
        (font, "".join(word for _, word in pairs))
        for font, pairs in groupby(found, key=lambda pair: pair[0])
    ]


def has_font(character: str) -> bool:
    """Return whether any font of the game's or the system's can draw a character."""
    return character in _SURELY_OWN or _font_for(character, bundled_fonts(False)) is not None


def is_attached(character: str) -> bool:
    """Return whether a character belongs to the letter before it, as an accent or a vowel sign."""
    return character in JOINERS or unicodedata.category(character).startswith("M")


def is_wide(character: str) -> bool:
    """Return whether a character fills a square, as those of Chinese and Japanese do."""
    return unicodedata.east_asian_width(character) == "W"


def _words(text: str) -> list[str]:
    """Split a text into words and single other characters.

    A word also ends where Latin letters meet those of another script. Each Chinese or Japanese
    character stands alone, so that a rare one does not change the font of a whole sentence.
    """
    words: list[str] = []
    previous_kind = None
    for character in text:
        if is_attached(character) and previous_kind:
            kind = previous_kind
        elif is_wide(character):
            kind = None
        elif character.isalpha() or is_attached(character):
            kind = "latin" if unicodedata.name(character, "").startswith("LATIN") else "other"
        else:
            kind = None
        if kind and kind == previous_kind:
            words[-1] += character
        else:
            words.append(character)
        previous_kind = kind
    return words


def _font_for(word: str, first_choices: Sequence[Path]) -> Path | None:
    """Return a font that has all of a word: one of `first_choices`, or else the system's."""
    for font in first_choices:
        if _has_all(font, word):
            return font
    return _system_font_for(word)


@lru_cache(maxsize=4096)
def _system_font_for(word: str) -> Path | None:
    return next((font for font in _system_fonts() if _has_all(font, word)), None)


def _has_all(font: Path, word: str) -> bool:
    characters = _characters(font)
    return all(ord(letter) in characters or letter in JOINERS for letter in word)


@cache
def _system_fonts() -> list[Path]:
    """List the system's font files, plainest first. Without fontconfig, Linux lists none."""
    from find_system_fonts_filename import (
        FindSystemFontsFilenameException,
        get_system_fonts_filename,
    )

    def rank(font: Path) -> tuple[bool, list[bool], int, str]:
        name = font.stem.lower()
        avoided = any(part in name for part in _AVOIDED)
        return avoided, [part not in name for part in _PREFERRED], len(name), name

    try:
        fonts = [Path(name) for name in get_system_fonts_filename()]
    except (FindSystemFontsFilenameException, OSError):
        return []
    return sorted((font for font in fonts if font.suffix.lower() in _FONT_SUFFIXES), key=rank)


@cache
def _characters(font: Path) -> frozenset[int]:
    """Return the code points that a font can draw.

    There are none if the file is damaged, or holds only bitmaps, as some emoji fonts do.
    """
    import uharfbuzz

    try:
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(font)))
    except uharfbuzz.HarfBuzzError:  # the file cannot be read
        return frozenset()
    has_outlines = "glyf" in face.table_tags or "CFF " in face.table_tags
    return frozenset(face.unicodes if has_outlines else ())
