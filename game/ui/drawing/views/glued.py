"""The view of a board whose edges are glued, such as a cylinder or a torus.

The surface is unrolled into a plane of endless copies of the board. The view shows one board's
worth of that plane, and a fading margin past each *seam*, where two glued edges meet. A *lap* is
one board's width or height. An `axis` is 0 for x and 1 for y.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from math import ceil, floor

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.colours import RGB
from game.geometry.lattices import MIRROR, SQUARES, STAY, UPSIDE_DOWN, Cell, Form, Turn
from game.geometry.shapes import Shape, corner, extent, normalise, turned
from game.geometry.surfaces import Grid, Link
from game.ui.drawing.sprites import RIM, board_sprite, stretched
from game.ui.drawing.views.flat import Look, Site, View, as_vector
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, blit_centred, shrink
from game.ui.toolkit.theme import WHITE, Theme

_X = 0
_Y = 1
_MARGIN = 1.4  # cells of the copies that show past a seam
_PAINTED_PAST_SEAM = 3  # cells; enough that the edge of the board's sprite is out of sight
_THINNEST_FADE = 3  # pixels


class GluedView(View):
    """A glued board, which the player can slide along to bring a seam to the middle."""

    slides = True

    def __init__(self, board: Board, grid: Grid, form: Form, margins: float) -> None:
        """Make the view. `margins` is the share of the usual margin to show past each seam."""
        super().__init__(board, form)
        self._grid = grid
        self._top_left = Vector2()
        self._span = Vector2(grid.columns, grid.rows)
        # For each axis: whether its two ends are glued, and whether a piece flips in crossing.
        self._glued = [seam is not None for seam in grid.wrap.seams]
        self._flips = [seam not in (None, STAY) for seam in grid.wrap.seams]
        self._margin = Vector2([_MARGIN * margins if glued else RIM for glued in self._glued])
        self._slant = grid.shift % grid.columns
        """On a slanted torus, how many columns to the right a piece comes back in at the top."""

        self.shift = Vector2()
        """The point of the unrolled surface at the top left of the board in the window."""

    @property
    def size(self) -> Vector2:
        framed = self._span + 2 * self._margin
        return Vector2(framed.x * self.aspect, framed.y)

    @property
    def _inner_bounds(self) -> Rect:
        """The part of the window that shows each cell once: `bounds` without the fading margins."""
        rim = self.pixels(Vector2([0 if glued else RIM for glued in self._glued]))
        return Rect(self.origin - rim, self.pixels(self._span) + 2 * rim)

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        return super().to_window(point - self.shift)

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        return super().to_chart(position) + self.shift

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return self._grid.fold(spot)

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        return 0, _spots_of_cells(self._grid, round(self.shift.y), round(self.shift.x))[cell]

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        """Let a piece hang over a seam, as long as the point where it is held is on the board."""
        if not self._glued[axis]:
            return super().reach(axis, offset, size)
        first = round(self.shift[axis]) - floor(offset)
        return first, first + self._span[axis] - 1

    def slide(self, by: Vector2, settle: bool) -> None:
        """Move the board by some cells, along its glued axes. `settle` rounds to whole cells."""
        # If both seams flip or one is slanted, a view slid both ways would not show every cell.
        axes = [_X] if all(self._flips) or self._slant else [_X, _Y]
        for axis in axes:
            if self._glued[axis]:
                shift = self.shift[axis] - by[axis]
                if settle:
                    shift = round(shift)
                self.shift[axis] = shift % (2 * self._span[axis])  # two laps undo even a flip

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        with _clipped(surface, self.bounds):
            return self._draw_copies(surface, shape, site, look, with_original=True)

    def draw_held(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        """Draw a carried shape whole. What hangs over a seam also comes in on the other side."""
        drawn = []
        if self.bounds.collidepoint(self.to_window(site.corner + as_vector(site.pin))):
            with _clipped(surface, self._inner_bounds):
                drawn = self._draw_copies(surface, shape, site, look, with_original=False)
        return drawn + super().draw(surface, shape, site, look)

    def _draw_copies(
        self, surface: Surface, shape: Shape, site: Site, look: Look, with_original: bool
    ) -> list[Rect]:
        """Draw a shape on each copy of the board on which it may show."""
        half = as_vector(extent(turned(site.turn, shape))) / 2
        original = site.corner + half
        drawn = []
        for centre, turn in self._copies(original, max(half)):
            is_original = turn == STAY and centre == original
            if with_original or not is_original:
                copy = Site(0, centre - half, SQUARES.compose(turn, site.turn), site.pin)
                drawn += super().draw(surface, shape, copy, look)
        return [rect for rect in drawn if rect]  # one that was clipped away is empty

    def _copies(self, point: Vector2, radius: float) -> Iterator[tuple[Vector2, Turn]]:
        """Yield the copies of a point within about `radius` cells of the view, with their turns."""
        span = self._span
        visible = span / 2 + self._margin + Vector2(radius + 1)
        for across, down in product(self._laps(_X, point, radius), self._laps(_Y, point, radius)):
            copy = point.copy()
            turn = STAY
            if self._flips[_X] and across % 2:
                copy.y = span.y - copy.y
                turn = UPSIDE_DOWN
            if self._flips[_Y] and down % 2:
                copy.x = span.x - copy.x
                turn = SQUARES.compose(MIRROR, turn)
            copy += Vector2(across * span.x - down * self._slant, down * span.y)
            from_middle = copy - self.shift - span / 2
            if abs(from_middle.x) < visible.x and abs(from_middle.y) < visible.y:
                yield copy, turn

    def _laps(self, axis: int, point: Vector2, radius: float) -> Sequence[int]:
        """Return the numbers of laps along an axis that could bring a point into the view."""
        if not self._glued[axis]:
            return [0]
        distance = radius + _MARGIN + abs(point[axis]) + self.shift[axis]
        most = ceil(distance / self._span[axis]) + 1
        if self._slant:
            most += 2
        return range(-most, most + 1)

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        """Paint the part of the unrolled surface that is in view, as one large flat board."""
        left = floor(self.shift.x)
        top = floor(self.shift.y)
        rows = range(top - _PAINTED_PAST_SEAM, top + self._grid.rows + _PAINTED_PAST_SEAM + 1)
        columns = range(
            left - _PAINTED_PAST_SEAM, left + self._grid.columns + _PAINTED_PAST_SEAM + 1
        )
        free = [spot for spot in product(rows, columns) if self._is_free(spot)]
        shape = normalise(free)
        centre = self.to_window(as_vector(corner(free)) + as_vector(extent(shape)) / 2)
        sprite = stretched(board_sprite(shape, self.cell, theme), self.aspect)
        with _clipped(surface, self.bounds):
            blit_centred(surface, sprite, centre)

    def _is_free(self, spot: Cell) -> bool:
        link = self._grid.fold(spot)
        if link is None:
            return False
        cell, _ = link
        return cell in self.board.free

    def paint_over(self, surface: Surface, theme: Theme) -> None:
        """Fade the margins into the page, and mark each seam that is in view."""
        bounds = self.bounds
        inner = self._inner_bounds
        margins = inner.x - bounds.x, inner.y - bounds.y
        if max(margins) >= _THINNEST_FADE:
            surface.blit(_fade(bounds.size, margins, theme.page), bounds)
        for axis, colour in ((_X, theme.accent), (_Y, theme.gold)):
            if not self._glued[axis]:
                continue
            for lap in range(4):  # the view slides by up to two laps, and is one lap long
                from_edge = lap * self._span[axis] - self.shift[axis]
                if -0.01 <= from_edge <= self._span[axis] + 0.01:
                    self._paint_seam(surface, axis, lap, colour)

    def _paint_seam(self, surface: Surface, axis: int, lap: int, colour: RGB) -> None:
        """Paint the seam that is `lap` laps along an axis, as a line with one or two arrowheads.

        Edges that are glued match arrow to arrow, so arrows that point opposite ways show a flip.
        """
        along = _Y if axis == _X else _X
        middle = self.shift + self._span / 2
        middle[axis] = lap * self._span[axis]
        centre = self.to_window(middle)
        size = Vector2(max(2, round(self.cell * 0.05)))
        size[along] = self._inner_bounds.size[along]
        surface.fill(colour, Rect(centre - size / 2, size))

        if axis == _X:
            degrees = 270
            places = [0.0]
        else:
            degrees = 0
            places = [-0.55, 0.55]
            # On a slanted torus, the arrows move apart to mark places that meet.
            centre.x += self.pixels(Vector2(self._slant / 2 * (1 - 2 * lap), 0)).x
        if self._flips[axis] and lap % 2:
            degrees += 180
        arrow = _arrowhead(max(7, round(self.cell * 0.44)), colour, degrees)
        for place in places:
            offset = Vector2()
            offset[along] = place * arrow.get_width() * 0.7
            blit_centred(surface, arrow, centre + offset)


@lru_cache(maxsize=16)
def _spots_of_cells(grid: Grid, top: int, left: int) -> dict[Cell, Cell]:
    """Map each cell to its spot, in a view that has the spot (top, left) in its corner."""
    spots = {}
    for spot in product(range(top, top + grid.rows), range(left, left + grid.columns)):
        if link := grid.fold(spot):
            cell, _ = link
            spots[cell] = spot
    return spots


@contextmanager
def _clipped(surface: Surface, rect: Rect) -> Iterator[None]:
    """Keep drawing inside `rect`, as well as inside the surface's present clip."""
    before = surface.get_clip()
    surface.set_clip(rect.clip(before))
    try:
        yield
    finally:
        surface.set_clip(before)


@cached
def _fade(size: tuple[int, int], margins: tuple[int, int], colour: RGB) -> Surface:
    """Return a frame that is opaque at its outer edge, half so at its inner, and clear inside.

    `margins` is its thickness at the sides, and at the top and the bottom.
    """
    across, down = (margin if margin >= _THINNEST_FADE else 0 for margin in margins)
    fade = blank(size, colour)
    steps = max(margins)
    for step in range(steps):
        rect = fade.get_rect().inflate(-2 * (across * step // steps), -2 * (down * step // steps))
        opacity = round(255 - 120 * (step / steps) ** 0.7)
        fade.fill((*colour, opacity), rect)
    fade.fill((*colour, 0), fade.get_rect().inflate(-2 * across, -2 * down))
    return fade


@cached
def _arrowhead(size: int, colour: RGB, degrees: int) -> Surface:
    """Return a triangle with a white edge, turned clockwise from pointing right."""
    large = blank((size * 4, size * 4), WHITE)
    corners = [
        Vector2(point).rotate(degrees) * size for point in ((1.9, 0), (-1.2, 1.6), (-1.2, -1.6))
    ]
    for fill, scale in ((WHITE, 1.0), (colour, 0.72)):
        pygame.draw.polygon(large, fill, [point * scale + Vector2(size * 2) for point in corners])
    return shrink(large, 4)
