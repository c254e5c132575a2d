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
from game.puzzles.shifting import CounterCells, Shift, Shifting, Trail

TEAM = 5
"""Knights of a colour. The white ones come first among the counters."""

MAX_TURNS = 5


def is_leap(source: Cell, target: Cell) -> bool:
    return abs((source[0] - target[0]) * (source[1] - target[1])) == 2


class KnightsKeys(Struct, frozen=True, kw_only=True):
    board: str
    turns: int = MAX_TURNS


@dataclass(frozen=True)
class Knights(Shifting):
    kind, keys = "knights", KnightsKeys

    turns: int = MAX_TURNS

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= self.turns <= MAX_TURNS:
            raise BadInput(f"the knights make 1 to {MAX_TURNS} turns, not {self.turns}")
        if self._objection((), self.first):
            raise BadInput("the knights must start as two different pentominoes that lie apart")

    @classmethod
    def from_keys(cls, keys: KnightsKeys) -> Self:
        board, marks = parse_picture(keys.board)
        if sorted(marks.values()) != ["b"] * TEAM + ["w"] * TEAM:
            raise BadInput("the board must hold five white knights (w) and five black ones (b)")
        first = tuple(sorted(marks, key=lambda cell: (marks[cell] == "b", cell)))
        return cls(board, pentominoes(), first, keys.turns)

    def goal(self) -> str:
        return "After each turn, the knights must form two new pentominoes that share no edge."

    def rules(self) -> list[str]:
        return [
            "A turn is a leap by a white knight, as in chess, and then one by a black knight.",
            "After each turn, the ten knights must form two pentominoes not seen yet.",
            "The two shapes may touch at a corner, but may not share an edge. Colours may mix.",
        ]

    def white_to_move(self, state: Trail) -> bool:
        return len(state) % 2 == 1

    def refusal(self, state: Trail, cell: Cell) -> str | None:
        white = self.white_to_move(state)
        wrong = (state[-1].index(cell) < TEAM) != white
        return super().refusal(state, cell) or (
            f"A {'white' if white else 'black'} knight moves now." if wrong else None
        )

    def check(self, trail: Trail, move: Shift, counters: CounterCells) -> None:
        white = self.white_to_move(trail)
        if refusal := move.source and self.refusal(trail, move.source):
            raise IllegalMove(refusal)
        if not (move.source and move.target and is_leap(move.source, move.target)):
            raise IllegalMove("A knight moves two cells one way and one to the side.")
        if not white and (objection := self._objection(trail, counters)):
            raise IllegalMove(objection)

    def _objection(self, trail: Trail, counters: CounterCells) -> str | None:
        names = [group.piece for group in self.groups(counters)]
        if not all(names):
            return "After Black’s move the knights must form two pentominoes that share no edge."
        if names[0] == names[1]:
            return f"That would show the {names[0]} twice."
        old = [piece.piece for piece in self.shown(trail) if piece.piece in names]
        return f"The {old[0]} has appeared already." if old else None

    def shown(self, state: Trail) -> list[Placement]:
        return super().shown(state[::2])

    def scene(self, state: Trail) -> Scene:
        """In the middle of a turn, the pieces are still those that it began with."""
        now, before = state[-1], state[::2][-1]
        scene = super().scene((before,))
        for cell in set(before).difference(now):
            scene = scene.without(cell)
        figures = tuple(f._replace(style=f.style.lettered(False)) for f in scene.figures)
        knights = (
            PlacedCounter(c, "", "knight", n >= TEAM, "wb"[n >= TEAM]) for n, c in enumerate(now)
        )
        return Scene(self.board, figures, tuple(knights))

    def faults(self, state: Trail) -> list[Fault]:
        if not self.white_to_move(state) and not any(self.legal(state)):
            moved = frozenset(state[-1]).difference(state[-2])
            return [Fault("No black move makes two new pentominoes now. Undo this one.", moved)]
        return super().faults(state)

    def status(self, state: Trail) -> Status:
        return Status(finished=len(state) > 2 * self.turns)
