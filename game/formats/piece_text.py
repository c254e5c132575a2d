"""Reading pieces from files of pictures. Each connected group of one mark is a piece."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from game.errors import BadInput
from game.formats.captions import drawn_rows
from game.formats.ink import BACKGROUND
from game.formats.layer_text import Picture, group_layers, has_layer_titles, split_pictures
from game.formats.lines import TextLine, line_error, line_numbers, note_about
from game.formats.markup import split_lines
from game.formats.text import read_pages
from game.formats.text_grid import split_cells
from game.geometry.lattices import CUBES, Cell, cube
from game.geometry.sets import MAX_DIFFERENT, MAX_PIECE_CELLS, is_named, split_copies
from game.geometry.shapes import Shape, canonical, format_shape, normalise, regions
from game.geometry.surfaces import MAX_SIDE
from game.words import amount, gettext, ngettext

MAX_DRAWN_CELLS = 250_000

_CHARACTERS_SAMPLED = 10_000
_SEPARATORS = '\t\r\n,;|"'

Notify = Callable[[str], None]


def resolve_files(spec: str, notify: Notify) -> str:
    """Replace each file in a `--pieces` value by its pieces' shapes, so that it stands alone."""
    # A file's name may have a comma in it.
    whole_name, _ = split_copies(spec)
    items = [spec] if _is_file(whole_name) else spec.split(",")
    write_shape = cache(format_shape)
    resolved = []
    for item in items:
        word, copies = split_copies(item)
        if _is_file(word):
            for name, text in read_pages(Path(word)).items():
                shapes = read_pieces(text, name, notify)
                resolved += [write_shape(shape) + copies for shape in shapes]
        else:
            resolved.append(item)
    return ",".join(resolved)


def _is_file(word: str) -> bool:
    """Return whether a word names a file. The name of a piece or a set never does."""
    try:
        return bool(word) and not is_named(word) and Path(word).exists()
    except (OSError, ValueError):
        return False


def read_pieces(text: str, name: str, notify: Notify = lambda _: None) -> list[Shape]:
    """Read the pieces that are drawn in a file's text. `name` begins each note and error."""
    # Refuse a huge file at once, before the slow work.
    marks = set(text[:_CHARACTERS_SAMPLED]) - set(BACKGROUND + _SEPARATORS)
    _check_cells(max(map(text.count, marks), default=0), name)

    def note(text: str) -> None:
        notify(note_about(name, text))

    if has_layer_titles(text):
        return _read_solid_shapes(split_pictures(text, name, keep_letters=True), name, note)
    return read_shapes(split_lines(text, name), name, note)


def _read_solid_shapes(pictures: list[Picture], name: str, note: Notify) -> list[Shape]:
    """Read the pieces that are drawn in titled layers, and the flat ones in the other pictures."""
    solids = group_layers(pictures, name)
    solids += [[picture] for picture in pictures if picture.number is None]
    drawings = [_layer_rows(layers, name) for layers in solids]
    blocks = [[row for rows in drawing for row in rows] for drawing in drawings]
    background = BACKGROUND + _extra_background(blocks, name, note)
    shapes = []
    lines_of_cubes = []
    for drawing in drawings:
        for group in _solid_groups(drawing, background):
            layer, row, _ = CUBES.coordinates(min(group))
            line = drawing[layer][row]
            _check_size(len(group), name, line)
            shapes.append(normalise(group, CUBES))
            if len(group) == 1:
                lines_of_cubes.append(line.number)
    if not shapes:
        raise _no_piece(name)
    if 0 < len(lines_of_cubes) < len(shapes):
        note(_note_on_squares(lines_of_cubes, len(shapes)))
    return shapes


def _layer_rows(layers: list[Picture], name: str) -> list[list[TextLine]]:
    """Return the rows of each layer, with a character for each cube. Refuse uneven layers."""
    height = len(layers[0].rows)
    for layer in layers:
        if len(layer.rows) != height:
            cause = gettext(
                "the layers of a piece must all have as many rows; draw an empty row with '.'"
            )
            raise line_error(name, layer.rows[0], cause)
    if height > MAX_SIDE:
        cause = gettext("the picture has more than {limit} rows").format(limit=MAX_SIDE)
        raise line_error(name, layers[0].rows[0], cause)
    rows, _ = split_cells([row for layer in layers for row in layer.rows], name)
    return [rows[top : top + height] for top in range(0, len(rows), height)]


def _solid_groups(layers: list[list[TextLine]], background: str) -> list[frozenset[Cell]]:
    """Return each connected group of one mark in some layers, in reading order."""
    cubes_by_mark: defaultdict[str, list[Cell]] = defaultdict(list)
    for layer, rows in enumerate(layers):
        for row, line in enumerate(rows):
            for column, mark in enumerate(line.text):
                if mark not in background:
                    cubes_by_mark[mark].append(cube(layer, row, column))
    groups = [group for cubes in cubes_by_mark.values() for group in regions(cubes, CUBES.beside)]
    return sorted(groups, key=min)


def read_shapes(lines: list[TextLine], name: str, note: Notify) -> list[Shape]:
    """Read the pieces that are drawn in some lines. Blank lines and titles part the pictures."""
    rows = _in_one_case(drawn_rows(lines, name, note), note)
    blocks = [list(run) for drawn, run in groupby(rows, lambda row: bool(row.text)) if drawn]
    background = BACKGROUND + _extra_background(blocks, name, note)
    counts = Counter("".join(row.text for row in rows))
    _check_cells(sum(count for mark, count in counts.items() if mark not in background), name)
    shapes = []
    lines_of_squares = []
    seen: set[Shape] = set()
    different: set[Shape] = set()
    for line, shape in _shapes(blocks, background):
        _check_size(len(shape), name, line)
        if shape not in seen:  # `canonical` is slow.
            seen.add(shape)
            different.add(canonical(shape))
        if len(different) > MAX_DIFFERENT:
            cause = gettext("the set is over the limit of {limit} different pieces")
            raise line_error(name, line, cause.format(limit=MAX_DIFFERENT))
        shapes.append(shape)
        if len(shape) == 1:
            lines_of_squares.append(line.number)
    if not shapes:
        raise _no_piece(name)
    if 0 < len(lines_of_squares) < len(shapes):
        note(_note_on_squares(lines_of_squares, len(shapes)))
    return shapes


def _check_size(cells: int, name: str, line: TextLine) -> None:
    """Raise BadInput if the piece that begins on this line has too many cells."""
    if cells > MAX_PIECE_CELLS:
        cause = ngettext(
            "a piece has {count} cell; the limit is {limit}",
            "a piece has {count} cells; the limit is {limit}",
            cells,
        )
        raise line_error(name, line, cause.format(count=cells, limit=MAX_PIECE_CELLS))


def _no_piece(name: str) -> BadInput:
    return BadInput(gettext("the file has no picture of a piece; draw each with '#'")).within(name)


def _note_on_squares(lines: list[int], pieces: int) -> str:
    """Say on which lines the single squares are, since stray marks are read as such."""
    numbers = line_numbers(lines)
    where = ngettext("line {lines}", "lines {lines}", len(set(lines))).format(lines=numbers)
    # Translators: {where} is "line 3" or "lines 3, 5".
    text = ngettext(
        "{count} of its {total} pieces is a single square ({where})",
        "{count} of its {total} pieces are single squares ({where})",
        len(lines),
    )
    return text.format(count=len(lines), total=pieces, where=where)


def _check_cells(cells: int, name: str) -> None:
    if cells > MAX_DRAWN_CELLS:
        cause = gettext("its pieces are over the limit of {limit} cells in all")
        raise BadInput(cause.format(limit=amount(MAX_DRAWN_CELLS))).within(name)


def _in_one_case(rows: list[TextLine], note: Notify) -> list[TextLine]:
    """Make capitals small, if the letters are only `x` and `o` or if capitals only begin rows.

    Otherwise a capital is a mark of its own, and draws another piece.
    """
    letters = {mark for mark in set("".join(row.text for row in rows)) if mark.isalpha()}
    small_letters = {letter.lower() for letter in letters}
    if len(small_letters) == len(letters):
        return rows
    after_first_marks = "".join(row.text.lstrip(BACKGROUND)[1:] for row in rows)
    if not small_letters <= {"x", "o"} and after_first_marks != after_first_marks.lower():
        return rows
    lines = {row.number for row in rows if row.text != row.text.lower()}
    text = ngettext(
        "took the capitals on line {lines} for the same mark as the small letters",
        "took the capitals on lines {lines} for the same mark as the small letters",
        len(lines),
    )
    note(text.format(lines=line_numbers(lines)))
    return [TextLine(row.number, row.text.lower()) for row in rows]


def _extra_background(blocks: list[list[TextLine]], name: str, note: Notify) -> str:
    """Return the marks that are background in this file, though they could draw in another.

    That is `o` beside `x`, `⬛` beside coloured squares, or the one other mark beside `#`.
    Raises BadInput if either of two marks could be.
    """
    marks_by_block = [set("".join(row.text for row in block)) - {" "} for block in blocks]
    marks = set[str]().union(*marks_by_block)
    if {mark.lower() for mark in marks} == {"x", "o"}:
        return "oO"
    mixed = [block for block, own in zip(blocks, marks_by_block, strict=True) if len(own) > 1]
    if not mixed or not marks.isdisjoint(BACKGROUND) or all(map(str.isalnum, marks)):
        return ""
    first_line = mixed[0][0]
    if all("⬛" in own for own in marks_by_block if len(own) > 1):
        background = "⬛"
    elif len(marks) == 2 and all("#" in own for own in marks_by_block):
        (background,) = marks - {"#"}
    elif len(marks) == 2 and len(mixed) > 1:
        first, second = map(repr, sorted(marks))
        cause = gettext("cannot tell which of {first} and {second} is background; use '.' for it")
        raise line_error(name, first_line, cause.format(first=first, second=second))
    else:
        return ""
    text = gettext("took {mark} for background, as on line {line}")
    note(text.format(mark=repr(background), line=first_line.number))
    return background


def _shapes(blocks: list[list[TextLine]], background: str) -> Iterator[tuple[TextLine, Shape]]:
    """Yield the first line and the shape of each connected group of one mark."""

    @lru_cache(maxsize=256)  # A file may draw the same picture thousands of times.
    def shapes_in(texts: tuple[str, ...]) -> list[tuple[int, Shape]]:
        cells_by_mark: defaultdict[str, list[Cell]] = defaultdict(list)
        for row, text in enumerate(texts):
            for column, mark in enumerate(text):
                if mark not in background:
                    cells_by_mark[mark].append((row, column))
        groups = [group for cells in cells_by_mark.values() for group in regions(cells)]
        found = []
        for group in sorted(groups, key=min):
            top_row, _ = min(group)
            found.append((top_row, normalise(group)))
        return found

    for block in blocks:
        for row, shape in shapes_in(tuple(line.text for line in block)):
            yield block[row], shape
