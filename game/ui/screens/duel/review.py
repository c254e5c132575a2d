"""The screen that reviews a finished duel: a card for each of its one or two moments."""

from functools import partial

from pygame import Rect

from game.formats.pictures import board_text
from game.play.review import MOMENT_TITLES, Review
from game.play.session import Session
from game.play.sharing import game_code
from game.puzzles.duel import DuelPosition
from game.solver.duel.findings import Moment
from game.ui.drawing.exporting import with_code
from game.ui.drawing.thumbnails import paint_position
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import EveryMoveRoute, MomentRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext

_CARD_WIDTH = 440
_CARD_HEIGHT = 620


class ReviewScreen(Screen):
    """Offers the moments that are worth a second look, and the table of every move."""

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.review = Review(session)

    def enter(self) -> None:
        if self.review.moments is None:
            self.review.find_moments(self.shell.solver, self._focus_next)
        elif self.focus != "every-move":
            self._focus_next()

    def _next_moment(self) -> Moment | None:
        """Return the first moment that the player has not been through."""
        moments = self.review.moments or []
        return next((each for each in moments if each.number not in self.review.learned), None)

    def _focus_next(self) -> None:
        moment = self._next_moment()
        self.set_focus(("moment", moment.number) if moment else "back")

    def board_text(self) -> str:
        return reviewed_board_text(self.shell, self.review, self.review.game)

    def paint(self, canvas: Canvas) -> None:
        review = self.review
        page, _ = self.header(canvas, gettext("Review"), review.outcome())
        button_row = canvas.cut(page, "bottom", t.BUTTON_HEIGHT, t.WIDE)
        if review.moments:
            count = len(review.moments)
            row = canvas.centred(page, count * _CARD_WIDTH, _CARD_HEIGHT)
            places = canvas.columns(row, count, t.WIDE)
            for moment, place in zip(review.moments, places, strict=True):
                self._paint_card(canvas, place, moment)
        else:
            line = canvas.cut(page, "bottom", 48)
            paint_position(canvas, canvas.centred(page, 400, 400), review.duel, review.game)
            if self.shell.solver.busy("moments"):
                canvas.text(gettext("Working it out…"), line, align="centre")
        show_table = partial(self.shell.go, EveryMoveRoute(review))
        every_move = Command("every-move", gettext("Every move"), "menu", show_table)
        canvas.button(canvas.centred(button_row, 240, t.BUTTON_HEIGHT), every_move)

    def _paint_card(self, canvas: Canvas, place: Rect, moment: Moment) -> None:
        """Paint a moment's board and its question; or, once it is answered, what it taught."""
        review = self.review
        theme = canvas.theme
        canvas.card(place, radius=t.WIDE)
        rest = canvas.inset(place, t.MARGIN, t.WIDE)
        title = canvas.cut(rest, "top", 36)
        canvas.text(MOMENT_TITLES[moment.kind], title, t.HEADING + 2, align="centre", bold=True)
        caption = canvas.cut(rest, "top", 24, t.WIDE)
        canvas.text(review.caption(moment), caption, t.BODY - 1, theme.soft_ink, "centre")
        button = canvas.centred(canvas.cut(rest, "bottom", t.BUTTON_HEIGHT, t.GAP), 240, 46)
        words = canvas.cut(rest, "bottom", 76, t.GAP)
        letters = self.shell.profile.settings.letters
        paint_position(canvas, rest, review.duel, review.position(moment.number), letters=letters)

        if learned := review.learned.get(moment.number):
            canvas.text(learned, words, t.BODY + 1, theme.good, "centre", bold=True)
            # Translators: a button that opens a moment of the game once more.
            label = gettext("Look again")
        else:
            canvas.text(review.invitation(moment), words, t.BODY + 1, align="centre")
            label = gettext("Take a look")
        look = partial(self.shell.go, MomentRoute(review, moment))
        is_next = moment is self._next_moment()
        canvas.button(button, Command(("moment", moment.number), label, "review", look, is_next))


def reviewed_board_text(shell: Shell, review: Review, position: DuelPosition) -> str:
    """Return a position of a reviewed duel as text, with the code that plays on from it."""
    make_code = partial(game_code, review.play_on(position), shell.profile.catalog)
    return with_code(board_text(review.duel, position), make_code)
