"""A small worked game, shown as a few pictures, that illustrates the rules of a kind."""

from typing import Any, NamedTuple

from game.puzzles.protocol import Definition, Puzzle
from game.puzzles.registry import build_puzzle


class ExampleStep(NamedTuple):
    """One picture of an example, as it is written down."""

    moves: list[str]
    """The moves since the picture before, as a save writes them."""

    caption: str


class ExampleFrame(NamedTuple):
    """One picture of an example, ready to draw."""

    state: Any
    caption: str


class Example(NamedTuple):
    """A small puzzle, and some steps of play in it."""

    definition: Definition
    steps: list[ExampleStep]

    def frames(self) -> tuple[Puzzle[Any, Any], list[ExampleFrame]]:
        """Play the example. Return its puzzle, and the position after each step."""
        puzzle = build_puzzle(self.definition)
        state = puzzle.start()
        frames = []
        for step in self.steps:
            state = puzzle.after(state, map(puzzle.parse_move, step.moves))
            frames.append(ExampleFrame(state, step.caption))
        return puzzle, frames
