"""The gesture of shifting one counter, and the playing of a trail of such moves."""

from functools import partial
from typing import Any, NamedTuple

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
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import blit_centred, disc
from game.ui.toolkit.screen import Screen

_PAUSE = 0.55  # seconds for which a replay shows each position
_CLICK_PIXELS = 6


class _Slide(NamedTuple):
    move: Shift
    to: Trail
    began: float


class Shifter(Gesture):
    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        super().__init__(screen, game)
        self._puzzle: Shifting = self.game.puzzle
        self._grows = self._puzzle.grows
        self.shown: Trail = self.game.state
        """The trail as far as it is drawn; it catches up with the game's."""

        self.held: Cell | None = None
        self._pressed_at: Vector2 | None = None
        self._dragging = False
        self._slide: _Slide | None = None
        self._next_step = 0.0
        self._legal = list(self._puzzle.legal(self.shown))

    @property
    def _behind(self) -> bool:
        return self._slide is not None or self.shown != self.game.state

    @property
    def _replaying(self) -> bool:
        ahead = len(self.game.state) - len(self.shown)
        return ahead > 1 or (self._behind and self.game.finished)

    @property
    def busy(self) -> bool:
        return self.held is not None or self._behind

    @property
    def animating(self) -> bool:
        return self._slide is not None

    def cancel(self) -> None:
        self.held, self._pressed_at, self._dragging = None, None, False
        self.screen.repaint()

    def commands(self) -> list[Command]:
        begun = len(self.game.state) > 1
        return [Command("replay", "Replay", "play", self.replay if begun else None)]

    def prompt(self) -> str | None:
        if not self.held or self._dragging:
            return None
        if self._destinations():
            return "Choose a cell with a dot, or put it back with Esc."
        return "That one has no move that works. Try another." if self._legal else None

    # Showing the moves.

    def replay(self) -> None:
        self.cancel()
        self.shown, self._slide, self._next_step = (
            self._puzzle.start(),
            None,
            self.shell.now + _PAUSE,
        )

    def show(self, state: Trail) -> None:
        self._legal, self._next_step = list(self._puzzle.legal(state)), 0
        if self._slide:
            self.shown, self._slide = self._slide.to, None
        if not self.shell.profile.settings.animations:
            self.shown = state
        while self.shown != state[: len(self.shown)] and self.shown[:-1] != state:
            self.shown = self.shown[:-1]

    def update(self) -> None:
        state, now = self.game.state, self.shell.now
        if (
            self._slide
            and now >= self._slide.began + TRAVEL * self.shell.profile.settings.animations
        ):
            self.shown, self._slide, self._next_step = self._slide.to, None, now + _PAUSE
            self.screen.repaint()
        elif self._behind and not self._slide and now >= self._next_step:
            to = state[: len(self.shown) + 1]
            self._slide = _Slide(Shift.between(self.shown[-1], to[-1]), to, now)
            self.screen.repaint()

    def _catch_up(self) -> None:
        if self._behind:
            self.shown, self._slide = self.game.state, None
            self.screen.repaint()

    # Making a move.

    def handle(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN:
            replaying = self._replaying
            self._catch_up()
            if replaying or (event.key == pygame.K_ESCAPE and self.held):
                self.screen.focus = self.held or self.screen.focus
                self.cancel()
                return True
            if self.held:  # the keys choose only where it goes
                reach = [self.held, *self._destinations()]
                self.screen.targets = [x for x in self.screen.targets if x.key in reach]
                self.screen.repaint()
        elif event.type == pygame.MOUSEMOTION and self._pressed_at and self.held:
            if not self._dragging and self._pressed_at.distance_to(event.pos) > _CLICK_PIXELS:
                self._dragging = True
                self.screen.repaint()
            return True
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return self._release(event.pos)
        return False

    def _press(self, position: tuple[int, int]) -> bool:
        cell, skipping = self.tabletop.view.cell_at(position), self._replaying
        if skipping and not self.screen.target_at(position):
            self._catch_up()
            return True
        if cell is None or cell not in self._puzzle.board.free:
            if self.held:
                self.cancel()
            return False
        self._catch_up()
        self._choose(cell)
        self._pressed_at = Vector2(position) if self.held else None
        return True

    def _release(self, position: tuple[int, int]) -> bool:
        source, cell, self._pressed_at = self.held, self.tabletop.view.cell_at(position), None
        if not self._dragging:
            return False
        self.cancel()
        if cell in self._puzzle.board.free and cell != source:
            self.game.play([Shift(source, cell)])
            self._catch_up()
        return True

    def _choose(self, cell: Cell) -> None:
        """A click, or Enter: take up a counter, or send the one in hand to this cell."""
        screen, taken = self.screen, cell in self.shown[-1]
        if self._grows:
            self.game.play([Shift(cell, None) if taken else Shift(None, cell)])
        elif self.held and not taken:
            self.game.play([Shift(self.held, cell)])
        elif taken and (refusal := self.game.refusal(cell)):
            self.game.complain(refusal)
        elif cell == self.held and self.shell.using_keyboard:
            self.cancel()
        elif taken:
            self.held = cell
            self.shell.sound("pick")
            if self.shell.using_keyboard:
                screen.focus = min(self._destinations(), default=cell)
        screen.repaint()

    def _destinations(self) -> list[Cell]:
        return [to for source, to in self._legal if to and self.held and source == self.held]

    # Drawing.

    def scene(self) -> Scene:
        away = self._slide.move.source if self._slide else self.held if self._dragging else None
        scene = self._puzzle.scene(self.shown)
        return scene.without(away) if away else scene

    def paint(self, canvas: Canvas, active: bool) -> None:
        view = self.tabletop.view
        for cell in self._destinations():
            dot = disc(max(4, round(view.cell * 0.22)), canvas.theme.accent)
            canvas.blit(dot, view.cell_rect(cell).center)
        if self.held and not self._dragging:
            self._paint_ring(canvas, self.held, canvas.theme.ink)
        cells = [self.held, *self._destinations()] if self.held else self.game.state[-1]
        for cell in sorted(self._puzzle.board.free if self._grows else cells) if active else ():
            canvas.target(cell, view.cell_rect(cell), partial(self._choose, cell), 0, mouse=False)
            if cell == canvas.focus:
                self._paint_ring(canvas, cell, canvas.theme.accent)

    def _paint_ring(self, canvas: Canvas, cell: Cell, colour: RGB) -> None:
        for ring, width in ((t.WHITE, 0.08), (colour, 0.05)):
            look = self.tabletop.outline(ring, 0, width)
            self.tabletop.view.draw_cells(canvas.surface, [cell], look)

    def overlay(self, surface: Surface) -> list[Rect]:
        if self._dragging and self.held:
            return self._draw_loose(surface, self.shown, self.held, Vector2(self.shell.pointer))
        if not self._slide:
            return []
        (source, target), to, began = self._slide
        done = eased(self.shell.now, began, TRAVEL)
        start, end = (
            self.tabletop.view.cell_rect(a or b or (0, 0)).center
            for a, b in ((source, target), (target, source))
        )
        size = 1 if source and target else done if target else 1 - done
        trail, cell = (self.shown, source) if source else (to, target or (0, 0))
        return self._draw_loose(surface, trail, cell, Vector2(start).lerp(end, done), size)

    def _draw_loose(
        self, surface: Surface, trail: Trail, cell: Cell, at: Vector2, size: float = 1
    ) -> list[Rect]:
        """What stands on a cell, anywhere in the window. A counter with an icon goes alone."""
        scene, pixels = self._puzzle.scene(trail), self.tabletop.view.cell
        colour, here = scene.colours.get(cell, PLAIN), [x for x in scene.counters if x.cell == cell]
        images = [counter_sprite(counter, pixels, colour) for counter in here]
        if not any(counter.icon for counter in here):
            square = lifted_sprite(SQUARE, pixels, Style(colour))
            images.insert(
                0, square if size == 1 else pygame.transform.scale_by(square, max(size, 0.02))
            )
        return [blit_centred(surface, image, at) for image in images]
