"""Finding the facts behind a duel's verdict. All are proved; what time leaves open stays open."""

from collections.abc import Iterable
from contextlib import suppress

from cachetools import LRUCache

from game.geometry.placements import Placement
from game.solver.answers import Verdict
from game.solver.duel.findings import Continuation, MoveCount, Study
from game.solver.duel.opponents import Opponent
from game.solver.duel.regions import regions_of
from game.solver.limits import ShouldStop, Stopped, check, within

_REGION_SHARE = 0.3
_POSITIONS_KEPT = 200


class Coach:
    """Each search has `seconds`. Not for two threads at once."""

    def __init__(self, opponent: Opponent) -> None:
        self._opponent, self._moves = opponent, opponent.moves
        self._wins: LRUCache[frozenset[int], dict[int, bool]] = LRUCache(_POSITIONS_KEPT)
        """For each position met, whether a move wins; a count that was cut short goes on."""

    def study(
        self, placed: Iterable[Placement], seconds: float | None, cancelled: ShouldStop
    ) -> Study:
        """With three players, it knows only the regions."""
        moves, played = self._moves, self._numbers(placed)
        position = moves.legal(played)
        share = None if seconds is None else seconds * _REGION_SHARE
        regions = regions_of(moves, position, within(share, cancelled))
        if moves.duel.seats > 2:
            return Study(MoveCount(len(position)), regions)
        line = self._line(played, within(seconds, cancelled))
        return Study(self._tally(played, within(seconds, cancelled)), regions, line)

    def tally(self, placed: Iterable[Placement], should_stop: ShouldStop) -> MoveCount:
        return self._tally(self._numbers(placed), should_stop)

    def remember(self, placed: Iterable[Placement], verdict: Verdict) -> None:
        """Take over a proof, so that a study never knows less than the verdict before it."""
        if verdict.result != "unknown":
            winner = verdict.move if verdict.result == "win" else None
            self._note(self._numbers(placed), self._moves.number(winner) if winner else None)

    def near_miss(self, placed: Iterable[Placement], winner: Placement) -> Placement | None:
        """Of the moves that a tally has proved to lose, the one most like this winning one."""
        known = self._known(self._numbers(placed))
        return max(
            (self._moves.placement(move) for move in sorted(known) if not known[move]),
            key=lambda loser: (len(loser.cells & winner.cells), loser.piece == winner.piece),
            default=None,
        )

    def _numbers(self, placed: Iterable[Placement]) -> list[int]:
        return [self._moves.number(placement) for placement in placed]

    def _known(self, played: list[int]) -> dict[int, bool]:
        return self._wins.setdefault(frozenset(played), {})

    def _winning_move(self, played: list[int], should_stop: ShouldStop) -> int | None:
        known = self._known(played)
        if any(known.values()) or len(known) == len(self._moves.legal(played)):
            return next((move for move, wins in known.items() if wins), None)
        self._note(played, move := self._opponent.winning_move(played, should_stop))
        return move

    def _note(self, played: list[int], winner: int | None) -> None:
        if winner is not None:
            self._known(played)[winner] = True
            played = [*played, winner]
        self._known(played).update(dict.fromkeys(self._moves.legal(played).tolist(), False))

    def _tally(self, played: list[int], should_stop: ShouldStop) -> MoveCount:
        opponent, known = self._opponent, self._known(played)
        position = self._moves.by_replies(self._moves.legal(played)).tolist()
        for move in position:
            if move not in known and (found := opponent.look_up([*played, move])):
                known[move] = not found[0]
        with suppress(Stopped):
            self._winning_move(played, should_stop)
            for move in position:
                if move not in known:
                    check(should_stop)
                    known[move] = opponent.winning_move([*played, move], should_stop) is None
        wins = sum(known.values())
        return MoveCount(len(position), wins, len(known) - wins)

    def _line(self, played: list[int], should_stop: ShouldStop) -> Continuation:
        """The losing side keeps as much room as it can."""
        moves = self._moves
        line: list[int] = []
        with suppress(Stopped):
            while len(position := moves.legal(played + line)):
                move = self._winning_move(played + line, should_stop)
                line.append(int(moves.by_replies(position)[-1]) if move is None else move)
        return Continuation(tuple(map(moves.placement, line)), not len(position))
