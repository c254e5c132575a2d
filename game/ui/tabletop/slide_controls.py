"""The buttons, keys and taps that step through slides and answer their questions."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame.event import Event

from game.play.slideshow import Slideshow
from game.puzzles.slides import Answer, Question
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.screen import Screen
from game.words import gettext, pgettext

_BUTTON_PADDING = 84
"""The room round the label of an answer's button, for its icon, its margins and the gap."""


class SlideControls:
    """What any screen needs to let the player work a slideshow by mouse, finger or keys.

    The screen draws `Slideshow.slide` itself. It calls `paint` after it has painted the tabletop,
    and offers each event to `handle` first. `changed` is called whenever the slide has changed.
    """

    def __init__(
        self, screen: Screen, tabletop: Tabletop, close: Action, changed: Action | None = None
    ) -> None:
        self._screen = screen
        self._tabletop = tabletop
        self._close = close
        self._changed = changed

    def first_focus(self, show: Slideshow) -> Hashable:
        """Return the key of the control that the keyboard starts on: Next, or a possible answer.

        It is never Show me, so that holding Enter down gives nothing away.
        """
        if show.question is None:
            return "onward"
        answers = self._possible_answers(show, show.question)
        if not answers:
            return "close"
        return answers[0] if show.wants_move else ("answer", answers[0])

    def _possible_answers(self, show: Slideshow, question: Question) -> Sequence[Answer]:
        """Return what the player can choose from. For a move, these are the pieces to pick up."""
        tabletop = self._tabletop
        if question.asks_for == "choice":
            return range(len(question.options))
        if question.asks_for == "square":
            return sorted(tabletop.puzzle.board.free)
        return self._pieces_on_offer(show)

    def _pieces_on_offer(self, show: Slideshow) -> list[str]:
        """Return the names of the tray's pieces, without those that the question has laid out."""
        tabletop = self._tabletop
        laid_out = tabletop.placed.union(show.slides[show.at].trial)
        left = tabletop.puzzle.pieces_left(laid_out)
        return [name for name in tabletop.tray.pieces.by_name if name in left.by_name]

    # Input.

    def handle(self, show: Slideshow, event: Event) -> bool:
        """Act on a key of the slideshow, or on a tap that answers. Return whether it was one."""
        if event.type == pygame.KEYDOWN:
            return self._press_key(show, event.key)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            answer = self._answer_at(show, event.pos)
            if answer is not None:
                self._answer(show, answer)
                return True
        return False

    def go_on(self, show: Slideshow) -> None:
        """Go to the next slide, or close the slides after the last."""
        if show.at_end:
            self._close()
            self._screen.repaint()
        else:
            self._do(show, partial(show.move, 1))

    def _press_key(self, show: Slideshow, key: int) -> bool:
        """Act on a key. W, which opens Why?, also goes on. A question leaves the arrows free."""
        if key == pygame.K_ESCAPE or (key == pygame.K_w and show.at_end):
            self._close()
            self._screen.repaint()
        elif key == pygame.K_w and show.question:
            self._do(show, show.show_me)
        elif key == pygame.K_PAGEUP or (key == pygame.K_LEFT and not show.question):
            self._do(show, partial(show.move, -1))
        elif key in (pygame.K_w, pygame.K_RIGHT, pygame.K_PAGEDOWN) and not show.question:
            self._do(show, partial(show.move, 1))
        else:
            return False
        return True

    def _answer_at(self, show: Slideshow, position: tuple[int, int]) -> Answer | None:
        """Return the square or the tray piece at a point, if the question asks for such a thing."""
        question = show.question
        answer: Answer | None
        if question and question.asks_for == "square":
            answer = self._tabletop.view.cell_at(position)
        elif question and question.asks_for == "piece":
            answer = self._tabletop.tray.piece_at(position)
        else:
            return None
        return answer if answer in self._possible_answers(show, question) else None

    def _answer(self, show: Slideshow, answer: Answer) -> None:
        """Give an answer. A wrong one gets a soft click, and no buzzer."""
        is_right = self._do(show, partial(show.answer, answer))
        self._tabletop.shell.sound("hint" if is_right else "turn")

    def _do(self, show: Slideshow, change: Callable[[], object]) -> object:
        """Make a change to the slideshow, bring the screen up to date, and return its result."""
        before = show.slides[show.at]
        result = change()
        if self._changed:
            self._changed()
        if show.slides[show.at] is not before:
            self._screen.focus = self.first_focus(show)
        self._screen.repaint()
        return result

    # Drawing.

    def paint(
        self, canvas: Canvas, bar: Rect, show: Slideshow, tools: Sequence[Command] = ()
    ) -> None:
        """Paint the row of buttons. `tools`, such as Turn, join it when a move is asked for.

        Next and Got it are in the middle, and Close is at the right end. So one click too many
        never lands on Undo, nor on Show me.
        """
        middle = canvas.centred(bar, 170, t.BUTTON_HEIGHT)
        before = Rect(bar.x, bar.y, middle.x - canvas.px(t.GAP) - bar.x, bar.height)
        after = before.move(bar.right - before.right, 0)
        close_place = canvas.cut(after, "right", 124, t.GAP)

        go_back = partial(self._do, show, partial(show.move, -1)) if show.at > 0 else None
        earlier = Command("earlier", pgettext("slide", "Earlier"), "back", go_back)
        question = show.question
        if question:
            self._add_answer_targets(canvas, show, question)
            show_me_place = canvas.cut(after, "right", 150, t.MARGIN)
            canvas.button(canvas.cut(before, "left", 140, t.MARGIN), earlier)
            self._paint_answer_buttons(canvas, before.union(after), show, tools, middle.centerx)
            show_me = partial(self._do, show, show.show_me)
            canvas.button(show_me_place, Command("show-me", gettext("Show me"), "hint", show_me))
        else:
            canvas.button(canvas.cut(before, "right", 140, t.WIDE), earlier)
            _paint_count(canvas, before, show)
            canvas.button(middle, self._onward_command(show))
            if show.slide.detail:
                open_detail = partial(self._do, show, show.open_detail)
                # Translators: a button that goes through the moves that a slide sums up.
                more = Command("more", gettext("Show each one"), "review", open_detail)
                canvas.cut(after, "right", t.WIDE)
                canvas.button(after, more)
        canvas.button(close_place, Command("close", gettext("Close"), "cross", self._close))

    def _onward_command(self, show: Slideshow) -> Command:
        go_on = partial(self.go_on, show)
        if show.at_end:
            return Command("onward", gettext("Got it"), "check", go_on, primary=True)
        return Command("onward", pgettext("slide", "Next"), "next", go_on, primary=True)

    def _paint_answer_buttons(
        self, canvas: Canvas, room: Rect, show: Slideshow, tools: Sequence[Command], centre: int
    ) -> None:
        """Paint a choice's options, or else the tools, as near to x = `centre` as `room` allows.

        Show me puts a tick on the right option.
        """
        commands = list(tools) if show.wants_move else []
        for index, label in enumerate(show.question.options if show.question else ()):
            is_shown = show.is_pointing and index == show.wanted
            icon = "check" if is_shown else ""
            choose = partial(self._answer, show, index)
            commands.append(Command(("answer", index), label, icon, choose, primary=is_shown))
        if commands:
            widest = max(canvas.text_width(command.label, bold=True) for command in commands)
            row = canvas.centred(room, (widest + _BUTTON_PADDING) * len(commands), t.BUTTON_HEIGHT)
            row.centerx = centre
            canvas.buttons(row.clamp(room), commands)

    def _add_answer_targets(self, canvas: Canvas, show: Slideshow, question: Question) -> None:
        """Let the keyboard reach each square or tray piece. `handle` takes the taps on them."""
        tabletop = self._tabletop
        places: dict[Answer, Rect] = {}
        if question.asks_for == "square":
            for cell in sorted(tabletop.puzzle.board.free):
                places[cell] = canvas.inset(tabletop.view.cell_rect(cell), 4)
        elif question.asks_for == "piece":
            for name in self._pieces_on_offer(show):
                places[name] = tabletop.tray.rect(name)
        for answer, place in places.items():
            choose = partial(self._answer, show, answer)
            canvas.target(("answer", answer), place, choose, radius=4, mouse=False)


def _paint_count(canvas: Canvas, place: Rect, show: Slideshow) -> None:
    # Translators: which slide of an explanation is on show.
    count = gettext("{number} of {total}").format(number=show.at + 1, total=len(show.slides))
    canvas.text(count, place, t.BODY, canvas.theme.soft_ink, "right")
