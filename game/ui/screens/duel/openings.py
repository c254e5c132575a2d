"""Which first moves of the duel win, piece by piece."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect
from pygame.event import Event

from game.geometry.pieces import Piece
from game.play.duel import duel_level, opening_session
from game.puzzles.scene import Style
from game.solver.answers import FirstMove
from game.solver.worker import jobs
from game.ui.drawing.sprites import piece_sprite
from game.ui.drawing.thumbnails import paint_position
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.routes import PlayRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell

_ORDER = ("win", "loss", "unknown")


class OpeningsScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._duel, self._wall = duel_level(), Scroller()
        self.openings: list[FirstMove] = []
        self.piece = "N"

    def enter(self) -> None:
        if not self.openings:
            self.shell.solver.ask("openings", partial(setattr, self, "openings"), jobs.first_moves)

    def handle(self, event: Event) -> None:
        if self._wall.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def _of(self, piece: str) -> list[FirstMove]:
        own = (opening for opening in self.openings if opening.move.piece == piece)
        return sorted(own, key=lambda opening: _ORDER.index(opening.result))

    def _choose(self, piece: str) -> None:
        self.piece, self._wall.offset = piece, 0

    def _play(self, opening: FirstMove) -> None:
        self.shell.go(PlayRoute(opening_session(opening)))

    def _summary(self) -> str:
        if not self.openings:
            return (
                "Reading the book…" if self.shell.solver.busy("openings") else "There is no book."
            )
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
        style = Style(piece.colour, piece.name)
        canvas.blit(piece_sprite(piece.shape, cell, style), inner.center)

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
