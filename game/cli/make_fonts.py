"""Cut the Japanese and Chinese fonts down to the game's words and the commonest characters.

Run `python -m game.cli.make_fonts FOLDER`, where the folder holds `NotoSansCJK-Medium.ttc` and
`NotoSansCJK-Bold.ttc` from the Noto project.
"""

import sys
from datetime import date
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection

from game.formats.fonts import EASTERN_FONTS, eastern_font
from game.storage.languages import forms, load_language, own_name, read_catalogue
from game.words import ENGLISH_DATES, alternatives, listed, translate, written_date

_COMMON_ROWS = {"ja": ("euc_jp", [4, 5, *range(16, 48)]), "zh_Hans": ("gb2312", range(16, 56))}
"""Where each national standard keeps its first level of characters, and Japan's its kana."""


def common_characters(locale: str) -> set[str]:
    """Return the few thousand characters in which most names and titles are written."""
    encoding, rows = _COMMON_ROWS[locale]
    codes = [bytes([0xA0 + row, 0xA0 + cell]) for row in rows for cell in range(1, 95)]
    return set("".join(code.decode(encoding, "ignore") for code in codes))


def characters_needed(locale: str) -> set[str]:
    """Return the characters that a language adds to English: in its texts, name and dates."""
    entries = [entry for entry in read_catalogue(locale) if entry.id]
    in_english = set("".join(form for entry in entries for form in forms(entry.id)))
    texts = [form for entry in entries for form in forms(entry.string)]
    days = [date(2027, month, day) for month in range(1, 13) for day in range(1, 8)]
    messages = [written_date(day, fields) for day in days for fields in ENGLISH_DATES]
    messages += [listed("ABC"), alternatives("ABC")]
    texts += [translate(message, load_language(locale)) for message in messages]
    characters = set("".join(texts) + own_name(locale)) - in_english
    return {character for character in characters if character.isprintable()}


def make_font(locale: str, bold: bool, folder: Path) -> None:
    """Write one weight of one language's font in `assets/fonts`."""
    source = folder / ("NotoSansCJK-Bold.ttc" if bold else "NotoSansCJK-Medium.ttc")
    wanted = f"NotoSansCJK{EASTERN_FONTS[locale]}-"
    fonts = TTCollection(source, lazy=True, recalcTimestamp=False).fonts
    font = next(font for font in fonts if font["name"].getDebugName(6).startswith(wanted))
    code_points = set(map(ord, characters_needed(locale) | common_characters(locale)))
    subsetter = Subsetter(Options(layout_features=[], hinting=False, desubroutinize=True))
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    path = eastern_font(locale, bold)
    font.save(path)
    print(f"wrote {path.name}, with {len(code_points)} characters")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for language in EASTERN_FONTS:
        for is_bold in (False, True):
            make_font(language, is_bold, Path(sys.argv[1]))
