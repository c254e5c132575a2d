"""Choosing the cell or piece whose case is easiest to follow."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache

from game.geometry.placements import Placement
from game.solver.limits import ShouldStop, check, never
from game.solver.reasoning.lookahead import Spot, look_ahead, spots
from game.solver.reasoning.position import Remainder, members
from game.solver.reasoning.reasons import (
    ALIKE_SHARE,
    Deduction,
    Finding,
    Flaw,
    Reason,
    Rival,
    grouped,
)
from game.solver.reasoning.techniques import Techniques

Oracle = Callable[[Placement], bool | None]
"""Whether a move leads to a finish; None if that is not known."""


MOST_RIVALS, MOST_FOLLOWED = 40, 10
_PLAIN_TOPICS, _FOLLOWED_TOPICS, _CHOICES_TRIED = 16, 12, 3


class Reasoner:
    """It reasons about one position, and follows at most `reach` moves after a rival."""

    def __init__(
        self,
        techniques: Techniques,
        position: Remainder,
        reach: int = MOST_FOLLOWED,
        should_stop: ShouldStop = never,
    ) -> None:
        self._rows, self._techniques, self._position = techniques.rows, techniques, position
        self._reach, self._should_stop = reach * ("chain" in techniques.known), should_stop
        self._flaw, self._followed = cache(self._look), cache(self._follow)
        self._spots = spots(techniques, position, len(self._rows.placements))

    def forced(self, solution: Iterable[Placement]) -> Deduction | None:
        """The easiest case in which all moves but this solution's have a short reason to fail."""
        return self._easiest(self._bits(solution))

    def step(self, solution: Iterable[Placement], oracle: Oracle) -> Deduction:
        """A forced move if there is one; else a choice, or a move on the solver's word."""
        rest = self._bits(solution)
        if forced := self._easiest(rest):
            return forced
        cases = []
        for spot in self._spots[:_CHOICES_TRIED]:
            cases.append(case := self._settled(spot, rest, oracle))
            if case.reasoned or case.unsettled:
                break
        return min(cases, key=lambda case: case.work)

    def dead_end(self) -> Finding | Deduction | None:
        """A plain flaw, or a case in which each move fails."""
        return self._techniques.flaw(self._position) or self._easiest(0)

    def _bits(self, solution: Iterable[Placement]) -> int:
        rows = (self._rows.row.get((p.piece, p.cells)) for p in solution)
        return sum(1 << row for row in rows if row is not None) & self._position.live

    def _easiest(self, rest: int) -> Deduction | None:
        """It looks ahead only if no case is plain."""
        best = None
        few = [spot for spot in self._spots if spot.ways.bit_count() <= MOST_RIVALS + 1]
        for ahead, tried in enumerate((_PLAIN_TOPICS, _FOLLOWED_TOPICS)):
            for spot in few[:tried] if not ahead or self._reach else ():
                bound = best.work if best else float("inf")
                if ALIKE_SHARE * (spot.ways.bit_count() - 1) < bound:
                    case = self._case(spot, rest, bool(ahead), bound)
                    best = case if case and case.work < bound else best
        return best

    def _case(self, spot: Spot, rest: int, ahead: bool, bound: float) -> Deduction | None:
        placements, own, rivals = self._rows.placements, spot.ways & rest, list[Rival]()
        case = Deduction(spot.topic, placements[own.bit_length() - 1] if own else None)
        if own.bit_count() > 1:
            return None
        hardest_first = sorted(members(spot.hopeful & ~rest), key=self._crowding)
        for row in [*hardest_first, *members(spot.ways & ~spot.hopeful)]:
            if not (reason := self._flaw(row) or (self._followed(row) if ahead else None)):
                return None
            rivals.append(Rival(placements[row], reason))
            if ahead and case._replace(groups=grouped(rivals)).work >= bound:
                return None
        return case._replace(groups=grouped(sorted(rivals, key=lambda rival: rival.move[:2])))

    def _settled(self, spot: Spot, rest: int, oracle: Oracle) -> Deduction:
        placements = self._rows.placements
        own, *others = (placements[row] for row in members(spot.ways & rest))
        rivals, unsettled = [], []
        for row in members(spot.ways & ~rest):
            move, flaw = placements[row], self._flaw(row)
            if works := False if flaw else oracle(move):
                others.append(move)
            elif works is False:
                rivals.append(Rival(move, flaw or self._followed(row) or Finding(Flaw.SEARCH)))
            else:
                unsettled.append(move)
        return Deduction(spot.topic, own, grouped(rivals), tuple(others), tuple(unsettled))

    def _crowding(self, row: int) -> int:
        return (self._rows.clashes(row) & self._position.live).bit_count()

    def _look(self, row: int) -> Finding | None:
        check(self._should_stop)
        return self._techniques.flaw(self._rows.after(self._position, row), row)

    def _follow(self, row: int) -> Reason | None:
        check(self._should_stop)
        return look_ahead(self._techniques, self._rows.after(self._position, row), self._reach)


def forced_steps(
    techniques: Techniques, solution: Collection[Placement], reach: int = MOST_FOLLOWED
) -> Iterator[Deduction]:
    """From the start, for as long as there is a forced move."""
    rows, position = techniques.rows, techniques.rows.start
    while (step := Reasoner(techniques, position, reach).forced(solution)) and step.move:
        yield step
        position = rows.after(position, rows.row_of(step.move))
