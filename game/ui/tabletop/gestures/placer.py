"""The gesture of placing pieces: mouse, finger, wheel and keys, turned into what the hand does."""

from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import PieceMove, Place
from game.ui.drawing.animation import Stance
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.gestures.hand import Hand
from game.ui.tabletop.gestures.held import Held, Way
from game.ui.tabletop.gestures.wheel import Wheel
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import ARROWS, ENTER, Screen, with_command_key
from game.ui.toolkit.shell import Shell

_TURN_KEYS = {
    pygame.K_r: Way.RIGHT,
    pygame.K_e: Way.RIGHT,
    pygame.K_q: Way.LEFT,
    pygame.K_f: Way.OVER,
    pygame.K_SPACE: Way.OVER,
}
_PROMPTS = {
    "keys": "Move it with the arrows or the mouse. Enter drops it, Esc puts it back.",
    "carry": "It follows the pointer. Click to put it down, or press Esc to put it back.",
}
_CLICK_PIXELS, _DOUBLE_CLICK = 6, 0.4
_TOUCH_PROMPT = "Drag it into place, or tap it to turn it. Tap elsewhere to put it back."
_TAP_CELLS, _LONG_TAP = 0.25, 0.5


def how_to_turn(shell: Shell) -> str:
    if shell.using_touch:
        return "Tap a piece to turn it; a long tap flips it."
    return "Turn a piece with the wheel or R; flip it with a right-click or F."


class Placer(Gesture):
    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self.hand = Hand(self.tabletop, screen, game, self._make_move)
        self._released: tuple[str, Stance] | None = None
        self._pressed_at: Vector2 | None = None
        self._sliding: Vector2 | None = None
        self._pressed_when = 0.0
        self._regripped = False
        """Whether the last press was on a piece that was already in the hand."""
        self._wheel = Wheel()
        self._clicked = float("-inf"), Vector2()
        """When and where a click last lifted a piece."""
        self._pointing = False
        """Whether the mouse has moved since the keys last moved the focus."""

    def _tabletop(self) -> Tabletop:
        return Tabletop(self.shell, self.game.puzzle, self.game.state, self.game.session.aside)

    @property
    def busy(self) -> bool:
        return self.hand.held is not None

    @property
    def animating(self) -> bool:
        return self.hand.drawing.animating(self.hand.held)

    def cancel(self) -> None:
        self.hand.cancel()

    def _make_move(self, moves: list[PieceMove], released: tuple[str, Stance] | None) -> None:
        screen, self._released = self.screen, released
        self.game.play(moves)
        if released and screen.focus is not None and not self.game.finished:
            free = filter(self.tabletop.lies_in_tray, self.tabletop.layout.homes)
            screen.focus = next((name for name in free if not self.game.refusal(name)), None)

    def show(self, state: Any) -> None:
        released, self._released = self._released, None
        self.tabletop.show(state, released)

    def point_out(self, placement: Placement) -> None:
        self.tabletop.match_in_tray(placement)

    def update(self) -> None:
        if not (self.hand.held or self.tabletop.flights):
            self.hand.drawing.prepare(self.tabletop.piece_at(self.shell.pointer))

    def commands(self) -> list[Command]:
        hand = self.hand
        colour = Command("colour", "Colour", "colour", partial(hand.recolour, None))
        return [
            Command("turn", "Turn", "turn", partial(hand.turn, Way.RIGHT, None)),
            Command("flip", "Flip", "flip", partial(hand.turn, Way.OVER, None)),
            *[colour] * self.tabletop.puzzle.chooses_colours,
        ]

    def prompt(self) -> str | None:
        prompt = _PROMPTS.get(self.hand.held.grip) if self.hand.held else None
        return _TOUCH_PROMPT if prompt and self.shell.using_touch else prompt

    def paint(self, canvas: Canvas, active: bool) -> None:
        tabletop = self.tabletop
        places: list[tuple[Place, Rect]] = [
            (name, tabletop.tray.rect(name))
            for name in tabletop.layout.homes
            if tabletop.lies_in_tray(name)
        ]
        for placement in sorted(tabletop.placed, key=lambda p: min(p.cells)):
            if not self.game.refusal(placement):
                first, *rest = map(tabletop.view.cell_rect, placement.cells)
                places.append((placement, first.unionall(rest)))
        for place, rect in places if active else ():
            canvas.target(place, rect, partial(self.hand.pick_up, place, "keys"), 0, mouse=False)

    def overlay(self, surface: Surface) -> list[Rect]:
        return self.hand.drawing.draw(surface, self.hand.held)

    def handle(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self._follow(event.pos)
            self._pointing = True
            self._slide_to(event.pos, settle=False)
            if not self._is_click(event.pos):
                self._pressed_at = None
            return self.hand.held is not None and self.hand.held.grip == "drag"
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(event)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event)
        if event.type == pygame.MOUSEWHEEL:
            if way := self._wheel.turn(event, self.shell.now):
                self.hand.turn(way, self.shell.pointer)
            return True
        return event.type == pygame.KEYDOWN and not with_command_key(event) and self._key(event)

    def _follow(self, position: tuple[int, int]) -> None:
        if (held := self.hand.held) and held.grip != "keys":
            held.move_to(Vector2(position))

    def _press(self, event: Event) -> bool:
        hand = self.hand
        if event.button == pygame.BUTTON_RIGHT:
            hand.turn(Way.OVER, event.pos)
            return True
        if event.button != pygame.BUTTON_LEFT or self.screen.target_at(event.pos):
            return False
        if hand.held and hand.held.grip != "keys":
            self._follow(event.pos)
            when, where = self._clicked
            twice = (
                self.shell.now - when < _DOUBLE_CLICK
                and where.distance_to(event.pos) <= _CLICK_PIXELS
            )
            hand.put_away() if twice else hand.drop()
            return True
        self._pressed_at, self._pressed_when = Vector2(event.pos), self.shell.now
        self._regripped = bool(hand.held and hand.held.regrip(Vector2(event.pos)))
        if not self._regripped:
            hand.cancel()
            if place := self.tabletop.piece_at(event.pos):
                hand.pick_up(place, "drag", event.pos)
            elif self.tabletop.view.slides and self.tabletop.view.bounds.collidepoint(event.pos):
                self._sliding = Vector2(event.pos)
        return True

    def _release(self, event: Event) -> bool:
        self._slide_to(event.pos, settle=True)
        held = self.hand.held
        if held is None or held.grip != "drag":
            return False
        self._follow(event.pos)
        if not self._is_click(event.pos):
            self.hand.drop()
        elif self.shell.using_touch:
            self._tap(held)
        else:
            held.grip, self._clicked = "carry", (self.shell.now, Vector2(event.pos))
        return True

    def _is_click(self, position: tuple[int, int]) -> bool:
        """Whether the pointer has stayed where it was pressed. A finger is less steady."""
        slack = max(_CLICK_PIXELS, self.shell.using_touch * _TAP_CELLS * self.tabletop.view.cell)
        return self._pressed_at is not None and self._pressed_at.distance_to(position) <= slack

    def _tap(self, held: Held) -> None:
        """A lifted finger carries nothing, so a tap turns the piece, and a long one flips it."""
        if self._regripped:
            held.grip = "keys"
        else:
            self.hand.cancel()
        long = self.shell.now - self._pressed_when > _LONG_TAP
        self.hand.turn(Way.OVER if long else Way.RIGHT, None)

    def interrupt(self) -> None:
        self.hand.cancel()
        self._slide_to(self.shell.pointer, settle=True)

    def _slide_to(self, position: tuple[int, int], settle: bool) -> None:
        if self._sliding is not None:
            view = self.tabletop.view
            self._slide(view.to_chart(Vector2(position)) - view.to_chart(self._sliding), settle)
            self._sliding = None if settle else Vector2(position)

    def _slide(self, cells: Vector2, settle: bool) -> None:
        self.tabletop.view.slide(cells, settle)
        self.tabletop.flights.clear()
        self.screen.repaint()

    def _key(self, event: Event) -> bool:
        self._pointing &= event.key not in (pygame.K_TAB, *ARROWS, *ENTER)
        pointed = self._pointing and self.hand.pointed(self.shell.pointer)
        hand, focus = self.hand, pointed or self.screen.focus
        if event.key in _TURN_KEYS:
            hand.turn(_TURN_KEYS[event.key], self.shell.pointer, focus)
        elif event.key == pygame.K_c and self.tabletop.puzzle.chooses_colours:
            hand.recolour(self.shell.pointer, focus)
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            place = (
                focus
                if focus in self.tabletop.placed
                else self.tabletop.piece_at(self.shell.pointer)
            )
            if hand.held or (isinstance(place, Placement) and hand.pick_up(place, "keys")):
                hand.put_away()
        elif event.key in ARROWS and event.mod & pygame.KMOD_SHIFT and hand.held is None:
            self._slide(Vector2(ARROWS[event.key][::-1]), settle=True)
        elif hand.held is None:
            return False
        elif event.key in ARROWS:
            hand.held.nudge(*ARROWS[event.key])
        elif event.key in ENTER:
            hand.drop()
        elif event.key in (pygame.K_ESCAPE, pygame.K_TAB):
            hand.cancel()
            return bool(event.key == pygame.K_ESCAPE)
        else:
            return False
        return True
