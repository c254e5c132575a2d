"""Blocks: one piece in each square block of a grid, to make one figure that has no hole."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement, Pose, placements
from game.geometry.shapes import beside, extent, regions
from game.puzzles.arranging import Arranging, Position
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Status
from game.puzzles.scene import DrawnLine, Scene

SIDES, MAX_BLOCKS = range(2, 5), 36

Border = tuple[Cell, Cell]
"""Two neighbouring blocks, the lesser first. Blocks are numbered by row and column, like cells."""


class BlockKeys(SetupKeys, frozen=True, kw_only=True):
    block: int = 3


@dataclass(frozen=True)
class Blocks(Arranging):
    kind, keys = "blocks", BlockKeys

    side: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        surface, side = self.board.surface, self.side
        if side not in SIDES:
            raise BadInput(f"'block' must be from {SIDES[0]} to {SIDES[-1]}, not {side}")
        whole = self.board.is_flat_rectangle and not (surface.rows % side or surface.columns % side)
        if not whole or len(self.blocks) > MAX_BLOCKS:
            raise BadInput(
                f"the board must be a flat rectangle of up to {MAX_BLOCKS} blocks of {side}×{side}"
            )
        copies = [n or 0 for n in self.pieces.copies.values()]
        if not all(copies) or sum(copies) != len(self.blocks):
            raise BadInput(f"the set must have just {len(self.blocks)} pieces that fit in a block")
        if len(self.sizes) > 2 or self.sizes[-1] == side**2:
            raise BadInput("the pieces must be of one or two sizes, and smaller than a block")
        for number, placement in enumerate(self.given):
            if why := self._misfit(self.given[:number], placement):
                raise BadInput(f"a piece on the board breaks a rule: {why}")

    @classmethod
    def from_keys(cls, keys: BlockKeys) -> Self:
        """Pieces that are too long for a block are left out."""
        board, pieces, given = keys.setup()
        fitting = tuple(item for item in pieces.items if max(extent(item[0].shape)) <= keys.block)
        return cls(board, PieceSet(fitting), given, keys.block)

    @cached_property
    def sizes(self) -> list[int]:
        return sorted({piece.size for piece in self.pieces})

    @cached_property
    def blocks(self) -> dict[Cell, frozenset[Cell]]:
        """The cells of each, in reading order."""
        found: dict[Cell, set[Cell]] = {}
        for row, column in self.board.cells:
            found.setdefault((row // self.side, column // self.side), set()).add((row, column))
        return {block: frozenset(cells) for block, cells in found.items()}

    @cached_property
    def borders(self) -> dict[Border, Border]:
        """Each, with the one that a half turn takes it to."""
        rows, columns = max(self.blocks)
        return {
            (a, b): ((rows - b[0], columns - b[1]), (rows - a[0], columns - a[1]))
            for a in self.blocks
            for b in beside(a)
            if a < b and b in self.blocks
        }

    def block_of(self, placement: Placement) -> Cell:
        row, column = min(placement.cells)
        return row // self.side, column // self.side

    def goal(self) -> str:
        return "Put a piece in each block, to make one figure with no hole and balanced contacts."

    def rules(self) -> list[str]:
        sizes = "Pieces of {} and of {} cells alternate, as on a chessboard."
        return [
            *super().rules(),
            *([sizes.format(*self.sizes)] if len(self.sizes) > 1 else []),
            "Pieces touch along edges. A hole is a gap with no way out, edge to edge.",
            "Balanced: the pattern of which blocks touch looks the same after a half turn.",
        ]

    def check_put(self, placed: Collection[Placement], name: str, pose: Pose) -> Placement:
        placement = super().check_put(placed, name, pose)
        if why := self._misfit(placed, placement):
            raise IllegalMove(why)
        return placement

    def _misfit(self, placed: Collection[Placement], placement: Placement) -> str | None:
        block = self.block_of(placement)
        if not placement.cells <= self.blocks[block]:
            return f"The {placement.piece} must lie within one block."
        return "That block has its piece." if block in map(self.block_of, placed) else None

    def chessboard(self, first: int) -> dict[Cell, int]:
        """The size of each block's piece, if the top left takes the smaller (0) or larger (1)."""
        return {b: self.sizes[(first + sum(b)) % len(self.sizes)] for b in self.blocks}

    @cached_property
    def chessboards(self) -> list[dict[Cell, int]]:
        """Those for which the set has the pieces."""
        stock = Counter(piece.size for piece, n in self.pieces.items for _ in range(n or 0))
        both = map(self.chessboard, range(len(self.sizes)))
        return [sizes for sizes in both if Counter(sizes.values()) == stock]

    def astray(self, placed: Collection[Placement], sizes: dict[Cell, int]) -> list[Placement]:
        return [p for p in placed if len(p.cells) != sizes[self.block_of(p)]]

    def contacts(self, placed: Collection[Placement]) -> dict[Border, bool]:
        """For each border that has a piece on both sides, whether they touch."""
        cells = {self.block_of(placement): placement.cells for placement in placed}
        return {
            (a, b): any(other in cells[b] for cell in cells[a] for other in beside(cell))
            for a, b in self.borders
            if a in cells and b in cells
        }

    def faults(self, state: Collection[Placement]) -> list[Fault]:
        """What no further piece could mend."""
        filled = frozenset(cell for placement in state for cell in placement.cells)
        astray = min((self.astray(state, x) for x in self.chessboards), key=len, default=[])
        contacts = self.contacts(state)
        lone = (x for x in contacts if contacts[x] and contacts.get(self.borders[x]) is False)
        taken = {*map(self.block_of, state)}
        open_cells = filled.union(*(x for block, x in self.blocks.items() if block not in taken))
        apart = sorted(regions(open_cells), key=len)[:-1]
        found = (
            Fault("The two sizes must alternate.", frozenset().union(*(p.cells for p in astray))),
            Fault("The striped cells are a hole.", self.holes(filled)),
            Fault(
                "Two blocks touch, but the two that lie opposite them do not.",
                filled & frozenset().union(*(self.blocks[block] for x in lone for block in x)),
            ),
            Fault("Part of the figure is cut off.", frozenset().union(*apart)),
        )
        return [fault for fault in found if fault.cells]

    def holes(self, filled: frozenset[Cell]) -> frozenset[Cell]:
        rows, columns = self.board.surface.rows, self.board.surface.columns
        _, *inner = regions({*product(range(-1, rows + 1), range(-1, columns + 1))} - filled)
        return frozenset().union(*inner)

    def status(self, state: Position) -> Status:
        full = len(state) == len(self.blocks) and bool(self.chessboards)
        return Status(finished=full and not self.faults(state))

    def scene(self, state: Collection[Placement]) -> Scene:
        rows, columns, side = self.board.surface.rows, self.board.surface.columns, self.side
        ends = [((x, 0), (x, rows)) for x in range(side, columns, side)]
        ends += [((0, y), (columns, y)) for y in range(side, rows, side)]
        return (
            super().scene(state)._replace(lines=tuple(DrawnLine(x, 0.08, faint=True) for x in ends))
        )

    def sample(self) -> Position:
        state = self.start()
        for cells in [] if self.given else [*self.blocks.values()][:2]:
            found = (p for x in self.pieces_left(state) for p in placements(self.board, x, cells))
            state = self._first_sound((state | {placement} for placement in found), state)
        return state
