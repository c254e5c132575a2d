"""Adding reasons to a tiling's hints and solutions.

The reasoner shows why moves fail. Where it cannot, the exact solver is asked whether they do.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice
from game.solver.limits import ShouldStop, Stopped, check, within
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasoner import Reasoner
from game.solver.reasoning.reasons import Deduction
from game.solver.reasoning.techniques import Techniques
from game.solver.reasoning.telling import Teller

Finishes = Callable[[Collection[Placement], ShouldStop], bool]
"""Asks an exact solver whether these pieces are part of a solution. Raises Stopped."""

_SETTLED_CELLS = 64
"""With up to this many cells to fill, the exact solver settles every move, however slow."""

_SETTLING_SECONDS = 0.25
"""With more cells, it has this long for one step, and the remaining moves stay unsettled."""


class Explainer:
    """Explains moves and dead ends of one tiling. Each method raises Stopped if it is told to."""

    def __init__(self, tiling: Tiling, finishes: Finishes) -> None:
        self._rows = Rows(tiling)
        self._techniques = Techniques(self._rows)
        self._finishes = finishes

    def step(
        self, placed: Position, solution: Collection[Placement], should_stop: ShouldStop
    ) -> tuple[Deduction, Teller]:
        """Find the easiest next move of a solution that includes the placed pieces.

        Return the reasoning, and a teller that can put it into words.
        """
        position = self._rows.position(placed)
        reasoner = Reasoner(self._techniques, position, should_stop=should_stop)
        seconds = _SETTLING_SECONDS if len(position.cells) > _SETTLED_CELLS else None
        out_of_time = within(seconds, should_stop)

        def leads_to_finish(move: Placement) -> bool | None:
            try:
                check(out_of_time)
                return self._finishes([*placed, move], out_of_time)
            except Stopped:
                return None

        return reasoner.step(solution, leads_to_finish), Teller(self._techniques, position)

    def steps(
        self, placed: Position, solution: Collection[Placement], should_stop: ShouldStop
    ) -> Iterator[tuple[Deduction, str]]:
        """Yield every step from the placed pieces to the solution, with its reason in one line."""
        for _ in range(len(solution) - len(placed)):
            step, teller = self.step(placed, solution, should_stop)
            check(should_stop)
            yield step, teller.summary(step)
            if step.move:
                placed = placed | {step.move}

    def reasoned(self, state: Position, advice: Advice, should_stop: ShouldStop) -> Advice:
        """Reorder the advice to start with the move that is easiest to see, and add its reason.

        Advice that first lifts pieces gets no slides: those would have to explain the lifting.
        """
        step, teller = self.step(state.difference(advice.remove), advice.rest, should_stop)
        rest = list(advice.rest)
        if step.move:
            first_cells = step.move.cells
            rest.sort(key=lambda placement: placement.cells != first_cells)
        return Advice.placing(
            rest,
            advice.remove,
            reason=teller.summary(step),
            spot=None if isinstance(step.topic, str) else step.topic,
            why=() if advice.remove else teller.slides(step),
        )

    def dead_end(self, state: Position, advice: Advice, should_stop: ShouldStop) -> Advice:
        """Add slides that show why the position has no finish.

        Also raises Stopped if no reason is found and the solver has not proved a dead end either.
        """
        position = self._rows.position(state)
        found = Reasoner(self._techniques, position, should_stop=should_stop).dead_end()
        if found is None and advice.result == "unknown":
            raise Stopped
        return replace(advice, why=Teller(self._techniques, position).slides(found))
