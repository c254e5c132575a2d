"""The gesture of drawing a graph: take one dot and then another, to join them or to part them."""

from typing import Any, cast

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

KEY = "dots"


class Joiner(Gesture):
    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        surface = game.puzzle.board.surface
        self.cursor: Cell = surface.rows // 2, surface.columns // 2
        self.taken: Cell | None = None
        self._pointer: Vector2 | None = None
        self._dragging = False

    @property
    def busy(self) -> bool:
        return self.taken is not None

    @property
    def animating(self) -> bool:
        return self.busy

    def cancel(self) -> None:
        self.taken, self._dragging = None, False
        self.screen.repaint()

    def prompt(self) -> str | None:
        return "Now the other end of this one edge, to draw it or to cut it." if self.busy else None

    def scene(self) -> Scene:
        return cast(GraphCover, self.game.puzzle).scene(self.game.state)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._press(event.key)
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return False
        self._pointer, dot = Vector2(event.pos), self.tabletop.view.cell_at(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN:
            if dot and event.button == pygame.BUTTON_LEFT:
                self._take(dot)
                self._dragging = self.busy
                return True
            self.cancel()
        elif event.type == pygame.MOUSEBUTTONUP and self._dragging:
            self._dragging = False
            if dot != self.taken:
                self._take(dot) if dot else self.cancel()
            return True
        return False

    def _press(self, key: int) -> bool:
        if key == pygame.K_ESCAPE and self.busy:
            self.cancel()
            return True
        if key not in ARROWS or self.screen.focus != KEY:
            return False
        dot = self.cursor[0] + ARROWS[key][0], self.cursor[1] + ARROWS[key][1]
        if inside := dot in self.game.puzzle.board.free:
            self.cursor, self._pointer = dot, None
            self.screen.repaint()
        return inside or self.busy

    def _take(self, dot: Cell) -> None:
        first, self.cursor = self.taken, dot
        self.taken = None if first else dot
        if first and first != dot:
            ends = edge(first, dot)
            self.game.play([Joining(frozenset({ends}), ends not in self.game.state)])
        self.screen.repaint()

    def _take_at_cursor(self) -> None:
        self._pointer = None
        self._take(self.cursor)

    def paint(self, canvas: Canvas, active: bool) -> None:
        view = self.tabletop.view
        if active:
            canvas.target(KEY, view.bounds, self._take_at_cursor, 0, mouse=False)
            if canvas.focus == KEY:
                canvas.box(view.cell_rect(self.cursor), canvas.theme.accent, t.GAP, ring=3)
        if self.taken:
            ring = disc(round(view.cell * 0.5), canvas.theme.accent, max(2, view.cell // 16))
            canvas.blit(ring, view.cell_rect(self.taken).center)

    def overlay(self, surface: Surface) -> list[Rect]:
        if not self.taken:
            return []
        view, theme = self.tabletop.view, self.shell.theme
        end = self._pointer or Vector2(view.cell_rect(self.cursor).center)
        dot = view.cell_at(end)
        cuts = dot and edge(self.taken, dot) in self.game.state
        points = [Vector2(view.cell_rect(self.taken).center), end]
        return [stroke(surface, points, view.cell * 0.08, theme.bad if cuts else theme.accent)]
