"""The gesture of drawing a graph: choose one dot and then another, to join them or to part them."""

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.geometry.lattices import Cell
from game.play.game import Game
from game.puzzles.graph_cover import GraphCover, Joining
from game.puzzles.graphs import edge
from game.puzzles.scene import Scene
from game.ui.drawing.line_drawing import stroke
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.screen import ARROWS, Screen
from game.words import gettext

KEY = "dots"
"""The key of the grid among the screen's controls. The whole grid takes the focus as one."""


class Joiner(Gesture):
    """Draws or cuts an edge, by a drag, by two clicks, or with the arrows and Enter."""

    game: Game[GraphCover]

    def __init__(self, screen: Screen, game: Game[GraphCover]) -> None:
        super().__init__(screen, game)
        surface = game.puzzle.board.surface
        self.cursor: Cell = (surface.rows // 2, surface.columns // 2)
        """The dot that the keys act on."""

        self.taken: Cell | None = None
        """The first end of the edge that is being made."""

        self._pointer: Vector2 | None = None
        """Where the mouse is, or None if the keys were used last."""

        self._dragging = False

    @property
    def busy(self) -> bool:
        return self.taken is not None

    @property
    def animating(self) -> bool:
        return self.busy

    def cancel(self) -> None:
        self.taken = None
        self._dragging = False
        self.screen.repaint()

    def prompt(self) -> str | None:
        if self.busy:
            return gettext("Now choose the line’s other end, to draw it or to cut it.")
        return None

    def scene(self) -> Scene:
        return self.game.puzzle.scene(self.game.state)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._key(event.key)
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return False
        self._pointer = Vector2(event.pos)
        dot = self.tabletop.view.cell_at(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            if dot and event.button == pygame.BUTTON_LEFT:
                self._choose(dot)
                self._dragging = self.busy
                return True
            self.cancel()
        elif event.type == pygame.MOUSEBUTTONUP and self._dragging:
            self._end_drag(dot)
            return True
        return False

    def _end_drag(self, dot: Cell | None) -> None:
        """Finish the edge on a dot. A release on the first dot was a click, so that stays taken."""
        self._dragging = False
        if dot is None:
            self.cancel()
        elif dot != self.taken:
            self._choose(dot)

    def _key(self, key: int) -> bool:
        """Act on Esc or an arrow. Return True if the key was used up."""
        if key == pygame.K_ESCAPE and self.busy:
            self.cancel()
            return True
        if key not in ARROWS or self.screen.focus != KEY:
            return False
        row, column = self.cursor
        down, right = ARROWS[key]
        dot = (row + down, column + right)
        if dot not in self.game.puzzle.board.free:
            return self.busy  # The focus may leave the grid, unless an edge is half made.
        self.cursor = dot
        self._pointer = None
        self.screen.repaint()
        return True

    def _choose(self, dot: Cell) -> None:
        """Take a dot as the first end of an edge, or as the second, which makes the move."""
        first = self.taken
        self.cursor = dot
        self.taken = None if first else dot
        if first and first != dot:
            ends = edge(first, dot)
            self.game.play([Joining(frozenset({ends}), joins=ends not in self.game.state)])
        self.screen.repaint()

    def _choose_at_cursor(self) -> None:
        self._pointer = None
        self._choose(self.cursor)

    def paint(self, canvas: Canvas, active: bool) -> None:
        view = self.tabletop.view
        if active:
            canvas.target(KEY, view.bounds, self._choose_at_cursor, radius=0, mouse=False)
            if canvas.focus == KEY:
                canvas.box(view.cell_rect(self.cursor), canvas.theme.accent, t.GAP, ring=3)
        if self.taken:
            ring = disc(round(view.cell * 0.5), canvas.theme.accent, max(2, view.cell // 16))
            canvas.blit(ring, view.cell_rect(self.taken).center)

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw a line from the first dot to the pointer, in red if it would cut an edge."""
        if not self.taken:
            return []
        view = self.tabletop.view
        start = Vector2(view.cell_rect(self.taken).center)
        end = self._pointer or Vector2(view.cell_rect(self.cursor).center)
        dot = view.cell_at(end)
        cuts = dot is not None and edge(self.taken, dot) in self.game.state
        colour = self.shell.theme.bad if cuts else self.shell.theme.accent
        return [stroke(surface, [start, end], view.cell * 0.08, colour)]
