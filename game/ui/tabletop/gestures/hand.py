"""What a hand does with a piece: pick it up, turn it, and drop it or put it back."""

from collections.abc import Callable
from typing import Any

from game.errors import IllegalMove
from game.geometry.lattices import MIRROR, SQUARES, Turn
from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import PieceMove, Place, name_of
from game.ui.drawing.animation import QUICK, Stance
from game.ui.tabletop.gestures.hand_drawing import HandDrawing
from game.ui.tabletop.gestures.held import Grip, Held
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.screen import Screen

MakeMove = Callable[[PieceMove, tuple[str, Stance] | None], None]
"""Takes the move, and the piece that has just left the hand."""


class Hand:
    def __init__(
        self, tabletop: Tabletop, screen: Screen, game: Game[Any], make_move: MakeMove
    ) -> None:
        self._tabletop, self._shell, self._screen = tabletop, tabletop.shell, screen
        self._game, self._make_move, self._repaint = game, make_move, screen.repaint
        self.held: Held | None = None
        self.drawing = HandDrawing(tabletop)
        self._last_touched: Place | None = None

    def pick_up(self, place: Place, grip: Grip, at: tuple[int, int] | None = None) -> Held | None:
        if reason := self._game.refusal(place):
            self._game.complain(reason)
            return None
        self.held = Held(self._tabletop, place, grip, at)
        self._last_touched = self._tabletop.lifted = place
        self._tabletop.land(place)
        self._shell.sound("pick")
        self._repaint()
        return self.held

    def turn(self, change: Turn, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Turn the held piece, else the one focused, pointed at, or last touched."""
        tabletop = self._tabletop
        pointed = tabletop.piece_at(pointer) if pointer else None
        choices = (focus, pointed, self._last_touched, *tabletop.layout.slots)
        place = self.held.origin if self.held else next(filter(self._is_there, choices), None)
        if not isinstance(place, Place):
            return
        name = name_of(place)
        freedom = tabletop.puzzle.pieces.by_name[name].freedom
        if change & MIRROR and not freedom.flips:
            self._game.complain("These pieces are one-sided: they turn, but do not flip.")
            return
        if not change & MIRROR and not freedom.quarter_turns:
            change = SQUARES.compose(change, change)
        if self.held:
            self.held.turn_by(change)
        elif isinstance(place, str):
            self._last_touched = name
            tabletop.turn_in_tray(name, SQUARES.compose(change, tabletop.tray_turns[name]))
            self._repaint()
        elif held := self.pick_up(place, "keys"):
            self._turn_on_board(held, change)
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
        self._make_move(PieceMove.recolouring(new), None)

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
            self.put_away()
            return
        empty = tabletop.puzzle.empty_cells(tabletop.placed - {held.origin})
        self.drawing.flash([cell for cell in cells if cell not in empty])
        try:
            held.check(held.site)
        except IllegalMove as error:
            self._game.complain(str(error))
        if held.grip != "keys":
            self.cancel()

    def put_away(self) -> None:
        """Send the held piece to the tray."""
        if self.held and isinstance(self.held.origin, Placement):
            self._release(self.held, None)
        else:
            self.cancel()

    def cancel(self) -> None:
        """Send the held piece back to where it came from. The game does not change."""
        if held := self.held:
            self._let_go()
            stance = held.stance
            if isinstance(held.origin, str):  # it keeps the player's turns, but not the board's
                held.move_to(self._tabletop.stance(held.origin).centre)
                self._tabletop.tray_turns[held.piece] = held.stance.turn
            self._tabletop.fly(held.origin, stance)

    def _is_there(self, place: object) -> bool:
        if isinstance(place, str):
            return place in self._tabletop.layout.slots and self._tabletop.in_tray(place) != 0
        return (
            isinstance(place, Placement)
            and place in self._tabletop.placed
            and not self._game.refusal(place)
        )

    def _turn_on_board(self, held: Held, change: Turn) -> None:
        """Turn a piece where it lies; if it then does not fit, it stays in the hand."""
        pivot = held.point.copy()
        held.turn_by(change)
        if held.point.distance_to(pivot) < 0.01 and (landing := held.landing()):
            self._release(held, landing)
            self._tabletop.fly(self._last_touched or landing, held.was, QUICK)

    def _release(self, held: Held, landing: Placement | None) -> None:
        self._let_go()
        lifted = held.origin if isinstance(held.origin, Placement) else None
        if lifted and landing and landing.cells == lifted.cells:
            self._tabletop.fly(
                lifted, held.stance._replace(turn=self._tabletop.stance(lifted).turn), QUICK
            )
            return
        self._last_touched = landing or held.piece
        put = (held.piece, landing.pose) if landing else None
        move = PieceMove(
            min(lifted.cells) if lifted else None, put, landing.colour if landing else 0
        )
        self._make_move(move, (held.piece, held.stance))

    def _let_go(self) -> None:
        self.held = self._tabletop.lifted = None
        self._repaint()
