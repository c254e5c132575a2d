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
from game.words import gettext, ngettext

_SAMPLE_PIXELS = 3
"""How finely the pointer's path is followed, so that a fast drag skips no cell."""


class Tracer(Gesture):
    """Places pieces that change shape to fit the board, and so cannot be carried over it."""

    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self.marked: set[Cell] = set()
        """The cells that have been chosen so far for the next piece."""

        self._dragged_to: Vector2 | None = None
        """Where the pointer last was, while a drag is marking cells."""

    def _make_tabletop(self) -> Tabletop:
        return Tabletop(self.shell, self.game.puzzle, self.game.state, aside={})

    @property
    def busy(self) -> bool:
        return False

    def cancel(self) -> None:
        self.marked = set()
        self._dragged_to = None
        self.screen.repaint()

    def show(self, state: Any) -> None:
        self.tabletop.show(state)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event.pos)
        if event.type == pygame.MOUSEMOTION and self._dragged_to:
            self._drag(self._dragged_to, Vector2(event.pos))
            return True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self.marked:
            self.cancel()
            return True
        if event.type == pygame.MOUSEBUTTONUP:
            self._dragged_to = None
        return False

    def _press(self, position: tuple[int, int]) -> bool:
        """Choose the cell at a point, and start a drag if that marks it. False if there is none."""
        if self.tabletop.layout.tray.collidepoint(position):
            self.game.complain(
                gettext("These pieces bend, so draw them: drag over cells of the board.")
            )
        view = self.tabletop.view
        cell = view.cell_at(position)
        if cell is None or cell not in view.board.free:
            return False
        self._choose(cell)
        self._dragged_to = Vector2(position) if cell in self.marked else None
        return True

    def _drag(self, start: Vector2, end: Vector2) -> None:
        """Mark each empty cell on the straight way between two points of the window."""
        self._dragged_to = end
        empty = self.game.puzzle.empty_cells(self.game.state)
        steps = int(start.distance_to(end) / _SAMPLE_PIXELS) + 1
        for step in range(1, steps + 1):
            if not self._dragged_to:
                break  # Enough cells were marked for a piece, which ended the drag.
            cell = self.tabletop.view.cell_at(start.lerp(end, step / steps))
            if cell and cell in empty and cell not in self.marked:
                self._choose(cell)

    def _choose(self, cell: Cell) -> None:
        """Lift the piece on a cell or, if the cell is empty, mark it or unmark it."""
        self.screen.repaint()
        if any(cell in placement.cells for placement in self.game.state):
            self.game.play([PieceMove(lift=cell)])
            return
        self.marked ^= {cell}
        if len(self.marked) >= max(piece.size for piece in self.game.puzzle.pieces):
            self._place_marked()

    def _place_marked(self) -> None:
        """Place the piece that the marked cells form, or say that they form none."""
        puzzle = self.game.puzzle
        placement = next(recognise(puzzle.board, puzzle.pieces, self.marked), None)
        self.cancel()
        if placement:
            self.game.play([PieceMove.placing(placement)])
        else:
            self.game.complain(
                gettext("No piece has its cells joined like those. Look at which sides are joined.")
            )

    def prompt(self) -> str | None:
        if self.marked:
            missing = max(piece.size for piece in self.game.puzzle.pieces) - len(self.marked)
            return ngettext(
                "Mark {count} more cell to make a piece. Press a marked cell to clear it.",
                "Mark {count} more cells to make a piece. Press a marked cell to clear it.",
                missing,
            ).format(count=missing)
        return None

    def paint(self, canvas: Canvas, active: bool) -> None:
        view = self.tabletop.view
        mark = self.tabletop.outline(canvas.theme.accent, fill=120, width=0.03)
        for cell in self.marked:
            view.draw_cell(canvas.surface, cell, mark)
        if not active:
            return
        for cell in view.board.cells:
            choose = partial(self._choose, cell)
            canvas.target(cell, view.cell_rect(cell), choose, radius=0, mouse=False)
            if cell == canvas.focus:
                ring = self.tabletop.outline(canvas.theme.ink, width=0.05)
                view.draw_cell(canvas.surface, cell, ring)
