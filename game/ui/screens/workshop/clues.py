"""The workshop's tool for placing clues by hand, which borrows the brush while it is on."""

from functools import partial

from game.errors import IllegalMove
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.play.clue_sketch import ClueSketch
from game.play.workshop import Workshop
from game.ui.screens.workshop.appraisal import AppraisalText
from game.ui.toolkit.canvas import Command
from game.words import gettext


class ClueTool:
    """Turns strokes into clues. A sketch is dropped as soon as the draft under it changes."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._is_wanted = False
        self._sketch = ClueSketch(workshop.draft)

    @property
    def is_possible(self) -> bool:
        draft = self._workshop.draft
        return bool(draft.free) and draft.takes_clues

    @property
    def is_on(self) -> bool:
        return self._is_wanted and self.is_possible

    @property
    def cells(self) -> frozenset[Cell]:
        """The cells that have been traced so far."""
        return self._sketch.cells if self._sketch.draft is self._workshop.draft else frozenset()

    def toggle(self) -> None:
        self._is_wanted = not self.is_on
        self._rub_out()

    def turn_off(self) -> None:
        self._is_wanted = False

    def clear(self) -> None:
        """Take all the clues off."""
        draft = self._workshop.draft
        self._rub_out()
        self._workshop.change(draft.without_clues(draft.free))

    def trace(self, cells: list[Cell], on: bool, is_new_stroke: bool) -> bool:
        """Act on the cells under the brush. Return True if a clue came or went."""
        draft = self._workshop.draft
        if is_new_stroke and (cleared := draft.without_clues(cells)) != draft:
            self._workshop.change(cleared)
            return True
        self._sketch = ClueSketch(draft, self.cells).traced(cells, on)
        if not self._sketch.is_full:
            return False
        try:
            self._place(self._sketch.clue())
        except IllegalMove:
            return False  # the card says why
        return True

    def card(self) -> tuple[AppraisalText, Command]:
        """Return the card's words and button for the sketch. A small piece needs that button."""
        headline = gettext("A new clue")
        go_on = AppraisalText(headline, gettext("Trace all the cells of one piece."))
        rub_out = Command("rub-out", gettext("Start again"), "cross", self._rub_out)
        try:
            place = partial(self._place, self._sketch.clue())
        except IllegalMove as error:
            if self._sketch.is_full:
                return AppraisalText(headline, str(error), "bad"), rub_out
            return go_on, rub_out
        return go_on, Command("place-clue", gettext("Place this piece"), "check", place)

    def _place(self, clue: Placement) -> None:
        self._rub_out()
        self._workshop.change(self._workshop.draft.with_clue(clue))

    def _rub_out(self) -> None:
        self._sketch = ClueSketch(self._workshop.draft)
