"""Read a level's `lesson` into slides, with their questions.

Each paragraph is a slide. In its picture, letters are pieces, a digit labels a cell, `!` stripes
one and `?` rings one. A paragraph with `ask:` is a question, which the next slide answers. One with
`if:` is a reply to an answer, and one with `detail:` proves a part of what the slide before says.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import BadInput
from game.formats.lesson_text import RIGHT, Paragraph, option_label, paragraphs_of
from game.formats.level_file import Level
from game.geometry.boards import FREE
from game.geometry.lattices import Cell
from game.geometry.placements import Placement
from game.puzzles.arranging import Arranging
from game.puzzles.protocol import entry
from game.puzzles.slides import Answer, Question, Slide, Slides, same_answer
from game.words import alternatives, gettext

_STRIPED = "!"
_RINGED = "?"
_KINDS = ("square", "squares", "piece", "pieces", "count", "move", "choice")
_ANY_OTHER = "other"
"""After `if:`, this stands for every wrong answer that has no reply of its own."""

_MOST_OPTIONS = 5
_NUMBERS_OFFERED = 4


def lesson_of(level: Level) -> Slides:
    """Return a level's lesson, which may be empty. Raises BadInput if it is badly written."""
    try:
        return _LessonReader(level).slides()
    except BadInput as error:
        # Translators: this stands before an error in a level's lesson.
        raise error.within(gettext("its lesson")) from None


def lesson_sentences(level: Level) -> list[str]:
    """Return the texts of a lesson that need translating, without reading the pictures."""
    texts = []
    for paragraph in _paragraphs(level):
        texts.append(paragraph.text)
        texts += [label for label in map(option_label, paragraph.options) if not label.isdigit()]
    return texts


def _paragraphs(level: Level) -> list[Paragraph]:
    return paragraphs_of(entry(level.definition, "lesson", str, ""))


@contextmanager
def _blaming(paragraph: Paragraph) -> Iterator[None]:
    """Put a paragraph's number in front of any error."""
    try:
        yield
    except BadInput as error:
        # Translators: this stands before an error in one paragraph of a lesson.
        raise error.within(gettext("paragraph {number}").format(number=paragraph.number)) from None


class _LessonReader:
    """Turns the paragraphs of one level into slides."""

    def __init__(self, level: Level) -> None:
        self._level = level

    def slides(self) -> Slides:
        """Read the paragraphs from last to first, since a question needs what follows it."""
        slides: list[Slide] = []
        attached: list[tuple[Paragraph, Slide]] = []
        for paragraph in reversed(_paragraphs(self._level)):
            with _blaming(paragraph):
                paragraph.check_instructions()
                slide = self._draw(paragraph)
                is_attached = "if" in paragraph.instructions or "detail" in paragraph.instructions
                if is_attached and paragraph.number == 1:
                    raise BadInput(gettext("a lesson cannot begin with a reply or a detail"))
                if "ask" in paragraph.instructions:
                    slide = slide._replace(question=self._question(paragraph, slide, slides))
            if is_attached:
                attached.insert(0, (paragraph, slide))
                continue
            for each, drawn in attached:
                with _blaming(each):
                    slide = self._attach(slide, each, drawn)
            attached = []
            slides.insert(0, slide)
        return tuple(slides)

    def _words(self, text: str) -> str:
        return gettext(text) if self._level.bundled and not text.isdigit() else text

    def _draw(self, paragraph: Paragraph) -> Slide:
        """Return a paragraph's text and picture as a slide."""
        puzzle = self._level.puzzle
        picture = re.sub(r"[!?0-9]", FREE, "/".join(paragraph.rows))
        if "ask" in paragraph.instructions or "if" in paragraph.instructions:
            picture = picture.replace(RIGHT, FREE)
        drawn = puzzle.read_picture(picture) if picture else ()
        given = {placement.cells for placement in puzzle.shown(puzzle.start())}
        marks = _marks(paragraph)
        pointed = paragraph.instructions.get("point")
        return Slide(
            self._words(paragraph.text),
            trial=tuple(placement for placement in drawn if placement.cells not in given),
            labels=tuple((cell, mark) for cell, mark in marks.items() if mark.isdigit()),
            striped=frozenset(_marked(paragraph, _STRIPED)),
            spot=next(iter(_marked(paragraph, _RINGED)), None),
            piece=None if pointed is None else self._piece_named(pointed),
        )

    # Questions.

    def _question(self, paragraph: Paragraph, slide: Slide, following: list[Slide]) -> Question:
        """Return the question of a paragraph that has `ask:`, as yet without its replies."""
        kind, words = paragraph.asks
        if kind not in _KINDS:
            problem = gettext("{kind} is no kind of question; ask for {known}")
            raise BadInput(problem.format(kind=repr(kind), known=alternatives(_KINDS)))
        if not following:
            raise BadInput(gettext("a question needs a paragraph after it that gives the answer"))
        if words and kind not in ("piece", "pieces", "choice"):
            raise BadInput(gettext("nothing may follow “ask: {kind}”").format(kind=kind))
        if kind not in ("square", "squares") and _marked(paragraph, RIGHT):
            raise BadInput(gettext("only a question for a square may have * in its picture"))

        if kind in ("square", "squares"):
            question = Question("square", _starred_squares(paragraph))
        elif kind in ("piece", "pieces"):
            question = Question("piece", self._pieces_in_tray(words, slide))
        elif kind == "count":
            question = _counting_question(slide)
        elif kind == "move":
            question = Question("move", (self._move_between(slide, following[0]),))
        else:
            question = self._choice(paragraph.options)
        return question._replace(needs_all=kind in ("squares", "pieces"), insists=True)

    def _piece_named(self, name: str) -> str:
        if name not in self._level.puzzle.pieces.by_name:
            raise BadInput(gettext("the level has no piece {name}").format(name=repr(name)))
        return name

    def _pieces_in_tray(self, words: str, asked: Slide) -> tuple[str, ...]:
        """Return the pieces that some words name. Each must be in the tray during the question."""
        names = tuple(dict.fromkeys(map(self._piece_named, words.replace(",", " ").split())))
        if not names:
            raise BadInput(gettext("name the pieces, as in “ask: piece V”"))
        puzzle = self._level.puzzle
        copies = puzzle.pieces.copies
        used = [placement.piece for placement in (*puzzle.shown(puzzle.start()), *asked.trial)]
        for name in names:
            if used.count(name) == copies[name]:
                problem = gettext("the {piece} is on the board, so it cannot be picked in the tray")
                raise BadInput(problem.format(piece=name))
        return names

    def _move_between(self, asked: Slide, later: Slide) -> Placement:
        """Return the one piece that a later slide adds to the picture of a question."""
        puzzle = self._level.puzzle
        if not isinstance(puzzle, Arranging) and not puzzle.seats:
            raise BadInput(gettext("this kind of puzzle has no piece to place as an answer"))
        added = [
            placement
            for placement in later.trial
            if not any(same_answer(placement, earlier) for earlier in asked.trial)
        ]
        if len(added) != 1 or len(later.trial) != len(asked.trial) + 1:
            problem = gettext(
                "to show a move, the picture after the question must add exactly one piece to it"
            )
            raise BadInput(problem)
        return added[0]

    def _choice(self, options: list[str]) -> Question:
        labels = [option_label(option) for option in options]
        if not all(labels) or not 2 <= len(set(labels)) == len(labels) <= _MOST_OPTIONS:
            problem = gettext("a choice needs 2 to {most} different options, with | between them")
            raise BadInput(problem.format(most=_MOST_OPTIONS))
        right = tuple(index for index, option in enumerate(options) if option.startswith(RIGHT))
        if not right:
            raise BadInput(gettext("put * before the right option"))
        return Question("choice", right, options=tuple(map(self._words, labels)))

    # Replies and details.

    def _attach(self, slide: Slide, paragraph: Paragraph, drawn: Slide) -> Slide:
        """Return a slide with one more detail or reply. `drawn` is that paragraph's own slide."""
        question = slide.question
        if "detail" in paragraph.instructions:
            if question:
                raise BadInput(gettext("a question cannot have details; put them after its answer"))
            return slide._replace(detail=(*slide.detail, drawn))
        if question is None:
            raise BadInput(gettext("a reply must follow a question"))
        if paragraph.instructions["if"] == _ANY_OTHER:
            if paragraph.rows:
                raise BadInput(gettext("the reply to any other answer cannot have a picture"))
            return slide._replace(question=question._replace(miss=drawn.text))
        answers = self._answers_replied_to(question, slide, paragraph, drawn)
        if not question.needs_all and any(map(question.is_right, answers)):
            raise BadInput(gettext("this replies to a right answer, so it would never be shown"))
        if not paragraph.rows:
            drawn = slide._replace(text=drawn.text, question=None)
        # A reply that the author wrote goes before, and so replaces, one made for a count.
        replies = (*((answer, drawn) for answer in answers), *question.replies)
        return slide._replace(question=question._replace(replies=replies))

    def _answers_replied_to(
        self, question: Question, asked: Slide, paragraph: Paragraph, drawn: Slide
    ) -> tuple[Answer, ...]:
        """Return the answers that a paragraph with `if:` replies to."""
        words = paragraph.instructions["if"]
        if question.asks_for == "piece":
            return self._pieces_in_tray(words, asked)
        if question.asks_for == "choice":
            labels = [label.strip() for label in words.split("|")]
            for label in labels:
                if label not in question.options:
                    problem = gettext("the question has no option {option}")
                    raise BadInput(problem.format(option=repr(label)))
            return tuple(question.options.index(label) for label in labels)
        if words != question.asks_for:
            problem = gettext("a reply to this question needs “if: {kind}” or “if: other”")
            raise BadInput(problem.format(kind=question.asks_for))
        if question.asks_for == "square":
            return _starred_squares(paragraph)
        return (self._move_between(asked, drawn),)


def _marks(paragraph: Paragraph) -> dict[Cell, str]:
    """Return the character on each cell of a paragraph's picture."""
    rows = " ".join(paragraph.rows).replace("/", " ").split()
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}


def _marked(paragraph: Paragraph, wanted: str) -> tuple[Cell, ...]:
    return tuple(cell for cell, mark in _marks(paragraph).items() if mark == wanted)


def _starred_squares(paragraph: Paragraph) -> tuple[Cell, ...]:
    squares = _marked(paragraph, RIGHT)
    if not squares:
        raise BadInput(gettext("mark the squares with * in the picture"))
    return squares


def _counting_question(slide: Slide) -> Question:
    """Ask how many squares are striped. The reply to a wrong number counts them, one by one."""
    count = len(slide.striped)
    if not count:
        raise BadInput(gettext("mark the squares to count with ! in the picture"))
    # The numbers come in fixed runs, 1 to 4, 5 to 8 and so on, so the right one has no set place.
    lowest = count - (count - 1) % _NUMBERS_OFFERED
    numbers = range(lowest, lowest + _NUMBERS_OFFERED)
    labels = tuple((cell, str(number)) for number, cell in enumerate(sorted(slide.striped), 1))
    counted = slide._replace(text=gettext("Let’s count them together."), labels=labels)
    replies = tuple((index, counted) for index, number in enumerate(numbers) if number != count)
    return Question("choice", (numbers.index(count),), replies, options=tuple(map(str, numbers)))
