"""A puzzle's rules in a player's words, with a small game that shows them."""

from typing import Any, NamedTuple

from game.geometry.surfaces import Sectors, Wrap
from game.puzzles.placing import Placing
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


class Rules(NamedTuple):
    lines: list[str]
    example: Example


def handling(puzzle: Placing[Any]) -> list[str]:
    """What the pieces may do, and what the surface does to them."""
    surface, lines = (
        puzzle.board.surface,
        ["Pieces may be turned and flipped, but may not overlap."],
    )
    if puzzle.pieces.oblong:
        lines = [
            "The cells are oblong, so a piece may flip or make a half turn, but no quarter turn."
        ]
    elif not all(piece.freedom.flips for piece in puzzle.pieces):
        lines = ["These pieces are one-sided: they may be turned, but not flipped."]
    if isinstance(surface, Sectors):
        lines.append(
            "A piece bends from one sector into the next, but must keep all its own edges."
        )
    elif surface.wrap is not Wrap.PLANE:
        lines.append(
            "Edges with matching arrows are glued: a piece that leaves by one enters by the other."
        )
        lines += ["Where the arrows point opposite ways, it comes back flipped."] * (
            not surface.wrap.two_sided
        )
    return lines + ["Pale pieces with a lock are fixed."] * bool(puzzle.given)
