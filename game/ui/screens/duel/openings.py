"""The screen that shows which first moves of the duel win."""

from collections import Counter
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
from game.words import gettext, joined, ngettext, pgettext

_RESULT_ORDER = ("win", "loss", "unknown")


class OpeningsScreen(Screen):
    """Shows a row of pieces, and every first move with the chosen one. A click plays it out.

    The results come from the book, a file of proven openings that the solver reads.
    """

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._duel = duel_level()
        self._scroller = Scroller()
        self.openings: list[FirstMove] = []
        """Every first move. This is empty until the solver answers."""

        self._chosen_piece = "N"

    def enter(self) -> None:
        if not self.openings:
            self.shell.solver.ask("openings", self._take_openings, jobs.first_moves)

    def _take_openings(self, openings: list[FirstMove]) -> None:
        self.openings = openings

    def handle(self, event: Event) -> None:
        if self._scroller.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def _openings_with(self, piece_name: str) -> list[FirstMove]:
        """Return the first moves that place a piece, the winning ones first."""
        openings = [opening for opening in self.openings if opening.move.piece == piece_name]
        return sorted(openings, key=lambda opening: _RESULT_ORDER.index(opening.result))

    def _choose_piece(self, piece_name: str) -> None:
        self._chosen_piece = piece_name
        self._scroller.offset = 0

    def _play(self, opening: FirstMove) -> None:
        self.shell.go(PlayRoute(opening_session(opening)))

    def _summary(self) -> str:
        """Say how many first moves win and lose, or why there are none to show."""
        if not self.openings and self.shell.solver.busy("openings"):
            # Translators: the book is the table of proven opening moves.
            return gettext("Reading the book…")
        if not self.openings:
            return gettext("There is no book.")
        total = len(self.openings)
        results = Counter(opening.result for opening in self.openings)
        if results["unknown"]:
            tally = ngettext(
                "Of {total} first move, {wins} win and {losses} lose, and {unknown} are not known.",
                "Of {total} first moves, {wins} win and {losses} lose, "
                "and {unknown} are not known.",
                total,
            )
        else:
            tally = ngettext(
                "Of {total} first move, {wins} win and {losses} lose.",
                "Of {total} first moves, {wins} win and {losses} lose.",
                total,
            )
        tally = tally.format(
            total=total, wins=results["win"], losses=results["loss"], unknown=results["unknown"]
        )
        return joined([tally, gettext("Choose one to play it out.")])

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, gettext("Openings"), self._summary())
        pieces = list(self._duel.puzzle.pieces)
        row = canvas.cut(page, "top", 100, t.GAP)
        for piece, place in zip(pieces, canvas.columns(row, len(pieces), t.TIGHT), strict=True):
            self._paint_piece(canvas, place, piece)
        openings = self._openings_with(self._chosen_piece)
        keys = [opening.move for opening in openings]
        area = canvas.inset(page, -6, 0)  # the grid has a margin of its own
        with self._scroller.grid(canvas, area, keys, width=138, height=172, gap=12) as places:
            for index, place, visible in places:
                hovered = canvas.target(keys[index], place, partial(self._play, openings[index]))
                if visible:
                    canvas.card(place, canvas.theme.hover if hovered else None)
                    self._paint_opening(canvas, canvas.inset(place, t.GAP), openings[index])

    def _paint_piece(self, canvas: Canvas, place: Rect, piece: Piece) -> None:
        """Paint the button that chooses a piece, with how many of its first moves win."""
        theme = canvas.theme
        hovered = canvas.target(piece.name, place, partial(self._choose_piece, piece.name))
        if piece.name == self._chosen_piece:
            canvas.card(place, t.mix(theme.card, theme.accent, 0.24))
        else:
            canvas.card(place, theme.hover if hovered else None)
        inner = canvas.inset(place, t.TIGHT, 6)
        line = canvas.cut(inner, "bottom", 20)
        if openings := self._openings_with(piece.name):
            wins = len([opening for opening in openings if opening.result == "win"])
            # Translators: how many of a piece's first moves win. There is very little room.
            tally = ngettext("{wins}/{total} win", "{wins}/{total} win", wins)
            tally = tally.format(wins=wins, total=len(openings))
            canvas.text(tally, line, t.SMALL - 1, theme.soft_ink, "centre")
        cell_size = min(int(inner.width / 5.5), canvas.px(18))  # five cells, and a margin
        sprite = piece_sprite(piece.shape, cell_size, Style(piece.colour, piece.name))
        canvas.blit(sprite, inner.center)

    def _paint_opening(self, canvas: Canvas, area: Rect, opening: FirstMove) -> None:
        """Paint a first move, with the reply that beats it if there is one, over its result."""
        theme = canvas.theme
        line = canvas.cut(area, "bottom", 26)
        reply = opening.refutation
        placed = (opening.move, reply) if reply else (opening.move,)
        paint_position(canvas, area, self._duel.puzzle, placed)
        if reply:
            result = gettext("Loses to this {piece}").format(piece=reply.piece)
            canvas.label("cross", result, line, theme.bad, t.SMALL - 1)
        elif opening.result == "win":
            canvas.label("check", pgettext("this move wins", "Wins"), line, theme.good, t.SMALL - 1)
        else:
            canvas.label("", gettext("Not known"), line, theme.soft_ink, t.SMALL - 1)
