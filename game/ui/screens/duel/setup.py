"""The screen on which a duel is set up: an opponent, a board, and Start."""

from functools import partial

from pygame import Rect

from game.formats.level_file import Level
from game.play.duel_plan import HUMANS, DuelPlan, painted_board
from game.play.rivals import RIVALS
from game.play.session import FRIEND, PERSON
from game.ui.drawing.faces import paint_face
from game.ui.drawing.thumbnails import paint_position
from game.ui.screens.duel.planning import PlanningScreen
from game.ui.tabletop.highlights import paint_seat
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.primitives import disc
from game.ui.toolkit.routes import DuelOptionsRoute, KeptDuelsRoute
from game.ui.toolkit.shell import Shell
from game.words import gettext

_LESSONS = Command("lessons", gettext("Lessons"), "hint", None)
_WAYS_TO_MEET = {
    PERSON: ("duel", gettext("Two players")),
    FRIEND: ("copy", gettext("By message")),
}
"""The icon and label for each opponent who is a person."""


class DuelSetupScreen(PlanningScreen):
    """Offers the four rivals, a person at this computer, and a friend elsewhere."""

    def __init__(self, shell: Shell, painted: Level | None = None) -> None:
        """Start from the latest duel. Raises BadInput if a `painted` level cannot have a duel."""
        board = painted_board(painted) if painted else None
        super().__init__(shell, DuelPlan.like_the_latest(shell.profile, board))
        self._has_painted_board = painted is not None

    def enter(self) -> None:
        """Put the focus on Your duels if the latest one is unfinished, or else on Start."""
        super().enter()
        if self.focus in ("start", "kept") and not self._has_painted_board:
            is_unfinished = self.kept and self.kept[0].winner is None
            self.focus = "kept" if is_unfinished else "start"

    def paint(self, canvas: Canvas) -> None:
        goal = gettext("Take turns to place a piece. The last to place wins.")
        page, side = self.header(canvas, gettext("Duel"), goal, 170)
        column = canvas.centred(page, 860, 610)
        places = canvas.columns(canvas.cut(column, "top", 220, 12), len(RIVALS), 12)
        for strength, place in zip(RIVALS, places, strict=True):
            self._paint_rival(canvas, place, strength)
        places = canvas.columns(canvas.cut(column, "top", 62, t.MARGIN), len(_WAYS_TO_MEET), 12)
        for opponent, place in zip(_WAYS_TO_MEET, places, strict=True):
            self._paint_card(canvas, place, opponent)
            icon, label = _WAYS_TO_MEET[opponent]
            canvas.label(icon, label, canvas.inset(place, 48, 0), canvas.theme.ink, t.BODY + 2)
        buttons = canvas.cut(column, "bottom", 56, t.MARGIN)
        players, board = canvas.columns(column, 2, 12)
        self._paint_players(canvas, canvas.inset(players, t.WIDE, 0))
        self._paint_board(canvas, board)
        canvas.buttons(buttons, self._commands())
        paste = Command("paste", gettext("Paste a code"), "paste", self.shell.paste_board)
        canvas.button(side, paste)

    def _paint_card(self, canvas: Canvas, card: Rect, opponent: str) -> None:
        """Paint the empty card that chooses an opponent. The chosen one has a rim and a tick."""
        theme = canvas.theme
        choose = partial(self.plan.choose_opponent, opponent)
        hovered = canvas.target(("opponent", opponent), card, choose, t.WIDE)
        if opponent != self.plan.opponent:
            canvas.card(card, theme.hover if hovered else None, t.WIDE)
            return
        canvas.box(card, t.mix(theme.card, theme.accent, 0.12), t.WIDE)
        canvas.box(card, theme.accent, t.WIDE, ring=3)
        tick = card.right - canvas.px(26), card.top + canvas.px(26)
        canvas.blit(disc(canvas.px(26), theme.accent), tick)
        canvas.icon("check", tick, theme.on_accent, 16)

    def _paint_rival(self, canvas: Canvas, card: Rect, strength: str) -> None:
        self._paint_card(canvas, card, strength)
        rival = RIVALS[strength]
        inner = canvas.inset(card, 12)
        line = canvas.cut(inner, "bottom", 24)
        canvas.text(rival.strength_name, line, t.SMALL + 1, canvas.theme.soft_ink, "centre")
        line = canvas.cut(inner, "bottom", 32, t.TIGHT)
        canvas.text(rival.name, line, t.HEADING + 2, align="centre", bold=True)
        paint_face(canvas, inner, strength, "glad" if strength == self.plan.opponent else "calm")

    def _paint_players(self, canvas: Canvas, area: Rect) -> None:
        """Say who plays whom and how. People who would not be called "You" can be named."""
        plan = self.plan
        opponent = plan.opponent
        area = canvas.centred(area, 400, 168 if opponent in HUMANS else 118)
        line = canvas.cut(area, "top", 48, t.TIGHT)
        canvas.text(plan.pairing(), line, t.TITLE - 2, align="centre", bold=True)
        if opponent is None:
            return
        if opponent != PERSON:
            about = plan.describe(opponent, self.kept)
            line = canvas.cut(area, "top", 56, t.GAP)
            canvas.text(about, line, t.BODY, canvas.theme.soft_ink, "centre")
        if opponent not in HUMANS:
            return
        for seat, player in enumerate(plan.players):
            if player == opponent:
                row = canvas.centred(canvas.cut(area, "top", 52, t.TIGHT), 300, t.BUTTON_HEIGHT)
                paint_seat(canvas, canvas.cut(row, "left", 40, t.GAP).center, seat, 34)
                self.paint_name_field(canvas, row, seat)

    def _paint_board(self, canvas: Canvas, area: Rect) -> None:
        """Paint the chosen board and its name, between arrows that lead to the others."""
        plan = self.plan
        area = canvas.inset(area, 48, 0)
        line = canvas.cut(area, "bottom", 30, t.TIGHT)
        canvas.text(plan.board.name, line, t.BODY + 2, align="centre", bold=True)
        for step, side, icon in ((-1, "left", "back"), (1, "right", "next")):
            place = canvas.centred(canvas.cut(area, side, 52, t.GAP), 52, 52)
            canvas.button(place, Command(("board", step), "", icon, partial(plan.step_board, step)))
        if not canvas.blind:
            duel = plan.level.puzzle
            paint_position(canvas, area, duel, duel.start(), largest=24)

    def _commands(self) -> list[Command]:
        """Return the bottom row of buttons. Your duels appears once there is one."""
        go = self.shell.go
        commands = [self.chapter_command(_LESSONS, "duel-school")]
        if self.kept:
            show_kept = partial(go, KeptDuelsRoute())
            commands.append(Command("kept", gettext("Your duels"), "duel", show_kept))
        # Translators: a button that shows more ways to set up a duel.
        more = Command(
            "more", gettext("More"), "settings", partial(go, DuelOptionsRoute(self.plan))
        )
        return [*commands, more, self.start_command()]
