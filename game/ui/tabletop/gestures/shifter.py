"""The gesture of moving one counter, in morphs and knights, and the animation of such moves.

The position on show may lag behind the game's, as after Solve or Replay. It then catches up one
animated move at a time.
"""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.geometry.colours import PLAIN, RGB
from game.geometry.lattices import Cell
from game.play.game import Game
from game.puzzles.scene import Scene, Style
from game.puzzles.shifting import Shift, Shifting, Trail
from game.ui.drawing.animation import TRAVEL, eased
from game.ui.drawing.scene_drawing import counter_sprite
from game.ui.drawing.sprites import lifted_sprite
from game.ui.drawing.views.flat import SQUARE
from game.ui.tabletop.gestures.gesture import CLICK_PIXELS, Gesture
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import blit_centred, disc
from game.ui.toolkit.screen import Screen
from game.words import gettext, pgettext

_PAUSE = 0.55
"""The seconds for which a replay shows each position."""

_SMALLEST_SCALE = 0.02

REPLAY = pgettext("watch the moves again", "Replay")


class _ShiftAnimation(NamedTuple):
    """A move that is being animated."""

    move: Shift
    result: Trail
    """The trail to show once it is over."""

    began: float


class Shifter(Gesture):
    """Moves a counter by a drag, by two clicks, or with the keys."""

    game: Game[Shifting]

    def __init__(self, screen: Screen, game: Game[Shifting]) -> None:
        super().__init__(screen, game)
        self.shown: Trail = game.state
        """The trail as far as it is drawn."""

        self.held: Cell | None = None
        """The cell of the counter that the player has picked up."""

        self._pressed_at: Vector2 | None = None
        self._dragging = False
        self._animation: _ShiftAnimation | None = None
        self._pause_ends = 0.0
        self._legal_moves = list(game.puzzle.legal(game.state))

    @property
    def _behind(self) -> bool:
        """Whether the position on show has yet to catch up with the game."""
        return self._animation is not None or self.shown != self.game.state

    @property
    def _replaying(self) -> bool:
        """Whether the player is watching a run of moves, which any click or key skips."""
        moves_behind = len(self.game.state) - len(self.shown)
        return moves_behind > 1 or (self._behind and self.game.finished)

    @property
    def busy(self) -> bool:
        return self.held is not None or self._behind

    @property
    def animating(self) -> bool:
        return self._animation is not None

    def cancel(self) -> None:
        self.held = None
        self._pressed_at = None
        self._dragging = False
        self.screen.repaint()

    def commands(self) -> list[Command]:
        begun = len(self.game.state) > 1
        return [Command("replay", REPLAY, "play", self.replay if begun else None)]

    def prompt(self) -> str | None:
        if not self.held or self._dragging:
            return None
        if self._destinations():
            return gettext("Choose a cell with a dot, or put it back with Esc.")
        if self._legal_moves:
            # Translators: "that one" is a square or a knight that the player has picked up.
            return gettext("That one has no move that works. Try another.")
        return None

    # Showing the moves.

    def replay(self) -> None:
        """Show all the moves again from the start."""
        self.cancel()
        self.shown = self.game.puzzle.start()
        self._animation = None
        self._pause_ends = self.shell.now + _PAUSE

    def show(self, state: Trail) -> None:
        self._legal_moves = list(self.game.puzzle.legal(state))
        self._pause_ends = 0
        self._finish_animation()
        if not self.shell.profile.settings.animations:
            self.shown = state
        # Jump back over moves that were undone, until `update` can animate the rest of the way.
        while not _can_animate(self.shown, state):
            self.shown = self.shown[:-1]

    def update(self) -> None:
        """End a move's animation when its time is up, or start the next after a pause."""
        now = self.shell.now
        if self._animation:
            seconds = TRAVEL if self.shell.profile.settings.animations else 0
            if now >= self._animation.began + seconds:
                self._finish_animation()
                self._pause_ends = now + _PAUSE
                self.screen.repaint()
        elif self._behind and now >= self._pause_ends:
            # This is one move on. After an undo it is the whole trail, which is one move back.
            result = self.game.state[: len(self.shown) + 1]
            move = Shift.between(self.shown[-1], result[-1])
            self._animation = _ShiftAnimation(move, result, now)
            self.screen.repaint()

    def _finish_animation(self) -> None:
        if self._animation:
            self.shown = self._animation.result
            self._animation = None

    def _catch_up(self) -> None:
        """Skip straight to the game's position."""
        if self._behind:
            self.shown = self.game.state
            self._animation = None
            self.screen.repaint()

    # Making a move. The methods that return a bool tell whether they used the event up.

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return self._key(event.key)
        if event.type == pygame.MOUSEMOTION:
            return self._motion(event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event.pos)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event.pos)
        return False

    def _key(self, key: int) -> bool:
        """Skip a replay on any key, and put the held counter back on Esc."""
        was_replaying = self._replaying
        self._catch_up()
        if was_replaying or (key == pygame.K_ESCAPE and self.held):
            if self.held:
                self.screen.focus = self.held
            self.cancel()
            return True
        if self.held:
            # The screen moves the focus. Let it reach only the cells that the counter can go to.
            cells = [self.held, *self._destinations()]
            self.screen.targets = [target for target in self.screen.targets if target.key in cells]
            self.screen.repaint()
        return False

    def _motion(self, position: tuple[int, int]) -> bool:
        """Start to drag the held counter, once the pointer has moved too far for a click."""
        if not self._pressed_at or not self.held:
            return False
        if not self._dragging and self._pressed_at.distance_to(position) > CLICK_PIXELS:
            self._dragging = True
            self.screen.repaint()
        return True

    def _press(self, position: tuple[int, int]) -> bool:
        """Skip a replay, or choose a cell. A press off the board puts the held counter back."""
        if self._replaying and not self.screen.target_at(position):
            self._catch_up()
            return True
        cell = self.tabletop.view.cell_at(position)
        if cell is None or cell not in self.game.puzzle.board.free:
            if self.held:
                self.cancel()
            return False
        self._catch_up()
        self._choose(cell)
        self._pressed_at = Vector2(position) if self.held else None
        return True

    def _release(self, position: tuple[int, int]) -> bool:
        """End a drag, by moving the counter to the cell under the pointer."""
        self._pressed_at = None
        if not self._dragging:
            return False
        source = self.held
        target = self.tabletop.view.cell_at(position)
        self.cancel()
        if target in self.game.puzzle.board.free and target != source:
            self.game.play([Shift(source, target)])
            self._catch_up()  # The player has carried it there, so it needs no animation.
        return True

    def _choose(self, cell: Cell) -> None:
        """Act on a click or Enter on a cell: pick up its counter, or move the held one there."""
        occupied = cell in self.shown[-1]
        if self.game.puzzle.grows:
            self.game.play([Shift(cell, None) if occupied else Shift(None, cell)])
        elif occupied:
            self._pick_up(cell)
        elif self.held:
            self.game.play([Shift(self.held, cell)])
        self.screen.repaint()

    def _pick_up(self, cell: Cell) -> None:
        """Pick up a counter if the rules allow. Enter on the held one puts it back."""
        if refusal := self.game.refusal(cell):
            self.game.complain(refusal)
        elif cell == self.held and self.shell.using_keyboard:
            self.cancel()
        else:
            self.held = cell
            self.shell.sound("pick")
            if self.shell.using_keyboard:
                self.screen.focus = min(self._destinations(), default=cell)

    def _destinations(self) -> list[Cell]:
        """Return the cells that the held counter may move to."""
        if not self.held:
            return []
        return [target for source, target in self._legal_moves if target and source == self.held]

    # Drawing.

    def scene(self) -> Scene:
        """Return the position on show, without any counter that `overlay` is drawing."""
        scene = self.game.puzzle.scene(self.shown)
        moving = None
        if self._animation:
            moving = self._animation.move.source
        elif self._dragging:
            moving = self.held
        return scene.without(moving) if moving else scene

    def paint(self, canvas: Canvas, active: bool) -> None:
        view = self.tabletop.view
        for cell in self._destinations():
            dot = disc(max(4, round(view.cell * 0.22)), canvas.theme.accent)
            canvas.blit(dot, view.cell_rect(cell).center)
        if self.held and not self._dragging:
            self._paint_ring(canvas, self.held, canvas.theme.ink)
        if not active:
            return
        for cell in self._keyboard_cells():
            choose = partial(self._choose, cell)
            canvas.target(cell, view.cell_rect(cell), choose, radius=0, mouse=False)
            if cell == canvas.focus:
                self._paint_ring(canvas, cell, canvas.theme.accent)

    def _keyboard_cells(self) -> list[Cell]:
        """Return the cells that the keys may choose now, in reading order."""
        if self.game.puzzle.grows:
            return sorted(self.game.puzzle.board.free)
        if self.held:
            return sorted([self.held, *self._destinations()])
        return sorted(self.game.state[-1])

    def _paint_ring(self, canvas: Canvas, cell: Cell, colour: RGB) -> None:
        """Outline a cell in a colour, over a white line that makes it show on any piece."""
        view = self.tabletop.view
        view.draw_cells(canvas.surface, [cell], self.tabletop.outline(t.WHITE, width=0.08))
        view.draw_cells(canvas.surface, [cell], self.tabletop.outline(colour, width=0.05))

    def overlay(self, surface: Surface) -> list[Rect]:
        if self._dragging and self.held:
            return self._draw_counter(surface, self.shown, self.held, Vector2(self.shell.pointer))
        if self._animation:
            return self._draw_animation(surface, self._animation)
        return []

    def _draw_animation(self, surface: Surface, animation: _ShiftAnimation) -> list[Rect]:
        """Draw a counter that is gliding to its cell, shrinking away, or growing into place."""
        source, target = animation.move
        done = eased(self.shell.now, animation.began, TRAVEL)
        if source and target:
            at = self._centre_of(source).lerp(self._centre_of(target), done)
            return self._draw_counter(surface, self.shown, source, at)
        if source:
            at = self._centre_of(source)
            return self._draw_counter(surface, self.shown, source, at, scale=1 - done)
        if target:
            at = self._centre_of(target)
            return self._draw_counter(surface, animation.result, target, at, scale=done)
        return []

    def _centre_of(self, cell: Cell) -> Vector2:
        return Vector2(self.tabletop.view.cell_rect(cell).center)

    def _draw_counter(
        self, surface: Surface, trail: Trail, cell: Cell, at: Vector2, scale: float = 1
    ) -> list[Rect]:
        """Draw, at any point of the window, what stands on a cell at the end of a trail.

        A knight is drawn alone. Anything else is a coloured square, with its number if it has one.
        """
        scene = self.game.puzzle.scene(trail)
        pixels = self.tabletop.view.cell
        colour = scene.colours.get(cell, PLAIN)
        counters = [counter for counter in scene.counters if counter.cell == cell]
        images = []
        if not any(counter.icon for counter in counters):
            square = lifted_sprite(SQUARE, pixels, Style(colour), finish=self.tabletop.finish)
            if scale != 1:
                square = pygame.transform.scale_by(square, max(scale, _SMALLEST_SCALE))
            images.append(square)
        images += [counter_sprite(counter, pixels, colour) for counter in counters]
        return [blit_centred(surface, image, at) for image in images]


def _can_animate(shown: Trail, goal: Trail) -> bool:
    """Tell whether `goal` continues the trail on show, or is that trail with one move undone."""
    return goal[: len(shown)] == shown or goal == shown[:-1]
