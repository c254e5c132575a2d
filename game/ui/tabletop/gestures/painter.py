"""The gesture of painting a cover. A whole stroke is one move."""

from typing import Any, cast

from pygame.event import Event

from game.geometry.lattices import Cell
from game.play.game import Game
from game.puzzles.cover import CommonCover, Painted, Stroke
from game.puzzles.scene import Scene
from game.ui.tabletop.gestures.brush import KEY, Brush
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen


class Painter(Gesture):
    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self._brush, self._stroke = Brush(screen, self._add), Stroke(frozenset(), True)
        self._brush.view, surface = self.tabletop.view, self.game.puzzle.board.surface
        self._size = surface.rows, surface.columns
        self._brush.attach(self._size, (), (surface.rows // 2, surface.columns // 2))

    @property
    def painted(self) -> Painted:
        """The cells as they would be if the stroke ended now."""
        state: Painted = self.game.state
        return state | self._stroke.cells if self._stroke.paints else state - self._stroke.cells

    @property
    def busy(self) -> bool:
        return self._brush.down

    def cancel(self) -> None:
        self._brush.end_stroke()
        self._stroke = Stroke(frozenset(), True)
        self.screen.repaint()

    def handle(self, event: Event) -> bool:
        handled = self._brush.handle(event)
        self._commit()
        return handled

    def _add(self, cells: list[Cell], paints: bool, _begins: bool) -> None:
        changing = {cell for cell in cells if (cell in self.painted) != paints}
        if changing:
            self._stroke = Stroke(self._stroke.cells | changing, paints)
            self.screen.repaint()

    def _commit(self) -> None:
        if self._stroke.cells and not self._brush.down:
            self.game.play([self._stroke])

    def _toggle(self) -> None:
        self._brush.end_stroke()
        self._commit()
        self._brush.toggle()
        self._commit()

    def scene(self) -> Scene:
        return cast(CommonCover, self.game.puzzle).scene(self.painted)

    def paint(self, canvas: Canvas, active: bool) -> None:
        area = self._brush.attach(self._size, self.painted)
        if active:
            canvas.target(KEY, area, self._toggle, 0, mouse=False)
            self._brush.paint_cursor(canvas)
