"""A glued board: a window on the unrolled surface, with faint copies past each seam."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from math import ceil, floor

import pygame
from pygame import Rect, Surface, Vector2

from game.geometry.boards import Board
from game.geometry.colours import RGB
from game.geometry.lattices import MIRROR, SQUARES, STAY, UPSIDE_DOWN, Cell, Form
from game.geometry.shapes import Shape, corner, extent, normalise, turned
from game.geometry.surfaces import Grid, Link
from game.ui.drawing.sprites import RIM, board_sprite, stretched
from game.ui.drawing.views.flat import Look, Site, View
from game.ui.toolkit.cache import cached
from game.ui.toolkit.primitives import blank, blit_centred, shrink
from game.ui.toolkit.theme import WHITE, Theme

_MARGIN = 1.4  # cells of the copies that show past a seam


class GluedView(View):
    slides = True

    def __init__(self, board: Board, grid: Grid, form: Form, margins: float) -> None:
        super().__init__(board, form)
        self._grid, self._seams = grid, grid.wrap.seams
        self._low, self._span = Vector2(), Vector2(grid.columns, grid.rows)
        self._margin = Vector2([RIM if seam is None else _MARGIN * margins for seam in self._seams])
        self.shift = Vector2()
        """The point of the unrolled surface at the window's top left."""

    @property
    def _slant(self) -> int:
        return self._grid.shift % self._grid.columns

    @property
    def size(self) -> Vector2:
        framed = self._span + 2 * self._margin
        return Vector2(framed.x * self.aspect, framed.y)

    @property
    def _window(self) -> Rect:
        """One whole copy of the surface, with its rim."""
        pad = self.pixels(Vector2([RIM * (seam is None) for seam in self._seams]))
        return Rect(self.origin - pad, self.pixels(self._span) + 2 * pad)

    def to_window(self, point: Vector2, chart: int = 0) -> Vector2:
        return super().to_window(point - self.shift)

    def to_chart(self, position: Vector2, chart: int = 0) -> Vector2:
        return super().to_chart(position) + self.shift

    def fold(self, spot: Cell, chart: int) -> Link | None:
        return self._grid.fold(spot)

    def unfold(self, cell: Cell) -> tuple[int, Cell]:
        return 0, _spots(self._grid, round(self.shift.y), round(self.shift.x))[cell]

    def reach(self, axis: int, offset: float, size: int) -> tuple[float, float]:
        if self._seams[axis] is None:
            return super().reach(axis, offset, size)
        first = round(self.shift[axis]) - floor(offset)
        return first, first + self._span[axis] - 1

    def slide(self, by: Vector2, settle: bool) -> None:
        for axis, seam in enumerate(self._seams):
            if axis and (all(self._seams) or self._slant):
                break  # where both seams flip, a view slid both ways would not show every cell
            if seam is not None:  # two laps bring even a flipped seam back
                shift = self.shift[axis] - by[axis]
                self.shift[axis] = (round(shift) if settle else shift) % (2 * self._span[axis])

    def _copies(self, point: Vector2, radius: float) -> Iterator[tuple[Vector2, int]]:
        """The images of a point near the view, each with the turn that leads there."""
        laps, slanted = [], 2 * bool(self._slant)
        for axis, seam in enumerate(self._seams):
            far = (radius + _MARGIN + abs(point[axis]) + self.shift[axis]) / self._span[axis]
            laps.append(
                [0] if seam is None else range(-ceil(far) - 1 - slanted, ceil(far) + 2 + slanted)
            )
        for across, down in product(*laps):
            image, turn = point.copy(), STAY
            if self._seams[0] and across % 2:
                image.y, turn = self._span.y - image.y, UPSIDE_DOWN
            if self._seams[1] and down % 2:
                image.x, turn = self._span.x - image.x, SQUARES.compose(MIRROR, turn)
            image += Vector2(across * self._span.x - down * self._slant, down * self._span.y)
            apart = image - self.shift - self._span / 2
            if all(
                abs(apart[n]) < self._span[n] / 2 + self._margin[n] + radius + 1 for n in (0, 1)
            ):
                yield image, turn

    def draw(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        with _clipped(surface, self.bounds):
            return self._draw_copies(surface, shape, site, look)

    def draw_held(self, surface: Surface, shape: Shape, site: Site, look: Look) -> list[Rect]:
        """What hangs over a seam comes in on the other side."""
        drawn = []
        if self.bounds.collidepoint(self.to_window(site.corner + Vector2(site.pin[::-1]))):
            with _clipped(surface, self._window):
                drawn = self._draw_copies(surface, shape, site, look, itself=False)
        return drawn + View.draw(self, surface, shape, site, look)

    def _draw_copies(
        self, surface: Surface, shape: Shape, site: Site, look: Look, itself: bool = True
    ) -> list[Rect]:
        half, drawn = Vector2(extent(turned(site.turn, shape))[::-1]) / 2, []
        for centre, turn in self._copies(site.corner + half, max(half)):
            if itself or turn or centre != site.corner + half:
                copy = Site(0, centre - half, SQUARES.compose(turn, site.turn), site.pin)
                drawn += View.draw(self, surface, shape, copy, look)
        return [rect for rect in drawn if rect]

    def paint_under(self, surface: Surface, theme: Theme) -> None:
        left, top = floor(self.shift.x), floor(self.shift.y)
        spots = product(
            range(top - 3, top + self._grid.rows + 4),
            range(left - 3, left + self._grid.columns + 4),
        )
        free = [
            spot for spot in spots if (link := self._grid.fold(spot)) and link[0] in self.board.free
        ]
        shape, (row, column) = normalise(free), corner(free)
        centre = self.to_window(Vector2(column, row) + Vector2(extent(shape)[::-1]) / 2)
        with _clipped(surface, self.bounds):
            blit_centred(
                surface, stretched(board_sprite(shape, self.cell, theme), self.aspect), centre
            )

    def paint_over(self, surface: Surface, theme: Theme) -> None:
        bounds, window = self.bounds, self._window
        pads = window.x - bounds.x, window.y - bounds.y
        if max(pads) > 2:
            surface.blit(_veil(bounds.size, pads, theme.page), bounds)
        for axis, colour in enumerate((theme.accent, theme.gold)):
            for lap in range(4) if self._seams[axis] is not None else ():
                if -0.01 <= lap * self._span[axis] - self.shift[axis] <= self._span[axis] + 0.01:
                    self._paint_seam(surface, axis, lap, colour)

    def _paint_seam(self, surface: Surface, axis: int, lap: int, colour: RGB) -> None:
        """A line with arrowheads. Edges that meet match arrow to arrow, so a flip shows."""
        along, width, window = 1 - axis, max(2, round(self.cell * 0.05)), self._window
        point = self.shift + self._span / 2
        point[axis] = lap * self._span[axis]
        centre, size = self.to_window(point), Vector2(width)
        size[along] = window.size[along]
        surface.fill(colour, Rect(centre - size / 2, size))
        if axis and self._slant:  # the arrows mark places that meet
            offset = self._slant / 2 * (1 - 2 * lap)
            centre.x += self.pixels(Vector2(offset, 0)).x
        backwards = bool(self._seams[axis]) and lap % 2
        arrow = _arrow(max(7, round(self.cell * 0.44)), colour, (270, 0)[axis] + 180 * backwards)
        for share in ((0,), (-0.55, 0.55))[axis]:
            step = Vector2()
            step[along] = share * arrow.get_width() * 0.7
            blit_centred(surface, arrow, centre + step)


@lru_cache(maxsize=16)
def _spots(grid: Grid, top: int, left: int) -> dict[Cell, Cell]:
    """Where each cell shows, in a window that has slid so far."""
    window = product(range(top, top + grid.rows), range(left, left + grid.columns))
    return {link[0]: spot for spot in window if (link := grid.fold(spot))}


@contextmanager
def _clipped(surface: Surface, rect: Rect) -> Iterator[None]:
    before = surface.get_clip()
    surface.set_clip(rect.clip(before))
    try:
        yield
    finally:
        surface.set_clip(before)


@cached
def _veil(size: tuple[int, int], pads: tuple[int, int], colour: RGB) -> Surface:
    """Fades the copies, from half strength at the window's edge to nothing."""
    veil = blank(size, colour)
    steps = max(pads)
    for step in range(steps):
        ring = veil.get_rect().inflate(
            *(-2 * (pad * step // steps) if pad > 2 else 0 for pad in pads)
        )
        veil.fill((*colour, round(255 - 120 * (step / steps) ** 0.7)), ring)
    veil.fill((*colour, 0), veil.get_rect().inflate(*(-2 * pad * (pad > 2) for pad in pads)))
    return veil


@cached
def _arrow(size: int, colour: RGB, degrees: int) -> Surface:
    large = blank((size * 4, size * 4), WHITE)
    corners = [
        Vector2(point).rotate(degrees) * size for point in ((1.9, 0), (-1.2, 1.6), (-1.2, -1.6))
    ]
    for fill, scale in ((WHITE, 1.0), (colour, 0.72)):
        pygame.draw.polygon(large, fill, [point * scale + Vector2(size * 2) for point in corners])
    return shrink(large, 4)
