"""Knights: after each turn, a white move and then a black one, they form two new pentominoes."""

from dataclasses import dataclass
from typing import Self

from msgspec import Struct

from game.errors import BadInput, IllegalMove
from game.geometry.boards import parse_picture
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.sets import pentominoes
from game.puzzles.protocol import Fault, Status
from game.puzzles.scene import PlacedCounter, Scene
from game.puzzles.shifting import CounterCells, Shift, Shifting, Trail, repeated_piece
from game.words import gettext, ngettext

TEAM = 5
"""The number of knights of each colour. The white ones come first among the counters."""

MAX_TURNS = 5

# These are made once, because listing the legal moves refuses hundreds of others.
_WHITE_MOVES = gettext("A white knight moves now.")
_BLACK_MOVES = gettext("A black knight moves now.")
_NOT_A_LEAP = gettext("A knight moves two cells one way and one to the side.")


def is_leap(source: Cell, target: Cell) -> bool:
    """Tell whether two cells are a knight's move apart."""
    rows = abs(source[0] - target[0])
    columns = abs(source[1] - target[1])
    return (rows, columns) in ((1, 2), (2, 1))


def white_knights(counters: CounterCells) -> CounterCells:
    return counters[:TEAM]


def black_knights(counters: CounterCells) -> CounterCells:
    return counters[TEAM:]


def _whole_turns(trail: Trail) -> Trail:
    """Return the positions at the start and after each of Black's moves."""
    return trail[::2]


class KnightsKeys(Struct, frozen=True, kw_only=True):
    """The level keys of a knights puzzle."""

    board: str
    """A text picture, with `w` for each white knight and `b` for each black one."""

    turns: int = MAX_TURNS


@dataclass(frozen=True)
class Knights(Shifting):
    """A puzzle in which ten chess knights leap, to form each pentomino at most once."""

    kind = "knights"
    keys = KnightsKeys

    turns: int = MAX_TURNS
    """How many turns finish the puzzle. A turn is two moves."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.turns <= MAX_TURNS:
            message = ngettext(
                "the knights make 1 to {most} turn, not {value}",
                "the knights make 1 to {most} turns, not {value}",
                MAX_TURNS,
            )
            raise BadInput(message.format(most=MAX_TURNS, value=self.turns))
        if self._why_not_two_new_pieces((), self.first):
            raise BadInput(
                gettext("the knights must start as two different pentominoes that lie apart")
            )

    @classmethod
    def from_keys(cls, keys: KnightsKeys) -> Self:
        board, marks = parse_picture(keys.board)
        white = sorted(cell for cell, mark in marks.items() if mark == "w")
        black = sorted(cell for cell, mark in marks.items() if mark == "b")
        if len(white) != TEAM or len(black) != TEAM or len(marks) != 2 * TEAM:
            # Translators: leave the letters w and b as they are.
            message = gettext("the board must hold five white knights (w) and five black ones (b)")
            raise BadInput(message)
        return cls(board, pentominoes(), (*white, *black), keys.turns)

    def goal(self) -> str:
        return gettext(
            "Move a white knight, then a black one, so that the knights make two new pieces."
        )

    def rules(self) -> list[str]:
        return [
            gettext(
                "A turn is two leaps: a white knight, then a black one. "
                "Each goes two cells one way and one to the side, over anything."
            ),
            gettext("After each turn, the knights must form two groups of five, in new shapes."),
            gettext("The groups may touch only at corners. White and black may mix in a group."),
        ]

    def white_to_move(self, state: Trail) -> bool:
        return len(state) % 2 == 1

    def refusal(self, state: Trail, cell: Cell) -> str | None:
        if refusal := super().refusal(state, cell):
            return refusal
        is_white = cell in white_knights(state[-1])
        if self.white_to_move(state):
            return None if is_white else _WHITE_MOVES
        return _BLACK_MOVES if is_white else None

    def check(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        if move.source and (refusal := self.refusal(trail, move.source)):
            raise IllegalMove(refusal)
        if not (move.source and move.target and is_leap(move.source, move.target)):
            raise IllegalMove(_NOT_A_LEAP)
        if self.white_to_move(trail):
            return  # In the middle of a turn, the knights may stand in any shape.
        if reason := self._why_not_two_new_pieces(trail, counters):
            raise IllegalMove(reason)

    def _why_not_two_new_pieces(self, trail: Trail, counters: CounterCells) -> str | None:
        """Say why the knights are not two pentominoes new to this trail. None if they are."""
        names = [group.piece for group in self.groups(counters)]
        if len(names) == 1:
            return gettext("That joins all ten knights. They must stand in two groups, apart.")
        if not all(names):
            return gettext("That does not leave two groups of five knights. Try another leap.")
        one, other = names
        if one == other:
            return gettext("Both groups would be the {piece}. They must differ.").format(piece=one)
        for earlier in self.shown(trail):
            if earlier.piece in names:
                return repeated_piece(earlier.piece)
        return None

    def shown(self, state: Trail) -> list[Placement]:
        return super().shown(_whole_turns(state))

    def scene(self, state: Trail) -> Scene:
        """Show the knights on top of the pieces that they form.

        In the middle of a turn, those are the pieces that it began with, less the cell just left.
        """
        now = state[-1]
        turn_start = _whole_turns(state)[-1]
        scene = super().scene((turn_start,))
        for cell in set(turn_start).difference(now):
            scene = scene.without(cell)
        figures = tuple(figure.unnamed() for figure in scene.figures)
        white = [PlacedCounter(cell, icon="knight", letter="w") for cell in white_knights(now)]
        black = [
            PlacedCounter(cell, icon="knight", dark=True, letter="b") for cell in black_knights(now)
        ]
        return Scene(self.board, figures, (*white, *black))

    def faults(self, state: Trail) -> list[Fault]:
        if not self.white_to_move(state) and not any(self.legal(state)):
            just_moved = frozenset(state[-1]).difference(state[-2])
            reason = gettext(
                "No black move makes two new pieces now. Undo, and try another white one."
            )
            return [Fault(reason, just_moved)]
        return super().faults(state)

    def status(self, state: Trail) -> Status:
        moves = len(state) - 1
        return Status(finished=moves >= 2 * self.turns)
