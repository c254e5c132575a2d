"""Read a level's `figure`: the drawing that its finished board turns into, and how that moves."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.errors import BadInput
from game.formats.art.curves import Polyline
from game.formats.art.motions import Motion, read_motion
from game.formats.art.palette import RGBA
from game.formats.art.shapes import Bounds, FlatShape, add_shape, bounds_of, mirrored
from game.formats.art.statements import quoting, statements
from game.formats.level_file import Level
from game.geometry.lattices import Point
from game.geometry.surfaces import Grid, Wrap
from game.words import gettext

_MOST_OVERHANG = 20
"""How many cells beyond its board a figure may reach."""

_WIDEST_MOMENTS = (0.25, 0.375, 0.5)
"""When the motions are furthest from rest, as shares of their time."""

_BLINK_AT = 0.75
_BLINK_LENGTH = 0.08
_SHUT_EYE = 0.15  # the share of its height that an eye keeps


class Part(NamedTuple):
    """Shapes that move together."""

    shapes: list[FlatShape]
    motion: Motion | None = None
    has_twin: bool = False
    """Whether its mirror image is drawn too."""


@dataclass(eq=False)
class LivingFigure:
    """A drawing in the coordinates of a board, whose top left corner is 0,0."""

    columns: int
    rows: int
    parts: list[Part] = field(default_factory=list)
    motions: list[Motion] = field(default_factory=list)
    """The motions of the whole figure."""

    @cached_property
    def at_rest(self) -> list[FlatShape]:
        """The shapes, from back to front, when the motion is over."""
        return self.posed(1)

    @cached_property
    def bounds(self) -> Bounds:
        return bounds_of(shape for shape in self.at_rest if not shape.inside)

    @cached_property
    def main_colour(self) -> RGBA:
        """The colour of the shape that reaches over the most room."""

        def room(shape: FlatShape) -> float:
            boxes = [bounds_of([shape._replace(paths=(path,))]) for path in shape.paths]
            return sum(box.width * box.height for box in boxes) * min(1, shape.width or 1)

        return max((shape for shape in self.at_rest if not shape.inside), key=room).colour

    def posed(self, progress: float) -> list[FlatShape]:
        """Return the shapes when `progress` of the motion, from 0 to 1, has passed."""
        shapes = []
        for part in self.parts:
            own = [_blinking(shape, progress) if shape.blinks else shape for shape in part.shapes]
            if part.motion:
                own = [part.motion.applied(shape, progress) for shape in own]
            shapes += own
            if part.has_twin:
                shapes += [shape.moved(self._mirrored) for shape in own]
        for motion in self.motions:
            shapes = [motion.applied(shape, progress) for shape in shapes]
        return shapes

    def _mirrored(self, point: Point) -> Point:
        return mirrored(point, self.columns / 2)


def figure_of(level: Level) -> LivingFigure:
    """Return the figure of a level that has one. Raises BadInput if it is written wrongly."""
    board = level.puzzle.board
    is_flat = isinstance(board.surface, Grid) and board.surface.wrap is Wrap.PLANE
    if level.kind != "tiling" or not board.lattice.is_grid or not is_flat:
        raise BadInput(gettext("'figure' is only for a tiling of a flat board of squares"))
    cells = board.free
    rows = 1 + max(row for row, _ in cells)
    columns = 1 + max(column for _, column in cells)
    try:
        return read_figure(level.figure, columns, rows)
    except BadInput as error:
        raise error.within("'figure'") from None


@lru_cache(maxsize=256)
def read_figure(text: str, columns: int, rows: int) -> LivingFigure:
    """Read the text of a figure for a board of this size. Raises BadInput."""
    figure = LivingFigure(columns, rows, [Part([])])
    for statement in statements(text):
        with quoting(statement):
            match statement.split():
                case ["all", *motion]:
                    figure.motions.append(read_motion(motion))
                case ["part"]:
                    figure.parts.append(Part([]))
                case ["part", *motion]:
                    figure.parts.append(Part([], read_motion(motion)))
                case ["both", "part", *motion]:
                    figure.parts.append(Part([], read_motion(motion), has_twin=True))
                case words:
                    add_shape(figure.parts[-1].shapes, words, columns / 2)
    if not figure.at_rest or not (figure.bounds.width and figure.bounds.height):
        raise BadInput(gettext("it draws nothing"))
    if _overhang(figure) > _MOST_OVERHANG:
        cause = gettext("it reaches more than {limit} cells beyond the board")
        raise BadInput(cause.format(limit=_MOST_OVERHANG))
    return figure


def _overhang(figure: LivingFigure) -> float:
    """Return about how far beyond its board a figure reaches, at rest or in motion."""
    left, top, right, bottom = figure.bounds
    own_motions = [part.motion for part in figure.parts if part.motion]
    frame = FlatShape(figure.at_rest[0].colour, (((left, top), (right, bottom)),))
    frames = [frame]
    for progress in _WIDEST_MOMENTS:
        moved = [frame, *(motion.applied(frame, progress) for motion in own_motions)]
        for motion in figure.motions:
            moved = [motion.applied(each, progress) for each in moved]
        frames += moved
    box = bounds_of(frames)
    return max(-box.left, -box.top, box.right - figure.columns, box.bottom - figure.rows)


def _blinking(eyes: FlatShape, progress: float) -> FlatShape:
    """Return eyes as far shut as they are at this moment of the motion."""
    openness = max(_SHUT_EYE, abs(progress - _BLINK_AT) / _BLINK_LENGTH)
    if openness >= 1:
        return eyes
    return eyes._replace(paths=tuple(_flattened(path, openness) for path in eyes.paths))


def _flattened(path: Polyline, share: float) -> Polyline:
    """Return a path squeezed to a share of its height, about its own middle."""
    middle = sum(y for _, y in path) / len(path)
    return tuple((x, middle + (y - middle) * share) for x, y in path)
