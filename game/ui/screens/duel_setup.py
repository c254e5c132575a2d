"""Choosing the seats of a duel. Seat 1 moves first."""

from functools import partial
from typing import TYPE_CHECKING

from game.formats.level_file import Level
from game.geometry.boards import Board
from game.geometry.surfaces import Wrap
from game.play.session import PERSON, PLAYERS, Session
from game.solver.answers import Strength
from game.ui import routes
from game.ui import theme as t
from game.ui.canvas import Canvas, Command
from game.ui.marks import paint_seat
from game.ui.screen import Screen
from game.ui.screens.browser import BrowserScreen
from game.ui.screens.openings import OpeningsScreen
from game.ui.wording import SURFACE_NAMES

if TYPE_CHECKING:
    from game.ui.app import App

_WRAPS = (Wrap.PLANE, Wrap.CYLINDER, Wrap.TORUS)
PROBLEMS_CHAPTER = "duel-problems"
_ABOUT = {
    PERSON: "A person at this computer.",
    Strength.EASY: "Sees only the last move or two.",
    Strength.MEDIUM: "Sees the endgame coming.",
    Strength.HARD: "Sees to the end from the middle of the game.",
    Strength.PERFECT: "Unbeatable if it starts, or if you open with a losing move.",
}
_PERFECT_WITHOUT_BOOK = "Looks as far as it can. Only the flat game for two has a proof."


def duel_level(seats: int, wrap: Wrap = Wrap.PLANE) -> Level:
    definition = {
        "kind": "duel",
        "board": "\n".join(Board.rectangle(8, 8).picture()),
        "seats": seats,
    }
    if wrap is Wrap.PLANE:
        return Level("duel", "Duel", definition)
    return Level("duel", f"Duel on a {wrap}", definition | {"wrap": wrap.value})


class DuelSetupScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saved = app.profile.saved_game("duel")
        self.players = list(self._saved.players) if self._saved else [PERSON, Strength.EASY]
        self.wrap = 0
        self.focus = "Start"

    def enter(self) -> None:
        self._saved = self.app.profile.saved_game("duel")
        if self.focus in ("Start", "Resume"):
            self.focus = "Resume" if self._saved and not self._saved.finished else "Start"

    def paint(self, canvas: Canvas) -> None:
        goal = "Take turns to place a piece on the 8×8 board. The last to place wins."
        page, _ = self.header(canvas, "Duel", goal)
        column, theme = canvas.centred(page, 740, 580), canvas.theme
        top = canvas.cut(column, "top", 50, t.MARGIN)
        sizes = ["2 seats", "3 seats"]
        canvas.choice(
            "seats",
            canvas.cut(top, "left", 190, t.WIDE),
            sizes,
            len(self.players) - 2,
            self._resize,
        )
        rotate = Command("Change who starts", "turn", self._rotate)
        surfaces, choose_wrap = (
            [SURFACE_NAMES[wrap] for wrap in _WRAPS],
            partial(setattr, self, "wrap"),
        )
        canvas.choice(
            "wrap", canvas.cut(top, "left", 300, t.WIDE), surfaces, self.wrap, choose_wrap
        )
        canvas.button(top, rotate)
        for seat, player in enumerate(self.players):
            card = canvas.cut(column, "top", 124, 12)
            canvas.card(card, radius=t.WIDE)
            card = canvas.inset(card, t.WIDE)
            label = canvas.cut(card, "left", 96, t.WIDE)
            paint_seat(canvas, canvas.cut(label, "top", 54, t.GAP).center, seat, 46)
            canvas.text(
                ("Starts", "Second", "Third")[seat], label, t.BODY - 1, None, "centre", True
            )
            options, choose = [name.title() for name in PLAYERS], partial(self._seat, seat)
            canvas.choice(
                seat, canvas.cut(card, "top", 54, t.GAP), options, PLAYERS.index(player), choose
            )
            three = (len(self.players) > 2 or self.wrap) and player == Strength.PERFECT
            canvas.text(
                _PERFECT_WITHOUT_BOOK if three else _ABOUT[player], card, t.SMALL, theme.soft_ink
            )
        canvas.cut(column, "top", 12)
        commands = [Command("Start", "play", self._start, primary=True)]
        if self._saved and not self._saved.finished:
            resume = Command("Resume", "redo", partial(routes.play, self.app, self._saved), True)
            commands = [commands[0]._replace(primary=False), resume]
        if any(chapter.id == PROBLEMS_CHAPTER for chapter in self.app.catalog.chapters):
            commands.insert(0, Command("Problems", "grid", self._problems))
        commands.insert(0, Command("Openings", "review", self._openings))
        canvas.buttons(canvas.cut(column, "top", 56), commands)

    def _resize(self, index: int) -> None:
        self.players = [*self.players, Strength.EASY][: index + 2]

    def _rotate(self) -> None:
        self.players = [*self.players[1:], self.players[0]]

    def _seat(self, seat: int, index: int) -> None:
        self.players[seat] = PLAYERS[index]

    def _start(self) -> None:
        routes.play(
            self.app, Session(duel_level(len(self.players), _WRAPS[self.wrap]), tuple(self.players))
        )

    def _openings(self) -> None:
        self.app.show(OpeningsScreen(self.app, duel_level(2)))

    def _problems(self) -> None:
        self.app.show(BrowserScreen(self.app, PROBLEMS_CHAPTER))
