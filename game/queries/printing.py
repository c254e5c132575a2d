"""Making worksheets of levels, with their codes and answers.

There are two steps: `prepare_booklet`, and then `print_booklet` or `preview_booklet`. The window
runs each in the solver's process, which has no language, and translates the booklet between them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from gettext import NullTranslations
from threading import Lock
from typing import NamedTuple

from game.errors import BadInput
from game.formats.lessons import lesson_of
from game.formats.level_file import Level
from game.formats.worksheets.booklet import Booklet, PageSetup, Sheet
from game.formats.worksheets.marks import Drawing
from game.play.session import check_playable
from game.play.sharing import level_code
from game.puzzles.scene import Scene
from game.puzzles.tiling import is_tiling
from game.queries import questions
from game.solver.limits import ShouldStop, check
from game.storage.catalog import Catalog
from game.words import Language, current_language, gettext, use_language

MAX_SHEETS = 500
MAX_PRINTED_CELLS = 2500
MAX_PRINTED_PIECES = 500

_SECONDS_FOR_AN_ANSWER = 20.0
_LAYING_OUT = Lock()
_ABOUT_THE_WINDOW = {"first-steps", "marks", "solid-turn", "solid-tip"}
"""The chapters and levels whose goals and lessons teach the controls, and so are not printed."""


class Prepared(NamedTuple):
    booklet: Booklet
    unanswered: list[str]
    """The titles of the levels whose answers were not found in time."""


class Printed(NamedTuple):
    pdf: bytes
    warnings: list[str]
    """One for each sheet that has a letter with no font, or smaller cells than the others."""


class Preview(NamedTuple):
    pages: list[Drawing]
    cell: float
    """The side of a cell, in millimetres."""

    warnings: list[str]


def prepare_booklet(
    cancelled: ShouldStop, levels: Sequence[Level], with_key: bool, seconds: float | None = None
) -> Prepared:
    """Gather the words of each level, and for a key, its answer and its code.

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
        sheet = _sheet(level)
        if with_key:
            sheet = sheet._replace(code=_code(level, catalog))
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


def prepare_or_refuse(
    cancelled: ShouldStop, levels: Sequence[Level], with_key: bool
) -> Prepared | str:
    """Return what `prepare_booklet` does, or else why it refuses, for the window to show."""
    try:
        return prepare_booklet(cancelled, levels, with_key)
    except BadInput as error:
        return error.plain


def print_booklet(cancelled: ShouldStop, booklet: Booklet, setup: PageSetup) -> Printed:
    """Lay a booklet out as a PDF. Raises BadInput if the cells that were asked for do not fit."""
    from game.formats.worksheets.layout import Layout
    from game.formats.worksheets.pdf import Pdf

    booklet = booklet.translated()
    with _fonts_for(booklet.locale):
        pdf = Pdf(booklet.title)
        layout = Layout(booklet, setup, pdf.typesetter)
        for page in layout.pages():
            check(cancelled)
            pdf.add(page)
        return Printed(pdf.contents(), layout.warnings())


def preview_booklet(cancelled: ShouldStop, booklet: Booklet, setup: PageSetup) -> Preview | str:
    """Return the pages that `print_booklet` would write, or else why it would refuse."""
    from game.formats.worksheets.layout import Layout
    from game.formats.worksheets.pdf import Pdf

    booklet = booklet.translated()
    with _fonts_for(booklet.locale):
        check(cancelled)
        try:
            layout = Layout(booklet, setup, Pdf("").typesetter)
        except BadInput as error:
            return error.plain
        pages = []
        for page in layout.pages():
            check(cancelled)
            pages.append(page)
        return Preview(pages, layout.cell, layout.warnings())


@contextmanager
def _fonts_for(locale: str) -> Iterator[None]:
    """Have fonts chosen as for a language, since Japanese and Chinese each have their own.

    The language is the whole process's, so one booklet is laid out at a time.
    """
    with _LAYING_OUT:
        before = current_language()
        use_language(Language(locale, NullTranslations()))
        try:
            yield
        finally:
            use_language(before)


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


def _sheet(level: Level) -> Sheet:
    """Make a level's sheet, without an answer.

    Its task is the goal that its rules give, and its own goal follows as advice. Only the bundled
    levels that are not tilings state the whole task in their own goals.
    """
    puzzle = level.puzzle
    task = puzzle.goal()
    advice = "" if level.goal == task else level.goal
    lesson = lesson_of(level)
    if level.bundled and {level.chapter, level.id} & _ABOUT_THE_WINDOW:
        advice = ""
        lesson = ()
    elif level.bundled and advice and not is_tiling(puzzle) and not puzzle.seats:
        task = advice
        advice = ""
    rules = tuple(rule for rule in puzzle.rules() if rule not in (puzzle.goal(), level.goal))
    return Sheet(level, level.title or level.id, task, advice, rules, lesson)


def _code(level: Level, catalog: Catalog) -> str:
    """Return a level's code, or "" if its name finds it in the game, or the game cannot play it."""
    if level.bundled and not level.play and level == catalog.get(level.id):
        return ""
    try:
        check_playable(level)
        return level_code(level, catalog)
    except BadInput:
        return ""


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
