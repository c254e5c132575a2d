"""The main loop: a stack of screens, drawn only when something changes."""

import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.errors import BadInput, Crash
from game.formats.level_file import Level
from game.play.profile import Profile, Settings
from game.play.sharing import receive
from game.play.solver_client import SolverClient
from game.puzzles.wording import listed, sentence
from game.storage.crash_log import log_error
from game.ui.opening import open_source
from game.ui.routes import screen_for
from game.ui.toolkit import clipboard
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.clicks import Clicks
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.routes import (
    HomeRoute,
    LevelRoute,
    PlayRoute,
    RetryRoute,
    ReviewRoute,
    Route,
)
from game.ui.toolkit.screen import ARROWS, ENTER, Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.sounds import Sounds
from game.ui.window.keyboards import as_shortcut
from game.ui.window.window import POINTING, Window

FRAMES_PER_SECOND = 60
_SMALLEST_CANVAS = (480, 360)  # a window squeezed below this shows only part of the screen
_REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_z, pygame.K_y)
_NAVIGATION = (*ARROWS, *ENTER, pygame.K_TAB)
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.32, 0.07
_ERRORS_TO_QUIT, _ERROR_SECONDS = 3, 2.0
_RETRY_SECONDS = 3.0
_REST_AFTER, _RESTING_FRAME = 1.0, 0.2
"""Once nothing has stirred for the first, frames are the second apart; in seconds."""
_INPUT = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_GAMES = (PlayRoute, LevelRoute, ReviewRoute, RetryRoute)


class App(Shell):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.now = time.perf_counter()
        self.running = True
        self.active = True
        self.pointer = (-1, -1)
        self.using_keyboard = self.using_touch = False
        self._navigating = False
        """Whether the keys are moving the focus, and are not just shortcuts for a mouse."""

        self.screens: list[Screen] = []
        self.notices, self._clicks = Notices(), Clicks()
        self._held_key: tuple[Event, float] | None = None
        self._errors: list[float] = []
        self._retry_due = 0.0
        self._stirred = self.now
        self._unsaved: list[str] = []
        """What the player was told is not saved, when they last tried to quit."""

        self.profile = Profile(self.notify, _system_settings)
        self.solver = SolverClient(self.notify)
        self._sounds = Sounds()
        self.window = Window(size, self.profile.window_place(), self.profile.settings.fullscreen)
        self._backdrop = Surface((1, 1))
        self._shown_size = (0, 0)
        self._overlaid: list[Rect] = []
        self._redraw_all = self._redraw = self._unseen = True
        self.go(HomeRoute())

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def theme(self) -> t.Theme:
        return t.DARK if self.profile.settings.dark else t.LIGHT

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            self.safe_step()
            self.solver.start()
            while self.running:
                if self.now > self._stirred + _REST_AFTER:
                    self.window.wait(_RESTING_FRAME)
                else:
                    clock.tick(FRAMES_PER_SECOND)
                self.safe_step()
        finally:
            self.close()

    def safe_step(self) -> None:
        """After an unexpected error: log it, save, and go home. Raises Crash if it recurs."""
        try:
            self.step()
        except Exception as error:
            where = log_error(error)
            with suppress(Exception):
                self.screen.leave()
            self.solver.cancel()
            self._errors = [*self._errors[1 - _ERRORS_TO_QUIT :], self.now]
            self.screens.clear()
            if len(self._errors) == _ERRORS_TO_QUIT and self.now < self._errors[0] + _ERROR_SECONDS:
                raise Crash(f"the game keeps failing, and has closed. {where}") from None
            self.go(HomeRoute())
            saved = "" if self.profile.retry() else ", but your game is saved"
            self.notify(f"Something went wrong{saved}. {where}")

    def quit(self) -> None:
        """If something cannot be saved, say what, and stay until asked a second time."""
        self.screen.leave()
        unsaved = self.profile.retry()
        self.running = bool(unsaved) and unsaved != self._unsaved
        self._unsaved = unsaved
        if self.running:
            self.notices.clear()
            self.notify(f"Not saved: {listed(unsaved)}. Quit again to leave all the same.")

    def close(self) -> None:
        try:
            if self.screens:
                self.screen.leave()
            if unsaved := self.profile.retry():
                print(f"pentomino: not saved: {listed(unsaved)}", file=sys.stderr)
            self.profile.keep_window_place(self.window.place)
        finally:
            self.solver.close()
            self._sounds.close()
            self.window.close()

    def step(self) -> None:
        """One frame: events, the solver's answers, time, drawing."""
        before, self.now = self.now, time.perf_counter()
        for event in self.window.events():
            if event.type == pygame.KEYDOWN:
                repeats = as_shortcut(event).key in _REPEATING
                self._held_key = (event, self.now + _REPEAT_DELAY) if repeats else None
            self._handle(event)
        self._repeat_key()
        if self.now > self._retry_due:
            self._retry_due = self.now + _RETRY_SECONDS
            self.profile.retry()
        if self.solver.poll():
            self.screen.repaint()
        self.screen.update(min(self.now - before, 1.0))
        if self.notices.update(self.now):
            self.screen.repaint()
        if self.screen.stale or self.screen.animating:
            self._stirred = self.now
        self._paint()
        self._present()
        if self.profile.settings.sounds:
            self._sounds.open()

    def go(self, route: Route, *, replace: bool = False) -> None:
        try:
            screen = screen_for(self, route)
        except BadInput as error:
            self.notify(sentence(error.plain))
            return
        if self.screens:
            self._leave()
            if replace and len(self.screens) > 1:
                self.screens.pop()
        self.screens.append(screen)
        self._enter()

    def back(self) -> None:
        if len(self.screens) > 1:
            self._leave()
            self.screens.pop()
            self._enter()

    def notify(self, message: str) -> None:
        self.notices.add(message)
        if self.screens:
            self.screen.repaint()

    def sound(self, name: str) -> None:
        if self.profile.settings.sounds:
            self._sounds.play(name)

    def change_settings(self, **changes: bool) -> None:
        self.profile.change_settings(**changes)
        self.window.set_fullscreen(self.profile.settings.fullscreen)
        self.screen.repaint()

    def copy_board(self) -> None:
        if text := self.screen.board_text():
            self.copy(text + "\n", "Copied the board as text.")

    def copy(self, text: str, done: str) -> None:
        self.notices.clear()
        self.notify(done if clipboard.copy(text) else "The clipboard is not available.")

    def paste_board(self) -> None:
        open_source(self, clipboard.paste())

    def play(self, level: Level) -> None:
        """Raises BadInput for a code that is refused."""
        if level.play is None:
            self.go(LevelRoute(level))
            return
        self._leave()
        try:
            session = receive(self.profile, level)
            self.screens = [
                screen for screen in self.screens if not isinstance(screen.route, _GAMES)
            ]
        finally:
            self._enter()
        self.go(PlayRoute(session))

    def _leave(self) -> None:
        self.screen.interrupt()
        self.screen.leave()
        self.notices.leave()
        self.solver.cancel()

    def _enter(self) -> None:
        self.screen.hover = None
        self.screen.repaint()
        self.screen.enter()

    def _handle(self, event: Event) -> None:
        self._stirred = self.now
        if event.type == pygame.KEYDOWN:
            event = as_shortcut(event)
        if event.type in POINTING:
            self.pointer = event.pos
        if event.type in _INPUT:
            self._use_touch(getattr(event, "touch", False))
            self._use_keyboard(event.type == pygame.KEYDOWN)
            self._navigating &= self.using_keyboard
            self.notices.dismiss(self.now)
        if event.type in _INPUT or not self.screen.targets:
            self._paint(blind=True)  # so that the event meets the controls as they now are
        self._redraw = True
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.active = event.type == pygame.WINDOWFOCUSGAINED
            if not self.active:
                self.screen.interrupt()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._redraw_all = True
        elif event.type == pygame.DROPFILE:
            open_source(self, Path(event.file))
        elif self._clicks.is_stray(event, self.screen, self.now):
            return
        elif not (
            event.type == pygame.KEYDOWN and not self.screen.typing and self._shortcut(event)
        ):
            self.screen.handle(event)
            if event.type == pygame.KEYDOWN and not self.screen.typing:
                self._navigating |= event.key in _NAVIGATION

    def _repeat_key(self) -> None:
        """Only keys that move repeat: a held H must not play the level."""
        if self._held_key and self.now > self._held_key[1]:
            event, self._held_key = self._held_key[0], None
            if pygame.key.get_pressed()[event.key]:
                self._held_key = event, self.now + _REPEAT_INTERVAL
                self._handle(event)

    def _use_keyboard(self, using: bool) -> None:
        if using != self.using_keyboard:
            self.using_keyboard = using
            if not using:
                self.screen.focus = None
            self.screen.repaint()

    def _use_touch(self, using: bool) -> None:
        if using != self.using_touch:
            self.using_touch = using
            self.screen.repaint()

    def _shortcut(self, event: Event) -> bool:
        command = with_command_key(event)
        if event.key == pygame.K_F11 or (command and event.key == pygame.K_f):
            self.change_settings(fullscreen=not self.profile.settings.fullscreen)
        elif command and event.key == pygame.K_q:
            self.quit()
        elif command and event.key == pygame.K_c:
            self.copy_board()
        elif command and event.key == pygame.K_v:
            self.paste_board()
        elif event.key == pygame.K_F1 or getattr(event, "unicode", "") == "?":
            self.screen.help()
        else:
            return False
        return True

    def _paint(self, blind: bool = False) -> None:
        """Between the events of one frame, it is enough to know where the controls are."""
        screen, size = self.screen, self.window.surface.get_size()
        if size != self._shown_size:
            self._shown_size = size
            size = max(size[0], _SMALLEST_CANVAS[0]), max(size[1], _SMALLEST_CANVAS[1])
            self._backdrop = Surface(size, 0, self.window.surface)
            screen.interrupt()
            screen.repaint()
        while screen.touch_ups:
            self._overlaid.append(screen.touch_ups.pop()(Canvas(self._backdrop, self.theme)))
            self._redraw = True
        if screen.stale or (self._unseen and not blind):
            screen.stale, self._redraw_all, self._unseen = False, True, blind
            self._backdrop.set_clip((0, 0, 0, 0) if blind else None)
            focus = screen.focus if self.using_keyboard else None
            canvas = Canvas(
                self._backdrop, self.theme, screen.hover, focus, self.window.pixel_ratio
            )
            self._backdrop.fill(self.theme.page)
            screen.paint(canvas)
            screen.targets = canvas.targets
            self.notices.paint(canvas)
            if self._navigating and screen.restore_focus():
                self._paint(blind)

    def _present(self) -> None:
        if not (self._redraw or self._redraw_all or self.screen.animating):
            return
        surface = self.window.surface
        stale = [surface.get_rect()] if self._redraw_all else _merged(self._overlaid)
        for rect in stale:
            surface.blit(self._backdrop, rect, rect)
        self._overlaid = self.screen.overlay(surface)
        if self._redraw_all:
            self.window.present()
        elif changed := stale + self._overlaid:
            self.window.present(_merged(changed))
        self._redraw_all, self._redraw = False, self.screen.animating  # then one frame must follow


def _system_settings() -> Settings:
    import darkdetect

    return Settings(dark=bool(darkdetect.isDark()))


def _merged(rects: list[Rect]) -> list[Rect]:
    """Join the areas that overlap, so that no pixel is copied twice."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged
