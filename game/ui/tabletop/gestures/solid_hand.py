"""Picking up, turning and putting down solid pieces, and stepping through the ways they fit."""

from math import dist
from typing import Any, NamedTuple

from game.geometry.lattices import Cell, Turn
from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import Place
from game.ui.tabletop.gestures.hand import Hand, MakeMove
from game.ui.tabletop.gestures.holding import Grip, Holding, Landing
from game.ui.tabletop.gestures.solid_held import SolidHeld, next_turn
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.ui.toolkit.screen import Screen
from game.words import gettext

_SAME_SPOT = 0.4
"""Taps that are within this many cubes of one another are about the same piece and cube."""


class Stepped(NamedTuple):
    """A placed piece that has just been given another of its ways."""

    placement: Placement
    number: int
    """Which way that is, from 1."""

    total: int
    pointer: tuple[int, int] | None


class SolidHand(Hand):
    """The actions on solid pieces."""

    held: SolidHeld | None
    _tabletop: SolidTabletop

    def __init__(
        self, tabletop: SolidTabletop, screen: Screen, game: Game[Any], make_move: MakeMove
    ) -> None:
        super().__init__(tabletop, screen, game, make_move)
        self.stepped: Stepped | None = None
        self._pivot: Cell | None = None
        """The cube at which the last piece was put down. All its other ways cover that too."""

    def _hold(self, place: Place, grip: Grip, at: tuple[int, int] | None) -> SolidHeld:
        hint = self._game.hint
        held = SolidHeld(self._tabletop, place, grip, at, hint.ghost if hint else None)
        if at is None and isinstance(place, Placement) and self._pivot in place.cells:
            held.hold_by(self._pivot)
        return held

    def _release(self, held: Holding, landing: Landing | None) -> None:
        assert isinstance(held, SolidHeld)
        self._pivot = held.target
        super()._release(held, landing)

    def _turn_on_board(self, placement: Placement, change: Turn, by_mouse: bool) -> None:
        """Turn a placed piece where it lies. If it would not fit, it stays as it is."""
        held = self._hold(placement, "keys", None)
        held.turn_by(change)
        if landing := held.landing():
            self._move(placement, held, landing)
        else:
            self._game.complain(held.objection())

    def _move(self, piece: Placement, held: SolidHeld, landing: Landing) -> None:
        """Move a placed piece. If it had the keyboard's focus, it keeps it."""
        had_focus = self._screen.focus == piece
        self._release(held, landing)
        if had_focus and landing.placement in self._tabletop.placed and not self._game.finished:
            self._screen.focus = landing.placement

    def put_away(self, aside: bool = False) -> None:
        """Put the held piece down. One that is let go beside the turntable goes to the tray."""
        if self.held and self._tabletop.view.bounds.collidepoint(self.held.position):
            aside = False
        super().put_away(aside)

    def stepped_at(self, pointer: tuple[int, int] | None) -> Placement | None:
        """Return the piece that was last stepped at this spot, though it may have turned away."""
        last = self.stepped
        if not (last and last.pointer and pointer and self._is_available(last.placement)):
            return None
        view = self._tabletop.view
        cube = view.cell if view.is_on_layers(pointer) else view.turntable.cube
        return last.placement if dist(pointer, last.pointer) <= _SAME_SPOT * cube else None

    def step(self, by: int, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Give a piece the next way in which it fits, or with -1 the one before.

        That is the held piece, if there is one. Otherwise it is the one with the focus, the one
        under the pointer, the one last touched, or the first in the tray, in that order.
        """
        tabletop = self._tabletop
        if self.held:
            self.held.step(by)
            self._shell.sound("turn")
            return
        again = self.stepped_at(pointer)
        pointed = again or self.pointed(pointer)
        if isinstance(pointed, Placement) and (reason := self._game.refusal(pointed)):
            self._game.complain(reason)
            return
        place = self._first_available([focus, pointed, self.last_touched, *tabletop.layout.homes])
        if isinstance(place, Placement):
            if pointer and place == pointed and not again:
                self._pivot = tabletop.view.cell_at(pointer)
            self._step_on_solid(place, by, pointer if place == pointed else None)
        elif place:
            self.last_touched = place
            self._turned_at = pointer if place == pointed else None
            turn = next_turn(tabletop, place, tabletop.stance(place).turn, by)
            tabletop.turn_in_tray(place, turn)
            self._shell.sound("turn")
            self._screen.repaint()

    def _step_on_solid(self, piece: Placement, by: int, pointer: tuple[int, int] | None) -> None:
        """Move a placed piece to another way of covering the pivot, as one move."""
        held = self._hold(piece, "keys", None)
        held.sort_fits()
        held.step(by)
        landing = held.landing()
        if landing is None or held.chosen is None or len(held.fits) == 1:
            self._game.complain(gettext("That is the only way in which it fits here."))
            return
        self.stepped = Stepped(landing.placement, held.chosen + 1, len(held.fits), pointer)
        self._move(piece, held, landing)
