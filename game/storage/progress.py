"""What a player has achieved on each level."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

Seconds = Annotated[float, Meta(ge=0, le=1e9)]


class Best(Struct, frozen=True):
    """The first of the best results on a level, and the moves that led to it."""

    rank: int
    score: str
    moves: tuple[str, ...]


class Result(Struct, frozen=True):
    """Of the first finish of a day's puzzle."""

    seconds: Seconds
    helped: bool
    on_time: bool = True


class Record(Struct, frozen=True):
    finished: bool = False
    unaided: bool = False
    best_seconds: Seconds | None = None
    solutions: tuple[str, ...] = ()
    """The distinct tilings found, as pictures in their standard orientation."""

    total: int = 0
    """How many there are to find; 0 if that is not known."""

    best: Best | None = None
    fresh: tuple[str, ...] = ()
    """Tilings as they were found. Turning them to that orientation is work for the solver."""
    first: Result | None = None

    @property
    def result(self) -> Result | None:
        """A finish that was stored without one counts as the first, and as on time."""
        if self.first or not self.finished:
            return self.first
        return Result(self.best_seconds or 0, not self.unaided)

    @property
    def finds(self) -> tuple[str, ...]:
        return self.solutions + self.fresh

    def merged(self, other: "Record") -> "Record":
        """The best of both, so that records only ever grow. An unaided time beats any other."""
        rivals = [record for record in (self, other) if record.unaided] or [self, other]
        times = [record.best_seconds for record in rivals if record.best_seconds is not None]
        solutions = dict.fromkeys(self.solutions + other.solutions)
        return Record(
            self.finished or other.finished,
            self.unaided or other.unaided,
            min(times, default=None),
            tuple(solutions),
            max(self.total, other.total),
            max(filter(None, (self.best, other.best)), key=lambda best: best.rank, default=None),
            tuple(dict.fromkeys(p for p in self.fresh + other.fresh if p not in solutions)),
            (other.first and (self.result or other.first)) or self.first,
        )

    def filed(self, standard: Mapping[str, str]) -> "Record":
        """With these fresh pictures replaced by their standard ones."""
        solutions = tuple(dict.fromkeys((*self.solutions, *standard.values())))
        fresh = tuple(picture for picture in self.fresh if picture not in standard)
        return replace(self, solutions=solutions, fresh=fresh)


class Progress(Struct, frozen=True):
    levels: dict[str, Record]
