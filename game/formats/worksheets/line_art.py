"""Drawing a board, and what lies on it, in black and grey.

Each cell is a polygon, so every surface is drawn in the same way.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from game.formats.worksheets import shading
from game.formats.worksheets.marks import BLACK, WHITE, Disc, Drawing, Fill, Lines, Mark, closed
from game.formats.worksheets.paper_text import Typesetter
from game.geometry.boards import Board, Ground
from game.geometry.lattices import Cell, Form, Point, Polygon
from game.geometry.outlines import borders, centroid, edges_of, is_hole
from game.geometry.pieces import Piece, PieceSet
from game.geometry.placements import Placement
from game.geometry.shapes import Shape, extent
from game.geometry.surfaces import Grid, Stack
from game.puzzles.scene import Figure, PlacedCounter, Scene
from game.words import translate

_HOLE = 70
_DARK_SQUARE = 200
_GIVEN = 232
_SHADES = (215, 240, 190, 165)
"""The greys of an answer's pieces. All are light, so that a copier keeps the letters on them."""

# The widths of lines in millimetres, on all but the smallest boards.
_BOARD_RIM = 0.8
_CUT_LINE = 1.0
_FIGURE_RIM = 0.5
_CELL_LINE = 0.2

_WIDEST_INSET = 1.0  # millimetres

# These sizes are in cells.
_FIGURE_INSET = 0.09
_LABEL_HEIGHT = 0.5
_LABEL_ROOM = 0.7
_LABEL_CLEARING = 0.32
"""The radius of the plain disc behind a label that stands on dots or stripes."""
_COUNTER_RADIUS = 0.28
_BOARD_WORD_HEIGHT = 0.32
_RING_RADIUS = 0.38
_CROSS = 0.25
_UP_ARROW = 0.18
_ARROWHEAD = ((0.2, 0.0), (-0.15, 0.16), (-0.15, -0.16))
"""The corners of an arrowhead on a glued edge: how far along the edge, and how far across it."""
_ARROWHEAD_SPACING = 0.35


class Markup(NamedTuple):
    """How a scene is shaded, and what a lesson draws over it."""

    given: Collection[Cell] = ()
    """The figures on these cells are dotted. If there are none, those among empty cells are."""

    chequered: bool = False
    """Whether every other cell is dark. Figures are then outlines, so that the cells show."""

    bare: bool = False
    """Whether the cells are left out, because only the scene's dots and lines matter."""

    striped: Collection[Cell] = ()
    ringed: Collection[Cell] = ()
    crossed: Collection[Cell] = ()
    numbers: Sequence[tuple[Cell, str]] = ()


class LineArt:
    """A board that can be drawn at any scale."""

    def __init__(self, board: Board, form: Form, picture: Sequence[Polygon] = ()) -> None:
        """If the board is a single row, `picture` may give another polygon for each cell."""
        self.board = board
        self._form = form
        self._picture = picture
        points = [form.apply(point) for cell in board.free for point in self._outline(cell)]
        xs, ys = zip(*points, strict=True)
        self._top_left: Point = min(xs), min(ys)
        corners = [form.apply(point) for point in self._outline(board.cells[0])]
        self._side = round(max(dist(*edge) for edge in pairwise(corners)), 9)
        """The length of a cell's longest side on the surface. A triangle's is more than 1."""

        self.size: Point = (max(xs) - min(xs)) / self._side, (max(ys) - min(ys)) / self._side
        """The board's width and height, in sides of a cell."""

        self.has_triangles = len(corners) == 3

        self._cell_size = 1.0  # `draw` sets it

    @classmethod
    def of_piece(cls, piece: Piece, shape: Shape | None = None) -> "LineArt":
        """Make a board in the shape of a piece, or of one of its orientations."""
        shape = shape or piece.shape
        board = Board(Grid(*extent(shape), lattice=piece.lattice), frozenset(shape))
        return cls(board, PieceSet(((piece, 1),)).form, piece.picture)

    def fitting(self, width: float, height: float) -> float:
        """Return the largest size of a cell at which the board fits in a space."""
        columns, rows = self.size
        return min(width / columns, height / rows)

    def draw(
        self, typesetter: Typesetter, scene: Scene, cell: float, markup: Markup | None = None
    ) -> Drawing:
        """Draw a scene of this board, with cells of size `cell`."""
        markup = markup or Markup()
        self._cell_size = cell
        marks = [
            *([] if markup.bare else self._board(scene, markup.chequered)),
            *self._board_words(typesetter, scene),
            *self._scene_lines(scene),
            *self._figures(typesetter, scene, markup),
            *self._counters(typesetter, scene.counters),
            *self._lesson_marks(typesetter, markup),
            *self._glued_edges(),
        ]
        return self._drawing(marks)

    def draw_as_piece(
        self, typesetter: Typesetter, cell: float, name: str, arrows: bool
    ) -> Drawing:
        """Draw the board as one piece, with a name on it unless that is empty."""
        self._cell_size = cell
        rim = min(_CUT_LINE, max(_FIGURE_RIM, cell / 15))
        marks: list[Mark] = [self._cell_lines(self.board.free), self._rim(rim)]
        middle = _middle(self.board.free)
        if name:
            marks += self._label(typesetter, name, middle)
        if arrows:
            marks.append(self._up_arrows(self.board.free - {middle} if name else self.board.free))
        return self._drawing(marks)

    def _drawing(self, marks: list[Mark]) -> Drawing:
        columns, rows = self.size
        return Drawing(columns * self._cell_size, rows * self._cell_size, marks)

    # Geometry.

    def _outline(self, cell: Cell) -> Sequence[Point]:
        _, column = cell
        return self._picture[column] if self._picture else self.board.surface.corners(cell)

    def _on_page(self, points: Iterable[Point]) -> list[Point]:
        """Convert points of the board's surface to places in the drawing."""
        left, top = self._top_left
        size = self._cell_size / self._side
        return [((x - left) * size, (y - top) * size) for x, y in map(self._form.apply, points)]

    def _centre(self, cell: Cell) -> Point:
        return centroid(self._on_page(self._outline(cell)))

    def _area(self, cells: Iterable[Cell], inset: float = 0) -> list[list[Point]]:
        """Return the borders of some cells in the drawing."""
        return [self._on_page(border) for border in borders(map(self._outline, cells), inset)]

    @cached_property
    def _board_borders(self) -> list[list[Point]]:
        """The borders of the board's surface, traced backwards.

        A hole then has a border of its own even if a corner of it touches the outside. It is the
        holes that run clockwise.
        """
        return borders(self._outline(cell)[::-1] for cell in self.board.free)

    def _line_width(self, width: float) -> float:
        """Return the width of a line, which is thinner where cells are small."""
        return width * min(1, 0.4 + self._cell_size / 15)

    def _rim(self, width: float) -> Lines:
        paths = [closed(self._on_page(border)) for border in self._board_borders]
        return Lines(paths, self._line_width(width))

    def _cell_lines(self, cells: Iterable[Cell]) -> Lines:
        """Return the lines round some cells, without those on the board's rim."""
        edges = edges_of(map(self._outline, self.board.free))
        wanted = {(min(edge), max(edge)) for edge in edges_of(map(self._outline, cells))}
        inner = sorted(edge for edge in wanted if edge in edges and edge[::-1] in edges)
        return Lines([self._on_page(edge) for edge in inner], self._line_width(_CELL_LINE))

    def _dots(self, area: shading.Borders, dense: bool = False) -> Mark:
        spacing = min(max(self._cell_size / 5, 1.3), 2.6)
        return shading.dots(area, spacing, spacing * (0.3 if dense else 0.2))

    # The board.

    def _board(self, scene: Scene, chequered: bool) -> Iterator[Mark]:
        """Yield the board: its dark holes and squares, the lines between cells, and its rim."""
        holes = [border for border in self._board_borders if not is_hole(border)]
        for hole in holes:
            yield Fill(self._on_page(hole), _HOLE)
        for cell in self.board.cells:
            if chequered and sum(cell) % 2:
                corners = self._on_page(self._outline(cell))
                yield Fill(corners, _DARK_SQUARE)
                yield self._dots([corners], dense=True)
            elif holes:  # the cell may be on an island in a hole
                yield Fill(self._on_page(self._outline(cell)), WHITE)
        showing = self.board.free if chequered else self.board.free.difference(scene.colours)
        yield self._cell_lines(showing)
        yield self._rim(_BOARD_RIM)

    def _board_words(self, typesetter: Typesetter, scene: Scene) -> Iterator[Mark]:
        """Yield the labels that no figure covers, and ring those that are to be left showing."""
        covered = scene.colours
        size = self._cell_size
        for label in scene.labels:
            centre = self._centre(label.cell)
            if label.cell not in self.board.free:
                yield Fill(self._on_page(self._outline(label.cell)), _HOLE)
                yield Disc(centre, 0.44 * size, WHITE)
            if label.cell not in covered:
                text = translate(label.text)
                yield typesetter.label(text, centre, _BOARD_WORD_HEIGHT * size, _LABEL_ROOM * size)

    def _scene_lines(self, scene: Scene) -> Iterator[Mark]:
        for line in scene.lines:
            points = self._on_page(line.points)
            width = line.width * self._cell_size
            yield Lines([points], width) if len(points) > 1 else Disc(points[0], width / 2, BLACK)

    def _glued_edges(self) -> Iterator[Mark]:
        """Yield the arrowheads that show which edges are glued, on each copy of the board."""
        grid = self.board.surface
        copies = 1
        if isinstance(grid, Stack):
            copies = grid.count
            grid = grid.grid
        if not isinstance(grid, Grid):
            return
        for copy, arrowhead in product(range(copies), _arrowheads(grid)):
            top = copy * (grid.rows + 1)
            yield Fill(self._on_page((x, y + top) for x, y in arrowhead), BLACK)

    # What lies on the board.

    def _figures(self, typesetter: Typesetter, scene: Scene, markup: Markup) -> Iterator[Mark]:
        """Yield each figure and its label. Among empty cells, it lies a little inside its own."""
        key = dict(scene.key or ())
        marked = {*markup.ringed, *markup.crossed, *dict(markup.numbers)}
        shades = _shades(self.board, scene.figures)
        is_full = len(scene.colours) == len(self.board.free) and not markup.chequered
        inset = 0 if is_full else min(_FIGURE_INSET, _WIDEST_INSET / self._cell_size)
        dots_on_all = not (is_full or markup.given or markup.chequered)
        for figure in scene.figures:
            cells = figure.placement.cells
            is_given = min(cells) in markup.given
            grey = _GIVEN if is_given else shades[figure.placement]
            area = self._area(cells, inset)
            if not markup.chequered:
                yield from self._fill(cells, area, grey)
            is_dotted = is_given or dots_on_all
            if is_dotted:
                yield self._dots(area)
            rim = _BOARD_RIM if markup.chequered else _FIGURE_RIM
            yield Lines([closed(border) for border in area], self._line_width(rim))
            name = _name(figure, key.get(min(cells), ""))
            middle = _middle(cells - marked or cells) if name else None
            if middle:
                if is_dotted or markup.chequered:
                    yield Disc(self._centre(middle), _LABEL_CLEARING * self._cell_size, grey)
                yield from self._label(typesetter, name, middle)
            if figure.style.arrows:
                yield self._up_arrows(cell for cell in cells if cell != middle)

    def _fill(self, cells: Iterable[Cell], area: list[list[Point]], grey: int) -> Iterator[Mark]:
        """Fill a figure. One with a hole goes cell by cell, as something may lie in the hole."""
        if any(map(is_hole, area)):
            area = [self._on_page(self._outline(cell)) for cell in sorted(cells)]
        for corners in area:
            yield Fill(corners, grey)

    def _label(self, typesetter: Typesetter, text: str, cell: Cell) -> Iterator[Mark]:
        """Yield a text in the centre of a cell. A triangle has less room for it."""
        size = self._cell_size * (0.65 if self.has_triangles else 1)
        yield typesetter.label(text, self._centre(cell), _LABEL_HEIGHT * size, _LABEL_ROOM * size)

    def _up_arrows(self, cells: Iterable[Cell]) -> Lines:
        size = _UP_ARROW * self._cell_size
        paths = [
            [(x - size, y + size / 2), (x, y - size / 2), (x + size, y + size / 2)]
            for x, y in map(self._centre, sorted(cells))
        ]
        return Lines(paths, self._line_width(_FIGURE_RIM))

    def _counters(
        self, typesetter: Typesetter, counters: Iterable[PlacedCounter]
    ) -> Iterator[Mark]:
        radius = _COUNTER_RADIUS * self._cell_size
        for counter in counters:
            centre = self._centre(counter.cell)
            grey = BLACK if counter.dark else WHITE
            yield Disc(centre, radius, grey, self._line_width(_FIGURE_RIM))
            if counter.number:
                yield typesetter.label(counter.number, centre, 1.5 * radius, 1.5 * radius)

    def _lesson_marks(self, typesetter: Typesetter, markup: Markup) -> Iterator[Mark]:
        size = self._cell_size
        width = self._line_width(_BOARD_RIM)
        if markup.striped:
            yield shading.stripes(self._area(markup.striped), size / 3, size / 28)
        for cell in markup.ringed:
            yield Disc(self._centre(cell), 0.8 * _RING_RADIUS * size, WHITE, 1.5 * width)
        reach = _CROSS * size
        for x, y in map(self._centre, sorted(markup.crossed)):
            down = (x - reach, y - reach), (x + reach, y + reach)
            up = (x - reach, y + reach), (x + reach, y - reach)
            yield Lines([down, up], width)
        for cell, number in markup.numbers:
            yield Disc(self._centre(cell), _LABEL_CLEARING * size, WHITE)
            yield from self._label(typesetter, number, cell)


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


def _shades(board: Board, figures: Sequence[Figure]) -> dict[Placement, int]:
    """Give each figure the first grey that no neighbour has yet, if there is such a grey.

    In a puzzle about colours, each colour has its own grey instead.
    """
    shades = {}
    shade_at: dict[Cell, int] = {}
    for figure in sorted(figures, key=lambda figure: min(figure.placement.cells)):
        cells = figure.placement.cells
        colour = figure.style.dots or int(figure.style.number or 0)
        if colour:
            shade = _SHADES[colour % len(_SHADES)]
        else:
            on_board = cells & board.free
            near = {shade_at.get(other) for cell in on_board for other in board.neighbours(cell)}
            shade = next((grey for grey in _SHADES if grey not in near), _SHADES[0])
        shades[figure.placement] = shade
        shade_at |= dict.fromkeys(cells, shade)
    return shades


def _name(figure: Figure, key_mark: str) -> str:
    """Return a figure's number, or else its name, with any number that the scene's key gives it."""
    style = figure.style
    if style.number:
        return style.number
    if key_mark.isdigit() and key_mark != "0":
        return f"{style.name} {key_mark}"
    return style.name


def _middle(cells: Collection[Cell]) -> Cell:
    """Return the cell that is nearest to the centre of some cells."""
    middle_row, middle_column = centroid(list(cells))
    return min(sorted(cells), key=lambda at: abs(at[0] - middle_row) + abs(at[1] - middle_column))
