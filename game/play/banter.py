"""What a rival has to say about a duel.

It remarks only on what anyone can see on the board. The solver is never asked, and a piece is
named only when it can no longer be played. So a remark cannot give away a move, or who is winning.
"""

import random
from typing import NamedTuple

from game.play.rivals import RIVALS, Occasion
from game.play.session import PERSON
from game.puzzles.duel import Duel, DuelPosition
from game.puzzles.wording import has_letter


class Banter(NamedTuple):
    """One remark of a rival."""

    strength: str
    occasion: Occasion
    piece: str = ""
    """The piece that it is about, if any."""

    @property
    def text(self) -> str:
        return RIVALS[self.strength].lines[self.occasion].format(piece=self.piece)


def banter(duel: Duel, state: DuelPosition, players: tuple[str, ...]) -> Banter | None:
    """Return what the rival says on the person's turn or at the end, if it says anything.

    It speaks only in a duel of one person against one rival.
    """
    opponents = [player for player in players if player != PERSON]
    if len(players) != 2 or len(opponents) != 1 or opponents[0] not in RIVALS:
        return None
    (rival,) = opponents
    winner = duel.status(state).winner
    if winner is not None:
        return Banter(rival, Occasion.I_WON if players[winner] == rival else Occasion.YOU_WON)
    if players[duel.to_move(state)] == rival:
        return None
    if len(state) - len(duel.given) < 2:  # the person has not moved yet
        return Banter(rival, Occasion.START)

    remarks = []
    if piece := _piece_shut_out(duel, state):
        remarks.append(Banter(rival, Occasion.I_SHUT_OUT, piece))
    if piece := _piece_shut_out(duel, state[:-1]):
        remarks.append(Banter(rival, Occasion.YOU_SHUT_OUT, piece))
    has_moved_before = len(state) - len(duel.given) > 2
    is_old_news = has_moved_before and _walls_in_a_gap(duel, state[:-2])
    if _walls_in_a_gap(duel, state) and not is_old_news:
        remarks.append(Banter(rival, Occasion.I_WALLED_IN))
    if not remarks:
        return None
    # The last move is the seed, so that a game that is resumed has the same remark.
    return random.Random(repr(sorted(state[-1].cells))).choice(remarks)


def _piece_shut_out(duel: Duel, state: DuelPosition) -> str | None:
    """Return the letter of an unused piece that fitted before the last move, and now does not."""
    lost = duel.playable_pieces(state[:-1]) - duel.playable_pieces(state) - {state[-1].piece}
    return min(filter(has_letter, lost), default=None)


def _walls_in_a_gap(duel: Duel, state: DuelPosition) -> bool:
    """Return whether the last move cut off a new gap that is smaller than any piece."""
    smallest = min(piece.size for piece in duel.pieces)
    before = duel.board.regions(duel.empty_cells(state[:-1]))
    after = duel.board.regions(duel.empty_cells(state))
    return any(len(gap) < smallest and gap not in before for gap in after)
