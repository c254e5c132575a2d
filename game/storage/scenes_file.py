"""The album's scenes, as `levels/album/scenes.toml` draws them."""

from functools import cache
from typing import Literal

from msgspec import Struct, toml

from game.formats.art.scenes import Scenery, Scenes
from game.resources import data_folder


class _ScenesFile(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    props: dict[str, str]
    scene: list[Scenery]


@cache
def scenes() -> Scenes:
    """Return the scenes. Each has the id of its region of the journey."""
    path = data_folder("levels") / "album" / "scenes.toml"
    file = toml.decode(path.read_bytes(), type=_ScenesFile)
    return Scenes({scenery.id: scenery for scenery in file.scene}, file.props)
