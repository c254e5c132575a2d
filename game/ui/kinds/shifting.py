"""Morphs and knights: shift a counter, and tick off the pieces as they appear."""

from dataclasses import replace
from typing import TypeVar

from game.play.ladder import Hint, Rung
from game.play.solo import SoloGame
from game.puzzles.knights import Knights
from game.puzzles.morph import Morph
from game.puzzles.shifting import Shifting, Trail
from game.puzzles.wording import called
from game.solver.answers import Advice
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, Presenter, aside
from game.ui.tabletop.gestures.shifter import Shifter
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.painting import hatch
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command

Shifted = TypeVar("Shifted", bound=Shifting)

_MORPH = Example(
    {"kind": "morph", "board": "LLL/L../...", "pieces": "L4,T4,S4"},
    (
        ("", "It starts as an L."),
        ("1,0 to 1,1", "One square moves, and it is a T."),
        ("0,2 to 1,2", "Another moves, and it is an S."),
    ),
)
_KNIGHTS = Example(
    {"kind": "knights", "board": "ww.../ww.../w..../...../bbbbb", "turns": 1},
    (
        ("", "The knights stand as the P and the I."),
        ("0,0 to 1,2", "A white knight leaps. The shapes need not be whole yet."),
        ("4,0 to 3,2", "A black one leaps, and they stand as the F and the Y."),
    ),
)


class ShiftingPresenter(Presenter[SoloGame[Shifted], Shifter]):
    make_gesture = Shifter
    ringed_from = Rung.MOVE
    """When a hint rings the counter to move."""

    def task(self, trail: Trail) -> str:
        raise NotImplementedError

    def tip(self) -> Message:
        skip = "Click, or press a key, to skip to the end."
        return aside(skip if self.game.finished else self.task(self.gesture.shown))

    def undoing(self, advice: Advice) -> str:
        moves = len(advice.back)
        return "take back the last move" if moves == 1 else f"take back {moves} moves"

    def next_step(self, hint: Hint) -> str:
        if hint.rung == Rung.MOVE:
            return "This is the move. Press Hint again to make it."
        return f"Make the {called(hint.piece)} next."

    def highlights(self, theme: t.Theme) -> Highlights:
        puzzle = self.game.puzzle
        seen = {piece.piece for piece in puzzle.shown(self.gesture.shown)}
        dimmed = puzzle.pieces.by_name.keys() - seen
        return replace(super().highlights(theme), ticked=seen, dimmed=dimmed)

    def paint_over(self, canvas: Canvas) -> None:
        tabletop, hint = self.tabletop, self.game.hint
        hatch(tabletop, canvas, () if self.gesture.busy else self.game.faulty)
        if hint and hint.rung >= self.ringed_from:
            source, target = hint.advice.onward[0]
            for cell, fill in ((source, 0), (hint.rung == Rung.MOVE and target, 90)):
                if cell:
                    look = tabletop.outline(canvas.theme.gold, fill, 0.08)
                    tabletop.view.draw_cells(canvas.surface, [cell], look)

    def encores(self) -> list[Command]:
        return [Command("encore", "Replay", "play", self.gesture.replay)]


class MorphPresenter(ShiftingPresenter[Morph]):
    example = _MORPH

    def task(self, trail: Trail) -> str:
        puzzle = self.game.puzzle
        if puzzle.grows:
            small = len(trail[-1]) == min(piece.size for piece in puzzle.pieces)
            return (
                "Choose an empty cell, to add a square." if small else "Choose a square to remove."
            )
        if len(trail) == len(puzzle.pieces):
            return "Every piece has appeared. Now return to the first, where it began."
        return "Move one square to an empty cell, so that they form a new piece."

    def tally(self) -> Message:
        puzzle, trail = self.game.puzzle, self.gesture.shown
        if not puzzle.distance:
            return aside(f"{min(len(trail), len(puzzle.pieces))} of {len(puzzle.pieces)} pieces")
        far, most = puzzle.travelled(trail), puzzle.distance
        return Message(f"Distance {far} of {most}", "bad" if far > most else "soft_ink")


class KnightsPresenter(ShiftingPresenter[Knights]):
    example = _KNIGHTS
    ringed_from = Rung.PIECE

    def task(self, trail: Trail) -> str:
        if self.game.puzzle.white_to_move(trail):
            return "Move a white knight; then a black one. The colours may mix in a piece."
        return "Now move a black knight, so that the ten form two new pentominoes."

    def tally(self) -> Message:
        turns = self.game.puzzle.turns
        return aside(f"Turn {min((len(self.gesture.shown) + 1) // 2, turns)} of {turns}")

    def next_step(self, hint: Hint) -> str:
        return super().next_step(hint) if hint.rung == Rung.MOVE else "Move the ringed knight."
