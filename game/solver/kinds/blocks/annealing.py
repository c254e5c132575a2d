"""Solving a puzzle of blocks by simulated annealing.

The blocks are filled at random. Then pieces are swapped and turned until no fault is left. A
change that adds faults is sometimes accepted too, so that the search does not get stuck.
"""

from collections.abc import Collection
from math import exp
from random import Random

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.blocks import Blocks
from game.solver.kinds.blocks.options import BlockOption, OptionsByBlock, block_board
from game.solver.limits import ShouldStop, check

_TEMPERATURE = 0.22
"""A change that adds n faults is accepted with a chance of exp(-n / this)."""

_Figure = dict[Cell, BlockOption]
"""What fills each block."""


def anneal(
    puzzle: Blocks,
    placed: Collection[Placement],
    options: OptionsByBlock,
    steps: int,
    should_stop: ShouldStop,
) -> list[Placement] | None:
    """Look for a solution that keeps `placed`, for up to `steps` changes. Raises Stopped.

    Return None if none is found, which does not prove that there is none.
    """
    return _Annealer(puzzle, placed, options, Random(steps)).run(steps, should_stop)


class _Annealer:
    """One run of annealing, which changes only the blocks that `placed` leaves empty."""

    def __init__(
        self, puzzle: Blocks, placed: Collection[Placement], options: OptionsByBlock, random: Random
    ) -> None:
        self._puzzle = puzzle
        self._placed = placed
        self._options = options
        self._random = random
        self._board = block_board(puzzle)
        self._empty = sorted(options.keys() - map(puzzle.block_of, placed))
        self._opposite_borders = [
            (border, opposite) for border, opposite in puzzle.borders.items() if border < opposite
        ]
        self._ways: dict[tuple[Cell, str], list[BlockOption]] = {}
        """For an empty block and the name of a piece, the ways in which it can lie there."""

        for block in self._empty:
            for option in options[block]:
                self._ways.setdefault((block, option.placement.piece), []).append(option)

    def run(self, steps: int, should_stop: ShouldStop) -> list[Placement] | None:
        """Return the pieces of a figure with no fault, or None if the steps run out."""
        figure = self._random_figure()
        if figure is None:
            return None
        faults = self._count_faults(figure)
        for _ in range(steps):
            if faults == 0 or not self._empty:
                break
            check(should_stop)
            changed = self._changed(figure)
            added = self._count_faults(changed) - faults
            if added <= 0 or self._random.random() < exp(-added / _TEMPERATURE):
                figure = changed
                faults += added
        if faults:
            return None
        return [figure[block].placement for block in self._puzzle.blocks]

    def _random_figure(self) -> _Figure | None:
        """Deal the pieces that are left to the empty blocks. Return None if some block gets none.

        The blocks that have the fewest options are served first.
        """
        puzzle = self._puzzle
        figure = {puzzle.block_of(piece): self._board.option(piece) for piece in self._placed}
        stock = []
        for piece, copies in puzzle.pieces_left(self._placed).items:
            stock += [piece.name] * (copies or 0)
        self._random.shuffle(stock)
        for block in sorted(self._empty, key=lambda block: len(self._options[block])):
            name = next((name for name in stock if (block, name) in self._ways), None)
            if name is None:
                return None
            stock.remove(name)
            figure[block] = self._random.choice(self._ways[block, name])
        return figure

    def _changed(self, figure: _Figure) -> _Figure:
        """Swap the pieces of two random blocks, or turn the first if they cannot be swapped."""
        one, other = self._random.choices(self._empty, k=2)
        one_name = figure[one].placement.piece
        other_name = figure[other].placement.piece
        if (one, other_name) not in self._ways or (other, one_name) not in self._ways:
            other = one  # swapping a piece with itself just lays it down anew
            other_name = one_name
        changed = dict(figure)
        changed[one] = self._random.choice(self._ways[one, other_name])
        changed[other] = self._random.choice(self._ways[other, one_name])
        return changed

    def _count_faults(self, figure: _Figure) -> int:
        """Count the holes, the detached parts, and the contacts that have no opposite contact."""
        unbalanced = 0
        for (a, b), (opposite_a, opposite_b) in self._opposite_borders:
            touches = bool(figure[a].beside & figure[b].cells)
            opposite_touches = bool(figure[opposite_a].beside & figure[opposite_b].cells)
            if touches != opposite_touches:
                unbalanced += 1
        grid = self._board.grid
        filled = sum(option.cells for option in figure.values())
        detached = grid.count_regions(filled) - 1
        holes = grid.count_regions(grid.whole ^ filled) - 1
        return unbalanced + detached + holes
