"""Drawing a scene in black and grey on a PDF page.

Each cell is a polygon, so every surface is drawn in the same way.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING

from game.formats.lines_on_paper import draw_lines
from game.formats.paper_text import Typesetter
from game.geometry.boards import Board, Ground
from game.geometry.lattices import Cell, Form, Point, Polygon
from game.geometry.surfaces import Grid, Stack
from game.puzzles.scene import Figure, Scene
from game.words import translate

if TYPE_CHECKING:
    from fpdf import FPDF

_BLACK = 0
_DARK_GREY = 175
_LIGHT_GREY = 222
_WHITE = 255

# The widths of lines, in millimetres.
_BOARD_RIM = 0.7
_FIGURE_RIM = 0.5
_CELL_LINE = 0.15

# These sizes are in cells.
_LABEL_HEIGHT = 0.42
_LABEL_ROOM = 1.3
"""A long label is made smaller, so that its height times its length is no more than this."""
_COUNTER_RADIUS = 0.3
_COUNTER_LABEL_HEIGHT = 0.4
_BOARD_WORD_HEIGHT = 0.32
_BOARD_WORD_WIDTH = 0.66
_RING_RADIUS = 0.42
_UP_ARROW = 0.18
_ARROWHEAD = ((0.2, 0.0), (-0.15, 0.16), (-0.15, -0.16))
"""The corners of an arrowhead on a glued edge: how far along the edge, and how far across it."""
_ARROWHEAD_SPACING = 0.35

_BASELINE = 0.35
"""How far the baseline of a text lies below its middle, as a share of its height."""


class LineArt:
    """A board that can be drawn at any place and scale of a page, which is in millimetres."""

    def __init__(self, board: Board, form: Form, picture: Sequence[Polygon] = ()) -> None:
        """If the board is a single row, `picture` may give another polygon for each cell."""
        self.board = board
        self._form = form
        self._picture = picture
        points = [form.apply(point) for cell in board.free for point in self._outline(cell)]
        xs, ys = zip(*points, strict=True)
        self._top_left: Point = min(xs), min(ys)
        self.size: Point = max(xs) - min(xs), max(ys) - min(ys)
        """The board's width and height, in cells."""

        # `draw` sets these.
        self._origin: Point = 0.0, 0.0
        self._cell_size = 1.0

    def fitting(self, width: float, height: float) -> float:
        """Return the largest size of a cell at which the board fits in a space."""
        columns, rows = self.size
        return min(width / columns, height / rows)

    def draw(
        self, pdf: "FPDF", scene: Scene, corner: Point, cell: float, pale: Collection[Cell] = ()
    ) -> None:
        """Draw a scene of this board, with its top left at `corner` and cells of size `cell`.

        The figures on `pale` cells are light grey, and any others then dark grey.
        """
        self._origin = corner
        self._cell_size = cell
        self._draw_cells(pdf, self.board.free, _WHITE, _BOARD_RIM)
        if scene.labels:
            self._draw_labels(pdf, scene)
        draw_lines(pdf, scene.lines, self._on_page, cell)
        key = dict(scene.key or ())
        for figure in scene.figures:
            cells = figure.placement.cells
            self._draw_cells(pdf, cells, _shade(figure, pale), _FIGURE_RIM)
            middle = _middle(cells)
            if label := _label(figure, key.get(min(cells), "")):
                self._write(pdf, label, middle, min(_LABEL_HEIGHT, _LABEL_ROOM / len(label)))
            if figure.style.arrows:
                for other in sorted(cells - {middle}):
                    self._draw_up_arrow(pdf, other)
        for counter in scene.counters:
            x, y = self._centre(counter.cell)
            pdf.set_fill_color(_BLACK if counter.dark else _WHITE)
            pdf.circle(x, y, _COUNTER_RADIUS * cell, "DF")
            if counter.number:
                self._write(pdf, counter.number, counter.cell, _COUNTER_LABEL_HEIGHT)
        self._draw_glued_edges(pdf)

    def _draw_labels(self, pdf: "FPDF", scene: Scene) -> None:
        """Write the labels that no figure covers, and ring those that are to be left showing."""
        covered = scene.colours
        size = _BOARD_WORD_HEIGHT * self._cell_size * pdf.k
        room = _BOARD_WORD_WIDTH * self._cell_size
        typesetter = Typesetter(pdf)
        for label in scene.labels:
            x, y = self._centre(label.cell)
            if label.cell not in self.board.free:
                self._draw_cells(pdf, [label.cell], _DARK_GREY, _BOARD_RIM)
                pdf.set_fill_color(_WHITE)
                pdf.circle(x, y, _RING_RADIUS * self._cell_size, "DF")
            if label.cell not in covered:
                typesetter.write_centred(translate(label.text), x, y, size, room)

    def _outline(self, cell: Cell) -> Sequence[Point]:
        _, column = cell
        return self._picture[column] if self._picture else self.board.surface.corners(cell)

    def _on_page(self, point: Point) -> Point:
        """Convert a point of the board's surface to a place on the page."""
        x, y = self._origin
        left, top = self._top_left
        across, down = self._form.apply(point)
        return x + (across - left) * self._cell_size, y + (down - top) * self._cell_size

    def _corners(self, cell: Cell) -> list[Point]:
        return [self._on_page(point) for point in self._outline(cell)]

    def _centre(self, cell: Cell) -> Point:
        xs, ys = zip(*self._corners(cell), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def _draw_cells(self, pdf: "FPDF", cells: Iterable[Cell], grey: int, rim: float) -> None:
        """Fill some cells, with faint lines between them and a black `rim` around them."""
        pdf.set_fill_color(grey)
        pdf.set_draw_color(_DARK_GREY)
        pdf.set_line_width(_CELL_LINE)
        outer_edges: set[frozenset[Point]] = set()
        for cell in sorted(cells):
            corners = [(round(x, 2), round(y, 2)) for x, y in self._corners(cell)]
            pdf.polygon(corners, style="DF")
            # An edge that two cells share is added by one, and removed by the other.
            outer_edges ^= set(map(frozenset, pairwise([*corners, corners[0]])))
        pdf.set_draw_color(_BLACK)
        pdf.set_line_width(min(rim, self._cell_size / 10))
        for start, end in sorted(sorted(edge) for edge in outer_edges if len(edge) == 2):
            pdf.line(*start, *end)

    def _write(self, pdf: "FPDF", text: str, cell: Cell, height_in_cells: float) -> None:
        """Write a text in the centre of a cell."""
        x, y = self._centre(cell)
        height = height_in_cells * self._cell_size
        pdf.set_font_size(height * pdf.k)  # `k` is points per millimetre.
        pdf.text(x - pdf.get_string_width(text) / 2, y + _BASELINE * height, text)

    def _draw_up_arrow(self, pdf: "FPDF", cell: Cell) -> None:
        x, y = self._centre(cell)
        size = _UP_ARROW * self._cell_size
        pdf.polyline([(x - size, y + size / 2), (x, y - size / 2), (x + size, y + size / 2)])

    def _draw_glued_edges(self, pdf: "FPDF") -> None:
        """Draw the arrowheads that show which edges are glued, on each copy of the board."""
        grid = self.board.surface
        copies = 1
        if isinstance(grid, Stack):
            copies = grid.count
            grid = grid.grid
        pdf.set_fill_color(_BLACK)
        if not isinstance(grid, Grid):
            return
        for copy, arrowhead in product(range(copies), _arrowheads(grid)):
            top = copy * (grid.rows + 1)
            pdf.polygon([self._on_page((x, y + top)) for x, y in arrowhead], style="F")


def _arrowheads(grid: Grid) -> Iterator[list[Point]]:
    """Yield the arrowheads of a grid's glued edges: one on each side, two on the top and bottom.

    Where edges are glued with a twist, their arrowheads point in opposite ways.
    """
    sides, ends = grid.wrap.seams
    if sides is not None:
        right_way = -1 if sides else 1
        for x, way in ((0, 1), (grid.columns, right_way)):
            yield [(x + across, grid.rows / 2 + along * way) for along, across in _ARROWHEAD]
    if ends is not None:
        bottom_way = -1 if ends else 1
        shift = Ground.of(grid).shift % grid.columns
        for y, way, offset in ((0, 1, shift / 2), (grid.rows, bottom_way, -shift / 2)):
            for head in range(2):
                middle = grid.columns / 2 + offset + head * _ARROWHEAD_SPACING
                yield [(middle + along * way, y + across) for along, across in _ARROWHEAD]


def _shade(figure: Figure, pale: Collection[Cell]) -> int:
    """Return a figure's grey. One whose colour the player chose is darker the more dots it has."""
    dots = figure.style.dots
    if min(figure.placement.cells) in pale or not figure.piece or dots == 1:
        return _LIGHT_GREY
    return _DARK_GREY if dots or pale else _WHITE


def _label(figure: Figure, key_mark: str) -> str:
    """Return a figure's number, or else its name, with any number that the scene's key gives it."""
    style = figure.style
    if style.number:
        return style.number
    if key_mark.isdigit() and key_mark != "0":
        return f"{style.name} {key_mark}"
    return style.name


def _middle(cells: Collection[Cell]) -> Cell:
    """Return the cell that is nearest to all the others."""

    def distance_to_all(cell: Cell) -> int:
        row, column = cell
        return sum(abs(row - r) + abs(column - c) for r, c in cells)

    return min(sorted(cells), key=distance_to_all)
