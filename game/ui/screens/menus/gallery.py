"""The gallery of a tiling's solutions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Rect
from pygame.event import Event

from game.formats.level_file import Level
from game.formats.pictures import board_text
from game.play.solo import file_finds
from game.puzzles.tiling import is_tiling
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
from game.words import amount, gettext, joined

_MOST_SOLVER_SOLUTIONS = 600
_MOST_BLANK_CARDS = 11
"""Blank cards stand for the solutions that the player has still to find."""


class GalleryScreen(Screen):
    """Shows a grid of solutions: those that the player has found, or those that the solver finds.

    The player's own are shown if `vary` is given. It sets up a solution in the game being played.
    """

    def __init__(
        self, shell: Shell, level: Level, vary: Callable[[Any], None] | None = None
    ) -> None:
        super().__init__(shell)
        assert is_tiling(level.puzzle), "only tilings have a gallery"
        self._level = level
        self._tiling = level.puzzle
        self._vary = vary
        self._shows_own = vary is not None
        self._solver_solutions: list[str] = []
        self._total: int | None = None
        """How many distinct solutions there are, if that is known."""

        self._chosen = 0
        self._scroller = Scroller()

    @property
    def solutions(self) -> Sequence[str]:
        """The solutions as pictures in text. Of the player's own, the latest comes first."""
        if self._shows_own:
            return self.shell.profile.record(self._level).finds[::-1]
        return self._solver_solutions

    def enter(self) -> None:
        """Ask the solver for the count, and to list its solutions or check the player's."""
        solver = self.shell.solver
        tiling = self._tiling
        solver.ask("total", self._take_total, jobs.count, tiling, tiling.start())
        if self._shows_own:
            file_finds(self._level, self.shell.profile, solver)
        elif not self._solver_solutions:
            take = self._solver_solutions.extend
            solver.ask("solutions", take, jobs.solutions, tiling, _MOST_SOLVER_SOLUTIONS)

    def _take_total(self, count: Count) -> None:
        self._total = count.distinct

    def _solution(self, index: int) -> Any:
        """Return the placed pieces of a solution, or of the last one if the list has shrunk."""
        solutions = self.solutions
        return read_solution(self._tiling, solutions[min(index, len(solutions) - 1)])

    def board_text(self) -> str | None:
        if not self.solutions:
            return None
        solution = self._solution(self._chosen)
        return board_text(self._tiling, solution) if solution else None

    def handle(self, event: Event) -> None:
        if self._scroller.handle(event, self.shell.pointer):
            self.repaint()
        else:
            super().handle(event)

    def _choose(self, index: int) -> None:
        self._chosen = index

    def _vary_chosen(self) -> None:
        """Go back to the game, and set up the chosen solution on its board."""
        self.shell.back()
        solution = self._solution(self._chosen)
        if self._vary and solution:
            self._vary(solution)

    # Drawing.

    def paint(self, canvas: Canvas) -> None:
        buttons_width = 410 if self._shows_own else 280
        page, side = self.header(canvas, self._level.title, self._subtitle(), buttons_width)
        solution_count = len(self.solutions)
        keys = range(solution_count + self._blank_count())
        width, height = self._card_size()
        with self._scroller.grid(canvas, page, keys, width, height, gap=12) as places:
            for index, place, visible in places:
                if index >= solution_count:
                    _paint_blank_card(canvas, place)
                    continue
                hovered = canvas.target(index, place, partial(self._choose, index))
                if visible:
                    self._paint_card(canvas, place, index, hovered)
        if solution_count:
            canvas.buttons(side, self._commands())

    def _subtitle(self) -> str:
        if self.shell.solver.busy("solutions"):
            return gettext("Looking for solutions…")
        if self._shows_own and self._total:
            # Translators: here and in the next three, the numbers count solutions.
            tally = gettext("You have found {count} of {total}.")
        elif self._shows_own:
            tally = gettext("You have found {count}.")
        elif self._total:
            tally = gettext("Showing {count} of {total}.")
        else:
            tally = gettext("Showing {count}.")
        tally = tally.format(count=len(self.solutions), total=amount(self._total or 0))
        return joined([tally, gettext("Turned and mirrored copies count as one.")])

    def _blank_count(self) -> int:
        if not self._shows_own or self._total is None:
            return 0
        unfound = max(0, self._total - len(self.solutions))
        return min(unfound, _MOST_BLANK_CARDS)

    def _card_size(self) -> tuple[float, float]:
        """Return a width and a height for the cards that suit the shape of the board."""
        if self._tiling.board.lattice.is_solid:
            return 210, 190
        columns, rows = view_of(self._tiling.board, self._tiling.pieces.form, margins=False).size
        width = 280 if columns > 2 * rows else 210
        rim = 0.4  # the board's frame, in cells
        board_height = (width - 10) * (rows + rim) / (columns + rim)
        return width, min(260, board_height + 28)

    def _paint_card(self, canvas: Canvas, place: Rect, index: int, hovered: bool) -> None:
        canvas.card(place, canvas.theme.hover if hovered else None)
        paint_position(canvas, canvas.inset(place, 12), self._tiling, self._solution(index))
        if index == self._chosen:
            canvas.box(place, canvas.theme.accent, t.RADIUS, ring=2)

    def _commands(self) -> list[Command]:
        """Return the buttons that act on the chosen solution."""
        solution = self._solution(self._chosen)
        export = partial(export_picture, self.shell, self._level.title, self._tiling, solution)
        commands = [
            Command("copy", gettext("Copy"), "copy", self.shell.copy_board),
            # Translators: a button that saves a picture of the board.
            Command("picture", gettext("Picture"), "picture", export),
        ]
        if self._shows_own:
            # Translators: a button that puts a solution on the board, to be changed into another.
            label = gettext("Vary it")
            commands.append(Command("vary", label, "pencil", self._vary_chosen, primary=True))
        return commands


def _paint_blank_card(canvas: Canvas, place: Rect) -> None:
    theme = canvas.theme
    canvas.box(place, t.mix(theme.page, theme.edge, 0.35))
    canvas.icon("help", place.center, theme.frame, size=44)
