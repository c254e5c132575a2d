"""Merging the saves of two windows that have the same game open.

It is a three-way merge, as in version control. `ours` is the save that this window wants to
write, `theirs` is what the disk holds now, and `seen` is the game as this window last loaded or
saved it. Whatever differs from `seen` on one side is that side's change, and is kept.

Every field of `Save` is merged by `three_way`, so a new field needs no code here. The exceptions
are the fields that only make sense together with the moves: `_PLAY_FIELDS`, the clock and the help.
"""

from typing import Any

from msgspec.structs import replace

from game.play.session import FRIEND, MOST_BOOKMARKS, Save, SavedStep

_PLAY_FIELDS = ("level", "players", "names", "player_ids", "steps", "cursor", "earlier")
"""These say which game it is and how it has gone. They all come from the same window."""

_ABSENT = object()


def merge_saves(seen: Save, ours: Save, theirs: Save, moved: bool) -> Save:
    """Return the save to write. `moved` says that the player has just moved in this window."""
    they_played = any(getattr(theirs, name) != getattr(seen, name) for name in _PLAY_FIELDS)
    if _our_position_stands(ours, theirs, moved, they_played):
        winner, loser = ours, theirs
    else:
        winner, loser = theirs, ours
    if ours.level != theirs.level or ours.players != theirs.players:
        return winner  # two different games under one id have nothing to merge

    fields = {}
    for name in Save.__struct_fields__:
        if name in _PLAY_FIELDS:
            fields[name] = getattr(winner, name)
        else:
            fields[name] = three_way(
                getattr(seen, name), getattr(ours, name), getattr(theirs, name)
            )
    fields["seconds"] = _merge_clocks(
        seen, winner, loser, loser_is_behind=they_played and not moved
    )
    fields["helped"] = winner.helped or (loser.helped and not seen.helped)
    fields["sent"] = max(ours.sent, theirs.sent)
    fields["bookmarks"] = fields["bookmarks"][-MOST_BOOKMARKS:]
    merged = Save(**fields)

    both_played = moved and they_played and not ours.same_moves(theirs)
    if both_played and theirs.cursor and FRIEND not in ours.players:
        return _continue_after(theirs, merged)
    return merged


def three_way(seen: Any, ours: Any, theirs: Any) -> Any:
    """Merge two edits of one value. Dicts merge key by key, and tuples as sets of items.

    Where both sides have changed any other value, ours is the later change and wins.
    """
    if ours == seen:
        return theirs
    if theirs == seen:
        return ours
    if all(isinstance(value, dict) for value in (seen, ours, theirs)):
        merged = {}
        for key in theirs | ours:
            value = three_way(
                seen.get(key, _ABSENT), ours.get(key, _ABSENT), theirs.get(key, _ABSENT)
            )
            if value is not _ABSENT:
                merged[key] = value
        return merged
    if all(isinstance(value, tuple) for value in (seen, ours, theirs)):
        we_removed = [item for item in seen if item not in ours]
        we_added = [item for item in ours if item not in seen and item not in theirs]
        return (*(item for item in theirs if item not in we_removed), *we_added)
    return ours


def _our_position_stands(ours: Save, theirs: Save, moved: bool, they_played: bool) -> bool:
    """Whether the game goes on from this window's position, and not from the stored one.

    The later move stands, except that a duel by message never loses a move that has been sent.
    """
    if FRIEND in ours.players:
        sent_steps = theirs.steps[: theirs.sent]
        keeps_what_was_sent = ours.steps[: ours.cursor][: theirs.sent] == sent_steps
        return ours.same_moves(theirs) or (moved and keeps_what_was_sent)
    return moved or not they_played


def _merge_clocks(seen: Save, winner: Save, loser: Save, loser_is_behind: bool) -> float:
    """Return the longer time if both windows timed the same attempt, or else the winner's.

    `winner` is the save whose position stands. An idle window that has fallen behind adds nothing.
    """
    if loser_is_behind and not winner.same_moves(loser):
        return winner.seconds
    if loser.earlier == winner.earlier and loser.seconds != seen.seconds:
        return max(winner.seconds, loser.seconds)
    return winner.seconds


def _continue_after(theirs: Save, ours: Save) -> Save:
    """Put our steps after theirs and a restart, so that Undo leads back to their position."""
    their_steps = (*theirs.steps[: theirs.cursor], SavedStep("restart", ()))
    shift = len(their_steps)
    earlier = [attempt for attempt in theirs.earlier if attempt.until <= theirs.cursor]
    earlier += [replace(attempt, until=attempt.until + shift) for attempt in ours.earlier]
    return replace(
        ours,
        steps=their_steps + ours.steps,
        cursor=ours.cursor + shift,
        helped=ours.helped or theirs.helped,
        earlier=tuple(earlier),
    )
