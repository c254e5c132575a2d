"""Blocks: one piece in each square block of a grid, to make one figure that has no hole.

The figure must also be balanced: where the pieces of two neighbouring blocks touch, so must those
of the two blocks that a half turn of the board takes them to. If the pieces are of two sizes, the
sizes alternate from block to block, as the colours of a chessboard do.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Self

from game.errors import BadInput, IllegalMove
from game.geometry.lattices import Cell
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement, Pose
from game.geometry.shapes import beside, extent, regions
from game.puzzles.arranging import Arranging, Position
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Fault, Status, check_range
from game.puzzles.scene import DrawnLine, Scene
from game.words import gettext, ngettext

MIN_SIDE = 2
MAX_SIDE = 4
MAX_BLOCKS = 36
_LINE_WIDTH = 0.08

Block = Cell
"""A block's row and column among the blocks."""

Border = tuple[Block, Block]
"""Two neighbouring blocks, in reading order."""

SizePattern = dict[Block, int]
"""The size of the piece that each block must hold."""

_WRONG_SIZE = gettext("Big and small pieces must take turns, like the squares of a chessboard.")
_HOLE = gettext("The striped cells are a hole. Every gap needs a way out.")
_UNBALANCED = gettext("The outlined pieces are linked, but the two opposite them do not touch.")
_CUT_OFF = gettext("The outlined pieces cannot be linked to the rest.")


class BlockKeys(SetupKeys, frozen=True, kw_only=True):
    """The level keys of a blocks puzzle."""

    block: int = 3
    """The side of a block, in cells."""


@dataclass(frozen=True)
class Blocks(Arranging):
    """A puzzle whose board is ruled into square blocks, each of which takes one piece."""

    kind = "blocks"
    keys = BlockKeys

    side: int = 3
    """The side of a block, in cells."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("block", self.side, MIN_SIDE, MAX_SIDE)
        self._check_board()
        self._check_pieces()

    def _check_board(self) -> None:
        """Raise BadInput unless the board divides into whole blocks, and not too many."""
        surface = self.board.surface
        divides = surface.rows % self.side == 0 and surface.columns % self.side == 0
        if not self.board.is_flat_rectangle or not divides or len(self.blocks) > MAX_BLOCKS:
            message = ngettext(
                "the board must be a flat rectangle of up to {count} block of {side}×{side}",
                "the board must be a flat rectangle of up to {count} blocks of {side}×{side}",
                MAX_BLOCKS,
            )
            raise BadInput(message.format(count=MAX_BLOCKS, side=self.side))

    def _check_pieces(self) -> None:
        """Raise BadInput unless the set suits the blocks, and the given pieces lie in them."""
        copies = [count or 0 for count in self.pieces.copies.values()]
        if 0 in copies or sum(copies) != len(self.blocks):
            message = ngettext(
                "the set must have just {count} piece that fits in a block",
                "the set must have just {count} pieces that fit in a block",
                len(self.blocks),
            )
            raise BadInput(message.format(count=len(self.blocks)))
        if len(self.sizes) > 2 or max(self.sizes) == self.side**2:
            raise BadInput(
                gettext("the pieces must be of one or two sizes, and smaller than a block")
            )
        for index, placement in enumerate(self.given):
            if reason := self._why_misplaced(self.given[:index], placement):
                message = gettext("a piece on the board breaks a rule: {reason}")
                raise BadInput(message.format(reason=reason))

    @classmethod
    def from_keys(cls, keys: BlockKeys) -> Self:
        """Build the puzzle, leaving out the pieces that are too long for a block."""
        board, pieces, given = keys.setup()
        fitting = tuple(
            (piece, copies)
            for piece, copies in pieces.items
            if max(extent(piece.shape)) <= keys.block
        )
        return cls(board, PieceSet(fitting), given, keys.block)

    @cached_property
    def sizes(self) -> list[int]:
        """The one or two sizes that the pieces have, the smaller first."""
        return sorted({piece.size for piece in self.pieces})

    @cached_property
    def blocks(self) -> dict[Block, frozenset[Cell]]:
        """The cells of each block. The blocks are in reading order."""
        found: dict[Block, set[Cell]] = {}
        for row, column in self.board.cells:
            found.setdefault((row // self.side, column // self.side), set()).add((row, column))
        return {block: frozenset(cells) for block, cells in found.items()}

    @cached_property
    def borders(self) -> dict[Border, Border]:
        """Every border between two blocks, mapped to the one that a half turn takes it to."""
        last_row, last_column = max(self.blocks)

        def opposite(block: Block) -> Block:
            row, column = block
            return last_row - row, last_column - column

        return {
            (first, second): (opposite(second), opposite(first))
            for first in self.blocks
            for second in beside(first)
            if first < second and second in self.blocks
        }

    def block_of(self, placement: Placement) -> Block:
        """Return the block that holds a piece's first cell."""
        row, column = min(placement.cells)
        return row // self.side, column // self.side

    def goal(self) -> str:
        return gettext(
            "Put a piece in each block and link them all, with no hole. Each link needs a twin."
        )

    def rules(self) -> list[str]:
        lines = super().rules()
        if len(self.sizes) > 1:
            small, large = self.sizes
            line = ngettext(
                "Pieces of {small} and of {large} cell alternate, as on a chessboard.",
                "Pieces of {small} and of {large} cells alternate, as on a chessboard.",
                large,
            )
            lines.append(line.format(small=small, large=large))
        return [
            *lines,
            gettext("Pieces that touch side by side are linked. A hole is a gap with no way out."),
            gettext(
                "A link’s twin is a link at the opposite place, straight across the board’s middle."
            ),
        ]

    def check_put(self, placed: Collection[Placement], name: str, pose: Pose) -> Placement:
        placement = super().check_put(placed, name, pose)
        if reason := self._why_misplaced(placed, placement):
            raise IllegalMove(reason)
        return placement

    def _why_misplaced(self, placed: Collection[Placement], new: Placement) -> str | None:
        """Say why a new piece does not have a block to itself. Return None if it does."""
        block = self.block_of(new)
        if not new.cells <= self.blocks[block]:
            return gettext("The {piece} must lie within one block.").format(piece=self.called(new))
        if any(self.block_of(other) == block for other in placed):
            return gettext("That block has its piece.")
        return None

    @cached_property
    def chessboards(self) -> list[SizePattern]:
        """The ways of alternating the sizes for which the set has the right pieces."""
        stock: Counter[int] = Counter()
        for piece, copies in self.pieces.items:
            stock[piece.size] += copies or 0
        patterns = [self._chessboard(first) for first in range(len(self.sizes))]
        return [pattern for pattern in patterns if Counter(pattern.values()) == stock]

    def _chessboard(self, first: int) -> SizePattern:
        """Return the alternating pattern in which the top left block takes `sizes[first]`."""
        return {
            (row, column): self.sizes[(first + row + column) % len(self.sizes)]
            for row, column in self.blocks
        }

    def astray(self, placed: Collection[Placement], sizes: SizePattern) -> list[Placement]:
        """Return the pieces that are the wrong size for their blocks, in one pattern of sizes."""
        return [piece for piece in placed if len(piece.cells) != sizes[self.block_of(piece)]]

    def contacts(self, placed: Collection[Placement]) -> dict[Border, bool]:
        """Tell, for each border that has a piece on both sides, whether the two pieces touch."""
        cells = {self.block_of(placement): placement.cells for placement in placed}
        return {
            (first, second): _touch(cells[first], cells[second])
            for first, second in self.borders
            if first in cells and second in cells
        }

    def faults(self, state: Collection[Placement]) -> list[Fault]:
        """Return the faults that no further piece could mend."""
        filled = _cells_of(state)
        possible = (
            Fault(_WRONG_SIZE, self._wrong_size_cells(state)),
            Fault(_HOLE, self.holes(filled)),
            Fault(_UNBALANCED, filled & self._unbalanced_cells(state)),
            Fault(_CUT_OFF, self._cut_off_cells(state)),
        )
        return [fault for fault in possible if fault.cells]

    def _wrong_size_cells(self, placed: Collection[Placement]) -> frozenset[Cell]:
        """Return the cells of the pieces that break the best-fitting pattern of sizes."""
        misfits = [self.astray(placed, pattern) for pattern in self.chessboards]
        return _cells_of(min(misfits, key=len, default=[]))

    def _unbalanced_cells(self, placed: Collection[Placement]) -> set[Cell]:
        """Return the cells of each two blocks that touch, while the opposite two do not."""
        contacts = self.contacts(placed)
        cells: set[Cell] = set()
        for (first, second), touching in contacts.items():
            opposite = self.borders[first, second]
            if touching and opposite in contacts and not contacts[opposite]:
                cells |= self.blocks[first] | self.blocks[second]
        return cells

    def _cut_off_cells(self, placed: Collection[Placement]) -> frozenset[Cell]:
        """Return the cells that cannot join the largest part, even through the empty blocks."""
        usable = set(_cells_of(placed))
        for block in self.blocks.keys() - map(self.block_of, placed):
            usable |= self.blocks[block]
        smaller_parts = sorted(regions(usable), key=len)[:-1]
        return frozenset().union(*smaller_parts)

    def holes(self, filled: frozenset[Cell]) -> frozenset[Cell]:
        """Return the empty cells that have no way out to the edge of the board."""
        surface = self.board.surface
        with_margin = set(product(range(-1, surface.rows + 1), range(-1, surface.columns + 1)))
        # Regions come in reading order, so the first is the one that includes the margin.
        _outside, *enclosed = regions(with_margin - filled)
        return frozenset().union(*enclosed)

    def status(self, state: Position) -> Status:
        if len(state) != len(self.blocks) or not self.chessboards:
            return Status(finished=False)
        return Status(finished=not self.faults(state))

    def scene(self, state: Collection[Placement]) -> Scene:
        """Add the lines between the blocks."""
        rows = self.board.surface.rows
        columns = self.board.surface.columns
        vertical = [((x, 0), (x, rows)) for x in range(self.side, columns, self.side)]
        horizontal = [((0, y), (columns, y)) for y in range(self.side, rows, self.side)]
        lines = tuple(DrawnLine(ends, _LINE_WIDTH, faint=True) for ends in vertical + horizontal)
        return super().scene(state)._replace(lines=lines)


def _cells_of(placed: Collection[Placement]) -> frozenset[Cell]:
    return frozenset().union(*(placement.cells for placement in placed))


def _touch(first: frozenset[Cell], second: frozenset[Cell]) -> bool:
    """Tell whether two groups of cells share an edge."""
    return any(neighbour in second for cell in first for neighbour in beside(cell))
