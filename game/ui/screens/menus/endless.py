"""Fresh puzzles at a chosen grade: one page of the Daily screen."""

from functools import partial

from pygame import Rect

from game.play.daily import ENDLESS, Endless
from game.play.session import Session
from game.puzzles.difficulty import GENERATED_GRADES, GRADE_NAMES
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import PlayRoute
from game.ui.toolkit.shell import Shell

_ABOUT = ("Compact boards, each with one solution.", "Every move can be reasoned out.")


class EndlessPage:
    def __init__(self, shell: Shell) -> None:
        self._shell, self.logical = shell, 0
        self._unfinished: dict[str, Session] = {}

    def enter(self) -> None:
        saved = filter(None, map(self._shell.profile.saved_game, ENDLESS))
        self._unfinished = {game.level.id: game for game in saved if not game.finished}

    def _play(self, game: Session) -> None:
        self._shell.go(PlayRoute(game))

    def paint(self, canvas: Canvas, page: Rect) -> None:
        card, play = canvas.centred(page, 480, 500), self._play
        canvas.card(card, radius=t.WIDE)
        column = canvas.inset(card, t.MARGIN)
        sorts, choose = ["Any board", "Pure logic"], partial(setattr, self, "logical")
        canvas.choice("sort", canvas.cut(column, "top", 52, t.GAP), sorts, self.logical, choose)
        about = "Making a puzzle…" if self._shell.solver.busy("deal") else _ABOUT[self.logical]
        canvas.text(
            about, canvas.cut(column, "top", 36, 12), t.BODY, canvas.theme.soft_ink, "centre"
        )
        for difficulty in range(GENERATED_GRADES):
            row, endless = (
                canvas.cut(column, "top", 76, 13),
                Endless(difficulty, bool(self.logical)),
            )
            if game := self._unfinished.get(endless.id):
                resume = Command(("resume", difficulty), "Resume", "", partial(play, game))
                canvas.button(canvas.cut(row, "right", 110, t.GAP), resume)
            new = partial(endless.deal, self._shell.solver, play)
            canvas.button(
                row, Command(("grade", difficulty), GRADE_NAMES[difficulty], "", new), t.HEADING
            )
