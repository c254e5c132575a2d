"""A small worked game, shown as a few pictures, that illustrates the rules of a kind."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.formats.solid_camera import Camera
from game.geometry.lattices import Cell
from game.puzzles.protocol import Definition, Puzzle
from game.puzzles.registry import build_puzzle
from game.ui.drawing.views.flat import View
from game.ui.toolkit.canvas import Canvas


class ExampleStep(NamedTuple):
    """One picture of an example, as it is written down."""

    moves: list[str]
    """The moves since the picture before, as a save writes them."""

    caption: str
    is_right: bool | None = None
    """Puts a tick on the picture, or a cross."""

    subject: int | None = None
    """The piece or small graph to show above the picture, by its place in the tray."""

    fitted: tuple[Cell, ...] = ()
    """The cells on which to draw the subject."""

    striped: tuple[Cell, ...] = ()
    arrow: tuple[Cell, ...] = ()
    """The way that something has just moved: its first cell and its last."""

    paths: tuple[tuple[Cell, ...], ...] = ()
    """Lines to pick out, each through the centres of some cells."""

    camera: Camera = Camera()
    """The side from which a solid is seen."""


class ExampleFrame(NamedTuple):
    """One picture of an example, ready to draw."""

    state: Any
    caption: str


class Example(NamedTuple):
    """A small puzzle, and some steps of play in it."""

    definition: Definition
    steps: list[ExampleStep]
    paint_over: Callable[[Canvas, View, Any, Any], None] | None = None
    """Paints the kind's own marks on each picture. Its last arguments are the puzzle and state."""

    def frames(self) -> tuple[Puzzle[Any, Any], list[ExampleFrame]]:
        """Play the example. Return its puzzle, and the position after each step."""
        puzzle = build_puzzle(self.definition)
        state = puzzle.start()
        frames = []
        for step in self.steps:
            state = puzzle.after(state, map(puzzle.parse_move, step.moves))
            frames.append(ExampleFrame(state, step.caption))
        return puzzle, frames
