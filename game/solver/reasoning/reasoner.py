"""Choosing the next step of a tiling: the cell or piece whose moves are easiest to think through.

A *spot* is such a cell or piece, with its moves. A *row* is the number of a move, and sets of rows
are bitsets. *Work* is how much an argument asks of a person.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache

from game.geometry.bitboards import bitset, members
from game.geometry.placements import Placement
from game.puzzles.tiler import Remainder
from game.solver.limits import ShouldStop, check, never
from game.solver.reasoning.lookahead import Spot, look_ahead, spots
from game.solver.reasoning.reasons import (
    ALIKE_SHARE,
    Deduction,
    Finding,
    Flaw,
    Reason,
    WrongMove,
    grouped,
)
from game.solver.reasoning.techniques import Techniques

Oracle = Callable[[Placement], bool | None]
"""Asks the exact solver whether a move leads to a finish. It returns None if that is not known."""

MOST_FOLLOWED = 10
"""The most moves that are followed to show that one move is wrong."""

_MOST_WRONG_MOVES = 40
"""A spot with more wrong moves than this is never offered as forced."""

# How many spots are tried: for plain flaws, with looking ahead, and with the exact solver.
_PLAIN_SPOTS = 16
_FOLLOWED_SPOTS = 12
_SOLVED_SPOTS = 3


class Reasoner:
    """Finds the easiest step in one position.

    It follows at most `reach` moves after a wrong one. Its methods raise Stopped if `should_stop`
    says so.
    """

    def __init__(
        self,
        techniques: Techniques,
        position: Remainder,
        reach: int = MOST_FOLLOWED,
        should_stop: ShouldStop = never,
    ) -> None:
        self._techniques = techniques
        self._rows = techniques.rows
        self._position = position
        self._reach = reach if "chain" in techniques.known else 0
        self._should_stop = should_stop
        self._spots = spots(self._rows, position, most_moves=len(self._rows.placements))
        # One move belongs to several spots, so what is found about it is kept.
        self._flaw_after = cache(self._find_flaw_after)
        self._lookahead_after = cache(self._find_lookahead_after)

    def forced(self, solution: Iterable[Placement]) -> Deduction | None:
        """Return the easiest step in which every move but the solution's has a reason to fail."""
        return self._easiest_forced(self._live_rows(solution))

    def step(self, solution: Iterable[Placement], oracle: Oracle) -> Deduction:
        """Return a step towards a solution: a forced move if there is one.

        Otherwise the `oracle` settles the moves of a few spots. The step is then a free choice, or
        has wrong moves for which there is no short reason.
        """
        solution_rows = self._live_rows(solution)
        if forced := self._easiest_forced(solution_rows):
            return forced
        steps = []
        for spot in self._spots[:_SOLVED_SPOTS]:
            step = self._settle_with_oracle(spot, solution_rows, oracle)
            steps.append(step)
            if step.reasoned or step.unsettled:  # good enough, or the oracle is out of time
                break
        return min(steps, key=lambda step: step.work)

    def dead_end(self) -> Finding | Deduction | None:
        """Show that the position has no finish: by a plain flaw, or a spot where all moves fail."""
        return self._techniques.flaw(self._position) or self._easiest_forced(solution_rows=0)

    def _live_rows(self, solution: Iterable[Placement]) -> int:
        """Return the moves of a solution that are still to be played."""
        return bitset(self._rows.rows_of(solution)) & self._position.live

    def _easiest_forced(self, solution_rows: int) -> Deduction | None:
        """Return the step of least work that rules out all of a spot's moves but the solution's.

        Plain flaws are tried first. Looking ahead is slower, and is cut short as soon as it is
        more work than the best step so far.
        """
        small = [spot for spot in self._spots if spot.rows.bit_count() <= _MOST_WRONG_MOVES + 1]
        attempts = [(spot, False) for spot in small[:_PLAIN_SPOTS]]
        if self._reach:
            attempts += [(spot, True) for spot in small[:_FOLLOWED_SPOTS]]

        best = None
        work_to_beat = math.inf
        for spot, looking_ahead in attempts:
            least_possible_work = ALIKE_SHARE * (spot.rows.bit_count() - 1)
            if least_possible_work >= work_to_beat:
                continue
            step = self._rule_out_others(spot, solution_rows, looking_ahead, work_to_beat)
            if step and step.work < work_to_beat:
                best = step
                work_to_beat = step.work
        return best

    def _rule_out_others(
        self, spot: Spot, solution_rows: int, looking_ahead: bool, work_to_beat: float
    ) -> Deduction | None:
        """Find why each move of a spot fails, except the solution's.

        Return None if some move has no reason, or if looking ahead has become too much work.
        """
        placements = self._rows.placements
        right_rows = spot.rows & solution_rows
        if right_rows.bit_count() > 1:
            return None
        move = placements[right_rows.bit_length() - 1] if right_rows else None

        # The moves that block least are the hardest to rule out, so a failure shows soonest there.
        hardest_first = sorted(members(spot.hopeful & ~solution_rows), key=self._moves_blocked)
        wrong_moves = []
        for row in [*hardest_first, *members(spot.rows & ~spot.hopeful)]:
            reason: Reason | None = self._flaw_after(row)
            if reason is None and looking_ahead:
                reason = self._lookahead_after(row)
            if reason is None:
                return None
            wrong_moves.append(WrongMove(placements[row], reason))
            if looking_ahead:
                work_so_far = Deduction(spot.topic, move, grouped(wrong_moves)).work
                if work_so_far >= work_to_beat:
                    return None
        wrong_moves.sort(key=lambda wrong: (wrong.move.piece, wrong.move.pose))
        return Deduction(spot.topic, move, grouped(wrong_moves))

    def _settle_with_oracle(self, spot: Spot, solution_rows: int, oracle: Oracle) -> Deduction:
        """Sort a spot's moves into right, wrong and unsettled, asking the oracle where needed."""
        placements = self._rows.placements
        chosen, *others = (placements[row] for row in members(spot.rows & solution_rows))
        wrong_moves = []
        unsettled = []
        for row in members(spot.rows & ~solution_rows):
            move = placements[row]
            if flaw := self._flaw_after(row):
                wrong_moves.append(WrongMove(move, flaw))
                continue
            works = oracle(move)
            if works is None:
                unsettled.append(move)
            elif works:
                others.append(move)
            else:
                reason = self._lookahead_after(row) or Finding(Flaw.SEARCH)
                wrong_moves.append(WrongMove(move, reason))
        return Deduction(spot.topic, chosen, grouped(wrong_moves), tuple(others), tuple(unsettled))

    def _moves_blocked(self, row: int) -> int:
        """Count the moves that playing this row would make impossible."""
        return (self._rows.clashes(row) & self._position.live).bit_count()

    def _find_flaw_after(self, row: int) -> Finding | None:
        check(self._should_stop)
        return self._techniques.flaw(self._rows.after(self._position, row), row)

    def _find_lookahead_after(self, row: int) -> Reason | None:
        check(self._should_stop)
        return look_ahead(self._techniques, self._rows.after(self._position, row), self._reach)


def forced_steps(
    techniques: Techniques, solution: Collection[Placement], reach: int = MOST_FOLLOWED
) -> Iterator[Deduction]:
    """Yield the steps of a solution from the start, for as long as each is forced."""
    rows = techniques.rows
    position = rows.start
    while True:
        step = Reasoner(techniques, position, reach).forced(solution)
        if step is None or step.move is None:
            return
        yield step
        position = rows.after(position, rows.row_of(step.move))
