"""The daily puzzle and the endless ones: their ids, titles and seeds."""

import secrets
from collections.abc import Callable
from datetime import date

from game.formats.level_file import Level
from game.play.session import Session
from game.play.solver_client import SolverClient
from game.puzzles.difficulty import GENERATED_GRADES, GRADE_NAMES
from game.puzzles.protocol import Definition
from game.solver.worker import jobs

_GRADE_BY_WEEKDAY = (1, 1, 2, 2, 2, 3, 3)
_GOAL = "Fill the board with every piece. There is exactly one way."


def daily_id(day: date) -> str:
    """Also the seed, so everyone has the same board on a date."""
    return f"daily-{day.isoformat()}"


def daily_grade(day: date) -> int:
    return _GRADE_BY_WEEKDAY[day.weekday()]


def daily_level(day: date, generated: Definition) -> Level:
    title = f"Daily, {day.day} {day:%B}"
    return Level.from_data({"id": daily_id(day), "title": title, "goal": _GOAL, **generated})


def endless_id(difficulty: int) -> str:
    """One id for each grade, so there is one game under way and one best time for each."""
    return f"endless-{GRADE_NAMES[difficulty].lower()}"


def endless_level(difficulty: int, generated: Definition) -> Level:
    title = f"Endless ({GRADE_NAMES[difficulty].lower()})"
    return Level.from_data(
        {"id": endless_id(difficulty), "title": title, "goal": _GOAL, **generated}
    )


def deal(solver: SolverClient, difficulty: int, take: Callable[[Session], object]) -> None:
    """Have an endless puzzle made."""

    def arrive(generated: Definition) -> None:
        take(Session(endless_level(difficulty, generated)))

    solver.ask("deal", arrive, jobs.generate, secrets.token_hex(8), difficulty)


def endless_grade(level: Level) -> int | None:
    return next((n for n in range(GENERATED_GRADES) if endless_id(n) == level.id), None)
