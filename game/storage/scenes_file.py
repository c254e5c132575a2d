"""The album's scenes, which come with the game."""

from functools import cache

from game.formats.art.scenes import Scenes, read_scenes
from game.formats.level_file import parse_toml
from game.resources import data_folder


@cache
def scenes() -> Scenes:
    """Return the scenes. Each has the id of its region of the journey."""
    path = data_folder("levels") / "album" / "scenes.toml"
    return read_scenes(parse_toml(path.read_text("utf-8")))
