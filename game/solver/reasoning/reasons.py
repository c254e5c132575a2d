"""What the reasoner finds, as data, and how much *work* each finding asks of a person.

Work is a model with no unit: noticing a walled-in cell counts as 1. It serves to pick the easiest
of several arguments.
"""

from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

from game.geometry.lattices import Cell
from game.geometry.placements import Placement

Topic = Cell | str
"""A cell that must be covered, or the name of a piece that must be placed."""

TECHNIQUES = ("pocket", "shape", "homeless", "parity", "chain", "cases")
"""The ways to show that a move fails, from the easiest. `explain` reports them by these names."""

ALIKE_SHARE = 0.3
"""The share of its work that a wrong move costs, after another that fails in the same way."""

_LOOKAHEAD_WORK = 2.5  # to find the cell or piece at which a supposed move runs into trouble
_FOLLOWING_WORK = 1  # to imagine one more piece on the board
_GLANCE_WORK = 0.5  # to notice one move
_PIECE_TOPIC_WORK = 1  # to look over the whole board for the places of a piece
_CHOICE_WORK = 0.2  # to take in one more move that works


class Flaw(Enum):
    """What is plainly wrong with a position. A value is its technique and the work to see it."""

    WALLED_IN = "pocket", 1.0
    """Fewer cells are cut off than any piece has."""

    BARE = "shape", 1.5
    """No piece can cover some cell."""

    WRONG_SIZE = "pocket", 2.0
    """The sizes of the pieces cannot add up to the size of some pocket."""

    HOMELESS = "homeless", 2.5
    """A piece that must be placed fits nowhere."""

    TWICE = "shape", 3.0
    """Two cells each need the same piece, and it cannot cover both."""

    UNFILLABLE = "shape", 4.0
    """A pocket has the size of one or two pieces, but no pieces make its shape."""

    PARITY = "parity", 4.5
    """The pieces cannot cover a region's numbers of dark and light cells."""

    SEARCH = "search", 200.0
    """Nothing is plainly wrong, but the exact solver finds no finish."""

    def __init__(self, technique: str, work: float) -> None:
        self.technique = technique
        self.work = work


class Finding(NamedTuple):
    """A flaw of a position, with the cells and the piece that it concerns."""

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
        """How many further moves must be followed to see this: none."""
        return 0

    @property
    def likeness(self) -> Hashable:
        """A key that is equal for moves that fail in the same way.

        Pockets with the same flaw are alike wherever they lie.
        """
        return self.flaw if self.flaw.technique == "pocket" else self


class Lookahead(NamedTuple):
    """A proof that a position has no finish, because every move on one topic fails.

    If at most one of the moves must be followed further, this is a link of a *chain*. If several
    must, it is an argument by *cases*.
    """

    topic: Topic
    failing_at_once: tuple[Placement, ...]
    """The moves that leave a plain flaw. Which flaw is worked out only when it is shown."""

    followed: "tuple[WrongMove, ...]"
    """The other moves, each with the reason why it fails."""

    @property
    def technique(self) -> str:
        branches_later = any(each.reason.technique == "cases" for each in self.followed)
        return "cases" if len(self.followed) > 1 or branches_later else "chain"

    @property
    def work(self) -> float:
        following = sum(_FOLLOWING_WORK + each.reason.work for each in self.followed)
        return _LOOKAHEAD_WORK + _GLANCE_WORK * len(self.failing_at_once) + following

    @property
    def moves(self) -> int:
        """How many moves must be followed, over all the branches."""
        return sum(1 + each.reason.moves for each in self.followed)

    @property
    def most_failing_at_once(self) -> int:
        """The largest number of moves that fail at once, here or further on in the proof."""
        most = len(self.failing_at_once)
        for each in self.followed:
            if isinstance(each.reason, Lookahead):
                most = max(most, each.reason.most_failing_at_once)
        return most

    @property
    def likeness(self) -> Hashable:
        """A key that is equal for proofs that follow the same moves to the same kind of end."""
        return self.topic, tuple((each.move, each.reason.likeness) for each in self.followed)


Reason = Finding | Lookahead
"""Why a position has no finish."""


class WrongMove(NamedTuple):
    """A move that leads to no finish, and why."""

    move: Placement
    reason: Reason


class Deduction(NamedTuple):
    """One step of reasoning: all the moves on a cell or of a piece, and what becomes of each."""

    topic: Topic
    move: Placement | None
    """A move that leads to a finish. None in a dead end."""

    groups: tuple[tuple[WrongMove, ...], ...] = ()
    """The wrong moves. Those that fail in the same way form a group; the easiest is first."""

    others: tuple[Placement, ...] = ()
    """Further moves that lead to a finish."""

    unsettled: tuple[Placement, ...] = ()
    """Moves that there was no time to prove right or wrong."""

    @property
    def wrong_moves(self) -> list[WrongMove]:
        return [wrong for group in self.groups for wrong in group]

    @property
    def moves(self) -> int:
        """How many moves the topic has in all."""
        count = len(self.wrong_moves) + len(self.others) + len(self.unsettled)
        return count if self.move is None else count + 1

    @property
    def is_choice(self) -> bool:
        """Whether another move works too, or may work, so that `move` is not shown to be forced."""
        return bool(self.others or self.unsettled)

    @property
    def techniques(self) -> set[str]:
        """The techniques that it takes to rule out the wrong moves."""
        return {group[0].reason.technique for group in self.groups}

    @property
    def reasoned(self) -> bool:
        """Whether every move is settled, and each wrong one has a reason that a person can see."""
        return not self.unsettled and Flaw.SEARCH.technique not in self.techniques

    @property
    def longest_chain(self) -> int:
        """The most moves that must be followed to rule out one wrong move."""
        return max((group[0].reason.moves for group in self.groups), default=0)

    @property
    def work(self) -> float:
        """How much this step asks of a person.

        A step about a piece costs extra: it is harder to be sure of all the places of a piece than
        of all the moves on a cell.
        """
        work: float = sum(_group_work(group) for group in self.groups)
        if isinstance(self.topic, str):
            work += _PIECE_TOPIC_WORK + _GLANCE_WORK * self.moves
        return work + _CHOICE_WORK * len(self.others) + Flaw.SEARCH.work * len(self.unsettled)


def _group_work(group: tuple[WrongMove, ...]) -> float:
    """Return the work of moves that fail alike: the first in full, and a share for each other."""
    return group[0].reason.work * (1 + ALIKE_SHARE * (len(group) - 1))


def grouped(wrong_moves: list[WrongMove]) -> tuple[tuple[WrongMove, ...], ...]:
    """Group the moves that fail in the same way, and put the easiest groups first."""
    groups: dict[Hashable, list[WrongMove]] = {}
    for wrong in sorted(wrong_moves, key=lambda wrong: wrong.reason.work):
        groups.setdefault(wrong.reason.likeness, []).append(wrong)
    return tuple(tuple(group) for group in groups.values())
