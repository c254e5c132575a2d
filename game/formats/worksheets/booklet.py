"""What a file of worksheets holds, and the choices of how to lay it out."""

from typing import NamedTuple

from game.errors import BadInput
from game.formats.level_file import Level
from game.geometry.pieces import Piece
from game.puzzles.piece_names import without_colours
from game.puzzles.scene import Scene
from game.puzzles.slides import Slide, Slides
from game.words import ENGLISH, Language, Message, current_language, gettext, translate

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""The width and height of each size of paper, upright."""

PUZZLES_PER_PAGE = (1, 2, 4, 6)
SMALLEST_CELL = 3
LARGEST_CELL = 100
"""These two limit the size of cell that can be asked for."""

_LONGEST_TITLE = 100  # letters; the rest is not printed
_LONGEST_PARAGRAPH = 500


class PageSetup(NamedTuple):
    """The choices that a teacher makes."""

    paper: str = "a4"
    """A key of `PAPERS`."""

    per_page: int = 1
    cell: float | None = None
    """The side of a cell on every board and piece. None leaves it to the layout."""

    pieces: bool = True
    """Whether there is a page of pieces to cut out."""

    lessons: bool = True


class Sheet(NamedTuple):
    """One level's worksheet, and its entry in the answer key."""

    level: Level
    title: str
    task: str
    """What to do, such as "Fill the board"."""

    advice: str
    """The level's own line of instruction, if it has one besides the task."""

    rules: tuple[str, ...]
    lesson: Slides = ()
    code: str = ""
    """The code that opens the level in the game. Only the key has it."""

    answer: tuple[Scene, ...] = ()
    """The pictures of a solution."""

    answer_note: str = ""
    """Why there are no such pictures. A sheet with neither is left out of the key."""

    def translated(self) -> "Sheet":
        """Return the sheet in the player's language. A bundled lesson then names no colours."""
        pieces = tuple(self.level.puzzle.pieces) if self.level.bundled and self.lesson else ()
        return self._replace(
            title=_cut_short(self.title, _LONGEST_TITLE),
            task=_cut_short(self.task),
            advice=_cut_short(self.advice),
            rules=tuple(map(translate, self.rules)),
            lesson=tuple(_translated_slide(slide, pieces) for slide in self.lesson),
            answer_note=translate(self.answer_note),
        )


class SharedWords(NamedTuple):
    """The words that all worksheets share."""

    # Translators: on a worksheet, before the line on which a child writes their name.
    name: str = gettext("Name:")
    # Translators: beside a printed ruler. {size} is a length, such as "20 mm".
    scale: str = gettext("Print at actual size. Cells: {size}")
    millimetres: str = gettext("{length} mm")
    # Translators: the length of a printed ruler.
    five_centimetres: str = gettext("5 cm")
    # Translators: the length of a printed ruler, in inches.
    two_inches: str = gettext("2 in")
    pieces_heading: str = gettext("Pieces to cut out")
    too_large: str = gettext("This board is printed smaller than the pieces, so use a pencil.")
    lesson_heading: str = gettext("Lesson: {title}")
    lesson_advice: str = gettext(
        "Cover this page, and uncover one step at a time. To tap or drag, use your pencil."
    )
    # Translators: the heading of the worksheets' answer key.
    key_heading: str = gettext("Answers")
    code_label: str = gettext("To play it in Pentomino, paste this code:")


class Booklet(NamedTuple):
    """The worksheets of one file, with the words that they share."""

    sheets: tuple[Sheet, ...]
    title: str = gettext("Pentomino worksheets")
    """The title that a PDF viewer shows."""

    words: SharedWords = SharedWords()
    locale: str = ""
    """The language that it has been translated into, if it has been."""

    def translated(self) -> "Booklet":
        """Return the booklet with all its words as plain text in the player's language."""
        return Booklet(
            tuple(sheet.translated() for sheet in self.sheets),
            _cut_short(self.title, _LONGEST_TITLE),
            SharedWords(*map(translate, self.words)),
            self.locale or current_language().locale,
        )

    def written_length(self, length: float) -> str:
        """Write a length for a page of a translated booklet."""
        return self.words.millimetres.format(length=_decimal(length, self.locale))


def millimetres(length: float) -> str:
    """Write a length, such as "25.4 mm", as a message."""
    return SharedWords().millimetres.format(length=Message(_write_decimal, length))


def read_cell(text: str) -> float:
    """Read the side of a cell, such as `20`, `25,4` or `20 mm`. Raises BadInput."""
    number = text.strip().lower().removesuffix("mm").replace(",", ".")
    try:
        if SMALLEST_CELL <= float(number) <= LARGEST_CELL:
            return float(number)
    except ValueError:
        pass
    problem = gettext("give a cell’s size in millimetres, from {least} to {most}")
    raise BadInput(problem.format(least=SMALLEST_CELL, most=LARGEST_CELL))


def _write_decimal(language: Language, number: float) -> str:
    return _decimal(number, language.locale)


def _decimal(number: float, locale: str) -> str:
    if locale == ENGLISH.locale:
        return f"{number:g}"
    from babel.numbers import format_decimal

    return format_decimal(number, locale=locale)


def _cut_short(text: str, longest: int = _LONGEST_PARAGRAPH) -> str:
    """Translate a text, and end it with an ellipsis if it is too long."""
    text = translate(text)
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _translated_slide(slide: Slide, pieces: tuple[Piece, ...]) -> Slide:
    """Translate a step of a lesson, without the colours of `pieces` or the replies to mistakes."""
    question = slide.question
    if question:
        options = tuple(_cut_short(option, _LONGEST_TITLE) for option in question.options)
        question = question._replace(options=options, replies=(), miss="")
    detail = tuple(_translated_slide(each, pieces) for each in slide.detail)
    text = _cut_short(without_colours(slide.text, pieces))
    return slide._replace(text=text, question=question, detail=detail)
