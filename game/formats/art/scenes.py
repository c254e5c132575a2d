"""Read the album's scenes: backdrops of flat shapes, each with places for some pictures."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from game.formats.art.palette import PALETTE, RGBA, colour_named
from game.formats.art.shapes import FlatShape, add_shape
from game.formats.art.statements import Usage, quoting, read_operands, statements, unknown_word
from game.geometry.lattices import Point

WIDTH = 54
HEIGHT = 20
"""The size of a scene, in its own units. Its sky goes on above y = 0."""

_USE = Usage("p+n", "tree 10,15 20,15 1.5")


class PicturePlace(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a picture stands in a scene."""

    level: str
    at: tuple[float, float]
    """The middle of its board's bottom edge."""

    cell: float
    """The size of a cell of its board, in the scene's units."""


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    """One scene, as its file has it."""

    id: str
    ground: str
    """The colour along its bottom edge."""

    moonlight: str
    """The colour that white has at night."""

    places: tuple[PicturePlace, ...]
    backdrop: str
    dark: bool = False
    """Whether it is dark even by day, so that outlines on it must be pale."""


class Scenes(NamedTuple):
    """All the scenes, in the order of their file."""

    by_id: dict[str, Scenery]
    props: dict[str, str]
    """Small drawings that any backdrop can `use`, by name."""

    def backdrop(self, scene_id: str, night: bool) -> list[FlatShape]:
        """Return the shapes of a scene by day or by night. Raises BadInput."""
        scenery = self.by_id[scene_id]
        light = _colour(scenery.moonlight) if night else None
        return _shapes(scenery.backdrop, self.props, light, middle=WIDTH / 2)

    def ground(self, scene_id: str, night: bool) -> RGBA:
        """Return the colour along a scene's bottom edge. Raises BadInput."""
        scenery = self.by_id[scene_id]
        colour = _colour(scenery.ground)
        return _dimmed(colour, _colour(scenery.moonlight)) if night else colour


def _colour(word: str) -> RGBA:
    colour = colour_named(word)
    if colour is None:
        raise unknown_word(word, PALETTE)
    return colour


def _shapes(
    text: str, props: Mapping[str, str], moonlight: RGBA | None, middle: float
) -> list[FlatShape]:
    """Read a backdrop or a prop: by day, or at night if there is `moonlight`.

    A statement that begins with `day` or `night` is drawn only then. The moonlight dims all
    colours, except those of statements that begin with `night` or `lit`.
    """
    shapes: list[FlatShape] = []
    for statement in statements(text):
        words = statement.split()
        when = words.pop(0) if words[0] in ("day", "night", "lit") else ""
        if when == ("day" if moonlight else "night"):
            continue
        with quoting(statement):
            if words[:1] == ["use"]:
                shapes += _copies_of_prop(words[1:], props, moonlight)
                continue
            first_new = len(shapes)
            add_shape(shapes, words, middle)
        if moonlight and not when:
            for index in range(first_new, len(shapes)):
                shape = shapes[index]
                shapes[index] = shape._replace(colour=_dimmed(shape.colour, moonlight))
    return shapes


def _copies_of_prop(
    words: list[str], props: Mapping[str, str], moonlight: RGBA | None
) -> list[FlatShape]:
    """Read what follows `use`: a prop's name, the points for its 0,0, and its scale."""
    name, *rest = words or [""]
    if name not in props:
        raise unknown_word(name, props)
    points, _, number = read_operands("use", rest, _USE)
    scale = number or 1
    prop = _shapes(props[name], {}, moonlight, middle=0)
    return [shape.moved(partial(_placed, at, scale), scale) for at in points for shape in prop]


def _placed(at: Point, scale: float, point: Point) -> Point:
    return at[0] + point[0] * scale, at[1] + point[1] * scale


def _dimmed(colour: RGBA, light: RGBA) -> RGBA:
    """Return a colour as it looks in a coloured light."""
    red, green, blue = (colour[channel] * light[channel] // 255 for channel in range(3))
    return red, green, blue, colour[3]
