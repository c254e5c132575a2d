"""The screen behind More: every seat of a duel, who starts, glued boards, problems and openings."""

from functools import partial

from pygame import Rect

from game.geometry.surfaces import Wrap
from game.play.duel_plan import HUMANS, MOST_SEATS
from game.play.rivals import RIVALS
from game.play.session import FRIEND, PERSON, PLAYERS
from game.puzzles.wording import SURFACE_NAMES
from game.ui.screens.duel.planning import PlanningScreen
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import OpeningsRoute
from game.words import gettext, ngettext, pgettext

_SEAT_COUNTS = (2, MOST_SEATS)
_SEAT_TITLES = (
    pgettext("order of play", "Starts"),
    pgettext("order of play", "Second"),
    pgettext("order of play", "Third"),
)
_WRAPS = (Wrap.PLANE, Wrap.CYLINDER, Wrap.TORUS)
_PLAYER_LABELS: dict[str, str] = {
    PERSON: gettext("Person"),
    FRIEND: gettext("By message"),
    **{strength: rival.name for strength, rival in RIVALS.items()},
}
# Translators: duel positions in which the player must find the win.
_PROBLEMS = Command("problems", gettext("Problems"), "grid", None)


class DuelOptionsScreen(PlanningScreen):
    """Lets the player choose the surface, and who sits in each seat. The first seat starts."""

    def paint(self, canvas: Canvas) -> None:
        page, _ = self.header(canvas, gettext("Duel"), self.plan.board.name)
        column = canvas.centred(page, 860, 580)
        self._paint_options(canvas, canvas.cut(column, "top", 50, t.MARGIN))
        for seat in range(len(self.plan.players)):
            self._paint_seat(canvas, canvas.cut(column, "top", 128, 10), seat)
        canvas.cut(column, "top", 12)
        show_openings = partial(self.shell.go, OpeningsRoute())
        commands = [
            self.chapter_command(_PROBLEMS, "duel-problems"),
            Command("openings", gettext("Openings"), "review", show_openings),
            self.start_command(),
        ]
        canvas.buttons(canvas.cut(column, "top", 56), commands)

    def _paint_options(self, canvas: Canvas, row: Rect) -> None:
        """Paint the choices of how many seats there are, of the surface, and of who starts."""
        plan = self.plan
        counts = [
            ngettext("{count} seat", "{count} seats", count).format(count=count)
            for count in _SEAT_COUNTS
        ]
        chosen = _SEAT_COUNTS.index(len(plan.players))
        place = canvas.cut(row, "left", 220, t.WIDE)
        canvas.choice("seats", place, counts, chosen, self._choose_seat_count)
        place = canvas.cut(row, "left", 350, t.WIDE)
        if plan.board.can_be_glued:
            surfaces = [SURFACE_NAMES[wrap] for wrap in _WRAPS]
            canvas.choice("wrap", place, surfaces, _WRAPS.index(plan.wrap), self._choose_wrap)
        rotate = Command("rotate", gettext("Change who starts"), "turn", plan.rotate_seats)
        canvas.button(row, rotate)

    def _paint_seat(self, canvas: Canvas, card: Rect, seat: int) -> None:
        """Paint a seat's card: its number, the choice of player, a description and a name."""
        player = self.plan.players[seat]
        canvas.card(card, radius=t.WIDE)
        inner = canvas.inset(card, t.WIDE, 12)
        badge = canvas.cut(inner, "left", 86, t.WIDE)
        paint_seat(canvas, canvas.cut(badge, "top", 56, t.GAP).center, seat, 46)
        canvas.text(_SEAT_TITLES[seat], badge, t.BODY - 1, align="centre", bold=True)
        labels = [_PLAYER_LABELS[option] for option in PLAYERS]
        row = canvas.cut(inner, "top", 54, t.GAP)
        canvas.choice(seat, row, labels, PLAYERS.index(player), partial(self._choose_player, seat))
        if player in HUMANS:
            self.paint_name_field(canvas, canvas.cut(inner, "right", 220, t.GAP), seat)
        canvas.text(self.plan.describe(player, self.kept), inner, t.SMALL, canvas.theme.soft_ink)

    def _choose_seat_count(self, index: int) -> None:
        self.plan.choose_seat_count(_SEAT_COUNTS[index])

    def _choose_wrap(self, index: int) -> None:
        self.plan.wrap = _WRAPS[index]

    def _choose_player(self, seat: int, index: int) -> None:
        self.plan.choose_player(seat, PLAYERS[index])
