"""The Endless screen, which deals a new board whenever the player likes."""

from functools import partial

from pygame import Rect

from game.play.daily import ENDLESS, Endless
from game.play.session import Session
from game.puzzles.difficulty import GENERATED_GRADES, GRADE_NAMES
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.words import gettext

_SORTS = (gettext("Any board"), gettext("Pure logic"))
_ANY_BOARD = 0
_PURE_LOGIC = 1


class EndlessScreen(Screen):
    """Offers a newly generated puzzle at each grade of difficulty."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._sort = _ANY_BOARD
        self._unfinished_games: dict[str, Session] = {}
        """By level id. Each sort and grade has one id, and so at most one saved game."""

    def enter(self) -> None:
        """Look for saved games that can be resumed."""
        self._unfinished_games = {}
        for level_id in ENDLESS:
            game = self.shell.profile.saved_game(level_id)
            if game and not game.finished:
                self._unfinished_games[game.level.id] = game

    def _choose_sort(self, sort: int) -> None:
        self._sort = sort

    def _play(self, game: Session) -> None:
        self.shell.go(PlayRoute(game))

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, gettext("Endless"), gettext("A new board whenever you like."))
        card = canvas.centred(page, 480, 500)
        canvas.card(card, radius=t.WIDE)
        column = canvas.inset(card, t.MARGIN)
        sorts = canvas.cut(column, "top", 52, t.GAP)
        canvas.choice("sort", sorts, _SORTS, self._sort, self._choose_sort)
        line = canvas.cut(column, "top", 36, 12)
        canvas.text(self._description(), line, t.BODY, canvas.theme.soft_ink, "centre")
        for grade in range(GENERATED_GRADES):
            self._paint_grade(canvas, canvas.cut(column, "top", 76, 13), grade)

    def _description(self) -> str:
        if self.shell.solver.busy("deal"):
            return gettext("Making a puzzle…")
        if self._sort == _PURE_LOGIC:
            return gettext("Every move can be reasoned out.")
        return gettext("Compact boards, each with one solution.")

    def _paint_grade(self, canvas: Canvas, row: Rect, grade: int) -> None:
        """Paint the button for a new puzzle of a grade, and Continue if one is unfinished."""
        endless = Endless(grade, logical=self._sort == _PURE_LOGIC)
        if game := self._unfinished_games.get(endless.id):
            resume = Command(("resume", grade), gettext("Continue"), "", partial(self._play, game))
            canvas.button(canvas.cut(row, "right", 130, t.GAP), resume)
        play_new = partial(endless.deal, self.shell.solver, self._play)
        canvas.button(row, Command(("grade", grade), GRADE_NAMES[grade], "", play_new), t.HEADING)
