"""How far a player has come on the journey, and where it leads them next.

A level that was finished anywhere counts. Any stop may be skipped: the journey goes on from the
last unfinished stop that the player chose and then finished.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from game.errors import BadInput
from game.formats.level_file import Level
from game.play.profile import Profile
from game.storage.catalog import Catalog
from game.storage.journey_file import Stop, journey
from game.storage.store import typed_file
from game.words import gettext


@dataclass(frozen=True)
class _Place:
    """Where the player is on the journey. Both fields are ids of levels."""

    reached: str = ""
    """The stop from which the journey goes on."""

    opened: str = ""
    """The unfinished stop that was opened last. It is `reached` as soon as it is finished."""


# Translators: an item of the list in "Not saved: …".
_PLACE = typed_file("journey.json", _Place, gettext("your place on the journey"))


def is_finished(profile: Profile, stop: Stop) -> bool:
    record = profile.records.get(stop.level_id)
    return record is not None and record.finished


def unfinished(profile: Profile, stops: Iterable[Stop]) -> list[Stop]:
    return [stop for stop in stops if not is_finished(profile, stop)]


def next_stop(profile: Profile) -> Stop | None:
    """Return the stop to play next, or None if all are finished.

    The stops that were skipped come after the last.
    """
    stops = journey().stops
    reached = _reached(profile, profile.store.load(_PLACE) or _Place())
    start = reached.number if reached else 0
    return next(iter(unfinished(profile, stops[start:] + stops[:start])), None)


def next_in_region(profile: Profile, stop: Stop) -> Stop | None:
    """Return the first unfinished stop after this one in its region. None ends the region."""
    later = [each for each in journey().region_of(stop).stops if each.number > stop.number]
    return next(iter(unfinished(profile, later)), None)


def note_opened(profile: Profile, stop: Stop) -> None:
    """Remember that a stop was opened from the journey. Only finishing it moves the player on."""

    def change(stored: _Place | None) -> _Place:
        reached = _reached(profile, stored or _Place())
        return _Place(reached.level_id if reached else "", stop.level_id)

    if not is_finished(profile, stop):
        profile.store.update(_PLACE, change)


def was_opened_last(profile: Profile, stop: Stop) -> bool:
    """Return whether this is the last unfinished stop that was opened from the journey."""
    place = profile.store.load(_PLACE)
    return place is not None and place.opened == stop.level_id


def level_at(stop: Stop, catalog: Catalog) -> Level:
    """Return a stop's level. Raises BadInput if its file could not be loaded."""
    level = catalog.get(stop.level_id)
    if level is None:
        cause = gettext("the journey’s level {id} could not be loaded")
        raise BadInput(cause.format(id=repr(stop.level_id)))
    return level


def _reached(profile: Profile, place: _Place) -> Stop | None:
    opened = journey().stop_of(place.opened)
    if opened and is_finished(profile, opened):
        return opened
    return journey().stop_of(place.reached)
