"""Looking to the end of a three-player duel.

With three, a player who cannot win may still choose who does, so positions have chances rather
than values: each player takes a move best for themselves, and picks evenly among equal ones.
"""

from game.solver.arrays import Ints
from game.solver.duel.moves import Moves
from game.solver.limits import ShouldStop, check

Chances = tuple[float, float, float]
"""The chances of winning: of the player to move, the next one, and the one who has just moved.

It is a plain tuple, because the search makes a great many and a named one is slower to make.
"""

_TO_MOVE, _NEXT, _JUST_MOVED = range(3)
_GAME_OVER: Chances = (0.0, 0.0, 1.0)

_TOLERANCE = 1e-9
"""Chances that differ by less than this are equal."""

_POSITIONS_BETWEEN_CHECKS = 512


def best_moves(moves: Moves, position: Ints, should_stop: ShouldStop) -> list[int]:
    """Return the legal moves that give the player to move the best chance. Raises Stopped."""
    compatible = moves.compatible_within(position)
    known = {0: _GAME_OVER}

    def chances(legal: int) -> Chances:
        """Solve the position with these legal moves: bit n stands for `position[n]`."""
        if legal in known:
            return known[legal]
        if len(known) % _POSITIONS_BETWEEN_CHECKS == 0:
            check(should_stop)

        # In each outcome the turn has passed on, so this player is the one who has just moved.
        outcomes = []
        untried = legal
        while untried:
            move = untried.bit_length() - 1
            untried ^= 1 << move
            outcome = chances(legal & compatible[move])
            outcomes.append(outcome)
            if outcome[_JUST_MOVED] == 1:
                break
        own = max(outcome[_JUST_MOVED] for outcome in outcomes)
        equally_good = [outcome for outcome in outcomes if outcome[_JUST_MOVED] > own - _TOLERANCE]
        next_players = sum(outcome[_TO_MOVE] for outcome in equally_good) / len(equally_good)
        known[legal] = (own, next_players, 1 - own - next_players)
        return known[legal]

    own_chances = [chances(replies)[_JUST_MOVED] for replies in compatible]
    best = max(own_chances)
    return [
        int(move)
        for move, chance in zip(position, own_chances, strict=True)
        if chance > best - _TOLERANCE
    ]
