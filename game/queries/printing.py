"""Levels as worksheets, with their codes and answers."""

from collections.abc import Sequence
from contextlib import suppress

from game.errors import BadInput
from game.formats.level_file import Level
from game.play.session import check_playable
from game.play.sharing import level_code
from game.puzzles.scene import Scene
from game.queries import questions
from game.solver.limits import ShouldStop, check
from game.storage.catalog import Catalog

MAX_SHEETS = 500
_SECONDS_EACH = 20.0


def worksheets(
    cancelled: ShouldStop,
    levels: Sequence[Level],
    paper: str,
    key: bool,
    seconds: float | None = None,
) -> tuple[bytes, list[str]]:
    """A PDF, and the titles whose answers were not found in time. Raises BadInput."""
    from game.formats.worksheet import Sheet, write_pdf

    if len(levels) > MAX_SHEETS:
        raise BadInput(f"one file takes up to {MAX_SHEETS} worksheets, not {len(levels)}")
    sheets, catalog, unknown = [], Catalog(), []
    for level in levels:
        check(cancelled)
        try:
            check_playable(level)
            _ = level.position
        except BadInput as error:
            raise error.within(f"{level.title} cannot be printed") from None
        code = ""
        with suppress(BadInput):
            code = level_code(level, catalog)
        answer = _answer(level, _SECONDS_EACH if seconds is None else seconds) if key else []
        unknown += [level.title] * (answer is None)
        words = "The answer is not known." if answer is None else "There is no solution."
        sheets.append(Sheet(level, code, (answer or words) if key else None))
    return write_pdf(sheets, paper), unknown


def _answer(level: Level, seconds: float) -> list[Scene] | None:
    """None if it is not known."""
    if level.puzzle.seats:
        duel = questions.as_duel(level)
        verdict = questions.duel(duel, seconds)
        result, move = verdict.result, verdict.move
        wins = [duel.scene((*duel.given, move))] if move and result == "win" else []
        return None if result == "unknown" else wins
    solution = questions.solve(level, seconds)
    story = level.puzzle.story(solution.state) if solution.result == "solved" else []
    return None if solution.result == "unknown" else story
