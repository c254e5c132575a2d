"""Proving that a position has no finish by following a few moves, until each plainly fails.

A *topic* is a cell that must be covered or a piece that must be placed. A *row* is the number of a
placement, and sets of rows are bitsets.
"""

from typing import NamedTuple

from game.geometry.bitboards import members
from game.puzzles.tiler import Remainder
from game.solver.reasoning.position import Rows
from game.solver.reasoning.reasons import Lookahead, Reason, Topic, WrongMove
from game.solver.reasoning.techniques import Techniques

_MOST_MOVES = 13
"""A lookahead uses only topics that have at most this many moves."""

_TOPICS_COMPARED = 41
"""Only this many topics are considered: those with the fewest moves."""

_TOPICS_TRIED = 3
"""How many topics a lookahead examines before it follows the best of them."""

_POCKET_ALLOWANCE = 3
"""How many of a topic's hopeful moves may be expected to drop out, because they leave a pocket."""


class Spot(NamedTuple):
    """A topic, with the moves that would cover the cell or place the piece."""

    topic: Topic
    rows: int
    hopeful: int
    """The rows that are not yet seen to leave another topic without a move."""


class _Branching(NamedTuple):
    """A spot, with the position after each of its rows that does not fail at once."""

    spot: Spot
    positions: dict[int, Remainder]


def spots(rows: Rows, position: Remainder, most_moves: int) -> list[Spot]:
    """List the topics that have at most so many moves, those with the fewest hopeful ones first."""
    # Topics with the very same rows make the same argument, so only the first of them is kept.
    tightest = rows.topics(position)[:_TOPICS_COMPARED]
    topic_with = {own_rows: topic for topic, own_rows in reversed(tightest)}

    hopeless = 0
    for own_rows in reversed(topic_with):
        hopeless |= _clashing_with_all(rows, own_rows, position.live & ~(own_rows | hopeless))
    found = [
        Spot(topic, own_rows, own_rows & ~hopeless)
        for own_rows, topic in topic_with.items()
        if own_rows.bit_count() <= most_moves
    ]
    return sorted(found, key=lambda spot: (spot.hopeful.bit_count(), spot.rows.bit_count()))


def tight_spots(among: list[Spot]) -> list[Spot]:
    """Return the spots that have at most twice as many moves as the tightest, plus two."""
    fewest = min((spot.rows.bit_count() for spot in among), default=0)
    return [spot for spot in among if spot.rows.bit_count() <= 2 * fewest + 2]


def _clashing_with_all(rows: Rows, topic_rows: int, suspects: int) -> int:
    """Return the `suspects` that clash with every row of a topic, and so leave it with no move."""
    clashes = rows.clashes
    found = 0
    while suspects:
        suspect = suspects.bit_length() - 1
        survivors = topic_rows & ~clashes(suspect)
        if survivors:
            # A row that does not clash with some survivor is cleared. Two survivors clear this
            # suspect and most of the others, so few rows need a test of their own.
            first = (survivors & -survivors).bit_length() - 1
            last = survivors.bit_length() - 1
            suspects &= clashes(first) & clashes(last)
        else:
            found |= 1 << suspect
            suspects ^= 1 << suspect
    return found


def look_ahead(
    techniques: Techniques, position: Remainder, budget: int, only_tight: bool = False
) -> Reason | None:
    """Prove that a position with no plain flaw has no finish, following at most `budget` moves.

    Return None if no such proof is found. With `only_tight`, it uses only tight spots.
    """
    most_branches = budget if "cases" in techniques.known else min(budget, 1)
    branching = _narrowest_branching(techniques, position, most_branches, only_tight)
    if branching is None:
        return None
    spot, positions = branching
    placements = techniques.rows.placements

    budget -= len(positions)
    followed = []
    for row, after in positions.items():
        reason = techniques.flaw(after, row) or look_ahead(techniques, after, budget, only_tight)
        if reason is None:
            return None
        budget -= reason.moves
        followed.append(WrongMove(placements[row], reason))
    failing_at_once = tuple(placements[row] for row in members(spot.rows) if row not in positions)
    return Lookahead(spot.topic, failing_at_once, tuple(followed))


def _narrowest_branching(
    techniques: Techniques, position: Remainder, most_branches: int, only_tight: bool
) -> _Branching | None:
    """Find the topic with the fewest moves to follow. Return None if even that has too many."""
    rows = techniques.rows
    candidates = spots(rows, position, _MOST_MOVES)
    if only_tight:
        candidates = tight_spots(candidates)
    best = None
    for spot in candidates[:_TOPICS_TRIED]:
        if spot.hopeful.bit_count() > most_branches + _POCKET_ALLOWANCE:
            break
        positions = {}
        for row in members(spot.hopeful):
            after = rows.after(position, row)
            if not techniques.pocket(after, row):
                positions[row] = after
        if best is None or len(positions) < len(best.positions):
            best = _Branching(spot, positions)
        if len(positions) <= 1:
            break
    if best is None or len(best.positions) > most_branches:
        return None
    return best
