"""The sentences in which the duel's coach counts moves and says who moves last.

`telling` puts them on slides. The window imports this, so it needs no numpy.
"""

from typing import NamedTuple

from game.solver.duel.findings import MoveCount
from game.words import Message, gettext, joined, ngettext, pgettext


class Duellist(NamedTuple):
    """A player, as a sentence refers to them: as "you", by name, or as "your opponent"."""

    is_you: bool = False
    name: str | None = None

    @classmethod
    def named(cls, name: str) -> "Duellist":
        return cls(name=name)


YOU = Duellist(is_you=True)
YOUR_OPPONENT = Duellist()

Duellists = tuple[Duellist, Duellist]
"""The player to move, and the other."""

_MOST_TURNS_LISTED = 6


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
            # Translators: in this and the like, a reply wins or loses for the one who makes it.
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


def _turn_name(side: Duellist) -> str:
    """Return a player's word in "you, them, you"."""
    if side.is_you:
        return pgettext("in a list of turns", "you")
    return side.name or pgettext("in a list of turns", "them")


def counted_out(count: int, sides: Duellists, is_certain: bool) -> str:
    """Count out the last `count` turns of a game, and say who places last.

    `sides` starts with the player to move. Unless it `is_certain`, this is only one way it can go.
    """
    mover, other = sides
    if count == 1:
        return _places_next_and_last(mover)
    turns = [_turn_name(sides[turn % 2]) for turn in range(count)]
    if count == 0:
        text = gettext("Now nothing fits.")
    elif count > _MOST_TURNS_LISTED:
        text = ngettext(
            "It could go on for {count} move, like this.",
            "It could go on for {count} moves, like this.",
            count,
        )
    elif is_certain:
        # Translators: {turns} lists who makes each move, as in "you, them, you".
        text = ngettext("{count} move is left: {turns}.", "{count} moves are left: {turns}.", count)
    else:
        text = gettext("It could go like this: {turns}.")
    # Translators: what stands between the turns in "you, them, you".
    comma = pgettext("between the items of a list", ", ")
    text = text.format(count=count, turns=joined(turns, comma))
    return joined([text, _places_last(mover if count % 2 == 1 else other)])


def _places_next_and_last(side: Duellist) -> str:
    if side.is_you:
        return gettext("Then you can place the last piece.")
    if side.name is None:
        return gettext("Then they can place the last piece.")
    return gettext("Then {name} can place the last piece.").format(name=side.name)


def _places_last(side: Duellist) -> str:
    if side.is_you:
        return gettext("So you place last.")
    if side.name is None:
        return gettext("So they place last.")
    return gettext("So {name} places last.").format(name=side.name)
