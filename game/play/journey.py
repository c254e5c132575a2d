"""The way through the levels: their groups, how far a player has come, and what to play next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.level_file import Chapter, Level
from game.play.profile import Profile
from game.words import pgettext

GROUPS = {
    "learning": pgettext("group of chapters", "Learn"),
    "campaign": pgettext("group of chapters", "Campaign"),
    "boards": pgettext("group of chapters", "Other boards"),
    "beyond": pgettext("group of chapters", "Beyond tiling"),
    "duel": pgettext("group of chapters", "The duel"),
    "": pgettext("group of chapters", "Your own"),
}
"""The title of each tab of the level browser, by the `group` that a chapter's file names."""

_MOST_SUGGESTED = 8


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


def group_of(chapter: Chapter) -> str:
    """Return a chapter's key in `GROUPS`. One that names no known group is the player's own."""
    return chapter.group if chapter.group in GROUPS else ""


def first_unfinished(profile: Profile, levels: Iterable[Level]) -> Level | None:
    return next((level for level in levels if not profile.record(level).finished), None)


def suggestions(profile: Profile) -> list[Level]:
    """List some levels to play next.

    The first goes on from the level last played. The others are the first unfinished level of each
    other chapter, the easiest first.
    """
    onward = _next_after_last_game(profile)
    if onward is None:
        return []
    others = []
    for chapter in profile.catalog.chapters:
        level = first_unfinished(profile, chapter.levels)
        if level and level.chapter != onward.chapter:
            others.append(level)
    others.sort(key=lambda level: level.difficulty or 0)
    return [onward, *others][:_MOST_SUGGESTED]


def _next_after_last_game(profile: Profile) -> Level | None:
    """Return the first unfinished level from the one last played on, going round at the end."""
    levels = list(profile.catalog)
    level_ids = [level.id for level in levels]
    last = profile.last_game()
    start = level_ids.index(last.level.id) if last and last.level.id in level_ids else 0
    return first_unfinished(profile, levels[start:] + levels[:start])
