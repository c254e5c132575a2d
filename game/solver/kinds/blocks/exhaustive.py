"""A complete search for the figures that solve a puzzle of blocks.

It fills one block at a time, and between moves it reasons about the borders between blocks. The
pieces must touch across a border just when they touch across the opposite one, to which a half
turn takes it. And enough borders must be crossed to join all the blocks.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache, reduce
from operator import and_, or_

from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.geometry.shapes import beside, regions
from game.puzzles.blocks import Blocks, Border
from game.puzzles.graphs import edge
from game.solver.kinds.blocks.options import OptionsByBlock, block_board, starting_options
from game.solver.limits import ShouldStop, check


class OverBudget(Exception):
    """The search has tried as many positions as it was allowed."""


class FigureSearch:
    """A depth-first search that may try up to `budget` positions."""

    def __init__(self, puzzle: Blocks, should_stop: ShouldStop, budget: float) -> None:
        self._puzzle = puzzle
        self._should_stop = should_stop
        self._budget = budget
        self._board = block_board(puzzle)
        self._stock = Counter({piece.name: copies or 0 for piece, copies in puzzle.pieces.items})

    def figures(self, placed: Collection[Placement]) -> Iterator[list[Placement]]:
        """Yield every solution that keeps `placed`, which must have no fault.

        Raises OverBudget and Stopped.
        """
        filled = frozenset(map(self._puzzle.block_of, placed))
        for options in starting_options(self._puzzle, placed):
            yield from self._extend(options, filled)

    def _extend(
        self, options: OptionsByBlock, filled: frozenset[Cell]
    ) -> Iterator[list[Placement]]:
        """Yield the solutions within these options. A block in `filled` has only one option.

        The empty block that has the fewest options is filled next.
        """
        check(self._should_stop)
        self._budget -= 1
        if self._budget < 0:
            raise OverBudget
        if not self._narrow(options):
            return
        empty = [block for block in options if block not in filled]
        if not empty:
            yield [option.placement for (option,) in options.values()]
            return

        chosen = [options[block][0] for block in filled]
        stock = self._stock - Counter(option.placement.piece for option in chosen)
        places = Counter(option.placement.piece for block in empty for option in options[block])
        if places.keys() != stock.keys():
            return  # some piece has nowhere to go

        grid = self._board.grid
        gaps = grid.whole ^ sum(option.cells for option in chosen)
        block = min(empty, key=lambda block: len(options[block]))
        # The pieces that have the fewest places are tried first.
        for option in sorted(options[block], key=lambda option: places[option.placement.piece]):
            gaps_after = gaps ^ option.cells
            if grid.flood(self._board.margin, gaps_after) != gaps_after:
                continue  # it would make a hole
            after = dict(options)
            name = option.placement.piece
            if stock[name] == 1:
                for other in empty:
                    after[other] = [way for way in options[other] if way.placement.piece != name]
            after[block] = [option]
            yield from self._extend(after, filled | {block})

    def _narrow(self, options: OptionsByBlock) -> bool:
        """Remove from `options` those that disagree with what is known of the borders.

        This repeats until nothing changes. Return False if there can be no solution.
        """
        while all(options.values()):
            # For each block, the cells that some option covers, and those that all of them cover.
            possible = {}
            certain = {}
            for block, ways in options.items():
                cells = [way.cells for way in ways]
                possible[block] = reduce(or_, cells)
                certain[block] = reduce(and_, cells)

            apart = self._with_opposites(self._puzzle.borders.keys() - self._contacts(possible))
            needed = _needed_borders(self._puzzle, frozenset(apart))
            if needed is None:
                return False
            touching = needed | self._with_opposites(self._contacts(certain))

            has_changed = False
            for border in apart | touching:
                for here, there in (border, border[::-1]):
                    ways = options[here]
                    if border in touching:
                        ways = [way for way in ways if way.beside & possible[there]]
                    if border in apart:
                        ways = [way for way in ways if not way.beside & certain[there]]
                    if len(ways) < len(options[here]):
                        options[here] = ways
                        has_changed = True
            if not has_changed:
                return True
        return False

    def _contacts(self, cells: dict[Cell, int]) -> set[Border]:
        """Return the borders across which blocks touch, if each block has these cells filled."""
        near = {block: self._board.grid.beside(bits) for block, bits in cells.items()}
        return {(one, other) for one, other in self._puzzle.borders if near[one] & cells[other]}

    def _with_opposites(self, borders: set[Border]) -> set[Border]:
        """Return these borders, and those to which a half turn takes them."""
        opposite = self._puzzle.borders
        return borders | {opposite[border] for border in borders}


@lru_cache(maxsize=4096)
def _needed_borders(puzzle: Blocks, apart: frozenset[Border]) -> set[Border] | None:
    """Return the borders that must be crossed to join all the blocks, if those in `apart` are not.

    A border is needed if the blocks fall apart without it and its opposite. Return None if they
    cannot be joined at all.
    """

    def joins_all(borders: frozenset[Border]) -> bool:
        def neighbours(block: Cell) -> Iterator[Cell]:
            return (other for other in beside(block) if edge(block, other) in borders)

        return len(regions(puzzle.blocks, neighbours)) == 1

    opposite = puzzle.borders
    usable = frozenset(puzzle.borders) - apart
    if not joins_all(usable):
        return None
    return {border for border in usable if not joins_all(usable - {border, opposite[border]})}
