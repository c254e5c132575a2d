"""The screen on which a duel is set up."""

from functools import partial

from pygame import Rect
from pygame.event import Event

from game.geometry.surfaces import Wrap
from game.play.duel import duel_level
from game.play.duels import kept_duels, new_duel, next_strength, seats_of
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
from game.words import gettext, ngettext, pgettext

_SEAT_COUNTS = (2, 3)
_SEAT_TITLES = (
    pgettext("order of play", "Starts"),
    pgettext("order of play", "Second"),
    pgettext("order of play", "Third"),
)
_WRAPS = (Wrap.PLANE, Wrap.CYLINDER, Wrap.TORUS)
_LONGEST_NAME = 20
_HUMANS = (PERSON, FRIEND)
_CHAPTER_BUTTONS = {
    "duel-school": Command("lessons", gettext("Lessons"), "hint", None),
    # Translators: duel positions in which the player must find the win.
    "duel-problems": Command("problems", gettext("Problems"), "grid", None),
}
"""The buttons that open the chapters about the duel, by chapter id. Actions are added later."""

_PLAYER_LABELS: dict[str, str] = {
    PERSON: gettext("Person"),
    FRIEND: gettext("By message"),
    **{strength: seats_of((strength,))[0].name for strength in Strength},
}
_PLAYER_DESCRIPTIONS = {
    PERSON: gettext("A person at this computer."),
    FRIEND: gettext("A friend elsewhere. You send each other a code after each move."),
    Strength.EASY: gettext("Sees only the last move or two."),
    Strength.MEDIUM: gettext("Sees the endgame coming."),
    Strength.HARD: gettext("Sees to the end from the middle of the game."),
    Strength.PERFECT: gettext("Unbeatable if it starts, or if you open with a losing move."),
}


class DuelSetupScreen(Screen):
    """Lets the player choose the surface, and who sits in each seat. The first seat starts."""

    def __init__(self, shell: Shell) -> None:
        """Offer the players of the latest duel, or else a person against Easy."""
        super().__init__(shell)
        self._kept_duels = kept_duels(shell.profile)
        self.players: list[str] = [PERSON, Strength.EASY]
        """Who sits in each seat: a person, a friend elsewhere, or a strength of computer."""

        names: tuple[str, ...] = ()
        if self._kept_duels:
            latest = self._kept_duels[0]
            if all(player in PLAYERS for player in latest.players):
                self.players = list(latest.players)
                names = latest.names
        self._name_fields = []
        for seat in range(max(_SEAT_COUNTS)):
            name = names[seat] if seat < len(names) else ""
            field = TextField(name, ("name", seat), _LONGEST_NAME, blank=gettext("Name"))
            self._name_fields.append(field)
        self._wrap = Wrap.PLANE
        self.focus = "start"

    def enter(self) -> None:
        """Put the focus on Your duels if the latest one is unfinished, or else on Start."""
        self._kept_duels = kept_duels(self.shell.profile)
        if self.focus in ("start", "kept"):
            is_unfinished = self._kept_duels and self._kept_duels[0].winner is None
            self.focus = "kept" if is_unfinished else "start"

    # Input.

    @property
    def typing(self) -> bool:
        return any(field.editing for field in self._name_fields)

    def handle(self, event: Event) -> None:
        if self.typing:
            self.repaint()
        for field in self._name_fields:
            if field.handle(event):
                return
        super().handle(event)

    def _choose_seat_count(self, index: int) -> None:
        """Drop the third seat, or add one for Easy. A duel of three cannot be by message."""
        count = _SEAT_COUNTS[index]
        if count > 2:
            self._replace_friend_with_person()
        self.players = [*self.players, Strength.EASY][:count]

    def _choose_wrap(self, index: int) -> None:
        self._wrap = _WRAPS[index]

    def _choose_player(self, seat: int, index: int) -> None:
        """Seat the player `PLAYERS[index]`. A duel by message is always between two people."""
        player = PLAYERS[index]
        if player == FRIEND:
            self.players = [PERSON, PERSON]
            seat = min(seat, 1)
        elif player != PERSON:
            self._replace_friend_with_person()
        self.players[seat] = player

    def _replace_friend_with_person(self) -> None:
        self.players = [PERSON if player == FRIEND else player for player in self.players]

    def _rotate_seats(self) -> None:
        """Move each player and name up one seat, and the first to the last seat."""
        count = len(self.players)
        names = [field.text for field in self._name_fields]
        self.players = [*self.players[1:], self.players[0]]
        for seat in range(count):
            self._name_fields[seat].text = names[(seat + 1) % count]

    def _start(self) -> None:
        names = tuple(
            field.text.strip() if player in _HUMANS else ""
            for player, field in zip(self.players, self._name_fields, strict=False)
        )
        level = duel_level(len(self.players), self._wrap)
        self.shell.go(PlayRoute(new_duel(level, tuple(self.players), names)))

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        goal = gettext("Take turns to place a piece on the 8×8 board. The last to place wins.")
        page, side = self.header(canvas, gettext("Duel"), goal, 170)
        column = canvas.centred(page, 860, 580)
        self._paint_options(canvas, canvas.cut(column, "top", 50, t.MARGIN))
        for seat in range(len(self.players)):
            self._paint_seat(canvas, canvas.cut(column, "top", 128, 10), seat)
        canvas.cut(column, "top", 12)
        canvas.buttons(canvas.cut(column, "top", 56), self._commands())
        paste = Command("paste", gettext("Paste a code"), "paste", self.shell.paste_board)
        canvas.button(side, paste)

    def _paint_options(self, canvas: Canvas, row: Rect) -> None:
        """Paint the choices of how many seats there are, of the surface, and of who starts."""
        counts = [
            ngettext("{count} seat", "{count} seats", count).format(count=count)
            for count in _SEAT_COUNTS
        ]
        chosen = len(self.players) - min(_SEAT_COUNTS)
        place = canvas.cut(row, "left", 220, t.WIDE)
        canvas.choice("seats", place, counts, chosen, self._choose_seat_count)
        surfaces = [SURFACE_NAMES[wrap] for wrap in _WRAPS]
        place = canvas.cut(row, "left", 350, t.WIDE)
        canvas.choice("wrap", place, surfaces, _WRAPS.index(self._wrap), self._choose_wrap)
        rotate = Command("rotate", gettext("Change who starts"), "turn", self._rotate_seats)
        canvas.button(row, rotate)

    def _paint_seat(self, canvas: Canvas, card: Rect, seat: int) -> None:
        """Paint a seat's card: its number, the choice of player, a description and a name."""
        player = self.players[seat]
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.WIDE, 12)
        badge = canvas.cut(inner, "left", 86, t.WIDE)
        paint_seat(canvas, canvas.cut(badge, "top", 56, t.GAP).center, seat, 46)
        canvas.text(_SEAT_TITLES[seat], badge, t.BODY - 1, align="centre", bold=True)
        labels = [_PLAYER_LABELS[option] for option in PLAYERS]
        row = canvas.cut(inner, "top", 54, t.GAP)
        canvas.choice(seat, row, labels, PLAYERS.index(player), partial(self._choose_player, seat))
        if player in _HUMANS:
            self._name_fields[seat].paint(canvas, canvas.cut(inner, "right", 220, t.GAP))
        canvas.text(self._describe(player), inner, t.SMALL, canvas.theme.soft_ink)

    def _describe(self, player: str) -> str:
        """Say how a player plays, or suggest a stronger one if this one is usually beaten."""
        is_proven_game = len(self.players) == 2 and self._wrap is Wrap.PLANE
        if player == Strength.PERFECT and not is_proven_game:
            return gettext("Looks as far as it can. Only the flat game for two has a proof.")
        if stronger := next_strength(self._kept_duels, player):
            # Translators: both are computer opponents, such as "Easy" and "Medium".
            advice = gettext("You have the measure of {opponent}. Try {stronger}.")
            return advice.format(opponent=_PLAYER_LABELS[player], stronger=_PLAYER_LABELS[stronger])
        return _PLAYER_DESCRIPTIONS[player]

    def _commands(self) -> list[Command]:
        """Return the bottom row of buttons."""
        go = self.shell.go
        commands = []
        for chapter in self.shell.profile.catalog.chapters:
            if button := _CHAPTER_BUTTONS.get(chapter.id):
                commands.append(button._replace(action=partial(go, BrowserRoute(chapter.id))))
        show_kept = partial(go, KeptDuelsRoute()) if self._kept_duels else None
        return [
            *commands,
            Command("openings", gettext("Openings"), "review", partial(go, OpeningsRoute())),
            Command("kept", gettext("Your duels"), "duel", show_kept),
            Command("start", pgettext("verb", "Start"), "play", self._start, primary=True),
        ]
