"""Drawing what the hand does: the held piece, where it would land, and a refused drop."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface, Vector2

from game.geometry.lattices import STAY, Cell
from game.puzzles.placing import Place
from game.ui.drawing.animation import QUICK, eased
from game.ui.drawing.views.flat import Look
from game.ui.tabletop.gestures.held import Held, Way, turn_for
from game.ui.tabletop.gestures.holding import Holding, Landing
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.icons import icon
from game.ui.toolkit.primitives import blit_centred, disc
from game.ui.toolkit.theme import WHITE

_FLASH_SECONDS = 0.7

_RAISED_BY = Vector2(0.1, 0.14)
"""A piece held by keys is drawn this many cells left and up, so that what lies under it shows."""


class HandDrawing:
    """Draws the hand's part of the overlay. Each drawing method returns the areas it changed."""

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self._shell = tabletop.shell
        self._flashing: list[Cell] = []
        self._flash_ends = 0.0
        self._preparing: Place | None = None
        self._images_to_make: list[Callable[[], Surface]] = []

    def animating(self, held: Holding | None) -> bool:
        """Tell whether crosses are flashing, or the held piece is still growing or turning."""
        now = self._shell.now
        return now < self._flash_ends or (held is not None and now < held.animation_began + QUICK)

    def flash(self, cells: list[Cell]) -> None:
        """Show a red cross for a moment on each of the cells that refused a drop."""
        self._flashing = cells
        self._flash_ends = self._shell.now + _FLASH_SECONDS

    def prepare(self, place: Place | None) -> None:
        """Make one of the images that picking up or turning a piece would need.

        This is called in each frame with the piece under the pointer. Images are cached, so the
        piece then moves without a stutter.
        """
        if self._tabletop.view.lattice.is_solid:
            return
        if place != self._preparing:
            self._preparing = place
            self._images_to_make = [] if place is None else self._image_makers(place)
        elif self._images_to_make:
            make_image = self._images_to_make.pop()
            make_image()

    def _image_makers(self, place: Place) -> list[Callable[[], Surface]]:
        """List functions that draw a piece as it lies and after one turn, most urgent last."""
        piece = self._tabletop.piece(place)
        current = self._tabletop.stance(place).turn
        changes = [turn_for(piece, way) for way in reversed(Way)]
        return [
            partial(self._tabletop.view.loose, piece, piece.lattice.compose(change, current), look)
            for change in [*changes, STAY]
            if change is not None
            for look in (self._ghost_look(place), self._lifted_look(place))
        ]

    def _ghost_look(self, place: Place) -> Look:
        return self._tabletop.outline(self._tabletop.puzzle.style(place).colour, fill=96)

    def _lifted_look(self, place: Place) -> Look:
        return self._tabletop.solid(place, self._tabletop.view.cell, lifted=True)

    def draw(self, surface: Surface, held: Holding | None) -> list[Rect]:
        """Draw the held piece over its landing place, and any crosses."""
        drawn = []
        if isinstance(held, Held):
            landing = held.landing()
            if landing:
                drawn += self._draw_landing(surface, landing)
            drawn += self._draw_held(surface, held, fits=landing is not None)
        elif held and not held.landing():  # A solid piece gives way to its ghost, not to hide it.
            centre, cell, turn = held.stance
            sprite = self._tabletop.sprite(held.origin, turn, cell)
            drawn.append(blit_centred(surface, sprite, centre))
        return drawn + self._draw_crosses(surface)

    def _draw_landing(self, surface: Surface, landing: Landing) -> list[Rect]:
        """Draw a ghost where the piece would land, and mark the pieces that it would displace."""
        tabletop = self._tabletop
        theme = self._shell.theme
        drawn = []
        for other in landing.displaced:
            drawn += tabletop.draw(surface, other, tabletop.outline(theme.cell, fill=170, width=0))
            drawn += tabletop.draw(surface, other, tabletop.outline(theme.bad))
        shape = tabletop.piece(landing.placement).shape
        ghost = self._ghost_look(landing.placement)
        return drawn + tabletop.view.draw_held(surface, shape, landing.site, ghost)

    def _draw_held(self, surface: Surface, held: Held, fits: bool) -> list[Rect]:
        """Draw the held piece. One held by keys gets an outline that tells whether it `fits`."""
        tabletop = self._tabletop
        seconds = QUICK if self._shell.profile.settings.animations else 0
        done = eased(self._shell.now, held.animation_began, seconds)
        if done < 1:
            return [self._draw_mid_animation(surface, held, done)]
        site = held.site
        looks = [self._lifted_look(held.origin)]
        if held.grip == "keys":
            site = site._replace(corner=site.corner - _RAISED_BY)
            colour = self._shell.theme.accent if fits else self._shell.theme.bad
            looks += [tabletop.outline(WHITE, width=0.1), tabletop.outline(colour, width=0.065)]
        shape = tabletop.piece(held.piece).shape
        drawn = []
        for look in looks:
            drawn += tabletop.view.draw_held(surface, shape, site, look)
        return drawn

    def _draw_mid_animation(self, surface: Surface, held: Held, done: float) -> Rect:
        """Draw the held piece a share `done` of the way through growing or turning."""
        tabletop = self._tabletop
        start = held.animated_from
        end = held.stance
        hand = held.position
        scale = (start.cell + (end.cell - start.cell) * done) / end.cell
        sprite = tabletop.sprite(held.origin, end.turn, end.cell)
        image, offset = tabletop.mid_turn(sprite, end.centre - hand, start, end, scale, 1 - done)
        return blit_centred(surface, image, hand + offset)

    def _draw_crosses(self, surface: Surface) -> list[Rect]:
        """Draw the crosses of a refused drop. They fade in the last third of their time."""
        time_left = (self._flash_ends - self._shell.now) / _FLASH_SECONDS
        if time_left <= 0:
            return []
        view = self._tabletop.view
        mark = disc(max(4, round(view.cell * 0.66)), self._shell.theme.bad).copy()
        cross = icon("cross", max(2, view.cell // 2), WHITE)
        blit_centred(mark, cross, Vector2(mark.get_size()) / 2)
        mark.set_alpha(round(255 * min(1, 3 * time_left)))
        centres = [Vector2(view.cell_rect(cell).center) for cell in self._flashing]
        return [blit_centred(surface, mark, centre) for centre in centres]
