"""The search for strata, which fills the strip from left to right, band by band.

What can follow depends only on the region filled, the letter of the last band, and the letters
used so far. So the search is dynamic programming over regions, in the order of their sizes.

Many sets of letters can lead to one region, and they are all handled at once:

- a *set* of letters is a number, with one bit for each letter;
- a *family* of sets is a longer number, whose bit s is 1 if the set s belongs to it.

Adding letter n to a set that lacks it adds 2**n to the set. So one shift by 2**n adds the letter
to every set of a family.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import count

from game.geometry.bitboards import bitset
from game.geometry.placements import Placement, recognise
from game.puzzles.strata import Strata
from game.solver.kinds.strata.edges import BandStep, Edges
from game.solver.limits import ShouldStop, check

_Families = dict[int, int]
"""For each letter that the last band may have, the family of the sets of letters used."""

_Layer = dict[int, _Families]
"""The regions that some number of pieces can fill, each with the letters that can fill it."""

_NO_LETTER = -1
_ONLY_THE_EMPTY_SET = 1

_FIRST_RAGGEDNESS = 6
"""How far an edge may at first run along the strip, back and forth, in cells."""

_MORE_RAGGEDNESS = 2

_TRIES_AT_EACH_RAGGEDNESS = 3
"""In `keeping_some`, the slack at the player's pieces grows this often before the limit does."""

_edges_of = lru_cache(maxsize=1)(Edges)


def complete(
    puzzle: Strata, placed: Collection[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """Return all the pieces of a solution that keeps `placed`, or None if there is none.

    Ever more ragged edges are allowed, until there is a solution or nothing was left out.
    Raises Stopped.
    """
    if puzzle.faults(placed):
        return None
    raggedness = _FIRST_RAGGEDNESS
    while True:
        search = BandSearch(puzzle, placed, raggedness)
        found = search.run(should_stop)
        if found or search.exact:
            return found
        raggedness += _MORE_RAGGEDNESS


def keeping_some(
    puzzle: Strata, own: Collection[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """Return a solution that has at least one of these pieces, or None if there is none.

    Raises Stopped.
    """
    for tries in count():
        raggedness = _FIRST_RAGGEDNESS + tries // _TRIES_AT_EACH_RAGGEDNESS * _MORE_RAGGEDNESS
        slack = (tries + 1) * _MORE_RAGGEDNESS
        search = BandSearch(puzzle, puzzle.given, raggedness, own, slack)
        found = search.run(should_stop)
        if found or search.exact:
            break
    return found


class BandSearch:
    """Finds the shortest solution in which no edge is more ragged than a limit.

    The solution keeps all the pieces in `placed`. If any pieces are `wished`, it has at least one
    of them too: placing one counts as using an extra letter. A step that places such a piece may
    leave an edge that is more ragged by `slack`.
    """

    def __init__(
        self,
        puzzle: Strata,
        placed: Collection[Placement],
        raggedness: int,
        wished: Collection[Placement] = (),
        slack: int = 0,
    ) -> None:
        self.exact = True
        """Whether the limit has left out nothing so far. If so, finding nothing is a proof."""

        self._puzzle = puzzle
        self._edges = _edges_of(puzzle)
        self._raggedness = raggedness
        self._slack = slack
        self._off_board = ~self._edges.bits(puzzle.board.free)
        self._placed = self._letters_by_cells(placed)
        self._placed_cells = sum(self._placed)
        self._wished = self._letters_by_cells(wished)
        self._wished_cells = sum(self._wished)

        self._wish_letter = len(puzzle.pieces)
        letters = len(puzzle.pieces) + 1 if wished else len(puzzle.pieces)
        sets = range(1 << letters)
        self._all_letters = sets[-1]
        self._lacking = [
            bitset(used for used in sets if not used & (1 << letter)) for letter in range(letters)
        ]
        """For each letter, the family of all the sets that lack it."""

        self._affordable = self._affordable_families(sets)

    def _letters_by_cells(self, pieces: Collection[Placement]) -> dict[int, int]:
        """Return the letter of each piece, keyed by its cells as bits."""
        names = list(self._puzzle.pieces.by_name)
        return {self._edges.bits(piece.cells): names.index(piece.piece) for piece in pieces}

    def _affordable_families(self, sets: range) -> list[int]:
        """For each number of pieces down, return the sets that leave room for the other letters."""
        most_pieces = len(self._puzzle.board.free) // self._edges.piece_size
        families = [0] * (most_pieces + 1)
        for used in sets:
            still_needed = sum(
                copies
                for letter, copies in enumerate(self._edges.fewest_copies)
                if not used & (1 << letter)
            )
            for pieces_down in range(len(families) - still_needed):
                families[pieces_down] |= 1 << used
        return families

    def run(self, should_stop: ShouldStop) -> list[Placement] | None:
        """Return the pieces of a solution, or None if there is none within the limit."""
        layers: list[_Layer] = [defaultdict(dict) for _ in self._affordable]
        layers[0][0] = {_NO_LETTER: _ONLY_THE_EMPTY_SET}
        for pieces_down, layer in enumerate(layers):
            if solution := self._solution_with(pieces_down, layers):
                return solution
            for filled, families in layer.items():
                check(should_stop)
                for step, _, after, family in self._ways_on(filled, families, pieces_down):
                    reached = layers[pieces_down + len(step.pieces)][after]
                    reached[step.letter] = reached.get(step.letter, 0) | family
        return None

    def _solution_with(self, pieces_down: int, layers: list[_Layer]) -> list[Placement] | None:
        """Return a solution of just this many pieces, if a rectangle has been filled with them."""
        columns, left_over = divmod(pieces_down * self._edges.piece_size, self._edges.rows)
        rectangle = self._edges.full_columns(columns)
        if left_over or self._placed_cells & ~rectangle:
            return None
        for letter, family in layers[pieces_down].get(rectangle, {}).items():
            if family & (1 << self._all_letters):
                return self._trace_back(layers, rectangle, letter, self._all_letters)
        return None

    def _ways_on(
        self, filled: int, families: _Families, pieces_down: int
    ) -> Iterator[tuple[BandStep, int, int, int]]:
        """Yield the steps that may follow a region, each as (step, shift, new region, family).

        The step's cells must be moved by `shift` to lie on the board. The family holds the sets
        of letters that can have been used once the step is made.
        """
        shift = self._edges.shift_to_edge(filled)
        for steps, family_before in self._next_steps(filled, shift, families, pieces_down):
            for step in steps:
                cells = step.cells << shift
                if cells & self._off_board:
                    continue
                family = family_before & self._affordable[pieces_down + len(step.pieces)]
                if not family:
                    continue
                if cells & self._placed_cells and self._clashes(step, shift):
                    continue
                limit = self._raggedness
                if cells & self._wished_cells and self._has_wished_piece(step, shift):
                    has_one_already = family & ~self._lacking[self._wish_letter]
                    family = has_one_already | self._adding(self._wish_letter, family)
                    limit += self._slack
                if step.raggedness > limit:
                    self.exact = False
                else:
                    yield step, shift, filled | cells, family

    def _next_steps(
        self, filled: int, shift: int, families: _Families, pieces_down: int
    ) -> Iterator[tuple[list[BandStep], int]]:
        """Yield groups of steps, each with its family: first growths of a band, then new bands."""
        edge = filled >> shift
        can_grow = self._affordable[min(pieces_down + 1, len(self._affordable) - 1)]
        any_last_letter = 0
        for letter, family in families.items():
            any_last_letter |= family
            if letter != _NO_LETTER and family & can_grow:
                yield self._edges.growths(edge, letter), family
        for letter, steps in enumerate(self._edges.new_bands(edge)):
            if family := self._adding(letter, any_last_letter):
                yield steps, family

    def _adding(self, letter: int, family: int) -> int:
        """Add a letter to each set of a family that lacks it, and drop the other sets."""
        return (family & self._lacking[letter]) << (1 << letter)

    def _clashes(self, step: BandStep, shift: int) -> bool:
        """Say whether a piece of the step overlaps a placed piece without being that piece."""
        for piece in step.pieces:
            cells = piece << shift
            if cells & self._placed_cells and self._placed.get(cells) != step.letter:
                return True
        return False

    def _has_wished_piece(self, step: BandStep, shift: int) -> bool:
        return any(self._wished.get(piece << shift) == step.letter for piece in step.pieces)

    def _trace_back(
        self, layers: list[_Layer], goal: int, letter: int, used: int
    ) -> list[Placement]:
        """Return pieces that fill the region `goal` with the set `used`, and end with `letter`.

        The search keeps no steps, so this finds again one that led here, and goes on from there.
        """
        if not goal:
            return []
        for pieces_down, filled in self._regions_inside(layers, goal):
            for last, family in layers[pieces_down][filled].items():
                for used_before in self._sets_before(used, letter, last):
                    only_that_set = {last: family & (1 << used_before)}
                    for step, shift, after, sets in self._ways_on(
                        filled, only_that_set, pieces_down
                    ):
                        if step.letter == letter and after == goal and sets & (1 << used):
                            earlier = self._trace_back(layers, filled, last, used_before)
                            return earlier + self._placements(step, shift)
        raise AssertionError("every region in a layer was reached from an earlier one")

    def _regions_inside(self, layers: list[_Layer], goal: int) -> Iterator[tuple[int, int]]:
        """Yield the smaller regions within `goal`, the largest first, as (pieces down, region)."""
        for pieces_down in reversed(range(goal.bit_count() // self._edges.piece_size)):
            for filled in layers[pieces_down]:
                if not filled & ~goal:
                    yield pieces_down, filled

    def _sets_before(self, used: int, letter: int, last: int) -> set[int]:
        """Return the sets that a step of `letter`, after a band of `last`, can turn into `used`."""
        if last != letter:
            used ^= 1 << letter
        return {used, used & ~(1 << self._wish_letter)}

    def _placements(self, step: BandStep, shift: int) -> list[Placement]:
        """Turn the pieces of a step into placements on the board."""
        puzzle = self._puzzle
        groups = (self._edges.cells(piece << shift) for piece in step.pieces)
        return [next(recognise(puzzle.board, puzzle.pieces, cells)) for cells in groups]
