"""Checking a level: the solver finds the answer, and the rules must accept it."""

from collections.abc import Iterable
from typing import Any

from game.errors import BadInput, IllegalMove
from game.formats.level_file import Level
from game.play import questions
from game.play.guide import after, stored_solution
from game.puzzles.duel import Duel
from game.puzzles.placing import PieceMove
from game.puzzles.protocol import Puzzle
from game.puzzles.tiling import Tiling
from game.solver.limits import Stopped, within


def fault_in(level: Level, seconds: float | None = None) -> str | None:
    """What is wrong with a level, or None. Raises Stopped if time runs out first."""
    try:
        puzzle = level.puzzle
        if isinstance(puzzle, Duel):
            return _problem_fault(puzzle, seconds)
        if isinstance(puzzle, Tiling):
            stored_solution(level)  # `advice` checks that of the other kinds
            solution = questions.solve(puzzle, seconds)
            moves = (PieceMove.placing(p) for p in solution.pieces if p not in puzzle.given)
            return _solution_fault(puzzle, solution.result, solution.reason, moves)
        advice = questions.advice(level, seconds)
        return _solution_fault(puzzle, advice.result, advice.reason, advice.onward)
    except (BadInput, IllegalMove) as error:
        return str(error)


def _solution_fault(
    puzzle: Puzzle[Any, Any], result: str, reason: str | None, moves: Iterable[Any]
) -> str | None:
    if result == "unknown":
        raise Stopped
    if result == "impossible":
        return f"it has no solution: {reason}"
    finished = puzzle.status(after(puzzle, puzzle.start(), moves)).finished
    return None if finished else "the solution does not finish it"


def _problem_fault(duel: Duel, seconds: float | None) -> str | None:
    """A duel problem has one winning move up to symmetry, and playing on from it wins."""
    from game.solver.duel.opponents import Opponent

    opponent = Opponent(duel)
    played = [opponent.moves.number(placement) for placement in duel.given]
    winners = opponent.winning_moves(opponent.moves.legal(played), 9, within(seconds))
    distinct = set(winners).intersection(opponent.moves.distinct(played).tolist())
    if len(distinct) != 1:
        return f"it has {'several winning moves' if distinct else 'no winning move'}"
    state = duel.start()
    while move := opponent.judge(state).move:
        state = duel.play(state, PieceMove.placing(move))
    return None if duel.status(state).winner == 0 else "the winning line does not win"
