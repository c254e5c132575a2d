"""Reading a text of pictures: one board, several boards, or a board with its pieces.

The text is first read as one board. If that does not have the pieces' area, it is cut into blocks
of rows at its empty lines and headings, and the other readings are tried.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from game.errors import BadInput
from game.formats.board_text import BoardSettings, BoardText, read_picture
from game.formats.labels import without_labels
from game.formats.lines import TextLine, is_empty, is_prose, is_ruler, line_error, line_numbers
from game.formats.markup import split_lines
from game.formats.piece_text import read_shapes
from game.formats.text_grid import SIZE_LINE
from game.geometry.boards import FREE, parse_picture
from game.geometry.sets import parse_pieces
from game.geometry.shapes import Shape, format_shape, normalise, regions
from game.words import amount, gettext, ngettext

MAX_PICTURES = 1000
MAX_LINES = 50_000

_BOARDS_SAMPLED = 20
"""Of a long file, only so many boards are looked at to decide what kind of file it is."""

_LONGEST_SHARED_ROW = 2000
"""No longer line is searched for boards side by side."""

_MOST_MARKS_WITH_PIECES = 100_000
_LARGEST_LIKELY_PIECE = 8
"""Unless the areas agree exactly, a larger shape is a room or another board, and no piece."""

_NUMBER = re.compile(r"[(#]?[0-9]{1,3}[.)]?")
_FILLED_LINE = re.compile(r"[^\s,;][^\r\n]*")
_SETTING = re.compile(r"""["']?\b(pieces|wrap)["']? ?[:=] ?["'\[]""")

BoardOrError = BoardText | BadInput
"""A board, or why it cannot be read."""


class Boards(NamedTuple):
    """What a text of pictures holds."""

    pictures: list[str | BadInput]
    """Each board in `.`, `#` and letters, or why it cannot be read."""

    notes: list[str]
    """What was assumed, for the user to see."""

    pieces: str | None = None
    """The set that is drawn beside the board, if one is."""


class _Role(Enum):
    """What a line of the text is."""

    GAP = auto()
    SIZE = auto()
    HEADING = auto()
    ROW = auto()


class _Block(NamedTuple):
    """Rows that lie together, and what stands between them and the rows before."""

    rows: list[TextLine]
    size: list[TextLine]
    """The line above that gives their size, if there is one."""

    headed: bool
    """Whether a title, number, ruler or size stands above."""

    spaced: bool
    """Whether a blank line stands above. A spreadsheet's empty row does not count."""


class _BoardAndPieces(NamedTuple):
    """One way to read a text as a board with its pieces drawn beside it."""

    board: BoardText
    shapes: Sequence[Shape]
    line: TextLine
    """The board's first row."""

    @property
    def spare_area(self) -> int:
        """How many more cells the pieces have than the board. Negative if they are too few."""
        return sum(map(len, self.shapes)) - self.board.area


def read_boards(text: str, settings: BoardSettings) -> Boards:
    """Read the boards in a text. Raises BadInput if nothing decides what the text holds."""
    if _has_too_many_lines(text):
        cause = gettext("it is over the limit of {limit} lines for boards")
        raise BadInput(cause.format(limit=amount(MAX_LINES))).within(settings.name)
    lines = split_lines(text, settings.name)
    whole = _attempt(lines, settings)
    blocks = [] if _fits(whole, settings) else _blocks(lines)
    if len(blocks) > MAX_PICTURES and isinstance(whole, BadInput):
        cause = gettext("the file is over the limit of {limit} pictures").format(limit=MAX_PICTURES)
        raise line_error(settings.name, blocks[MAX_PICTURES].rows[0], cause)
    found = None
    if len(blocks) == 1:
        rows = blocks[0].rows
        found = _side_by_side(rows, settings) or _with_loose_pieces(rows, whole, settings)
    elif blocks:
        found = _read_blocks(blocks, whole, settings)
    if found is None:
        if isinstance(whole, BadInput):
            raise whole
        found = _boards([whole])
    if _SETTING.search(text) and not found.pieces:
        found.notes.append(gettext("read only the picture, not the settings beside it"))
    return found


def first_drawing(text: str) -> int | None:
    """Return the number of the line where something like a picture begins, if there is one.

    That is two or more lines together that are not words, and use each mark thrice on average.
    """
    if _has_too_many_lines(text):
        return None
    try:
        lines = split_lines(text, "")
    except BadInput:
        return None
    for block in _blocks(lines):
        marks = "".join("".join(row.text for row in block.rows).split())
        if len(block.rows) > 1 and len(marks) >= 3 * len(set(marks)):
            return block.rows[0].number
    return None


def _has_too_many_lines(text: str) -> bool:
    """Return whether a text is over the limit. Each row of an array counts as a line."""
    return max(len(_FILLED_LINE.findall(text)), text.count("],")) > MAX_LINES


def _attempt(lines: list[TextLine], settings: BoardSettings) -> BoardOrError:
    """Read some lines as one board, and return the error instead of raising it."""
    try:
        return read_picture(lines, settings)
    except BadInput as error:
        return error


def _fits(board: BoardOrError, settings: BoardSettings) -> bool:
    """Return whether a board could be read, and has exactly the pieces' area."""
    return isinstance(board, BoardText) and board.area == settings.pieces.area


def _parts(board: BoardText) -> list[Shape]:
    """Return the connected parts of a board, the largest last."""
    parsed, _ = parse_picture(board.picture)
    return sorted(map(normalise, regions(parsed.free)), key=len)


def _boards(outcomes: Sequence[BoardOrError], *notes: str) -> Boards:
    """Gather the boards that were read, with `notes` before their own notes."""
    found = Boards([], list(notes))
    for outcome in outcomes:
        if isinstance(outcome, BoardText):
            found.pictures.append(outcome.picture)
            found.notes.extend(outcome.notes)
        else:
            found.pictures.append(outcome)
    return found


def _roles(lines: list[TextLine]) -> list[_Role]:
    """Decide what each line is. A number or a ruler is a row if the pictures use its marks."""
    bare = [line.text for line in without_labels(lines)]
    padded = ["", *bare, ""]
    is_words = [
        is_prose(text, above) and is_prose(text, below)
        for above, text, below in zip(padded, bare, padded[2:], strict=False)
    ]
    marks: set[str] = set()
    for text, words in zip(bare, is_words, strict=True):
        if not (words or is_ruler(text) or _NUMBER.fullmatch(text.strip())):
            marks.update(text)

    def role(line: TextLine, text: str, words: bool) -> _Role:
        if is_empty(line):
            return _Role.GAP
        if SIZE_LINE.fullmatch(text) and (re.search("[2-9]", text) or FREE in marks):
            return _Role.SIZE
        is_number = _NUMBER.fullmatch(text) and marks and "1" not in marks
        if words or is_number or (is_ruler(text) and text[0] not in marks):
            return _Role.HEADING
        return _Role.ROW

    return list(map(role, lines, map(str.strip, bare), is_words))


def _blocks(lines: list[TextLine]) -> list[_Block]:
    """Cut the lines into blocks of rows, at gaps and headings."""
    blocks = []
    nothing_yet = _Block([], [], headed=False, spaced=False)
    block = nothing_yet
    for role, run in groupby(zip(_roles(lines), lines, strict=True), key=lambda pair: pair[0]):
        run_lines = [line for _, line in run]
        if role is _Role.ROW:
            blocks.append(block._replace(rows=run_lines))
            block = nothing_yet
        elif role is _Role.SIZE:
            block = block._replace(size=run_lines[-1:], headed=True)
        elif role is _Role.HEADING:
            block = block._replace(headed=True)
        elif any(not line.text.strip() for line in run_lines):
            block = block._replace(spaced=True)
    return blocks


def _read_blocks(
    blocks: list[_Block], whole: BoardOrError, settings: BoardSettings
) -> Boards | None:
    """Read two or more blocks. Returns None if `whole`, the text read as one board, stands.

    The areas decide first, and then the layout. Raises BadInput if neither does.
    """
    outcomes = [_attempt(block.size + block.rows, settings) for block in blocks]
    boards = [board for board in outcomes if isinstance(board, BoardText)]
    fitting = [board for board in boards if _fits(board, settings)]
    starts = line_numbers(block.rows[0].number for block in blocks)
    note = ngettext(
        "read {count} board, from line {lines}",
        "read {count} boards, from lines {lines}",
        len(blocks),
    )
    several = _boards(outcomes, note.format(count=len(blocks), lines=starts))

    joined = _attempt([row for block in blocks for row in block.rows], settings)
    if _fits(joined, settings) and not fitting:
        note = gettext("joined the rows from lines {lines} into one board")
        return _boards([joined], note.format(lines=starts))
    connected = [board for board in fitting[:_BOARDS_SAMPLED] if len(_parts(board)) == 1]
    if len(connected) > 1:
        return several
    drawn = _best_board_and_pieces(blocks, settings)
    if drawn and drawn.spare_area == 0:
        return _with_pieces(drawn)
    if all(block.size for block in blocks):
        return several
    if drawn and drawn.spare_area > 0:
        return _with_pieces(drawn)
    if drawn and not _has_dots_outside(drawn.line, blocks):
        raise _too_few_pieces(drawn, settings)

    are_apart = bool(fitting) or all(block.headed for block in blocks[1:])
    if not boards or (not are_apart and any(len(block.rows) == 1 for block in blocks)):
        return None  # a stray blank line, or a broken row
    has_blank_line = any(block.spaced for block in blocks[1:])
    if isinstance(whole, BoardText) and not fitting and not has_blank_line:
        note = gettext("took the rows from lines {lines} for one board")
        return _boards([whole], note.format(lines=starts))
    largest_piece = max(piece.size for piece in settings.pieces)
    is_small = [len(_parts(board)[-1]) <= largest_piece for board in boards[:_BOARDS_SAMPLED]]
    alike = all(is_small) or not any(is_small)
    if alike and (are_apart or isinstance(whole, BadInput)):
        return several
    if drawn:
        raise _too_few_pieces(drawn, settings)
    cause = gettext(
        "cannot tell whether this is more of the board, another board, or pieces. Close the gap "
        "for one board; put a title over each of several; pieces must be enough for their board"
    )
    raise line_error(settings.name, blocks[1].rows[0], cause)


def _has_dots_outside(first_row: TextLine, blocks: list[_Block]) -> bool:
    """Return whether any block but the one that begins at `first_row` has a `.`.

    Such a block may be more of the board, whose blocked cells only look like pieces.
    """
    others = [block for block in blocks if block.rows[0] != first_row]
    return any(FREE in row.text for block in others for row in block.rows)


def _side_by_side(rows: list[TextLine], settings: BoardSettings) -> Boards | None:
    """Read boards that have blank columns between them, if each has the pieces' area."""
    if any(len(row.text) > _LONGEST_SHARED_ROW for row in rows):
        return None
    used = {column for row in rows for column, mark in enumerate(row.text) if mark not in " ,;"}
    outline = "".join("x" if column in used else " " for column in range(max(used, default=0) + 1))
    # One blank column only spaces the cells of a board.
    spans = [match.span() for match in re.finditer(r"x(?: ?x)*", outline)]
    if len(spans) < 2:
        return None
    boards = []
    for left, right in spans:
        board = _attempt([TextLine(number, text[left:right]) for number, text in rows], settings)
        if not _fits(board, settings):
            return None
        boards.append(board)
    note = ngettext(
        "read {count} board side by side", "read {count} boards side by side", len(boards)
    )
    return _boards(boards, note.format(count=len(boards)))


def _with_loose_pieces(
    rows: list[TextLine], whole: BoardOrError, settings: BoardSettings
) -> Boards | None:
    """Read shapes in one mark on a blank ground as a board, the largest, and its pieces.

    Raises BadInput if they look like pieces, but are too few.
    """
    marks = set("".join(row.text for row in rows)) - set(" \t,;")
    if isinstance(whole, BadInput) or len(marks) > 1:
        return None
    *shapes, largest = _parts(whole)
    if len(shapes) < 2:
        return None
    # A shape is written with `#` for its cells and `/` between its rows.
    picture = format_shape(largest).translate(str.maketrans("#./", ".#\n"))
    drawn = _BoardAndPieces(BoardText(picture, []), shapes, rows[0])
    if drawn.spare_area != 0 and not _look_like_pieces(drawn, settings):
        return None
    if drawn.spare_area < 0:
        raise _too_few_pieces(drawn, settings)
    note = ngettext(
        "read the largest shape as the board, and the other {count} as its piece",
        "read the largest shape as the board, and the other {count} as its pieces",
        len(shapes),
    )
    return _with_pieces(drawn, note.format(count=len(shapes)))


def _best_board_and_pieces(blocks: list[_Block], settings: BoardSettings) -> _BoardAndPieces | None:
    """Choose a block as the board: best, one that has just the area of the other blocks' shapes."""
    likely = None
    for drawn in _boards_and_pieces(blocks, settings):
        if drawn.spare_area == 0:
            return drawn
        if likely is None and _look_like_pieces(drawn, settings):
            likely = drawn
    return likely


def _boards_and_pieces(blocks: list[_Block], settings: BoardSettings) -> Iterator[_BoardAndPieces]:
    """Try the largest, the last and the first block as the board, with the others as pieces."""
    sizes = [sum(len(row.text.replace(" ", "")) for row in block.rows) for block in blocks]
    if sum(sizes) > _MOST_MARKS_WITH_PIECES:
        return
    for index in dict.fromkeys([sizes.index(max(sizes)), len(blocks) - 1, 0]):
        block = blocks[index]
        piece_lines = []
        for other in blocks[:index] + blocks[index + 1 :]:
            piece_lines += [*other.rows, TextLine(0, "")]
        notes: list[str] = []
        try:
            shapes = read_shapes(piece_lines, settings.name, notes.append)
            own_settings = settings._replace(pieces=parse_pieces(_as_set(shapes)), gaps=False)
            board = read_picture(block.size + block.rows, own_settings)
        except BadInput:
            continue
        if len(_parts(board)[-1]) > max(map(len, shapes)):
            yield _BoardAndPieces(board._replace(notes=notes + board.notes), shapes, block.rows[0])


def _look_like_pieces(drawn: _BoardAndPieces, settings: BoardSettings) -> bool:
    """Return whether shapes are a board's pieces, although their area is not the board's.

    They must be several, small beside the board, and more than stray marks. Where gaps are allowed
    or pieces come in any number, a board in several parts is as likely.
    """
    if settings.gaps or settings.pieces.area is None or len(drawn.shapes) < 2:
        return False
    largest_allowed = min(_LARGEST_LIKELY_PIECE, drawn.board.area // 2)
    return all(1 < len(shape) <= largest_allowed for shape in drawn.shapes)


def _as_set(shapes: Sequence[Shape]) -> str:
    """Write shapes as a set of pieces, in the form that `--pieces` takes."""
    return ",".join(map(format_shape, shapes))


def _with_pieces(drawn: _BoardAndPieces, note: str = "") -> Boards:
    """Return a board and its pieces. The default `note` says at which line the board is."""
    if not note:
        note = ngettext(
            "read the shape at line {line} as the board, and the other {count} as its piece",
            "read the shape at line {line} as the board, and the other {count} as its pieces",
            len(drawn.shapes),
        ).format(line=drawn.line.number, count=len(drawn.shapes))
    notes = [note]
    if drawn.spare_area:
        spare = gettext(
            "the pieces have an area of {pieces} and the board of {board}, so some are left over"
        )
        area = drawn.board.area
        notes.append(spare.format(pieces=area + drawn.spare_area, board=area))
    return Boards([drawn.board.picture], notes + drawn.board.notes, _as_set(drawn.shapes))


def _too_few_pieces(drawn: _BoardAndPieces, settings: BoardSettings) -> BadInput:
    cause = gettext(
        "this looks like a board and its pieces, but the board has an area of {board} and the "
        "pieces of only {pieces}. If it is all one board, draw it as one picture in '.' and '#'"
    )
    area = drawn.board.area
    cause = cause.format(board=area, pieces=area + drawn.spare_area)
    return line_error(settings.name, drawn.line, cause)
