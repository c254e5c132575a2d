"""Finding "to move and win" positions of the 8×8 duel that have a single winning move."""

import random
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from game.geometry.placements import Placement
from game.solver.arrays import Ints
from game.solver.duel.book import standard_duel
from game.solver.duel.moves import Moves
from game.solver.duel.opponents import Opponent
from game.solver.limits import never

# A problem has between this many legal moves.
_FEWEST_CHOICES = 8
_MOST_CHOICES = 160

_CHOICES_PER_EFFORT = 1.5
"""Looking through this many moves counts as one unit of effort."""


class Problem(NamedTuple):
    """A position in which exactly one move wins."""

    placed: list[Placement]
    length: int
    """The most moves that the winner must make, when winning as fast as possible."""

    choices: int
    """The number of legal moves to choose from."""

    @property
    def effort(self) -> float:
        """A model of how hard it is: the moves to look through, doubled for each further turn."""
        return round(self.choices * 2.0 ** (self.length - 1) / _CHOICES_PER_EFFORT, 1)


def find_problems(seed: int, pieces_down: int) -> Iterator[Problem]:
    """Yield problems without end, from random games of `pieces_down` moves."""
    opponent = Opponent(standard_duel())
    moves = opponent.moves
    chance = random.Random(seed)
    while True:
        played = _random_game(moves, pieces_down, chance)
        position = moves.legal(played)
        if not _FEWEST_CHOICES <= len(position) <= _MOST_CHOICES:
            continue
        winners = opponent.winning_moves(position, most=2, should_stop=never)
        if len(winners) == 1:
            length = next(n for n in count(1) if _wins_within(moves, position, winners, n))
            yield Problem([moves.placement(move) for move in played], length, len(position))


def _random_game(moves: Moves, length: int, chance: random.Random) -> list[int]:
    """Play this many random moves from the empty board, or fewer if the game ends."""
    played: list[int] = []
    position = moves.legal()
    while len(played) < length and len(position):
        # Only `random()` is promised to give the same numbers in every version of Python.
        move = int(position[int(chance.random() * len(position))])
        played.append(move)
        position = moves.after(position, move)
    return played


def _wins_within(moves: Moves, position: Ints, candidates: Iterable[int], length: int) -> bool:
    """Return whether some candidate forces a win in at most `length` of the winner's moves."""
    for move in candidates:
        replies = moves.after(position, move)
        if len(replies) == 0:
            return True
        if length == 1:
            continue
        after_each_reply = (moves.after(replies, reply) for reply in replies)
        if all(
            _wins_within(moves, left, moves.by_replies(left), length - 1)
            for left in after_each_reply
        ):
            return True
    return False
