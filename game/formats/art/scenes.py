"""Read the album's scenes: backdrops of flat shapes, each with places for some pictures."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct, ValidationError, convert

from game.errors import BadInput
from game.formats.art.palette import PALETTE, RGBA, colour_named
from game.formats.art.shapes import Shape, add_shape
from game.formats.art.statements import Usage, quoting, read_arguments, statements, unknown_word
from game.geometry.lattices import Point
from game.words import gettext

WIDTH = 54
HEIGHT = 20
"""The size of a scene, in its own units. Its sky goes on above y = 0."""

_NIGHT_LIGHT = (0.30, 0.35, 0.50)
"""The share of red, green and blue that a colour keeps at night."""

_USE = Usage("p+n", "tree 10,15 20,15 1.5")


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a picture stands in a scene."""

    level: str
    at: tuple[float, float]
    """The middle of its board's bottom edge."""

    cell: float
    """The size of a cell of its board, in the scene's units."""

    mirrored: bool = False


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    """One scene, as its file has it."""

    id: str
    ground: str
    """The colour along its bottom edge."""

    places: tuple[Place, ...]
    backdrop: str
    dark: bool = False
    """Whether it is dark even by day, so that outlines on it must be pale."""


class _ScenesFile(Struct, forbid_unknown_fields=True):
    format: int
    props: dict[str, str]
    scene: tuple[Scenery, ...]


class Scenes(NamedTuple):
    by_id: dict[str, Scenery]
    props: dict[str, str]
    """Small drawings that any backdrop can `use`, by name."""

    def backdrop(self, scene_id: str, night: bool) -> list[Shape]:
        """Return the shapes of a scene by day or by night. Raises BadInput."""
        try:
            return _shapes(self.by_id[scene_id].backdrop, self.props, night, WIDTH / 2)
        except BadInput as error:
            raise error.within(scene_id) from None

    def ground(self, scene_id: str, night: bool) -> RGBA:
        """Return the colour along a scene's bottom edge. Raises BadInput."""
        word = self.by_id[scene_id].ground
        colour = colour_named(word)
        if colour is None:
            raise unknown_word(word, PALETTE).within(scene_id)
        return _dimmed(colour) if night else colour


def read_scenes(data: Mapping[str, Any]) -> Scenes:
    """Read the parsed file of scenes. Raises BadInput, but leaves the shapes to `backdrop`."""
    try:
        file = convert(data, _ScenesFile)
    except ValidationError as error:
        raise BadInput(gettext("it holds no scenes ({detail})").format(detail=str(error))) from None
    return Scenes({scenery.id: scenery for scenery in file.scene}, file.props)


def _shapes(text: str, props: Mapping[str, str], night: bool, middle: float) -> list[Shape]:
    """Read a backdrop or a prop.

    At night its colours are dimmed, except in a statement that begins with `lit` or `night`. One
    that begins with `day` or `night` is drawn only then.
    """
    shapes: list[Shape] = []
    for statement in statements(text):
        words = statement.split()
        light = words.pop(0) if words[0] in ("day", "night", "lit") else ""
        if light == ("day" if night else "night"):
            continue
        dims = night and not light
        with quoting(statement):
            if words[:1] == ["use"]:
                shapes += _copies_of_prop(words[1:], props, dims)
                continue
            first_new = len(shapes)
            add_shape(shapes, words, middle)
        if dims:
            shapes[first_new:] = [
                shape._replace(colour=_dimmed(shape.colour)) for shape in shapes[first_new:]
            ]
    return shapes


def _copies_of_prop(words: list[str], props: Mapping[str, str], night: bool) -> list[Shape]:
    """Read what follows `use`: a prop's name, the points for its 0,0, and its scale."""
    name, *rest = words or [""]
    if name not in props:
        raise unknown_word(name, props)
    points, _, number = read_arguments("use", rest, _USE)
    scale = number or 1
    prop = _shapes(props[name], {}, night, middle=0)
    return [shape.moved(partial(_placed, at, scale), scale) for at in points for shape in prop]


def _placed(at: Point, scale: float, point: Point) -> Point:
    return at[0] + point[0] * scale, at[1] + point[1] * scale


def _dimmed(colour: RGBA) -> RGBA:
    red, green, blue = (
        round(part * share) for part, share in zip(colour, _NIGHT_LIGHT, strict=False)
    )
    return red, green, blue, colour[3]
