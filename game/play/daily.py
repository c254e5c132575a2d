"""The daily puzzle and the endless ones: their ids, titles and seeds."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import product, starmap
from typing import NamedTuple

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


def day_of(level_id: str) -> date | None:
    with suppress(ValueError):
        day = date.fromisoformat(level_id.removeprefix("daily-"))
        return day if level_id == daily_id(day) else None
    return None


def daily_grade(day: date) -> int:
    return _GRADE_BY_WEEKDAY[day.weekday()]


def daily_level(day: date, generated: Definition) -> Level:
    title = f"Daily, {day.day} {day:%B}"
    return Level.from_data({"id": daily_id(day), "title": title, "goal": _GOAL, **generated})


class Endless(NamedTuple):
    """A sort of board to deal. Each has one id, so one game under way and one best time."""

    difficulty: int
    logical: bool = False

    @property
    def id(self) -> str:
        return f"endless-{'logic-' * self.logical}{GRADE_NAMES[self.difficulty].lower()}"

    def level(self, generated: Definition) -> Level:
        title = f"Endless {'logic ' * self.logical}({GRADE_NAMES[self.difficulty].lower()})"
        return Level.from_data({"id": self.id, "title": title, "goal": _GOAL, **generated})

    def deal(self, solver: SolverClient, take: Callable[[Session], object]) -> None:
        def arrive(generated: Definition) -> None:
            take(Session(self.level(generated)))

        job = jobs.generate_logical if self.logical else jobs.generate
        solver.ask("deal", arrive, job, secrets.token_hex(8), self.difficulty)


ENDLESS = {x.id: x for x in starmap(Endless, product(range(GENERATED_GRADES), (False, True)))}
