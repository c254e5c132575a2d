"""Covers of graphs: draw edges, and see which graphs fit, and where."""

from functools import partial
from math import ceil

from pygame import Rect, Vector2

from game.geometry.colours import RGB
from game.play.ladder import Hint, Rung
from game.play.solo import SoloGame
from game.puzzles.graph_cover import GraphCover
from game.puzzles.graph_layout import course, lines_of
from game.puzzles.graphs import Graph
from game.puzzles.scene import DrawnLine, Scene
from game.puzzles.wording import counted
from game.solver.answers import Advice
from game.ui.drawing.line_drawing import draw_line, stroke
from game.ui.kinds.example import Example
from game.ui.kinds.presenter import Message, Presenter, aside
from game.ui.tabletop.gestures.joiner import Joiner
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

_EXAMPLE = Example(
    {"kind": "graphs", "board": "3x4", "size": 3, "edges": 4},
    (
        ("join 2,0-0,1 0,1-1,2 1,2-1,3", "Three graphs have three edges. This is the path."),
        ("join 2,0-1,2", "One more edge makes the triangle, and a star where three edges meet."),
    ),
)
_DASH = 0.11


class GraphPresenter(Presenter[SoloGame[GraphCover], Joiner]):
    example = _EXAMPLE
    make_gesture = Joiner

    def tip(self) -> Message:
        if not self.game.state:
            return aside("Drag from dot to dot, one edge at a time. Do it again to cut the edge.")
        if self.game.puzzle.score(self.game.state) and not self.game.finished:
            return aside("A sound cover, but too small. Rebuild it so that the graphs share less.")
        return aside("A tick means that a graph fits. Point at it, or Tab to it, to see where.")

    def tally(self) -> Message:
        edges, goal = len(self.game.state), self.game.puzzle.edges
        too_many = edges > goal and not self.game.puzzle.irreducible
        text = counted(edges, "edge") if edges > goal else f"{edges} of {goal} edges"
        return Message(text, "bad" if too_many else "soft_ink")

    def undoing(self, advice: Advice) -> str:
        count = len(advice.back[0].edges)
        return "cut the dashed edge" if count == 1 else f"cut the {count} dashed edges"

    def next_step(self, hint: Hint) -> str:
        name = "the graph ringed in gold" if hint.piece else "the rest"
        if hint.rung == Rung.MOVE:
            return f"The gold edges let {name} in. Press Hint again to draw them."
        return f"Make room for {name}."

    def highlights(self, theme: t.Theme) -> Highlights:
        return Highlights()

    def paint_over(self, canvas: Canvas) -> None:
        hint, fault = self.game.hint, self.game.puzzle.faulty_edges(self.game.state)
        if hint and hint.advice.back:
            self._dash(canvas, hint.advice.back[0].edges)
        elif fault:
            self._dash(canvas, fault[1])
        if hint and hint.rung == Rung.MOVE:
            self._trace(canvas, hint.advice.onward[0].edges, canvas.theme.gold)
        if not self.gesture.shows_ending:
            self._paint_list(canvas)

    def _trace(self, canvas: Canvas, edges: Graph, colour: RGB) -> None:
        for line in lines_of(edges):
            wider = line._replace(width=line.width + 0.07)
            draw_line(canvas.surface, self.tabletop.view, wider, colour)

    def _dash(self, canvas: Canvas, edges: Graph) -> None:
        draw = partial(draw_line, canvas.surface, self.tabletop.view)
        for points in map(course, edges):
            draw(DrawnLine(points, 0.12), canvas.theme.cell)
            steps = round(Vector2(points[0]).distance_to(points[-1]) / _DASH / 2) * 2 + 1
            marks = [_along(points, n / steps) for n in range(steps + 1)]
            for start, end in zip(marks[::2], marks[1::2], strict=True):
                draw(DrawnLine((start, end), 0.06), canvas.theme.bad)
        for dot in lines_of(edges)[len(edges) :]:
            draw(dot, canvas.theme.ink)

    def _paint_list(self, canvas: Canvas) -> None:
        puzzle, theme, hint = self.game.puzzle, canvas.theme, self.game.hint
        copies = puzzle.copies(self.game.state)
        slots = _slots(canvas.inset(self.tabletop.layout.tray, t.GAP), len(puzzle.graphs))
        for name, portrait, slot in zip(puzzle.graphs, puzzle.legend(), slots, strict=True):
            box, way = canvas.inset(slot, 3), copies.get(name)
            pointed = way and (
                canvas.target(name, box, self.gesture.screen.repaint, 0) or canvas.focus == name
            )
            canvas.box(box, t.mix(theme.card, theme.good, 0.12) if way else theme.page)
            if pointed or (hint and hint.piece == name):
                canvas.box(box, theme.accent if pointed else theme.gold, ring=3)
            _paint_portrait(canvas, box, portrait, theme.good if way else theme.soft_ink)
            if way:
                corner = Vector2(box.bottomright) - Vector2(canvas.px(9))
                canvas.blit(disc(canvas.px(20), theme.good), corner)
                canvas.icon("check", corner, theme.card, 12)
            if way and pointed:
                self._trace(canvas, way, theme.accent)


def _along(points: tuple[tuple[float, float], ...], share: float) -> tuple[float, float]:
    at = min(int(far := share * (len(points) - 1)), len(points) - 2)
    x, y = Vector2(points[at]).lerp(points[at + 1], far - at)
    return x, y


def _slots(area: Rect, count: int) -> list[Rect]:
    """In the grid that makes them largest."""
    across = max(
        range(1, count + 1), key=lambda n: min(area.width / n, area.height / ceil(count / n))
    )
    size = Vector2(area.width / across, area.height / ceil(count / across))
    corners = (Vector2(n % across, n // across).elementwise() * size for n in range(count))
    return [Rect(area.topleft + corner, size) for corner in corners]


def _paint_portrait(canvas: Canvas, box: Rect, portrait: Scene, colour: RGB) -> None:
    surface, unit = portrait.board.surface, min(min(box.size) / 3, canvas.px(46))
    origin = box.center - Vector2(surface.columns, surface.rows) * unit / 2
    for points, width, _ in portrait.lines:
        places = [origin + Vector2(point) * unit for point in points]
        stroke(canvas.surface, places, width * unit * 1.3, colour)
