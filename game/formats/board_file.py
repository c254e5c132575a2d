"""What a text of pictures holds: one board, several, or a board and its pieces."""

import re
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.errors import BadInput
from game.formats.board_text import BoardText, Terms, read_picture
from game.formats.labels import without_labels
from game.formats.lines import TextLine, fail, is_empty, is_prose, is_ruler, line_numbers
from game.formats.markup import split_lines
from game.formats.piece_text import read_shapes
from game.formats.text_grid import SIZE_LINE
from game.geometry.boards import FREE, parse_picture
from game.geometry.sets import parse_pieces
from game.geometry.shapes import Shape, format_shape, normalise, regions

MAX_PICTURES = 1000
MAX_LINES = 50_000

_NUMBER = re.compile(r"[(#]?[0-9]{1,3}[.)]?")

Outcome = BoardText | BadInput


class Boards(NamedTuple):
    pictures: list[str | BadInput]
    notes: list[str]
    pieces: str | None = None
    """The set that is drawn beside the board, if one is."""


class _Block(NamedTuple):
    """Rows that lie together, and what stands between them and the rows before."""

    rows: list[TextLine]
    size: list[TextLine]
    headed: bool
    spaced: bool
    """Whether a line is blank there; a spreadsheet's empty row is not."""


def read_boards(text: str, terms: Terms) -> Boards:
    """The pieces' area decides, then headings and widths. Raises BadInput if nothing does."""
    if max(len(re.findall(r"[^\s,;][^\r\n]*", text)), text.count("],")) > MAX_LINES:
        raise BadInput(f"{terms.name}: it is over the limit of {MAX_LINES:,} lines for boards")
    lines = split_lines(text, terms.name)
    whole = _attempt(lines, terms)
    blocks = [] if _fits(whole, terms) else _blocks(lines)
    if len(blocks) > MAX_PICTURES and isinstance(whole, BadInput):
        cause = f"the file is over the limit of {MAX_PICTURES} pictures"
        raise fail(terms.name, blocks[MAX_PICTURES].rows[0], cause)
    found = _several(blocks, whole, terms) if blocks else None
    if found is None and isinstance(whole, BadInput):
        raise whole
    found = found or _boards([whole])
    if re.search(r"""["']?\b(pieces|wrap)["']? ?[:=] ?["'\[]""", text) and not found.pieces:
        found.notes.append(f"{terms.name}: read only the picture, not the settings beside it")
    return found


def _attempt(lines: list[TextLine], terms: Terms) -> Outcome:
    try:
        return read_picture(lines, terms)
    except BadInput as error:
        return error


def _fits(board: Outcome, terms: Terms) -> bool:
    return isinstance(board, BoardText) and board.area == terms.pieces.area


def _parts(board: BoardText) -> list[Shape]:
    """Its connected parts, the largest last."""
    return sorted(map(normalise, regions(parse_picture(board.picture)[0].free)), key=len)


def _boards(outcomes: list[Outcome], *notes: str) -> Boards:
    read = [note for each in outcomes if isinstance(each, BoardText) for note in each.notes]
    pictures = [each.picture if isinstance(each, BoardText) else each for each in outcomes]
    return Boards(pictures, [*notes, *read])


def _blocks(lines: list[TextLine]) -> list[_Block]:
    bare = without_labels(lines)
    texts = ["", *(line.text for line in bare), ""]
    words = [
        is_prose(line, texts[index]) and is_prose(line, texts[index + 2])
        for index, line in enumerate(bare)
    ]
    plain = (line for line, prose in zip(bare, words, strict=True) if not (prose or is_ruler(line)))
    marks = set("".join(line.text for line in plain if not _NUMBER.fullmatch(line.text.strip())))

    def role(index: int) -> str:
        line, text = bare[index], bare[index].text.strip()
        if is_empty(lines[index]):
            return "gap"
        if SIZE_LINE.fullmatch(text) and (re.search("[2-9]", text) or FREE in marks):
            return "size"
        numbered = _NUMBER.fullmatch(text) and marks and "1" not in marks
        ruler = is_ruler(line) and text[0] not in marks
        return "heading" if words[index] or numbered or ruler else "row"

    blocks: list[_Block] = []
    size, headed, spaced = list[TextLine](), False, False
    for kind, run in groupby(range(len(lines)), role):
        found = [lines[index] for index in run]
        if kind == "row":
            blocks.append(_Block(found, size, headed, spaced))
            size, headed, spaced = [], False, False
        elif kind == "gap":
            spaced |= any(not line.text.strip() for line in found)
        else:
            size, headed = found[-1:] if kind == "size" else size, True
    return blocks


def _several(blocks: list[_Block], whole: Outcome, terms: Terms) -> Boards | None:
    """Any reading but the whole text as one board."""
    if len(blocks) == 1:
        rows = blocks[0].rows
        return _side_by_side(rows, terms) or _with_loose_pieces(rows, whole, terms)
    each = [_attempt(block.size + block.rows, terms) for block in blocks]
    fitting = [board for board in each if isinstance(board, BoardText) and _fits(board, terms)]
    starts = line_numbers(block.rows[0].number for block in blocks)
    several = _boards(each, f"{terms.name}: read {len(each)} boards, from {starts}")
    joined = _attempt([row for block in blocks for row in block.rows], terms)
    if _fits(joined, terms) and not fitting:
        return _boards([joined], f"{terms.name}: joined the rows from {starts} into one board")
    if sum(len(_parts(board)) == 1 for board in fitting[:20]) > 1:
        return several
    if found := _with_pieces(blocks, terms):
        return found
    if all(block.size for block in blocks):
        return several
    boards = [board for board in each if isinstance(board, BoardText)]
    parted = bool(fitting) or all(block.headed for block in blocks[1:])
    if not boards or (not parted and any(len(block.rows) == 1 for block in blocks)):
        return None  # a stray blank line, or a broken row
    if isinstance(whole, BoardText) and not fitting and not any(b.spaced for b in blocks[1:]):
        return _boards([whole], f"{terms.name}: took the rows from {starts} for one board")
    largest = max(piece.size for piece in terms.pieces)
    piece_like = {len(_parts(board)[-1]) <= largest for board in boards[:20]}
    if len(piece_like) == 1 and (parted or isinstance(whole, BadInput)):
        return several
    raise fail(
        terms.name,
        blocks[1].rows[0],
        "cannot tell whether this is more of the board, another board, or pieces. Close the gap "
        "for one board; put a title over each of several; pieces must have their board's area",
    )


def _side_by_side(rows: list[TextLine], terms: Terms) -> Boards | None:
    """Boards with blank columns between them, if each has the pieces' area."""
    used = {at for row in rows for at, mark in enumerate(row.text[:2000]) if mark not in " ,;"}
    columns = "".join("x" if at in used else " " for at in range(max(used, default=0) + 1))
    spans = [found.span() for found in re.finditer(r"x(?: ?x)*", columns)]
    if len(spans) < 2 or any(len(row.text) > 2000 for row in rows):
        return None
    each = []
    for left, right in spans:
        each.append(_attempt([TextLine(n, text[left:right]) for n, text in rows], terms))
        if not _fits(each[-1], terms):
            return None
    return _boards(each, f"{terms.name}: read {len(each)} boards side by side")


def _with_loose_pieces(rows: list[TextLine], whole: Outcome, terms: Terms) -> Boards | None:
    """Shapes on a blank ground, of which the largest has the area of all the others."""
    marks = set("".join(row.text for row in rows)) - set(" \t,;")
    if isinstance(whole, BadInput) or len(marks) > 1:
        return None
    *pieces, board = _parts(whole)
    if len(pieces) < 2 or 2 * len(board) != whole.area:
        return None
    picture = format_shape(board).translate(str.maketrans("#./", ".#\n"))
    note = f"read the largest shape as the board, and the other {len(pieces)} as its pieces"
    return Boards([picture], [f"{terms.name}: {note}"], ",".join(map(format_shape, pieces)))


def _with_pieces(blocks: list[_Block], terms: Terms) -> Boards | None:
    """One block is the board, if the shapes in the others have just its area."""
    sizes = [sum(len(row.text.replace(" ", "")) for row in block.rows) for block in blocks]
    if sum(sizes) > 100_000:
        return None
    for index in dict.fromkeys([sizes.index(max(sizes)), len(blocks) - 1, 0]):
        board, others = blocks[index], blocks[:index] + blocks[index + 1 :]
        with suppress(BadInput):
            notes: list[str] = []
            lines = [row for block in others for row in [*block.rows, TextLine(0, "")]]
            shapes = list(read_shapes(lines, terms.name, notes.append))
            spec = ",".join(map(format_shape, shapes))
            own = terms._replace(pieces=parse_pieces(spec), gaps=False)
            found = read_picture(board.size + board.rows, own)
            if _fits(found, own) and len(_parts(found)[-1]) > max(map(len, shapes)):
                note = (
                    f"{terms.name}: read the shape at line {board.rows[0].number} as the board, "
                    f"and the other {len(shapes)} as its pieces, since they have its area"
                )
                return Boards([found.picture], [note, *notes, *found.notes], spec)
    return None
