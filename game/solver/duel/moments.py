"""Choosing the one or two moments of a finished duel that a person could have seen through.

A *short win* is a move that leaves at most 20 replies, after each of which the same player can
end the game. A move that leaves no reply is one too. There are three kinds of moment:

- *missed*: the player's move lost, though at least one move in 30 was a short win.
- *good*: the player's move won, where at most one in four did. It was a short win, or there were
  at most 60 moves to choose from.
- *ending*: the winner's last move but one, if it won and left at most 60 replies; or else their
  last. It is told if no win was missed, and the winner has no good move.

All that a moment holds is proved. One that takes too long to prove is left out.
"""

from collections.abc import Collection
from contextlib import suppress

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.duel import DuelPosition
from game.solver.arrays import Ints
from game.solver.duel.findings import Moment, MomentKind, MoveRange, PlayedOut
from game.solver.duel.opponents import Opponent
from game.solver.duel.regions import moves_held, regions_of
from game.solver.limits import ShouldStop, Stopped, check, within

MOST_MOMENTS = 2
MOST_REPLIES = 20
MOVES_PER_SHORT_WIN = 30
MOVES_PER_GOOD_MOVE = 4
FEW_MOVES = 60

_SECONDS = 10.0
"""How long to look for moments, and then again to play out those that are chosen."""


def find_moments(
    opponent: Opponent, game: DuelPosition, own_moves: Collection[int], cancelled: ShouldStop
) -> list[Moment]:
    """Return at most two moments of a finished game, in the order in which they came.

    `own_moves` has the numbers, from 0, of the moves that a person chose. The last missed win is
    chosen first, then the rarest good move, and then an earlier missed win.
    """
    opponent.search  # noqa: B018  (it is loaded before any clock starts)
    length = len(game) - len(opponent.moves.duel.given)
    turns = [_Turn(opponent, game, number) for number in range(length)]
    chosen = _choose(turns, own_moves, within(_SECONDS, cancelled))
    moments = []
    should_stop = within(_SECONDS, cancelled)
    with suppress(Stopped):
        for turn, kind in chosen:
            moments.append(turn.moment(kind, should_stop))
    return sorted(moments, key=lambda moment: moment.number)


def _choose(
    turns: list["_Turn"], own_moves: Collection[int], should_stop: ShouldStop
) -> list[tuple["_Turn", MomentKind]]:
    """Return the turns to tell of, the most important first, each with its kind of moment."""
    missed: list[tuple[_Turn, MomentKind]] = []
    good: list[tuple[_Turn, MomentKind]] = []
    winners_turns = turns[::-2]
    ending = winners_turns[:1]
    with suppress(Stopped):
        if len(winners_turns) > 1 and winners_turns[1].makes_sure(should_stop):
            ending = [winners_turns[1]]
        for number in sorted(own_moves, reverse=True):  # the late ones are quick
            if turns[number].is_missed_win(should_stop):
                missed.append((turns[number], "missed"))
            elif turns[number].is_good_move(should_stop):
                good.append((turns[number], "good"))
    good.sort(key=lambda found: found[0].winning_share)

    chosen = [*missed[:1], *good[:1], *missed[1:]][:MOST_MOMENTS]
    if not missed and not any(turn in winners_turns for turn, _ in chosen):
        chosen += [(turn, "ending") for turn in ending]
    return chosen


class _Turn:
    """One move of a game, and the position in which it was made.

    A method that takes `should_stop` may raise Stopped.
    """

    def __init__(self, opponent: Opponent, game: DuelPosition, number: int) -> None:
        self._opponent = opponent
        self._moves = opponent.moves
        self._number = number
        before = game[: len(self._moves.duel.given) + number]
        self._position = self._moves.legal(self._moves.numbers(before))
        self._played = self._moves.number(game[len(before)])
        self.winning_share = 0.0
        """The share of the legal moves that win. `is_good_move` counts it."""

    # The rule.

    def is_missed_win(self, should_stop: ShouldStop) -> bool:
        """Whether the move lost, where a win could have been seen."""
        few_replies = self._position[self._moves.replies(self._position) <= MOST_REPLIES]
        short_wins = [move for move in few_replies.tolist() if self._answers(move) is not None]
        if len(short_wins) * MOVES_PER_SHORT_WIN < len(self._position):
            return False
        return not self._wins(should_stop)

    def is_good_move(self, should_stop: ShouldStop) -> bool:
        """Whether the move was one of few that won, and need not have been luck."""
        count = len(self._position)
        is_short_win = self._answers(self._played) is not None
        if (count > FEW_MOVES and not is_short_win) or not self._wins(should_stop):
            return False
        winners = self._opponent.winning_moves(self._position, count, should_stop)
        self.winning_share = len(winners) / count
        return len(winners) * MOVES_PER_GOOD_MOVE <= count

    def makes_sure(self, should_stop: ShouldStop) -> bool:
        """Whether the move won, and left few enough replies to look through."""
        replies = self._moves.after(self._position, self._played)
        return len(replies) <= FEW_MOVES and self._wins(should_stop)

    def _wins(self, should_stop: ShouldStop) -> bool:
        check(should_stop)
        after = self._moves.after(self._position, self._played)
        return self._opponent.search.winning_move(after, should_stop) is None

    def _answers(self, move: int) -> list[tuple[int, int]] | None:
        """Pair each reply to a short win with a move that ends the game. Else return None."""
        replies = self._moves.after(self._position, move)
        if len(replies) > MOST_REPLIES:
            return None
        answers = []
        for reply in replies.tolist():
            last = self._last_move(self._moves.after(replies, reply))
            if last is None:
                return None
            answers.append((reply, last))
        return answers

    def _last_move(self, position: Ints) -> int | None:
        """Return a move after which nothing fits, if there is one."""
        ending = position[self._moves.replies(position) == 0]
        return int(ending[0]) if len(ending) else None

    # Playing it out.

    def moment(self, kind: MomentKind, should_stop: ShouldStop) -> Moment:
        """Play out the move; and all the others too, if the player will be told of them."""
        played = self._play_out(self._played, should_stop)
        if kind == "ending" and played.rest:
            return Moment(kind, self._number, played)
        moves = self._moves.by_replies(self._position).tolist()
        moves.sort(key=lambda move: self._answers(move) is None)
        choices = tuple(self._play_out(move, should_stop) for move in moves)
        return Moment(kind, self._number, played, choices)

    def _play_out(self, move: int, should_stop: ShouldStop) -> PlayedOut:
        check(should_stop)
        placement = self._moves.placement
        after = self._moves.after(self._position, move)
        if len(after) == 0:
            return PlayedOut(placement(move), (), is_certain=True, stranded=self._stranded(move))
        held = moves_held(self._moves, after, should_stop) if len(after) <= FEW_MOVES else None
        is_certain = held is not None and held.fewest == held.most
        answers = [(placement(reply), placement(last)) for reply, last in self._answers(move) or []]
        return PlayedOut(
            placement(move),
            self._line(after, should_stop),
            is_certain,
            tuple(answers),
            gaps=self._two_gaps(after, should_stop) if held == MoveRange(2, 2) else (),
        )

    def _two_gaps(self, position: Ints, should_stop: ShouldStop) -> tuple[frozenset[Cell], ...]:
        """Return the cells of a position's regions, if there are two that hold one move each."""
        regions = regions_of(self._moves, position, should_stop)
        if [region.holds for region in regions] != [MoveRange(1, 1)] * 2:
            return ()
        return tuple(region.cells for region in regions)

    def _stranded(self, last_move: int) -> Placement | None:
        """Return a legal move that the last move of a game spoils only by using up its piece."""
        is_apart = (self._moves.cells[self._position] & self._moves.cells[last_move]) == 0
        apart = self._position[is_apart]
        return self._moves.placement(apart[0]) if len(apart) else None

    def _line(self, position: Ints, should_stop: ShouldStop) -> tuple[Placement, ...]:
        """Play to the end. The winner ends the game when they can; the loser leaves the least."""
        line = []
        while len(position):
            move = self._last_move(position)
            if move is None:
                move = self._opponent.search.winning_move(position, should_stop)
            if move is None:
                move = int(self._moves.by_replies(position)[0])
            line.append(self._moves.placement(move))
            position = self._moves.after(position, move)
        return tuple(line)
