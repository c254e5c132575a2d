"""Finding the facts that explain a duel position: winning moves, regions, and a way to the end.

Every fact is proved. What there is no time to prove is left unknown. In the private methods, a
position is given as `played`: the numbers of the moves that have been made.
"""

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
"""Counting the moves that the regions hold gets this share of the time that a search gets."""

_POSITIONS_KEPT = 200


class Coach:
    """Studies positions of one duel, using an opponent's book and search. Not for two threads."""

    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent
        self._moves = opponent.moves
        self._results: LRUCache[frozenset[int], dict[int, bool]] = LRUCache(_POSITIONS_KEPT)
        """For recent positions, whether each settled move wins. A later count goes on from it."""

    def study(
        self, placed: Iterable[Placement], seconds: float | None, cancelled: ShouldStop
    ) -> Study:
        """Find all the facts about a position. With three players, that is only the regions.

        The search for a line and the count of winning moves each have `seconds`.
        """
        played = self._moves.numbers(placed)
        position = self._moves.legal(played)
        region_seconds = None if seconds is None else seconds * _REGION_SHARE
        regions = regions_of(self._moves, position, within(region_seconds, cancelled))
        if self._moves.duel.seats > 2:
            return Study(MoveCount(len(position)), regions)
        line = self._line(played, within(seconds, cancelled))
        return Study(self._tally(played, within(seconds, cancelled)), regions, line)

    def tally(self, placed: Iterable[Placement], should_stop: ShouldStop) -> MoveCount:
        """Count the moves that win and those that lose, as far as time allows."""
        return self._tally(self._moves.numbers(placed), should_stop)

    def remember(self, placed: Iterable[Placement], verdict: Verdict) -> None:
        """Record what a verdict has proved, so that a later study never knows less than it."""
        if verdict.result == "unknown":
            return
        winner = None
        if verdict.result == "win" and verdict.move:
            winner = self._moves.number(verdict.move)
        self._record(self._moves.numbers(placed), winner)

    def near_miss(self, placed: Iterable[Placement], winner: Placement) -> Placement | None:
        """Return the move most like this winning one, of those that a tally has proved to lose."""

        def likeness(loser: Placement) -> tuple[int, bool]:
            return len(loser.cells & winner.cells), loser.piece == winner.piece

        known = self._known(self._moves.numbers(placed))
        losers = (self._moves.placement(move) for move in sorted(known) if not known[move])
        return max(losers, key=likeness, default=None)

    def _known(self, played: list[int]) -> dict[int, bool]:
        """Return the record of which moves win in a position. Changes to it are kept."""
        return self._results.setdefault(frozenset(played), {})

    def _winning_move(self, played: list[int], should_stop: ShouldStop) -> int | None:
        """Return a winning move, or None if all lose. Searches only if the record does not say."""
        known = self._known(played)
        for move, wins in known.items():
            if wins:
                return move
        if len(known) == len(self._moves.legal(played)):
            return None
        winner = self._opponent.winning_move(played, should_stop)
        self._record(played, winner)
        return winner

    def _record(self, played: list[int], winner: int | None) -> None:
        """Record that a move wins, and so that every reply loses; or, for None, that all lose."""
        lost = played
        if winner is not None:
            self._known(played)[winner] = True
            lost = [*played, winner]
        self._known(lost).update(dict.fromkeys(self._moves.legal(lost).tolist(), False))

    def _tally(self, played: list[int], should_stop: ShouldStop) -> MoveCount:
        """Settle each move: from the book if it can, and else by a search, the quickest first."""
        known = self._known(played)
        legal = self._moves.by_replies(self._moves.legal(played)).tolist()
        for move in legal:
            if move not in known and (for_other_side := self._opponent.look_up([*played, move])):
                known[move] = not for_other_side.wins
        with suppress(Stopped):
            # Learn first whether any move wins. If none does, that settles them all.
            self._winning_move(played, should_stop)
            for move in legal:
                if move not in known:
                    check(should_stop)
                    known[move] = self._opponent.winning_move([*played, move], should_stop) is None
        wins = list(known.values()).count(True)
        return MoveCount(len(legal), wins, len(known) - wins)

    def _line(self, played: list[int], should_stop: ShouldStop) -> Continuation:
        """Play the game out. The losing side takes the move that leaves the most replies."""
        moves = self._moves
        line: list[int] = []
        position = moves.legal(played)
        with suppress(Stopped):
            while len(position):
                move = self._winning_move(played + line, should_stop)
                if move is None:
                    move = int(moves.by_replies(position)[-1])
                line.append(move)
                position = moves.after(position, move)
        return Continuation(tuple(moves.placement(move) for move in line), ends=len(position) == 0)
