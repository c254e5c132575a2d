"""Draw the living figure of a picture: at rest, in motion, or as a faint outline."""

from math import ceil, floor
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.formats.art.living import LivingFigure, figure_of
from game.formats.art.palette import OPAQUE
from game.formats.art.shapes import FlatShape, bounds_of
from game.formats.level_file import Level
from game.geometry.colours import RGB
from game.ui.drawing.flat_shapes import ShapeSheet
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached

MOTION_SECONDS = 2.0

_RIM = 0.065
"""The width, in cells, of the darker edge that keeps a figure apart from any background."""

_OUTLINE = 0.11
_OUTLINE_ALPHA = 170
_OUTLINE_FILL_ALPHA = 52
_MARGIN = 0.15


class FigureSpot(NamedTuple):
    """Where and how large a figure is drawn."""

    origin: Vector2
    """The pixel of its board's top left corner."""

    cell: float
    """The pixels to a cell of its board."""


def spot_within(figure: LivingFigure, rect: Rect) -> FigureSpot:
    """Return the spot at which a figure is as large as fits `rect`, and in its middle."""
    box = figure.bounds
    cell = min(rect.width / (box.width + 2 * _MARGIN), rect.height / (box.height + 2 * _MARGIN))
    return FigureSpot(rect.center - Vector2(box.centre) * cell, cell)


def area_of(figure: LivingFigure, spot: FigureSpot) -> Rect:
    """Return the pixels that a figure takes up at rest."""
    return _box_in_pixels(figure.at_rest, spot.cell).move(spot.origin)


def draw_figure(
    surface: Surface,
    figure: LivingFigure,
    spot: FigureSpot,
    progress: float | None = None,
    alpha: int = OPAQUE,
) -> Rect:
    """Draw a figure, and return the area drawn on.

    With `progress`, from 0 to 1, it is one frame of its motion, and as solid as `alpha` says.
    Without it, the figure is at rest, and its image is cached.
    """
    if progress is None:
        return surface.blit(_resting_image(figure, spot.cell), area_of(figure, spot))
    shapes = figure.posed(min(1, progress))
    image = _coloured_image(figure, shapes, spot.cell, hurried=True)
    image.set_alpha(alpha)
    return surface.blit(image, _box_in_pixels(shapes, spot.cell).move(spot.origin))


def draw_outline(surface: Surface, figure: LivingFigure, spot: FigureSpot, colour: RGB) -> Rect:
    """Draw the faint outline that stands for an unfinished picture. Returns the area drawn on."""
    image = _outline_image(figure, spot.cell, colour)
    return surface.blit(image, area_of(figure, spot))


def figure_sprite(level: Level, box: tuple[int, int]) -> Surface:
    """Return a picture's figure at rest, as large as fits `box`. Callers must not draw on it."""
    figure = figure_of(level)
    return _resting_image(figure, spot_within(figure, Rect((0, 0), box)).cell)


@cached
def _resting_image(figure: LivingFigure, cell: float) -> Surface:
    return _coloured_image(figure, figure.at_rest, cell, hurried=False)


def _coloured_image(
    figure: LivingFigure, shapes: list[FlatShape], cell: float, hurried: bool
) -> Surface:
    """Draw the shapes of a figure on a rim, which is a darker shade of each."""
    box = _box_in_pixels(shapes, cell)
    tint = _darker(figure.main_colour[:3])
    sheet = ShapeSheet(box.size, -Vector2(box.topleft), cell, tint, hurried)
    for shape in _solid(shapes):
        sheet.stamp(shape, (*_darker(shape.colour[:3]), OPAQUE), _RIM)
    sheet.draw(shapes)
    return sheet.finish()


@cached
def _outline_image(figure: LivingFigure, cell: float, colour: RGB) -> Surface:
    shapes = figure.at_rest
    box = _box_in_pixels(shapes, cell)
    sheet = ShapeSheet(box.size, -Vector2(box.topleft), cell, colour)
    for shape in _solid(shapes):
        sheet.stamp(shape, (*colour, _OUTLINE_ALPHA), _OUTLINE)
    for shape in _solid(shapes):
        sheet.stamp(shape, (*colour, _OUTLINE_FILL_ALPHA))
    return sheet.finish()


def _solid(shapes: list[FlatShape]) -> list[FlatShape]:
    """Return the shapes that make up the silhouette."""
    return [shape for shape in shapes if not shape.inside and shape.colour[3] == OPAQUE]


def _box_in_pixels(shapes: list[FlatShape], cell: float) -> Rect:
    """Return the pixels that shapes take up, if their point 0,0 is at the pixel 0,0."""
    box = bounds_of((shape for shape in shapes if not shape.inside), _MARGIN)
    corner = floor(box.left * cell), floor(box.top * cell)
    return Rect(corner, (ceil(box.width * cell) + 1, ceil(box.height * cell) + 1))


def _darker(colour: RGB) -> RGB:
    return t.mix(colour, (60, 40, 70), 0.3)
