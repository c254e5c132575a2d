"""What a player has achieved on each level, as `progress.json` holds it."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

Seconds = Annotated[float, Meta(ge=0, le=1e9)]


class Best(Struct, frozen=True):
    """The player's best finish of a level where some finishes are better than others."""

    rank: int
    """Higher is better."""

    score: str
    """The score in English, such as "6 cells". `Profile.best_score` gives the text to show."""

    moves: tuple[str, ...]
    """The moves that lead to it from the start."""


class Result(Struct, frozen=True):
    """How a daily puzzle was first finished."""

    seconds: Seconds
    helped: bool
    on_time: bool = True
    """Whether it was finished on its own day, and so counts towards a streak."""


class Record(Struct, frozen=True):
    """All that a player has achieved on one level."""

    finished: bool = False
    unaided: bool = False
    """Whether it has been finished without help, which earns a star."""

    best_seconds: Seconds | None = None
    solutions: tuple[str, ...] = ()
    """The distinct tilings found, as pictures in their standard orientation."""

    total: int = 0
    """How many tilings there are to find, or 0 if that is not known."""

    best: Best | None = None
    fresh: tuple[str, ...] = ()
    """Tilings as they were found, until the solver has turned them to the standard orientation."""

    first: Result | None = None
    """For a daily, its first finish. Read it through `result`."""

    @property
    def result(self) -> Result | None:
        """A daily's first finish. Older files lack it; their best time then counts, as on time."""
        if self.first is None and self.finished:
            return Result(self.best_seconds or 0, helped=not self.unaided)
        return self.first

    @property
    def finds(self) -> tuple[str, ...]:
        """The pictures of all the tilings found."""
        return self.solutions + self.fresh

    def merged(self, later: "Record") -> "Record":
        """Return the best of this record and a later one, so that no achievement is ever lost."""
        solutions = _without_repeats(self.solutions + later.solutions)
        known = set(solutions)
        fresh = tuple(picture for picture in self.fresh + later.fresh if picture not in known)
        bests = [best for best in (self.best, later.best) if best]
        first = self.first
        if later.first:
            first = self.result or later.first
        return Record(
            finished=self.finished or later.finished,
            unaided=self.unaided or later.unaided,
            best_seconds=_best_time([self, later]),
            solutions=solutions,
            total=max(self.total, later.total),
            best=max(bests, key=lambda best: best.rank, default=None),
            fresh=_without_repeats(fresh),
            first=first,
        )

    def with_standard_forms(self, standard: Mapping[str, str]) -> "Record":
        """Move fresh pictures to `solutions`. `standard` gives each one's standard orientation."""
        solutions = _without_repeats((*self.solutions, *standard.values()))
        fresh = tuple(picture for picture in self.fresh if picture not in standard)
        return replace(self, solutions=solutions, fresh=fresh)


class Progress(Struct, frozen=True):
    """The records of all levels, by level id."""

    levels: dict[str, Record]


def _best_time(records: list[Record]) -> float | None:
    """Return the shortest time. A time made without help beats any that was made with it."""
    unaided = [record for record in records if record.unaided]
    times = [record.best_seconds for record in unaided or records]
    return min((seconds for seconds in times if seconds is not None), default=None)


def _without_repeats(pictures: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(pictures))
