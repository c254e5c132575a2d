"""The gesture of building a solid: that of a flat board, with a turntable and ways to step through.

The wheel, a tap or Space takes a piece to the next way in which it fits. A drag on anything but a
piece turns the turntable.
"""

from functools import partial
from typing import Any

import pygame
from pygame.event import Event

from game.geometry.placements import Placement
from game.play.game import Game
from game.ui.tabletop.gestures.held import Way
from game.ui.tabletop.gestures.holding import Holding
from game.ui.tabletop.gestures.marker import Marker
from game.ui.tabletop.gestures.placer import Placer
from game.ui.tabletop.gestures.solid_hand import SolidHand
from game.ui.tabletop.gestures.spinner import Spinner
from game.ui.tabletop.replay import Replay
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import ARROWS, CLIMBING_KEYS, Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.words import gettext, joined, pgettext


class Builder(Placer):
    """Reads the events that are particular to solids, and leaves the rest to `Placer`."""

    tabletop: SolidTabletop
    hand: SolidHand
    marker: Marker

    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self.spinner = Spinner(screen, self.tabletop)
        self._replay: Replay | None = None
        self._shown_prompt: str | None = None
        self._window_height = 1

    def _make_tabletop(self) -> SolidTabletop:
        return SolidTabletop(self.shell, self.game.puzzle, self.game.state, self.game.session.aside)

    def _make_hand(self) -> SolidHand:
        return SolidHand(self.tabletop, self.screen, self.game, self._make_move)

    @property
    def animating(self) -> bool:
        replaying = self._replay is not None and self._replay.moving
        return super().animating or self.spinner.is_swinging or replaying

    def interrupt(self) -> None:
        super().interrupt()
        self.spinner.let_go()

    def show(self, state: Any) -> None:
        self._end_replay()
        was_dropped = self._released is not None
        super().show(state)
        if was_dropped and self.game.finished:
            self.spinner.go_round()

    def update(self) -> None:
        """Turn the turntable, follow the replay, and repaint if the ghost or its words changed."""
        super().update()
        self.spinner.update()
        self._follow_replay()
        tabletop = self.tabletop
        held = self.hand.held
        before = tabletop.landing, tabletop.cursor, self._shown_prompt
        tabletop.marks = self.marker.marking.marks
        tabletop.landing = held.placement if held else None
        tabletop.cursor = self.marker.card.cell if self.marker.card else None
        if held and held.grip == "keys":
            tabletop.cursor = held.target
        self._shown_prompt = self.prompt()
        if (tabletop.landing, tabletop.cursor, self._shown_prompt) != before:
            self.screen.repaint()

    def paint(self, canvas: Canvas, active: bool) -> None:
        self._window_height = canvas.rect.height
        super().paint(canvas, active)

    # Taking it apart.

    def _take_apart(self) -> None:
        """Open the slides that show how to build the finished solid."""
        self.tabletop.flights.clear()
        self._replay = Replay(self.tabletop)
        self.game.show(self._replay.slides)

    def _follow_replay(self) -> None:
        if self._replay is None:
            return
        if self.game.slideshow is None:
            self._end_replay()
        elif self._replay.follow(self.game.slideshow):
            self.screen.repaint()

    def _end_replay(self) -> None:
        if self._replay:
            self._replay.end()
            self._replay = None
            self.screen.repaint()

    # Buttons and words.

    def commands(self) -> list[Command]:
        step = partial(self.hand.step, 1, pointer=None)
        turn = partial(self._turn, Way.RIGHT, pointer=None)
        tip = partial(self._turn, Way.OVER, pointer=None)
        return [
            # Translators: a button that shows the next way in which a solid piece fits.
            Command("next-way", gettext("Next way"), "sparkle", step),
            Command("turn", pgettext("do this to a piece", "Turn"), "turn", turn),
            # Translators: a button that tips a solid piece over onto another side.
            Command("flip", pgettext("do this to a piece", "Tip"), "tip", tip),
            self._layers_command(),
        ]

    def ending_commands(self) -> list[Command]:
        # Translators: a button that shows how a finished solid is built, piece by piece.
        take_apart = Command("take-apart", gettext("Take apart"), "play", self._take_apart)
        return [take_apart, self._layers_command()]

    def _layers_command(self) -> Command:
        view = self.tabletop.view
        if view.has_large_layers:
            # Translators: a button that makes the solid large again, and its layers small.
            return Command("layers", pgettext("show this", "Solid"), "cube", view.swap_sizes)
        # Translators: a button that makes the layers of a solid large, as flat boards.
        return Command("layers", pgettext("show this", "Layers"), "layers", view.swap_sizes)

    def _placing_prompt(self) -> str | None:
        held = self.hand.held
        if held is None:
            last = self.hand.stepped
            is_placed = last is not None and last.placement in self.tabletop.placed
            if last and is_placed and last.placement == self.hand.last_touched:
                return _way_number(last.number, last.total)
            return super()._placing_prompt()
        if held.chosen is None:
            return held.objection() if held.over_board else super()._placing_prompt()
        way = _way_number(held.chosen + 1, len(held.fits))
        by_keys = held.grip == "keys" and not self.shell.using_touch
        if len(held.fits) == 1:
            return super()._placing_prompt() if by_keys else way
        if by_keys:
            advice = gettext("Arrows move it, Space tries the next way, Enter drops it.")
        elif self.shell.using_touch:
            advice = gettext("Let go, and then tap it for the next way.")
        else:
            advice = gettext("The wheel or Space tries the next way.")
        return joined([way, advice])

    # Input.

    def move_view(self, event: Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            self.spinner.drag(event.pos, self._window_height)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.spinner.let_go()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._grab_turntable(event.pos)
        elif event.type == pygame.KEYDOWN and not with_command_key(event):
            if event.key in ARROWS and event.mod & pygame.KMOD_SHIFT:
                self.spinner.push(*ARROWS[event.key])
                return True
            if event.key == pygame.K_l and not self.marker.card:
                self.tabletop.view.swap_sizes()
                self.screen.repaint()
                return True
        return False

    def _grab_turntable(self, position: tuple[int, int]) -> bool:
        """Take hold of the turntable, unless the press is on something else that can be used.

        Return True if the press is for nothing but that. While pieces cannot be moved, the
        turntable can be held by them too.
        """
        tabletop = self.tabletop
        is_elsewhere = (
            self.screen.target_at(position)
            or not tabletop.area.collidepoint(position)
            or tabletop.layout.tray.collidepoint(position)
            or tabletop.view.is_on_layers(position)
            or (self.marker.card and self.marker.card.rect.collidepoint(position))
        )
        if is_elsewhere or self.hand.held:
            return False
        show = self.game.slideshow
        only_looking = not show.question if show else self.shows_ending
        if only_looking or not self._piece_at(position):
            self.spinner.grab(position)
        return only_looking

    def _piece_at(self, position: tuple[int, int]) -> object:
        return self.hand.stepped_at(position) or self.tabletop.piece_at(position)

    def _move_pieces(self, event: Event) -> bool:
        self._follow_replay()
        hand = self.hand
        if event.type == pygame.MOUSEWHEEL:
            way = self._wheel.turn(event, self.shell.now)
            pointer = self.shell.pointer
            if way and (hand.held or hand.stepped_at(pointer) or hand.pointed(pointer)):
                self._step(1 if way is Way.RIGHT else -1)
            return True
        if event.type == pygame.KEYDOWN and not with_command_key(event):
            if event.key == pygame.K_SPACE and not self._is_on_button():
                self._step(-1 if event.mod & pygame.KMOD_SHIFT else 1, by_keys=True)
                return True
            if event.key in CLIMBING_KEYS and hand.held:
                hand.held.climb(CLIMBING_KEYS[event.key])
                return True
        return super()._move_pieces(event)

    def _is_on_button(self) -> bool:
        target = self.screen.focused()
        return bool(target and target.clickable and not self.hand.held)

    def _step(self, by: int, by_keys: bool = False) -> None:
        if by_keys and not self.pointing.moved_last:
            self.hand.step(by, pointer=None, focus=self.screen.focus)
        else:
            self.hand.step(by, self.shell.pointer)
        self.pointing.turned_since_press = True

    def _begin_drag(self, position: tuple[int, int]) -> None:
        """Take hold of a piece.

        A tap gives a placed piece its next way, which may move it from under the finger. Another
        touch on the same spot still takes that piece.
        """
        again = self.hand.stepped_at(position) if self.shell.using_touch else None
        super()._begin_drag(position)
        if again and not self._regripped:
            self.hand.cancel()
            self.hand.pick_up(again, "drag", position)

    def _tap(self, held: Holding) -> None:
        """Give a tapped piece on the solid its next way. One in the tray turns, as a flat one."""
        if self._regripped:
            held.grip = "keys"
            self.hand.step(1, pointer=None)
        elif isinstance(held.origin, Placement):
            self.hand.cancel()
            self.hand.step(1, self.shell.pointer)
        else:
            super()._tap(held)


def _way_number(number: int, total: int) -> str:
    if total == 1:
        return gettext("That is the only way in which it fits here.")
    # Translators: which of the ways in which a piece fits at the pointer is on show.
    return gettext("Way {number} of {total}.").format(number=number, total=total)


def how_to_build(shell: Shell, has_begun: bool) -> str:
    """Tell the player how to handle a solid, with a finger or with the mouse and keys."""
    if not has_begun:
        return gettext("Drag a piece over the solid. A pale copy shows where it will rest.")
    if shell.using_touch:
        return gettext("Tap a placed piece for its next way. Drag beside the solid to turn it.")
    return gettext("Next way: wheel or Space  ·  Turn the solid: drag, or Shift and arrows")
