"""The presenters of morphs and knights, which tick off the pieces as they appear."""

from dataclasses import replace
from typing import TypeVar

from game.geometry.lattices import Cell
from game.play.hint_steps import Hint, HintStep
from game.play.solo import SoloGame
from game.puzzles.knights import Knights
from game.puzzles.morph import Morph
from game.puzzles.shifting import Shift, Shifting, Trail
from game.solver.answers import Advice
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Presenter, Remark, aside, hinted_letter
from game.ui.tabletop.gestures.shifter import REPLAY, Shifter
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import hatch
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.words import gettext, ngettext

Shifted = TypeVar("Shifted", bound=Shifting)

_MORPH = Example(
    {"kind": "morph", "board": "LLL/L../...", "pieces": "L4,T4,S4"},
    [
        ExampleStep([], gettext("It starts as an L.")),
        ExampleStep(
            ["1,0 to 1,1"], gettext("One square moves, and it is a T."), arrow=((1, 0), (1, 1))
        ),
        ExampleStep(
            ["0,2 to 1,2"], gettext("Another moves, and it is an S."), arrow=((0, 2), (1, 2))
        ),
    ],
)
_KNIGHTS = Example(
    {"kind": "knights", "board": "ww.../ww.../w..../...../bbbbb", "turns": 1},
    [
        ExampleStep([], gettext("Ten knights stand in two groups of five: a P and an I.")),
        ExampleStep(
            ["0,0 to 1,2"],
            gettext("A white knight leaps. The shapes may be broken for a moment."),
            arrow=((0, 0), (1, 2)),
        ),
        ExampleStep(
            ["4,0 to 3,2"],
            gettext("A black one leaps, and there are two new shapes: an F and a Y."),
            is_right=True,
            arrow=((4, 0), (3, 2)),
        ),
    ],
)


class ShiftingPresenter(Presenter[SoloGame[Shifted], Shifter]):
    """Presents a puzzle that is played by moving counters.

    It describes `gesture.shown`, the position on show, which lags behind the game's in a replay.
    """

    make_gesture = Shifter

    ringed_from = HintStep.MOVE
    """The step of a hint from which the counter to move is ringed."""

    def task(self, trail: Trail) -> str:
        """Tell the player what kind of move comes next."""
        raise NotImplementedError

    def tip(self) -> Remark:
        if self.game.finished:  # The last moves are still being shown.
            return aside(gettext("Click, or press a key, to skip to the end."))
        return aside(self.task(self.gesture.shown))

    def undoing(self, advice: Advice) -> str:
        count = len(advice.back)
        command = ngettext("Take back the last move.", "Take back {count} moves.", count)
        return command.format(count=count)

    def next_step(self, hint: Hint) -> str:
        if hint.step == HintStep.MOVE:
            return gettext("This is the move. Press Hint again to make it.")
        if letter := hinted_letter(hint):
            return gettext("Make the {piece} next.").format(piece=letter)
        return gettext("Make the piece ringed in gold next.")

    def highlights(self, theme: t.Theme) -> Highlights:
        """Tick the pieces that have appeared, and dim the others."""
        puzzle = self.game.puzzle
        seen = {placement.piece for placement in puzzle.shown(self.gesture.shown)}
        dimmed = puzzle.pieces.by_name.keys() - seen
        return replace(super().highlights(theme), ticked=seen, dimmed=dimmed)

    def paint_over(self, canvas: Canvas) -> None:
        """Stripe the cells at fault, and ring the cells of a hint's move."""
        if not self.gesture.busy:
            hatch(self.tabletop, canvas, self.game.faulty)
        hint = self.game.hint
        if hint is None or hint.step < self.ringed_from:
            return
        move: Shift = hint.advice.onward[0]
        if move.source:
            self._paint_gold_ring(canvas, move.source, fill=0)
        if move.target and hint.step == HintStep.MOVE:
            self._paint_gold_ring(canvas, move.target, fill=90)

    def _paint_gold_ring(self, canvas: Canvas, cell: Cell, fill: int) -> None:
        look = self.tabletop.outline(canvas.theme.gold, fill, width=0.08)
        self.tabletop.view.draw_cells(canvas.surface, [cell], look)

    def encores(self) -> list[Command]:
        return [Command("encore", REPLAY, "play", self.gesture.replay)]


class MorphPresenter(ShiftingPresenter[Morph]):
    """Presents a puzzle in which one shape changes into each piece in turn."""

    example = _MORPH

    def task(self, trail: Trail) -> str:
        puzzle = self.game.puzzle
        if puzzle.grows:
            squares_now = len(trail[-1])
            if squares_now == min(piece.size for piece in puzzle.pieces):
                return gettext("Choose an empty cell, to add a square.")
            return gettext("Choose a square to remove.")
        if len(trail) == len(puzzle.pieces):
            return gettext("Every piece has appeared. Now return to the first, where it began.")
        return gettext("Move one square to an empty cell, so that they form a new piece.")

    def tally(self) -> Remark:
        """Give the distance travelled if that is limited, or else how many pieces have appeared."""
        puzzle = self.game.puzzle
        trail = self.gesture.shown
        if puzzle.distance:
            travelled = puzzle.travelled(trail)
            text = gettext("Distance {travelled} of {limit}")
            text = text.format(travelled=travelled, limit=puzzle.distance)
            return Remark(text, "bad") if travelled > puzzle.distance else aside(text)
        total = len(puzzle.pieces)
        text = ngettext("{count} of {total} piece", "{count} of {total} pieces", total)
        return aside(text.format(count=min(len(trail), total), total=total))


class KnightsPresenter(ShiftingPresenter[Knights]):
    """Presents a puzzle in which ten knights leap, to form new pentominoes."""

    example = _KNIGHTS
    ringed_from = HintStep.PIECE

    def task(self, trail: Trail) -> str:
        if self.game.puzzle.white_to_move(trail):
            return gettext("Move a white knight first. The pieces with a tick have been used.")
        return gettext("Now move a black knight, to make two pieces that have no tick yet.")

    def tally(self) -> Remark:
        total = self.game.puzzle.turns
        moves_made = len(self.gesture.shown) - 1
        turn = min(moves_made // 2 + 1, total)
        # Translators: a turn is a white move and then a black one.
        return aside(gettext("Turn {number} of {total}").format(number=turn, total=total))

    def next_step(self, hint: Hint) -> str:
        if hint.step == HintStep.MOVE:
            return super().next_step(hint)
        return gettext("Move the ringed knight.")
