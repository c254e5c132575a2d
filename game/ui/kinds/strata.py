"""Strata: a tick for each piece whose copies form a band."""

from dataclasses import replace

from game.puzzles.strata import Strata
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t

_EXAMPLE = Example(
    {"kind": "strata", "board": "3x5", "pieces": "trominoes"},
    (
        ("L3 0,0 r0", "One bent piece does not reach the bottom."),
        ("L3 2,1 r180", "A second copy joins it, and the patch touches both sides."),
        ("I3 0,2 r90", "The straight piece does that alone. This is a finish, three cells long."),
    ),
)


class StrataPresenter(ArrangingPresenter[Strata]):
    example = _EXAMPLE

    def tip(self) -> Message:
        return aside(
            "Use any number of each. A tick means that its copies join and touch both sides."
        )

    def highlights(self, theme: t.Theme) -> Highlights:
        ticked = self.game.puzzle.banded(self.game.state)
        return replace(super().highlights(theme), ticked=ticked, endless=True)
