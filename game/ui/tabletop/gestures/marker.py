"""The input for the marks to think with: pins, pencil and notes.

A click on an empty square, or a long press on a placed piece, opens a card of marks there. P pins a
piece, G puts it in pencil, and N opens the card, which the arrows then move from square to square.
"""

from functools import partial
from typing import Any

import pygame
from pygame.event import Event

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.play.game import Game
from game.play.marking import Marking
from game.ui.tabletop.gestures.hand import Hand
from game.ui.tabletop.gestures.pointing import Pointing
from game.ui.tabletop.mark_card import MarkCard
from game.ui.tabletop.mark_painting import paint_marks
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import ARROWS, ENTER, Screen, with_command_key
from game.words import gettext

_CARD_KEYS = (pygame.K_TAB, pygame.K_SPACE, *ENTER)
"""While the card is open, the screen still gets these keys, to work the card's buttons."""

_BUTTONS_BY_KEY = {pygame.K_p: "pin", pygame.K_g: "pencil"}


class Marker:
    """Adds marks to the placing of pieces. The card has the input to itself while it is open."""

    def __init__(
        self, screen: Screen, game: Game[Any], tabletop: Tabletop, hand: Hand, pointing: Pointing
    ) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.game = game
        self.tabletop = tabletop
        self.hand = hand
        self.pointing = pointing
        self.marking = Marking(game)
        self.card: MarkCard | None = None
        self._pressed_cell: Cell | None = None
        """The square on which the button went down, if no piece was in the hand."""

        self._press_is_long = False

    def open_card(self, cell: Cell) -> None:
        self.hand.cancel()
        self.game.complaint = None
        self.card = MarkCard(self.tabletop, self.marking, cell, self.close_card)
        self.screen.set_focus(None)

    def close_card(self) -> None:
        self.card = None
        self.screen.repaint()

    def update(self) -> None:
        if self.card and (self.game.finished or self.game.slideshow):
            self.close_card()
        if self._press_is_long != self._is_long_press():
            self._press_is_long = not self._press_is_long
            self.screen.repaint()

    def prompt(self) -> str | None:
        if self._press_is_long:
            return gettext("Let go to pin this piece, or to put it in pencil.")
        if self.card is None:
            return None
        if self.card.piece:
            return gettext("Pin a piece that you are sure of. Use pencil for a guess.")
        if self.shell.using_keyboard:
            return gettext("Type a letter to note it here, and again to cross it out. Arrows move.")
        return gettext("Choose a piece to note it on this square, and again to cross it out.")

    def pencil_reminder(self) -> str | None:
        """Say how to leave pencil, while there is nothing more pressing to say."""
        game = self.game
        if not self.marking.marks.pencilled or game.hint or game.finished or self.hand.held:
            return None
        return gettext("To keep the pencil pieces or rub them out, hold one for a moment.")

    def paint(self, canvas: Canvas, active: bool) -> None:
        if not self.game.slideshow and not canvas.blind:
            paint_marks(self.tabletop, canvas, self.marking.marks)
        if self.card and active:
            self.card.paint(canvas)
        elif active:  # The keys can reach a pinned piece too, to unpin it.
            for piece in sorted(filter(self.marking.marks.is_pinned, self.tabletop.placed)):
                open_card = partial(self.open_card, piece.pose.anchor)
                place = self.tabletop.view.cell_rect(piece.pose.anchor)
                canvas.target(piece, place, open_card, radius=0, mouse=False)

    def handle(self, event: Event) -> bool | None:
        """Act on an event. Return whether it was used up, or None if it is for the pieces."""
        if self.game.slideshow:  # A lesson is asking for a move.
            return None
        if self.card and event.type == pygame.KEYDOWN:
            return self._key_on_card(event, self.card)
        if self.card and event.type == pygame.MOUSEBUTTONDOWN:
            return self._press_with_card_open(event, self.card)
        if event.type == pygame.MOUSEBUTTONDOWN and self._opens_card_at_once(event):
            return True
        if event.type == pygame.MOUSEBUTTONUP and self._release_opens_card(event):
            return True
        if event.type == pygame.KEYDOWN and not with_command_key(event) and self._mark_key(event):
            return True
        return None

    # The mouse and the finger.

    def _opens_card_at_once(self, event: Event) -> bool:
        """Note where a button went down. A right-click where no piece can flip opens the card."""
        self._pressed_cell = None
        cell = self.tabletop.view.cell_at(event.pos)
        if self.hand.held or cell is None or cell not in self.tabletop.puzzle.board.free:
            return False
        if event.button == pygame.BUTTON_LEFT:
            self._pressed_cell = cell
        elif event.button == pygame.BUTTON_RIGHT:
            pointed = self.hand.pointed(event.pos)
            if pointed is None or self._is_pinned(pointed):
                self.open_card(cell)
                return True
        return False

    def _release_opens_card(self, event: Event) -> bool:
        """Open the card after a click that picked nothing up, or after a long press on a piece."""
        cell = self._pressed_cell
        if cell is None or event.button != pygame.BUTTON_LEFT:
            return False
        is_long = self._is_long_press()
        self._pressed_cell = None
        place = self.tabletop.piece_at(event.pos)
        if not self.pointing.is_click(event.pos) or self.game.finished:
            return False
        if not (is_long or place is None or self._is_pinned(place)):
            return False
        self.open_card(cell)
        return True

    def _is_long_press(self) -> bool:
        """Whether a placed piece has been held for a while, and neither moved nor turned."""
        return (
            self._pressed_cell is not None
            and self.hand.held is not None
            and not self.pointing.turned_since_press
            and self.pointing.is_click(self.shell.pointer)
            and self.pointing.is_long
        )

    def _press_with_card_open(self, event: Event, card: MarkCard) -> bool | None:
        """Leave a press on the card to its buttons. Any other closes it, and then acts as usual."""
        if card.rect.collidepoint(event.pos) or event.button > pygame.BUTTON_RIGHT:
            return False
        self.close_card()
        on_same_square = self.tabletop.view.cell_at(event.pos) == card.cell
        return on_same_square or self.handle(event)

    # The keys.

    def _mark_key(self, event: Event) -> bool:
        """Act on P, G or N, and return whether the key was one of them."""
        if event.key == pygame.K_n:
            self.open_card(self._square_for_keys())
            return True
        if event.key not in (pygame.K_p, pygame.K_g):
            return False
        if self.hand.held:  # It is put down first, so that one key places and marks it.
            self.hand.drop()
        piece = self._piece_for_keys()
        if self.hand.held or self.game.finished:
            return True
        if piece is None:
            self.game.complain(gettext("Put a piece on the board first; then you can mark it."))
        elif event.key == pygame.K_p:
            self.marking.switch_pin(piece)
        elif self.marking.marks.is_pencilled(piece):
            self.open_card(piece.pose.anchor)
        else:
            self.marking.pencil(piece)
        return True

    def _piece_for_keys(self) -> Placement | None:
        """Return the player's placed piece that is pointed at, focused, or was last touched."""
        loose = self.tabletop.placed.difference(self.tabletop.puzzle.given)
        for place in (self.pointing.key_target(), self.hand.last_touched):
            if isinstance(place, Placement) and place in loose:
                return place
        return None

    def _square_for_keys(self) -> Cell:
        """Return the square under the pointer, or else the first empty one."""
        puzzle = self.tabletop.puzzle
        cell = self.tabletop.view.cell_at(self.shell.pointer)
        if self.pointing.moved_last and cell is not None and cell in puzzle.board.free:
            return cell
        return min(puzzle.empty_cells(self.tabletop.placed) or puzzle.board.free)

    def _key_on_card(self, event: Event, card: MarkCard) -> bool:
        """Move or close the card, note the piece whose letter was typed, or mark its piece."""
        letter = pygame.key.name(event.key).upper()
        if event.key in _CARD_KEYS or with_command_key(event):
            return False
        if event.key in ARROWS:
            free = self.tabletop.puzzle.board.free
            card.cell = self.tabletop.view.cell_towards(card.cell, *ARROWS[event.key], free)
            self.screen.set_focus(None)
        elif event.key == pygame.K_ESCAPE:
            self.close_card()
        elif card.piece is None and letter in card.names:
            self.marking.change_note(card.cell, letter)
        elif card.piece and event.key in _BUTTONS_BY_KEY:
            card.press(_BUTTONS_BY_KEY[event.key])
        return True

    def _is_pinned(self, place: object) -> bool:
        return isinstance(place, Placement) and self.marking.marks.is_pinned(place)
