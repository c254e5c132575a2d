"""What the reasoner finds, as data, and how much each thing asks of a person."""

from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement

Topic = Cell | str
"""A cell that must be covered, or the name of a piece that must be placed."""

TECHNIQUES = ("pocket", "shape", "homeless", "parity", "chain", "cases")
ALIKE_SHARE = 0.3
"""What a rival costs, once one that fails alike has been seen."""


class Flaw(Enum):
    """What is plainly wrong with a position: the technique that shows it, and the work of it."""

    WALLED_IN = "pocket", 1.0
    """Fewer cells are cut off than any piece has."""
    BARE = "shape", 1.5
    """No piece can cover some cell."""
    WRONG_SIZE = "pocket", 2.0
    HOMELESS = "homeless", 2.5
    TWICE = "shape", 3.0
    """Two places each need the same piece."""
    UNFILLABLE = "shape", 4.0
    """No two pieces fill some pocket."""
    PARITY = "parity", 4.5
    SEARCH = "search", 200.0
    """Nothing is plain, but the solver finds no finish."""

    def __init__(self, technique: str, work: float) -> None:
        self.technique, self.work = technique, work


class Finding(NamedTuple):
    flaw: Flaw
    cells: frozenset[Cell] = frozenset()
    piece: str | None = None

    @property
    def technique(self) -> str:
        return self.flaw.technique

    @property
    def work(self) -> float:
        return self.flaw.work

    @property
    def moves(self) -> int:
        return 0

    @property
    def likeness(self) -> Hashable:
        """Equal for the rivals that fail alike."""
        return self.flaw if self.flaw.technique == "pocket" else self


class Lookahead(NamedTuple):
    """Each move on a cell, or of a piece, fails: at once, or for a reason of its own.

    With one such move it is a link of a chain, and with several it is an argument by cases.
    """

    topic: Topic
    spoilers: tuple[Placement, ...]
    """Those that fail at once."""
    tries: "tuple[Rival, ...]"

    @property
    def technique(self) -> str:
        branches = len(self.tries) > 1 or any(x.reason.technique == "cases" for x in self.tries)
        return "cases" if branches else "chain"

    @property
    def work(self) -> float:
        return 2.5 + 0.5 * len(self.spoilers) + sum(1 + each.reason.work for each in self.tries)

    @property
    def moves(self) -> int:
        """How many must be followed."""
        return sum(1 + each.reason.moves for each in self.tries)

    @property
    def widest(self) -> int:
        """The most spoilers at any point of it."""
        later = (x.reason.widest for x in self.tries if isinstance(x.reason, Lookahead))
        return max([len(self.spoilers), *later])

    @property
    def likeness(self) -> Hashable:
        return self.topic, tuple((each.move, each.reason.likeness) for each in self.tries)


Reason = Finding | Lookahead
"""Why a position has no finish."""


class Rival(NamedTuple):
    move: Placement
    reason: Reason


class Deduction(NamedTuple):
    """The case of one cell or piece: all its moves, and what becomes of each."""

    topic: Topic
    move: Placement | None
    """One that leads to a finish; None in a dead end."""
    groups: tuple[tuple[Rival, ...], ...] = ()
    """The moves that lead to none. Those that fail alike are together, and the easiest first."""
    others: tuple[Placement, ...] = ()
    """Further moves that lead to a finish."""
    unsettled: tuple[Placement, ...] = ()
    """Those that there was no time to settle."""

    @property
    def rivals(self) -> list[Rival]:
        return [rival for group in self.groups for rival in group]

    @property
    def moves(self) -> int:
        return bool(self.move) + len(self.rivals) + len(self.others) + len(self.unsettled)

    @property
    def techniques(self) -> set[str]:
        return {group[0].reason.technique for group in self.groups}

    @property
    def reasoned(self) -> bool:
        """Whether it takes nothing on the solver's word, except that a free choice works."""
        return not (self.unsettled or Flaw.SEARCH.technique in self.techniques)

    @property
    def longest_chain(self) -> int:
        return max((group[0].reason.moves for group in self.groups), default=0)

    @property
    def work(self) -> float:
        """It is harder to be sure of all of a piece's places than of all the moves on a cell."""
        rivals = sum(g[0].reason.work * (1 + ALIKE_SHARE * (len(g) - 1)) for g in self.groups)
        looking = 1 + 0.5 * self.moves if isinstance(self.topic, str) else 0
        return rivals + looking + 0.2 * len(self.others) + Flaw.SEARCH.work * len(self.unsettled)


def grouped(rivals: list[Rival]) -> tuple[tuple[Rival, ...], ...]:
    groups: dict[Hashable, list[Rival]] = {}
    for rival in sorted(rivals, key=lambda rival: rival.reason.work):
        groups.setdefault(rival.reason.likeness, []).append(rival)
    return tuple(map(tuple, groups.values()))
