"""Stepping through a finished duel: who was winning, where it turned, and a better move."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, cast

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.pictures import board_text
from game.play.review import Review
from game.play.session import Session
from game.puzzles.duel import Duel, Game
from game.puzzles.placing import PieceMove
from game.solver import jobs
from game.solver.answers import Verdict
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas, Command
from game.ui.marks import Marks, paint_seat
from game.ui.screen import Screen
from game.ui.scrolling import Scroller
from game.ui.table import Table
from game.ui.table_drawing import paint_table
from game.ui.wording import seat_names

if TYPE_CHECKING:
    from game.ui.app import App

_SECONDS_EACH = 20.0
_SECONDS_FOR_OPENING = 1.0  # the book knows it, or no search will


class ReviewScreen(Screen):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self._session, self._names = session, seat_names(session.players)
        self.review = Review(cast(Duel, session.level.puzzle), session.history.state)
        self.shown = self.review.moves
        """The board shows the position after this many moves."""

        self.better = False
        """Whether the better move is shown in place of the last one."""

        self._steered = False
        self._table = Table(app, self.review.duel, self.review.game)
        self._list = Scroller()

    def enter(self) -> None:
        if (n := self.review.next_to_judge()) is not None:
            position, take = self.review.position(n), partial(self._take, n)
            seconds = _SECONDS_EACH if len(position) > 1 else _SECONDS_FOR_OPENING
            self.app.solver.ask("review", take, jobs.judge, self.review.duel, position, seconds)

    def _take(self, n: int, verdict: Verdict) -> None:
        self.review.verdicts[n] = verdict
        if not self._steered and self.review.threw_away(n):
            self.go_to(n + 1)
        self.enter()

    def go_to(self, n: int, better: bool = False) -> None:
        self.shown, self._steered = max(0, min(n, self.review.moves)), True
        self.better = better and self._slipped()
        self._table.show(self._position())
        self.repaint()

    def _slipped(self) -> bool:
        return self.review.threw_away(self.shown - 1)

    def _position(self) -> Game:
        move = self.review.verdicts[self.shown - 1].move if self.better else None
        return (
            (*self.review.position(self.shown - 1), move)
            if move
            else self.review.position(self.shown)
        )

    def play_on(self) -> None:
        """A new game from here. The reviewed one stays on the screen behind it."""
        session = Session(self._session.level, self._session.players, helped=True)
        for placement in self._position()[len(self.review.duel.given) :]:
            session.history.play([PieceMove.placing(placement)])
        routes.play(self.app, session)

    def board_text(self) -> str:
        return board_text(self.review.duel.board, self._position())

    @property
    def animating(self) -> bool:
        return bool(self._table.flights)

    def update(self, seconds: float) -> None:
        if self._table.update():
            self.repaint()

    def overlay(self, surface: Surface) -> list[Rect]:
        return self._table.overlay(surface)

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.go_to(self.shown + (1 if event.key == pygame.K_RIGHT else -1))
        elif self._list.handle(event, self.app.pointer):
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
        marks = Marks(
            outlined=dict.fromkeys(played[-1:], colour),
            seats={p: n % 2 for n, p in enumerate(played)},
        )
        paint_table(self._table, canvas, page, marks, tray=False)
        rows = canvas.inset(self._table.layout.tray, t.GAP)
        keys: list[Hashable] = [("position", n) for n in range(self.review.moves + 1)]
        with self._list.grid(
            canvas, rows, keys, 220 if rows.width > 2 * rows.height else 2000, 42, 2
        ) as places:
            for n, place, _ in places:
                self._paint_row(canvas, place, n)
        shown, last = self.shown, self.review.moves
        play_on = self.play_on if shown < last or self.better else None
        toggle = partial(self.go_to, shown, not self.better) if self._slipped() else None
        canvas.buttons(bar, [
            Command("Earlier", "back", partial(self.go_to, shown - 1) if shown else None),
            Command("Later", "next", partial(self.go_to, shown + 1) if shown < last else None),
            Command("Move played" if self.better else "Better move", "hint", toggle),
            Command("Play on from here", "play", play_on, primary=True),
        ])  # fmt: skip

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
            value = f"won for {self._object(winner)}"
        canvas.text(value, row, t.BODY - 2, theme.soft_ink, "right")

    def _object(self, seat: int) -> str:
        return "you" if self._names[seat] == "You" else self._names[seat]

    def _comment(self) -> tuple[str, bool]:
        n, winner = self.shown, self.review.winner(self.shown)
        piece, mover = self._position()[-1].piece if n else "", self._names[(n - 1) % 2]
        if self.better:
            return (
                f"The {piece} here would have kept the win for {self._object((n - 1) % 2)}.",
                False,
            )
        if self._slipped():
            last = " That decided the game." if n - 1 == self.review.deciding_slip() else ""
            return f"{mover} had a win, and threw it away with this {piece}.{last}", True
        if winner is None:
            return (
                "Who wins from here is not known."
                if n in self.review.verdicts
                else "Working it out…",
                False,
            )
        if n == self.review.moves:
            return f"{mover} placed the last piece.", False
        return f"From here, best play wins for {self._object(winner)}.", False
