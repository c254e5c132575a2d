"""Finding the licences of the game and its fonts, in a checkout, a wheel or a bundle."""

import sys
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from game.resources import data_folder

_FOLDERS_ABOVE_PROGRAM = 4
"""On a Mac the program lies this deep, in `Pentomino.app/Contents/MacOS`."""


def bundle_licence_folder() -> Path | None:
    """Return the folder with the licences of all that a bundle holds, or None if there is none."""
    if getattr(sys, "frozen", False):
        for parent in Path(sys.executable).resolve().parents[:_FOLDERS_ABOVE_PROGRAM]:
            if (parent / "licences" / "Pentomino").is_dir():
                return parent / "licences"
    return None


def licence_texts() -> list[str]:
    """Return the game's licence, and then those of its fonts. Any that is missing is left out."""
    fonts = sorted((data_folder("assets") / "fonts").glob("*.txt"), key=lambda path: path.stem)
    texts = [_game_licence(), *map(_read, fonts)]
    return [text for text in texts if text]


def _game_licence() -> str:
    if folder := bundle_licence_folder():
        return _read(folder / "Pentomino" / "LICENSE")
    if in_checkout := _read(data_folder("assets").parent / "LICENSE"):
        return in_checkout
    with suppress(PackageNotFoundError):
        return distribution("pentomino").read_text("licenses/LICENSE") or ""
    return ""


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8", errors="replace")
    except OSError:
        return ""
