"""Looking to the end of a three-player duel.

With three, a player who cannot win may still choose who does, so positions have chances rather
than values: each player takes a move best for themselves, and picks evenly among equal ones.
"""

from game.solver.arrays import Ints
from game.solver.duel.moves import Moves
from game.solver.limits import ShouldStop, check

Chances = tuple[float, float, float]
"""Of winning, for the player to move, the next one, and the one who moved last."""

_EQUAL = 1e-9


def best_moves(moves: Moves, position: Ints, should_stop: ShouldStop) -> list[int]:
    """The moves that give the player to move the best chance. Raises Stopped."""
    compatible = moves.compatible_within(position)
    known: dict[int, Chances] = {0: (0.0, 0.0, 1.0)}

    def chances(legal: int) -> Chances:
        if legal not in known:
            if not len(known) % 512:
                check(should_stop)
            outcomes, left = [], legal
            while left:
                index = left.bit_length() - 1
                left ^= 1 << index
                outcomes.append(chances(legal & compatible[index]))
                if outcomes[-1][2] == 1:
                    break
            best = max(outcome[2] for outcome in outcomes)
            ties = [outcome for outcome in outcomes if outcome[2] > best - _EQUAL]
            following = sum(outcome[0] for outcome in ties) / len(ties)
            known[legal] = best, following, 1 - best - following
        return known[legal]

    own = [chances(row)[2] for row in compatible]
    return [int(move) for move, mine in zip(position, own, strict=True) if mine > max(own) - _EQUAL]
