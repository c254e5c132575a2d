"""Large covers from which no cell can go.

Take any part of such a cover. A cell outside the part is needed by a piece that does not fit the
part, so every cover can be grown by adding missing pieces. It will have no more cells than those
that the part's pieces need now, plus a whole piece for each that is missing. That bound falls so
fast that a search for a large goal can try everything; for a small goal it is a beam search.
"""

import sys

import numpy as np

from game.errors import BadInput
from game.geometry.shapes import Shape, canonical, extent
from game.puzzles.cover import CommonCover, Painted
from game.solver.arrays import Ints, Words
from game.solver.kernels import irreducible as kernel
from game.solver.kinds.bit_grid import bits
from game.solver.limits import ShouldStop, check

_FIRST_WIDTH = 16
_FEW_SHAPES = 600  # so few are worth comparing in all their turns
_SAMENESS = 0.25
"""A shape counts as this much smaller for each better one that lacks the same pieces. Without
that, all the shapes in the beam would have left the awkward pieces for last."""


def irreducible_cover(
    puzzle: CommonCover, painted: Painted, should_stop: ShouldStop
) -> Painted | None:
    """A cover that is large enough and keeps the painted cells. Raises Stopped.

    None is no proof, since this leaves out the parts that have an idle cell.
    """
    growth, width = Growth(puzzle), _FIRST_WIDTH
    starts = [painted] if painted else [growth.centred(piece.shape) for piece in puzzle.pieces]
    while not (found := growth.search(starts, width, should_stop, tidy=True)) and not growth.exact:
        width *= 3
    return found


def none_so_large(puzzle: CommonCover, should_stop: ShouldStop) -> bool:
    """Whether it is certain that no cover reaches the goal, even in the whole plane.

    Every cover holds each piece, and the most awkward is the start that rules out the most.
    """
    growth = Growth(puzzle)
    start = growth.centred(min(puzzle.pieces, key=lambda piece: len(piece.orientations)).shape)
    return not (growth.search([start], sys.maxsize, should_stop, tidy=False) or growth.touched_edge)


class Growth:
    def __init__(self, puzzle: CommonCover) -> None:
        if len({piece.size for piece in puzzle.pieces}) > 1 or len(puzzle.pieces) > 60:
            raise BadInput("the solver for irreducible covers takes up to 60 pieces of one size")
        self._puzzle, self._chance = puzzle, np.random.default_rng(0)
        self._forms = np.array([shape for piece in puzzle.pieces for shape in piece.orientations])
        self._starts = np.cumsum([0, *(len(piece.orientations) for piece in puzzle.pieces)])
        self._grid = self._rows(puzzle.board.free)
        self.exact = True
        """Whether the last search dropped no shape for lack of width."""

        self.touched_edge = False
        """Whether it came so near an edge that a larger grid might have made a difference."""

    def search(
        self, parts: list[Painted], width: int, should_stop: ShouldStop, tidy: bool
    ) -> Painted | None:
        """The largest cover met that reaches the goal."""
        forms, starts, goal = self._forms, self._starts, self._puzzle.cells
        lattice = self._puzzle.board.lattice
        masks = [sum(lattice.can_shift((row, n)) << n for n in range(64)) for row in (0, 1)]
        lanes = np.array(masks, np.uint64)
        room = len(self._puzzle.board.free) * len(forms) + 3
        out, out_notes = np.empty((room, len(self._grid)), np.uint64), np.empty((room, 2), np.int64)
        shapes, notes = np.array([*map(self._rows, parts)]), np.empty((len(parts), 2), np.int64)
        for shape, note in zip(shapes, notes, strict=True):
            note[kernel.MISSING] = kernel.needs(
                shape, forms, starts, lanes, out[0], out[1:].ravel()
            )
            note[kernel.NEEDED] = np.bitwise_count(out[0]).sum()
        work = np.empty((kernel.WORK_LINES, 2 * len(self._grid)), np.uint64)
        self.exact, self.touched_edge = True, False
        for lacking in range(len(self._puzzle.pieces), 0, -1):
            now = np.bitwise_count(notes[:, kernel.MISSING]) == lacking
            ranked = self._ranked(shapes[now], notes[now])
            self.exact &= len(ranked) <= width
            found, found_notes = [shapes[~now]], [notes[~now]]
            for shape in ranked[:width]:
                check(should_stop)
                count = kernel.grow(
                    shape, self._grid, forms, starts, lanes, goal, tidy, out, out_notes, work
                )
                found.append(out[:count].copy())
                found_notes.append(out_notes[:count].copy())
            self._watch_edge(ranked[:width])
            shapes, notes = np.concatenate(found), np.concatenate(found_notes)
        for index in np.argsort(-notes[:, kernel.NEEDED], kind="stable"):
            cells = _cells(shapes[index])
            if (
                len(cells) == notes[index, kernel.NEEDED] >= goal
                and len(self._puzzle.board.regions(cells)) == 1
            ):
                return cells
        return None

    def centred(self, shape: Shape) -> Painted:
        surface = self._puzzle.board.surface
        top, left = (
            (surface.rows - extent(shape)[0]) // 2,
            (surface.columns - extent(shape)[1]) // 2,
        )
        left -= not surface.lattice.can_shift((top, left))
        return frozenset((top + r, left + c) for r, c in shape) & self._puzzle.board.free

    def _rows(self, cells: Painted) -> Words:
        rows = np.zeros(self._puzzle.board.surface.rows + self._forms.shape[1], np.uint64)
        for row, column in cells:
            rows[row] |= np.uint64(1 << column)
        return rows

    def _watch_edge(self, shapes: Words) -> None:
        surface, reach = self._puzzle.board.surface, self._forms.shape[1]
        self.touched_edge |= not all(
            reach <= row < surface.rows - reach and reach <= column < surface.columns - reach
            for row, column in _cells(np.bitwise_or.reduce(shapes))
        )

    def _ranked(self, shapes: Words, notes: Ints) -> Words:
        """One of each shape, the most promising first."""
        _, unique = np.unique(shapes, axis=0, return_index=True)
        if 0 < len(unique) <= _FEW_SHAPES:
            unique = np.array(
                [
                    *{
                        canonical(_cells(shapes[n]), self._puzzle.board.lattice): n for n in unique
                    }.values()
                ]
            )
        missing = notes[unique, kernel.MISSING]
        size = notes[unique, kernel.NEEDED] + self._chance.random(len(unique))
        order = np.lexsort((-size, missing))
        alike = np.arange(len(order)) - np.searchsorted(missing[order], missing[order])
        return shapes[unique[order[np.argsort(_SAMENESS * alike - size[order])]]]


def _cells(shape: Words) -> Painted:
    return frozenset((row, n) for row, word in enumerate(shape.tolist()) for n in bits(word))
