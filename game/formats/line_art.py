"""A scene as black lines on paper. Each cell is a polygon, so any surface is drawn alike."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from game.formats.lines_on_paper import draw_lines
from game.geometry.boards import Board, Ground
from game.geometry.lattices import Cell, Form, Point, Polygon
from game.geometry.surfaces import Grid, Stack
from game.puzzles.scene import Scene

if TYPE_CHECKING:
    from fpdf import FPDF

_GREYS = (255, 222, 175)


class LineArt:
    """A board at some place and scale of a page, in millimetres."""

    def __init__(self, board: Board, form: Form, picture: Sequence[Polygon] = ()) -> None:
        """A `picture` stands for the cells of a single row."""
        self._outline = (lambda cell: picture[cell[1]]) if picture else board.surface.corners
        self.board, self._form = board, form
        xs, ys = zip(
            *(form.apply(p) for cell in board.free for p in self._outline(cell)), strict=True
        )
        self._low: Point = min(xs), min(ys)
        self.size: Point = max(xs) - min(xs), max(ys) - min(ys)
        self._origin, self._cell = (0.0, 0.0), 1.0

    def fitting(self, width: float, height: float) -> float:
        """The largest cell."""
        return min(width / self.size[0], height / self.size[1])

    def draw(
        self, pdf: "FPDF", scene: Scene, corner: Point, cell: float, pale: Collection[Cell] = ()
    ) -> None:
        """Figures are white, but for those on `pale` cells and those whose colour was chosen."""
        self._origin, self._cell = corner, cell
        self._shape(pdf, self.board.free, 255, 0.7)
        draw_lines(pdf, scene.lines, self._place, cell)
        for figure in scene.figures:
            cells, style = figure.placement.cells, figure.style
            shade = _GREYS[2 if pale and not style.dots else min(style.dots, 2)]
            self._shape(
                pdf, cells, _GREYS[1] if min(cells) in pale or not figure.piece else shade, 0.5
            )
            key = dict(scene.key or ()).get(min(cells), "")
            label = style.number or style.name + f" {key}" * (key.isdigit() and key != "0")
            self._write(pdf, label, _middle(cells), min(0.42, 1.3 / max(1, len(label))))
            for each in sorted(cells - {_middle(cells)}) if style.arrows else ():
                self._point_up(pdf, each)
        for counter in scene.counters:
            (x, y), radius = self._centre(counter.cell), 0.3 * cell
            pdf.set_fill_color(0 if counter.dark else 255)
            pdf.circle(x, y, radius, "DF")
            self._write(pdf, counter.number, counter.cell, 0.4)
        self._arrows(pdf)

    def _place(self, point: Point) -> Point:
        (x, y), (left, top) = self._origin, self._low
        across, down = self._form.apply(point)
        return x + (across - left) * self._cell, y + (down - top) * self._cell

    def _corners(self, cell: Cell) -> list[Point]:
        return [self._place(point) for point in self._outline(cell)]

    def _centre(self, cell: Cell) -> Point:
        xs, ys = zip(*self._corners(cell), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def _shape(self, pdf: "FPDF", cells: Iterable[Cell], grey: int, rim: float) -> None:
        """Faint lines between its cells, and a firm one wherever only one of them has an edge."""
        edges: set[frozenset[Point]] = set()
        pdf.set_fill_color(grey)
        pdf.set_draw_color(175)
        pdf.set_line_width(0.15)
        for cell in sorted(cells):
            corners = [(round(x, 2), round(y, 2)) for x, y in self._corners(cell)]
            pdf.polygon(corners, style="DF")
            edges ^= set(map(frozenset, pairwise([*corners, corners[0]])))
        pdf.set_draw_color(0)
        pdf.set_line_width(min(rim, self._cell / 10))
        for start, end in sorted(sorted(edge) for edge in edges if len(edge) == 2):
            pdf.line(*start, *end)

    def _write(self, pdf: "FPDF", text: str, cell: Cell, share: float) -> None:
        if text:
            (x, y), height = self._centre(cell), share * self._cell
            pdf.set_font_size(height * pdf.k)
            pdf.text(x - pdf.get_string_width(text) / 2, y + 0.35 * height, text)

    def _point_up(self, pdf: "FPDF", cell: Cell) -> None:
        (x, y), size = self._centre(cell), 0.18 * self._cell
        pdf.polyline([(x - size, y + size / 2), (x, y - size / 2), (x + size, y + size / 2)])

    def _arrows(self, pdf: "FPDF") -> None:
        """Edges that are glued carry the same number of arrowheads."""
        surface = self.board.surface
        grid, copies = (surface.grid, surface.count) if isinstance(surface, Stack) else (surface, 1)
        pdf.set_fill_color(0)
        for axis, seam in enumerate(grid.wrap.seams if isinstance(grid, Grid) else ()):
            for copy, far, head in (
                (c, f, h)
                for c in range(copies * (seam is not None))
                for f in (0, 1)
                for h in range(axis + 1)
            ):
                slant = axis * Ground.of(grid).shift % grid.columns
                way, size = -1 if seam and far else 1, (grid.columns, grid.rows)
                tips = [(0.2 * way, 0.0), (-0.15 * way, 0.16), (-0.15 * way, -0.16)]
                line = [
                    (
                        far * size[axis] + b,
                        size[1 - axis] / 2 + a + 0.35 * head + slant * (0.5 - far),
                    )
                    for a, b in tips
                ]
                points = [(p[axis], p[1 - axis] + copy * (grid.rows + 1)) for p in line]
                pdf.polygon([self._place(point) for point in points], style="F")


def _middle(cells: Collection[Cell]) -> Cell:
    return min(sorted(cells), key=lambda a: sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for b in cells))
