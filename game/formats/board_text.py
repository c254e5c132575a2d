"""Reading a board as people type it: deciding which marks are free, blocked or pieces."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from game.errors import BadInput
from game.formats.labels import without_labels
from game.formats.lines import BLANK, TextLine, fail
from game.formats.markup import plain_marks, split_lines
from game.formats.text_grid import find_picture, split_cells
from game.geometry.boards import BLOCKED, FREE, Ground, parse_picture
from game.geometry.pieces import PieceSet
from game.geometry.surfaces import MAX_SIDE, Wrap
from game.puzzles.placing import LetterError, read_letters

_FILLERS = set("xXoO")
"""Letters that people also use as plain marks."""

_MOST_SYMBOLS = 40
_DOUBLED = re.compile(r"(?:██|▓▓|▒▒|░░|\[\]|  )*+ ?")
"""A terminal's characters are tall, so people draw a square with two."""


class BoardText(NamedTuple):
    picture: str
    """The board in `.`, `#` and letters."""

    notes: list[str]
    """What was assumed, for the user to see."""

    @property
    def area(self) -> int:
        return len(self.picture) - self.picture.count(BLOCKED) - self.picture.count("\n")


class Terms(NamedTuple):
    """What is known about a picture besides its lines."""

    name: str
    pieces: PieceSet
    wrap: Wrap = Wrap.PLANE
    free: str | None = None
    gaps: bool = False
    shift: int = 0


class _Reading(NamedTuple):
    free: str
    letters_are_pieces: bool


def read_board(
    text: str,
    name: str,
    pieces: PieceSet,
    wrap: Wrap = Wrap.PLANE,
    free: str | None = None,
    gaps: bool = False,
) -> BoardText:
    """A text that is one board. Raises BadInput, naming the line and cause, rather than guess."""
    return read_picture(split_lines(text, name), Terms(name, pieces, wrap, free, gaps))


def read_picture(lines: list[TextLine], terms: Terms) -> BoardText:
    bare = without_labels(lines)
    if bare == lines:
        return _read_titled(lines, terms)
    cut = (a.text[:4] + a.text[-4:] for a, b in zip(lines, bare, strict=True) if a != b and b.text)
    if not re.search(r"[0-9]", "".join(cut)):
        with suppress(BadInput):  # letters that count along a side may still be pieces
            board = _read_titled(lines, terms)
            if any(map(str.isalpha, board.picture)):
                return board
    picture, notes = _read_titled(bare, terms)
    return BoardText(picture, [f"{terms.name}: skipped the labels beside the picture", *notes])


def _read_titled(lines: list[TextLine], terms: Terms) -> BoardText:
    name, pieces, wrap, free, gaps, shift = terms
    found = find_picture(lines, name)

    def read(lines: list[TextLine]) -> BoardText:
        reader = _Reader(
            name, pieces, Ground(wrap, shift, pieces.lattice), *split_cells(lines, name)
        )
        reading = reader.decide(gaps) if free is None else reader.told(plain_marks(free))
        if problem := reader.problem(reading):
            raise problem
        rows = [row.text for row in reader.picture(reading)]
        if found.size_line and reader.solid:
            reader.notes += _check_size(name, found.size_line, found.size, len(rows), len(rows[0]))
        return BoardText("\n".join(rows), [f"{name}: {note}" for note in reader.notes])

    if found.doubtful:  # they are rows if their letters are pieces
        with suppress(BadInput):
            return read(sorted(found.lines + found.doubtful, key=lambda line: line.number))
    if not gaps and all(_DOUBLED.fullmatch(line.text) for line in found.lines):
        with suppress(BadInput):
            board = read([TextLine(number, text[::2]) for number, text in found.lines])
            if board.area == pieces.area:
                note = f"{name}: read two characters as a cell, since that gives the pieces' area"
                return BoardText(board.picture, [note, *board.notes])
    picture, notes = read(found.lines)
    skipped = [f"{name}: took line {line.number} for words, not a row" for line in found.doubtful]
    return BoardText(picture, skipped + notes)


def _check_size(name: str, line: TextLine, size: list[int], rows: int, columns: int) -> list[str]:
    if size not in ([rows], [columns], [rows, columns], [columns, rows]):
        stated = " by ".join(map(str, size))
        raise fail(
            name, line, f"the size is given as {stated}, but the picture is {rows}x{columns}"
        )
    return [f"the size line says {columns}, but there are {rows} rows"] * (
        size == [columns] != [rows]
    )


class _Reader:
    def __init__(
        self, name: str, pieces: PieceSet, ground: Ground, rows: list[TextLine], spreadsheet: bool
    ) -> None:
        self._name, self._pieces, self._ground, self._spreadsheet = (
            name,
            pieces,
            ground,
            spreadsheet,
        )
        self.notes: list[str] = []
        self._marks = {mark for row in rows for mark in row.text} - {BLANK}
        if self._marks in ({"x", "X"}, {"o", "O"}) and pieces.area is not None:  # one mark, really
            rows = [TextLine(row.number, row.text.lower()) for row in rows]
            self._marks = {max(self._marks)}
        self._letters = {mark for mark in self._marks if mark.isalpha()}
        self._rows = [row for row in rows if row.text]
        if not self._marks:
            raise BadInput(f"{name}: the board has no cells")
        if not spreadsheet:
            self._line_up(rows)
        self.solid = len({len(row.text) for row in self._rows}) == 1 and not any(
            BLANK in row.text for row in self._rows
        )
        widest = max(self._rows, key=lambda row: len(row.text.strip()))
        if (width := len(widest.text.strip())) > MAX_SIDE:
            raise fail(name, widest, f"the row has {width} cells; the limit is {MAX_SIDE}")
        filled = [row for row in self._rows if row.text.strip()]
        if len(filled) > MAX_SIDE:
            raise fail(name, filled[MAX_SIDE], f"the board has more than {MAX_SIDE} rows")

    def _line_up(self, rows: list[TextLine]) -> None:
        """Where every cell has a mark, blanks are only spacing, and the rows must be equal."""
        if len(self._rows) < len(rows) < 2 * len(self._rows) - 1:
            self.notes.append("skipped the empty lines inside the picture")
        symbols = self._marks - self._letters
        if FREE not in symbols and len(symbols) < 2 and not (BLOCKED in symbols and self._letters):
            return
        packed = [TextLine(row.number, row.text.replace(BLANK, "")) for row in self._rows]
        widths = [len(row.text) for row in packed]
        usual = Counter(widths).most_common(1)[0][0]
        odd = next((row for row in packed if len(row.text) != usual), None)
        # A pasted picture often loses the indent of its first row alone.
        indents = {len(row.text) - len(row.text.lstrip()) for row in self._rows[odd is None :]}
        shaped = len(indents) > 1 or any(BLANK in row.text.strip() for row in self._rows)
        if symbols == {FREE} and (shaped or (odd and sum(widths) == self._pieces.area)):
            self.notes.append("read the blanks as blocked cells")
        elif odd:
            raise fail(
                self._name, odd, f"the row has {len(odd.text)} cells, but others have {usual}"
            )
        else:
            self._rows = packed
            self.notes += ["closed up the uneven blanks between cells"] * shaped

    def told(self, free: str) -> _Reading:
        if len(free) != 1:
            raise BadInput(f"--free takes a single character, not {free!r}")
        others = self._marks - {free}
        return _Reading(free, len(others) > 1 or not others <= _FILLERS)

    def decide(self, gaps: bool) -> _Reading:
        """The stated marks win, unless only another reading has exactly the pieces' area."""
        stated = self._stated()
        if (
            stated
            and not self.problem(stated)
            and (gaps or self._area(stated) == self._pieces.area)
        ):
            return stated
        exact = [
            other
            for other in self._alternatives()
            if other != stated
            and self._area(other) == self._pieces.area
            and not self.problem(other)
        ]
        if len(exact) == 1:
            mark = "the empty cells" if exact[0].free == BLANK else repr(exact[0].free)
            self.notes.append(
                f"read {mark} as the cells to fill, "
                f"since only that gives the pieces' area of {self._pieces.area}"
            )
            return exact[0]
        if stated is None:
            raise self._undecided()
        problem = self.problem(stated)
        if problem and self._letters and self._letters <= _FILLERS:
            raise BadInput(
                problem.plain, ". If it is no piece, name the free cells' mark: --free CHAR"
            )
        return stated

    def _stated(self) -> _Reading | None:
        standard = _Reading(FREE, True)
        if len(self._marks) == 1 and FREE not in self._marks:
            (mark,) = self._marks
            named = any(piece.name[0] == mark for piece in self._pieces) and self.solid
            if mark.isalpha() and (named or mark not in _FILLERS) and not self.problem(standard):
                return standard
            return (
                None
                if mark == BLOCKED and self._spreadsheet and self._has_blanks()
                else _Reading(mark, False)
            )
        return standard if self._marks - self._letters <= {FREE, BLOCKED} else None

    def _alternatives(self) -> list[_Reading]:
        blank = [BLANK] if self._spreadsheet and FREE not in self._marks else []
        if len(self._marks - self._letters) > _MOST_SYMBOLS:
            return []
        if not self._letters <= _FILLERS and len(self._marks) > 1:
            return [
                _Reading(mark, True) for mark in [*blank, *self._marks - self._letters - {BLOCKED}]
            ]
        return [_Reading(mark, False) for mark in [*sorted(self._marks), *blank]]

    def _has_blanks(self) -> bool:
        return any(BLANK in row.text for row in self._rows)

    def _undecided(self) -> BadInput:
        strange = self._marks - self._letters - {FREE, BLOCKED} or self._marks
        row = next(row for row in self._rows if strange & set(row.text))
        marks = ", ".join(map(repr, sorted(strange)[:6]))
        return fail(
            self._name,
            row,
            f"cannot tell what {marks} stands for. "
            "Use '.' for a free cell and '#' for a blocked one",
            ", or name the free cells' mark: --free CHAR",
        )

    def picture(self, reading: _Reading) -> list[TextLine]:
        """The rows in clean marks, without margins of blanks unless blanks are the free cells."""
        rows, left, right = self._rows, 0, max(len(row.text) for row in self._rows)
        if reading.free != BLANK:
            used = [index for index, row in enumerate(rows) if row.text.strip()]
            rows = rows[used[0] : used[-1] + 1]
            left = min(len(r.text) - len(r.text.lstrip()) for r in rows if r.text.strip())
            right = max(len(row.text.rstrip()) for row in rows)
        if max(len(rows), right - left) > MAX_SIDE:
            raise fail(
                self._name, rows[0], f"the board is over the limit of {MAX_SIDE} cells a side"
            )
        clean = dict.fromkeys(map(ord, self._marks | {BLANK}), BLOCKED)
        if reading.letters_are_pieces:
            clean |= {ord(letter): letter for letter in self._letters}
        clean[ord(reading.free)] = FREE
        texts = [row.text.ljust(right)[left:right].translate(clean) for row in rows]
        lead = BLOCKED * (self._has_blanks() and self._hangs_together_shifted(texts))
        return [TextLine(row.number, lead + text) for row, text in zip(rows, texts, strict=True)]

    def _hangs_together_shifted(self, rows: list[str]) -> bool:
        """Blanks do not show where a picture starts, and so which of its triangles point up."""
        lattice = self._ground.lattice
        if lattice.can_shift((0, 1)):
            return False
        cells = {
            (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark != BLOCKED
        }
        pairs = [lattice.can_shift((r, c)) for r, c in cells if (r + 1, c) in cells]
        return 2 * sum(pairs) < len(pairs)

    def _area(self, reading: _Reading) -> int:
        return sum(len(row.text) - row.text.count(BLOCKED) for row in self.picture(reading))

    def problem(self, reading: _Reading) -> BadInput | None:
        rows = self.picture(reading)
        if not self._area(reading):
            return fail(self._name, rows[0], f"the board has no free cell ({reading.free!r})")
        if reading.letters_are_pieces and self._letters:
            board, letters = parse_picture("\n".join(row.text for row in rows), self._ground)
            try:
                read_letters(board, self._pieces, letters)
            except LetterError as error:
                return fail(self._name, rows[error.cell[0]], str(error))
        return None
