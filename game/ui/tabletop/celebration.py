"""What moves when a puzzle is finished: light runs over the pieces, and confetti falls."""

from functools import partial
from math import pi, sin

from pygame import Rect, Surface, Vector2

from game.geometry.sets import pentominoes
from game.geometry.shapes import Shape
from game.ui.drawing.animation import Confetti
from game.ui.drawing.bending import Warp
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t

_WAVE_BEGINS = 0.12
_WAVE_SECONDS = 0.5
_GLEAM_SECONDS = 0.4
_BRIGHTEST = 150
_CONFETTI_BEGINS = 0.6
"""The confetti bursts with the last chord of the finish's sound."""

_MOST_GLEAMING_PIECES = 40


class Celebration:
    """Lights the placed pieces one after another, from left to right, and then throws confetti."""

    SECONDS = _CONFETTI_BEGINS + Confetti.SECONDS

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self.began = tabletop.shell.now
        colours = [piece.colour for piece in pentominoes()]
        self._confetti = Confetti(self.began + _CONFETTI_BEGINS, colours)

    @property
    def is_over(self) -> bool:
        return self._tabletop.shell.now > self.began + self.SECONDS

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw this moment of the celebration. Return the areas drawn on."""
        now = self._tabletop.shell.now
        drawn = self._draw_wave(surface, now - self.began - _WAVE_BEGINS)
        if now > self._confetti.began:
            drawn += self._confetti.draw(surface, now, Vector2(self._tabletop.view.bounds.center))
        return drawn

    def _draw_wave(self, surface: Surface, seconds: float) -> list[Rect]:
        tabletop = self._tabletop
        if len(tabletop.placed) > _MOST_GLEAMING_PIECES:
            return []
        pieces = sorted(tabletop.placed, key=lambda piece: min(cell[::-1] for cell in piece.cells))
        drawn = []
        for order, piece in enumerate(pieces):
            share = (seconds - _WAVE_SECONDS * order / len(pieces)) / _GLEAM_SECONDS
            if 0 < share < 1:
                opacity = round(_BRIGHTEST * sin(pi * share))
                drawn += tabletop.draw(surface, piece, partial(self._gleam, opacity))
        return drawn

    def _gleam(self, opacity: int, shape: Shape, bend: Warp) -> Surface:
        """Return a veil of white in the shape of a piece."""
        veil = self._tabletop.outline(t.WHITE, fill=255, width=0)(shape, bend).copy()
        veil.set_alpha(opacity)
        return veil
