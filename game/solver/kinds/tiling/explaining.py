"""The reasoner finds the reasons, and the exact solver has the last word."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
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
"""Whether these pieces are part of a solution. Raises Stopped."""

SETTLED_CELLS = 64
"""With more cells than this to fill, the solver has only a moment to settle the rivals."""
_MOMENT = 0.25


class Explainer:
    def __init__(self, tiling: Tiling, finishes: Finishes) -> None:
        self._techniques, self._finishes = Techniques(Rows(tiling)), finishes
        self._rows = self._techniques.rows

    def step(
        self, placed: Position, solution: Collection[Placement], should_stop: ShouldStop
    ) -> tuple[Deduction, Teller]:
        """The next move of a solution that keeps these pieces. Raises Stopped."""
        position = self._rows.position(placed)
        reasoner = Reasoner(self._techniques, position, should_stop=should_stop)
        moment = within(_MOMENT if len(position.cells) > SETTLED_CELLS else None, should_stop)

        def oracle(move: Placement) -> bool | None:
            with suppress(Stopped):
                check(moment)
                return self._finishes([*placed, move], moment)
            return None

        return reasoner.step(solution, oracle), Teller(self._techniques, position)

    def steps(
        self, placed: Position, solution: Collection[Placement], should_stop: ShouldStop
    ) -> Iterator[tuple[Deduction, str]]:
        """Each with its summary. Raises Stopped."""
        for _ in range(len(solution) - len(placed)):
            case, teller = self.step(placed, solution, should_stop)
            check(should_stop)
            yield case, teller.summary(case)
            placed = placed.union(filter(None, [case.move]))

    def reasoned(self, state: Position, advice: Advice, should_stop: ShouldStop) -> Advice:
        """The same way on, starting with the move that is easiest to see. Raises Stopped."""
        case, teller = self.step(state.difference(advice.remove), advice.rest, should_stop)
        rest = sorted(advice.rest, key=lambda p: not case.move or p.cells != case.move.cells)
        return Advice.placing(
            rest,
            advice.remove,
            reason=teller.summary(case),
            spot=None if isinstance(case.topic, str) else case.topic,
            why=() if advice.remove else teller.slides(case),
        )

    def dead_end(self, state: Position, advice: Advice, should_stop: ShouldStop) -> Advice:
        """Raises Stopped."""
        position = self._rows.position(state)
        case = Reasoner(self._techniques, position, should_stop=should_stop).dead_end()
        if case is None and advice.result == "unknown":
            raise Stopped
        return replace(advice, why=Teller(self._techniques, position).slides(case))
