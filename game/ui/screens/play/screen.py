"""The screen on which every puzzle and duel is played.

It joins five parts. The game holds the position and the hints. The tabletop draws the board and
the tray of pieces. The gesture turns the mouse and keys into moves. The presenter knows the kind
of puzzle, and chooses the gesture. The panel supplies the words and buttons around the board.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.errors import BadInput
from game.formats.level_file import Level
from game.formats.pictures import position_text
from game.play.duel import DuelGame
from game.play.game import Cue, Game
from game.play.retelling import Retelling
from game.play.retry import Retry
from game.play.review import Review
from game.play.session import Session, check_playable
from game.play.solo import SoloGame
from game.solver.duel.findings import Moment
from game.ui.drawing.exporting import with_code
from game.ui.kinds.presenter import Remark
from game.ui.kinds.registry import PRESENTERS
from game.ui.screens.play import help_question
from game.ui.screens.play.button_row import paint_button_row
from game.ui.screens.play.duel_panel import DuelPanel
from game.ui.screens.play.moment_panel import MomentPanel
from game.ui.screens.play.panel import Panel
from game.ui.screens.play.retry_panel import RetryPanel
from game.ui.screens.play.slide_input import SlideInput
from game.ui.screens.play.solo_panel import SoloPanel
from game.ui.tabletop.celebration import Celebration
from game.ui.tabletop.drag_demo import DragDemo
from game.ui.tabletop.ending import paint_ending
from game.ui.tabletop.finished_picture import FinishedPicture
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import paint_tabletop
from game.ui.tabletop.slides import paint_question
from game.ui.tabletop.speech import paint_speech
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.menu import Menu
from game.ui.toolkit.primitives import blit_centred, disc
from game.ui.toolkit.routes import HelpRoute
from game.ui.toolkit.screen import Screen, with_command_key
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.tones import note_name
from game.words import gettext


class _Shortcut(NamedTuple):
    """A key, and which modifiers are held with it."""

    key: int
    ctrl: bool = False
    shift: bool = False


class _ThinkingDots(NamedTuple):
    """The three blinking dots that follow a message while the solver works."""

    start: Vector2
    size: int


_SHORTCUTS: dict[_Shortcut, Hashable] = {
    _Shortcut(pygame.K_z, ctrl=True): "undo",
    _Shortcut(pygame.K_z, ctrl=True, shift=True): "redo",
    _Shortcut(pygame.K_y, ctrl=True): "redo",
    _Shortcut(pygame.K_r, ctrl=True): "restart",
    _Shortcut(pygame.K_h): "hint",
    _Shortcut(pygame.K_w): "why",
    _Shortcut(pygame.K_t): "tidy",
    _Shortcut(pygame.K_m): "menu",
    _Shortcut(pygame.K_b): "bookmark",
    _Shortcut(pygame.K_b, shift=True): ("return", 0),
}
"""The id of the command that each shortcut runs."""

_SOUNDS = {Cue.REFUSED: "refuse", Cue.HINTED: "hint", Cue.WON: "finish"}
_HEADER_BUTTONS_WIDTH = 2 * (t.BUTTON_HEIGHT + t.GAP)
_BLINKS_PER_SECOND = 4


class PlayScreen(Screen):
    """Shows a game, and passes the player's input to its gesture, its slides or its buttons."""

    def __init__(self, shell: Shell, game: Game[Any], panel_class: type[Panel[Any]]) -> None:
        super().__init__(shell)
        self.game = game
        self.presenter = PRESENTERS[game.level.kind](self, game)
        self.panel: Panel[Any] = panel_class(self, self.presenter)
        self.gesture: Gesture = self.presenter.gesture
        self.tabletop: Tabletop = self.gesture.tabletop
        self.game.cue = self._react_to
        self.menu = Menu(self)
        self.picture = FinishedPicture(self, self.tabletop, game)
        self._celebration: Celebration | None = None
        self.demo: DragDemo | None = None
        """The hand that shows how to drag. Only the journey's first level has one."""

        self._notes_played = 0
        self._dots: _ThinkingDots | None = None
        self._slides = SlideInput(self, game, self.gesture)
        self._slides.focus_first()

    @classmethod
    def of_session(cls, shell: Shell, session: Session) -> "PlayScreen":
        """Make the screen for a session: a duel if it has players, or else a solo game."""
        if session.players:
            return cls(shell, DuelGame(session, shell.profile, shell.solver), DuelPanel)
        return cls(shell, SoloGame(session, shell.profile, shell.solver), SoloPanel)

    @classmethod
    def of_slip(cls, shell: Shell, review: Review, move_index: int) -> "PlayScreen":
        """Make the screen for retrying a move that threw away a win in a reviewed duel."""
        return cls(shell, Retry(review, move_index, shell.profile, shell.solver), RetryPanel)

    @classmethod
    def of_moment(cls, shell: Shell, review: Review, moment: Moment) -> "PlayScreen":
        """Make the screen that asks about a moment of a reviewed duel."""
        game = Retelling(review, moment, shell.profile, shell.solver, on_close=shell.back)
        return cls(shell, game, MomentPanel)

    @classmethod
    def of_level(cls, shell: Shell, level: Level) -> "PlayScreen":
        """Make the screen for a level, as the player left it. Raises BadInput if unplayable."""
        try:
            check_playable(level)
        except BadInput as error:
            # Translators: a colon and the reason follow.
            raise error.within(
                gettext("{level} cannot be played").format(level=level.title)
            ) from None
        return cls.of_session(shell, shell.profile.open(level))

    def _react_to(self, cue: Cue) -> None:
        """Follow something that happened in the game with sound, animation or a move of focus."""
        game = self.game
        if cue in _SOUNDS:
            self.shell.sound(_SOUNDS[cue])
        if cue is Cue.ENDED:
            self.panel.game_ended()
        if cue is Cue.PLAYED:
            self._sound_move()
        elif cue is Cue.CHANGING:
            self.panel.question = None
            self._celebration = None
            self.gesture.cancel()
        elif cue is Cue.CHANGED:
            self.gesture.show(game.state)
        elif cue is Cue.SHOWN:
            self._slides.opened()
        elif cue in (Cue.ANSWERED, Cue.TRIED):
            self._slides.answered(is_right=cue is Cue.ANSWERED)
        elif cue is Cue.CLEARED:
            self._notes_played = 0
            self.tabletop.tidy()  # pieces left turned as they were would give the solution away
        elif cue is Cue.HINTED and game.hint and game.hint.ghost:
            self.gesture.point_out(game.hint.ghost)
        elif cue is Cue.WON and game.profile.settings.animations:
            self._celebration = Celebration(self.tabletop)
        elif cue is Cue.ENDED and not game.playing_on:
            self.focus = self.panel.ending().commands[0].id
        self.repaint()

    def _sound_move(self) -> None:
        """Play the tune's next note, or only a knock if the move took a piece off the board."""
        if len(self.game.puzzle.shown(self.game.state)) < len(self.tabletop.placed):
            self.shell.sound("drop")
        else:
            self.shell.sound(note_name(self._notes_played))
            self._notes_played += 1

    # What the app calls.

    def enter(self) -> None:
        if self._introduce_rules():
            return
        self.game.enter()
        if self.panel.arrivals.is_first_level:
            self.demo = DragDemo(self.tabletop, self.game)
            self.demo.start()

    def _introduce_rules(self) -> bool:
        """Open the rules, if the player has never met this kind. Return whether they opened."""
        profile = self.shell.profile
        name = self.presenter.rules_name
        if name is None or name in profile.settings.rules_seen:
            return False
        profile.change_settings(rules_seen=(*profile.settings.rules_seen, name))
        self.shell.go(HelpRoute(self.game.level, self.presenter.example, is_introduction=True))
        return True

    def leave(self) -> None:
        self.panel.drop_question()
        self.game.leave()

    def interrupt(self) -> None:
        super().interrupt()
        self.gesture.interrupt()

    def restore_focus(self) -> bool:
        """Move the focus if its control has gone, and return whether it moved.

        During slides it goes to Next, or to an answer. During a gesture it stays.
        """
        if self.gesture.busy:
            return False
        if self.game.slideshow and not self.focused() and not self.menu.open:
            before = self.focus
            self._slides.focus_first()
            return self.focus != before
        return super().restore_focus()

    def help(self) -> None:
        self.shell.go(HelpRoute(self.game.level, self.presenter.example))

    def board_text(self) -> str:
        return with_code(position_text(self.game.puzzle, self.game.state), self.game.code)

    @property
    def animating(self) -> bool:
        if self.picture.animating:
            return True
        if self.demo and self.demo.moving:
            return True
        pieces_move = self.tabletop.flights or self.gesture.animating
        return bool(pieces_move or self._celebration or self._dots)

    def update(self, seconds: float) -> None:
        self.game.tick(seconds, self.shell.active)
        self.gesture.update()
        self.panel.update()
        self.picture.update()
        if self.tabletop.update():
            self.repaint()
        if self.demo and self.demo.update():
            self.repaint()
        if self._celebration and self._celebration.is_over:
            self._celebration = None

    # Input.

    def handle(self, event: Event) -> None:
        """Give an event to the first that wants it: menu, slides, shortcut, gesture or buttons."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.game.complaint:
            self.game.complaint = None
            self.repaint()
        if self.demo and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.demo.wait_again()
        if self._answers_question(event):
            return
        if self.menu.open:
            self.menu.handle(event)
        elif self.gesture.move_view(event):
            return
        elif self.game.slideshow:
            if not self._slides.handle(self.game.slideshow, event):
                super().handle(event)
        elif event.type == pygame.KEYDOWN and (action := self._shortcut_action(event)):
            action()
            self.repaint()
        elif self._is_for_ending(event) or not self.gesture.handle(event):
            super().handle(event)

    def _answers_question(self, event: Event) -> bool:
        """Act on an event that answers the question about help. Return whether it was one.

        The help's own key says yes, and Escape says no. Any other shortcut, or a click elsewhere,
        puts the question away and then does what it always does.
        """
        question = self.panel.question
        if question is None:
            return False
        answers = (help_question.ACCEPT, help_question.DECLINE)
        if event.type == pygame.MOUSEBUTTONDOWN:
            target = self.target_at(event.pos)
            if target is None or target.key not in answers:
                self.panel.drop_question()
        elif event.type == pygame.KEYDOWN:
            command_id = _command_id_of(event)
            if command_id == question.command_id:
                self.panel.accept_help()
                return True
            if event.key == pygame.K_ESCAPE:
                self.panel.drop_question()
                return True
            if command_id is not None:
                self.panel.drop_question()
        if self.panel.question is None:
            return False
        super().handle(event)
        return True

    def _is_for_ending(self, event: Event) -> bool:
        """Return whether an event goes to the ending's buttons, and not to the gesture.

        While the ending is shown, all do, except a left click on the pieces of the board.
        """
        if not self.gesture.shows_ending:
            return False
        if _is_left_press(event) and not self.picture.shown:
            return self.tabletop.layout.tray.collidepoint(event.pos)
        return True

    def _shortcut_action(self, event: Event) -> Action | None:
        """Return what a key press does, or None if it is no shortcut or its command is off."""
        command_id = _command_id_of(event)
        if command_id is None or (self.gesture.takes_letters and not with_command_key(event)):
            return None
        if command_id == "menu":
            return self.menu.toggle
        commands = self.panel.history_commands() + self.panel.main_commands()
        commands += [entry.command for entry in self.panel.menu_entries()]
        for command in commands:
            if command.id == command_id:
                return command.action
        return None

    # Drawing.

    def highlights(self) -> Highlights:
        """Return the marks on the board and in the tray, with those of the current slide."""
        highlights = self.presenter.highlights(self.shell.theme)
        highlights.pencilled = self.gesture.pencilled()
        if self.game.slideshow:
            highlights = highlights.showing(self.game.slideshow.slide)
        highlights.chosen = self.gesture.piece_for_button(self.hover)
        return highlights

    def message(self) -> Remark:
        """Return the line under the board.

        The reason why a move was refused comes first, and then a slide. The gesture's prompt
        replaces the panel's message, unless that is text in ordinary ink, such as a hint's step.
        """
        if self.game.complaint:
            return Remark(self.game.complaint, "bad")
        if self.game.slideshow:
            slide = self.game.slideshow.slide
            return Remark(slide.text, slide.tone)
        message = self.panel.message()
        if message.text and message.tone == "ink":
            return message
        prompt = self.gesture.prompt()
        return Remark(prompt) if prompt else message

    def paint(self, canvas: Canvas) -> None:
        """Paint the screen. On a blind canvas, which only registers controls, skip what is slow."""
        slideshow = self.game.slideshow
        shows_ending = self.gesture.shows_ending and not slideshow
        title, subtitle = self.panel.heading()
        status_width = self.panel.status_width(canvas) + _HEADER_BUTTONS_WIDTH
        page, status = self.header(canvas, title, subtitle, status_width)
        button_row = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT)
        message_line = canvas.cut(page, "bottom", 48, t.TIGHT)

        highlights = Highlights() if canvas.blind else self.highlights()
        shows_tray = not shows_ending
        paint_tabletop(self.tabletop, canvas, page, highlights, shows_tray, self.gesture.scene())
        self.gesture.paint(canvas, shows_tray and (not slideshow or slideshow.wants_move))
        self.presenter.paint_over(canvas)
        under_picture = self.picture.paint(canvas, shows_ending, may_move=not self.menu.open)
        if shows_ending:
            paint_ending(canvas, self.tabletop, self.panel.ending(), under_picture)
        if self.demo:
            self.demo.paint(canvas)
        panel = self.panel
        if panel.question:
            help_question.paint_help_question(
                canvas, message_line, panel.question.wording, panel.accept_help, panel.drop_question
            )
        elif slideshow and slideshow.question and not self.game.complaint:
            self._dots = None
            paint_question(canvas, message_line, slideshow)
        elif not canvas.blind:
            self._paint_message(canvas, message_line)
        button_row = canvas.centred(button_row, 1040, t.BUTTON_HEIGHT)
        if slideshow:
            self._slides.paint(canvas, button_row, slideshow)
        else:
            self._paint_buttons(canvas, button_row)
        if self.menu.open or not panel.arrivals.is_first_level:
            self._paint_status(canvas, status)

    def _paint_status(self, canvas: Canvas, status: Rect) -> None:
        """Paint the right end of the header, and the menu if it is open."""
        menu_button = canvas.cut(status, "right", t.BUTTON_HEIGHT, t.GAP)
        help_button = canvas.cut(status, "right", t.BUTTON_HEIGHT, t.GAP)
        canvas.button(help_button, Command("help", "", "help", self.help))
        self.panel.paint_status(canvas, status)
        self.menu.paint(canvas, menu_button, self.panel.menu_entries)

    def _paint_message(self, canvas: Canvas, line: Rect) -> None:
        """Paint the line under the board, and note where its dots go if the solver is at work."""
        message = self.message()
        colour = getattr(canvas.theme, message.tone)
        line = canvas.inset(line, 48, 0)
        if message.banter:
            width = canvas.text_width(message.text, t.BODY + 1) + t.TIGHT
            line = paint_speech(canvas, line, message.banter, spare=width)
        area = canvas.text(message.text, line, t.BODY + 1, colour, "centre")
        self._dots = None
        if message.thinking:
            start = Vector2(area.right + canvas.px(12), area.centery)
            self._dots = _ThinkingDots(start, size=canvas.px(7))

    def _paint_buttons(self, canvas: Canvas, row: Rect) -> None:
        """Paint the history's, the gesture's and the main buttons. An ending has fewer."""
        gesture_commands = self.gesture.commands()
        main_commands = self.panel.main_commands()
        if self.gesture.shows_ending:
            gesture_commands = self.picture.commands() + self.gesture.ending_commands()
            main_commands = [command for command in main_commands if command.action]
        groups = [self.panel.history_commands(), gesture_commands, main_commands]
        paint_button_row(canvas, row, groups, self.panel.arrivals)

    def overlay(self, surface: Surface) -> list[Rect]:
        if self.menu.open:
            return []
        drawn = self.picture.overlay(surface)
        drawn += self.tabletop.overlay(surface) + self.gesture.overlay(surface)
        if self.demo:
            drawn += self.demo.overlay(surface)
        if self._celebration:
            drawn += self._celebration.overlay(surface)
        if self._dots:
            drawn += self._draw_dots(surface, self._dots)
        return drawn

    def _draw_dots(self, surface: Surface, dots: _ThinkingDots) -> list[Rect]:
        """Draw the three dots, which light up in turn, and return their areas."""
        theme = self.shell.theme
        lit_index = int(self.shell.now * _BLINKS_PER_SECOND) % 3
        areas = []
        for index in range(3):
            image = disc(dots.size, theme.accent if index == lit_index else theme.frame)
            centre = dots.start + Vector2(index * 1.7, 0.3) * dots.size
            areas.append(blit_centred(surface, image, centre))
        return areas


def _command_id_of(key_press: Event) -> Hashable:
    """Return the id of the command for which a key is the shortcut, or None."""
    shift = bool(key_press.mod & pygame.KMOD_SHIFT)
    return _SHORTCUTS.get(_Shortcut(key_press.key, with_command_key(key_press), shift))


def _is_left_press(event: Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
