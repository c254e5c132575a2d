"""Adding reasons to a tiling's hints and solutions.

The reasoner shows why moves fail. Where it cannot, the exact solver is asked whether they do.
On a board that can be solved within the limits of Pure logic, every step keeps within them, even
if it must then be about a spot that is not tight.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from game.geometry.bitboards import bitset, members
from game.geometry.placements import Placement
from game.puzzles.arranging import Position
from game.puzzles.tiler import Remainder
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice
from game.solver.kinds.tiling.logic import MOST_LOGIC_WRONG_MOVES, followable
from game.solver.limits import ShouldStop, Stopped, check, within
from game.solver.reasoning.guide import Limits, StepChooser
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasons import TECHNIQUES, Deduction
from game.solver.reasoning.techniques import Techniques
from game.solver.reasoning.telling import Teller

Finishes = Callable[[Collection[Placement], ShouldStop], bool]
"""Asks an exact solver whether these pieces are part of a solution. Raises Stopped."""

_SETTLED_CELLS = 64
"""With up to this many cells to fill, the exact solver settles every move, however slow."""

_SETTLING_SECONDS = 0.25
"""With more cells, it has this long for one step, and the remaining moves stay unsettled."""

LOGIC_CELLS = 60
"""The most cells that a Pure logic board has to fill."""


def _limits_up_to(technique_count: int) -> Limits:
    """Return the limits of Pure logic, with only the first so many of `TECHNIQUES`."""
    allowed = set(TECHNIQUES[:technique_count])

    def allows(step: Deduction) -> bool:
        return step.techniques <= allowed and followable(step)

    return Limits(MOST_LOGIC_WRONG_MOVES + 1, "chain" in allowed, allows)


def _least_limits(
    techniques: Techniques,
    position: Remainder,
    solution: Collection[Placement],
    should_stop: ShouldStop,
) -> Limits | None:
    """Return the limits of Pure logic, with as few techniques as will solve the whole board.

    Return None if it cannot be solved within them. So a board that needs no chain shows none.
    """
    rows = techniques.rows
    technique_count = 0
    for _ in members(bitset(rows.rows_of(solution)) & position.live):
        chooser = StepChooser(techniques, position, should_stop)
        step = chooser.step_within_limits(solution, _limits_up_to(technique_count))
        while step is None and technique_count < TECHNIQUES.index("cases"):
            technique_count += 1
            step = chooser.step_within_limits(solution, _limits_up_to(technique_count))
        if step is None or step.move is None:
            return None
        position = rows.after(position, rows.row_of(step.move))
    return _limits_up_to(technique_count)


def is_pure_logic(
    techniques: Techniques,
    position: Remainder,
    solution: Collection[Placement],
    should_stop: ShouldStop,
) -> bool:
    """Return whether Why? leads from a position to this solution within the limits of Pure logic.

    Every move is then forced, so there is no other solution. Raises Stopped.
    """
    if len(position.cells) > LOGIC_CELLS:
        return False
    return _least_limits(techniques, position, solution, should_stop) is not None


class Explainer:
    """Explains moves and dead ends of one tiling. Each method raises Stopped if it is told to."""

    def __init__(self, tiling: Tiling, finishes: Finishes) -> None:
        self._rows = Rows(tiling)
        self._techniques = Techniques(self._rows)
        self._finishes = finishes
        self._limits: Limits | None = None
        self._limits_are_known = False

    def step(
        self, placed: Position, solution: Collection[Placement], should_stop: ShouldStop
    ) -> tuple[Deduction, Teller]:
        """Find the next move of a solution that includes the placed pieces.

        Return the reasoning, and a teller that can put it into words.
        """
        position = self._rows.position(placed)
        chooser = StepChooser(self._techniques, position, should_stop)
        teller = Teller(self._techniques, position)
        limits = self._logic_limits([*placed, *solution], should_stop)
        if limits and (step := chooser.step_within_limits(solution, limits)):
            return step, teller

        seconds = _SETTLING_SECONDS if len(position.cells) > _SETTLED_CELLS else None
        out_of_time = within(seconds, should_stop)

        def leads_to_finish(move: Placement) -> bool | None:
            try:
                check(out_of_time)
                return self._finishes([*placed, move], out_of_time)
            except Stopped:
                return None

        return chooser.step(solution, leads_to_finish), teller

    def _logic_limits(
        self, solution: Collection[Placement], should_stop: ShouldStop
    ) -> Limits | None:
        """Return the limits of this board's steps if it is a Pure logic board, and otherwise None.

        That goes by the board alone, so it holds for a shared or a generated one too.
        """
        if not self._limits_are_known and len(self._rows.start.cells) <= LOGIC_CELLS:
            self._limits = _least_limits(self._techniques, self._rows.start, solution, should_stop)
            self._limits_are_known = True
        return self._limits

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
        """Reorder the advice to start with the move that a person would find, and add its reason.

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
        chooser = StepChooser(self._techniques, position, should_stop)
        found = chooser.dead_end()
        if found is None:
            if advice.result == "unknown":
                raise Stopped
            found = chooser.proved_dead_end()
        return replace(advice, why=Teller(self._techniques, position).slides(found))
