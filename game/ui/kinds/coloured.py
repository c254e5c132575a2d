"""Packings and colourings."""

from game.play.ladder import Hint
from game.puzzles.colouring import Colouring
from game.puzzles.packing import Packing
from game.ui.kinds.arranging import ArrangingPresenter


class PackingPresenter(ArrangingPresenter[Packing]):
    def goal(self) -> str:
        corner = " or a corner" * self.game.puzzle.strict
        return f"Fit every piece; pieces of one colour may not share an edge{corner}."


class ColouringPresenter(ArrangingPresenter[Colouring]):
    def goal(self) -> str:
        if self.game.puzzle.mutual:
            return "Fill the board so that each piece shares an edge with all the others."
        return "Fill the board; pieces of one colour may not share an edge."

    def next_step(self, hint: Hint) -> str:
        if not self.game.puzzle.numbered:
            return super().next_step(hint)
        if hint.ghost:
            return "The next piece goes here. Press Hint again to place it."
        return "Each piece must touch all the others. Press Hint again to see the next."
