"""Stepping through a finished duel: who was winning, where it turned, and why."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.pictures import board_text
from game.play.review import Review
from game.play.session import Session
from game.play.sharing import game_code
from game.play.slideshow import Slideshow
from game.puzzles.duel import DuelPosition
from game.puzzles.slides import Slide
from game.ui.drawing.exporting import with_code
from game.ui.tabletop.highlights import Highlights, paint_seat
from game.ui.tabletop.painting import paint_tabletop
from game.ui.tabletop.slides import paint_slide_buttons, steer
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute, RetryRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.review = Review(session)
        self.shown = self.review.moves
        """The board shows the position after this many moves."""

        self.better = False
        """Whether the better move is shown in place of the last one."""

        self.slideshow: Slideshow | None = None
        self._steered = self._asked_why = False
        self.tabletop = Tabletop(shell, self.review.duel, self.review.game)
        self._list = Scroller()

    def enter(self) -> None:
        self.review.judge(self.shell.solver, self._judged)
        self._study()

    def _judged(self, n: int) -> None:
        if not self._steered and self.review.threw_away(n):
            self.go_to(n + 1)
        self._study()

    def _study(self) -> None:
        self.review.study(self.shell.solver, self._position())

    def go_to(self, n: int, better: bool = False) -> None:
        self.shown, self._steered = max(0, min(n, self.review.moves)), True
        self.better = better and self._slipped()
        self.slideshow, self._asked_why = None, False
        if not isinstance(self.focus, str):  # then it is on no button
            self.focus = "position", self.shown
        self.tabletop.show(self._position())
        self._study()
        self.repaint()

    def why(self) -> None:
        """The slides open as soon as the position has been studied."""
        self._steered = self._asked_why = True
        self._study()
        self.repaint()

    def _show(self, slides: list[Slide]) -> None:
        """Slides lay the last move on the board themselves."""
        self.slideshow, self._asked_why = Slideshow(slides) if slides else None, False
        self.focus = "onward" if slides else "why"
        self.tabletop.show(self._position()[: -1 if slides and self.shown else None])
        self.tabletop.flights.clear()
        self.repaint()

    def _close_slides(self) -> None:
        self._show([])

    def _slipped(self) -> bool:
        return self.review.threw_away(self.shown - 1)

    def _position(self) -> DuelPosition:
        return (self.review.bettered if self.better else self.review.position)(self.shown)

    def play_on(self) -> None:
        """A new game from here. The reviewed one stays on the screen behind it."""
        self.shell.go(PlayRoute(self.review.play_on(self._position())))

    def board_text(self) -> str:
        code = partial(game_code, self.review.play_on(self._position()), self.shell.profile.catalog)
        return with_code(board_text(self.review.duel, self._position()), code)

    @property
    def animating(self) -> bool:
        return bool(self.tabletop.flights)

    def update(self, seconds: float) -> None:
        if self._asked_why and (slides := self.review.why(self._position())):
            self._show(slides)
        if self.tabletop.update():
            self.repaint()

    def overlay(self, surface: Surface) -> list[Rect]:
        return self.tabletop.overlay(surface)

    def handle(self, event: Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if self.slideshow and steer(self.slideshow, event, self._close_slides):
            self.repaint()
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.go_to(self.shown + (1 if key == pygame.K_RIGHT else -1))
        elif key == pygame.K_w:
            self.why()
        elif self._list.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def slide(self) -> Slide:
        """What is said, and drawn over the position."""
        if self.slideshow:
            return self.slideshow.slide
        if self._asked_why:
            return Slide("Working it out…")
        text = self.review.comment(self.shown, self.better)
        if self.better or not self._slipped():
            return Slide(text)
        reply = self.review.punishment(self.shown)
        return Slide(text, (reply,) if reply else (), tone="bad")

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, "Review", "Who would win from each position, with best play.")
        theme, slide = canvas.theme, self.slide()
        bar = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT)
        line = canvas.cut(page, "bottom", 48, t.TIGHT)
        canvas.text(slide.text, line, t.BODY + 1, getattr(theme, slide.tone), "centre")
        seats = self.review.seats_in(self._position())
        highlights = Highlights(seats=seats).showing(slide)
        colour = theme.good if self.better else theme.bad if self._slipped() else t.LIGHT.ink
        highlights.outlined = dict.fromkeys(list(seats)[-1:], colour)
        paint_tabletop(self.tabletop, canvas, page, highlights, tray=False)
        rows = canvas.inset(self.tabletop.layout.tray, t.GAP)
        keys: list[Hashable] = [("position", n) for n in range(self.review.moves + 1)]
        with self._list.grid(
            canvas, rows, keys, 220 if rows.width > 2 * rows.height else 2000, 42, 2
        ) as places:
            for n, place, _ in places:
                self._paint_row(canvas, place, n)
        if self.slideshow:
            paint_slide_buttons(canvas, bar, self.slideshow, self._close_slides)
        else:
            canvas.buttons(canvas.centred(bar, 1020, t.BUTTON_HEIGHT), self._commands())

    def _commands(self) -> list[Command]:
        review, n = self.review, self.shown
        earlier = partial(self.go_to, n - 1) if n else None
        later = partial(self.go_to, n + 1) if n < review.moves else None
        can_retry = review.can_retry(n - 1) and not self.better
        retry = partial(self.shell.go, RetryRoute(review, n - 1)) if can_retry else None
        toggle = partial(self.go_to, n, not self.better) if self._slipped() else None
        play_on = self.play_on if later or self.better else None
        return [
            Command("earlier", "Earlier", "back", earlier),
            Command("later", "Later", "next", later),
            Command("why", "Why?", "review", self.why),
            Command("retry", "Try again", "turn", retry, primary=True),
            Command("better", "Move played" if self.better else "Better move", "hint", toggle),
            Command("play-on", "Play on", "play", play_on, primary=not can_retry),
        ]

    def _paint_row(self, canvas: Canvas, place: Rect, n: int) -> None:
        theme, review = canvas.theme, self.review
        if canvas.target(("position", n), place, partial(self.go_to, n)) or n == self.shown:
            canvas.box(place, t.mix(theme.card, theme.accent, 0.2 if n == self.shown else 0.08))
        row, slip = canvas.inset(place, t.GAP, t.TIGHT), review.threw_away(n - 1)
        counter = canvas.cut(row, "left", 26, t.GAP)
        if n:
            paint_seat(canvas, counter.center, (n - 1) % 2, 24)
        move = "Slip: " * slip + review.position(n)[-1].piece if n else "Start"
        canvas.text(
            move, canvas.cut(row, "left", 62), t.BODY - 1, theme.bad if slip else None, bold=True
        )
        winner = review.winner(n)
        value = "not known" if n in review.verdicts else "…"
        if winner is not None:
            value = f"won for {self.review.seats[winner].whom}"
        canvas.text(value, row, t.BODY - 2, theme.soft_ink, "right")
