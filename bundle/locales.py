"""Choosing which of Babel's thousand locales a bundle needs."""

from collections.abc import Iterable
from pathlib import Path

from babel.core import get_global


def is_unused_locale(file: str, catalogues: Iterable[Path]) -> bool:
    """Return whether a bundle's file is Babel's data for a language that the game does not speak.

    All the regions of a language stay, since Babel reads `zh_CN` from `zh_Hans_CN`, for example.
    """
    path = Path(file)
    if path.parent.name != "locale-data" or path.suffix != ".dat":
        return False
    spoken = {"root", "en"}
    for catalogue in catalogues:
        parent = get_global("parent_exceptions").get(catalogue.stem, "root")
        spoken |= {_language(catalogue.stem), _language(parent)}
    return _language(path.stem) not in spoken


def _language(locale: str) -> str:
    return locale.partition("_")[0]
