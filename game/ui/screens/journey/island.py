"""One region as the map shows it: its scene, the ground below, the path and the stops.

Each region is drawn once, as one picture, so that scrolling only copies pixels.
"""

import random

from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.sets import pentominoes
from game.storage.catalog import Catalog
from game.storage.journey_file import journey
from game.ui.drawing.scenery import ground_colour, paint_scenery
from game.ui.screens.journey.tokens import Token, draw_token
from game.ui.screens.journey.trail import GATE_Y, GROUND_HEIGHT, Trail, trail
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blit_centred, disc, round_corners

CORNER_RADIUS = 26

_PATH_WIDTH = 30
_PATH_EDGE = 3
_POINTS_A_DOT = 7
_PEBBLE_TRIES = 46
_PEBBLE_CELL = 5
_PEBBLE_ROOM = 56
"""A pebble keeps this far from the path, and from other pebbles."""

_SAND: RGB = (252, 242, 214)
_WOOD: RGB = (196, 146, 96)
_PLANKS = 6


@cached
def island(
    tokens: tuple[Token, ...], height: int, scale: float, theme: t.Theme, catalog: Catalog
) -> Surface:
    """Draw a region, `height` pixels high, with round corners.

    It has a token for each of its stops: the marker on the path that opens that stop's level.
    """
    region_id = tokens[0].stop.region_id
    path = trail(region_id, len(tokens))
    surface = Surface((round(path.width * scale), height))
    ground = ground_colour(region_id, theme)
    surface.fill(ground)
    scene = Rect(0, 0, surface.get_width(), height - round(GROUND_HEIGHT * scale))
    finished = frozenset(token.level.id for token in tokens if token.finished)
    paint_scenery(surface, scene, region_id, theme, finished, catalog)

    origin = Vector2(0, height)
    _scatter_pebbles(surface, path, origin, scale, t.mix(ground, theme.ink, 0.07))
    _draw_path(surface, path, tokens, origin, scale, ground, theme)
    for index, token in enumerate(tokens):
        draw_token(surface, token, origin + path.place(index) * scale, scale, theme)
    round_corners(surface, surface.get_rect(), round(CORNER_RADIUS * scale), theme.page)
    return surface


def paint_bridge(canvas: Canvas, left: int, right: int, bottom: int) -> None:
    """Paint the planks on which the path crosses from one region to the next.

    The gap runs from `left` to `right`, and the regions' lower edge is at `bottom`.
    """
    deck = Rect(left, 0, right - left, canvas.px(_PATH_WIDTH + 14)).inflate(canvas.px(28), 0)
    # The path meets the side of every region at GATE_Y, which is negative: above the lower edge.
    deck.centery = bottom + round(GATE_Y * canvas.scale)
    wood = t.mix(_WOOD, canvas.theme.page, 0.12)
    canvas.box(canvas.inset(deck, 0, 5), t.mix(wood, t.BLACK, 0.35), radius=2)
    for plank in canvas.columns(deck, _PLANKS, gap=2):
        canvas.box(plank, wood, radius=2)


def _draw_path(
    surface: Surface,
    path: Trail,
    tokens: tuple[Token, ...],
    origin: Vector2,
    scale: float,
    ground: RGB,
    theme: t.Theme,
) -> None:
    """Draw the path as a row of discs, with golden dots on from each finished stop."""
    # The path runs from edge to edge, except where the whole journey begins or ends at a stop.
    # `first`, `last` and `path.stops` are indices into `path.points`.
    begins_here = tokens[0].stop.number == 1
    ends_here = journey().after(tokens[-1].stop) is None
    first = path.stops[0] if begins_here else 0
    last = path.stops[-1] if ends_here else len(path.points)
    points = [origin + point * scale for point in path.points]
    sand = t.mix(ground, _SAND, 0.3 if theme is t.DARK else 0.8)
    edge = disc(round((_PATH_WIDTH + 2 * _PATH_EDGE) * scale), t.mix(ground, t.BLACK, 0.12))
    for brush in (edge, disc(round(_PATH_WIDTH * scale), sand)):
        for point in points[first:last]:
            blit_centred(surface, brush, point)
    walked = disc(round(8 * scale), theme.gold)
    ahead = disc(round(4 * scale), t.mix(sand, t.BLACK, 0.16))
    for token, start, end in zip(tokens, path.stops, [*path.stops[1:], last], strict=True):
        for point in points[start:end:_POINTS_A_DOT]:
            blit_centred(surface, walked if token.finished else ahead, point)


def _scatter_pebbles(
    surface: Surface, path: Trail, origin: Vector2, scale: float, colour: RGB
) -> None:
    """Draw a few tiny pentominoes on the ground, away from the path."""
    chance = random.Random(len(path.points))
    shapes = [piece.shape for piece in pentominoes()]
    taken = path.points[::10]
    cell = max(2, round(_PEBBLE_CELL * scale))
    for _ in range(_PEBBLE_TRIES):
        place = Vector2(
            chance.uniform(20, path.width - 40), -chance.uniform(30, GROUND_HEIGHT - 10)
        )
        if all(place.distance_to(other) > _PEBBLE_ROOM for other in taken):
            taken.append(place)
            x, y = origin + place * scale
            for row, column in chance.choice(shapes):
                surface.fill(colour, (round(x) + column * cell, round(y) + row * cell, cell, cell))
