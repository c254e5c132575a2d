"""One cache for everything drawn once and used often, limited by its bytes."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar, cast

import cachetools
from cachetools.keys import hashkey
from pygame import Surface

Draw = TypeVar("Draw", bound=Callable[..., Surface])

_MAX_BYTES = 160_000_000
_ENTRY_BYTES = 20_000  # charged on top of the pixels, which also limits the number of entries

_surfaces = cachetools.LRUCache[Hashable, Surface](
    _MAX_BYTES, lambda surface: surface.get_pitch() * surface.get_height() + _ENTRY_BYTES
)


def cached(draw: Draw) -> Draw:
    """Keep a drawing function's results. Callers must not draw on them."""
    return cast(Draw, cachetools.cached(_surfaces, partial(hashkey, draw))(draw))


def forget_pictures() -> None:
    """Empty the cache. Some pictures have words in them, which a new language outdates."""
    _surfaces.clear()
