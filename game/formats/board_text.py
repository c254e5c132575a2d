"""Reading one board as people type it: deciding which marks are free cells, blocked or pieces.

The usual meanings are `.` for free, `#` for blocked, and letters for pieces. They stand unless
exactly one other reading gives a board with the pieces' area. Every guess gets a note.
"""

import re
from collections import Counter
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.errors import BadInput
from game.formats.labels import without_labels
from game.formats.lines import BLANK, TextLine, line_error
from game.formats.markup import plain_marks
from game.formats.text_grid import SizeLine, find_picture, split_cells
from game.geometry.boards import BLOCKED, FREE, Ground, parse_picture
from game.geometry.lattices import CUBES
from game.geometry.pieces import PieceSet
from game.geometry.solid_pictures import is_solid_picture, split_layers, titled
from game.geometry.surfaces import MAX_SIDE, Wrap
from game.puzzles.letters import LetterError, read_letters
from game.words import gettext, ngettext

_PLAIN_LETTERS = set("xXoO")
"""Letters that people also use as plain marks, and not only for pieces."""

_MOST_SYMBOLS = 40
"""In a picture with more different symbols, none is tried as the mark of free cells."""

_MOST_MARKS_LISTED = 6
_LONGEST_LABEL = 4

_DOUBLED = re.compile(r"(?:██|▓▓|▒▒|░░|\[\]|  )*+ ?")
"""A row with two characters for each cell, as people draw squares in a terminal."""


class BoardText(NamedTuple):
    """A board that has been read."""

    picture: str
    """The board in `.`, `#` and letters."""

    notes: list[str]
    """What was assumed, for the user to see."""

    @property
    def area(self) -> int:
        return picture_area(self.picture)


class BoardSettings(NamedTuple):
    """What is known about a picture besides its lines: its file's name and the user's options."""

    name: str
    pieces: PieceSet
    wrap: Wrap = Wrap.PLANE
    free: str | None = None
    """The mark of free cells, if the user has named it."""

    gaps: bool = False
    shift: int = 0
    layers: int = 0
    """If the rows are those of a solid, the number of its layers."""


class _Reading(NamedTuple):
    """One choice of what a picture's marks mean. Any mark that it does not name is blocked."""

    free: str
    letters_are_pieces: bool


_USUAL_READING = _Reading(FREE, letters_are_pieces=True)


def picture_area(picture: str) -> int:
    """Count the cells of a clean picture that are not blocked."""
    if is_solid_picture(picture):
        return sum(picture_area(row) for layer in split_layers(picture) for row in layer)
    return len(picture) - picture.count(BLOCKED) - picture.count("\n")


def read_picture(lines: list[TextLine], settings: BoardSettings) -> BoardText:
    """Read some lines as one board. Raises BadInput, with the line and cause, rather than guess."""
    unlabelled = without_labels(lines)
    if unlabelled == lines:
        return _read_unlabelled(lines, settings)
    if not _has_numbered_rows(lines, unlabelled):
        # Letters that count along a side may be pieces after all.
        with suppress(BadInput):
            board = _read_unlabelled(lines, settings)
            if any(map(str.isalpha, board.picture)):
                return board
    picture, notes = _read_unlabelled(unlabelled, settings)
    return BoardText(picture, [gettext("skipped the labels beside the picture"), *notes])


def _has_numbered_rows(lines: list[TextLine], unlabelled: list[TextLine]) -> bool:
    """Return whether any row that lost a label has a digit at either end."""
    for line, row in zip(lines, unlabelled, strict=True):
        ends = line.text[:_LONGEST_LABEL] + line.text[-_LONGEST_LABEL:]
        if row.text and row != line and re.search(r"[0-9]", ends):
            return True
    return False


def _read_unlabelled(lines: list[TextLine], settings: BoardSettings) -> BoardText:
    """Read a picture that may have titles, comments and a size line around it."""
    found = find_picture(lines, settings.name)
    if found.doubtful:
        # These lines are rows, and not words, if their letters make pieces.
        with suppress(BadInput):
            rows = sorted(found.lines + found.doubtful, key=lambda line: line.number)
            return read_rows(rows, found.size_line, settings)
    if not settings.gaps and all(_DOUBLED.fullmatch(line.text) for line in found.lines):
        with suppress(BadInput):
            halved = [TextLine(number, text[::2]) for number, text in found.lines]
            board = read_rows(halved, found.size_line, settings)
            if board.area == settings.pieces.area:
                note = gettext("read two characters as a cell, since that gives the pieces' area")
                return BoardText(board.picture, [note, *board.notes])
    picture, notes = read_rows(found.lines, found.size_line, settings)
    skipped = gettext("took line {line} for words, not a row")
    return BoardText(picture, [*(skipped.format(line=x.number) for x in found.doubtful), *notes])


def read_rows(
    lines: list[TextLine], size_line: SizeLine | None, settings: BoardSettings
) -> BoardText:
    """Read lines that are all rows of the board, and check them against the size line."""
    reader = _Reader(lines, settings)
    if settings.free is None:
        reading = reader.choose_reading()
    else:
        reading = reader.reading_with(plain_marks(settings.free))
    if problem := reader.problem(reading):
        raise problem
    rows = [row.text for row in reader.clean_rows(reading)]
    notes = reader.notes
    if size_line and reader.is_rectangle:
        notes += _check_size(settings.name, size_line, len(rows), len(rows[0]))
    return BoardText(reader.picture(rows), notes)


def _check_size(name: str, size_line: SizeLine, rows: int, columns: int) -> list[str]:
    """Raise BadInput if a size line contradicts its picture. Return a note if it is doubtful."""
    size = size_line.numbers
    if size not in ([rows], [columns], [rows, columns], [columns, rows]):
        if len(size) == 1:
            cause = gettext("the size is given as {first}, but the picture is {rows}x{columns}")
        else:
            cause = gettext(
                "the size is given as {first} by {second}, but the picture is {rows}x{columns}"
            )
        cause = cause.format(first=size[0], second=size[-1], rows=rows, columns=columns)
        raise line_error(name, size_line.line, cause)
    if size == [columns] and rows != columns:
        note = ngettext(
            "the size line says {size}, but there is {count} row",
            "the size line says {size}, but there are {count} rows",
            rows,
        )
        return [note.format(size=columns, count=rows)]
    return []


def _empty_lines_note(rows: list[TextLine]) -> str:
    """Say that empty lines were skipped. If they part equal pictures, those may be layers."""
    parts = groupby(rows, key=lambda row: bool(row.text))
    heights = {len(list(part)) for is_drawn, part in parts if is_drawn}
    if len(heights) > 1:
        return gettext("skipped the empty lines inside the picture")
    # Translators: "Layer 1" and "Layer 2" are words of the file format, and stay English.
    return gettext(
        "skipped the empty lines, and read one flat board. For a solid, title the pictures "
        "Layer 1, Layer 2 and so on"
    )


def _indent(row: TextLine) -> int:
    return len(row.text) - len(row.text.lstrip())


class _Reader:
    """The rows of one picture, with a character for each cell, and the ways to read their marks."""

    def __init__(self, lines: list[TextLine], settings: BoardSettings) -> None:
        """Raises BadInput if the rows are empty, uneven, or over the limits."""
        self._name = settings.name
        self._pieces = settings.pieces
        self._gaps = settings.gaps
        self._layers = settings.layers
        self._most_rows = MAX_SIDE * max(1, settings.layers)
        self._ground = Ground(settings.wrap, settings.shift, settings.pieces.lattice)
        self.notes: list[str] = []

        rows, self._from_spreadsheet = split_cells(lines, settings.name)
        self._marks = {mark for row in rows for mark in row.text} - {BLANK}
        if not self._marks:
            raise BadInput(gettext("the board has no cells")).within(self._name)
        if self._marks in ({"x", "X"}, {"o", "O"}) and self._pieces.area is not None:
            # This is one mark, typed in both cases.
            rows = [TextLine(row.number, row.text.lower()) for row in rows]
            self._marks = {mark.lower() for mark in self._marks}
        self._letters = {mark for mark in self._marks if mark.isalpha()}
        self._symbols = self._marks - self._letters
        self._rows = [row for row in rows if row.text]
        if not self._from_spreadsheet:
            # An empty line after every row is only double spacing, and needs no note.
            if len(self._rows) < len(rows) < 2 * len(self._rows) - 1:
                self.notes.append(_empty_lines_note(rows))
            if self._marks_every_cell():
                self._remove_blanks()
        widths = {len(row.text) for row in self._rows}
        self.is_rectangle = len(widths) == 1 and not self._has_blanks()
        self._check_limits()

    def _marks_every_cell(self) -> bool:
        """Return whether blocked cells seem to have a mark too, so that blanks are only spacing."""
        symbols = self._symbols
        return FREE in symbols or len(symbols) > 1 or (BLOCKED in symbols and bool(self._letters))

    def _remove_blanks(self) -> None:
        """Close up the rows, unless they are dots that draw a shape. Raises BadInput if uneven."""
        packed = [TextLine(row.number, row.text.replace(BLANK, "")) for row in self._rows]
        widths = [len(row.text) for row in packed]
        [(usual_width, _)] = Counter(widths).most_common(1)
        odd_row = next((row for row in packed if len(row.text) != usual_width), None)
        # A pasted picture often loses the indent of its first row alone.
        indented = self._rows if odd_row else self._rows[1:]
        has_inner_blanks = any(BLANK in row.text.strip() for row in self._rows)
        is_shaped = has_inner_blanks or len(set(map(_indent, indented))) > 1
        uneven_but_fits = odd_row is not None and sum(widths) == self._pieces.area
        if self._symbols == {FREE} and (is_shaped or uneven_but_fits):
            self.notes.append(gettext("read the blanks as blocked cells"))
            return
        if odd_row:
            cause = ngettext(
                "the row has {count} cell, but others have {usual}",
                "the row has {count} cells, but others have {usual}",
                len(odd_row.text),
            )
            cause = cause.format(count=len(odd_row.text), usual=usual_width)
            raise line_error(self._name, odd_row, cause)
        self._rows = packed
        if is_shaped:
            self.notes.append(gettext("closed up the uneven blanks between cells"))

    def _check_limits(self) -> None:
        widest = max(self._rows, key=lambda row: len(row.text.strip()))
        width = len(widest.text.strip())
        if width > MAX_SIDE:
            cause = ngettext(
                "the row has {count} cell; the limit is {limit}",
                "the row has {count} cells; the limit is {limit}",
                width,
            )
            raise line_error(self._name, widest, cause.format(count=width, limit=MAX_SIDE))
        filled = [row for row in self._rows if row.text.strip()]
        if len(filled) > self._most_rows:
            cause = gettext("the board has more than {limit} rows").format(limit=MAX_SIDE)
            raise line_error(self._name, filled[MAX_SIDE], cause)

    def reading_with(self, free: str) -> _Reading:
        """Return the reading in which `free`, which the user has named, marks the free cells."""
        if len(free) != 1:
            raise BadInput(f"--free takes a single character, not {free!r}")
        others = self._marks - {free}
        return _Reading(free, letters_are_pieces=len(others) > 1 or not others <= _PLAIN_LETTERS)

    def choose_reading(self) -> _Reading:
        """Return the obvious reading, unless only one other has exactly the pieces' area.

        Raises BadInput if there is neither.
        """
        obvious = self._obvious_reading()
        problem = self.problem(obvious) if obvious else None
        if obvious and not problem and (self._gaps or self._has_pieces_area(obvious)):
            return obvious
        exact = [
            other
            for other in self._other_readings()
            if other != obvious and self._has_pieces_area(other) and not self.problem(other)
        ]
        if len(exact) == 1:
            self.notes.append(self._note_on(exact[0]))
            return exact[0]
        if obvious is None:
            raise self._unknown_marks()
        if problem and self._letters and self._letters <= _PLAIN_LETTERS:
            advice = ". If it is no piece, name the free cells' mark: --free CHAR"
            raise BadInput(problem.plain, advice)
        return obvious

    def _note_on(self, reading: _Reading) -> str:
        if reading.free == BLANK:
            note = gettext(
                "read the empty cells as the cells to fill, "
                "since only that gives the pieces' area of {area}"
            )
        else:
            note = gettext(
                "read {mark} as the cells to fill, since only that gives the pieces' area of {area}"
            )
        return note.format(mark=repr(reading.free), area=self._pieces.area)

    def _obvious_reading(self) -> _Reading | None:
        """Return the usual reading if the marks are the usual ones. A lone mark draws the board."""
        if len(self._marks) > 1 or FREE in self._marks:
            return _USUAL_READING if self._symbols <= {FREE, BLOCKED} else None
        (mark,) = self._marks
        names_a_piece = self.is_rectangle and any(piece.name[0] == mark for piece in self._pieces)
        may_be_piece = mark.isalpha() and (names_a_piece or mark not in _PLAIN_LETTERS)
        if may_be_piece and not self.problem(_USUAL_READING):
            return _USUAL_READING
        if mark == BLOCKED and self._from_spreadsheet and self._has_blanks():
            return None  # It may mark the board, or the holes among empty cells.
        return _Reading(mark, letters_are_pieces=False)

    def _other_readings(self) -> list[_Reading]:
        """Return a reading for each mark that could stand for the free cells."""
        if len(self._symbols) > _MOST_SYMBOLS:
            return []
        blank = [BLANK] if self._from_spreadsheet and FREE not in self._marks else []
        if len(self._marks) > 1 and not self._letters <= _PLAIN_LETTERS:
            marks = [*blank, *(self._symbols - {BLOCKED})]
            return [_Reading(mark, letters_are_pieces=True) for mark in marks]
        marks = [*sorted(self._marks), *blank]
        return [_Reading(mark, letters_are_pieces=False) for mark in marks]

    def _has_blanks(self) -> bool:
        return any(BLANK in row.text for row in self._rows)

    def _unknown_marks(self) -> BadInput:
        """Make the error for a picture that no reading fits, at its first unusual mark."""
        unusual = (self._symbols - {FREE, BLOCKED}) or self._marks
        row = next(row for row in self._rows if unusual & set(row.text))
        cause = gettext(
            "cannot tell what {marks} stands for. Use '.' for a free cell and '#' for a blocked one"
        )
        marks = ", ".join(map(repr, sorted(unusual)[:_MOST_MARKS_LISTED]))
        advice = ", or name the free cells' mark: --free CHAR"
        return line_error(self._name, row, cause.format(marks=marks), advice)

    def clean_rows(self, reading: _Reading) -> list[TextLine]:
        """Return the rows in `.`, `#` and letters. Blank margins go, unless blanks are free."""
        rows = self._rows
        left = 0
        right = max(len(row.text) for row in rows)
        if reading.free != BLANK:
            filled = [index for index, row in enumerate(rows) if row.text.strip()]
            rows = rows[filled[0] : filled[-1] + 1]
            left = min(_indent(row) for row in rows if row.text.strip())
            right = max(len(row.text.rstrip()) for row in rows)
        if len(rows) > self._most_rows or right - left > MAX_SIDE:
            cause = gettext("the board is over the limit of {limit} cells a side")
            raise line_error(self._name, rows[0], cause.format(limit=MAX_SIDE))
        clean = dict.fromkeys(map(ord, self._marks | {BLANK}), BLOCKED)
        if reading.letters_are_pieces:
            clean |= {ord(letter): letter for letter in self._letters}
        clean[ord(reading.free)] = FREE
        texts = [row.text.ljust(right)[left:right].translate(clean) for row in rows]
        if self._has_blanks() and self._triangles_point_the_wrong_way(texts):
            texts = [BLOCKED + text for text in texts]
        return [TextLine(row.number, text) for row, text in zip(rows, texts, strict=True)]

    def _triangles_point_the_wrong_way(self, rows: list[str]) -> bool:
        """Return whether most triangles meet the one below them at a point, and not along a side.

        Blanks do not show where a picture starts, and so which of its triangles point up.
        Moving the picture along by one column turns each of them over.
        """
        lattice = self._ground.lattice
        if lattice.can_shift((0, 1)):
            return False  # All its cells are alike, as squares are.
        cells = {
            (row, column)
            for row, text in enumerate(rows)
            for column, mark in enumerate(text)
            if mark != BLOCKED
        }
        above_another = [(row, column) for row, column in cells if (row + 1, column) in cells]
        pointing_up = [cell for cell in above_another if lattice.can_shift(cell)]
        return 2 * len(pointing_up) < len(above_another)

    def picture(self, rows: list[str]) -> str:
        """Join clean rows into a picture. Those of a solid are shared out among its layers."""
        if self._layers:
            height = len(rows) // self._layers
            rows = titled(rows[top : top + height] for top in range(0, len(rows), height))
        return "\n".join(rows)

    def _area(self, reading: _Reading) -> int:
        return sum(picture_area(row.text) for row in self.clean_rows(reading))

    def _has_pieces_area(self, reading: _Reading) -> bool:
        return self._area(reading) == self._pieces.area

    def problem(self, reading: _Reading) -> BadInput | None:
        """Return what is wrong with a reading: no free cell, or letters that make no piece."""
        rows = self.clean_rows(reading)
        if not self._area(reading):
            cause = gettext("the board has no free cell ({mark})").format(mark=repr(reading.free))
            return line_error(self._name, rows[0], cause)
        if reading.letters_are_pieces and self._letters:
            board, letters = parse_picture(self.picture([row.text for row in rows]), self._ground)
            try:
                read_letters(board, self._pieces, letters)
            except LetterError as error:
                layer, row, _ = CUBES.coordinates(error.cell)  # a flat board is all layer 0
                row += layer * board.surface.rows
                return line_error(self._name, rows[row], str(error))
        return None
