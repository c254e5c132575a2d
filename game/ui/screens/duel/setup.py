"""Choosing the seats of a duel. Seat 1 moves first."""

from functools import partial

from pygame import Rect
from pygame.event import Event

from game.geometry.surfaces import Wrap
from game.play.duel import duel_level
from game.play.duels import kept_duels, new_duel, next_strength
from game.play.session import FRIEND, PERSON, PLAYERS
from game.puzzles.wording import SURFACE_NAMES
from game.solver.answers import Strength
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import BrowserRoute, KeptDuelsRoute, OpeningsRoute, PlayRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.text_field import TextField

_WRAPS = (Wrap.PLANE, Wrap.CYLINDER, Wrap.TORUS)
_CHAPTERS = {
    "duel-school": Command("lessons", "Lessons", "hint", None),
    "duel-problems": Command("problems", "Problems", "grid", None),
}
_ABOUT = {
    PERSON: "A person at this computer.",
    FRIEND: "A friend elsewhere. You send each other a code after each move.",
    Strength.EASY: "Sees only the last move or two.",
    Strength.MEDIUM: "Sees the endgame coming.",
    Strength.HARD: "Sees to the end from the middle of the game.",
    Strength.PERFECT: "Unbeatable if it starts, or if you open with a losing move.",
}
_PERFECT_WITHOUT_BOOK = "Looks as far as it can. Only the flat game for two has a proof."


class DuelSetupScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kept = kept_duels(shell.profile)
        self.players, names = [PERSON, Strength.EASY], tuple[str, ...]()
        if self._kept and {*self._kept[0].players} <= {*PLAYERS}:
            self.players, names = list(self._kept[0].players), self._kept[0].names
        self._names = [
            TextField("".join(names[n : n + 1]), ("name", n), 20, "Name") for n in range(3)
        ]
        self.wrap = 0
        self.focus = "start"

    def enter(self) -> None:
        self._kept = kept_duels(self.shell.profile)
        if self.focus in ("start", "kept"):
            self.focus = "kept" if self._kept and self._kept[0].winner is None else "start"

    @property
    def typing(self) -> bool:
        return any(field.editing for field in self._names)

    def handle(self, event: Event) -> None:
        if self.typing:
            self.repaint()
        if not any(field.handle(event) for field in self._names):
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        goal = "Take turns to place a piece on the 8×8 board. The last to place wins."
        page, side = self.header(canvas, "Duel", goal, 170)
        column, go = canvas.centred(page, 860, 580), self.shell.go
        top = canvas.cut(column, "top", 50, t.MARGIN)
        seats = len(self.players) - 2
        canvas.choice(
            "seats",
            canvas.cut(top, "left", 220, t.WIDE),
            ["2 seats", "3 seats"],
            seats,
            self._resize,
        )
        surfaces, choose = [SURFACE_NAMES[wrap] for wrap in _WRAPS], partial(setattr, self, "wrap")
        canvas.choice("wrap", canvas.cut(top, "left", 350, t.WIDE), surfaces, self.wrap, choose)
        canvas.button(top, Command("rotate", "Change who starts", "turn", self._rotate))
        for seat in range(len(self.players)):
            self._paint_seat(canvas, canvas.cut(column, "top", 128, 10), seat)
        canvas.cut(column, "top", 12)
        commands = [
            _CHAPTERS[chapter.id]._replace(action=partial(go, BrowserRoute(chapter.id)))
            for chapter in self.shell.profile.catalog.chapters
            if chapter.id in _CHAPTERS
        ]
        commands += [
            Command("openings", "Openings", "review", partial(go, OpeningsRoute())),
            Command(
                "kept", "Your duels", "duel", partial(go, KeptDuelsRoute()) if self._kept else None
            ),
            Command("start", "Start", "play", self._start, True),
        ]
        canvas.buttons(canvas.cut(column, "top", 56), commands)
        canvas.button(side, Command("paste", "Paste a code", "paste", self.shell.paste_board))

    def _paint_seat(self, canvas: Canvas, card: Rect, seat: int) -> None:
        player = self.players[seat]
        canvas.card(card, radius=t.WIDE)
        card = canvas.inset(card, t.WIDE, 12)
        label = canvas.cut(card, "left", 86, t.WIDE)
        paint_seat(canvas, canvas.cut(label, "top", 56, t.GAP).center, seat, 46)
        canvas.text(("Starts", "Second", "Third")[seat], label, t.BODY - 1, None, "centre", True)
        options = ["By message" if name == FRIEND else name.title() for name in PLAYERS]
        row = canvas.cut(card, "top", 54, t.GAP)
        canvas.choice(seat, row, options, PLAYERS.index(player), partial(self._seat, seat))
        if player in (PERSON, FRIEND):
            self._names[seat].paint(canvas, canvas.cut(card, "right", 220, t.GAP))
        about = _ABOUT[player]
        if player == Strength.PERFECT and (len(self.players) > 2 or self.wrap):
            about = _PERFECT_WITHOUT_BOOK
        elif stronger := next_strength(self._kept, player):
            about = f"You have the measure of {player.title()}. Try {stronger.title()}."
        canvas.text(about, card, t.SMALL, canvas.theme.soft_ink)

    def _resize(self, index: int) -> None:
        players = [PERSON if index and player == FRIEND else player for player in self.players]
        self.players = [*players, Strength.EASY][: index + 2]

    def _rotate(self) -> None:
        count, names = len(self.players), [field.text for field in self._names]
        self.players = [*self.players[1:], self.players[0]]
        for seat in range(count):
            self._names[seat].text = names[(seat + 1) % count]

    def _seat(self, seat: int, index: int) -> None:
        """A duel by message is between two people."""
        if PLAYERS[index] == FRIEND:
            self.players, seat = [PERSON, PERSON], min(seat, 1)
        elif PLAYERS[index] != PERSON:
            self.players = [PERSON if player == FRIEND else player for player in self.players]
        self.players[seat] = PLAYERS[index]

    def _start(self) -> None:
        seats = zip(self.players, self._names, strict=False)
        names = tuple(name.text.strip() * (player in (PERSON, FRIEND)) for player, name in seats)
        level = duel_level(len(self.players), _WRAPS[self.wrap])
        self.shell.go(PlayRoute(new_duel(level, tuple(self.players), names)))
