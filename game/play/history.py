"""Undo and redo, for every kind of puzzle and for the workshop."""

from collections.abc import Iterable
from typing import Generic, Literal, NamedTuple

from game.puzzles.protocol import Move, Puzzle, State

Author = Literal["player", "hint", "solve", "restart"]


class Step(NamedTuple, Generic[Move]):
    """What one undo takes back."""

    by: Author
    moves: tuple[Move, ...]


class Timeline(Generic[State]):
    """States that undo and redo move between."""

    def __init__(self, *states: State) -> None:
        self.states = list(states)
        self.cursor = len(states) - 1
        """The state in force; those after it can be redone."""

    @property
    def state(self) -> State:
        return self.states[self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.states) - 1

    def add(self, state: State, amend: bool = False) -> None:
        """To `amend` is to make it part of the last step."""
        self.cursor += not amend
        self.states[self.cursor :] = [state]

    def go_to(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.states) - 1))

    def undo(self) -> None:
        self.go_to(self.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.cursor + 1)


class History(Timeline[State], Generic[State, Move]):
    """A timeline of positions, with the moves between them."""

    def __init__(self, puzzle: Puzzle[State, Move]) -> None:
        super().__init__(puzzle.start())
        self.puzzle = puzzle
        self.steps: list[Step[Move]] = []

    @property
    def begun(self) -> bool:
        return self.state != self.states[0]

    def play(self, moves: Iterable[Move], by: Author = "player") -> None:
        """Make the moves as one step. If any raises IllegalMove, nothing changes."""
        step = Step(by, tuple(moves))
        state = self.puzzle.after(self.states[0] if by == "restart" else self.state, step.moves)
        self.steps[self.cursor :] = [step]
        self.add(state)

    def restart(self) -> None:
        if self.begun:
            self.play((), "restart")

    def attempt(self) -> list[Step[Move]]:
        """The steps that led here, from the last restart on."""
        restarts = (n for n in reversed(range(self.cursor)) if self.steps[n].by == "restart")
        return self.steps[next(restarts, 0) : self.cursor]

    def was_finished(self) -> bool:
        """Whether this attempt has reached a finish without Solve, even one since undone."""
        first = self.cursor - len(self.attempt())
        for number, step in enumerate(self.steps[first:], first):
            if step.by == "solve" or (step.by == "restart" and number > first):
                return False
            if step.by != "restart" and self.puzzle.status(self.states[number + 1]).finished:
                return True
        return False

    def undo_solve(self) -> None:
        """Go back to where the player asked for the solution."""
        while self.used_solve():
            self.undo()

    def used_solve(self) -> bool:
        """Whether Solve had a part in this position."""
        return any(step.by == "solve" for step in self.attempt())
