"""Line icons on a 24×24 grid."""

from itertools import pairwise
from math import cos, radians, sin

import pygame
from pygame import Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Point
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, shrink

Polyline = list[Point]


def _arc(x: float, y: float, radius: float, start: int = 0, end: int = 360) -> Polyline:
    """Return part of a circle about (x, y). Angles are degrees, clockwise from the right."""
    angles = (radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _box(left: float, top: float, right: float, bottom: float) -> Polyline:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _mirrored(strokes: list[Polyline]) -> list[Polyline]:
    return [[(24 - x, y) for x, y in stroke] for stroke in strokes]


def _sparkle(x: float, y: float, radius: float) -> Polyline:
    """Return a star with four points."""
    reaches = [radius, radius * 0.3] * 4 + [radius]
    return [
        (x + reach * sin(radians(45 * n)), y - reach * cos(radians(45 * n)))
        for n, reach in enumerate(reaches)
    ]


_PAGE: list[Polyline] = [[(12, 7), (8, 5), (3, 5), (3, 18), (8, 18), (12, 20), (12, 7)]]
_BACK: list[Polyline] = [[(15, 5), (8, 12), (15, 19)]]
_UNDO: list[Polyline] = [
    [(4, 9), *_arc(14.5, 14.5, 5.5, -90, 90), (9, 20)],
    [(8.5, 4.5), (4, 9), (8.5, 13.5)],
]
_STAR: Polyline = [
    (12 + radius * sin(radians(36 * n)), 12.8 - radius * cos(radians(36 * n)))
    for n, radius in enumerate([9.5, 4.4] * 5 + [9.5])
]
_ICONS: dict[str, list[Polyline]] = {
    "back": _BACK,
    "next": _mirrored(_BACK),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "turn": [[*_arc(12, 12, 8, 20, 315), (20, 9)], [(20, 3.5), (20, 9), (14.5, 9)]],
    "flip": [
        [(12, 3), (12, 21)],
        [(8, 7), (8, 17), (2, 17), (8, 7)],
        [(16, 7), (16, 17), (22, 17), (16, 7)],
    ],
    "tip": [
        [(3, 21), (21, 21)],
        [(13, 20.5), (5, 16), (9.5, 8), (17.5, 12.5), (13, 20.5)],
        [(12, 3.5), (16.5, 4), (20.5, 8)],
        [(21, 4), (20.5, 8), (16.8, 8)],
    ],
    "cube": [
        [(12, 3), (20, 7.5), (20, 16.5), (12, 21), (4, 16.5), (4, 7.5), (12, 3)],
        [(4, 7.5), (12, 12), (20, 7.5)],
        [(12, 12), (12, 21)],
    ],
    "layers": [
        [(12, 3), (21, 8), (12, 13), (3, 8), (12, 3)],
        [(3, 12.5), (12, 17.5), (21, 12.5)],
        [(3, 17), (12, 22), (21, 17)],
    ],
    "restart": [[(5, 5), (5, 19)], [(19, 5), (9, 12), (19, 19), (19, 5)]],
    "hint": [[(9, 17), *_arc(12, 9, 6.5, 125, 415), (15, 17), (9, 17)], [(10, 21), (14, 21)]],
    "solve": [
        [(4, 20), (14, 10)],
        [(17, 2.5), (17, 11.5)],
        [(12.5, 7), (21.5, 7)],
        [(7, 4), (7, 7)],
        [(19, 16), (19, 19)],
    ],
    "help": [[*_arc(12, 8.5, 4.2, 190, 420), (12, 13.6), (12, 15)], [(12, 19.5), (12, 19.6)]],
    "check": [[(4.5, 13), (9.5, 18), (19.5, 6.5)]],
    "cross": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "star": [_STAR],
    "play": [[(7, 4.5), (19, 12), (7, 19.5), (7, 4.5)]],
    "grid": [_box(x, y, x + 6, y + 6) for x in (4, 14) for y in (4, 14)],
    "duel": [
        _arc(7.5, 8, 3),
        _arc(7.5, 20, 5.5, 180, 360),
        _arc(17, 8, 3),
        _arc(17, 20, 5.5, 235, 360),
    ],
    "daily": [
        _box(4, 5.5, 20, 20),
        [(4, 10.5), (20, 10.5)],
        [(8.5, 3), (8.5, 6)],
        [(15.5, 3), (15.5, 6)],
    ],
    "pencil": [[(4, 20), (5, 15), (16, 4), (20, 8), (9, 19), (4, 20)], [(13.5, 6.5), (17.5, 10.5)]],
    "settings": [[(4, 7), (12, 7)], _arc(16, 7, 3), [(12, 17), (20, 17)], _arc(8, 17, 3)],
    "globe": [
        _arc(12, 12, 9),
        [(12 + (x - 12) * 0.45, y) for x, y in _arc(12, 12, 9)],
        [(3, 12), (21, 12)],
    ],
    "clock": [_arc(12, 12, 8.5), [(12, 7), (12, 12), (15.5, 14)]],
    "copy": [_box(9, 9, 20, 20), [(5, 15), (4, 15), (4, 4), (15, 4), (15, 5)]],
    "paste": [[(8, 5), (5, 5), (5, 21), (19, 21), (19, 5), (16, 5)], _box(9, 3, 15, 7)],
    "save": [
        [(12, 4), (12, 15)],
        [(7, 10.5), (12, 15.5), (17, 10.5)],
        [(4, 16), (4, 20), (20, 20), (20, 16)],
    ],
    "picture": [_box(3.5, 5, 20.5, 19), [(4, 17), (10, 11), (17, 18.5)], _arc(16, 9.5, 0.6)],
    "menu": [[(5, y), (19, y)] for y in (6, 12, 18)],
    "bookmark": [[(6.5, 3.5), (17.5, 3.5), (17.5, 20.5), (12, 16), (6.5, 20.5), (6.5, 3.5)]],
    "tidy": [[(4, 13), (4, 20), (20, 20), (20, 13)], _box(8.5, 9, 15.5, 16), [(12, 2.5), (12, 5)]],
    "print": [
        [(7, 17), (3.5, 17), (3.5, 9), (20.5, 9), (20.5, 17), (17, 17)],
        _box(7, 14, 17, 21),
        [(7, 9), (7, 3.5), (17, 3.5), (17, 9)],
    ],
    "pin": [
        [(9, 3.5), (15, 3.5), (15, 10), (18, 14), (6, 14), (9, 10), (9, 3.5)],
        [(12, 14), (12, 21.5)],
    ],
    "plus": [[(12, 5), (12, 19)], [(5, 12), (19, 12)]],
    "minus": [[(5, 12), (19, 12)]],
    "review": [_arc(10.5, 10.5, 6.5), [(15.5, 15.5), (20.5, 20.5)]],
    "colour": [[(12, 3), *_arc(12, 14.5, 6.5, -35, 215), (12, 3)], _arc(12, 14.5, 2.8, 20, 80)],
    "knight": [
        [
            (7, 21),
            (19, 21),
            (19, 14),
            (17.5, 8.5),
            (13.5, 5),
            (11.5, 2.5),
            (10.5, 5),
            (8, 7),
            (4, 12.5),
            (6, 14),
            (9, 12),
            (12.5, 11),
            (11.5, 14),
            (8, 17.5),
            (7, 21),
        ]
    ],
    "trophy": [
        [(7, 4), (17, 4), *_arc(12, 9.5, 5, 0, 180), (7, 4)],
        [(7, 6), (3.5, 6), (4, 9.5), (7, 11.5)],
        [(17, 6), (20.5, 6), (20, 9.5), (17, 11.5)],
        [(12, 14.5), (12, 20)],
        [(8, 20), (16, 20)],
    ],
    "map": [
        [(3, 6), (9, 4), (15, 6), (21, 4), (21, 18), (15, 20), (9, 18), (3, 20), (3, 6)],
        [(9, 4), (9, 18)],
        [(15, 6), (15, 20)],
    ],
    "book": [*_PAGE, *_mirrored(_PAGE)],
    "sparkle": [_sparkle(10, 13.5, 8), _sparkle(19, 5, 2.4)],
    "endless": [[*_arc(6.5, 12, 4, 45, 315), *_arc(17.5, 12, 4, 135, -135), (9.3, 14.8)]],
    "lock": [_box(5.5, 11, 18.5, 20), [(8, 11), *_arc(12, 8, 4, 180, 360), (16, 11)]],
}
_FILLED = {"star", "sparkle", "play", "knight"}


@cached
def icon(name: str, size: int, colour: RGB) -> Surface:
    """Draw an icon, `size` pixels square, in lines with round ends."""
    large = blank((size * 4, size * 4), colour)
    unit = large.get_width() / 24
    radius = 1.1 * unit
    for stroke in _ICONS[name]:
        points = [Vector2(point) * unit for point in stroke]
        if name in _FILLED:
            pygame.draw.polygon(large, colour, points)
        for point in points:
            pygame.draw.circle(large, colour, point, radius)
        for start, end in pairwise(points):
            if start != end:
                side = (end - start).normalize().rotate(90) * (radius - 0.5)
                pygame.draw.polygon(
                    large, colour, [start + side, end + side, end - side, start - side]
                )
    return shrink(large, 4)
