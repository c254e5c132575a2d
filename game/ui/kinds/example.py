"""A small game that shows the rules of a kind."""

from typing import Any, NamedTuple

from game.puzzles.protocol import Definition, Puzzle
from game.puzzles.registry import build_puzzle


class Example(NamedTuple):
    definition: Definition
    steps: tuple[tuple[str, str], ...]
    """Each picture's further moves, parted by `/`, and its caption."""

    def frames(self) -> tuple[Puzzle[Any, Any], list[tuple[Any, str]]]:
        puzzle, frames = build_puzzle(self.definition), []
        state = puzzle.start()
        for moves, caption in self.steps:
            state = puzzle.after(state, map(puzzle.parse_move, filter(None, moves.split("/"))))
            frames.append((state, caption))
        return puzzle, frames
