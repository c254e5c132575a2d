"""What a hand does with a piece: pick it up, turn it, and drop it or put it back."""

from collections.abc import Callable
from typing import Any

from pygame import Vector2

from game.errors import IllegalMove
from game.geometry.lattices import Turn
from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import PieceMove, Place, name_of
from game.ui.drawing.animation import QUICK, TRAVEL, Stance
from game.ui.tabletop.gestures.hand_drawing import HandDrawing
from game.ui.tabletop.gestures.held import Grip, Held, Landing, Way, turn_for
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.screen import Screen

MakeMove = Callable[[list[PieceMove], tuple[str, Stance] | None], None]
"""Takes the moves, and the piece that has just left the hand."""


class Hand:
    def __init__(
        self, tabletop: Tabletop, screen: Screen, game: Game[Any], make_move: MakeMove
    ) -> None:
        self._tabletop, self._shell, self._screen = tabletop, tabletop.shell, screen
        self._game, self._make_move, self._repaint = game, make_move, screen.repaint
        self.held: Held | None = None
        self.drawing = HandDrawing(tabletop)
        self._last_touched: Place | None = None
        self._turned_at: tuple[int, int] | None = None

    def pick_up(self, place: Place, grip: Grip, at: tuple[int, int] | None = None) -> Held | None:
        if reason := self._game.refusal(place):
            self._game.complain(reason)
            return None
        self.held = Held(self._tabletop, place, grip, at, lambda p: not self._game.refusal(p))
        self._last_touched = self._tabletop.lifted = place
        self._tabletop.land(place)
        self._shell.sound("pick")
        self._repaint()
        return self.held

    def pointed(self, pointer: tuple[int, int] | None) -> Place | None:
        """A piece that has turned away from under a resting pointer is still the one meant."""
        if pointer and pointer == self._turned_at and self._is_there(self._last_touched):
            return self._last_touched
        return self._tabletop.piece_at(pointer) if pointer else None

    def turn(self, way: Way, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Turn the held piece, else the one focused, pointed at, or last touched."""
        tabletop = self._tabletop
        choices = (
            focus,
            pointed := self.pointed(pointer),
            self._last_touched,
            *tabletop.layout.homes,
        )
        place = self.held.origin if self.held else next(filter(self._is_there, choices), None)
        if not isinstance(place, Place):
            return
        name = name_of(place)
        piece = tabletop.puzzle.pieces.by_name[name]
        if (change := turn_for(piece, way)) is None:
            self._game.complain(tabletop.puzzle.turning_rule())
            return
        if self.held:
            self.held.turn_by(change)
        elif isinstance(place, str):
            self._last_touched = name
            tabletop.turn_in_tray(name, piece.lattice.compose(change, tabletop.stance(name).turn))
            self._repaint()
        else:
            by_pointer = place == pointed or not self._shell.using_keyboard
            self._turn_on_board(place, change, by_pointer and not self._shell.using_touch)
        self._turned_at = pointer if place == pointed and not self.held else None
        self._shell.sound("turn")

    def recolour(self, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Give the next colour to the placed piece that is focused, pointed at, or last touched."""
        tabletop, screen = self._tabletop, self._screen
        choices = (focus, tabletop.piece_at(pointer) if pointer else None, self._last_touched)
        old = next((place for place in choices if place in tabletop.placed), None)
        if self.held or not isinstance(old, Placement):
            self._game.complain("Put a piece on the board first; then you can change its colour.")
            return
        self._last_touched = new = old._replace(
            colour=old.colour % len(tabletop.puzzle.palette) + 1
        )
        screen.focus = new if screen.focus == old else screen.focus
        self._make_move([PieceMove.recolouring(new)], None)

    def drop(self) -> None:
        held, tabletop = self.held, self._tabletop
        if held is None:
            return
        if landing := held.landing():
            self._release(held, landing)
            return
        cells = held.cells_below()
        if tabletop.puzzle.board.free.isdisjoint(cells) or not (
            held.grip == "keys" or held.over_board
        ):
            self.put_away(aside=held.grip != "keys")
            return
        empty = tabletop.puzzle.empty_cells(tabletop.placed - {held.origin})
        self.drawing.flash([cell for cell in cells if cell not in empty])
        try:
            held.check(held.site)
        except IllegalMove as error:
            self._game.complain(str(error))
        if held.grip == "drag":
            self.cancel()

    def put_away(self, aside: bool = False) -> None:
        """Take the held piece off the board. It is set `aside` where it is, or sent to the tray."""
        if (held := self.held) is None:
            return
        if aside:
            tray, hand, (centre, cell, turn) = self._tabletop.tray, held.position, held.stance
            tray.put(held.piece, turn, hand + (centre - hand) * tray.layout.tray_cell / cell)
        if isinstance(held.origin, Placement):
            self._release(held, None)
        else:
            self._let_go()
            self._tabletop.fly(held.origin, held.stance, QUICK if aside else TRAVEL)

    def cancel(self) -> None:
        """Send the held piece back to where it came from. The game does not change."""
        if held := self.held:
            self._let_go()
            stance = held.stance
            if isinstance(held.origin, str):  # it keeps the player's turns, but not the board's
                held.move_to(self._tabletop.stance(held.origin).centre)
                self._tabletop.tray.put(held.piece, held.stance.turn)
            self._tabletop.fly(held.origin, stance)

    def _is_there(self, place: object) -> bool:
        if isinstance(place, str):
            return self._tabletop.lies_in_tray(place)
        return (
            isinstance(place, Placement)
            and place in self._tabletop.placed
            and not self._game.refusal(place)
        )

    def _turn_on_board(self, piece: Placement, change: Turn, by_mouse: bool) -> None:
        """It stays down if it fits over any of its own cells, and is otherwise in the hand."""
        if (held := self.pick_up(piece, "carry" if by_mouse else "keys")) is None:
            return
        held.turn_by(change)
        if landing := held.landing_in_place():
            self._release(held, landing)
            self._tabletop.fly(self._last_touched or landing.placement, held.was, QUICK)
        elif by_mouse:
            held.move_to(Vector2(self._shell.pointer))

    def _release(self, held: Held, landing: Landing | None) -> None:
        self._let_go()
        lifted = held.origin if isinstance(held.origin, Placement) else None
        new, displaced = (landing.placement, landing.displaced) if landing else (None, ())
        if lifted and new and new.cells == lifted.cells:
            turn = self._tabletop.stance(lifted).turn
            self._tabletop.fly(lifted, held.stance._replace(turn=turn), QUICK)
            return
        self._last_touched = new or held.piece
        move = PieceMove.placing(new) if new else PieceMove()
        move = move._replace(lift=min(lifted.cells) if lifted else None)
        self._make_move([*map(PieceMove.lifting, displaced), move], (held.piece, held.stance))

    def _let_go(self) -> None:
        self.held = self._tabletop.lifted = None
        self._repaint()
