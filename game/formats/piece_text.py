"""Piece sets whose items may be files of pictures."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from game.errors import BadInput
from game.formats.captions import BACKGROUND, drawn_rows
from game.formats.lines import TextLine, fail, line_numbers
from game.formats.markup import split_lines
from game.formats.text import read_pages
from game.geometry.lattices import Cell
from game.geometry.sets import MAX_DIFFERENT, MAX_PIECE_CELLS, is_named, split_copies
from game.geometry.shapes import Shape, canonical, format_shape, normalise, regions

MAX_DRAWN_CELLS = 250_000

Notify = Callable[[str], None]


def resolve_files(spec: str, notify: Notify) -> str:
    """The same set with each file replaced by its pieces' pictures, so that it stands alone."""
    items, picture = [], cache(format_shape)
    for item in [spec] if _is_file(split_copies(spec)[0]) else spec.split(","):
        word, copies = split_copies(item)
        if _is_file(word):
            for name, text in read_pages(Path(word)).items():
                items += [picture(shape) + copies for shape in read_pieces(text, name, notify)]
        else:
            items.append(item)
    return ",".join(items)


def _is_file(word: str) -> bool:
    try:
        return bool(word) and not is_named(word) and Path(word).exists()
    except (OSError, ValueError):
        return False


def read_pieces(text: str, name: str, notify: Notify = lambda _: None) -> list[Shape]:
    """Each connected group of one mark is a piece. Blank lines and titles part the pictures."""
    marks = set(text[:10_000]) - set(BACKGROUND + '\t\r\n,;|"')
    _check_cells(max(map(text.count, marks), default=0), name)  # at once, where that is plain
    return read_shapes(split_lines(text, name), name, notify)


def read_shapes(lines: list[TextLine], name: str, notify: Notify) -> list[Shape]:
    def note(text: str) -> None:
        notify(f"{name}: {text}")

    rows = _one_case(drawn_rows(lines, name, note), note)
    blocks = [list(run) for drawn, run in groupby(rows, lambda row: bool(row.text)) if drawn]
    background = BACKGROUND + _ground(blocks, name, note)
    counts = Counter("".join(row.text for row in rows))
    _check_cells(sum(count for mark, count in counts.items() if mark not in background), name)
    shapes, singles, seen, different = [], [], set[Shape](), set[Shape]()
    for line, shape in _shapes(blocks, background):
        if len(shape) > MAX_PIECE_CELLS:
            raise fail(
                name, line, f"a piece has {len(shape)} cells; the limit is {MAX_PIECE_CELLS}"
            )
        shapes.append(shape)
        if shape not in seen:
            seen.add(shape)
            different.add(canonical(shape))
        singles += [line.number] * (len(shape) == 1)
        if len(different) > MAX_DIFFERENT:
            raise fail(name, line, f"the set is over the limit of {MAX_DIFFERENT} different pieces")
    if not shapes:
        raise BadInput(f"{name}: the file has no picture of a piece; draw each with '#'")
    if 0 < len(singles) < len(shapes):
        where = line_numbers(singles)
        note(f"{len(singles)} of its {len(shapes)} pieces are single squares ({where})")
    return shapes


def _check_cells(cells: int, name: str) -> None:
    if cells > MAX_DRAWN_CELLS:
        raise BadInput(f"{name}: its pieces are over the limit of {MAX_DRAWN_CELLS:,} cells in all")


def _one_case(rows: list[TextLine], note: Notify) -> list[TextLine]:
    """Capitals are no other piece if the mark is a cross, or if they only begin the rows."""
    letters = {mark for mark in set("".join(row.text for row in rows)) if mark.isalpha()}
    lower = {letter.lower() for letter in letters}
    if len(lower) == len(letters):
        return rows
    mixed = [row.number for row in rows if row.text != row.text.lower()]
    rests = "".join(row.text.lstrip(BACKGROUND)[1:] for row in rows)
    if not lower <= {"x", "o"} and rests != rests.lower():
        return rows
    note(f"took the capitals on {line_numbers(mixed)} for the same mark as the small letters")
    return [TextLine(number, text.lower()) for number, text in rows]


def _ground(blocks: list[list[TextLine]], name: str, note: Notify) -> str:
    """A mark that is background in this file, though it could draw a piece in another."""
    used = [set("".join(row.text for row in block)) - {" "} for block in blocks]
    marks = set[str]().union(*used)
    if {mark.lower() for mark in marks} == {"x", "o"}:
        return "oO"
    mixed = [block for block, own in zip(blocks, used, strict=True) if len(own) > 1]
    if not mixed or not marks.isdisjoint(BACKGROUND) or all(map(str.isalnum, marks)):
        return ""
    if "⬛" in marks and all("⬛" in own for own in used if len(own) > 1):
        ground = "⬛"
    elif len(marks) == 2 and "#" in marks and all("#" in own for own in used):
        (ground,) = marks - {"#"}
    elif len(marks) == 2 and len(mixed) > 1:
        both = " and ".join(map(repr, sorted(marks)))
        raise fail(name, mixed[0][0], f"cannot tell which of {both} is background; use '.' for it")
    else:
        return ""
    note(f"took {ground!r} for background, as on line {mixed[0][0].number}")
    return ground


def _shapes(blocks: list[list[TextLine]], background: str) -> Iterator[tuple[TextLine, Shape]]:
    """Each piece, with its first line."""

    @lru_cache(maxsize=256)
    def groups(texts: tuple[str, ...]) -> list[tuple[int, Shape]]:
        by_mark: defaultdict[str, list[Cell]] = defaultdict(list)
        for row, text in enumerate(texts):
            for column, mark in enumerate(text):
                if mark not in background:
                    by_mark[mark].append((row, column))
        found = sorted((group for cells in by_mark.values() for group in regions(cells)), key=min)
        return [(min(group)[0], normalise(group)) for group in found]

    for block in blocks:
        for row, shape in groups(tuple(line.text for line in block)):
            yield block[row], shape
