"""Choosing the step that a player is shown: the one that a person would look for.

A person starts where there is least choice. So a step is about a *tight* spot: a cell or a piece
that has at most twice as many moves as the tightest on the board, plus two. Among those, each
further move counts against a spot, and so does the *work* of ruling out its wrong moves.

No board is made with this module, so its choices may change.
"""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.geometry.bitboards import members
from game.geometry.placements import Placement
from game.puzzles.tiler import Remainder
from game.solver.limits import ShouldStop, check, never
from game.solver.reasoning.lookahead import Spot, look_ahead, tight_spots
from game.solver.reasoning.reasoner import MOST_WRONG_MOVES, Reasoner
from game.solver.reasoning.reasons import (
    Deduction,
    Finding,
    Flaw,
    Lookahead,
    Reason,
    WrongMove,
    grouped,
)
from game.solver.reasoning.techniques import Techniques

Oracle = Callable[[Placement], bool | None]
"""Asks the exact solver whether a move leads to a finish. It returns None if that is not known."""

REACH = 20
"""The most moves that are followed, over all branches, to show that one move is wrong."""

_MOVE_WORK = 2
"""The work of finding one more move of a spot, and trying it out."""

# How many of the tight spots are tried: for a forced move, and with the exact solver.
_FORCED_SPOTS = 12
_SOLVED_SPOTS = 3


class Limits(NamedTuple):
    """Which forced steps may be shown."""

    most_moves: int
    may_look_ahead: bool
    allows: Callable[[Deduction], bool]
    """Has the last word on a step that is within the other limits."""


_WIDEST_LIMITS = Limits(MOST_WRONG_MOVES + 1, may_look_ahead=True, allows=lambda _: True)


class StepChooser:
    """Picks the step to show in one position. Its methods raise Stopped if they are told to."""

    def __init__(
        self, techniques: Techniques, position: Remainder, should_stop: ShouldStop = never
    ) -> None:
        self._techniques = techniques
        self._rows = techniques.rows
        self._position = position
        self._should_stop = should_stop
        self._reasoner = Reasoner(techniques, position, REACH, should_stop)
        self._spots = sorted(map(self._at_narrowest_cell, self._reasoner.spots), key=_moves_of)
        self._tight = tight_spots(self._spots)[:_FORCED_SPOTS]

    def step(self, solution: Iterable[Placement], oracle: Oracle) -> Deduction:
        """Return a step at a tight spot towards a solution: a forced move if there is one.

        Otherwise the `oracle` settles the moves of a few spots. The step is then a free choice, or
        has wrong moves for which there is no short reason.
        """
        solution_rows = self._reasoner.live_rows(solution)
        if forced := self._easiest_forced(self._tight, solution_rows):
            return forced
        steps = []
        for spot in self._tight[:_SOLVED_SPOTS]:
            step = self._settle_with_oracle(spot, solution_rows, oracle)
            steps.append(step)
            if step.reasoned or step.unsettled:  # good enough, or the oracle is out of time
                break
        # Where no spot has short reasons, the player must try moves out, so the tightest is best.
        return steps[-1] if steps[-1].reasoned else steps[0]

    def step_within_limits(self, solution: Iterable[Placement], limits: Limits) -> Deduction | None:
        """Return a forced step within the limits, at a tight spot if there is one."""
        solution_rows = self._reasoner.live_rows(solution)
        at_tight_spot = self._easiest_forced(self._tight, solution_rows, limits)
        return at_tight_spot or self._easiest_forced(self._spots, solution_rows, limits)

    def dead_end(self) -> Finding | Deduction | None:
        """Show that the position has no finish: by a plain flaw, or a spot where all moves fail."""
        return self._techniques.flaw(self._position) or self._easiest_forced(self._tight, 0)

    def proved_dead_end(self) -> Finding | Deduction:
        """Describe the tightest spot of a position that the exact solver has proved dead."""
        if not self._tight:
            return Finding(Flaw.SEARCH)
        return self._settle_with_oracle(self._tight[0], 0, oracle=lambda _: False)

    def _at_narrowest_cell(self, spot: Spot) -> Spot:
        """Of the cells that have just this spot's moves, take the one that is most hemmed in."""
        if not spot.rows or isinstance(spot.topic, str):
            return spot
        rows = self._rows
        position = self._position
        cells = [
            rows.board.cells[number]
            for number in sorted(rows.covered[spot.rows.bit_length() - 1])
            if rows.at_cell[number] & position.live == spot.rows
        ]
        narrowest = min(cells, key=lambda cell: len(rows.open_sides(position, cell)))
        return spot._replace(topic=narrowest)

    def _easiest_forced(
        self, spots: list[Spot], solution_rows: int, limits: Limits = _WIDEST_LIMITS
    ) -> Deduction | None:
        """Return the easiest step that rules out all of a spot's moves but the solution's.

        Plain flaws are tried first. Looking ahead is slower, and is cut short as soon as it is
        more work than the best step so far.
        """
        best = None
        work_to_beat = math.inf
        passes = (False, True) if limits.may_look_ahead else (False,)
        for looking_ahead in passes:
            for spot in spots:
                trying_work = _MOVE_WORK * _moves_of(spot)
                if trying_work >= work_to_beat or _moves_of(spot) > limits.most_moves:
                    continue
                step = self._reasoner.rule_out_others(
                    spot, solution_rows, looking_ahead, work_to_beat - trying_work
                )
                if step and limits.allows(step) and trying_work + step.work < work_to_beat:
                    best = step
                    work_to_beat = trying_work + step.work
        if best is None:
            return None
        retold = best._replace(groups=grouped([self._retold(each) for each in best.wrong_moves]))
        return retold if limits.allows(retold) else best

    def _retold(self, wrong: WrongMove) -> WrongMove:
        """Give a wrong move a reason that goes on from tight spots too, if that is no longer.

        The reasoner's own follows the fewest moves, but may try a dozen at one spot to do so.
        """
        if not isinstance(wrong.reason, Lookahead):
            return wrong
        check(self._should_stop)
        after = self._rows.after(self._position, self._rows.row_of(wrong.move))
        reason = look_ahead(self._techniques, after, REACH, only_tight=True)
        if reason and _moves_tried(reason) <= _moves_tried(wrong.reason):
            return WrongMove(wrong.move, reason)
        return wrong

    def _settle_with_oracle(self, spot: Spot, solution_rows: int, oracle: Oracle) -> Deduction:
        """Sort a spot's moves into right, wrong and unsettled, asking the oracle where needed."""
        placements = self._rows.placements
        right = [placements[row] for row in members(spot.rows & solution_rows)]
        wrong_moves = []
        unsettled = []
        for row in members(spot.rows & ~solution_rows):
            move = placements[row]
            if flaw := self._reasoner.flaw_after(row):
                wrong_moves.append(WrongMove(move, flaw))
                continue
            works = oracle(move)
            if works is None:
                unsettled.append(move)
            elif works:
                right.append(move)
            else:
                reason = self._reasoner.lookahead_after(row) or Finding(Flaw.SEARCH)
                wrong_moves.append(WrongMove(move, reason))
        chosen = right[0] if right else None
        others = tuple(right[1:])
        return Deduction(spot.topic, chosen, grouped(wrong_moves), others, tuple(unsettled))


def _moves_tried(reason: Reason) -> int:
    """Count all the moves that an argument lays on the board, whether it follows them or not."""
    if isinstance(reason, Finding):
        return 0
    return len(reason.failing_at_once) + sum(
        1 + _moves_tried(each.reason) for each in reason.followed
    )


def _moves_of(spot: Spot) -> int:
    return spot.rows.bit_count()
