"""Pentomino's public API. The names in `__all__` are kept stable; all else is internal.

>>> import game
>>> game.count("3x20")["distinct"]
2

Importing this loads neither pygame nor numba.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.api import BadInput, count, duel, explain, hint, solutions, solve

__version__ = "1.0.0"
__all__ = ["BadInput", "count", "duel", "explain", "hint", "solutions", "solve"]


def __getattr__(name: str) -> object:
    if name in __all__:
        from game import api

        return getattr(api, name)
    raise AttributeError(f"module 'game' has no attribute {name!r}")
