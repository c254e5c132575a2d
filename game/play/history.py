"""Undo and redo, for every kind of puzzle."""

from collections.abc import Iterable
from typing import Generic, Literal, NamedTuple

from game.puzzles.protocol import Move, Puzzle, State

Author = Literal["player", "hint", "solve", "restart"]


class Step(NamedTuple, Generic[Move]):
    """What one undo takes back."""

    by: Author
    moves: tuple[Move, ...]


class History(Generic[State, Move]):
    def __init__(self, puzzle: Puzzle[State, Move]) -> None:
        self.puzzle = puzzle
        self.steps: list[Step[Move]] = []
        self.states = [puzzle.start()]
        self.cursor = 0
        """How many steps are in force; the rest can be redone."""

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def play(self, moves: Iterable[Move], by: Author = "player") -> None:
        """Make the moves as one step. If any raises IllegalMove, nothing changes."""
        step = Step(by, tuple(moves))
        state = self.states[0] if by == "restart" else self.state
        for move in step.moves:
            state = self.puzzle.play(state, move)
        self.steps[self.cursor :] = [step]
        self.states[self.cursor + 1 :] = [state]
        self.cursor += 1

    def restart(self) -> None:
        if self.state != self.states[0]:
            self.play((), "restart")

    def go_to(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.steps)))

    def undo(self) -> None:
        self.go_to(self.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.cursor + 1)

    def attempt(self) -> list[Step[Move]]:
        """The steps that led here, from the last restart on."""
        restarts = (n for n in reversed(range(self.cursor)) if self.steps[n].by == "restart")
        return self.steps[next(restarts, 0) : self.cursor]

    def undo_solve(self) -> None:
        """Go back to where the player asked for the solution."""
        while self.used_solve():
            self.undo()

    def used_solve(self) -> bool:
        """Whether Solve had a part in this position."""
        return any(step.by == "solve" for step in self.attempt())
