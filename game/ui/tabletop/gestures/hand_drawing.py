"""Drawing what the hand does: the held piece, its ghost, and the cells that refused a drop."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface, Vector2

from game.geometry.lattices import STAY, Cell
from game.puzzles.placing import Place, name_of
from game.ui.drawing.animation import QUICK, eased
from game.ui.drawing.views.flat import Look
from game.ui.tabletop.gestures.held import Held, Way, turn_for
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.icons import icon
from game.ui.toolkit.primitives import blit_centred, disc
from game.ui.toolkit.theme import WHITE

_FLASH_SECONDS = 0.7


class HandDrawing:
    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop, self._shell = tabletop, tabletop.shell
        self._flash: list[Cell] = []
        self._flash_ends = 0.0
        self._prepared: Place | None = None
        self._to_prepare: list[Callable[[], Surface]] = []

    def animating(self, held: Held | None) -> bool:
        return self._shell.now < max(self._flash_ends, held.since + QUICK if held else 0)

    def flash(self, cells: list[Cell]) -> None:
        self._flash, self._flash_ends = cells, self._shell.now + _FLASH_SECONDS

    def prepare(self, place: Place | None) -> None:
        """Draw ahead one image that lifting or turning this piece would need."""
        if place == self._prepared:
            if self._to_prepare:
                self._to_prepare.pop()()
            return
        self._prepared, self._to_prepare = place, []
        if place is not None:
            piece, view = self._tabletop.puzzle.pieces.by_name[name_of(place)], self._tabletop.view
            for change in [*filter(None, (turn_for(piece, way) for way in reversed(Way))), STAY]:
                turn = piece.lattice.compose(change, self._tabletop.stance(place).turn)
                self._to_prepare += [
                    partial(view.loose, piece, turn, x) for x in self._looks(place, place)
                ]

    def draw(self, surface: Surface, held: Held | None) -> list[Rect]:
        drawn = self._draw_held(surface, held) if held else []
        view, left = self._tabletop.view, (self._flash_ends - self._shell.now) / _FLASH_SECONDS
        if left > 0:
            mark = disc(max(4, round(view.cell * 0.66)), self._shell.theme.bad).copy()
            blit_centred(
                mark, icon("cross", max(2, view.cell // 2), WHITE), Vector2(mark.get_size()) / 2
            )
            mark.set_alpha(round(255 * min(1, 3 * left)))
            drawn += [
                blit_centred(surface, mark, Vector2(view.cell_rect(c).center)) for c in self._flash
            ]
        return drawn

    def _looks(self, piece: Place, ghost: Place) -> tuple[Look, Look]:
        tabletop = self._tabletop
        outline = tabletop.outline(tabletop.puzzle.style(ghost).colour, 96)
        return outline, tabletop.solid(piece, tabletop.view.cell, lifted=True)

    def _draw_held(self, surface: Surface, held: Held) -> list[Rect]:
        tabletop, view, landing = self._tabletop, self._tabletop.view, held.landing()
        ghost, lifted = self._looks(held.origin, landing.placement if landing else held.origin)
        shape, theme, drawn = (
            tabletop.puzzle.pieces.by_name[held.piece].shape,
            self._shell.theme,
            [],
        )
        for going in landing.displaced if landing else ():
            for look in (tabletop.outline(theme.cell, 170, 0), tabletop.outline(theme.bad)):
                drawn += tabletop.draw(surface, going, look)
        drawn += view.draw_held(surface, shape, landing.site, ghost) if landing else []
        done = eased(self._shell.now, held.since, QUICK * self._shell.profile.settings.animations)
        if done < 1:
            end, hand = held.stance, held.position
            scale = (held.was.cell + (view.cell - held.was.cell) * done) / view.cell
            sprite = tabletop.sprite(held.origin, end.turn, view.cell)
            image, offset = tabletop.warp(sprite, end.centre - hand, held.was, end, scale, 1 - done)
            return [*drawn, blit_centred(surface, image, hand + offset)]
        site = held.site
        if held.grip != "keys":
            return drawn + view.draw_held(surface, shape, site, lifted)
        site = site._replace(corner=site.corner - Vector2(0.1, 0.14))  # what lies under it shows
        ring = theme.accent if landing else theme.bad
        for look in (lifted, tabletop.outline(WHITE, 0, 0.1), tabletop.outline(ring, 0, 0.065)):
            drawn += view.draw_held(surface, shape, site, look)
        return drawn
