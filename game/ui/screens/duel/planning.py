"""What the two screens that set up a duel share: the plan, its name fields, and Start."""

from functools import partial

from pygame import Rect
from pygame.event import Event

from game.play.duel_plan import MOST_SEATS, DuelPlan
from game.play.duels import kept_duels
from game.play.players import LONGEST_NAME
from game.solver.worker import jobs
from game.ui.drawing.badges import paint_badge
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.routes import BrowserRoute, PickPlayerRoute, PlayRoute
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.shell import Shell
from game.ui.toolkit.text_field import TextField
from game.words import gettext, pgettext


class PlanningScreen(Screen):
    """A screen that edits a plan for a duel, and can start it."""

    def __init__(self, shell: Shell, plan: DuelPlan) -> None:
        super().__init__(shell)
        self.plan = plan
        self.kept = kept_duels(shell.profile)
        self._name_fields = [
            TextField("", ("name", seat), LONGEST_NAME, blank=gettext("Name"))
            for seat in range(MOST_SEATS)
        ]
        self.focus = "start"
        plan.suggest_players(shell.players)

    def enter(self) -> None:
        """Have the solver get ready while the player chooses."""
        self.kept = kept_duels(self.shell.profile)
        self.shell.solver.ask("prepare", lambda _: None, jobs.prepare, self.plan.level.puzzle)

    @property
    def typing(self) -> bool:
        return any(field.editing for field in self._name_fields)

    def handle(self, event: Event) -> None:
        for seat, field in enumerate(self._name_fields):
            if field.editing:
                self.repaint()
                is_used = field.handle(event)
                self.plan.names[seat] = field.text
                if is_used:
                    return
        seats_before = list(self.plan.players)
        super().handle(event)
        if self.plan.players != seats_before:
            self.plan.suggest_players(self.shell.players)

    def paint_name_field(self, canvas: Canvas, rect: Rect, seat: int) -> None:
        """Paint a seat's name. If the computer has several players, a button picks one of them."""
        known = self.shell.players
        if self.plan.is_for_a_player(seat, known):
            rect = rect.copy()
            place = canvas.cut(rect, "right", t.BUTTON_HEIGHT + t.GAP, t.TIGHT)
            player = self.plan.player_in(seat, known)
            pick = partial(self.shell.go, PickPlayerRoute(partial(self.plan.seat_player, seat)))
            canvas.button(place, Command(("pick", seat), "", "" if player else "duel", pick))
            if player:
                paint_badge(canvas, canvas.inset(place, t.TIGHT), player.badge)
        field = self._name_fields[seat]
        field.text = self.plan.names[seat]
        field.paint(canvas, rect)

    def chapter_command(self, button: Command, chapter_id: str) -> Command:
        """Return a button that opens a chapter. It stays grey if the chapter was not loaded."""
        if any(chapter.id == chapter_id for chapter in self.shell.profile.catalog.chapters):
            return button._replace(action=lambda: self.shell.go(BrowserRoute(chapter_id)))
        return button

    def start_command(self) -> Command:
        return Command("start", pgettext("verb", "Start"), "play", self._start, primary=True)

    def _start(self) -> None:
        self.shell.go(PlayRoute(self.plan.start(self.shell.players)))
