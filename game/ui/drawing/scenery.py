"""Paint a region's scene: its backdrop, its finished pictures, and outlines for the others.

A scene is as large as fits its rect, and stands on the bottom edge. Spare room above is filled
with sky. In spare room at the sides, whatever touches the scene's edge is drawn out to the rect's.
In the dark theme it is night.
"""

from collections.abc import Collection
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.formats.art.living import LivingFigure, figure_of
from game.formats.art.scenes import HEIGHT, WIDTH
from game.formats.level_file import Level
from game.geometry.colours import RGB
from game.geometry.lattices import Point
from game.storage.catalog import Catalog
from game.storage.scenes_file import scenes
from game.ui.drawing.figures import MOTION_SECONDS, FigureSpot, draw_figure, draw_outline
from game.ui.drawing.flat_shapes import ShapeSheet
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached

_STAGGER = 0.25
"""The seconds by which each figure starts to move after the one before."""

SCENE_SECONDS = MOTION_SECONDS + 4 * _STAGGER
"""How long it takes until five figures have all moved."""

_DARK_OUTLINE = (70, 76, 110)


class PlacedPicture(NamedTuple):
    level: Level
    figure: LivingFigure
    spot: FigureSpot


def pictures_in(rect: Rect, region_id: str, catalog: Catalog) -> list[PlacedPicture]:
    """Return the pictures of a scene that is painted in `rect`, from back to front."""
    origin, unit = _frame(rect.size)
    placed = []
    for place in scenes().by_id[region_id].places:
        level = catalog.get(place.level)
        if level and level.figure:
            figure = figure_of(level)
            corner = place.at - Vector2(figure.columns / 2, figure.rows) * place.cell
            spot = FigureSpot(rect.topleft + origin + corner * unit, place.cell * unit)
            placed.append(PlacedPicture(level, figure, spot))
    return placed


def paint_scenery(
    surface: Surface,
    rect: Rect,
    region_id: str,
    theme: t.Theme,
    finished_ids: Collection[str],
    catalog: Catalog,
    seconds: float | None = None,
) -> None:
    """Paint a scene. With `seconds`, its figures are shown that long after they began to move."""
    if seconds is None or seconds >= SCENE_SECONDS:
        places = scenes().by_id[region_id].places
        finished = frozenset(place.level for place in places if place.level in finished_ids)
        surface.blit(_still_scene(rect.size, region_id, theme, finished, catalog), rect)
        return
    clip = surface.get_clip()
    surface.set_clip(rect.clip(clip))
    _draw(surface, rect, region_id, theme, finished_ids, catalog, seconds)
    surface.set_clip(clip)


def ground_colour(region_id: str, theme: t.Theme) -> RGB:
    """Return the colour along a scene's bottom edge."""
    return scenes().ground(region_id, night=theme == t.DARK)[:3]


def outline_colour(region_id: str, theme: t.Theme) -> RGB:
    """Return the colour in which a scene shows its unfinished pictures."""
    return t.WHITE if theme == t.DARK or scenes().by_id[region_id].dark else _DARK_OUTLINE


@cached
def backdrop_sprite(size: tuple[int, int], region_id: str, theme: t.Theme) -> Surface:
    """Draw a scene without its pictures."""
    origin, unit = _frame(size)
    overhang = origin.x / unit + 1

    def drawn_out(point: Point) -> Point:
        x, y = point
        if x == 0:
            return -overhang, y
        if x == WIDTH:
            return WIDTH + overhang, y
        return point

    ground = ground_colour(region_id, theme)
    sheet = ShapeSheet(size, origin, unit, ground)
    shapes = scenes().backdrop(region_id, night=theme == t.DARK)
    sheet.draw([shape.moved(drawn_out) for shape in shapes])
    image = Surface(size)  # without transparency, which makes it quicker to copy
    image.fill(ground)
    image.blit(sheet.finish(), (0, 0))
    return image


def _frame(size: tuple[int, int]) -> tuple[Vector2, float]:
    """Return the pixel of a scene's point 0,0 in an image this size, and the pixels to a unit."""
    width, height = size
    unit = min(max(1, width) / WIDTH, max(1, height) / HEIGHT)
    return Vector2((width - WIDTH * unit) / 2, height - HEIGHT * unit), unit


@cached
def _still_scene(
    size: tuple[int, int],
    region_id: str,
    theme: t.Theme,
    finished_ids: frozenset[str],
    catalog: Catalog,
) -> Surface:
    image = Surface(size)
    _draw(image, image.get_rect(), region_id, theme, finished_ids, catalog, SCENE_SECONDS)
    return image


def _draw(
    surface: Surface,
    rect: Rect,
    region_id: str,
    theme: t.Theme,
    finished_ids: Collection[str],
    catalog: Catalog,
    seconds: float,
) -> None:
    surface.blit(backdrop_sprite(rect.size, region_id, theme), rect)
    for order, (level, figure, spot) in enumerate(pictures_in(rect, region_id, catalog)):
        if level.id not in finished_ids:
            draw_outline(surface, figure, spot, outline_colour(region_id, theme))
            continue
        progress = (seconds - order * _STAGGER) / MOTION_SECONDS
        draw_figure(surface, figure, spot, progress if 0 < progress < 1 else None)
