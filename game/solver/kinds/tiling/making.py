"""Making a puzzle of a painted board: its pieces, and as few clues as can be found.

A *clue* is a piece that lies on the board from the start. The search begins with a whole solution
as its clues, and takes away each one that is not needed. Then it tries other solutions, and other
choices of pieces, with one clue fewer each time. It always has a good answer in hand, so it can
stop whenever its time is up.

A *row* is the number of a placement, as in `Rows`.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import NamedTuple

from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.puzzles.tiler import Remainder
from game.puzzles.tiling import Tiling
from game.solver.answers import MadePuzzle, NoPuzzle
from game.solver.kinds.tiling.explaining import is_pure_logic
from game.solver.kinds.tiling.remedies import find_remedy
from game.solver.kinds.tiling.setup import cover_of
from game.solver.kinds.tiling.solving import every_solution, solve_tiling
from game.solver.limits import ShouldStop, Stopped, check, within
from game.solver.reasoning.position import Rows
from game.solver.reasoning.techniques import Techniques

# The most time for each part of the work.
_SOLVING_SECONDS = 5.0
_LISTING_SECONDS = 1.5
_CHOOSING_SECONDS = 10.0
_COUNTING_SECONDS = 0.3  # to show that one choice of clues leaves a single solution

_MOST_LISTED = 30_000
_PLANS_DRAWN = 5000
"""How many plans are drawn at random, for each number of clues."""

_PLANS_RANKED = 400
_PLANS_TRIED = 60
"""How many plans that may have one solution are ranked, and how many of the best are tried."""


class _Plan(NamedTuple):
    """A puzzle that might do: a solution, whose pieces it uses, and which of its rows are clues."""

    solution: tuple[int, ...]
    clues: frozenset[int]


_Test = Callable[[_Plan], bool]


def puzzle_from(tiling: Tiling, offered: PieceSet, cancelled: ShouldStop) -> MadePuzzle | NoPuzzle:
    """Make a puzzle with one solution, keeping what the maker has chosen if that can be done.

    If the tiling's own pieces cannot fill its board, any that are `offered` are used. If those
    cannot either, its clues are given up too.
    """
    with_any_pieces = replace(tiling, pieces=offered)
    bare = with_any_pieces.unpinned()
    for attempt in dict.fromkeys([tiling, with_any_pieces, bare]):
        solution = solve_tiling(attempt, attempt.given, within(_SOLVING_SECONDS, cancelled))
        if solution.result == "solved":
            return _ClueSearch(attempt, solution.pieces, cancelled).best_puzzle()
    if solution.result == "unknown":
        return NoPuzzle(reason=None)
    return NoPuzzle(solution.reason, find_remedy(bare, cancelled))


class _ClueSearch:
    """Looks for the fewest clues to add to a tiling, of which one solution is known."""

    def __init__(
        self, tiling: Tiling, solution: tuple[Placement, ...], cancelled: ShouldStop
    ) -> None:
        self._tiling = tiling
        self._rows = Rows(tiling)
        self._techniques = Techniques(self._rows)
        self._chance = random.Random(0)
        first = tuple(self._rows.rows_of(solution))
        self._best = _Plan(first, clues=frozenset(first))
        self._solutions = self._listed(within(_LISTING_SECONDS, cancelled)) or [first]

        # Sets of listed solutions are bitsets: those with each row, and with each choice of pieces.
        self._with_row: dict[int, int] = defaultdict(int)
        self._with_pieces: dict[frozenset[int], int] = defaultdict(int)
        for number, listed in enumerate(self._solutions):
            bit = 1 << number
            self._with_pieces[self._pieces_of(listed)] |= bit
            for row in listed:
                self._with_row[row] |= bit
        self._out_of_time = within(_CHOOSING_SECONDS, cancelled)

    def best_puzzle(self) -> MadePuzzle:
        """Return a puzzle that needs no guess, unless that would give away over half the pieces."""
        with suppress(Stopped):
            self._drop_spare_clues(self._needs_no_guess)
            self._try_other_plans(self._needs_no_guess)
            if 2 * len(self._best.clues) > len(self._best.solution):
                self._drop_spare_clues(self._has_one_solution)
                self._try_other_plans(self._has_one_solution)
        return self._as_puzzle(self._best)

    def _listed(self, should_stop: ShouldStop) -> list[tuple[int, ...]]:
        """List the tiling's solutions, or as many of them as are found soon."""
        tiling = self._tiling
        found: list[list[int]] = []
        with suppress(Stopped):
            for batch in every_solution(tiling, tiling.given, should_stop, raw=True):
                found += batch[: _MOST_LISTED - len(found)].tolist()
                if len(found) == _MOST_LISTED:
                    break
        # The exact solver numbers the placements in its own way, and pads with -1.
        table = cover_of(tiling).table
        used = {row for solution in found for row in solution if row >= 0}
        own_row = {row: self._rows.row_of(table.placement(row)) for row in used}
        return [tuple(own_row[row] for row in solution if row >= 0) for solution in found]

    # Finding better plans.

    def _drop_spare_clues(self, is_good: _Test) -> None:
        """Take away, one by one, each clue of the best plan without which it is still good."""
        placements = self._rows.placements
        for clue in sorted(self._best.clues, key=lambda row: min(placements[row].cells)):
            plan = self._best._replace(clues=self._best.clues - {clue})
            if self._stands_alone(plan) and is_good(plan):
                self._best = plan

    def _try_other_plans(self, is_good: _Test) -> None:
        """Look for a good plan with one clue fewer than the best, again and again."""
        while self._best.clues:
            plans = self._likely_plans(len(self._best.clues) - 1)
            better = next(filter(is_good, plans), None)
            if better is None:
                return
            self._best = better
            self._drop_spare_clues(is_good)

    def _likely_plans(self, clue_count: int) -> list[_Plan]:
        """Return some plans with so many clues. Those that leave the fewest moves come first."""
        plans: dict[_Plan, int] = {}
        for plan in self._random_plans(clue_count):
            if plan not in plans and self._stands_alone(plan):
                plans[plan] = self._start_of(plan).live.bit_count()
                if len(plans) == _PLANS_RANKED:
                    break
        return sorted(plans, key=plans.__getitem__)[:_PLANS_TRIED]

    def _random_plans(self, clue_count: int) -> Iterator[_Plan]:
        for _ in range(_PLANS_DRAWN):
            check(self._out_of_time)
            solution = self._chance.choice(self._solutions)
            if clue_count < len(solution):
                yield _Plan(solution, frozenset(self._chance.sample(solution, clue_count)))

    # Testing a plan.

    def _stands_alone(self, plan: _Plan) -> bool:
        """Return whether at most one of the listed solutions has a plan's pieces and its clues."""
        with_pieces = self._with_pieces[self._pieces_of(plan.solution)]
        with_clues = reduce(and_, (self._with_row[row] for row in plan.clues), with_pieces)
        return with_clues.bit_count() <= 1

    def _needs_no_guess(self, plan: _Plan) -> bool:
        check(self._out_of_time)
        solution = [self._rows.placements[row] for row in plan.solution]
        return is_pure_logic(self._techniques, self._start_of(plan), solution, self._out_of_time)

    def _has_one_solution(self, plan: _Plan) -> bool:
        """Return whether the exact solver soon proves that a plan has just one solution."""
        check(self._out_of_time)
        made = self._as_puzzle(plan)
        items = tuple(item for item in self._tiling.pieces.items if item[0].name in made.pieces)
        tiling = replace(self._tiling, pieces=PieceSet(items))
        in_time = within(_COUNTING_SECONDS, self._out_of_time)
        found = 0
        try:
            for batch in every_solution(tiling, made.clues, in_time, raw=True):
                found += len(batch)
                if found > 1:
                    return False
        except Stopped:
            return False
        return True

    def _pieces_of(self, solution: tuple[int, ...]) -> frozenset[int]:
        return frozenset(self._rows.piece_of[row] for row in solution)

    def _start_of(self, plan: _Plan) -> Remainder:
        """Return the position in which a player would start: only its pieces, and its clues."""
        rows = self._rows
        used = self._pieces_of(plan.solution)
        live = sum(rows.of_piece[piece] for piece in used)
        stock = (copies if piece in used else 0 for piece, copies in enumerate(rows.start.stock))
        start = rows.start._replace(live=live, stock=tuple(stock))
        return reduce(rows.after, plan.clues, start)

    def _as_puzzle(self, plan: _Plan) -> MadePuzzle:
        placements = self._rows.placements
        given = self._tiling.given
        solution = [*given, *(placements[row] for row in plan.solution)]
        clues = [*given, *(placements[row] for row in plan.clues)]
        return MadePuzzle(frozenset(placement.piece for placement in solution), frozenset(clues))
