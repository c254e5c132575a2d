"""Painting a solid in the workshop: the choice of a layer, and a picture of the whole."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.solid_art import Paint, paints_of, solid_drawing
from game.geometry.lattices import CUBES, Cell, cube
from game.geometry.shapes import regions
from game.play.workshop import Workshop
from game.ui.drawing.scene_drawing import solid
from game.ui.drawing.solid_stills import drawing_sprite
from game.ui.drawing.views.flat import View
from game.ui.screens.workshop.stepping import paint_step_buttons
from game.ui.tabletop.gestures.brush import paint_colour
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.screen import CLIMBING_KEYS
from game.words import gettext

_LARGEST_CUBE = 60
_DOT = 0.24
"""The width of the dot on a square that has a cube under it, in cells."""


class LayerPicker:
    """Chooses which layer of a solid the grid shows. A flat board is just layer 0.

    A *square* is a (row, column) of the grid, and a *cell* is a cell of the draft.
    """

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._wanted = 0

    @property
    def layer(self) -> int:
        """The layer on show, counted from 0. It is at most the empty one on top of the solid."""
        return min(self._wanted, self._workshop.draft.layers - 1)

    def cells_at(self, squares: Iterable[Cell]) -> list[Cell]:
        """Return the cells that these squares of the grid stand for."""
        layer = self.layer
        return [cube(layer, row, column) for row, column in squares]

    def squares_of(self, cells: Iterable[Cell], below: int = 0) -> set[Cell]:
        """Return the squares of those cells that are in the layer on show, or so far below it."""
        wanted = self.layer - below
        places = map(CUBES.coordinates, cells)
        return {(row, column) for layer, row, column in places if layer == wanted}

    def handle(self, event: Event) -> bool:
        """Go up or down a layer on Page Up or Page Down. Return True if the event was used."""
        if event.type != pygame.KEYDOWN or event.key not in CLIMBING_KEYS:
            return False
        if not self._workshop.draft.lattice.is_solid:
            return False
        self.show(max(0, self.layer + CLIMBING_KEYS[event.key]))
        return True

    def show(self, layer: int) -> None:
        self._wanted = min(layer, self._workshop.draft.layers - 1)

    def paint_beside(self, canvas: Canvas, area: Rect, marked: Iterable[Cell]) -> None:
        """Cut the controls and the whole solid off `area`. The `marked` cubes are drawn in gold."""
        row = canvas.centred(canvas.cut(area, "top", 40, 12), 460, 40)
        self._paint_controls(canvas, row)
        picture = canvas.cut(area, "right", 0.42 * area.width / canvas.scale, t.WIDE)
        if self._workshop.draft.free:
            paints = self._paints(canvas.theme) | dict.fromkeys(marked, Paint(canvas.theme.gold))
            largest = canvas.px(_LARGEST_CUBE)
            canvas.blit(
                _solid_sprite(frozenset(paints.items()), picture.size, largest), picture.center
            )

    def _paint_controls(self, canvas: Canvas, row: Rect) -> None:
        draft = self._workshop.draft
        layer = self.layer
        stepper = canvas.cut(row, "left", 190, t.GAP)
        paint_step_buttons(canvas, stepper, "layer", self._climbing)
        # Translators: the caption of one slice of a solid. Layer 1 is the lowest.
        name = gettext("Layer {number}").format(number=layer + 1)
        canvas.text(name, canvas.inset(stepper, 2, t.TIGHT), t.BODY, align="centre", bold=True)

        below = self.squares_of(draft.free, below=1)
        missing = self.cells_at(below - self.squares_of(draft.free))
        copy = partial(self._paint_cells, missing) if missing else None
        # Translators: a button that puts a cube on each cube of the layer below this one.
        canvas.button(row, Command("copy-layer", gettext("Copy the layer below"), "", copy))

    def _climbing(self, step: int) -> Action | None:
        """Return a button's action that goes up so many layers, or None if there is none there."""
        layer = self.layer + step
        return partial(self.show, layer) if 0 <= layer < self._workshop.draft.layers else None

    def _paint_cells(self, cells: list[Cell]) -> None:
        self._workshop.change(self._workshop.draft.painted(cells, True))

    def _paints(self, theme: t.Theme) -> dict[Cell, Paint]:
        """Colour the solid: the layer on show as it is on the grid, and the clues as pieces."""
        draft = self._workshop.draft
        on_show = self.cells_at(self.squares_of(draft.free))
        paints = dict.fromkeys(draft.free, Paint(t.mix(theme.cell, theme.soft_ink, 0.25)))
        paints |= dict.fromkeys(on_show, Paint(paint_colour(theme)))
        return paints | paints_of(draft.scene)

    def paint_on_grid(self, canvas: Canvas, view: View) -> None:
        """Dot the bare squares that have a cube under them, and draw the clues in this layer."""
        draft = self._workshop.draft
        dot = disc(max(2, round(_DOT * view.cell)), paint_colour(canvas.theme))
        for square in self.squares_of(draft.free, below=1) - self.squares_of(draft.free):
            canvas.blit(dot, view.cell_rect(square).center)
        for figure in draft.scene.figures:
            look = solid(view.cell, figure.style.lettered(False))
            for part in regions(self.squares_of(figure.placement.cells)):
                view.draw_cells(canvas.surface, part, look)


@cached
def _solid_sprite(
    paints: frozenset[tuple[Cell, Paint]], box: tuple[int, int], largest: int
) -> Surface:
    return drawing_sprite(solid_drawing(dict(paints)), box, largest)
