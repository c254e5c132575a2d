"""The player's duels, finished or not, and the tally against each opponent."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect
from pygame.event import Event

from game.play.duel import DuelGame
from game.play.duels import Kept, kept_duels, pairing, tallies
from game.play.session import PERSON, Session
from game.puzzles.wording import counted
from game.ui.drawing.exporting import copy_code
from game.ui.drawing.thumbnails import paint_position
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute, ReviewRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell


class KeptDuelsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._list, self._scores = Scroller(), Scroller()
        self._games: dict[str, Session | None] = {}
        """Only those that have been in view."""

    def enter(self) -> None:
        kept = kept_duels(self.shell.profile)
        self.duels, self.tallies = sorted(kept, key=lambda x: x.winner is not None), tallies(kept)
        self._games.clear()

    def handle(self, event: Event) -> None:
        pointer = self.shell.pointer
        if self._list.handle(event, pointer) or self._scores.handle(event, pointer, pages=False):
            self.repaint()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        page, side = self.header(canvas, "Your duels", counted(len(self.duels), "game"), 170)
        page = canvas.centred(page, 1100, 2000)
        if self.tallies:
            self._paint_tallies(canvas, canvas.cut(page, "right", 250, t.GAP))
        keys: list[Hashable] = [duel.id for duel in self.duels]
        with self._list.grid(canvas, page, keys, 2000, 84, t.GAP) as rows:
            for index, place, visible in rows:
                self._paint_row(canvas, place, self.duels[index], visible)
        canvas.button(side, Command("paste", "Paste a code", "paste", self.shell.paste_board))

    def _paint_tallies(self, canvas: Canvas, card: Rect) -> None:
        canvas.card(card, radius=t.WIDE)
        inner, pairs = canvas.inset(card, t.GAP, t.WIDE), list(self.tallies)
        canvas.text("Wins", canvas.cut(inner, "top", 32), t.HEADING, None, "centre", True)
        with self._scores.grid(canvas, inner, pairs, 2000, 34, 0) as rows:
            for index, row, _ in rows:
                (first, second), score = pairs[index], "{}–{}".format(*self.tallies[pairs[index]])
                canvas.text(first, canvas.cut(row, "left", 70), t.BODY - 1, None, "right")
                canvas.text(score, canvas.cut(row, "left", 70), t.BODY, None, "centre", True)
                canvas.text(second, row, t.BODY - 1)

    def _game(self, duel: Kept) -> Session | None:
        if duel.id not in self._games:
            self._games[duel.id] = self.shell.profile.saved_game(duel.id)
        return self._games[duel.id]

    def _open(self, route: type[PlayRoute | ReviewRoute], duel: Kept) -> None:
        if game := self._game(duel):
            self.shell.go(route(game))

    def _share(self, duel: Kept) -> None:
        if game := self._game(duel):
            copy_code(self.shell, DuelGame(game, self.shell.profile, self.shell.solver).code)

    def _paint_row(self, canvas: Canvas, place: Rect, duel: Kept, visible: bool) -> None:
        theme, seats, over = canvas.theme, duel.seats, duel.winner is not None
        hovered = canvas.target(duel.id, place, partial(self._open, PlayRoute, duel))
        if not visible and not canvas.blind:
            return
        canvas.card(place, theme.hover if hovered else None)
        row = canvas.inset(place, t.GAP)
        picture, game = canvas.cut(row, "left", 70, 12), self._game(duel) if visible else None
        if game:
            paint_position(canvas, picture, game.level.puzzle, game.history.state)
        buttons = canvas.inset(canvas.cut(row, "right", 216, t.GAP), 0, 12)
        review = Command(
            (duel.id, "open"), "Review", "review", partial(self._open, ReviewRoute, duel)
        )
        resume = Command(
            (duel.id, "open"),
            "Open" if over else "Resume",
            "",
            partial(self._open, PlayRoute, duel),
        )
        share = Command((duel.id, "share"), "Code", "copy", partial(self._share, duel))
        canvas.buttons(buttons, [review if over and len(seats) == 2 else resume, share])
        seat = (duel.moves if duel.winner is None else duel.winner) % len(seats)
        waits = not over and duel.players[seat] == PERSON
        state = f"{seats[seat].name} {'won' if over else 'to move'}"
        about = f"{state}  ·  {counted(duel.moves, 'move')}  ·  {duel.day.day} {duel.day:%b %Y}"
        canvas.text(pairing(seats), canvas.cut(row, "top", 38), t.BODY + 1, bold=True)
        canvas.text(about, row, t.SMALL, theme.accent if waits else theme.soft_ink, bold=waits)
