"""Read one flat shape, such as `red disc 2,3 0.5`. docs/formats.md lists them all."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.errors import BadInput
from game.formats.art import curves
from game.formats.art.curves import Polyline
from game.formats.art.palette import PALETTE, RGBA, colour_named
from game.formats.art.statements import Operands, Usage, read_operands, unknown_word
from game.geometry.lattices import Point
from game.words import gettext

_USAGES = {
    "disc": Usage("p+n", "2,3 0.5"),
    "ring": Usage("ppn", "2,3 1,1 0.2"),
    "star": Usage("p+n", "2,3 0.5"),
    "eye": Usage("p+n", "2,3 0.2"),
    "smile": Usage("p+n", "2,3 0.5"),
    "oval": Usage("ppn?", "2,3 1,0.5 30"),
    "box": Usage("(pp)+n?", "0,0 3,2 0.5"),
    "poly": Usage("pp+n?", "0,2 1,0 2,2 0.5"),
    "blob": Usage("pp+", "0,2 1,0! 2,2"),
    "hill": Usage("pp+", "0,9 20,7 54,9"),
    "line": Usage("pp+n", "0,2 1,0 2,2 0.2"),
    "dashes": Usage("(pp)+n", "0,0 0,1 2,0 2,1 0.2"),
}
_MODIFIERS = ("in", "both", "half")
_SIZED = ("disc", "ring", "star", "eye", "smile", "line", "dashes")
"""The shapes whose number is a radius or a width."""

_USUAL_ROUNDING = 0.2
_FOOT_OF_HILLS = 40
_SMILE_WIDTH = 0.13
_GLINT = (255, 255, 255, 255)


class FlatShape(NamedTuple):
    """Some paths of one colour, which are filled, or else drawn as lines with round ends."""

    colour: RGBA
    paths: tuple[Polyline, ...]
    width: float = 0
    """The width of the lines. If it is 0, the paths are filled."""

    inside: bool = False
    """Whether it shows only within the last shape before it that is not `inside`."""

    blinks: bool = False

    def moved(self, move: Callable[[Point], Point], scale: float = 1) -> "FlatShape":
        """Return the shape with every point moved, and its lines `scale` times as wide."""
        paths = tuple(tuple(map(move, path)) for path in self.paths)
        return self._replace(paths=paths, width=self.width * scale)


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def bounds_of(shapes: Iterable[FlatShape], margin: float = 0) -> Bounds:
    """Return the box round some shapes, with a margin."""
    boxes = []
    for shape in shapes:
        reach = shape.width / 2 + margin
        for path in shape.paths:
            xs, ys = zip(*path, strict=True)
            boxes.append((min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


def mirrored(point: Point, middle: float) -> Point:
    """Return a point's mirror image in the upright line at x = `middle`."""
    return 2 * middle - point[0], point[1]


def add_shape(shapes: list[FlatShape], words: list[str], middle: float) -> None:
    """Read the words of one statement, and add what it draws to `shapes`. Raises BadInput.

    `both` and `half` mirror it in the upright line at x = `middle`.
    """
    modifiers = set()
    while words and words[0] in _MODIFIERS:
        modifiers.add(words[0])
        words = words[1:]
    if words[:1] == ["eye"]:  # it alone needs no colour
        words = ["ink", *words]
    colour_word, name, *rest = words if len(words) > 1 else [*words, "", ""]
    colour = colour_named(colour_word)
    if colour is None:
        raise unknown_word(colour_word, PALETTE)
    if name not in _USAGES:
        raise unknown_word(name, _USAGES)
    operands = read_operands(name, rest, _USAGES[name])
    if name in _SIZED and (operands.number or 0) <= 0:
        raise BadInput(gettext("its size must be more than 0"))
    if "in" in modifiers and not shapes:
        raise BadInput(gettext("there is no shape before it to be in"))
    if "half" in modifiers:
        operands = _with_other_half(operands, middle)

    shape = _shape(name, colour, operands)._replace(inside="in" in modifiers)
    if "both" in modifiers:
        twin = shape.moved(lambda point: mirrored(point, middle))
        shape = shape._replace(paths=shape.paths + twin.paths)
    shapes.append(shape)
    if shape.blinks:
        shapes.append(_glints(shape))


def _with_other_half(operands: Operands, middle: float) -> Operands:
    """Add the mirror images of the points, in reverse order, to make a symmetrical outline."""
    others = [mirrored(point, middle) for point in operands.points[::-1] if point[0] != middle]
    sharp = operands.sharp | {mirrored(point, middle) for point in operands.sharp}
    return Operands(operands.points + others, sharp, operands.number)


def _shape(name: str, colour: RGBA, operands: Operands) -> FlatShape:
    """Make the shape called `name` from operands that suit it."""
    points, sharp, number = operands
    size = number or 0
    rounding = _USUAL_ROUNDING if number is None else max(0, number)
    pairs = list(zip(points[::2], points[1::2], strict=False))
    width = 0.0
    match name:
        case "disc":
            paths = [curves.oval(centre, size, size) for centre in points]
        case "eye":
            paths = [curves.oval(centre, size, size * 1.2) for centre in points]
        case "star":
            paths = [curves.star(centre, size) for centre in points]
        case "oval":
            paths = [curves.oval(points[0], *points[1], size)]
        case "box":
            boxes = [[(x1, y1), (x2, y1), (x2, y2), (x1, y2)] for (x1, y1), (x2, y2) in pairs]
            paths = [curves.rounded_polygon(corners, rounding) for corners in boxes]
        case "poly":
            paths = [curves.rounded_polygon(points, rounding)]
        case "blob":
            paths = [curves.curve_through(points, sharp, closed=True)]
        case "hill":
            foot = (points[-1][0], _FOOT_OF_HILLS), (points[0][0], _FOOT_OF_HILLS)
            paths = [curves.curve_through(points, sharp, closed=False) + foot]
        case "smile":
            paths = [curves.smile(centre, size) for centre in points]
            width = _SMILE_WIDTH
        case "ring":
            loop = curves.oval(points[0], *points[1])
            paths = [(*loop, loop[0])]
            width = size
        case "line":
            paths = [curves.curve_through(points, sharp, closed=False)]
            width = size
        case _:  # dashes
            paths = list(pairs)
            width = size
    return FlatShape(colour, tuple(paths), width, blinks=name == "eye")


def _glints(eyes: FlatShape) -> FlatShape:
    """Return a dot of light for each eye, above and to the left of its centre."""
    paths = []
    for path in eyes.paths:
        box = bounds_of([eyes._replace(paths=(path,))])
        centre = box.left + 0.38 * box.width, box.top + 0.32 * box.height
        paths.append(curves.oval(centre, 0.17 * box.width, 0.17 * box.width))
    return FlatShape(_GLINT, tuple(paths), inside=True)
