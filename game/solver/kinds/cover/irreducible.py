"""The search for large irreducible covers: those from which no cell can be removed.

A piece *needs* a cell if every copy of it in the shape covers that cell. Take any part of an
irreducible cover. A cell outside the part is needed by a piece that does not fit in the part, so
the cover can be grown by adding missing pieces. It will have no more cells than those that are
needed now, plus a whole piece for each that is missing. That bound falls so fast that a search
for a large goal can try everything. For a small goal it is a beam search.

A shape is an array with a word for each row and a bit for each column, as the kernel wants it.
Beside each shape go its *notes*: the pieces that are missing, and the number of cells needed.
"""

import sys

import numpy as np

from game.errors import BadInput
from game.geometry.bitboards import bitset, members
from game.geometry.shapes import Shape, canonical, extent
from game.puzzles.cover import CommonCover, Painted
from game.solver.arrays import Ints, Words
from game.solver.kernels import irreducible as kernel
from game.solver.limits import ShouldStop, check
from game.words import gettext

_MAX_PIECES = 60
_WORD_BITS = 64
_FIRST_WIDTH = 16
_WIDENING = 3

_FEW_SHAPES = 600
"""Up to this many shapes are worth comparing in all their turns, to drop the repeats."""

_SAMENESS_PENALTY = 0.25
"""A shape counts as this much smaller for each better one that lacks the same pieces. Without
that, all the shapes in the beam would have left the awkward pieces for last."""


def irreducible_cover(
    puzzle: CommonCover, painted: Painted, should_stop: ShouldStop
) -> Painted | None:
    """Find an irreducible cover that is large enough and keeps the painted cells. Raises Stopped.

    None does not prove that there is none: for speed, this drops every shape on the way that has
    a cell which no piece needs.
    """
    growth = Growth(puzzle)
    starts = [painted] if painted else [growth.centred(piece.shape) for piece in puzzle.pieces]
    width = _FIRST_WIDTH
    while True:
        found = growth.search(starts, width, should_stop, tidy=True)
        if found or growth.exact:
            return found
        width *= _WIDENING


def none_so_large(puzzle: CommonCover, should_stop: ShouldStop) -> bool:
    """Try to prove that no irreducible cover has `puzzle.cells` cells or more, in the whole plane.

    Return whether that is proved. The upper bounds in `docs/problems.md` rest on this. Every cover
    holds each piece, so the search starts from just one: that with the fewest orientations.
    """
    growth = Growth(puzzle)
    piece = min(puzzle.pieces, key=lambda piece: len(piece.orientations))
    found = growth.search([growth.centred(piece.shape)], sys.maxsize, should_stop, tidy=False)
    return not found and not growth.touched_edge


class Growth:
    """A beam search that grows shapes into covers, by one missing piece at a time."""

    def __init__(self, puzzle: CommonCover) -> None:
        pieces = puzzle.pieces
        if len({piece.size for piece in pieces}) > 1 or len(pieces) > _MAX_PIECES:
            message = gettext(
                "the solver for irreducible covers takes up to {limit} pieces of one size"
            )
            raise BadInput(message.format(limit=_MAX_PIECES))
        self.exact = True
        """Whether the last search dropped no shape for lack of width."""

        self.touched_edge = False
        """Whether the last search came so near an edge that a larger grid might have mattered."""

        self._puzzle = puzzle
        self._random = np.random.default_rng(0)
        self._piece_size = next(iter(pieces)).size
        self._grid = self._as_words(puzzle.board.free)
        self._forms = np.array([shape for piece in pieces for shape in piece.orientations])
        """The cells of every orientation of every piece."""

        self._starts = np.cumsum([0, *(len(piece.orientations) for piece in pieces)])
        """Where the orientations of each piece begin in `_forms`."""

        can_shift = puzzle.board.lattice.can_shift
        lanes = [
            bitset(column for column in range(_WORD_BITS) if can_shift((row, column)))
            for row in (0, 1)
        ]
        self._lanes = np.array(lanes, np.uint64)
        """For even and odd rows, the columns at which an orientation may be laid."""

        # The kernel makes no arrays, so it is given room for its results and its work.
        room = len(puzzle.board.free) * len(self._forms) + 3
        self._out = np.empty((room, len(self._grid)), np.uint64)
        self._out_notes = np.empty((room, len(kernel.NOTES)), np.int64)
        self._work = np.empty((kernel.WORK_LINES, 2 * len(self._grid)), np.uint64)

    def search(
        self, parts: list[Painted], width: int, should_stop: ShouldStop, tidy: bool
    ) -> Painted | None:
        """Grow covers from these parts, and return the largest if it reaches the goal.

        Each round grows the best `width` of the shapes that lack the most pieces. If `tidy`,
        shapes that have a cell which no piece needs are dropped.
        """
        self.exact = True
        self.touched_edge = False
        shapes = np.array([self._as_words(part) for part in parts])
        notes = self._notes_on(shapes)
        for lacking in range(len(self._puzzle.pieces), 0, -1):
            is_due = np.bitwise_count(notes[:, kernel.MISSING]) == lacking
            ranked = self._ranked(shapes[is_due], notes[is_due])
            if len(ranked) > width:
                self.exact = False
            next_shapes = [shapes[~is_due]]
            next_notes = [notes[~is_due]]
            for shape in ranked[:width]:
                check(should_stop)
                larger, larger_notes = self._grow(shape, tidy)
                next_shapes.append(larger)
                next_notes.append(larger_notes)
            if self._is_near_edge(ranked[:width]):
                self.touched_edge = True
            shapes = np.concatenate(next_shapes)
            notes = np.concatenate(next_notes)
        return self._largest_solution(shapes, notes)

    def centred(self, shape: Shape) -> Painted:
        """Return the cells of a shape that is laid in the middle of the grid."""
        board = self._puzzle.board
        rows, columns = extent(shape)
        top = (board.surface.rows - rows) // 2
        left = (board.surface.columns - columns) // 2
        if not board.lattice.can_shift((top, left)):
            left -= 1
        return frozenset((top + row, left + column) for row, column in shape) & board.free

    def _as_words(self, cells: Painted) -> Words:
        """Turn cells into a word for each row. The kernel wants some empty rows at the end."""
        words = np.zeros(self._puzzle.board.surface.rows + self._piece_size, np.uint64)
        for row, column in cells:
            words[row] |= np.uint64(1 << column)
        return words

    def _notes_on(self, shapes: Words) -> Ints:
        """Work out for each shape which pieces are missing, and how many cells are needed."""
        notes = np.empty((len(shapes), len(kernel.NOTES)), np.int64)
        needed = self._out[0]
        work = self._out[1:].ravel()
        for shape, note in zip(shapes, notes, strict=True):
            note[kernel.MISSING] = kernel.needs(
                shape, self._forms, self._starts, self._lanes, needed, work
            )
            note[kernel.NEEDED] = np.bitwise_count(needed).sum()
        return notes

    def _grow(self, shape: Words, tidy: bool) -> tuple[Words, Ints]:
        """Return the shapes with one more piece that might still reach the goal, and the notes."""
        count = kernel.grow(
            shape,
            self._grid,
            self._forms,
            self._starts,
            self._lanes,
            self._puzzle.cells,
            tidy,
            self._out,
            self._out_notes,
            self._work,
        )
        return self._out[:count].copy(), self._out_notes[:count].copy()

    def _largest_solution(self, covers: Words, notes: Ints) -> Painted | None:
        """Return the largest of these covers that is irreducible, connected and large enough."""
        for index in np.argsort(-notes[:, kernel.NEEDED], kind="stable"):
            cells = _as_cells(covers[index])
            if (
                len(cells) == notes[index, kernel.NEEDED]
                and len(cells) >= self._puzzle.cells
                and len(self._puzzle.board.regions(cells)) == 1
            ):
                return cells
        return None

    def _is_near_edge(self, shapes: Words) -> bool:
        """Say whether any of the shapes comes within a piece's length of the edge of the grid."""
        surface = self._puzzle.board.surface
        reach = self._piece_size
        return not all(
            reach <= row < surface.rows - reach and reach <= column < surface.columns - reach
            for row, column in _as_cells(np.bitwise_or.reduce(shapes))
        )

    def _ranked(self, shapes: Words, notes: Ints) -> Words:
        """Return the shapes without repeats, the most promising first.

        A shape is the more promising the more cells are needed in it. Chance breaks ties.
        """
        _, unique = np.unique(shapes, axis=0, return_index=True)
        if 0 < len(unique) <= _FEW_SHAPES:
            lattice = self._puzzle.board.lattice
            by_form = {canonical(_as_cells(shapes[index]), lattice): index for index in unique}
            unique = np.array(list(by_form.values()))
        missing = notes[unique, kernel.MISSING]
        size = notes[unique, kernel.NEEDED] + self._random.random(len(unique))

        # Group the shapes that lack the same pieces, and count the better ones in each group.
        order = np.lexsort((-size, missing))
        group_start = np.searchsorted(missing[order], missing[order])
        better_alike = np.arange(len(order)) - group_start
        cost = _SAMENESS_PENALTY * better_alike - size[order]
        return shapes[unique[order[np.argsort(cost)]]]


def _as_cells(shape: Words) -> Painted:
    """Turn a word for each row into cells."""
    return frozenset(
        (row, column) for row, word in enumerate(shape.tolist()) for column in members(word)
    )
