"""The player's results on the daily puzzles: streaks, statistics, and a line to share.

A result belongs to a puzzle's date, and is on time if that date was still current anywhere on
Earth. So no change of clock or time zone can count a day twice, or take one away.
"""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta
from statistics import median
from typing import NamedTuple

from game.play.daily import daily_id, day_of
from game.play.profile import Profile
from game.play.session import Session
from game.puzzles.wording import clock
from game.storage.progress import Result
from game.words import gettext, joined, written_date

SHARED = gettext("Copied your result. It gives nothing away.")

_ONE_DAY = timedelta(days=1)
_WESTMOST_ZONE = timedelta(hours=-12)
_EASTMOST_ZONE = timedelta(hours=14)

_DAILY_ID = re.compile(r"daily-\s*(\d{4})-\s*(\d\d)-\s*(\d\d)(?!\d)")
"""A daily's id, even if a mail program has broken the line at one of its hyphens."""

_LINE_WITHOUT_ID = re.compile(r"Pentomino\s+daily,\s+(\d{1,2})\s+(\w+)\s+(\d{4}):")
"""The start of the share lines of the first releases, which were always in English."""

_ENGLISH_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


class Statistics(NamedTuple):
    """What the player's daily results add up to."""

    finished: int
    unaided: int
    streak: int
    """How many days in a row have been finished on time, up to now."""

    longest: int
    """The longest streak there has been."""

    median_seconds: float | None
    """The median time of the unaided finishes, if there are any."""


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


def results(profile: Profile) -> dict[date, Result]:
    """Return the result of each daily that the player has finished."""
    found = {}
    for level_id, record in profile.records.items():
        day = day_of(level_id)
        if day and record.result:
            found[day] = record.result
    return found


def statistics(found: Mapping[date, Result], now: datetime | None = None) -> Statistics:
    """Add up some results. A streak lasts while its next day can still be finished on time."""
    earliest, latest = current_days(now)
    streak_ending: dict[date, int] = {}
    for day in sorted(found):
        if found[day].on_time and date.min < day <= latest:  # `date.min` has no day before it
            streak_ending[day] = streak_ending.get(day - _ONE_DAY, 0) + 1
    alive = [length for day, length in streak_ending.items() if day >= earliest - _ONE_DAY]
    unaided_times = [result.seconds for result in found.values() if not result.helped]
    return Statistics(
        finished=len(found),
        unaided=len(unaided_times),
        streak=max(alive, default=0),
        longest=max(streak_ending.values(), default=0),
        median_seconds=median(unaided_times) if unaided_times else None,
    )


def share_line(profile: Profile, day: date | None) -> str:
    """Return a line that tells a friend of a day's result, or "" if that day has none.

    The line ends with the day's id, which is never translated, so that `shared_day` can find it.
    """
    if day is None:
        return ""
    found = results(profile)
    if day not in found:
        return ""
    result = found[day]
    if result.helped:
        outcome = gettext("Pentomino daily, {date}: solved in {time}, with help.")
    else:
        outcome = gettext("Pentomino daily, {date}: solved in {time}, no help ★.")
    parts = [outcome.format(date=written_date(day, "yMMMMd"), time=clock(result.seconds))]
    streak = statistics(found).streak
    if not result.on_time:
        # Translators: the puzzle was finished after its day was over.
        parts.append(gettext("Played late."))
    elif streak > 1:
        # Translators: how many days in a row the player has finished.
        parts.append(gettext("Streak: {count}.").format(count=streak))
    return joined([*parts, f"({daily_id(day)})"])


def shared_day(text: str) -> date | None:
    """Return the day of a share line in some pasted text, or None if it holds none."""
    try:
        if match := _DAILY_ID.search(text):
            year, month, day = match.groups()
            return date(int(year), int(month), int(day))
        if match := _LINE_WITHOUT_ID.search(text):
            day, month, year = match.groups()
            return date(int(year), _ENGLISH_MONTHS.index(month.capitalize()) + 1, int(day))
    except ValueError:  # there is no such month or day
        pass
    return None
