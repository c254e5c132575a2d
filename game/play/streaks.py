"""The results of the daily puzzles, and what they add up to.

A result belongs to a puzzle's date, and is on time if that date was still current anywhere on
Earth. So no change of clock or time zone can count a day twice, or take one away.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from statistics import median
from typing import NamedTuple

from game.play.daily import day_of
from game.play.profile import Profile
from game.play.session import Session
from game.puzzles.wording import clock
from game.storage.progress import Result

SHARED = "Copied your result. It gives nothing away."
_DAY, _EARLIEST, _LATEST = timedelta(1), timedelta(hours=14), timedelta(hours=-12)


class Statistics(NamedTuple):
    finished: int
    unaided: int
    streak: int
    longest: int
    median_seconds: float | None


def current_days(now: datetime | None = None) -> tuple[date, date]:
    """The first and last of the dates that it is somewhere."""
    now = (now or datetime.now(UTC)).astimezone(UTC)
    return (now + _LATEST).date(), (now + _EARLIEST).date()


def first_result(session: Session, now: datetime | None = None) -> Result | None:
    day, (first, last) = day_of(session.level.id), current_days(now)
    return Result(round(session.seconds, 1), session.helped, first <= day <= last) if day else None


def results(profile: Profile) -> dict[date, Result]:
    dailies = (x for x in profile.records.items() if x[0].startswith("daily-"))
    return {
        day: result
        for name, record in dailies
        if (day := day_of(name)) and (result := record.result)
    }


def statistics(found: Mapping[date, Result], now: datetime | None = None) -> Statistics:
    """A streak lives for as long as its next day can still be finished on time."""
    (first, last), runs = current_days(now), dict[date, int]()
    for day in sorted(
        day for day, result in found.items() if result.on_time and date.min < day <= last
    ):
        runs[day] = runs.get(day - _DAY, 0) + 1
    streak = max((run for day, run in runs.items() if day >= first - _DAY), default=0)
    times = [result.seconds for result in found.values() if not result.helped]
    longest = max(runs.values(), default=0)
    return Statistics(len(found), len(times), streak, longest, median(times) if times else None)


def share_line(profile: Profile, day: date | None) -> str:
    """Empty if that day has no result."""
    found = results(profile) if day else {}
    if day is None or day not in found:
        return ""
    result, streak = found[day], statistics(found).streak
    how = f"in {clock(result.seconds)}, {'with help' if result.helped else 'no help ★'}"
    when = f" Streak: {streak}." * (streak > 1) if result.on_time else " Played late."
    return f"Pentomino daily, {day.day} {day:%B %Y}: solved {how}.{when}"


def shared_day(text: str) -> date | None:
    """The day that a `share_line` in this text speaks of."""
    with suppress(ValueError):
        if found := re.search(r"Pentomino daily, (\d+ \w+ \d+):", " ".join(text.split())):
            return datetime.strptime(found[1], "%d %B %Y").date()
    return None
