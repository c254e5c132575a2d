"""What the player's hand does with a piece: pick it up, turn it, and drop it or put it back."""

from collections.abc import Callable, Iterable
from typing import Any

from pygame import Vector2

from game.geometry.lattices import Cell, Turn
from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import PieceMove, Place
from game.ui.drawing.animation import QUICK, TRAVEL
from game.ui.tabletop.gestures.hand_drawing import HandDrawing
from game.ui.tabletop.gestures.held import Held, Way, turn_for
from game.ui.tabletop.gestures.holding import Grip, Holding, Landing
from game.ui.tabletop.tabletop import Released, Tabletop
from game.ui.toolkit.screen import Screen
from game.words import gettext

MakeMove = Callable[[list[PieceMove], Released | None], None]
"""Plays some moves as one step. It is also told of any piece that has just left the hand."""


class Hand:
    """The actions on pieces, whichever of the mouse, a finger or the keys asks for them."""

    def __init__(
        self, tabletop: Tabletop, screen: Screen, game: Game[Any], make_move: MakeMove
    ) -> None:
        self.held: Holding | None = None
        self.drawing = HandDrawing(tabletop)
        self._tabletop = tabletop
        self._shell = tabletop.shell
        self._screen = screen
        self._game = game
        self._make_move = make_move
        self.last_touched: Place | None = None
        """The piece that was last picked up, turned or dropped. The buttons act on it."""

        self._turned_at: tuple[int, int] | None = None
        """Where the pointer was, if the last piece to be turned was the one that it pointed at."""

    def pick_up(
        self, place: Place, grip: Grip, at: tuple[int, int] | None = None
    ) -> Holding | None:
        """Pick up a piece by the window point `at`. If it may not move, say why and return None."""
        if reason := self._game.refusal(place):
            self._game.complain(reason)
            return None
        self.held = self._hold(place, grip, at)
        self.last_touched = place
        self._tabletop.lifted = place
        self._tabletop.land(place)
        self._shell.sound("pick")
        self._screen.repaint()
        return self.held

    def _hold(self, place: Place, grip: Grip, at: tuple[int, int] | None) -> Holding:
        return Held(self._tabletop, place, grip, at, self._may_lift)

    def pointed(self, pointer: tuple[int, int] | None) -> Place | None:
        """Return the piece that the pointer is on.

        A piece that has just turned away from under the pointer still counts, until that moves.
        """
        if pointer is None:
            return None
        if pointer == self._turned_at and self._is_available(self.last_touched):
            return self.last_touched
        return self._tabletop.piece_at(pointer)

    def piece_to_turn(self, pointed: Place | None = None, focus: object = None) -> Place | None:
        """Return the first there is of: the piece held, focused, pointed at, or last touched.

        If there is none of these, return the first piece in the tray.
        """
        if self.held:
            return self.held.origin
        homes = self._tabletop.layout.homes
        return self._first_available([focus, pointed, self.last_touched, *homes])

    def turn(self, way: Way, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Turn the `piece_to_turn`, or say why the rules do not allow that."""
        tabletop = self._tabletop
        pointed = self.pointed(pointer)
        place = self.piece_to_turn(pointed, focus)
        if place is None:
            return
        change = turn_for(tabletop.piece(place), way)
        if change is None:
            self._game.complain(tabletop.puzzle.turning_rule())
            return
        if self.held:
            self.held.turn_by(change)
        elif isinstance(place, Placement):
            by_pointer = place == pointed or not self._shell.using_keyboard
            self._turn_on_board(place, change, by_mouse=by_pointer and not self._shell.using_touch)
        else:
            self._turn_in_tray(place, change)
        self._turned_at = pointer if place == pointed and not self.held else None
        self._shell.sound("turn")

    def _turn_in_tray(self, name: str, change: Turn) -> None:
        tabletop = self._tabletop
        self.last_touched = name
        lattice = tabletop.piece(name).lattice
        tabletop.turn_in_tray(name, lattice.compose(change, tabletop.stance(name).turn))
        self._screen.repaint()

    def _turn_on_board(self, placement: Placement, change: Turn, by_mouse: bool) -> None:
        """Turn a placed piece where it lies. If it no longer fits there, it stays in the hand."""
        held = self.pick_up(placement, "carry" if by_mouse else "keys")
        if held is None:
            return
        held.turn_by(change)
        if landing := held.landing_in_place():
            self._release(held, landing)
            self._tabletop.fly(self.last_touched or landing.placement, held.animated_from, QUICK)
        elif by_mouse:
            held.move_to(Vector2(self._shell.pointer))

    def recolour(self, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Give the next colour to the placed piece that is focused, pointed at, or last touched."""
        tabletop = self._tabletop
        pointed = tabletop.piece_at(pointer) if pointer else None
        placed = [
            place
            for place in (focus, pointed, self.last_touched)
            if isinstance(place, Placement) and place in tabletop.placed
        ]
        if self.held or not placed:
            self._game.complain(
                gettext("Put a piece on the board first; then you can change its colour.")
            )
            return
        old = placed[0]
        # Colours are numbered from 1, and the last is followed by the first.
        new = old._replace(colour=old.colour % len(tabletop.puzzle.palette) + 1)
        self.last_touched = new
        if self._screen.focus == old:
            self._screen.focus = new
        self._make_move([PieceMove.recolouring(new)], None)

    def drop(self, in_place: bool = False) -> None:
        """Put the held piece down: on the board if it fits, or aside if it is off the board.

        With `in_place`, a piece that was only turned stays near its old cells, if there is room.
        """
        held = self.held
        if held is None:
            return
        landing = held.landing_in_place() if in_place else None
        if landing := landing or held.landing():
            self._release(held, landing)
            return
        cells = held.cells_below()
        by_keys = held.grip == "keys"
        covers_board = not self._tabletop.puzzle.board.free.isdisjoint(cells)
        if covers_board and (by_keys or held.over_board):
            self._refuse_drop(held, cells)
        else:
            self.put_away(aside=not by_keys)

    def _refuse_drop(self, held: Holding, cells: list[Cell]) -> None:
        """Show why a piece cannot go on some cells. A dragged one goes back; any other is kept."""
        empty = self._tabletop.puzzle.empty_cells(self._tabletop.placed - {held.origin})
        self.drawing.flash([cell for cell in cells if cell not in empty])
        if reason := held.objection():
            self._game.complain(reason)
        if held.grip == "drag":
            self.cancel()

    def put_away(self, aside: bool = False) -> None:
        """Put the held piece down off the board: where it is if `aside`, or else in the tray."""
        held = self.held
        if held is None:
            return
        if aside:
            # It shrinks to the tray's size about the hand, so that it stays under the pointer.
            tray = self._tabletop.tray
            stance = held.stance
            offset = (stance.centre - held.position) * tray.layout.tray_cell / stance.cell
            tray.put(held.piece, stance.turn, held.position + offset)
        if isinstance(held.origin, Placement):
            self._release(held, landing=None)
        else:
            self._let_go()
            self._tabletop.fly(held.origin, held.stance, QUICK if aside else TRAVEL)

    def cancel(self) -> None:
        """Send the held piece back to where it came from. The game does not change."""
        held = self.held
        if held is None:
            return
        self._let_go()
        start = held.stance
        if isinstance(held.origin, str):
            # A tray piece keeps the turns that the player gave it. Carrying it home first undoes
            # any that it got from crossing the board.
            held.move_to(self._tabletop.stance(held.origin).centre)
            self._tabletop.tray.put(held.piece, held.stance.turn)
        self._tabletop.fly(held.origin, start)

    def _release(self, held: Holding, landing: Landing | None) -> None:
        """Play the move that puts a held piece on a landing or, given None, in the tray."""
        self._let_go()
        lifted = held.origin if isinstance(held.origin, Placement) else None
        if lifted and landing and landing.placement.cells == lifted.cells:
            # It is back on the same cells, which is no move at all.
            turn = self._tabletop.stance(lifted).turn
            self._tabletop.fly(lifted, held.stance._replace(turn=turn), QUICK)
            return
        if landing:
            self.last_touched = landing.placement
            clearing = [PieceMove.lifting(other) for other in landing.displaced]
            move = PieceMove.placing(landing.placement)
        else:
            self.last_touched = held.piece
            clearing = []
            move = PieceMove()
        if lifted:
            move = move._replace(lift=min(lifted.cells))
        self._make_move([*clearing, move], Released(held.piece, held.stance))

    def _let_go(self) -> None:
        self.held = None
        self._tabletop.lifted = None
        self._screen.repaint()

    def _may_lift(self, placement: Placement) -> bool:
        return not self._game.refusal(placement)

    def _is_available(self, place: object) -> bool:
        """Tell whether something is a piece in the tray, or one on the board that may be lifted."""
        if isinstance(place, str):
            return self._tabletop.lies_in_tray(place)
        if isinstance(place, Placement):
            return place in self._tabletop.placed and self._may_lift(place)
        return False

    def _first_available(self, choices: Iterable[object]) -> Place | None:
        for choice in choices:
            if isinstance(choice, Place) and self._is_available(choice):
                return choice
        return None
