"""A wall of a level's solutions: those the player has found, or the solver's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from pygame.event import Event

from game.formats.level_file import Level
from game.formats.pictures import board_text
from game.play.solo import file_finds
from game.puzzles.tiling import Tiling
from game.puzzles.wording import amount
from game.solver.answers import Count
from game.solver.worker import jobs
from game.ui.drawing.exporting import export_picture
from game.ui.drawing.thumbnails import paint_position, read_solution
from game.ui.drawing.views import view_of
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.scrolling import Scroller
from game.ui.toolkit.shell import Shell

MOST_SHOWN = 600
_BLANKS = 11  # places for solutions still to be found


class GalleryScreen(Screen):
    def __init__(
        self, shell: Shell, level: Level, vary: Callable[[Any], None] | None = None
    ) -> None:
        """With a game in which to `vary` one, it shows the player's own; else the solver's."""
        super().__init__(shell)
        self._level, self._tiling, self._own = level, cast(Tiling, level.puzzle), bool(vary)
        self._vary = vary
        self._listed: list[str] = []
        self._total: int | None = None
        self._chosen = 0
        self._wall = Scroller()

    @property
    def solutions(self) -> Sequence[str]:
        """As pictures. Only those in view are read."""
        return self.shell.profile.record(self._level).finds[::-1] if self._own else self._listed

    def enter(self) -> None:
        solver, tiling = self.shell.solver, self._tiling
        solver.ask("total", self._take_total, jobs.count, tiling, tiling.start())
        if self._own:
            file_finds(self._level, self.shell.profile, solver)
        elif not self._listed:
            solver.ask("solutions", self._listed.extend, jobs.solutions, tiling, MOST_SHOWN)

    def _take_total(self, count: Count) -> None:
        self._total = count.distinct

    def _solution(self, index: int) -> Any:
        solutions = self.solutions
        return read_solution(self._tiling, solutions[min(index, len(solutions) - 1)])

    def board_text(self) -> str | None:
        chosen = self.solutions and self._solution(self._chosen)
        return board_text(self._tiling, self._solution(self._chosen)) if chosen else None

    def handle(self, event: Event) -> None:
        if self._wall.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        board, theme = self._tiling.board, canvas.theme
        tally = (
            f"{len(self.solutions)} of {amount(self._total)}"
            if self._total
            else str(len(self.solutions))
        )
        about = f"{'You have found' if self._own else 'Showing'} {tally}."
        about += " Turned and mirrored copies count as one."
        if self.shell.solver.busy("solutions"):
            about = "Looking for solutions…"
        page, side = self.header(canvas, self._level.title, about, 280 + 130 * self._own)
        columns, rows = view_of(board, self._tiling.pieces.form, margins=False).size
        width = 280 if columns > 2 * rows else 210
        unfound = min(_BLANKS, (self._total or 0) - len(self.solutions)) if self._own else 0
        keys = range(len(self.solutions) + max(0, unfound))
        height = min(260, (width - 10) * (rows + 0.4) / (columns + 0.4) + 28)
        with self._wall.grid(canvas, page, keys, width, height, 12) as places:
            for index, place, visible in places:
                if index >= len(self.solutions):
                    canvas.box(place, t.mix(theme.page, theme.edge, 0.35))
                    canvas.icon("help", place.center, theme.frame, 44)
                    continue
                hovered = canvas.target(index, place, partial(setattr, self, "_chosen", index))
                if visible:
                    canvas.card(place, theme.hover if hovered else None)
                    paint_position(
                        canvas, canvas.inset(place, 12), self._tiling, self._solution(index)
                    )
                    if index == self._chosen:
                        canvas.box(place, theme.accent, t.RADIUS, ring=2)
        if self.solutions:
            export = partial(
                export_picture,
                self.shell,
                self._level.title,
                self._tiling,
                self._solution(self._chosen),
            )
            commands = [
                Command("copy", "Copy", "copy", self.shell.copy_board),
                Command("picture", "Picture", "picture", export),
                Command("vary", "Vary it", "pencil", self._load, True),
            ]
            canvas.buttons(side, commands[: 2 + self._own])

    def _load(self) -> None:
        self.shell.back()
        if self._vary and (solution := self._solution(self._chosen)):
            self._vary(solution)
