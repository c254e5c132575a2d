"""Finding the forced moves of a tiling: those whose alternatives all have a reason to fail.

Pure logic boards are made from seeds with `forced_steps`, so what it yields must never change.
Which step a player is shown is decided apart from this, in `guide`.

A *spot* is a cell or piece, with its moves. A *row* is the number of a move, and sets of rows
are bitsets. *Work* is how much an argument asks of a person.
"""

import math
from collections.abc import Collection, Iterable, Iterator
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
    Reason,
    WrongMove,
    grouped,
)
from game.solver.reasoning.techniques import Techniques

MOST_FOLLOWED = 10
"""The most moves that are followed to show that one move is wrong."""

MOST_WRONG_MOVES = 40
"""A spot with more wrong moves than this is never offered as forced."""

# How many spots are tried: for plain flaws, and with looking ahead.
_PLAIN_SPOTS = 16
_FOLLOWED_SPOTS = 12


class Reasoner:
    """Rules out the wrong moves of one position.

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
        self.spots = spots(self._rows, position, most_moves=len(self._rows.placements))
        # One move belongs to several spots, so what is found about it is kept.
        self.flaw_after = cache(self._find_flaw_after)
        self.lookahead_after = cache(self._find_lookahead_after)

    def forced(self, solution: Iterable[Placement]) -> Deduction | None:
        """Return the easiest step in which every move but the solution's has a reason to fail."""
        return self._easiest_forced(self.live_rows(solution))

    def live_rows(self, solution: Iterable[Placement]) -> int:
        """Return the moves of a solution that are still to be played."""
        return bitset(self._rows.rows_of(solution)) & self._position.live

    def _easiest_forced(self, solution_rows: int) -> Deduction | None:
        """Return the step of least work that rules out all of a spot's moves but the solution's.

        Plain flaws are tried first. Looking ahead is slower, and is cut short as soon as it is
        more work than the best step so far.
        """
        small = [spot for spot in self.spots if spot.rows.bit_count() <= MOST_WRONG_MOVES + 1]
        attempts = [(spot, False) for spot in small[:_PLAIN_SPOTS]]
        if self._reach:
            attempts += [(spot, True) for spot in small[:_FOLLOWED_SPOTS]]

        best = None
        work_to_beat = math.inf
        for spot, looking_ahead in attempts:
            least_possible_work = ALIKE_SHARE * (spot.rows.bit_count() - 1)
            if least_possible_work >= work_to_beat:
                continue
            step = self.rule_out_others(spot, solution_rows, looking_ahead, work_to_beat)
            if step and step.work < work_to_beat:
                best = step
                work_to_beat = step.work
        return best

    def rule_out_others(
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
            reason: Reason | None = self.flaw_after(row)
            if reason is None and looking_ahead:
                reason = self.lookahead_after(row)
            if reason is None:
                return None
            wrong_moves.append(WrongMove(placements[row], reason))
            if looking_ahead:
                work_so_far = Deduction(spot.topic, move, grouped(wrong_moves)).work
                if work_so_far >= work_to_beat:
                    return None
        wrong_moves.sort(key=lambda wrong: (wrong.move.piece, wrong.move.pose))
        return Deduction(spot.topic, move, grouped(wrong_moves))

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
