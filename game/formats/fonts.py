"""Which font draws each character: the game's own, or else one of the system's."""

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
    """A space stays in the font of what it follows."""
    own, fonts = own_font(bold), list[Path]()
    if _SURELY_OWN.issuperset(text):
        return [(own, text)]
    for character in text:
        stays = fonts and fonts[-1] != own and ord(character) in _characters(fonts[-1])
        plain = character in _SURELY_OWN and character != " "
        fonts.append(fonts[-1] if stays and not plain else _system_font(character) or own)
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
