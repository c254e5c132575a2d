"""A hand that shows how to drag a piece, to a new player who has not begun."""

from typing import Any

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.placements import Placement
from game.play.game import Game
from game.solver.answers import Advice
from game.solver.worker import jobs
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blank, blit_centred, disc, shrink

WAIT_SECONDS = 4.0
ROUNDS = 3
"""How often the hand makes the drag. Then it stands still, so that the game can rest."""

# The moments of one round, in seconds.
_PRESSES = 0.6
_ARRIVES = 2.0
_LEAVES = 2.7
ROUND_SECONDS = 3.4

_FADE_SECONDS = 0.3
_PIECE_OPACITY = 190
_HAND_SIZE = 84  # in the canvas's units

# The hand is drawn on a grid of 24×24, as boxes with round corners: x, y, width, height, radius.
_HAND_PARTS = (
    (7.2, 1.0, 3.8, 15.0, 1.9),  # the pointing finger
    (10.4, 7.6, 3.7, 9.0, 1.85),
    (13.5, 8.6, 3.7, 9.0, 1.85),
    (16.6, 10.0, 3.6, 8.0, 1.8),
    (7.2, 12.0, 13.0, 10.5, 4.6),  # the palm
)
_THUMB = Vector2(4.4, 13.6), Vector2(9.6, 19.6)
_THUMB_RADIUS = 1.9
_CREASES = ((10.8, 9.4), (13.9, 10.2), (17.0, 11.4))
_FINGERTIP = Vector2(9.1, 2.0)
_OUTLINE = 0.6


class DragDemo:
    """Waits while the board is empty and untouched, and then carries a pale piece to its place.

    With animations off, a still picture shows the same: the hand, a dotted path and the place.
    """

    def __init__(self, tabletop: Tabletop, game: Game[Any]) -> None:
        self._tabletop = tabletop
        self._game = game
        self._shell = tabletop.shell
        self._move: Placement | None = None
        self._due = self._shell.now + WAIT_SECONDS
        self._scale = 1.0
        self.moving = False
        self.still = False
        """Whether the still picture is on show."""

    def start(self) -> None:
        """Ask the solver for a move to show. That does not count as help."""
        puzzle = self._game.puzzle
        self._game.solver.ask("demo", self._take_move, jobs.advise, puzzle, puzzle.start())

    def _take_move(self, advice: Advice) -> None:
        self._move = advice.place
        self._due = max(self._due, self._shell.now)

    def wait_again(self) -> None:
        """Put the hand away, because the player is doing something."""
        self._due = self._shell.now + WAIT_SECONDS

    def update(self) -> bool:
        """Begin or end the showing. Return whether the screen must be painted again."""
        if self._tabletop.placed or self._tabletop.lifted:
            self.wait_again()
        seconds = self._shell.now - self._due
        is_due = self._move is not None and seconds >= 0
        was_still = self.still
        may_move = self._shell.profile.settings.animations and seconds < ROUNDS * ROUND_SECONDS
        self.moving = is_due and may_move
        self.still = is_due and not may_move
        return self.still != was_still

    def paint(self, canvas: Canvas) -> None:
        """Paint the still picture, if it is on show."""
        self._scale = canvas.scale
        if not self.still or self._move is None or canvas.blind:
            return
        tabletop = self._tabletop
        colour = tabletop.puzzle.style(self._move).colour
        tabletop.draw(canvas.surface, self._move, tabletop.outline(colour, fill=110, width=0.07))
        start = tabletop.stance(self._move.piece).centre
        end = tabletop.stance(self._move).centre
        dots = max(2, round(start.distance_to(end) / canvas.px(22)))
        for index in range(1, dots + 1):
            canvas.blit(disc(canvas.px(8), canvas.theme.accent), _along(start, end, index / dots))
        self._draw_hand(canvas.surface, start, opacity=1)

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw the moving hand and its piece. Return the areas drawn on."""
        if not self.moving or self._move is None:
            return []
        seconds = (self._shell.now - self._due) % ROUND_SECONDS
        opacity = _clamped(min(seconds, _LEAVES + _FADE_SECONDS - seconds) / _FADE_SECONDS)
        share = _clamped((seconds - _PRESSES) / (_ARRIVES - _PRESSES))
        share = share * share * (3 - 2 * share)  # slow at both ends
        start = self._tabletop.stance(self._move.piece)
        end = self._tabletop.stance(self._move)
        point = _along(start.centre, end.centre, share)
        drawn = []
        if seconds > _PRESSES:
            cell = start.cell + (end.cell - start.cell) * share
            sprite = self._tabletop.sprite(self._move, end.turn, end.cell)
            piece = pygame.transform.scale_by(sprite, cell / end.cell)
            piece.set_alpha(round(_PIECE_OPACITY * opacity))
            drawn.append(blit_centred(surface, piece, point))
        drawn.append(self._draw_hand(surface, point, opacity))
        return drawn

    def _draw_hand(self, surface: Surface, fingertip: Vector2, opacity: float) -> Rect:
        size = round(_HAND_SIZE * self._scale)
        hand = _hand_sprite(size).copy()
        hand.set_alpha(round(255 * opacity))
        return surface.blit(hand, fingertip - _FINGERTIP * size / 24)


def _clamped(share: float) -> float:
    return min(1.0, max(0.0, share))


def _along(start: Vector2, end: Vector2, share: float) -> Vector2:
    """Return a point on a shallow arch from `start` to `end`."""
    rise = start.distance_to(end) * 0.4 * share * (1 - share)
    return start.lerp(end, share) - Vector2(0, rise)


@cached
def _hand_sprite(size: int) -> Surface:
    """Draw a white hand with a dark outline, whose finger points up."""
    ink = t.LIGHT.ink
    large = blank((size * 4, size * 4), ink)
    unit = large.get_width() / 24
    for colour, grown in ((ink, _OUTLINE), (t.WHITE, 0)):
        for x, y, width, height, radius in _HAND_PARTS:
            box = Rect(x * unit, y * unit, width * unit, height * unit)
            box.inflate_ip(2 * grown * unit, 2 * grown * unit)
            pygame.draw.rect(large, colour, box, border_radius=round((radius + grown) * unit))
        tip, root = _THUMB
        for step in range(41):
            centre = tip.lerp(root, step / 40) * unit
            pygame.draw.circle(large, colour, centre, (_THUMB_RADIUS + grown) * unit)
    for x, top in _CREASES:
        pygame.draw.line(large, ink, (x * unit, top * unit), (x * unit, 13 * unit), round(unit / 2))
    return shrink(large, 4)
