"""Choosing the seats of a duel. Seat 1 moves first."""

from functools import partial

from game.geometry.surfaces import Wrap
from game.play.duel import DUEL_ID, duel_level
from game.play.session import PERSON, PLAYERS, Session
from game.puzzles.wording import SURFACE_NAMES
from game.solver.answers import Strength
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Route, Shell

_WRAPS = (Wrap.PLANE, Wrap.CYLINDER, Wrap.TORUS)
_CHAPTERS = {
    "duel-school": Command("lessons", "Lessons", "hint", None),
    "duel-problems": Command("problems", "Problems", "grid", None),
}
_ABOUT = {
    PERSON: "A person at this computer.",
    Strength.EASY: "Sees only the last move or two.",
    Strength.MEDIUM: "Sees the endgame coming.",
    Strength.HARD: "Sees to the end from the middle of the game.",
    Strength.PERFECT: "Unbeatable if it starts, or if you open with a losing move.",
}
_PERFECT_WITHOUT_BOOK = "Looks as far as it can. Only the flat game for two has a proof."


class DuelSetupScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._saved = shell.profile.saved_game(DUEL_ID)
        self.players = list(self._saved.players) if self._saved else [PERSON, Strength.EASY]
        self.wrap = 0
        self.focus = "start"

    def enter(self) -> None:
        self._saved = self.shell.profile.saved_game(DUEL_ID)
        if self.focus in ("start", "resume"):
            self.focus = "resume" if self._saved and not self._saved.finished else "start"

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
        rotate = Command("rotate", "Change who starts", "turn", self._rotate)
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
        go, resuming = self.shell.go, self._saved and not self._saved.finished
        commands = [
            _CHAPTERS[chapter.id]._replace(action=partial(go, Route.BROWSER, chapter.id))
            for chapter in self.shell.profile.catalog.chapters
            if chapter.id in _CHAPTERS
        ]
        commands.append(Command("openings", "Openings", "review", partial(go, Route.OPENINGS)))
        commands.append(Command("start", "Start", "play", self._start, not resuming))
        if resuming:
            resume = partial(go, Route.PLAY, self._saved)
            commands.append(Command("resume", "Resume", "redo", resume, True))
        canvas.buttons(canvas.cut(column, "top", 56), commands)

    def _resize(self, index: int) -> None:
        self.players = [*self.players, Strength.EASY][: index + 2]

    def _rotate(self) -> None:
        self.players = [*self.players[1:], self.players[0]]

    def _seat(self, seat: int, index: int) -> None:
        self.players[seat] = PLAYERS[index]

    def _start(self) -> None:
        level = duel_level(len(self.players), _WRAPS[self.wrap])
        self.shell.go(Route.PLAY, Session(level, tuple(self.players)))
