"""The play screen that every kind of puzzle shares: table, gesture, buttons, undo and saving."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar, cast

import pygame
from pygame import Rect, Surface, Vector2
from pygame.event import Event

from game.errors import IllegalMove
from game.formats.colours import piece_colour
from game.formats.positions import position_text
from game.geometry.placements import Placement
from game.geometry.sets import PENTOMINO_LETTERS
from game.play.history import Author
from game.play.session import Session
from game.puzzles.placing import Placing
from game.puzzles.protocol import Puzzle
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Action, Canvas, Command
from game.ui.ending import Ending, paint_ending
from game.ui.gestures.gesture import Gesture
from game.ui.marks import Marks
from game.ui.motion import Confetti, blit_centred
from game.ui.screen import Screen, with_command_key
from game.ui.shapes import disc
from game.ui.table import Table
from game.ui.table_drawing import paint_table

if TYPE_CHECKING:
    from game.ui.app import App

Rules = TypeVar("Rules", bound=Puzzle[Any, Any])

_LIST_SHARE = 0.3


class Message(NamedTuple):
    text: str
    tone: Literal["soft_ink", "ink", "good", "bad"] = "ink"
    thinking: bool = False


class PlayScreen(Screen, Generic[Rules]):
    make_gesture: Callable[["PlayScreen[Any]"], Gesture]

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session, self.history, puzzle = session, session.history, session.level.puzzle
        self.puzzle = cast(Rules, puzzle)
        if isinstance(puzzle, Placing):
            self.table = Table(app, puzzle, self.history.state)
        else:  # the tray is then a list of the pieces to make
            self.table = Table(app, Placing(puzzle.board, puzzle.pieces), (), _LIST_SHARE)
        self.gesture = self.make_gesture(self)
        self.finished = session.finished
        self.ending_dismissed = False
        self.complaint: str | None = None
        self._confetti: Confetti | None = None
        self._dots: tuple[Vector2, int] | None = None

    # What each kind of puzzle fills in.

    def goal(self) -> str:
        raise NotImplementedError

    def message(self) -> Message:
        raise NotImplementedError

    def marks(self) -> Marks:
        raise NotImplementedError

    def ending(self) -> Ending:
        raise NotImplementedError

    def helpers(self) -> list[Command]:
        """The buttons on the right. The first is Hint."""
        raise NotImplementedError

    def status_width(self) -> float:
        raise NotImplementedError

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def position_changed(self) -> None:
        """Forget what was known about the old position, and ask about the new one."""
        raise NotImplementedError

    def game_ended(self) -> None:
        raise NotImplementedError

    def refusal(self, place: Placement | str) -> str | None:
        """Why a piece on the board, or the one of this name in the tray, may not be picked up."""
        if isinstance(place, Placement) and place in self.table.puzzle.given:
            return f"The {place.piece} is fixed in this puzzle."
        return None

    def paint_over(self, canvas: Canvas) -> None:
        """Whatever lies above the position."""

    # Changing the position.

    def play(self, moves: Iterable[Any], by: Author) -> None:
        self.gesture.cancel()
        try:
            self.history.play(moves, by)
        except IllegalMove as error:
            self.complain(str(error))
            return
        self.app.sound("drop")
        self._moved()
        if self.finished:
            self.game_ended()
            if not self.ending_dismissed:
                self.focus = self.ending().commands[0].label

    def undo(self) -> None:
        self.travel(self.history.cursor - 1)

    def redo(self) -> None:
        self.travel(self.history.cursor + 1)

    def restart(self) -> None:
        self.gesture.cancel()
        self.history.restart()
        self._moved()
        self.table.straighten_tray()

    def travel(self, cursor: int) -> None:
        self.gesture.cancel()
        if 0 <= cursor <= len(self.history.steps):
            self.history.go_to(cursor)
            self._moved()

    def complain(self, reason: str) -> None:
        self.complaint = reason
        self.app.sound("refuse")
        self.repaint()

    def celebrate(self) -> None:
        self.app.sound("finish")
        if self.app.profile.settings.animations:
            self._confetti = Confetti(self.app.now, [*map(piece_colour, PENTOMINO_LETTERS)])

    def _moved(self) -> None:
        self.gesture.show(self.history.state)
        self.finished, self.complaint = self.session.finished, None
        self.app.profile.save_game(self.session)
        self.position_changed()
        self.repaint()

    # The screen's life.

    def enter(self) -> None:
        self.position_changed()

    def leave(self) -> None:
        """Keep the clock. A finished game is saved already, and another may have its place."""
        if (self.history.steps or self.session.helped) and not self.finished:
            self.app.profile.save_game(self.session, moved=False)

    def interrupt(self) -> None:
        super().interrupt()
        self.gesture.interrupt()

    def restore_focus(self) -> bool:
        return not self.gesture.busy and super().restore_focus()

    def board_text(self) -> str:
        return position_text(self.puzzle, self.history.state)

    @property
    def animating(self) -> bool:
        return bool(self.table.flights or self.gesture.animating or self._confetti or self._dots)

    def update(self, seconds: float) -> None:
        if self.app.active and not self.finished:
            self.session.seconds += seconds
        self.gesture.update()
        if self.table.update():
            self.repaint()
        if self._confetti and self.app.now > self._confetti.began + Confetti.SECONDS:
            self._confetti = None

    def handle(self, event: Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.complaint:
            self.complaint = None
            self.repaint()
        if action := self._shortcut(event):
            action()
            self.repaint()
        elif self._is_for_ending(event) or not self.gesture.handle(event):
            super().handle(event)

    def _is_for_ending(self, event: Event) -> bool:
        """Once the game is over, the gesture hears only a plain click on the board."""
        on_board = (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button == pygame.BUTTON_LEFT
            and not self.table.layout.tray.collidepoint(event.pos)
        )
        return self.shows_ending and not on_board

    @property
    def shows_ending(self) -> bool:
        return self.finished and not (self.gesture.busy or self.ending_dismissed)

    def _shortcut(self, event: Event) -> Action | None:
        if event.type != pygame.KEYDOWN:
            return None
        if not with_command_key(event):
            return self.helpers()[0].action if event.key == pygame.K_h else None
        undo, redo, restart = (command.action for command in self.time_travel())
        if event.key == pygame.K_z:
            return redo if event.mod & pygame.KMOD_SHIFT else undo
        return {pygame.K_y: redo, pygame.K_r: restart}.get(event.key)

    def time_travel(self) -> list[Command]:
        history = self.history
        begun = history.state != history.states[0]
        return [
            Command("Undo", "undo", self.undo if history.can_undo else None),
            Command("Redo", "redo", self.redo if history.can_redo else None),
            Command("Restart", "restart", self.restart if begun else None),
        ]

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(
            canvas, self.session.level.title, self.goal(), self.status_width() + 54
        )
        bar = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT)
        line = canvas.cut(page, "bottom", 44, t.TIGHT)
        ending = self.ending() if self.shows_ending else None
        paint_table(self.table, canvas, page, self.marks(), tray=ending is None)
        self.gesture.paint(canvas, active=ending is None)
        self.paint_over(canvas)
        if ending:
            paint_ending(canvas, self.table, ending)
        self._paint_message(canvas, line)
        self._paint_buttons(canvas, canvas.centred(bar, 1120, t.BUTTON_HEIGHT))
        help_place = canvas.cut(side, "right", t.BUTTON_HEIGHT, t.GAP)
        canvas.button(help_place, Command("", "help", partial(routes.controls, self.app)))
        self.paint_status(canvas, side)

    def _paint_message(self, canvas: Canvas, line: Rect) -> None:
        message = self.message()
        if self.complaint:
            message = Message(self.complaint, "bad")
        elif (prompt := self.gesture.prompt()) and not (message.text and message.tone == "ink"):
            message = Message(prompt)
        colour = getattr(canvas.theme, message.tone)
        ink = canvas.text(message.text, canvas.inset(line, 48, 0), t.BODY + 1, colour, "centre")
        dots = Vector2(ink.right + canvas.px(12), ink.centery), canvas.px(7)
        self._dots = dots if message.thinking else None

    def _paint_buttons(self, canvas: Canvas, bar: Rect) -> None:
        own = [c._replace(action=None) if self.shows_ending else c for c in self.gesture.commands()]
        groups = [group for group in (own, self.time_travel(), self.helpers()) if group]
        count, gaps = sum(map(len, groups)), (len(groups) - 1) * t.MARGIN
        each = min(142, (bar.width / canvas.scale - gaps) / max(7, count))
        bar = canvas.centred(bar, each * count + gaps, t.BUTTON_HEIGHT)
        for group in groups:
            canvas.buttons(canvas.cut(bar, "left", each * len(group), t.MARGIN), group)

    def overlay(self, surface: Surface) -> list[Rect]:
        drawn = self.table.overlay(surface) + self.gesture.overlay(surface)
        if self._confetti:
            drawn += self._confetti.draw(
                surface, self.app.now, Vector2(self.table.view.bounds.center)
            )
        if self._dots:
            start, size = self._dots
            for dot in range(3):
                lit = int(self.app.now * 4) % 3 == dot
                image = disc(size, self.app.theme.accent if lit else self.app.theme.frame)
                drawn.append(blit_centred(surface, image, start + Vector2(dot * 1.7, 0.3) * size))
        return drawn
