"""The presenter of strata, which ticks each piece whose copies form a band."""

from dataclasses import replace

from game.puzzles.strata import Strata
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Remark, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.words import gettext

_EXAMPLE = Example(
    {"kind": "strata", "board": "3x5", "pieces": "trominoes"},
    [
        ExampleStep(["L3 0,0 r0"], gettext("One bent piece does not reach the bottom.")),
        ExampleStep(
            ["L3 2,1 r180"], gettext("A second copy joins it, and the patch touches both sides.")
        ),
        ExampleStep(
            ["I3 0,2 r90"],
            gettext("The straight piece does that alone. This is a finish, three cells long."),
        ),
    ],
)


class StrataPresenter(ArrangingPresenter[Strata]):
    """Presents a puzzle in which the copies of each piece must cross the board as one band."""

    example = _EXAMPLE

    def tip(self) -> Remark:
        return aside(
            gettext(
                "Use any number of each. A tick means that its copies join and touch both sides."
            )
        )

    def highlights(self, theme: t.Theme) -> Highlights:
        ticked = self.game.puzzle.banded(self.game.state)
        return replace(super().highlights(theme), ticked=ticked, endless=True)
