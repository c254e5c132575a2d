"""The presenter of covers of graphs, in which the player draws edges and sees which graphs fit."""

from math import ceil

from pygame import Rect, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Point
from game.play.hint_steps import Hint, HintStep
from game.play.solo import SoloGame
from game.puzzles.graph_cover import GraphCover, Joining
from game.puzzles.graph_layout import course, dot_marks, lines_of
from game.puzzles.graphs import Graph
from game.puzzles.scene import DrawnLine, Scene
from game.solver.answers import Advice
from game.ui.drawing.line_drawing import draw_line, stroke
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Presenter, Remark, aside
from game.ui.tabletop.gestures.joiner import Joiner
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc
from game.words import gettext, ngettext

_EXAMPLE = Example(
    {"kind": "graphs", "board": "3x4", "size": 3, "edges": 4},
    [
        ExampleStep(
            ["join 2,0-0,1 0,1-1,2 1,2-1,3 2,0-1,2"],
            gettext("This drawing has only four lines. It hides a chain of three, bent to fit."),
            subject=0,
            paths=(((2, 0), (0, 1), (1, 2), (1, 3)),),
        ),
        ExampleStep(
            [],
            gettext("The same drawing hides three lines that meet at one dot."),
            subject=1,
            paths=(((2, 0), (1, 2), (1, 3)), ((0, 1), (1, 2))),
        ),
        ExampleStep(
            [],
            gettext("And it hides the triangle. Every shape is there!"),
            is_right=True,
            subject=2,
            paths=(((2, 0), (0, 1), (1, 2), (2, 0)),),
        ),
    ],
)

# Sizes, in cells.
_DASH_LENGTH = 0.11
_DASH_WIDTH = 0.06
_RUB_OUT_WIDTH = 0.12
_EXTRA_WIDTH = 0.07
"""How much wider than usual the lines of a highlighted edge are."""


class GraphPresenter(Presenter[SoloGame[GraphCover], Joiner]):
    """Presents a cover of graphs. The tray shows the small graphs, and ticks each that fits."""

    example = _EXAMPLE
    make_gesture = Joiner

    def tip(self) -> Remark:
        tip: str
        if not self.game.state:
            tip = gettext("Drag from dot to dot to draw a line. Do it again to cut the line.")
        elif self.game.puzzle.score(self.game.state) and not self.game.finished:
            tip = gettext(
                "Every shape is there, but you need more lines. Let the shapes share fewer."
            )
        else:
            tip = self._progress()
        return aside(tip)

    def _progress(self) -> str:
        """Say how many of the small graphs the drawing holds."""
        puzzle = self.game.puzzle
        found = len(puzzle.copies(self.game.state))
        if not found:
            return gettext("Keep drawing. A shape gets a tick as soon as it hides in your lines.")
        return ngettext(
            "{found} of the {total} shapes hides in your lines. Point at its tick to see where.",
            "{found} of the {total} shapes hide in your lines. Point at a tick to see where.",
            found,
        ).format(found=found, total=len(puzzle.graphs))

    def tally(self) -> Remark:
        count = len(self.game.state)
        total = self.game.puzzle.edges
        if count <= total:
            text = ngettext("{count} of {total} line", "{count} of {total} lines", total)
            return aside(text.format(count=count, total=total))
        text = ngettext("{count} line", "{count} lines", count).format(count=count)
        return aside(text) if self.game.puzzle.irreducible else Remark(text, "bad")

    def undoing(self, advice: Advice) -> str:
        count = len(_edges_to_cut(advice))
        command = ngettext("Cut the dashed line.", "Cut the {count} dashed lines.", count)
        return command.format(count=count)

    def next_step(self, hint: Hint) -> str:
        if hint.step == HintStep.MOVE and hint.piece:
            return gettext(
                "The gold lines complete the shape ringed in gold. Press Hint again to draw them."
            )
        if hint.step == HintStep.MOVE:
            return gettext("The gold lines complete the rest. Press Hint again to draw them.")
        if hint.piece:
            return gettext("Try for the shape ringed in gold.")
        return gettext("Try for the other shapes.")

    def highlights(self, theme: t.Theme) -> Highlights:
        """Return no marks: the tray has no pieces, and `paint_over` marks the graphs itself."""
        return Highlights()

    def paint_over(self, canvas: Canvas) -> None:
        """Dash the edges to cut, draw in gold those to add, and fill the tray."""
        hint = self.game.hint
        if hint and hint.advice.back:
            self._paint_dashed(canvas, _edges_to_cut(hint.advice))
        elif fault := self.game.puzzle.faulty_edges(self.game.state):
            self._paint_dashed(canvas, fault.edges)
        if hint and hint.step == HintStep.MOVE:
            self._paint_highlighted(canvas, _edges_to_draw(hint.advice), canvas.theme.gold)
        if not self.gesture.shows_ending:
            self._paint_tray(canvas)

    def _paint_highlighted(self, canvas: Canvas, edges: Graph, colour: RGB) -> None:
        """Paint some edges and their dots on the board, thick and in a colour."""
        for line in lines_of(edges):
            wider = line._replace(width=line.width + _EXTRA_WIDTH)
            draw_line(canvas.surface, self.tabletop.view, wider, colour)

    def _paint_dashed(self, canvas: Canvas, edges: Graph) -> None:
        """Rub out some edges on the board, and paint them again as red dashes."""
        view = self.tabletop.view
        theme = canvas.theme
        for edge in edges:
            points = course(edge)
            draw_line(canvas.surface, view, DrawnLine(points, _RUB_OUT_WIDTH), theme.cell)
            for dash in _dashes(points):
                draw_line(canvas.surface, view, dash, theme.bad)
        for dot in dot_marks(edges):
            draw_line(canvas.surface, view, dot, theme.ink)

    def _paint_tray(self, canvas: Canvas) -> None:
        """Paint a card for each small graph."""
        puzzle = self.game.puzzle
        slots = _slots(canvas.inset(self.tabletop.layout.tray, t.GAP), len(puzzle.graphs))
        for name, picture, slot in zip(puzzle.graphs, puzzle.legend(), slots, strict=True):
            self._paint_card(canvas, canvas.inset(slot, 3), name, picture)

    def _paint_card(self, canvas: Canvas, box: Rect, name: str, picture: Scene) -> None:
        """Paint one small graph. If it fits, tick it, and show where while it is pointed at."""
        theme = canvas.theme
        hint = self.game.hint
        copy = self.game.puzzle.copies(self.game.state).get(name)
        pointed = False
        if copy:
            hovered = canvas.target(name, box, self.gesture.screen.repaint, radius=0)
            pointed = hovered or canvas.focus == name
        canvas.box(box, t.mix(theme.card, theme.good, 0.12) if copy else theme.page)
        if pointed:
            canvas.box(box, theme.accent, ring=3)
        elif hint and hint.piece == name:
            canvas.box(box, theme.gold, ring=3)
        _paint_small_graph(canvas, box, picture, theme.good if copy else theme.soft_ink)
        if copy:
            corner = Vector2(box.bottomright) - Vector2(canvas.px(9))
            canvas.blit(disc(canvas.px(20), theme.good), corner)
            canvas.icon("check", corner, theme.card, size=12)
            if pointed:
                self._paint_highlighted(canvas, copy, theme.accent)


def _edges_to_cut(advice: Advice) -> Graph:
    """Return the edges that the advice takes back. It always does so in one move."""
    move: Joining = advice.back[0]
    return move.edges


def _edges_to_draw(advice: Advice) -> Graph:
    """Return the edges of the advice's next move."""
    move: Joining = advice.onward[0]
    return move.edges


def _dashes(points: tuple[Point, ...]) -> list[DrawnLine]:
    """Break the line through some points into dashes, with one at each end."""
    length = Vector2(points[0]).distance_to(points[-1])
    gaps = round(length / _DASH_LENGTH / 2)
    parts = 2 * gaps + 1
    return [
        DrawnLine((_along(points, n / parts), _along(points, (n + 1) / parts)), _DASH_WIDTH)
        for n in range(0, parts, 2)
    ]


def _along(points: tuple[Point, ...], share: float) -> Point:
    """Return the point that is a share, from 0 to 1, of the way along evenly spaced points."""
    segments = len(points) - 1
    distance = share * segments
    index = min(int(distance), segments - 1)
    x, y = Vector2(points[index]).lerp(points[index + 1], distance - index)
    return x, y


def _slots(area: Rect, count: int) -> list[Rect]:
    """Divide an area into `count` slots, in the grid that lets the largest square fit in each."""

    def slot_size(columns: int) -> Vector2:
        rows = ceil(count / columns)
        return Vector2(area.width / columns, area.height / rows)

    columns = max(range(1, count + 1), key=lambda columns: min(slot_size(columns)))
    size = slot_size(columns)
    slots = []
    for index in range(count):
        row, column = divmod(index, columns)
        slots.append(Rect(area.topleft + Vector2(column * size.x, row * size.y), size))
    return slots


def _paint_small_graph(canvas: Canvas, box: Rect, picture: Scene, colour: RGB) -> None:
    """Paint the lines of a picture of up to 3×3 cells in the middle of a box."""
    grid = picture.board.surface
    cell = min(min(box.size) / 3, canvas.px(46))
    top_left = box.center - Vector2(grid.columns, grid.rows) * cell / 2
    for line in picture.lines:
        points = [top_left + Vector2(point) * cell for point in line.points]
        stroke(canvas.surface, points, line.width * cell * 1.3, colour)
