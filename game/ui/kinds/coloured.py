"""The presenters of packings and colourings."""

from game.play.hint_steps import Hint
from game.puzzles.colouring import Colouring
from game.puzzles.packing import Packing
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example, ExampleStep
from game.words import gettext

_PACKING = Example(
    {"kind": "packing", "board": "3x5", "pieces": "L3,O4,L4"},
    [
        ExampleStep(["O4 0,0 r0 colour 1"], gettext("Each piece takes one of two colours.")),
        ExampleStep(
            ["L4 2,2 r90 flipped colour 2"],
            gettext("This one touches the square, so it has the other colour."),
        ),
        ExampleStep(
            ["L3 0,4 r90 colour 1"],
            gettext("This one may match the square, which it does not touch."),
        ),
    ],
)
_COLOURING = Example(
    {"kind": "colouring", "board": "3x4", "pieces": "L3,O4,L"},
    [
        ExampleStep(
            ["L 2,0 r180 flipped colour 1", "O4 0,2 r0 colour 2"],
            gettext("Two pieces share an edge, so their colours differ."),
        ),
        ExampleStep(
            ["L3 0,1 r90 colour 3"], gettext("The third touches both, and needs a third colour.")
        ),
    ],
)


class PackingPresenter(ArrangingPresenter[Packing]):
    """Presents a puzzle in which pieces of two colours are fitted, with gaps."""

    example = _PACKING


class ColouringPresenter(ArrangingPresenter[Colouring]):
    """Presents a tiling in which neighbours must have different colours."""

    example = _COLOURING

    def next_step(self, hint: Hint) -> str:
        """Word the hint without naming a piece, if the pieces are all alike."""
        if not self.game.puzzle.numbered:
            return super().next_step(hint)
        if hint.ghost:
            return gettext("The next piece goes here. Press Hint again to place it.")
        return gettext("Each piece must touch all the others. Press Hint again to see the next.")
