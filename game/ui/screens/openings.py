"""Which first moves of the duel win, piece by piece."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.event import Event

from game.formats.colours import piece_colour
from game.formats.level_file import Level
from game.formats.pictures import board_text
from game.geometry.pieces import Piece
from game.play.session import PERSON, Session
from game.solver import jobs
from game.solver.answers import FirstMove, Strength
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas
from game.ui.screen import Screen
from game.ui.scrolling import Scroller
from game.ui.sprites import Finish, piece_sprite
from game.ui.thumbnails import paint_position

if TYPE_CHECKING:
    from game.ui.app import App

_ORDER = ("win", "loss", "unknown")


class OpeningsScreen(Screen):
    def __init__(self, app: "App", duel: Level) -> None:
        super().__init__(app)
        self._duel, self._wall = duel, Scroller()
        self.openings: list[FirstMove] = []
        self.piece = "N"

    def enter(self) -> None:
        if not self.openings:
            self.app.solver.ask("openings", partial(setattr, self, "openings"), jobs.first_moves)

    def handle(self, event: Event) -> None:
        if self._wall.handle(event, self.app.pointer):
            self.repaint()
        else:
            super().handle(event)

    def _of(self, piece: str) -> list[FirstMove]:
        own = (opening for opening in self.openings if opening.move.piece == piece)
        return sorted(own, key=lambda opening: _ORDER.index(opening.result))

    def _choose(self, piece: str) -> None:
        self.piece, self._wall.offset = piece, 0

    def _play(self, opening: FirstMove) -> None:
        """The opening is a given piece, and the person gets the side that can win."""
        wins = opening.result == "win"
        players = (Strength.PERFECT, PERSON) if wins else (PERSON, Strength.PERFECT)
        goal = "Your opening wins. Keep it won." if wins else "Find a reply that wins, if you can."
        picture = board_text(self._duel.puzzle.board, [opening.move])
        definition = {**self._duel.definition, "board": picture}
        level = Level("duel-opening", f"Opening with the {opening.move.piece}", definition, goal)
        routes.play(self.app, Session(level, players))

    def _summary(self) -> str:
        if not self.openings:
            return "Reading the book…" if self.app.solver.busy("openings") else "There is no book."
        wins, losses, unknown = (sum(o.result == r for o in self.openings) for r in _ORDER)
        rest = f", and {unknown} are not known" if unknown else ""
        totals = f"{wins} win and {losses} lose{rest}"
        return f"Of {len(self.openings)} first moves, {totals}. Choose one to play it out."

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, "Openings", self._summary())
        pieces = list(self._duel.puzzle.pieces)
        row = canvas.cut(page, "top", 100, t.GAP)
        for piece, place in zip(pieces, canvas.columns(row, len(pieces), t.TIGHT), strict=True):
            self._paint_piece(canvas, place, piece)
        shown = self._of(self.piece)
        keys: list[Hashable] = [opening.move for opening in shown]
        with self._wall.grid(canvas, canvas.inset(page, -6, 0), keys, 138, 172, 12) as places:
            for index, place, visible in places:
                hovered = canvas.target(keys[index], place, partial(self._play, shown[index]))
                if visible:
                    canvas.card(place, canvas.theme.hover if hovered else None)
                    self._paint_opening(canvas, canvas.inset(place, t.GAP), shown[index])

    def _paint_piece(self, canvas: Canvas, place: Rect, piece: Piece) -> None:
        theme, own = canvas.theme, self._of(piece.name)
        hovered = canvas.target(piece.name, place, partial(self._choose, piece.name))
        chosen = t.mix(theme.card, theme.accent, 0.24) if piece.name == self.piece else None
        canvas.card(place, chosen or (theme.hover if hovered else None))
        inner = canvas.inset(place, t.TIGHT, 6)
        tally = f"{sum(opening.result == 'win' for opening in own)}/{len(own)} win" * bool(own)
        canvas.text(tally, canvas.cut(inner, "bottom", 20), t.SMALL - 1, theme.soft_ink, "centre")
        cell = min(inner.width * 2 // 11, canvas.px(18))
        finish = Finish(piece_colour(piece.name), piece.name)
        canvas.blit(piece_sprite(piece.shape, cell, finish), inner.center)

    def _paint_opening(self, canvas: Canvas, inner: Rect, opening: FirstMove) -> None:
        theme, line, reply = canvas.theme, canvas.cut(inner, "bottom", 26), opening.refutation
        placed = (opening.move, reply) if reply else (opening.move,)
        paint_position(canvas, inner, self._duel.puzzle, placed)
        if reply:
            canvas.label("cross", f"Loses to this {reply.piece}", line, theme.bad, t.SMALL - 1)
        elif opening.result == "win":
            canvas.label("check", "Wins", line, theme.good, t.SMALL - 1)
        else:
            canvas.label("", "Not known", line, theme.soft_ink, t.SMALL - 1)
