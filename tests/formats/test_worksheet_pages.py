"""The marks on worksheets' pages, before they become a PDF."""

import pickle
from collections import Counter
from math import dist

import pytest

from game.formats.level_file import Level
from game.formats.worksheets.booklet import PageSetup
from game.formats.worksheets.marks import BLACK, WHITE, Disc, Dots, Fill, Lines, Text
from game.formats.worksheets.nesting import nest
from game.geometry.sets import parse_pieces
from game.queries.printing import prepare_booklet, preview_booklet
from game.solver.limits import never
from tests.support import CATALOG, slow


def preview(levels, key=False, **choices):
    levels = [CATALOG.get(level) if isinstance(level, str) else level for level in levels]
    booklet, _ = prepare_booklet(never, levels, key)
    return preview_booklet(never, booklet, PageSetup(**choices))


def marks(page, kind):
    return [mark for _, _, mark in page.all_marks() if isinstance(mark, kind)]


def assert_nothing_overlaps_or_leaves_the_page(page):
    boxes = []
    for x, y, mark in page.all_marks():
        points = []
        if isinstance(mark, Lines):
            points = [point for path in mark.paths for point in path]
        elif isinstance(mark, Text):
            half = mark.size * 0.12
            points = [(mark.left, mark.middle - half), (mark.left + mark.width, mark.middle + half)]
            boxes.append(([(x + across, y + down) for across, down in points], mark.text))
        for across, down in points:
            assert 7 < x + across < page.width - 7
            assert 7 < y + down < page.height - 7
    for index, (((left, top), (right, bottom)), text) in enumerate(boxes):
        for ((x1, y1), (x2, y2)), other in boxes[:index]:
            assert x2 <= left or right <= x1 or y2 <= top or bottom <= y1, (text, other)


@pytest.mark.parametrize("step", [37, *slow(1)])
@pytest.mark.parametrize("per_page", [1, 6])
def test_the_bundled_levels_stay_on_the_page(per_page, step):
    levels = [level for chapter in CATALOG.chapters for level in chapter.levels]
    for page in preview(levels[::step][:500], per_page=per_page).pages:
        assert_nothing_overlaps_or_leaves_the_page(page)


def test_long_words_are_cut_short_or_refused_and_never_overflow():
    level = Level("a", "Title " * 99, {"board": "3x5", "pieces": "LPV"}, goal="Goal " * 999)
    for page in preview([level] * 2, key=True, per_page=2).pages:
        assert_nothing_overlaps_or_leaves_the_page(page)
    wide = Level("a", "W" * 999, level.definition, goal="W" * 999)
    assert "put fewer puzzles on a page" in preview([wide] * 6, per_page=6)


def test_dark_squares_and_given_pieces_are_dotted_in_black_and_holes_are_dark():
    def page(level):
        return preview([level], lessons=False).pages[0]

    assert len(marks(page("school-parity"), Dots)) == 12
    assert len(marks(page("finish-acorn"), Dots)) == 9
    corner_hole = Level("a", "A", {"board": "#...\n.#..\n....", "pieces": "LP"})
    (hole,) = (fill for fill in marks(page(corner_hole), Fill) if fill.grey < 128)
    assert set(hole.corners) == {(20, 20), (40, 20), (40, 40), (20, 40)}


def test_the_size_of_a_cell_is_a_triangles_side():
    page, _ = preview(["hexiamond-ladder-4"], cell=18).pages
    lines = max(marks(page, Lines), key=lambda lines: len(lines.paths))
    assert [dist(*path) for path in lines.paths] == pytest.approx([18] * len(lines.paths), abs=0.01)


def test_knights_and_morphs_get_counters_in_place_of_pieces():
    *_, knights = preview(["knights-one", "knights-five"]).pages
    assert Counter(disc.grey for disc in marks(knights, Disc)) == {WHITE: 5, BLACK: 5}
    *_, morph = preview(["morph-distance-b"]).pages
    assert [len(lines.paths[0]) for lines in marks(morph, Lines)].count(5) == 5


def test_pieces_with_arrows_are_printed_with_them():
    def bent_lines(pieces):
        *_, page = preview([Level("a", "A", {"board": "1x5", "pieces": pieces})]).pages
        return [len(path) for lines in marks(page, Lines) for path in lines.paths].count(3)

    assert (bent_lines("arrow-pentominoes.I"), bent_lines("I")) == (4, 0)  # one cell has the name


def test_pieces_are_nested_in_the_solvers_process_too():
    sent = pickle.loads(pickle.dumps(prepare_booklet(never, [CATALOG.get("classic-6x10")], False)))
    assert len(preview_booklet(never, sent.booklet, PageSetup(cell=25.4)).pages) == 2


@pytest.mark.parametrize("flip", [True, False])
def test_nested_pieces_lie_apart_in_ways_that_they_may(flip):
    pieces = list(parse_pieces("pentominoes", flip))[:12]
    placed = nest(pieces, 9, 7)
    cells = {(row + r, column + c) for _, shape, row, column in placed for r, c in shape}
    assert len(cells) == 60
    assert all(0 <= row < 9 and 0 <= column < 7 for row, column in cells)
    assert all(shape in piece.orientations for piece, shape, _, _ in placed)
