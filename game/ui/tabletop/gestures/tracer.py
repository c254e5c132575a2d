"""The gesture for flexible pieces: mark the cells that one is to cover, and it is placed."""

from functools import partial
from typing import Any

import pygame
from pygame import Vector2
from pygame.event import Event

from game.geometry.lattices import Cell
from game.geometry.placements import recognise
from game.play.game import Game
from game.puzzles.placing import PieceMove
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen

_SAMPLE_PIXELS = 3


class Tracer(Gesture):
    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self.marked: set[Cell] = set()
        self._last: Vector2 | None = None

    def _tabletop(self) -> Tabletop:
        return Tabletop(self.shell, self.game.puzzle, self.game.state, {})

    @property
    def busy(self) -> bool:
        return False

    def cancel(self) -> None:
        self.marked, self._last = set(), None
        self.screen.repaint()

    def show(self, state: Any) -> None:
        self.tabletop.show(state)

    def handle(self, event: Event) -> bool:
        view = self.tabletop.view
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if self.tabletop.layout.tray.collidepoint(event.pos):
                self.game.complain("These pieces bend, so draw them: drag over cells of the board.")
            if (cell := view.cell_at(event.pos)) is None or cell not in view.board.free:
                return False
            self._choose(cell)
            self._last = Vector2(event.pos) if cell in self.marked else None
        elif event.type == pygame.MOUSEMOTION and (last := self._last):
            self._last, empty = Vector2(event.pos), self.game.puzzle.empty_cells(self.game.state)
            steps = int(last.distance_to(event.pos) / _SAMPLE_PIXELS) + 1
            for crossed in (
                view.cell_at(last.lerp(event.pos, (n + 1) / steps)) for n in range(steps)
            ):
                if self._last and crossed and crossed in empty - self.marked:
                    self._choose(crossed)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self.marked:
            self.cancel()
        else:
            self._last = None if event.type == pygame.MOUSEBUTTONUP else self._last
            return False
        return True

    def _choose(self, cell: Cell) -> None:
        """It lifts a piece, or marks or unmarks an empty cell."""
        game, puzzle = self.game, self.game.puzzle
        self.screen.repaint()
        if any(cell in piece.cells for piece in game.state):
            game.play([PieceMove(lift=cell)])
            return
        self.marked ^= {cell}
        if len(self.marked) >= max(piece.size for piece in puzzle.pieces):
            found = next(recognise(puzzle.board, puzzle.pieces, self.marked), None)
            self.cancel()
            if found:
                game.play([PieceMove.placing(found)])
            else:
                game.complain("Those cells make none of this puzzle’s pieces.")

    def prompt(self) -> str | None:
        return "Mark more cells, until they make a piece. Esc clears them." if self.marked else None

    def paint(self, canvas: Canvas, active: bool) -> None:
        view, theme = self.tabletop.view, canvas.theme
        for cell in self.marked:
            view.draw_cell(canvas.surface, cell, self.tabletop.outline(theme.accent, 120, 0.03))
        for cell in view.board.cells if active else ():
            canvas.target(cell, view.cell_rect(cell), partial(self._choose, cell), 0, mouse=False)
            if cell == canvas.focus:
                view.draw_cell(canvas.surface, cell, self.tabletop.outline(theme.ink, 0, 0.05))
