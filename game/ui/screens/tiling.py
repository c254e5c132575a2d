"""A tiling level: the meter, the twins, and the gallery of solutions found."""

from typing import TYPE_CHECKING

from game.geometry.pieces import family
from game.play.session import Session
from game.puzzles.tiling import Tiling
from game.solver import jobs
from game.solver.answers import Count
from game.ui.canvas import Command
from game.ui.ending import Ending
from game.ui.looks import name_of
from game.ui.marks import Marks
from game.ui.screens.arranging import ArrangingScreen
from game.ui.screens.gallery import GalleryScreen, file_finds
from game.ui.screens.playing import Message
from game.ui.wording import amount, counted

if TYPE_CHECKING:
    from game.ui.app import App


class TilingScreen(ArrangingScreen[Tiling]):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session)
        self.remaining: Count | None = None
        self._impossible = False

    def enter(self) -> None:
        super().enter()
        if not self.total:
            start = self.puzzle.start()
            self.app.solver.ask("total", self._take_total, jobs.count, self.puzzle, start)
        file_finds(self.app, self.session.level)

    def game_ended(self) -> None:
        super().game_ended()
        file_finds(self.app, self.session.level)

    def as_tiling(self) -> Tiling:
        return self.puzzle

    def position_changed(self) -> None:
        super().position_changed()
        self.remaining, solver = None, self.app.solver
        solver.cancel("meter")
        if self.app.profile.settings.meter:
            solver.ask("meter", self._take_count, jobs.count, self.puzzle, self.history.state)

    def _take_count(self, count: Count) -> None:
        self.remaining = count

    def _take_total(self, count: Count) -> None:
        self.total, self._impossible = count.distinct or 0, count.distinct == 0

    def usual_goal(self) -> str:
        if self.puzzle.spare_cells:
            return "Fit every piece on the board; some cells stay empty."
        if self.puzzle.pieces.area == len(self.puzzle.board.free):
            return "Fill the board, using every piece."
        return "Fill the board; you need not use every piece."

    def tip(self) -> Message:
        if self._impossible:
            return Message("This board cannot be filled. Press Hint to see why.", "bad")
        return super().tip()

    def tally(self) -> Message | None:
        count = self.remaining
        if not self.app.profile.settings.meter or self.finished:
            return None
        if count is None:
            text = "Counting…" if self.app.solver.busy("meter") else "Not known"
        elif count.distinct is None:
            text = f"{amount(count.at_least)}+ solutions" if count.at_least else "Not known"
        elif count.distinct:
            text = f"{counted(count.distinct, 'solution')} left"
        else:
            return Message("No solution left", "bad")
        return Message(text, "soft_ink")

    def marks(self) -> Marks:
        marks, lifted = super().marks(), self.table.lifted
        marks.chequered = self.session.level.definition.get("chequered") is True
        if self.puzzle.twins_apart and lifted and not self.hint:  # point out the twin
            twins = (
                p.name for p in self.puzzle.pieces if family(p.name) == family(name_of(lifted))
            )
            marks.suggested = twin = next((name for name in twins if name != name_of(lifted)), None)
            marks.outlined = {p: self.app.theme.gold for p in self.table.placed if p.piece == twin}
        return marks

    def extra_button(self) -> Command | None:
        record = self.app.profile.record(self.session.level)
        if not record.finds or 1 in (self.total, record.total):
            return None
        return Command("Gallery", "grid", self._open_gallery)

    def _open_gallery(self) -> None:
        self.app.show(GalleryScreen(self.app, self.session.level, own=True))

    def ending(self) -> Ending:
        ending = super().ending()
        if self.history.used_solve() or not self.extra_button():
            return ending
        found = len(self.app.profile.record(self.session.level).finds)
        share = f"of {amount(self.total)} solutions" if self.total else "so far"
        return ending._replace(detail=f"{ending.detail} You have found {found} {share}.")
