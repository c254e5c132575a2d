"""Strata, built from left to right.

What is filled so far is an integer, one bit for each cell, column by column. A new band must cover
every cell that touches the old ones, even at a corner; those cells form a path from top to bottom,
so it is connected at once. It may then grow by one piece at a time. For each filled region, the
sets of letters that can have made it are the bits of one more integer.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import count

from game.geometry.placements import Placement, recognise
from game.geometry.shapes import extent
from game.puzzles.strata import Strata
from game.solver.limits import ShouldStop, check

Step = tuple[int, tuple[int, ...], int]
"""The cells added, as a whole and piece by piece, and how ragged the edge then is."""

Layer = dict[int, dict[int, int]]
"""For each filled region and its last letter: the sets of letters used."""

_FIRST_RAGGEDNESS = 6
_REMEMBERED = 20_000  # edges; each takes some kilobytes


def complete(
    puzzle: Strata, placed: Collection[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """All the pieces of a solution that keeps these, or None if there is none. Raises Stopped.

    Ever more ragged edges are allowed, until there is a solution or nothing was left out.
    """
    if puzzle.faults(placed):
        return None
    raggedness = _FIRST_RAGGEDNESS
    while True:
        search = Search(puzzle, placed, raggedness)
        if (found := search.run(should_stop)) or search.exact:
            return found
        raggedness += 2


def keeping_some(
    puzzle: Strata, own: Collection[Placement], should_stop: ShouldStop
) -> list[Placement] | None:
    """A solution with at least one of these pieces, or None if there is none. Raises Stopped."""
    for slack in count(0, 2):
        search = Search(puzzle, puzzle.given, _FIRST_RAGGEDNESS + slack // 6 * 2, own, 2 + slack)
        if (found := search.run(should_stop)) or search.exact:
            break
    return found


class _Edges:
    """The ways on from an edge, for a strip of any length. Full columns are shifted away."""

    def __init__(self, puzzle: Strata) -> None:
        self.rows = rows = puzzle.board.surface.rows
        self.column = (1 << rows) - 1
        self.size = next(iter(puzzle.pieces)).size
        self._tops = sum(1 << rows * n for n in range(puzzle.board.surface.columns + 4 * self.size))
        self._shapes = [
            [
                sum(1 << column * rows + top + row for row, column in shape)
                for shape in piece.orientations
                for top in range(rows - extent(shape)[0] + 1)
            ]
            for piece in puzzle.pieces
        ]
        self._over = lru_cache(None)(self._covering)
        self.beginnings = lru_cache(_REMEMBERED)(self._beginnings)
        self.growths = lru_cache(_REMEMBERED)(self._growths)
        self.fewest = [self._fewest(letter) for letter in range(len(self._shapes))]
        """For each letter, a lower bound on the copies in a band."""

    def _covering(self, letter: int, cell: int) -> list[int]:
        """The letter's placements on a cell, given as a bit."""
        columns = range(0, cell.bit_length(), self.rows)[-self.size :]
        return [s << n for s in self._shapes[letter] for n in columns if s << n & cell]

    def _fewest(self, letter: int) -> int:
        tallest = max(
            (
                sum(bool(s >> r & self._tops) for r in range(self.rows))
                for s in self._shapes[letter]
            ),
            default=1,
        )
        return -(-self.rows // tallest)

    def _upright(self, cells: int) -> int:
        return cells | (cells & ~self._tops) >> 1 | cells << 1 & ~self._tops

    def _beside(self, cells: int) -> int:
        return self._upright(cells) | cells << self.rows | cells >> self.rows

    def _pockets(self, filled: int) -> int:
        columns = -(-filled.bit_length() // self.rows)
        empty = (1 << (columns + 1) * self.rows) - 1 & ~filled
        reached = self.column << columns * self.rows
        while (grown := self._beside(reached) & empty) != reached:
            reached = grown
        return empty & ~reached

    def _raggedness(self, filled: int) -> int:
        """How far the edge runs along the strip, back and forth."""
        return ((filled ^ filled >> 1) & ~(self._tops << self.rows - 1)).bit_count()

    def _fill(
        self, letter: int, filled: int, needed: int, pieces: tuple[int, ...]
    ) -> Iterator[Step]:
        needed = needed & ~filled or self._pockets(filled)
        if not needed:
            yield sum(pieces), pieces, self._raggedness(filled)
        for piece in self._over(letter, needed & -needed) if needed else ():
            if not piece & filled:
                yield from self._fill(letter, filled | piece, needed, (*pieces, piece))

    def _beginnings(self, filled: int) -> list[tuple[int, Step]]:
        tall = self._upright(filled)
        ring = tall | tall << self.rows | tall >> self.rows | self.column
        letters = range(len(self._shapes))
        return [(n, step) for n in letters for step in self._fill(n, filled, ring, ())]

    def _growths(self, filled: int, letter: int) -> list[Step]:
        rim, pieces = (self._beside(filled) | self.column) & ~filled, set[int]()
        while rim:
            pieces.update(piece for piece in self._over(letter, rim & -rim) if not piece & filled)
            rim &= rim - 1
        return [
            s for piece in sorted(pieces) for s in self._fill(letter, filled | piece, 0, (piece,))
        ]


_edges = lru_cache(maxsize=1)(_Edges)


class Search:
    """Finds the shortest solution in which no edge is more ragged than a limit.

    It keeps all that are `placed`, and one of any that are `wished`, which counts as one more
    letter. An edge near such a piece may be more ragged by `slack`.
    """

    def __init__(
        self,
        puzzle: Strata,
        placed: Collection[Placement],
        raggedness: int,
        wished: Collection[Placement] = (),
        slack: int = 0,
    ) -> None:
        self._puzzle, self._edges, self._raggedness = puzzle, _edges(puzzle), raggedness
        self.exact = True
        """Whether the limit has left out nothing so far."""

        names, rows = list(puzzle.pieces.by_name), self._edges.rows
        self._own, self._wished = (
            {
                sum(1 << column * rows + row for row, column in p.cells): names.index(p.piece)
                for p in pieces
            }
            for pieces in (placed, wished)
        )
        self._wish, self._near, self._slack = len(names), sum(self._wished), slack
        names += ["wished"] * bool(wished)
        self._taken, self._cells = sum(self._own), len(puzzle.board.free)
        subsets = range(1 << len(names))
        self._lacking = [sum(1 << s for s in subsets if not s >> n & 1) for n in range(len(names))]
        self._affordable = [0] * (self._cells // self._edges.size + 1)
        """For each number of pieces down, the sets of letters that leave room for the rest."""

        for subset in subsets:
            rest = sum(n for letter, n in enumerate(self._edges.fewest) if not subset >> letter & 1)
            for down in range(len(self._affordable) - rest):
                self._affordable[down] |= 1 << subset

    def run(self, should_stop: ShouldStop) -> list[Placement] | None:
        every = (1 << len(self._lacking)) - 1
        layers: list[Layer] = [defaultdict(dict) for _ in self._affordable]
        layers[0][0] = {-1: 1}
        for down, layer in enumerate(layers):
            whole = (1 << down * self._edges.size) - 1
            if whole.bit_length() % self._edges.rows == 0 and not self._taken & ~whole:
                for letter, sets in layer.get(whole, {}).items():
                    if sets >> every:
                        return self._trace(layers, whole, letter, every)
            for filled, lasts in layer.items():
                check(should_stop)
                for letter, after, pieces, sets in self._ways_on(filled, lasts, down):
                    reached = layers[down + len(pieces)][after]
                    reached[letter] = reached.get(letter, 0) | sets
        return None

    def _ways_on(
        self, filled: int, lasts: dict[int, int], down: int
    ) -> Iterator[tuple[int, int, list[int], int]]:
        edges, anyhow = self._edges, 0
        shift = ((~filled & filled + 1).bit_length() - 1) // edges.rows * edges.rows
        ways = []
        for letter, sets in lasts.items():
            anyhow |= sets
            if filled and sets & self._affordable[min(down + 1, len(self._affordable) - 1)]:
                ways += [(letter, step, sets) for step in edges.growths(filled >> shift, letter)]
        for letter, step in edges.beginnings(filled >> shift):
            ways.append((letter, step, (anyhow & self._lacking[letter]) << (1 << letter)))
        for letter, (cells, pieces, raggedness), sets in ways:
            after = filled | cells << shift
            if after >> self._cells or not (sets := sets & self._affordable[down + len(pieces)]):
                continue
            moved = [piece << shift for piece in pieces]
            if cells << shift & self._taken and any(
                piece & self._taken and self._own.get(piece) != letter for piece in moved
            ):
                continue
            granted = cells << shift & self._near and any(
                self._wished.get(x) == letter for x in moved
            )
            if granted:
                lacking = sets & self._lacking[self._wish]
                sets = sets ^ lacking | lacking << (1 << self._wish)
            if raggedness > self._raggedness + (self._slack if granted else 0):
                self.exact = False
            else:
                yield letter, after, moved, sets

    def _trace(self, layers: list[Layer], goal: int, letter: int, used: int) -> list[Placement]:
        """Walk back from a solved region, by finding each time a step that led there."""
        if not goal:
            return []
        earlier = range(goal.bit_count() // self._edges.size)[::-1]
        for down, filled in ((n, f) for n in earlier for f in layers[n] if not f & ~goal):
            for last, sets in layers[down][filled].items():
                letters = used if last == letter else used ^ 1 << letter
                for before in {letters, letters & ~(1 << self._wish)}:
                    for way in self._ways_on(filled, {last: sets & 1 << before}, down):
                        if way[:2] == (letter, goal) and way[3] >> used & 1:
                            start = self._trace(layers, filled, last, before)
                            return start + self._placements(way[2])
        raise AssertionError("every region in a layer was reached from an earlier one")

    def _placements(self, pieces: list[int]) -> list[Placement]:
        board, rows = self._puzzle.board, self._edges.rows
        groups = (
            {(n % rows, n // rows) for n in range(p.bit_length()) if p >> n & 1} for p in pieces
        )
        return [next(recognise(board, self._puzzle.pieces, cells)) for cells in groups]
