"""Making worksheets of levels, with their codes and answers.

There are two steps, `prepare_booklet` and `print_booklet`. The window runs each in the solver's
process, and translates the booklet between them, since that process has no language.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.errors import BadInput
from game.formats.booklet import Booklet, Sheet
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.play.session import check_playable
from game.play.sharing import level_code
from game.puzzles.scene import Scene
from game.queries import questions
from game.solver.limits import ShouldStop, check
from game.storage.catalog import Catalog
from game.words import gettext, joined

MAX_SHEETS = 500
MAX_PRINTED_CELLS = 2500
MAX_PRINTED_PIECES = 500

_SECONDS_FOR_AN_ANSWER = 20.0


class Prepared(NamedTuple):
    booklet: Booklet
    unanswered: list[str]
    """The titles of the levels whose answers were not found in time."""


class Printed(NamedTuple):
    pdf: bytes
    warnings: list[str]
    """One for each sheet that has a letter with no font."""


def prepare_booklet(
    cancelled: ShouldStop, levels: Sequence[Level], with_key: bool, seconds: float | None = None
) -> Prepared:
    """Gather the words and the code of each level, and for a key, its answer.

    `seconds` limits the search for each answer. Raises BadInput if a level cannot be printed.
    """
    if len(levels) > MAX_SHEETS:
        message = gettext("too many worksheets for one file: {count}, where the limit is {limit}")
        raise BadInput(message.format(count=len(levels), limit=MAX_SHEETS))
    if seconds is None:
        seconds = _SECONDS_FOR_AN_ANSWER
    for level in levels:
        check(cancelled)
        _check_printable(level)
    catalog = Catalog()
    sheets = []
    unanswered = []
    for level in levels:
        check(cancelled)
        sheet = _sheet(level, catalog)
        if with_key:
            answer = _answer(level, seconds)
            if answer is None:
                unanswered.append(level.title)
                sheet = sheet._replace(answer_note=gettext("The answer is not known."))
            elif answer:
                sheet = sheet._replace(answer=tuple(answer))
            else:
                sheet = sheet._replace(answer_note=gettext("There is no solution."))
        sheets.append(sheet)
    booklet = Booklet(tuple(sheets))
    if len(sheets) == 1:
        booklet = booklet._replace(title=sheets[0].title)
    return Prepared(booklet, unanswered)


def print_booklet(cancelled: ShouldStop, booklet: Booklet, paper: str) -> Printed:
    """Lay a booklet out as a PDF. `paper` is "a4" or "letter"."""
    from game.formats.worksheet import font_warnings, write_pdf

    check(cancelled)
    return Printed(write_pdf(booklet, paper), font_warnings(booklet))


def _check_printable(level: Level) -> None:
    """Raise BadInput, naming the level, if it is broken or too large for a worksheet."""
    try:
        puzzle = level.puzzle
        if len(puzzle.board.free) > MAX_PRINTED_CELLS or len(puzzle.pieces) > MAX_PRINTED_PIECES:
            message = gettext("a worksheet holds up to {cells} cells and {pieces} pieces")
            raise BadInput(message.format(cells=MAX_PRINTED_CELLS, pieces=MAX_PRINTED_PIECES))
        lesson_of(level)
        _ = level.position  # reading it raises BadInput if its moves are wrong
    except BadInput as error:
        raise error.within(gettext("{title} cannot be printed").format(title=level.title)) from None


def _sheet(level: Level, catalog: Catalog) -> Sheet:
    """Make a level's sheet, without an answer. It has a code only if the game could open that."""
    puzzle = level.puzzle
    goals = (puzzle.goal(), level.goal)
    rules = joined(rule for rule in puzzle.rules() if rule not in goals)
    try:
        check_playable(level)
        code = level_code(level, catalog)
    except BadInput:
        code = ""
    return Sheet(level, level.title or level.id, level.goal or puzzle.goal(), rules, code)


def _answer(level: Level, seconds: float) -> list[Scene] | None:
    """Return the pictures of a solution, or of a duel's winning move.

    The list is empty if there is no such thing. None means that time ran out.
    """
    if level.puzzle.seats:
        duel = questions.as_duel(level)
        verdict = questions.duel(duel, seconds)
        if verdict.result == "win" and verdict.move:
            return [duel.scene((*duel.given, verdict.move))]
        return None if verdict.result == "unknown" else []
    solution = questions.solve(level, seconds)
    if solution.result == "solved":
        return level.puzzle.story(solution.state)
    return None if solution.result == "unknown" else []
