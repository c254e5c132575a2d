"""The pieces and counters to cut out: one set that serves every puzzle of a booklet."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import ceil, floor, inf

from game.formats.worksheets.arranging import columns, rows
from game.formats.worksheets.booklet import Sheet
from game.formats.worksheets.line_art import LineArt
from game.formats.worksheets.marks import BLACK, WHITE, Disc, Drawing, Lines, Mark, closed
from game.formats.worksheets.nesting import nest
from game.formats.worksheets.paper import GAP, Paper
from game.formats.worksheets.puzzle_pages import pieces_left
from game.formats.worksheets.shading import stripes
from game.geometry.lattices import Cell, Form
from game.geometry.outlines import outlines
from game.geometry.pieces import Piece
from game.geometry.shapes import extent, normalise
from game.geometry.surfaces import Grid, Stack
from game.puzzles.piece_names import piece_label
from game.puzzles.scene import PlacedCounter

_MOST_NESTED = 60
"""More pieces than this are simply put in rows."""

_COUNTER_SIZE = 0.85  # cells
_CUT_LINE = 0.5


class CutOuts:
    """The pages to cut up, with as many of each piece and counter as any one sheet needs."""

    def __init__(self, paper: Paper, sheets: Sequence[Sheet]) -> None:
        self._paper = paper
        pieces: Counter[Piece] = Counter()
        counters: Counter[PlacedCounter] = Counter()
        for sheet in sheets:
            if needed := sheet.level.puzzle.counters():
                counters |= Counter(counter._replace(cell=(0, 0)) for counter in needed)
            elif _takes_paper_pieces(sheet):
                pieces |= _pieces_needed(sheet)
        self._pieces = sorted(pieces.elements(), key=lambda piece: (-piece.size, piece.name))
        self._counters = list(counters.elements())
        self._art = {piece: LineArt.of_piece(piece) for piece in pieces}

    def __bool__(self) -> bool:
        return bool(self._pieces or self._counters)

    def largest_cell(self) -> float:
        """Return the largest cell with which each piece fits on a page."""
        return max(self._fitting(turned=False), self._fitting(turned=True))

    def pages(self, cell: float) -> list[Drawing]:
        """Draw the pieces apart in rows, or close together if that saves a page."""
        turned = self._fitting(turned=False) < cell
        width, height = self._paper.room(turned)
        counters = [self._draw_counter(counter, cell) for counter in self._counters]
        drawn = {piece: self._draw_piece(art, piece, cell) for piece, art in self._art.items()}
        apart = [drawn[piece] for piece in self._pieces]
        bodies = columns(rows(apart + counters, width, GAP), height, GAP)
        if len(bodies) > 1 and len(self._pieces) <= _MOST_NESTED:
            nests, others = self._nests(cell, width, height)
            loose = rows([drawn[piece] for piece in others] + counters, width, GAP)
            bodies = min(bodies, columns(nests + loose, height, GAP), key=len)
        heading = self._paper.words.pieces_heading
        return [self._paper.page(body, heading, cell, turned) for body in bodies]

    def _fitting(self, turned: bool) -> float:
        room = self._paper.room(turned)
        return min((art.fitting(*room) for art in self._art.values()), default=inf)

    def _nests(self, cell: float, width: float, height: float) -> tuple[list[Drawing], list[Piece]]:
        """Draw the pieces of plain squares edge to edge. Also return the other pieces."""
        left = [piece for piece in self._pieces if _is_of_plain_squares(piece)]
        others = [piece for piece in self._pieces if not _is_of_plain_squares(piece)]
        nests = []
        while placed := nest(left, floor(height / cell), floor(width / cell)):
            parts = []
            used = set()
            for piece, shape, row, column in placed:
                drawing = self._draw_piece(LineArt.of_piece(piece, shape), piece, cell)
                parts.append((column * cell, row * cell, drawing))
                used |= {(row + down, column + across) for down, across in shape}
            bottom = max(top + drawing.height for _, top, drawing in parts)
            nests.append(Drawing(width, bottom, [_striped_waste(used, cell)], parts))
            left = left[len(placed) :]
        return nests, left + others

    def _draw_piece(self, art: LineArt, piece: Piece, cell: float) -> Drawing:
        typesetter = self._paper.typesetter
        return art.draw_as_piece(typesetter, cell, piece_label(piece), piece.freedom.arrows)

    def _draw_counter(self, counter: PlacedCounter, cell: float) -> Drawing:
        """Draw a knight as a disc, and any other counter as a square with its number."""
        size = _COUNTER_SIZE * cell
        centre = size / 2, size / 2
        marks: list[Mark] = []
        if counter.icon:
            marks.append(Disc(centre, size / 2, BLACK if counter.dark else WHITE, _CUT_LINE))
        else:
            marks.append(Lines([closed([(0, 0), (size, 0), (size, size), (0, size)])], _CUT_LINE))
        if counter.number:
            marks.append(self._paper.typesetter.label(counter.number, centre, size / 2, size))
        return Drawing(size, size, marks)


def _striped_waste(used: set[Cell], cell: float) -> Mark:
    """Stripe the gaps between nested pieces, so that they are not taken for pieces."""
    height, width = extent(normalise(used))
    waste = set(product(range(height), range(width))) - used
    area = [[(x * cell, y * cell) for x, y in border] for border in outlines(waste)]
    return stripes(area, 3, 0.2)


def _takes_paper_pieces(sheet: Sheet) -> bool:
    """Tell whether flat paper pieces are of use, as they are not on a solid or where they bend."""
    puzzle = sheet.level.puzzle
    is_flat = isinstance(puzzle.board.surface, Grid | Stack) and not puzzle.board.lattice.is_solid
    return is_flat and not puzzle.pieces.flexible


def _is_of_plain_squares(piece: Piece) -> bool:
    return piece.lattice.is_grid and piece.freedom.form == Form() and not piece.freedom.arrows


def _pieces_needed(sheet: Sheet) -> Counter[Piece]:
    """Count the copies to print of each piece that is not on the board yet.

    A piece that comes in any number gets about twice its share of the empty cells.
    """
    puzzle = sheet.level.puzzle
    scene = puzzle.scene(sheet.level.position)
    empty_cells = len(scene.board.free) - len(scene.colours)
    share = min(2 / max(1, len(puzzle.pieces)), 1)
    needed: Counter[Piece] = Counter()
    for piece, copies in pieces_left(sheet, scene).items:
        wanted = copies or ceil(share * empty_cells / piece.size)
        most_that_fit = max(1, empty_cells // piece.size)
        needed[piece] = min(wanted, most_that_fit)
    return needed
