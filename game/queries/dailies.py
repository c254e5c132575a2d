"""Making a daily puzzle from its id, without the solver's worker process."""

from datetime import date

from game.formats.level_file import Level
from game.play.daily import daily_level, daily_of, generate_daily
from game.solver.limits import never


def daily_by_id(level_id: str) -> Level | None:
    """Generate the daily puzzle with this id. Other ids give None.

    An id without its date, such as `daily` or `daily-logic`, stands for today's.
    """
    daily = daily_of(level_id) or daily_of(f"{level_id}-{date.today().isoformat()}")
    if daily is None:
        return None
    day, variety = daily
    return daily_level(day, generate_daily(never, day, variety), variety)
