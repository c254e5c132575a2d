"""The library: the tab that holds each chapter, and how far a player has come in one."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.level_file import Chapter, Level
from game.play.profile import Profile
from game.words import gettext, pgettext

TABS = {
    "learn": pgettext("tab of the library", "Learn"),
    "puzzles": pgettext("tab of the library", "Puzzles"),
    "duel": gettext("Duel"),
    "curiosities": pgettext("tab of the library", "Curiosities"),
    "own": gettext("Your levels"),
}
"""The title of each tab of the library, by its id."""

GROUPS = {
    "learning": "learn",
    "campaign": "puzzles",
    "duel": "duel",
    "boards": "curiosities",
    "beyond": "curiosities",
}
"""The tab for each `group` that a chapter's file may name."""


class Standing(NamedTuple):
    """How many levels there are, and how many of them are finished, and finished without help."""

    levels: int
    finished: int
    stars: int


def standing(profile: Profile, levels: Iterable[Level]) -> Standing:
    """Count how far the player has come through some levels."""
    records = [profile.record(level) for level in levels]
    return Standing(
        levels=len(records),
        finished=len([record for record in records if record.finished]),
        stars=len([record for record in records if record.unaided]),
    )


def tab_of(chapter: Chapter) -> str:
    """Return a chapter's key in `TABS`. One that names no known group is the player's own."""
    return GROUPS.get(chapter.group, "own")


def first_unfinished(profile: Profile, levels: Iterable[Level]) -> Level | None:
    return next((level for level in levels if not profile.record(level).finished), None)
