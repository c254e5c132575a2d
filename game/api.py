"""The functions that `game` exports. Each returns what the command's `--json` prints.

A board is a size (`"6x10"` or `"3x4x5"`), a level id, a picture or a level file as text, or a
`Path` to a file. The options mean what the command line's flags mean. Bad input raises `BadInput`,
as does a text or file of several boards. An assumption about an unclear picture is a warning.
"""

import os
import warnings
from collections.abc import Iterator
from pathlib import Path

from game.errors import BadInput
from game.formats.level_file import Level
from game.queries import questions, reports
from game.queries.reports import Report
from game.queries.sources import (
    Options,
    level_by_id,
    level_from_size,
    level_from_text,
    levels_from_path,
    the_only,
)
from game.words import english

__all__ = ["BadInput", "count", "duel", "explain", "hint", "solutions", "solve"]

BoardSource = str | os.PathLike[str]


def solve(
    board: BoardSource,
    *,
    pieces: str | None = None,
    wrap: str | None = None,
    flip: bool = True,
    gaps: bool = False,
    free: str | None = None,
    shift: int | None = None,
    layers: bool = False,
    seconds: float | None = None,
) -> Report:
    """Find one solution. `result` is "solved", "impossible" or "unknown".

    `pieces` lists each piece with its cells, and `reason` says why there is no solution.
    """
    level = _level(board, Options(pieces, wrap, flip, gaps, free, shift, layers))
    return reports.solution_report(level.puzzle, questions.solve(level, seconds))


def solutions(
    board: BoardSource,
    *,
    pieces: str | None = None,
    wrap: str | None = None,
    flip: bool = True,
    gaps: bool = False,
    free: str | None = None,
    shift: int | None = None,
    layers: bool = False,
    raw: bool = False,
) -> Iterator[Report]:
    """Yield each distinct solution as it is found; with `raw`, turned and mirrored copies too."""
    options = Options(pieces, wrap, flip, gaps, free, shift, layers)
    tiling = questions.as_tiling(_level(board, options))
    found = questions.solutions(tiling, None, raw)
    return (reports.solution_report(tiling, each) for each in found if each.result == "solved")


def count(
    board: BoardSource,
    *,
    pieces: str | None = None,
    wrap: str | None = None,
    flip: bool = True,
    gaps: bool = False,
    free: str | None = None,
    shift: int | None = None,
    layers: bool = False,
    seconds: float | None = None,
    jobs: int | None = None,
) -> Report:
    """Count the solutions: `raw` counts all, and `distinct` leaves out turned and mirrored copies.

    If time runs out, both are None, and `at_least` and `raw_at_least` give the counts so far.
    """
    if jobs is not None and jobs < 1:
        raise BadInput(f"jobs must be at least 1, not {jobs}")
    options = Options(pieces, wrap, flip, gaps, free, shift, layers)
    tiling = questions.as_tiling(_level(board, options))
    return reports.count_report(questions.count(tiling, seconds, jobs))


def hint(
    board: BoardSource,
    *,
    pieces: str | None = None,
    wrap: str | None = None,
    flip: bool = True,
    gaps: bool = False,
    free: str | None = None,
    shift: int | None = None,
    layers: bool = False,
    seconds: float | None = None,
) -> Report:
    """Give a hint for a part-filled board: the fewest pieces to `remove`, and one to `place`."""
    level = _level(board, Options(pieces, wrap, flip, gaps, free, shift, layers))
    return reports.hint_report(level.puzzle, questions.hint(level, seconds))


def explain(
    board: BoardSource,
    *,
    pieces: str | None = None,
    wrap: str | None = None,
    flip: bool = True,
    gaps: bool = False,
    free: str | None = None,
    shift: int | None = None,
    layers: bool = False,
    seconds: float | None = None,
) -> Report:
    """Solve a tiling in `steps`. Each has a move, and as `rivals` the moves that fail, and why."""
    options = Options(pieces, wrap, flip, gaps, free, shift, layers)
    tiling = questions.as_tiling(_level(board, options))
    return reports.explanation_report(tiling, questions.explain(tiling, seconds))


def duel(
    board: BoardSource,
    *,
    pieces: str | None = None,
    wrap: str | None = None,
    flip: bool = True,
    free: str | None = None,
    shift: int | None = None,
    seconds: float | None = None,
) -> Report:
    """Find whether the player to move wins the two-player duel, and with which `move`."""
    game = questions.as_duel(_level(board, Options(pieces, wrap, flip, False, free, shift)))
    verdict = questions.duel(game, seconds)
    if verdict.warning:
        _warn(verdict.warning)
    return reports.verdict_report(verdict)


def _level(board: BoardSource, options: Options) -> Level:
    """Read the one level that `board` names or holds."""
    options = options.resolved(_warn)
    if not isinstance(board, str):
        name = os.fspath(board)
        return the_only(levels_from_path(Path(board), options, _warn, name), name, _warn)
    named = level_from_size(board, options) or level_by_id(board, options, _warn)
    return named or level_from_text(board, "the board", options, _warn)


def _warn(message: str) -> None:
    warnings.warn(english(message), stacklevel=2)
