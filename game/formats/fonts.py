"""Which font draws each character: the game's own, or else one of the system's."""

import re
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from game.resources import data_folder

_SURELY_OWN = frozenset(map(chr, range(0x20, 0x7F))) | frozenset("×’–…·ö ñ")
_PLAIN = ("notosans", "segoeui", "arial", "dejavusans", "sans")
_FANCY = ("bold", "italic", "oblique", "light", "thin", "black", "mono", "serif", "display")


def own_font(bold: bool) -> Path:
    return data_folder("assets") / "fonts" / f"Nunito-{'Extra' if bold else 'Semi'}Bold.ttf"


def runs(text: str, bold: bool) -> list[tuple[Path, str]]:
    """Words of another script keep to one font, with the spaces between them."""
    own, fonts = own_font(bold), list[Path]()
    if _SURELY_OWN.issuperset(text):
        return [(own, text)]
    for words in re.findall(r"[\0-\x7f]+|(?:[^\0-\x7f] ?)+", text):
        lead = next(filter(None, map(_system_font, words)), own)
        fonts += [lead if ord(c) in _characters(lead) else _system_font(c) or own for c in words]
    pairs = groupby(zip(fonts, text, strict=True), lambda pair: pair[0])
    return [(font, "".join(character for _, character in run)) for font, run in pairs]


@lru_cache(maxsize=4096)
def _system_font(character: str) -> Path | None:
    """None if the game's own font has it, or none has."""
    if ord(character) in _characters(own_font(False)):
        return None
    return next((font for font in _system_fonts() if ord(character) in _characters(font)), None)


@cache
def _system_fonts() -> list[Path]:
    """The plainest first."""
    from find_system_fonts_filename import get_system_fonts_filename

    def rank(font: Path) -> tuple[bool, list[bool], int, str]:
        name = font.stem.lower()
        return any(x in name for x in _FANCY), [x not in name for x in _PLAIN], len(name), name

    return sorted(map(Path, get_system_fonts_filename()), key=rank)


@cache
def _characters(font: Path) -> frozenset[int]:
    """None, for a file that is damaged or has no outlines, as some fonts of emoji have not."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(font, fontNumber=0, lazy=True) as face:
            outlines = "glyf" in face or "CFF " in face
            return frozenset(face.getBestCmap() if outlines else ())
    except Exception:
        return frozenset()
