"""Stepping through a finished duel: who was winning, where it turned, and a better move."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.pictures import board_text
from game.play.review import Review
from game.play.session import Session
from game.puzzles.duel import DuelPosition
from game.ui.tabletop.highlights import Highlights, paint_seat
from game.ui.tabletop.painting import paint_tabletop
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Route, Shell


class ReviewScreen(Screen):
    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.review = Review(session)
        self.shown = self.review.moves
        """The board shows the position after this many moves."""

        self.better = False
        """Whether the better move is shown in place of the last one."""

        self._steered = False
        self._tabletop = Tabletop(shell, self.review.duel, self.review.game)
        self._list = Scroller()

    def enter(self) -> None:
        self.review.judge(self.shell.solver, self._judged)

    def _judged(self, n: int) -> None:
        if not self._steered and self.review.threw_away(n):
            self.go_to(n + 1)

    def go_to(self, n: int, better: bool = False) -> None:
        self.shown, self._steered = max(0, min(n, self.review.moves)), True
        self.better = better and self._slipped()
        self._tabletop.show(self._position())
        self.repaint()

    def _slipped(self) -> bool:
        return self.review.threw_away(self.shown - 1)

    def _position(self) -> DuelPosition:
        return (self.review.bettered if self.better else self.review.position)(self.shown)

    def play_on(self) -> None:
        """A new game from here. The reviewed one stays on the screen behind it."""
        self.shell.go(Route.PLAY, self.review.play_on(self._position()))

    def board_text(self) -> str:
        return board_text(self.review.duel, self._position())

    @property
    def animating(self) -> bool:
        return bool(self._tabletop.flights)

    def update(self, seconds: float) -> None:
        if self._tabletop.update():
            self.repaint()

    def overlay(self, surface: Surface) -> list[Rect]:
        return self._tabletop.overlay(surface)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.go_to(self.shown + (1 if event.key == pygame.K_RIGHT else -1))
        elif self._list.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, "Review", "Who would win from each position, with best play.")
        bar = canvas.centred(
            canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.TIGHT), 860, t.BUTTON_HEIGHT
        )
        text, bad = self._comment()
        line = canvas.cut(page, "bottom", 44, t.TIGHT)
        canvas.text(text, line, t.BODY + 1, canvas.theme.bad if bad else None, "centre")
        played = self._position()[len(self.review.duel.given) :]
        colour = canvas.theme.good if self.better else canvas.theme.bad if bad else t.LIGHT.ink
        highlights = Highlights(
            outlined=dict.fromkeys(played[-1:], colour),
            seats={p: n % 2 for n, p in enumerate(played)},
        )
        paint_tabletop(self._tabletop, canvas, page, highlights, tray=False)
        rows = canvas.inset(self._tabletop.layout.tray, t.GAP)
        keys: list[Hashable] = [("position", n) for n in range(self.review.moves + 1)]
        with self._list.grid(
            canvas, rows, keys, 220 if rows.width > 2 * rows.height else 2000, 42, 2
        ) as places:
            for n, place, _ in places:
                self._paint_row(canvas, place, n)
        shown, last = self.shown, self.review.moves
        play_on = self.play_on if shown < last or self.better else None
        toggle = partial(self.go_to, shown, not self.better) if self._slipped() else None
        canvas.buttons(
            bar,
            [
                Command(
                    "earlier", "Earlier", "back", partial(self.go_to, shown - 1) if shown else None
                ),
                Command(
                    "later",
                    "Later",
                    "next",
                    partial(self.go_to, shown + 1) if shown < last else None,
                ),
                Command("better", "Move played" if self.better else "Better move", "hint", toggle),
                Command("play-on", "Play on from here", "play", play_on, primary=True),
            ],
        )

    def _paint_row(self, canvas: Canvas, place: Rect, n: int) -> None:
        theme, review = canvas.theme, self.review
        if canvas.target(("position", n), place, partial(self.go_to, n)) or n == self.shown:
            canvas.box(place, t.mix(theme.card, theme.accent, 0.2 if n == self.shown else 0.08))
        row, slip = canvas.inset(place, t.GAP, t.TIGHT), review.threw_away(n - 1)
        counter = canvas.cut(row, "left", 26, t.GAP)
        if n:
            paint_seat(canvas, counter.center, (n - 1) % 2, 24)
        move = review.position(n)[-1].piece + "  slip" * slip if n else "Start"
        canvas.text(
            move, canvas.cut(row, "left", 62), t.BODY - 1, theme.bad if slip else None, bold=True
        )
        winner = review.winner(n)
        value = "not known" if n in review.verdicts else "…"
        if winner is not None:
            value = f"won for {self.review.seats[winner].whom}"
        canvas.text(value, row, t.BODY - 2, theme.soft_ink, "right")

    def _comment(self) -> tuple[str, bool]:
        n, winner = self.shown, self.review.winner(self.shown)
        piece, mover = self._position()[-1].piece if n else "", self.review.seats[(n - 1) % 2]
        if self.better:
            return (
                f"The {piece} here would have kept the win for {mover.whom}.",
                False,
            )
        if self._slipped():
            last = " That decided the game." if n - 1 == self.review.deciding_slip() else ""
            return f"{mover.name} had a win, and threw it away with this {piece}.{last}", True
        if winner is None:
            return (
                "Who wins from here is not known."
                if n in self.review.verdicts
                else "Working it out…",
                False,
            )
        if n == self.review.moves:
            return f"{mover.name} placed the last piece.", False
        return f"From here, best play wins for {self.review.seats[winner].whom}.", False
