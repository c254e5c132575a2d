"""The gesture of placing pieces: mouse, finger, wheel and keys, turned into what the hand does.

A piece can be dragged, or clicked so that it follows the pointer, or moved with the arrows. On a
glued board, dragging an empty cell slides the whole view round.
"""

from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import PieceMove, Place
from game.puzzles.tiling import is_tiling
from game.puzzles.wording import has_letter
from game.ui.tabletop.gestures.gesture import CLICK_PIXELS, Gesture
from game.ui.tabletop.gestures.hand import Hand
from game.ui.tabletop.gestures.held import Way
from game.ui.tabletop.gestures.holding import Holding
from game.ui.tabletop.gestures.marker import Marker
from game.ui.tabletop.gestures.pointing import Pointing
from game.ui.tabletop.gestures.wheel import Wheel
from game.ui.tabletop.tabletop import Released, Tabletop
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import ARROWS, ENTER, Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.words import gettext, listed, ngettext, pgettext

_TURN_KEYS = {
    pygame.K_r: Way.RIGHT,
    pygame.K_e: Way.RIGHT,
    pygame.K_q: Way.LEFT,
    pygame.K_f: Way.OVER,
    pygame.K_SPACE: Way.OVER,
}
_DOUBLE_CLICK_SECONDS = 0.4


class _LiftingClick(NamedTuple):
    """When and where a click picked up a piece."""

    time: float
    position: Vector2


def how_to_turn(shell: Shell) -> str:
    """Tell the player how to turn and flip a piece, with a finger or with the mouse and keys."""
    if shell.using_touch:
        return gettext("Tap a piece to turn it; a long tap flips it.")
    return gettext("Turn a piece with the wheel or R; flip it with a right-click or F.")


def _sent_off_text(names: list[str]) -> str:
    """Say that a drop has sent these pieces back to the tray."""
    if all(map(has_letter, names)):
        # Translators: {names} is a letter, or a list such as "F and L".
        text = ngettext(
            "The {names} piece went back to the tray to make room.",
            "The {names} pieces went back to the tray to make room.",
            len(names),
        )
        return text.format(names=listed(names))
    text = ngettext(
        "{count} piece went back to the tray to make room.",
        "{count} pieces went back to the tray to make room.",
        len(names),
    )
    return text.format(count=len(names))


class Placer(Gesture):
    """Reads the events that move rigid pieces, and has a `Hand` carry them out."""

    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self.hand = self._make_hand()
        self.pointing = Pointing(screen, self.hand, self.tabletop.view)
        self.marker: Marker | None = None
        """The pins, pencil and notes, which only a tiling has."""

        if is_tiling(game.puzzle):
            self.marker = Marker(screen, game, self.tabletop, self.hand, self.pointing)
        self.tabletop.tray.on_pushed = self.tabletop.fly
        self._wheel = Wheel()
        self._released: Released | None = None
        """The piece that the move being played let go of. `show` animates it from there."""

        self._regripped = False
        """Whether the last press was on a piece that was already in the hand."""

        self._sent_off: list[str] = []
        """The names of the pieces that the last drop sent back to the tray."""

        self._last_click: _LiftingClick | None = None
        self._sliding_from: Vector2 | None = None
        """Where the pointer last was, while a drag is sliding the view of a glued board."""

    def _make_tabletop(self) -> Tabletop:
        return Tabletop(self.shell, self.game.puzzle, self.game.state, self.game.session.aside)

    def _make_hand(self) -> Hand:
        return Hand(self.tabletop, self.screen, self.game, self._make_move)

    @property
    def busy(self) -> bool:
        return self.hand.held is not None

    @property
    def animating(self) -> bool:
        return self.hand.drawing.animating(self.hand.held)

    @property
    def takes_letters(self) -> bool:
        return self.marker is not None and self.marker.card is not None

    def cancel(self) -> None:
        self.hand.cancel()

    def interrupt(self) -> None:
        self.hand.cancel()
        self._drag_view(self.shell.pointer, last=True)
        if self.marker:
            self.marker.close_card()

    def _make_move(self, moves: list[PieceMove], released: Released | None) -> None:
        """Play the hand's moves. If the keys are in use, move the focus on to a tray piece."""
        self._released = released
        before = self.tabletop.placed
        self.game.play(moves)
        if len(moves) > 1:  # All but the last lift the pieces that were in the way.
            lifted_cells = {move.lift for move in moves[:-1]}
            gone = before - self.tabletop.placed
            self._sent_off = sorted(each.piece for each in gone if each.cells & lifted_cells)
        if released and self.screen.focus is not None and not self.game.finished:
            playable = (name for name in self._names_in_tray() if not self.game.refusal(name))
            self.screen.focus = next(playable, None)

    def _names_in_tray(self) -> list[str]:
        return [name for name in self.tabletop.layout.homes if self.tabletop.lies_in_tray(name)]

    def show(self, state: Any) -> None:
        self.tabletop.show(state, self._released)
        self._released = None
        self._sent_off = []

    def point_out(self, placement: Placement) -> None:
        self.tabletop.match_in_tray(placement)

    def update(self) -> None:
        if not self.hand.held and not self.tabletop.flights:
            self.hand.drawing.prepare(self.tabletop.piece_at(self.shell.pointer))
        if self.marker:
            self.marker.update()

    def commands(self) -> list[Command]:
        turn = partial(self._turn, Way.RIGHT, pointer=None)
        flip = partial(self._turn, Way.OVER, pointer=None)
        commands = [
            Command("turn", pgettext("do this to a piece", "Turn"), "turn", turn),
            Command("flip", pgettext("do this to a piece", "Flip"), "flip", flip),
        ]
        if self.tabletop.puzzle.chooses_colours:
            recolour = partial(self.hand.recolour, pointer=None)
            label = pgettext("do this to a piece", "Colour")
            commands.append(Command("colour", label, "colour", recolour))
        return commands

    def piece_for_button(self, button_id: object) -> Place | None:
        if button_id in ("turn", "flip") and not self.hand.held:
            return self.hand.piece_to_turn()
        return None

    def prompt(self) -> str | None:
        if self.marker is None:
            return self._placing_prompt()
        return self.marker.prompt() or self._placing_prompt() or self.marker.pencil_reminder()

    def _placing_prompt(self) -> str | None:
        held = self.hand.held
        if held is None:
            return _sent_off_text(self._sent_off) if self._sent_off else None
        if held.grip == "drag":
            return None
        if self.shell.using_touch:
            return gettext(
                "Drag it into place, or tap it to turn it. Tap elsewhere to put it back."
            )
        if held.grip == "keys":
            return gettext(
                "Move it with the arrows or the mouse. Enter drops it, Esc puts it back."
            )
        return gettext("It follows the pointer. Click to put it down, or press Esc to put it back.")

    def pencilled(self) -> list[Placement]:
        if self.marker is None:
            return []
        return list(filter(self.marker.marking.marks.is_pencilled, self.tabletop.placed))

    def paint(self, canvas: Canvas, active: bool) -> None:
        if active and not self.takes_letters:
            self._add_targets(canvas)
        if self.marker:
            self.marker.paint(canvas, active)

    def _add_targets(self, canvas: Canvas) -> None:
        """Let the keyboard reach each piece in the tray, then each placed one that may move."""
        tabletop = self.tabletop
        for name in self._names_in_tray():
            self._add_target(canvas, name, tabletop.tray.rect(name))
        for placement in sorted(tabletop.placed, key=lambda placement: min(placement.cells)):
            if not self.game.refusal(placement):
                first, *rest = map(tabletop.view.cell_rect, placement.cells)
                self._add_target(canvas, placement, first.unionall(rest))

    def _add_target(self, canvas: Canvas, place: Place, rect: Rect) -> None:
        pick_up = partial(self.hand.pick_up, place, "keys")
        canvas.target(place, rect, pick_up, radius=0, mouse=False)

    def overlay(self, surface: Surface) -> list[Rect]:
        return self.hand.drawing.draw(surface, self.hand.held)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._drag_view(event.pos, last=True)
        is_used_up = self.marker.handle(event) if self.marker else None
        return self._move_pieces(event) if is_used_up is None else is_used_up

    def _move_pieces(self, event: Event) -> bool:
        """Act on an event that is not about marks. Return True if it was used up."""
        if event.type == pygame.MOUSEMOTION:
            return self._motion(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._turn_at_pointer(Way.OVER, event.pos)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event.pos)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event.pos)
        if event.type == pygame.MOUSEWHEEL:
            if way := self._wheel.turn(event, self.shell.now):
                self._turn_at_pointer(way, self.shell.pointer)
            return True
        if event.type == pygame.KEYDOWN and not with_command_key(event):
            return self._key(event)
        return False

    def _turn(self, way: Way, pointer: tuple[int, int] | None, focus: object = None) -> None:
        """Turn a piece, as `Hand.turn` chooses it."""
        self.hand.turn(way, pointer, focus)
        self.pointing.turned_since_press = True
        self._keep_off_the_buttons()

    def _turn_at_pointer(self, way: Way, pointer: tuple[int, int]) -> None:
        """Turn the piece that is held or pointed at. The mouse never turns one far away."""
        if self.hand.held or self.hand.pointed(pointer):
            self._turn(way, pointer)

    # The mouse and the finger. `_motion`, `_press` and `_release` return True if they use it up.

    def _motion(self, position: tuple[int, int]) -> bool:
        self._follow(position)
        self.pointing.move(position)
        self._drag_view(position, last=False)
        return self.hand.held is not None and self.hand.held.grip == "drag"

    def _follow(self, position: tuple[int, int]) -> None:
        """Move the held piece with the pointer, unless the keys hold it."""
        held = self.hand.held
        if held and held.grip != "keys":
            held.move_to(Vector2(position))
            self._keep_off_the_buttons()

    def _keep_off_the_buttons(self) -> None:
        """Keep a piece that follows the pointer on the table, while the pointer visits a button."""
        held = self.hand.held
        area = self.tabletop.area
        if held and held.grip == "carry" and not area.collidepoint(self.shell.pointer):
            first, *rest = self.tabletop.tray.squares(held.piece, held.stance)
            outline = first.unionall(rest)
            held.move_to(held.position + outline.clamp(area).topleft - outline.topleft)

    def _press(self, position: tuple[int, int]) -> bool:
        """Put down a piece that is following the pointer, or else begin a drag."""
        if self.screen.target_at(position):
            return False  # It is on a button.
        hand = self.hand
        if hand.held and hand.held.grip != "keys":
            self._follow(position)
            if self._is_double_click(position):
                hand.put_away()
            else:
                hand.drop()
        else:
            self._begin_drag(position)
        return True

    def _begin_drag(self, position: tuple[int, int]) -> None:
        """Take hold of what is at a point: the piece that the keys hold, another, or the view."""
        hand = self.hand
        view = self.tabletop.view
        self.pointing.press(position)
        self._regripped = hand.held is not None and hand.held.regrip(Vector2(position))
        if self._regripped:
            return
        hand.cancel()
        if place := self.tabletop.piece_at(position):
            hand.pick_up(place, "drag", position)
        elif view.slides and view.bounds.collidepoint(position):
            self._sliding_from = Vector2(position)

    def _release(self, position: tuple[int, int]) -> bool:
        """End a drag, by dropping the piece. After a mere click, it follows the pointer instead."""
        held = self.hand.held
        if held is None or held.grip != "drag":
            return False
        self._follow(position)
        if not self.pointing.is_click(position):
            self.hand.drop()
        elif self.pointing.turned_since_press:
            self.hand.drop(in_place=True)
        elif self.shell.using_touch:
            self._tap(held)
        else:
            held.grip = "carry"
            self._last_click = _LiftingClick(self.shell.now, Vector2(position))
        return True

    def _is_double_click(self, position: tuple[int, int]) -> bool:
        """Tell whether a press comes soon after the click that picked a piece up, and near it."""
        click = self._last_click
        return (
            click is not None
            and self.shell.now - click.time < _DOUBLE_CLICK_SECONDS
            and click.position.distance_to(position) <= CLICK_PIXELS
        )

    def _tap(self, held: Holding) -> None:
        """Turn the tapped piece, or flip it after a long tap. It cannot follow a lifted finger."""
        if self._regripped:
            held.grip = "keys"
        else:
            self.hand.cancel()
        self.hand.turn(Way.OVER if self.pointing.is_long else Way.RIGHT, pointer=None)

    def _drag_view(self, position: tuple[int, int], last: bool) -> None:
        """Slide the view with the pointer, if it is being dragged. `last` ends the drag."""
        if self._sliding_from is None:
            return
        view = self.tabletop.view
        cells = view.to_chart(Vector2(position)) - view.to_chart(self._sliding_from)
        self._slide_view(cells, settle=last)
        self._sliding_from = None if last else Vector2(position)

    def _slide_view(self, cells: Vector2, settle: bool) -> None:
        """Slide a glued board round by (x, y) cells. To `settle` is to stop on whole cells."""
        self.tabletop.view.slide(cells, settle)
        self.tabletop.flights.clear()
        self.screen.repaint()

    # The keys.

    def _key(self, event: Event) -> bool:
        """Act on a key. Return True if it was used up."""
        hand = self.hand
        if event.key == pygame.K_TAB or event.key in ARROWS or event.key in ENTER:
            self.pointing.moved_last = False
        if event.key in _TURN_KEYS:
            self._turn(_TURN_KEYS[event.key], self.shell.pointer, self.pointing.key_target())
        elif event.key == pygame.K_c and self.tabletop.puzzle.chooses_colours:
            hand.recolour(self.shell.pointer, self.pointing.key_target())
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._send_to_tray()
        elif hand.held:
            return self._key_while_holding(event.key, hand.held)
        elif event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
            down, right = ARROWS[event.key]
            self._slide_view(Vector2(right, down), settle=True)
        else:
            return False
        return True

    def _send_to_tray(self) -> None:
        """Put away the held piece, or else the placed one that is focused or pointed at."""
        if self.hand.held is None:
            place = self.pointing.key_target()
            if place not in self.tabletop.placed:
                place = self.tabletop.piece_at(self.shell.pointer)
            if isinstance(place, Placement):
                self.hand.pick_up(place, "keys")
        self.hand.put_away()

    def _key_while_holding(self, key: int, held: Holding) -> bool:
        """Move, drop or put back the held piece. Return True if the key was used up."""
        if key in ARROWS:
            down, right = ARROWS[key]
            held.nudge(down, right)
            return True
        if key in ENTER:
            self.hand.drop()
            return True
        if key == pygame.K_ESCAPE:
            self.hand.cancel()
            return True
        if key == pygame.K_TAB:
            self.hand.cancel()  # The screen still gets the key, and moves the focus on.
        return False
