"""Levels that go from one player to another as a single file, and arrive as a chapter."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from game.formats.level_file import Chapter, Level

PACK = "pack-"


def as_pack(levels: Sequence[Level], title: str) -> Chapter:
    """Its ids come from its contents, so the same pack finds its progress again."""
    contents = [(level.title, sorted(level.definition.items())) for level in levels]
    name = PACK + hashlib.sha256(repr(contents).encode()).hexdigest()[:8]
    own = tuple(replace(x, id=f"{name}-{n}", chapter=name) for n, x in enumerate(levels, 1))
    return Chapter(name, title, "A pack of levels that you were sent.", own)
