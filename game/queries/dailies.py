"""Making a daily puzzle from its id, without the solver's worker process."""

from datetime import date

from game.formats.level_file import Level
from game.play.daily import daily_grade, daily_id, daily_level, day_of


def daily_by_id(level_id: str) -> Level | None:
    """Generate the daily puzzle with this id, or today's for `daily`. Other ids give None."""
    day = date.today() if level_id == "daily" else day_of(level_id)
    if day is None:
        return None
    from game.solver.kinds.tiling.generator import generate_puzzle

    return daily_level(day, generate_puzzle(daily_id(day), daily_grade(day)))
