"""The gesture of painting a cover. A whole stroke is one move."""

from pygame.event import Event

from game.geometry.lattices import Cell
from game.play.game import Game
from game.puzzles.cover import CommonCover, Painted, Stroke
from game.puzzles.scene import Scene
from game.ui.tabletop.gestures.brush import KEY, Brush
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen

_NO_STROKE = Stroke(frozenset(), paints=True)


class Painter(Gesture):
    """Collects the cells that a brush passes over, and plays them when the stroke ends."""

    game: Game[CommonCover]

    def __init__(self, screen: Screen, game: Game[CommonCover]) -> None:
        super().__init__(screen, game)
        surface = game.puzzle.board.surface
        self._size = (surface.rows, surface.columns)
        self._stroke = _NO_STROKE
        """The stroke that is being drawn, and is not yet part of the game."""

        self._brush = Brush(screen, self._extend_stroke)
        self._brush.view = self.tabletop.view
        self._brush.attach(self._size, (), cursor=(surface.rows // 2, surface.columns // 2))

    @property
    def painted(self) -> Painted:
        """The cells that would be painted if the stroke ended now."""
        state: Painted = self.game.state
        return state | self._stroke.cells if self._stroke.paints else state - self._stroke.cells

    @property
    def busy(self) -> bool:
        return self._brush.down

    def cancel(self) -> None:
        self._brush.end_stroke()
        self._stroke = _NO_STROKE
        self.screen.repaint()

    def handle(self, event: Event) -> bool:
        handled = self._brush.handle(event)
        self._play_finished_stroke()
        return handled

    def _extend_stroke(self, cells: list[Cell], paints: bool, _begins: bool) -> None:
        """Add to the stroke those of the brush's cells that it would change."""
        changing = set(cells) - self.painted if paints else set(cells) & self.painted
        if changing:
            self._stroke = Stroke(self._stroke.cells | changing, paints)
            self.screen.repaint()

    def _play_finished_stroke(self) -> None:
        """Play the stroke if the brush is up. Any move makes the screen call `cancel`."""
        if self._stroke.cells and not self._brush.down:
            self.game.play([self._stroke])

    def _toggle_at_cursor(self) -> None:
        """Finish any stroke, then paint or erase the keyboard's cell as a move of its own."""
        self._brush.end_stroke()
        self._play_finished_stroke()
        self._brush.toggle()
        self._play_finished_stroke()

    def scene(self) -> Scene:
        return self.game.puzzle.scene(self.painted)

    def paint(self, canvas: Canvas, active: bool) -> None:
        area = self._brush.attach(self._size, self.painted)
        if active:
            canvas.target(KEY, area, self._toggle_at_cursor, radius=0, mouse=False)
            self._brush.paint_cursor(canvas)
