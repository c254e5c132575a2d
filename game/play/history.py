"""Undo and redo, for every kind of puzzle and for the workshop."""

from collections.abc import Iterable
from typing import Generic, Literal, NamedTuple

from game.play.marks import NO_MARKS, Marks
from game.puzzles.protocol import Move, Puzzle, State

Author = Literal["player", "hint", "solve", "restart"]
"""What made a step. The moves of a "restart" are played from the start, as for a bookmark."""


class Step(NamedTuple, Generic[Move]):
    """The moves that one undo takes back, and what made them."""

    by: Author
    moves: tuple[Move, ...]
    marks: Marks | None = None
    """The player's marks after this step, if it set them. Otherwise they follow the moves."""


class Timeline(Generic[State]):
    """A list of states, and a cursor that undo and redo move along it."""

    def __init__(self, *states: State) -> None:
        self.states = list(states)
        self.cursor = len(states) - 1
        """The index of the current state. Those after it can be redone."""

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
        """Go on to a new state, and drop what could be redone.

        With `amend`, it replaces the current state, so that one undo takes back both changes.
        """
        if not amend:
            self.cursor += 1
        self.states[self.cursor :] = [state]

    def go_to(self, cursor: int) -> None:
        """Move the cursor, stopping at either end."""
        self.cursor = max(0, min(cursor, len(self.states) - 1))

    def undo(self) -> None:
        self.go_to(self.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.cursor + 1)


class History(Timeline[State], Generic[State, Move]):
    """A timeline of a puzzle's positions. `steps[n]` leads from `states[n]` to `states[n + 1]`."""

    def __init__(self, puzzle: Puzzle[State, Move]) -> None:
        super().__init__(puzzle.start())
        self.puzzle = puzzle
        self.steps: list[Step[Move]] = []
        self._marks = [NO_MARKS]
        """The marks on each of the states."""

    @property
    def marks(self) -> Marks:
        """The player's pins, pencil and notes on the current position."""
        return self._marks[self.cursor]

    @property
    def begun(self) -> bool:
        """Whether the position differs from the start, or has marks."""
        return self.state != self.states[0] or self.marks != NO_MARKS

    def play(
        self, moves: Iterable[Move], by: Author = "player", marks: Marks | None = None
    ) -> None:
        """Make the moves as one step. If any raises IllegalMove, nothing changes."""
        step = Step(by, tuple(moves), marks)
        before = self.states[0] if by == "restart" else self.state
        after = self.puzzle.after(before, step.moves)
        self.steps[self.cursor :] = [step]
        self._marks[self.cursor + 1 :] = [self._marks_after(step, after)]
        self.add(after)

    def _marks_after(self, step: Step[Move], state: State) -> Marks:
        """Return the marks on the position that a step leads to from the current one."""
        if step.marks is not None:
            return step.marks
        if step.by == "restart" or self.marks == NO_MARKS:
            return NO_MARKS
        return self.marks.after_move(self.puzzle.shown(self.state), self.puzzle.shown(state))

    def restart(self) -> None:
        """Go back to the start, as a step that can be undone."""
        if self.begun:
            self.play((), "restart")

    def attempt(self) -> list[Step[Move]]:
        """Return the steps that led to the current position, from the last restart on."""
        return self.steps[self._last_restart() : self.cursor]

    def _last_restart(self) -> int:
        """Return the index of the last restart before the cursor, or 0 if there is none."""
        for index in reversed(range(self.cursor)):
            if self.steps[index].by == "restart":
                return index
        return 0

    def was_finished(self) -> bool:
        """Whether this attempt has reached a finish without Solve, even one since undone."""
        first = self._last_restart()
        for index in range(first, len(self.steps)):
            by = self.steps[index].by
            if by == "solve" or (by == "restart" and index > first):
                return False
            if by != "restart" and self.puzzle.status(self.states[index + 1]).finished:
                return True
        return False

    def undo_solve(self) -> None:
        """Go back to where the player asked for the solution, if they did."""
        while self.used_solve():
            self.undo()

    def used_solve(self) -> bool:
        """Whether Solve made any of the steps that led to this position."""
        return any(step.by == "solve" for step in self.attempt())
