"""The play screen, put together from a game, a presenter with its gesture, and a panel."""

from collections.abc import Hashable
from itertools import chain
from typing import Any

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.errors import BadInput
from game.formats.level_file import Level
from game.formats.pictures import position_text
from game.geometry.sets import pentominoes
from game.play.duel import DuelGame
from game.play.game import Cue, Game
from game.play.retry import Retry
from game.play.review import Review
from game.play.session import Session, check_playable
from game.play.slideshow import Slideshow
from game.play.solo import SoloGame
from game.ui.drawing.animation import Confetti
from game.ui.drawing.exporting import with_code
from game.ui.kinds.presenter import Message
from game.ui.kinds.registry import PRESENTERS
from game.ui.screens.play.duel_panel import DuelPanel
from game.ui.screens.play.panel import Panel
from game.ui.screens.play.retry_panel import RetryPanel
from game.ui.screens.play.solo_panel import SoloPanel
from game.ui.tabletop.ending import paint_ending
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import paint_tabletop
from game.ui.tabletop.slides import paint_slide_buttons, steer
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.menu import Menu
from game.ui.toolkit.primitives import blit_centred, disc
from game.ui.toolkit.routes import HelpRoute
from game.ui.toolkit.screen import Screen, with_command_key
from game.ui.toolkit.shell import Shell

_SOUNDS = {Cue.PLAYED: "drop", Cue.REFUSED: "refuse", Cue.HINTED: "hint", Cue.WON: "finish"}
_SHORTCUTS: dict[tuple[bool, bool, int], Hashable] = {
    (True, False, pygame.K_z): "undo",
    (True, True, pygame.K_z): "redo",
    (True, False, pygame.K_y): "redo",
    (True, False, pygame.K_r): "restart",
    (False, False, pygame.K_h): "hint",
    (False, False, pygame.K_w): "why",
    (False, False, pygame.K_t): "tidy",
    (False, False, pygame.K_m): "menu",
    (False, False, pygame.K_b): "bookmark",
    (False, True, pygame.K_b): ("return", 0),
}
"""By Ctrl, Shift and key."""


class PlayScreen(Screen):
    def __init__(self, shell: Shell, game: Game[Any], panel: type[Panel[Any]]) -> None:
        super().__init__(shell)
        self.game, self.presenter = game, PRESENTERS[game.level.kind](self, game)
        self.panel: Panel[Any] = panel(self, self.presenter)
        self.gesture: Gesture = self.presenter.gesture
        self.tabletop: Tabletop = self.gesture.tabletop
        self.game.cue = self._take_cue
        self.menu = Menu(self)
        self._confetti: Confetti | None = None
        self._dots: tuple[Vector2, int] | None = None
        self.focus = "onward" if self.game.slideshow else None

    @classmethod
    def of_session(cls, shell: Shell, session: Session) -> "PlayScreen":
        game, panel = (DuelGame, DuelPanel) if session.players else (SoloGame, SoloPanel)
        return cls(shell, game(session, shell.profile, shell.solver), panel)

    @classmethod
    def of_slip(cls, shell: Shell, review: Review, n: int) -> "PlayScreen":
        return cls(shell, Retry(review, n, shell.profile, shell.solver), RetryPanel)

    @classmethod
    def of_level(cls, shell: Shell, level: Level) -> "PlayScreen":
        """Where the player left it."""
        try:
            check_playable(level)
        except BadInput as error:
            raise error.within(f"{level.title} cannot be played") from None
        return cls.of_session(shell, shell.profile.open(level))

    def _take_cue(self, cue: Cue) -> None:
        game = self.game
        if cue in _SOUNDS:
            self.shell.sound(_SOUNDS[cue])
        if cue is Cue.CHANGING:
            self.gesture.cancel()
        elif cue is Cue.CHANGED:
            self.gesture.show(game.state)
        elif cue is Cue.SHOWN:
            self.focus = "onward"
        elif cue is Cue.CLEARED:
            self.tabletop.tidy()  # or the pieces, lying as they did, would give a solution away
        elif cue is Cue.HINTED and game.hint and game.hint.ghost:
            self.gesture.point_out(game.hint.ghost)
        elif cue is Cue.WON and game.profile.settings.animations:
            self._confetti = Confetti(self.shell.now, [piece.colour for piece in pentominoes()])
        elif cue is Cue.ENDED and not game.playing_on:
            self.focus = self.panel.ending().commands[0].id
        self.repaint()

    # The screen's life.

    def enter(self) -> None:
        self.game.enter()

    def leave(self) -> None:
        self.game.leave()

    def interrupt(self) -> None:
        super().interrupt()
        self.gesture.interrupt()

    def restore_focus(self) -> bool:
        if self.game.slideshow and not (self.focused() or self.menu.open):
            self.set_focus("onward")
            return True
        return not self.gesture.busy and super().restore_focus()

    def help(self) -> None:
        self.shell.go(HelpRoute(self.game.level, self.presenter.example))

    def board_text(self) -> str:
        return with_code(position_text(self.game.puzzle, self.game.state), self.game.code)

    @property
    def animating(self) -> bool:
        return bool(self.tabletop.flights or self.gesture.animating or self._confetti or self._dots)

    def update(self, seconds: float) -> None:
        self.game.tick(seconds, self.shell.active)
        self.gesture.update()
        self.panel.update()
        if self.tabletop.update():
            self.repaint()
        if self._confetti and self.shell.now > self._confetti.began + Confetti.SECONDS:
            self._confetti = None

    def handle(self, event: Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.game.complaint:
            self.game.complaint = None
            self.repaint()
        if self.menu.open:
            self.menu.handle(event)
        elif show := self.game.slideshow:
            self._handle_slides(show, event)
        elif event.type == pygame.KEYDOWN and (action := self._shortcut(event)):
            action()
            self.repaint()
        elif self._is_for_ending(event) or not self.gesture.handle(event):
            super().handle(event)

    def _handle_slides(self, show: Slideshow, event: Event) -> None:
        """A click on the board turns to the next; reaching for a piece puts the slides away."""
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if pressed and self.tabletop.layout.tray.collidepoint(event.pos):
            self.game.close_slides()
            self.gesture.handle(event)
        elif pressed and self.tabletop.view.bounds.collidepoint(event.pos):
            self.game.close_slides() if show.at_end else show.move(1)
        elif not steer(show, event, self.game.close_slides):
            return super().handle(event)
        self.repaint()

    def _is_for_ending(self, event: Event) -> bool:
        """Once the game is over, the gesture hears only a plain click on the board."""
        on_board = (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
            and not self.tabletop.layout.tray.collidepoint(event.pos)
        )
        return self.gesture.shows_ending and not on_board

    def _shortcut(self, event: Event) -> Action | None:
        shift, panel = bool(event.mod & pygame.KMOD_SHIFT), self.panel
        wanted = _SHORTCUTS.get((with_command_key(event), shift, event.key))
        if wanted in (None, "menu"):
            return self.menu.toggle if wanted else None
        listed = (entry.command for entry in panel.menu())
        commands = chain(panel.time_travel(), panel.helpers(), listed)
        return next((command.action for command in commands if command.id == wanted), None)

    # Drawing.

    def highlights(self) -> Highlights:
        shown, show = self.presenter.highlights(self.shell.theme), self.game.slideshow
        return shown.showing(show.slide) if show else shown

    def message(self) -> Message:
        if show := self.game.slideshow:
            return Message(show.slide.text, show.slide.tone)
        if self.game.complaint:
            return Message(self.game.complaint, "bad")
        message, prompt = self.panel.message(), self.gesture.prompt()
        return (
            Message(prompt) if prompt and not (message.text and message.tone == "ink") else message
        )

    def paint(self, canvas: Canvas) -> None:
        show = self.game.slideshow
        playing = bool(show) or not self.gesture.shows_ending
        page, side = self.header(canvas, *self.panel.heading(), self.panel.status_width() + 108)
        bar = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT)
        line = canvas.cut(page, "bottom", 48, t.TIGHT)
        marks = Highlights() if canvas.blind else self.highlights()
        paint_tabletop(self.tabletop, canvas, page, marks, playing, self.gesture.scene())
        self.gesture.paint(canvas, playing and not show)
        self.presenter.paint_over(canvas)
        if not playing:
            paint_ending(canvas, self.tabletop, self.panel.ending())
        if not canvas.blind:
            self._paint_message(canvas, line)
        if show:
            paint_slide_buttons(canvas, bar, show, self.game.close_slides)
        else:
            self._paint_buttons(canvas, canvas.centred(bar, 1120, t.BUTTON_HEIGHT))
        menu, rules = (canvas.cut(side, "right", t.BUTTON_HEIGHT, t.GAP) for _ in range(2))
        canvas.button(rules, Command("help", "", "help", self.help))
        self.panel.paint_status(canvas, side)
        self.menu.paint(canvas, menu, self.panel.menu)

    def _paint_message(self, canvas: Canvas, line: Rect) -> None:
        message = self.message()
        colour = getattr(canvas.theme, message.tone)
        ink = canvas.text(message.text, canvas.inset(line, 48, 0), t.BODY + 1, colour, "centre")
        dots = Vector2(ink.right + canvas.px(12), ink.centery), canvas.px(7)
        self._dots = dots if message.thinking else None

    def _paint_buttons(self, canvas: Canvas, bar: Rect) -> None:
        own = [
            c._replace(action=None) if self.gesture.shows_ending else c
            for c in self.gesture.commands()
        ]
        groups = [group for group in (own, self.panel.time_travel(), self.panel.helpers()) if group]
        count, gaps = sum(map(len, groups)), (len(groups) - 1) * t.MARGIN
        each = min(142, (bar.width / canvas.scale - gaps) / max(7, count))
        bar = canvas.centred(bar, each * count + gaps, t.BUTTON_HEIGHT)
        for group in groups:
            canvas.buttons(canvas.cut(bar, "left", each * len(group), t.MARGIN), group)

    def overlay(self, surface: Surface) -> list[Rect]:
        if self.menu.open:
            return []
        drawn = self.tabletop.overlay(surface) + self.gesture.overlay(surface)
        if self._confetti:
            drawn += self._confetti.draw(
                surface, self.shell.now, Vector2(self.tabletop.view.bounds.center)
            )
        if self._dots:
            start, size = self._dots
            for dot in range(3):
                lit = int(self.shell.now * 4) % 3 == dot
                image = disc(size, self.shell.theme.accent if lit else self.shell.theme.frame)
                drawn.append(blit_centred(surface, image, start + Vector2(dot * 1.7, 0.3) * size))
        return drawn
