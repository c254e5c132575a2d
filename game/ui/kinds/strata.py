"""Strata: a tick for each piece whose copies form a band."""

from dataclasses import replace

from game.puzzles.strata import Strata
from game.ui.kinds.arranging import ArrangingPresenter
from game.ui.kinds.presenter import Message, aside
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t


class StrataPresenter(ArrangingPresenter[Strata]):
    def goal(self) -> str:
        return "Fill the strip so that each letter forms one patch that touches top and bottom."

    def tip(self) -> Message:
        return aside(
            "Use any number of each. A tick means that its copies join and touch both sides."
        )

    def highlights(self, theme: t.Theme) -> Highlights:
        ticked = self.game.puzzle.banded(self.game.state)
        return replace(super().highlights(theme), ticked=ticked, endless=True)
