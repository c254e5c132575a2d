"""Slides on the play screen, where the player's hand can answer a question with a move."""

from typing import Any

import pygame
from pygame import Rect
from pygame.event import Event

from game.play.game import Game
from game.play.slideshow import Slideshow
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.slide_controls import SlideControls
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen

_TOOLS = ("turn", "flip")
"""The ids of the gesture's buttons that are on show while a move is asked for."""


class SlideInput:
    """Shares the player's input between the slides' controls and the gesture."""

    def __init__(self, screen: Screen, game: Game[Any], gesture: Gesture) -> None:
        self._screen = screen
        self._game = game
        self._gesture = gesture
        self._tabletop = gesture.tabletop
        self._controls = SlideControls(screen, self._tabletop, game.close_slides, self._set_board)
        self._set_board()

    def focus_first(self) -> None:
        """Give the keyboard's focus to Next, or to the first possible answer."""
        if self._game.slideshow:
            self._screen.set_focus(self._controls.first_focus(self._game.slideshow))

    def opened(self) -> None:
        """Get ready for the first slide."""
        self._set_board()
        self.focus_first()

    def answered(self, is_right: bool) -> None:
        """Follow a move that was an answer. A wrong one stays on the board, to be moved again."""
        self._screen.shell.sound("hint" if is_right else "drop")
        self._gesture.show(self._game.on_board)
        if is_right:
            self._tabletop.flights.clear()  # the next slide draws the pieces itself
            self.focus_first()

    def _set_board(self) -> None:
        """Lay out the pieces that a question for a move starts from, or clear them away."""
        show = self._game.slideshow
        if show is None or not show.asks_for_moves:
            return
        self._gesture.cancel()
        self._gesture.show(self._game.on_board)
        self._tabletop.flights.clear()
        if ghost := show.slide.ghost:
            self._gesture.point_out(ghost)

    def handle(self, show: Slideshow, event: Event) -> bool:
        """Act on an event during the slides. Return whether it was used up.

        Where nothing is asked, a click on the board goes on. One in the tray closes the slides and
        takes a piece, unless a question is still to come.
        """
        if show.wants_move and self._gesture.handle(event):
            return True
        if self._controls.handle(show, event):
            return True
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not is_click or show.question:
            return False
        if self._tabletop.view.bounds.collidepoint(event.pos):
            self._controls.go_on(show)
            return True
        if self._tabletop.layout.tray.collidepoint(event.pos) and not show.has_more_to_ask:
            self._game.close_slides()
            self._gesture.handle(event)
            self._screen.repaint()
            return True
        return False

    def paint(self, canvas: Canvas, row: Rect, show: Slideshow) -> None:
        tools = [command for command in self._gesture.commands() if command.id in _TOOLS]
        self._controls.paint(canvas, row, show, tools)
