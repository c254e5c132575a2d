"""The way through the levels: their groups, how far a player has come, and what to play next."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.level_file import Chapter, Level
from game.play.profile import Profile

GROUPS = {
    "learning": "Learn",
    "campaign": "Campaign",
    "boards": "Other boards",
    "beyond": "Beyond tiling",
    "duel": "The duel",
    "": "Your own",
}
_SUGGESTED = 8


class Standing(NamedTuple):
    levels: int
    finished: int
    stars: int


def standing(profile: Profile, levels: Iterable[Level]) -> Standing:
    records = [profile.record(level) for level in levels]
    finished, stars = sum(x.finished for x in records), sum(x.unaided for x in records)
    return Standing(len(records), finished, stars)


def group_of(chapter: Chapter) -> str:
    return chapter.group if chapter.group in GROUPS else ""


def first_unfinished(profile: Profile, levels: Iterable[Level]) -> Level | None:
    return next((level for level in levels if not profile.record(level).finished), None)


def suggestions(profile: Profile) -> list[Level]:
    """What follows the level last played; then the next of other chapters, the easiest first."""
    last, levels = profile.last_game(), list(profile.catalog)
    here = next((n for n, x in enumerate(levels) if last and x.id == last.level.id), 0)
    onward = first_unfinished(profile, levels[here:] + levels[:here])
    nexts = filter(None, (first_unfinished(profile, c.levels) for c in profile.catalog.chapters))
    others = (level for level in nexts if not onward or level.chapter != onward.chapter)
    ranked = sorted(others, key=lambda level: level.difficulty or 0)
    return [*filter(None, [onward]), *ranked][:_SUGGESTED]
