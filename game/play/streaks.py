"""The player's results on the daily puzzles: streaks, statistics, and a line to share.

A result belongs to a puzzle's date, and is on time if that date was still current anywhere on
Earth. So no change of clock or time zone can count a day twice, or take one away. Any one of
a day's puzzles keeps the streak.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from statistics import median
from typing import NamedTuple

from game.play.daily import Daily, Variety, daily_of, day_of
from game.play.profile import Profile
from game.play.session import Session
from game.puzzles.wording import clock
from game.storage.progress import Result
from game.words import gettext, joined, written_date

SHARED = gettext("Copied your result. It gives nothing away.")

_ONE_DAY = timedelta(days=1)
_WESTMOST_ZONE = timedelta(hours=-12)
_EASTMOST_ZONE = timedelta(hours=14)

_DAILY_ID = re.compile(r"daily-\s*(?:(?:logic|calendar)-\s*)?\d{4}-\s*\d\d-\s*\d\d(?!\d)")
"""A daily's id, even if a mail program has broken the line at one of its hyphens."""

_LINE_WITHOUT_ID = re.compile(r"Pentomino\s+daily,\s+(\d{1,2})\s+(\w+)\s+(\d{4}):")
"""The start of the share lines of the first releases, which were always in English."""

_ENGLISH_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

_UNAIDED_LINES = {
    Variety.LOGIC: gettext("Pentomino daily logic, {date}: solved in {time}, no help ★."),
    Variety.CLASSIC: gettext("Pentomino daily, {date}: solved in {time}, no help ★."),
    Variety.CALENDAR: gettext("Pentomino calendar, {date}: solved in {time}, no help ★."),
}
_HELPED_LINES = {
    Variety.LOGIC: gettext("Pentomino daily logic, {date}: solved in {time}, with help."),
    Variety.CLASSIC: gettext("Pentomino daily, {date}: solved in {time}, with help."),
    Variety.CALENDAR: gettext("Pentomino calendar, {date}: solved in {time}, with help."),
}


class Statistics(NamedTuple):
    """What the player's daily results add up to."""

    finished: int
    unaided: int
    streak: int
    """How many days in a row have had a puzzle finished on time, up to now."""

    longest: int
    """The longest streak there has been."""

    median_seconds: dict[Variety, float]
    """The median time of the unaided finishes, for each variety that has any."""


def current_days(now: datetime | None = None) -> tuple[date, date]:
    """Return the earliest and the latest date that it is anywhere on Earth."""
    now = (now or datetime.now(UTC)).astimezone(UTC)
    return (now + _WESTMOST_ZONE).date(), (now + _EASTMOST_ZONE).date()


def first_result(session: Session, now: datetime | None = None) -> Result | None:
    """Return the result of finishing this game now, or None if it is not a daily."""
    day = day_of(session.level.id)
    if day is None:
        return None
    earliest, latest = current_days(now)
    return Result(round(session.seconds, 1), session.helped, on_time=earliest <= day <= latest)


def results(profile: Profile) -> dict[Daily, Result]:
    """Return the result of each daily that the player has finished."""
    found = {}
    for level_id, record in profile.records.items():
        daily = daily_of(level_id)
        if daily and record.result:
            found[daily] = record.result
    return found


def statistics(found: Mapping[Daily, Result], now: datetime | None = None) -> Statistics:
    """Add up some results. A streak lasts while its next day can still be finished on time."""
    earliest, latest = current_days(now)
    streak_ending: dict[date, int] = {}
    for day in sorted({daily.day for daily, result in found.items() if result.on_time}):
        if date.min < day <= latest:  # `date.min` has no day before it
            streak_ending[day] = streak_ending.get(day - _ONE_DAY, 0) + 1
    alive = [length for day, length in streak_ending.items() if day >= earliest - _ONE_DAY]
    unaided_times: dict[Variety, list[float]] = {}
    for daily, result in found.items():
        if not result.helped:
            unaided_times.setdefault(daily.variety, []).append(result.seconds)
    return Statistics(
        finished=len(found),
        unaided=sum(map(len, unaided_times.values())),
        streak=max(alive, default=0),
        longest=max(streak_ending.values(), default=0),
        median_seconds={variety: median(times) for variety, times in unaided_times.items()},
    )


def share_line(profile: Profile, level_id: str) -> str:
    """Return a line that tells a friend of a daily's result, or "" if this level has none.

    The line ends with the id, which is never translated, so that `shared_daily` can find it.
    """
    daily = daily_of(level_id)
    if daily is None:
        return ""
    found = results(profile)
    if daily not in found:
        return ""
    result = found[daily]
    outcome = _HELPED_LINES[daily.variety] if result.helped else _UNAIDED_LINES[daily.variety]
    parts = [outcome.format(date=written_date(daily.day, "yMMMMd"), time=clock(result.seconds))]
    streak = statistics(found).streak
    if not result.on_time:
        # Translators: the puzzle was finished after its day was over.
        parts.append(gettext("Played late."))
    elif streak > 1:
        # Translators: how many days in a row the player has finished.
        parts.append(gettext("Streak: {count}.").format(count=streak))
    return joined([*parts, f"({level_id})"])


def shared_daily(text: str) -> Daily | None:
    """Return the puzzle of a share line in some pasted text, or None if it holds none."""
    if match := _DAILY_ID.search(text):
        return daily_of("".join(match[0].split()))
    if match := _LINE_WITHOUT_ID.search(text):
        day, month, year = match.groups()
        with suppress(ValueError):  # there is no such month or day
            return Daily(date(int(year), _ENGLISH_MONTHS.index(month.capitalize()) + 1, int(day)))
    return None
