"""The sentences in which the duel's coach counts moves and says who moves last.

`telling` puts them on slides. The window imports this, so it needs no numpy.
"""

from typing import NamedTuple

from game.solver.duel.findings import MoveCount
from game.words import Message, gettext, ngettext


class Duellist(NamedTuple):
    """A player, as a sentence refers to them: as "you", by name, or as "your opponent"."""

    is_you: bool = False
    name: str | None = None

    @classmethod
    def named(cls, name: str) -> "Duellist":
        return cls(name=name)


YOU = Duellist(is_you=True)
YOUR_OPPONENT = Duellist()


def tally_text(tally: MoveCount, side: Duellist) -> str:
    """Say how many of the moves of the player to move win. That player is you, or has a name."""
    text = _your_tally(tally) if side.is_you else _named_tally(tally)
    return text.format(wins=tally.wins, moves=tally.moves, name=side.name)


def _your_tally(tally: MoveCount) -> Message:
    moves, wins, _ = tally
    if tally.result == "unknown":
        return ngettext(
            "Whether your {moves} move wins is not known.",
            "Whether any of your {moves} moves wins is not known.",
            moves,
        )
    if not tally.exact:
        return ngettext(
            "At least {wins} of your {moves} moves wins.",
            "At least {wins} of your {moves} moves win.",
            wins,
        )
    if moves == 1:
        return gettext("Your only move wins.") if wins else gettext("Your only move loses.")
    if wins == 0:
        return ngettext("Your {moves} move loses.", "None of your {moves} moves wins.", moves)
    if wins == moves:
        return ngettext("Your {moves} move wins.", "Each of your {moves} moves wins.", moves)
    if wins == 1:
        return ngettext(
            "Only 1 of your {moves} move wins.", "Only 1 of your {moves} moves wins.", moves
        )
    return ngettext("{wins} of your {moves} moves wins.", "{wins} of your {moves} moves win.", wins)


def _named_tally(tally: MoveCount) -> Message:
    moves, wins, _ = tally
    if tally.result == "unknown":
        # Translators: in this and the like, {name} is a player.
        return ngettext(
            "Whether {name}’s {moves} move wins is not known.",
            "Whether any of {name}’s {moves} moves wins is not known.",
            moves,
        )
    if not tally.exact:
        return ngettext(
            "At least {wins} of {name}’s {moves} moves wins.",
            "At least {wins} of {name}’s {moves} moves win.",
            wins,
        )
    if moves == 1:
        return gettext("{name}’s only move wins.") if wins else gettext("{name}’s only move loses.")
    if wins == 0:
        return ngettext(
            "{name}’s {moves} move loses.", "None of {name}’s {moves} moves wins.", moves
        )
    if wins == moves:
        return ngettext(
            "{name}’s {moves} move wins.", "Each of {name}’s {moves} moves wins.", moves
        )
    if wins == 1:
        return ngettext(
            "Only 1 of {name}’s {moves} move wins.", "Only 1 of {name}’s {moves} moves wins.", moves
        )
    return ngettext(
        "{wins} of {name}’s {moves} moves wins.", "{wins} of {name}’s {moves} moves win.", wins
    )


def replies_text(tally: MoveCount) -> str:
    """Say how many of the replies to a move win. It must be known whether any does."""
    replies, wins, _ = tally
    if not tally.exact:
        text = ngettext(
            "At least {wins} of the {replies} replies wins.",
            "At least {wins} of the {replies} replies win.",
            wins,
        )
    elif replies == 1:
        text = gettext("The only reply wins.") if wins else gettext("The only reply loses.")
    elif wins == 0:
        text = ngettext(
            "The {replies} reply loses.", "None of the {replies} replies wins.", replies
        )
    elif wins == replies:
        text = ngettext("The {replies} reply wins.", "Each of the {replies} replies wins.", replies)
    elif wins == 1:
        text = ngettext(
            "Only 1 of the {replies} reply wins.", "Only 1 of the {replies} replies wins.", replies
        )
    else:
        text = ngettext(
            "{wins} of the {replies} replies wins.", "{wins} of the {replies} replies win.", wins
        )
    return text.format(wins=wins, replies=replies)


def missed_text(tally: MoveCount, side: Duellist) -> str:
    """Say how many moves would have won, after a slip by you or by a named player."""
    if side.is_you and tally.exact:
        text = ngettext(
            "{wins} of your {moves} moves would have won.",
            "{wins} of your {moves} moves would have won.",
            tally.wins,
        )
    elif side.is_you:
        text = ngettext(
            "At least {wins} of your {moves} moves would have won.",
            "At least {wins} of your {moves} moves would have won.",
            tally.wins,
        )
    elif tally.exact:
        text = ngettext(
            "{wins} of {name}’s {moves} moves would have won.",
            "{wins} of {name}’s {moves} moves would have won.",
            tally.wins,
        )
    else:
        text = ngettext(
            "At least {wins} of {name}’s {moves} moves would have won.",
            "At least {wins} of {name}’s {moves} moves would have won.",
            tally.wins,
        )
    return text.format(wins=tally.wins, moves=tally.moves, name=side.name)


def line_ends_text(last_mover: Duellist) -> str:
    """Say who has made the last move at the end of a line of play."""
    if last_mover.is_you:
        return gettext("Then no piece fits, so the last move is yours.")
    if last_mover.name is None:
        return gettext("Then no piece fits, so the last move is your opponent’s.")
    return gettext("Then no piece fits, so the last move is {name}’s.").format(name=last_mover.name)


def total_text(total: int, last_mover: Duellist) -> str:
    """Say who makes the last move, when the regions together hold exactly `total` moves."""
    if last_mover.is_you:
        # Translators: in this and the like, {total} is the number of moves left in the game.
        text = gettext("That is {total} in all, so the last move is yours.")
    elif last_mover.name is None:
        text = gettext("That is {total} in all, so the last move is your opponent’s.")
    else:
        text = gettext("That is {total} in all, so the last move is {name}’s.")
    return text.format(total=total, name=last_mover.name)
