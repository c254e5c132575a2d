"""The teacher's pages: small shaded answers, packed in rows, and the codes of the puzzles."""

from collections.abc import Iterator, Sequence

from game.formats.worksheets import solids
from game.formats.worksheets.arranging import column, columns, rows
from game.formats.worksheets.booklet import Sheet
from game.formats.worksheets.lesson_pages import Lesson
from game.formats.worksheets.line_art import LineArt, Markup
from game.formats.worksheets.marks import Drawing
from game.formats.worksheets.paper import GAP, Paper

_CELL = 5
_CELL_OF_TRIANGLES = 8
_CUBE = 6
_NARROWEST_ENTRY = 30
_TALLEST_PICTURE = 0.8
"""The most of a page's height that one picture takes."""

_LONGEST_CODE = 1200  # letters


def answer_pages(paper: Paper, sheets: Sequence[Sheet], with_lessons: bool) -> list[Drawing]:
    """Lay out the answers of the sheets that have any, and then those of their lessons."""
    answered = [sheet for sheet in sheets if sheet.answer or sheet.answer_note]
    entries = []
    for sheet in answered:
        entries += _entry(paper, sheet.title, _solution(paper, sheet))
    for sheet in answered:
        if with_lessons and any(slide.question for slide in sheet.lesson):
            lesson = Lesson(paper, sheet)
            entries += _entry(paper, lesson.title, lesson.answers())
    width, height = paper.room()
    blocks = [*rows(entries, width, 1.5 * GAP), *_codes(paper, answered)]
    return [paper.page(body, paper.words.key_heading) for body in columns(blocks, height, GAP)]


def _entry(paper: Paper, title: str, pictures: Sequence[Drawing]) -> list[Drawing]:
    """Put a title over some pictures. If they need several rows, each row is a part of its own."""
    width, _ = paper.room()
    first, *others = rows(pictures, width, GAP) or [Drawing(0, 0)]
    heading = paper.text(title, 10, max(first.width, _NARROWEST_ENTRY), bold=True)
    parts = [column([heading, first], 1), *others]
    return [part._replace(width=width) for part in parts] if others else parts


def _solution(paper: Paper, sheet: Sheet) -> list[Drawing]:
    """Draw a solution: one picture, or one for each move or step of building."""
    if not sheet.answer:
        return [paper.text(sheet.answer_note, 9, _NARROWEST_ENTRY)]
    puzzle = sheet.level.puzzle
    width, height = paper.room()
    height *= _TALLEST_PICTURE
    if puzzle.board.lattice.is_solid:
        steps = solids.step_pictures(sheet.answer[0], puzzle.shown(sheet.level.position))
        cube = min([_CUBE, *(min(width / step.width, height / step.height) for step in steps)])
        return [solids.draw(paper.typesetter, step, cube) for step in steps]
    art = LineArt(puzzle.board, puzzle.pieces.form)
    cell = min(_CELL_OF_TRIANGLES if art.has_triangles else _CELL, art.fitting(width, height))
    given = {} if puzzle.counters() else puzzle.scene(sheet.level.position).colours
    markup = Markup(given, bare=bool(puzzle.legend()))
    return [art.draw(paper.typesetter, scene, cell, markup) for scene in sheet.answer]


def _codes(paper: Paper, sheets: Sequence[Sheet]) -> Iterator[Drawing]:
    width, _ = paper.room()
    for sheet in sheets:
        if sheet.code and len(sheet.code) <= _LONGEST_CODE:
            yield column(
                [
                    paper.text(sheet.title, 9, width, bold=True),
                    paper.text(paper.words.code_label, 7, width),
                    paper.text(sheet.code, 7, width),
                ]
            )
