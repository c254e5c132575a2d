"""Where the bundled data lives, in a wheel and in a checkout."""

from functools import cache
from pathlib import Path


@cache
def data_folder(name: str) -> Path:
    """The folder `assets` or `levels`."""
    package = Path(__file__).resolve().parent
    inside = package / name
    return inside if inside.is_dir() else package.parent / name
