"""The main loop: a stack of screens, drawn only when something changes."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from pygame.event import Event

from game.errors import BadInput, Crash
from game.formats.level_file import Level
from game.play.players import Player, Players
from game.play.profile import Settings
from game.play.sharing import receive
from game.play.solver_client import SolverClient
from game.storage.crash_log import log_error
from game.storage.languages import best_locale, load_language
from game.ui.opening import open_source
from game.ui.routes import screen_for
from game.ui.toolkit import clipboard
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import forget_pictures
from game.ui.toolkit.clicks import Clicks
from game.ui.toolkit.notices import Notices
from game.ui.toolkit.routes import (
    EveryMoveRoute,
    HomeRoute,
    LevelRoute,
    MomentRoute,
    PlayRoute,
    RetryRoute,
    ReviewRoute,
    Route,
    WhoRoute,
)
from game.ui.toolkit.screen import ARROWS, ENTER, Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.sounds import Sounds
from game.ui.toolkit.system_locale import system_languages
from game.ui.window.compositor import Compositor
from game.ui.window.key_repeat import KeyRepeat
from game.ui.window.keyboards import as_shortcut, is_question_mark
from game.ui.window.window import POINTING, Window
from game.words import as_sentence, gettext, joined, listed, translate, use_language

FRAMES_PER_SECOND = 60
_REST_AFTER_SECONDS = 1.0
_RESTING_FRAME_SECONDS = 0.2
"""Once nothing has happened for `_REST_AFTER_SECONDS`, frames are this far apart."""

_ERRORS_TO_QUIT = 3
_ERROR_SECONDS = 2.0
"""The game gives up after `_ERRORS_TO_QUIT` unexpected errors within this time."""

_RETRY_SECONDS = 3.0
"""How often to try again to save what could not be saved."""

_NAVIGATION = (*ARROWS, *ENTER, pygame.K_TAB)
_INPUT = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_GAMES = (PlayRoute, LevelRoute, ReviewRoute, MomentRoute, EveryMoveRoute, RetryRoute)


class App(Shell):
    """The running game. `Shell` describes the part of it that screens may use."""

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.now = time.perf_counter()
        self.running = True
        self.active = True
        self.pointer = (-1, -1)
        self.using_keyboard = False
        self.using_touch = False
        self._navigating = False
        """Whether the keys are moving the focus, and are not just shortcuts for a mouse."""

        self.screens: list[Screen] = []
        """The last one is in view, and Back returns to the one before it."""

        self.notices = Notices()
        self._clicks = Clicks()
        self._key_repeat = KeyRepeat()
        self._error_times: list[float] = []
        self._retry_due = 0.0
        self._last_activity = self.now
        self._unsaved: list[str] = []
        """What the player was told is not saved, when they last tried to quit."""

        self.players = Players(self.notify, _system_settings)
        self.profile = self.players.profile
        self._language_setting: str | None = None
        self._follow_language_setting()
        self.solver = SolverClient(self.notify)
        self._sounds = Sounds()
        self.window = Window(size, self.profile.window_place(), self.profile.settings.fullscreen)
        self._compositor = Compositor(self.window, self.notices)
        self.go(HomeRoute())
        if self.players.are_several:
            self.go(WhoRoute())

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def theme(self) -> t.Theme:
        return t.DARK if self.profile.settings.dark else t.LIGHT

    def run(self) -> None:
        """Run frames until the player quits."""
        clock = pygame.time.Clock()
        try:
            self.safe_step()
            self.solver.start()
            while self.running:
                if self.now > self._last_activity + _REST_AFTER_SECONDS:
                    self.window.wait(_RESTING_FRAME_SECONDS)
                else:
                    clock.tick(FRAMES_PER_SECOND)
                self.safe_step()
        finally:
            self.close()

    def safe_step(self) -> None:
        """Run one frame. After an unexpected error, log it, save, and go to the home screen.

        Raises Crash if errors keep coming.
        """
        try:
            self.step()
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        where_logged = log_error(error)
        with suppress(Exception):
            self.screen.leave()
        self.solver.cancel()
        self.screens.clear()
        recent = [when for when in self._error_times if self.now < when + _ERROR_SECONDS]
        self._error_times = [*recent, self.now]
        if len(self._error_times) >= _ERRORS_TO_QUIT:
            raise Crash(f"the game keeps failing, and has closed. {where_logged}") from None
        self.go(HomeRoute())
        if self.players.retry():
            apology = gettext("Something went wrong.")
        else:
            apology = gettext("Something went wrong, but your game is saved.")
        self.notify(joined([apology, where_logged]))

    def quit(self) -> None:
        """End the main loop. If something is not saved, say so and stay until asked again."""
        self.screen.leave()
        unsaved = self.players.retry()
        self.running = bool(unsaved) and unsaved != self._unsaved
        self._unsaved = unsaved
        if self.running:
            warning = gettext("Not saved: {things}. Quit again to leave all the same.")
            self.notices.clear()
            self.notify(warning.format(things=listed(unsaved)))

    def close(self) -> None:
        """Save, and shut down the solver, the sound and the window."""
        try:
            if self.screens:
                self.screen.leave()
            if unsaved := self.players.retry():
                print(f"pentomino: not saved: {listed(unsaved)}", file=sys.stderr)
            self.profile.keep_window_place(self.window.place)
        finally:
            self.solver.close()
            self._sounds.close()
            self.window.close()

    def step(self) -> None:
        """Run one frame: take the events and the solver's answers, let time pass, and draw."""
        before = self.now
        self.now = time.perf_counter()
        for event in self.window.events():
            if event.type == pygame.KEYDOWN:
                self._key_repeat.press(event, self.now)
            self._handle(event)
        if repeated := self._key_repeat.repeated(self.now):
            self._handle(repeated)
        self.window.set_text_input(self.screen.typing)
        if self.now > self._retry_due:
            self._retry_due = self.now + _RETRY_SECONDS
            self.players.retry()
        if self.solver.poll():
            self.screen.repaint()
        self.screen.update(min(self.now - before, 1.0))
        if self.notices.update(self.now):
            self.screen.repaint()
        if self.screen.stale or self.screen.animating:
            self._last_activity = self.now
        self._paint()
        self._compositor.present(self.screen)
        if self.profile.settings.sounds:
            self._sounds.open()

    def go(self, route: Route, *, replace: bool = False) -> None:
        try:
            screen = screen_for(self, route)
        except BadInput as error:
            self.notify(as_sentence(error.plain))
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

    def change_settings(self, **changes: bool | str) -> None:
        self.profile.change_settings(**changes)
        self._apply_settings()

    def switch_player(self, player: Player) -> None:
        self._leave()
        self.screens.clear()
        self.players.choose(player)
        self.profile = self.players.profile
        self.go(HomeRoute())
        self._apply_settings()

    def once_player_is_known(self, action: Callable[[], object]) -> None:
        """Do something now, or if the game is asking who is playing, for whoever answers."""
        if any(isinstance(screen.route, WhoRoute) for screen in self.screens):
            self.go(WhoRoute(then=action), replace=True)
        else:
            action()

    def _apply_settings(self) -> None:
        self.window.set_fullscreen(self.profile.settings.fullscreen)
        self._follow_language_setting()
        self.screen.repaint()

    def _follow_language_setting(self) -> None:
        """Speak the player's language, or the system's if they have not chosen one."""
        chosen = self.profile.settings.language
        if chosen == self._language_setting:
            return
        self._language_setting = chosen
        try:
            use_language(load_language(best_locale([chosen, *system_languages()])))
        except BadInput as error:
            self.notify(as_sentence(error.plain))
        forget_pictures()

    def copy_board(self) -> None:
        if text := self.screen.board_text():
            self.copy(joined([text, "\n"], ""), gettext("Copied the board as text."))

    def copy(self, text: str, done: str) -> None:
        self.notices.clear()
        if clipboard.copy(translate(text)):
            self.notify(done)
        else:
            self.notify(gettext("The clipboard is not available."))

    def paste_board(self) -> None:
        self.once_player_is_known(partial(open_source, self, clipboard.paste()))

    def play(self, level: Level) -> None:
        """Open a level, or the game that came with it in a code. Raises BadInput if refused."""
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
        self._last_activity = self.now
        if event.type == pygame.KEYDOWN:
            event = as_shortcut(event)
        if event.type in POINTING:
            self.pointer = event.pos
        if event.type in _INPUT:
            self._use_touch(getattr(event, "touch", False))
            self._use_keyboard(event.type == pygame.KEYDOWN)
            self.notices.dismiss(self.now)
        if event.type in _INPUT or not self.screen.targets:
            self._paint(blind=True)  # so that the event meets the controls as they now are
        self._compositor.redraw_overlay()
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            self.active = event.type == pygame.WINDOWFOCUSGAINED
            if not self.active:
                self.screen.interrupt()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._compositor.redraw_window()
        elif event.type == pygame.DROPFILE:
            self.once_player_is_known(partial(open_source, self, Path(event.file)))
        elif not self._clicks.is_stray(event, self.screen, self.now):
            self._pass_to_screen(event)

    def _pass_to_screen(self, event: Event) -> None:
        """Give the screen an event, unless it is a shortcut that works on every screen."""
        is_key = event.type == pygame.KEYDOWN
        if is_key and not self.screen.typing and self._shortcut(event):
            return
        self.screen.handle(event)
        if is_key and not self.screen.typing and event.key in _NAVIGATION:
            self._navigating = True

    def _use_keyboard(self, using: bool) -> None:
        """Note whether the last input was a key. The focus ring shows only then."""
        if using != self.using_keyboard:
            self.using_keyboard = using
            if not using:
                self._navigating = False
                self.screen.focus = None
            self.screen.repaint()

    def _use_touch(self, using: bool) -> None:
        if using != self.using_touch:
            self.using_touch = using
            self.screen.repaint()

    def _shortcut(self, event: Event) -> bool:
        """Act on a key that works on every screen. Returns whether it was one."""
        command = with_command_key(event)
        if event.key == pygame.K_F11 or (command and event.key == pygame.K_f):
            self.change_settings(fullscreen=not self.profile.settings.fullscreen)
        elif command and event.key == pygame.K_q:
            self.quit()
        elif command and event.key == pygame.K_c:
            self.copy_board()
        elif command and event.key == pygame.K_v:
            self.paste_board()
        elif event.key == pygame.K_F1 or is_question_mark(event):
            self.screen.help()
        else:
            return False
        return True

    def _paint(self, blind: bool = False) -> None:
        """Bring the screen's picture up to date, or if `blind` only its list of controls."""
        screen = self.screen
        focus = screen.focus if self.using_keyboard else None
        painted = self._compositor.paint(screen, self.theme, focus, blind)
        if painted and self._navigating and screen.restore_focus():
            self._paint(blind)


def _system_settings() -> Settings:
    """Return the settings for a first run, which follow the system's light or dark look."""
    import darkdetect

    return Settings(dark=bool(darkdetect.isDark()))
