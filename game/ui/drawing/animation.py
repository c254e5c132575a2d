"""Short eased animations of pieces, and the confetti of a finish. None of it is game state."""

import random
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import STAY, Turn
from game.puzzles.placing import Place

QUICK = 0.09
"""The seconds that a piece takes to turn, or to snap into place."""

TRAVEL = 0.24
"""The seconds that a piece takes between the tray and the board."""

_NARROWEST_FLIP = 0.08  # the share of its width that a piece keeps when it is seen edge on


def eased(now: float, start: float, seconds: float) -> float:
    """Return how far an animation has come, from 0 to 1. It slows down towards the end."""
    share = min(1.0, max(0.0, (now - start) / seconds)) if seconds else 1.0
    return 1 - (1 - share) ** 3


class Stance(NamedTuple):
    """Where a piece is in the window, how large it is, and which way it is turned."""

    centre: Vector2
    cell: int
    """The height of a cell, in pixels."""

    turn: Turn


class Flight(NamedTuple):
    """A piece's animated trip to the place where, by the rules, it already is."""

    key: Place
    """That place, on the board or in the tray."""

    start: Stance
    end: Stance
    began: float
    seconds: float


def warp(
    sprite: Surface, offset: Vector2, undo: Turn, sides: int, scale: float, left: float
) -> tuple[Surface, Vector2]:
    """Return one frame of a piece that is turning or flipping, and that frame's offset.

    `sprite` shows the piece as it will end up, and `undo` is the turn back to how it began. Turns
    below `sides` are rotations by so many steps of a full circle, and the others are flips. `left`
    is the share of the animation that is still to come. `offset` runs from the point that the
    piece turns about to the sprite's centre.

    Nothing is smoothed: at this speed the eye cannot tell, and the frame is five times cheaper.
    """
    offset = offset * scale
    if undo == STAY:
        return _scaled(sprite, scale, 1), offset
    if undo < sides and left:
        steps = undo if 2 * undo <= sides else undo - sides  # the shorter way round
        angle = steps * 360 / sides * left
        return pygame.transform.rotate(_scaled(sprite, scale, 1), -angle), offset.rotate(angle)
    squash = max(_NARROWEST_FLIP, 1 - left)
    return _scaled(sprite, scale, squash), Vector2(offset.x * squash, offset.y)


def _scaled(sprite: Surface, scale: float, squash: float) -> Surface:
    """Scale a sprite by `scale`, and its width by `squash` as well."""
    if scale == 1 and squash == 1:
        return sprite
    width = max(1, round(sprite.get_width() * scale * squash))
    height = max(1, round(sprite.get_height() * scale))
    return pygame.transform.scale(sprite, (width, height))


class _Scrap(NamedTuple):
    """One square of confetti."""

    velocity: Vector2
    """In window heights a second."""

    colour: RGB
    spin: float
    """In degrees a second."""


class Confetti:
    """Coloured squares that burst upwards from a point, flutter, fall and shrink away."""

    SECONDS = 1.9
    _SCRAPS = 90
    _GRAVITY = 0.27
    _CORNERS = ((1, 1), (1, -1), (-1, -1), (-1, 1))

    def __init__(self, now: float, colours: list[RGB]) -> None:
        chance = random.Random()
        self.began = now
        self._scraps = [
            _Scrap(
                velocity=Vector2(chance.uniform(0.35, 1.25), 0).rotate(chance.uniform(-160, -20)),
                colour=chance.choice(colours),
                spin=chance.uniform(-500, 500),
            )
            for _ in range(self._SCRAPS)
        ]

    def draw(self, surface: Surface, now: float, centre: Vector2) -> list[Rect]:
        """Draw the burst from `centre` as it is at the time `now`. Returns the areas drawn on."""
        time = now - self.began
        height = surface.get_height()
        shrinking = min(1, max(0, (self.SECONDS - time) * 2))  # in the last half second
        size = height * 0.011 * shrinking
        fallen = Vector2(0, self._GRAVITY * time**2)
        drawn = []
        for scrap in self._scraps:
            thrown = scrap.velocity * time / (1 + time) * 1.3  # the air slows it down
            position = centre + (thrown + fallen) * height
            flutter = sin(time * 9 + scrap.spin)
            points = [
                position + Vector2(x, y * flutter).rotate(scrap.spin * time) * size
                for x, y in self._CORNERS
            ]
            drawn.append(pygame.draw.polygon(surface, scrap.colour, points))
        return drawn
