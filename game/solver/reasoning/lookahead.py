"""Following a supposed move a little way, until it plainly fails."""

from typing import NamedTuple

from game.solver.reasoning.position import Remainder, members
from game.solver.reasoning.reasons import Lookahead, Reason, Rival, Topic
from game.solver.reasoning.techniques import Techniques

MOST_SPOILERS = 12
_TIGHT_TOPICS = 40
_SPOTS_TRIED = 3


class Spot(NamedTuple):
    topic: Topic
    ways: int
    hopeful: int
    """Those of its rows that do not plainly fail."""


def spots(techniques: Techniques, position: Remainder, most: int) -> list[Spot]:
    """The topics with at most so many moves, those with the fewest hopeful ones first.

    A row that clashes with every row of some topic strands it. Few rows need a test of their own.
    """
    rows, clashes, stranding = techniques.rows, techniques.rows.clashes, 0
    distinct = {ways: topic for topic, ways in rows.topics(position)[_TIGHT_TOPICS::-1]}
    for ways in reversed(distinct):
        suspects = position.live & ~(ways | stranding)
        while suspects:
            row = suspects.bit_length() - 1
            if survivors := ways & ~clashes(row):  # they clear this suspect, and many others
                first, last = (survivors & -survivors).bit_length(), survivors.bit_length()
                suspects &= clashes(first - 1) & clashes(last - 1)
            else:
                stranding, suspects = stranding | 1 << row, suspects ^ 1 << row
    found = [
        Spot(x, ways, ways & ~stranding) for ways, x in distinct.items() if ways.bit_count() <= most
    ]
    return sorted(found, key=lambda spot: (spot.hopeful.bit_count(), spot.ways.bit_count()))


def look_ahead(techniques: Techniques, position: Remainder, moves: int) -> Reason | None:
    """A reason that follows at most so many moves, for a position that has no plain flaw."""
    rows, best = techniques.rows, None
    widest = min(moves, 1) if "cases" not in techniques.known else moves
    for topic, ways, hopeful in spots(techniques, position, MOST_SPOILERS + 1)[:_SPOTS_TRIED]:
        if hopeful.bit_count() > widest + 3:
            break
        afters = ((row, rows.after(position, row)) for row in members(hopeful))
        tries = {row: after for row, after in afters if not techniques.pocket(after, row)}
        if best is None or len(tries) < len(best[2]):
            best = topic, ways, tries
        if len(tries) <= 1:
            break
    if best is None or len(best[2]) > widest:
        return None
    (topic, ways, tries), followed = best, []
    moves -= len(tries)
    for row, after in tries.items():
        reason = techniques.flaw(after, row) or look_ahead(techniques, after, moves)
        if reason is None:
            return None
        moves -= reason.moves
        followed.append(Rival(rows.placements[row], reason))
    spoilers = tuple(rows.placements[row] for row in members(ways) if row not in tries)
    return Lookahead(topic, spoilers, tuple(followed))
