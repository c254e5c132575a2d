"""Trying a slip again: one move at a time, until one wins."""

from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.pictures import board_text
from game.play.game import Cue
from game.play.retry import Retry
from game.play.review import Review
from game.ui.kinds.presenter import Message
from game.ui.tabletop.ending import Ending, paint_ending
from game.ui.tabletop.gestures.placer import Placer
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import paint_tabletop
from game.ui.tabletop.slides import paint_slide_buttons, steer
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Route, Shell

_SOUNDS = {Cue.PLAYED: "drop", Cue.REFUSED: "refuse", Cue.WON: "finish"}


class RetryScreen(Screen):
    def __init__(self, shell: Shell, review: Review, n: int) -> None:
        super().__init__(shell)
        self.game = Retry(review, n, shell.profile, shell.solver)
        self.gesture = Placer(self, self.game)
        self.tabletop, self.game.cue = self.gesture.tabletop, self._take_cue
        self._seats = review.seats_in(self.game.state)

    def _take_cue(self, cue: Cue) -> None:
        if cue in _SOUNDS:
            self.shell.sound(_SOUNDS[cue])
        if cue is Cue.CHANGING:
            self.gesture.cancel()
        elif cue is Cue.CHANGED:
            self.gesture.show(self.game.state)
        elif cue is Cue.WON:
            self.focus = self._ending().commands[0].id
        elif cue is Cue.REFUSED and self.game.slideshow:
            self.focus = "onward"
        self.repaint()

    def _why(self) -> None:
        self.game.why()
        if self.game.slideshow:
            self.set_focus("onward")

    def enter(self) -> None:
        self.game.enter()

    def interrupt(self) -> None:
        super().interrupt()
        self.gesture.interrupt()

    def restore_focus(self) -> bool:
        if self.game.slideshow and not self.focused():
            self.set_focus("onward")
            return True
        return not self.gesture.busy and super().restore_focus()

    def board_text(self) -> str:
        return board_text(self.game.puzzle, self.game.state)

    @property
    def animating(self) -> bool:
        return bool(self.tabletop.flights or self.gesture.animating)

    def update(self, seconds: float) -> None:
        self.gesture.update()
        if self.tabletop.update():
            self.repaint()

    def overlay(self, surface: Surface) -> list[Rect]:
        return self.tabletop.overlay(surface) + self.gesture.overlay(surface)

    def handle(self, event: Event) -> None:
        game, show = self.game, self.game.slideshow
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if pressed or event.type == pygame.KEYDOWN:
            game.complaint = None
            self.repaint()
        if not show:
            if event.type == pygame.KEYDOWN and event.key == pygame.K_w:
                self._why()
            elif game.found or not self.gesture.handle(event):
                super().handle(event)
        elif pressed and not game.found and self.tabletop.layout.tray.collidepoint(event.pos):
            game.close_slides()
            self.gesture.handle(event)
        elif pressed and self.tabletop.view.bounds.collidepoint(event.pos):
            game.close_slides() if show.at_end else show.move(1)
        elif not steer(show, event, game.close_slides):
            super().handle(event)

    def message(self) -> Message:
        game = self.game
        if game.slideshow:
            return Message(game.slideshow.slide.text, game.slideshow.slide.tone)
        if game.complaint:
            return Message(game.complaint, "bad")
        if game.found:
            return Message(game.reasons[0].text, "good")
        return Message("Working it out…" if game.thinking else self.gesture.prompt() or game.task)

    def paint(self, canvas: Canvas) -> None:
        game, show = self.game, self.game.slideshow
        page, _ = self.header(canvas, "Try again", "This is the board just before the slip.")
        bar = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT)
        line, message = canvas.cut(page, "bottom", 48, t.TIGHT), self.message()
        canvas.text(message.text, line, t.BODY + 1, getattr(canvas.theme, message.tone), "centre")
        dimmed = game.puzzle.pieces.by_name.keys() - game.playable
        marks = Highlights(seats=self._seats, dimmed=dimmed)
        if show:
            marks = marks.showing(show.slide)
        elif game.found:
            marks.outlined = {game.state[-1]: canvas.theme.good}
        paint_tabletop(self.tabletop, canvas, page, marks, tray=not game.found)
        self.gesture.paint(canvas, not (show or game.found))
        if game.found:
            paint_ending(canvas, self.tabletop, self._ending())
        if show:
            paint_slide_buttons(canvas, bar, show, game.close_slides)
            return
        why = Command("why", "Why?", "review", self._why if game.reasons else None)
        commands = [why] if game.found else [*self.gesture.commands(), why]
        canvas.buttons(canvas.centred(bar, 142 * len(commands), t.BUTTON_HEIGHT), commands)

    def _ending(self) -> Ending:
        game = self.game
        commands = [Command("review", "Review", "back", self.shell.back)]
        if not game.puzzle.status(game.state).finished:
            play_on = partial(self.shell.go, Route.PLAY, game.play_on(), replace=True)
            commands.insert(0, Command("play-on", "Play on", "play", play_on, True))
        if game.slideshow:
            commands = [command._replace(action=None) for command in commands]
        tries = f"It took {game.misses + 1} tries." if game.misses else "It took only one try."
        return Ending("check", "You found it", tries, commands)
