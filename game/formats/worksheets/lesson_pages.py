"""A lesson on paper: its steps under one another, each a picture beside its words."""

from collections.abc import Iterator, Sequence

from game.formats.worksheets.arranging import MIDDLE, column, columns, row, rows
from game.formats.worksheets.booklet import Sheet
from game.formats.worksheets.line_art import LineArt, Markup
from game.formats.worksheets.marks import Drawing, Lines, closed
from game.formats.worksheets.paper import GAP, Paper
from game.formats.worksheets.puzzle_pages import is_chequered
from game.geometry.placements import Placement
from game.puzzles.placing import Placing
from game.puzzles.scene import Figure
from game.puzzles.slides import Question, Slide

_CELLS = (8.0, 7.0, 6.0, 5.0)
"""The sizes of cell that are tried. The largest that takes no more pages than the last is used."""

_CELL_IN_DETAIL = 4
_CELL_IN_KEY = 4.5
_CELL_OF_PIECE = 3
_WIDEST_PICTURE = 80
_TALLEST_PICTURE = 60
_DETAIL_WIDTH = 42
_STEP_GAP = 2
_BOX = 4


class Lesson:
    """The lesson of one sheet."""

    def __init__(self, paper: Paper, sheet: Sheet) -> None:
        self._paper = paper
        self._sheet = sheet
        self._puzzle = puzzle = sheet.level.puzzle
        self._start = puzzle.scene(puzzle.start())
        is_solid = puzzle.board.lattice.is_solid
        self._art = None if is_solid else LineArt(puzzle.board, puzzle.pieces.form)
        self.title = paper.words.lesson_heading.format(title=sheet.title)

    def pages(self) -> list[Drawing]:
        _, height = self._paper.room()
        layouts = [columns(self._blocks(cell), height, _STEP_GAP) for cell in _CELLS]
        return [self._paper.page(body) for body in min(layouts, key=len)]

    def answers(self) -> list[Drawing]:
        """Return the answer to each question, after its number: a few words, or a picture."""
        answers = []
        for number, slide in enumerate(self._sheet.lesson, 1):
            if slide.question:
                label = self._paper.text(f"{number}.", 10, bold=True)
                answers.append(row([label, self._answer(slide, slide.question)], 1.5))
        return answers

    def _answer(self, slide: Slide, question: Question) -> Drawing:
        right = question.right
        if question.asks_for == "choice":
            labels = [option for index, option in enumerate(question.options) if index in right]
            return self._paper.text(", ".join(labels), 10, _DETAIL_WIDTH)
        if question.asks_for == "piece":
            return self._paper.text(", ".join(map(str, right)), 10, _DETAIL_WIDTH)
        moves = [answer for answer in right if isinstance(answer, Placement)]
        squares = [cell for cell in self._puzzle.board.cells if cell in right]
        return self._picture(slide, _CELL_IN_KEY, added=moves, crossed=squares)

    def _blocks(self, cell: float) -> Iterator[Drawing]:
        """Yield the parts of the lesson between which a page may end."""
        paper = self._paper
        width, _ = paper.room()
        heading = [
            paper.text(self.title, 18, width, bold=True),
            paper.text(paper.words.lesson_advice, 10, width),
        ]
        yield column(heading)
        divider = Drawing(width, 0.1, [Lines([((0, 0), (width, 0))], 0.15)])
        for number, slide in enumerate(self._sheet.lesson, 1):
            picture = self._picture(slide, cell)
            label = paper.text(f"{number}.", 12, bold=True)._replace(width=6)
            words = self._words(slide, width - picture.width - label.width - 2 * GAP)
            yield column([divider, row([label, picture, words], GAP, MIDDLE)], _STEP_GAP)
            indent = Drawing(label.width, 0)
            details = map(self._detail, slide.detail)
            for line in rows(details, width - indent.width - GAP, GAP):
                yield row([indent, line], GAP)

    def _words(self, slide: Slide, width: float) -> Drawing:
        """Write a step's words. A question is bold, and has under it what there is to choose."""
        paper = self._paper
        question = slide.question
        parts = [paper.text(slide.text, 12, width, bold=question is not None)]
        if question and question.asks_for == "choice":
            options = [self._option(option, width) for option in question.options]
            parts += rows(options, width, 2 * GAP)
        elif slide.piece or (question and question.asks_for in ("piece", "move")):
            on_board = [*self._puzzle.shown(self._puzzle.start()), *slide.trial]
            pieces = self._puzzle.pieces.without(placement.piece for placement in on_board)
            parts.append(paper.small_pieces(pieces, _CELL_OF_PIECE, width))
        return column(parts, _STEP_GAP)

    def _option(self, label: str, width: float) -> Drawing:
        square = closed([(0, 0), (_BOX, 0), (_BOX, _BOX), (0, _BOX)])
        box = Drawing(_BOX, _BOX, [Lines([square], 0.3)])
        return row([box, self._paper.text(label, 12, width - 2 * _BOX)], 2, MIDDLE)

    def _detail(self, slide: Slide) -> Drawing:
        picture = self._picture(slide, _CELL_IN_DETAIL)
        words = self._paper.text(slide.text, 8, max(_DETAIL_WIDTH, picture.width))
        return column([picture, words], 1)._replace(width=max(_DETAIL_WIDTH, picture.width))

    def _picture(
        self,
        slide: Slide,
        cell: float,
        added: Sequence[Placement] = (),
        crossed: Sequence[tuple[int, int]] = (),
    ) -> Drawing:
        """Draw the board with a step's pieces and marks, and with those of an answer."""
        if self._art is None:
            return Drawing(0, 0)
        puzzle = self._puzzle
        figures = list(self._start.figures)
        if isinstance(puzzle, Placing):
            figures += [Figure(piece, puzzle.style(piece)) for piece in (*slide.trial, *added)]
        covered = {cell for piece in added for cell in piece.cells}
        markup = Markup(
            given=self._start.colours,
            chequered=slide.chequered or is_chequered(self._sheet),
            striped=slide.striped,
            ringed=[slide.spot] if slide.spot and slide.spot not in covered else [],
            crossed=crossed,
            numbers=slide.labels,
        )
        cell = min(cell, self._art.fitting(_WIDEST_PICTURE, _TALLEST_PICTURE))
        scene = self._start._replace(figures=tuple(figures))
        return self._art.draw(self._paper.typesetter, scene, cell, markup)
