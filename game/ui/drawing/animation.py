"""Short eased animations of pieces, and the confetti of a finish. None of it is game state."""

import random
from math import sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Turn
from game.puzzles.placing import Place

QUICK, TRAVEL = 0.09, 0.24
"""Seconds for a turn or a snap, and for a trip between tray and board."""


def eased(now: float, start: float, seconds: float) -> float:
    """From 0 to 1, slowing towards the end."""
    share = min(1.0, max(0.0, (now - start) / seconds)) if seconds else 1.0
    return 1 - (1 - share) ** 3


class Stance(NamedTuple):
    """How a piece stands in the window."""

    centre: Vector2
    cell: int
    turn: Turn


class Flight(NamedTuple):
    """A piece on its way to where it already is in the game; `key` names that place."""

    key: Place
    start: Stance
    end: Stance
    began: float
    seconds: float


def warp(
    sprite: Surface, offset: Vector2, undo: Turn, sides: int, scale: float, left: float
) -> tuple[Surface, Vector2]:
    """A sprite in its new turn, with a share `left` of the turn `undo`, which leads back, on top.

    `offset` runs from the pivot to the sprite's centre, and is carried along. Nothing is
    smoothed: at this speed the eye cannot tell, and the frame is five times cheaper.
    """
    offset = offset * scale
    if undo and left and undo < sides:
        angle = (undo if 2 * undo <= sides else undo - sides) * 360 / sides * left
        scaled, _ = warp(sprite, offset, 0, sides, scale, 0)
        return pygame.transform.rotate(scaled, -angle), offset.rotate(angle)
    squash = max(0.08, 1 - left) if undo else 1
    if scale == 1 and squash == 1:
        return sprite, offset
    size = (
        max(1, round(sprite.get_width() * scale * squash)),
        max(1, round(sprite.get_height() * scale)),
    )
    return pygame.transform.scale(sprite, size), Vector2(offset.x * squash, offset.y)


class Confetti:
    SECONDS = 1.9

    def __init__(self, now: float, colours: list[RGB]) -> None:
        chance = random.Random()
        self.began = now
        self._bits = [
            (
                Vector2(chance.uniform(0.35, 1.25), 0).rotate(chance.uniform(-160, -20)),
                chance.choice(colours),
                chance.uniform(-500, 500),
            )
            for _ in range(90)
        ]

    def draw(self, surface: Surface, now: float, centre: Vector2) -> list[Rect]:
        time, reach = now - self.began, surface.get_height()
        size = reach * 0.011 * min(1, max(0, (self.SECONDS - time) * 2))
        drawn = []
        for velocity, colour, spin in self._bits:
            at = centre + (velocity * time / (1 + time) * 1.3 + (0, 0.27 * time**2)) * reach
            corners = (
                Vector2(x, y * sin(time * 9 + spin))
                for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))
            )
            points = [at + corner.rotate(spin * time) * size for corner in corners]
            drawn.append(pygame.draw.polygon(surface, colour, points))
        return drawn
