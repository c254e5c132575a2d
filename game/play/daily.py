"""The generated puzzles, daily and endless: their ids, titles and seeds."""

import secrets
from collections.abc import Callable, Container
from datetime import date
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from game.formats.level_file import Level
from game.play.session import Session
from game.puzzles.calendar_board import calendar_picture
from game.puzzles.difficulty import GENERATED_GRADES
from game.puzzles.protocol import Definition
from game.words import gettext, written_date

if TYPE_CHECKING:
    from game.play.solver_client import SolverClient
    from game.solver.limits import ShouldStop

_GRADE_IDS = ("gentle", "fair", "tricky", "hard")
_ENDLESS_TITLES = (
    gettext("Endless (gentle)"),
    gettext("Endless (fair)"),
    gettext("Endless (tricky)"),
    gettext("Endless (hard)"),
)
_ENDLESS_LOGIC_TITLES = (
    gettext("Endless logic (gentle)"),
    gettext("Endless logic (fair)"),
    gettext("Endless logic (tricky)"),
    gettext("Endless logic (hard)"),
)
_GOAL = gettext("Fill the board with every piece. There is exactly one way.")
_LOGIC_GOAL = gettext("Fill the board. Every move can be reasoned out: you never need to guess.")


class Variety(Enum):
    """One of the three puzzles of a day, in the order in which they are offered.

    A value is the start of that puzzle's id.
    """

    LOGIC = "daily-logic-"
    CLASSIC = "daily-"
    CALENDAR = "daily-calendar-"


class Daily(NamedTuple):
    """Names one daily puzzle."""

    day: date
    variety: Variety = Variety.CLASSIC


_GRADES_BY_WEEKDAY = {
    Variety.LOGIC: (0, 0, 1, 1, 1, 2, 2),
    Variety.CLASSIC: (1, 1, 2, 2, 2, 3, 3),
    Variety.CALENDAR: (1, 1, 1, 1, 1, 1, 1),
}
"""From Monday to Sunday. Classic's grades also decide its boards."""

_DAILY_TITLES = {
    # Translators: the title of a day's puzzle. The date is like "26 December".
    Variety.LOGIC: gettext("Daily logic, {date}"),
    # Translators: the title of a day's puzzle. The date is like "26 December".
    Variety.CLASSIC: gettext("Daily, {date}"),
    # Translators: the title of a day's puzzle. The date is like "26 December".
    Variety.CALENDAR: gettext("Calendar, {date}"),
}
_DAILY_GOALS = {
    Variety.LOGIC: _LOGIC_GOAL,
    Variety.CLASSIC: _GOAL,
    Variety.CALENDAR: gettext("Cover every square but the date. Use any nine of the pieces."),
}


def daily_id(day: date, variety: Variety = Variety.CLASSIC) -> str:
    """Return the id of a day's puzzle. It is also the seed, so everyone gets the same board."""
    return variety.value + day.isoformat()


def finished_on(day: date, records: Container[str]) -> int:
    """Count the finished puzzles of a day. `records` has the ids of all the finished levels."""
    return sum(1 for variety in Variety if daily_id(day, variety) in records)


def daily_of(level_id: str) -> Daily | None:
    """Return the daily puzzle that an id names, or None for any other id."""
    for variety in Variety:
        try:
            day = date.fromisoformat(level_id.removeprefix(variety.value))
        except ValueError:
            continue
        if level_id == daily_id(day, variety):
            return Daily(day, variety)
    return None


def day_of(level_id: str) -> date | None:
    """Return the day that a daily's id names, or None for any other id."""
    daily = daily_of(level_id)
    return daily.day if daily else None


def daily_grade(day: date, variety: Variety = Variety.CLASSIC) -> int:
    """Return the difficulty of a day's puzzle, counted from 0."""
    return _GRADES_BY_WEEKDAY[variety][day.weekday()]


def generate_daily(cancelled: "ShouldStop", day: date, variety: Variety) -> Definition:
    """Make the board of a day's puzzle. The window runs this as a job in the solver's process."""
    seed = daily_id(day, variety)
    difficulty = daily_grade(day, variety)
    if variety is Variety.CLASSIC:
        from game.solver.kinds.tiling.generator import generate_puzzle

        return generate_puzzle(seed, difficulty, cancelled)
    if variety is Variety.LOGIC:
        from game.solver.kinds.tiling.daily_logic import generate_daily_logic

        return {**generate_daily_logic(seed, day.weekday(), cancelled), "grade": difficulty + 1}
    return {"board": calendar_picture(day), "calendar": True, "grade": difficulty + 1}


def daily_level(day: date, generated: Definition, variety: Variety = Variety.CLASSIC) -> Level:
    """Give a generated board the id, title and goal of a day's puzzle."""
    title = _DAILY_TITLES[variety].format(date=written_date(day, "MMMMd"))
    about = {"id": daily_id(day, variety), "title": title, "goal": _DAILY_GOALS[variety]}
    return Level.from_data({**generated, **about})


class Endless(NamedTuple):
    """One series of endless puzzles. Its boards share an id, and so one save and one best time."""

    difficulty: int
    """Counted from 0."""

    logical: bool = False
    """Whether its boards can be solved without guessing."""

    @property
    def id(self) -> str:
        series = "endless-logic" if self.logical else "endless"
        return f"{series}-{_GRADE_IDS[self.difficulty]}"

    def level(self, generated: Definition) -> Level:
        """Give a generated board the id, title and goal of this series."""
        titles = _ENDLESS_LOGIC_TITLES if self.logical else _ENDLESS_TITLES
        goal = _LOGIC_GOAL if self.logical else _GOAL
        about = {"id": self.id, "title": titles[self.difficulty], "goal": goal}
        return Level.from_data({**generated, **about})

    def deal(self, solver: "SolverClient", take: Callable[[Session], object]) -> None:
        """Ask the solver for a new random board, and call `take` with a game of it."""
        # Commands that only read saves import this module, and should not wait for the solver.
        from game.solver.worker import jobs

        def take_board(generated: Definition) -> None:
            take(Session(self.level(generated)))

        job = jobs.generate_logical if self.logical else jobs.generate
        solver.ask("deal", take_board, job, secrets.token_hex(8), self.difficulty)


_ALL_SERIES = [
    Endless(difficulty, logical)
    for difficulty in range(GENERATED_GRADES)
    for logical in (False, True)
]
ENDLESS = {series.id: series for series in _ALL_SERIES}
"""Every series of endless puzzles, by its id."""
