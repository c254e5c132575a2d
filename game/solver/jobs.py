"""What the worker can be asked. Each job takes a `cancelled` check first, and runs on a thread.

Jobs import the compiled solver as they need it, so those that do not can answer at once.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar, cast

from cachetools import LRUCache, cached

from game.errors import BadInput
from game.formats.pictures import board_text
from game.puzzles.arranging import Position
from game.puzzles.duel import Duel, Game
from game.puzzles.protocol import Definition, Puzzle
from game.puzzles.tiling import Tiling
from game.solver.answers import Advice, Count, FirstMove, Hint, Solution, Strength, Verdict
from game.solver.limits import ShouldStop, Stopped, within

if TYPE_CHECKING:
    from game.solver.duel.opponents import Opponent
    from game.solver.kinds.advisers import Adviser
    from game.solver.tiling.hints import Hinter

HINT_SECONDS = 5.0
COUNT_SECONDS = 5.0
_LISTING_SECONDS = 3.0

_duel_lock = threading.Lock()

Function = TypeVar("Function", bound=Callable[..., Any])


def _latest(function: Function) -> Function:
    """Keep the last result. A thread that asks while another works it out waits, and shares it."""
    return cast(Function, cached(LRUCache(1), condition=threading.Condition())(function))


@_latest
def tiling_kernels() -> None:
    """Wait for the compiler, so that it does not use up a job's time."""
    from game.solver.warm_up import warm_up_tiling

    warm_up_tiling()


def all_kernels() -> None:
    tiling_kernels()
    from game.solver.warm_up import warm_up_duel

    warm_up_duel()


@_latest
def _hinter(tiling: Tiling) -> "Hinter":
    from game.solver.tiling.hints import Hinter

    return Hinter(tiling, tiling.given)


@_latest
def _opponent(duel: Duel) -> "Opponent":
    from game.solver.duel.opponents import Opponent

    return Opponent(duel)


def prepare(cancelled: ShouldStop, puzzle: Puzzle[Any, Any]) -> None:
    """Compile what a level needs, and list a tiling's solutions if they are few enough."""
    if isinstance(puzzle, Tiling):
        tiling_kernels()
        _hinter(puzzle).list_all(within(_LISTING_SECONDS, cancelled))
    else:
        _adviser(puzzle)


def hint(cancelled: ShouldStop, tiling: Tiling, placed: Position) -> Hint:
    tiling_kernels()
    return _hinter(tiling).hint(placed, within(HINT_SECONDS, cancelled))


@_latest
def _adviser(puzzle: Puzzle[Any, Any]) -> "Adviser":
    from game.solver.kinds.advisers import Adviser
    from game.solver.warm_up import warm_up_for

    warm_up_for(puzzle)
    return Adviser(puzzle)


def guide(cancelled: ShouldStop, puzzle: Puzzle[Any, Any], state: Any) -> Advice:
    """A hint in any solo puzzle."""
    from game.solver.kinds.advisers import retreat

    if isinstance(puzzle, Tiling):
        return hint(cancelled, puzzle, state)
    advice = _adviser(puzzle).advise(state, within(HINT_SECONDS, cancelled))
    return (advice.result == "unknown" and retreat(puzzle, state, cancelled)) or advice


def count(cancelled: ShouldStop, tiling: Tiling, placed: Position) -> Count:
    from game.solver.tiling.counting import count_tilings

    tiling_kernels()
    return count_tilings(tiling, placed, within(COUNT_SECONDS, cancelled))


def solve(cancelled: ShouldStop, tiling: Tiling) -> Solution:
    from game.solver.tiling.solving import solve_tiling

    tiling_kernels()
    return solve_tiling(tiling, tiling.given, within(HINT_SECONDS, cancelled))


def solutions(cancelled: ShouldStop, tiling: Tiling, most: int) -> list[str]:
    """Pictures of the first distinct solutions, as many as come in time."""
    from game.solver.tiling.solving import each_solution

    tiling_kernels()
    found, stream = [], each_solution(tiling, within(COUNT_SECONDS, cancelled), raw=False)
    with suppress(Stopped):
        for solution in islice(stream, most):
            if solution.result == "solved":
                found.append(board_text(tiling.board, solution.pieces))
    return found


def standard_forms(cancelled: ShouldStop, tiling: Tiling, found: tuple[str, ...]) -> dict[str, str]:
    """Each picture of a solution in its standard orientation. Any other picture stays as it is."""
    from game.solver.tiling.standard_form import canonical_picture

    forms = {picture: picture for picture in found}
    for picture in found:
        with suppress(BadInput):
            forms[picture] = canonical_picture(tiling, tiling.read_picture(picture), cancelled)
    return forms


def choose(cancelled: ShouldStop, duel: Duel, game: Game, strength: Strength) -> Verdict:
    with _duel_lock:
        return _opponent(duel).choose(game, strength, cancelled)


def judge(cancelled: ShouldStop, duel: Duel, game: Game, seconds: float) -> Verdict:
    with _duel_lock:
        return _opponent(duel).judge(game, seconds, cancelled)


def advise(cancelled: ShouldStop, duel: Duel, game: Game, seconds: float) -> Verdict:
    """Who wins, if that can be proved in time, and always a move to try."""
    verdict = judge(cancelled, duel, game, seconds) if duel.seats == 2 else Verdict("unknown")
    if verdict.result == "win":
        return verdict
    chosen = choose(cancelled, duel, game, Strength.PERFECT)
    return chosen if verdict.result == "unknown" else replace(chosen, result="loss")


def first_moves(cancelled: ShouldStop) -> list[FirstMove]:
    """The book's openings, with the most cramping first. Raises BadInput if there is no book."""
    from game.solver.duel.book import book_path, load_book, refutations, standard_duel
    from game.solver.duel.moves import Moves

    moves = Moves(standard_duel())
    return [
        FirstMove(
            moves.placement(opening.move),
            opening.value,
            next(map(moves.placement, refutations(moves, opening)), None),
        )
        for opening in sorted(load_book(moves, book_path()), key=lambda o: len(o.answers))
    ]


def generate(cancelled: ShouldStop, seed: str, difficulty: int) -> Definition:
    from game.solver.tiling.generator import generate_puzzle

    return generate_puzzle(seed, difficulty, cancelled)


Job = Callable[..., Any]
