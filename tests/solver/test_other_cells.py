"""Triangles, flexible rhombs, slanted tori and confined sets, each beside a search of its own."""

from dataclasses import replace
from itertools import product
from math import dist

import pytest

import game
from game.geometry.lattices import TRIANGLES
from game.geometry.outlines import centroid
from game.geometry.polyrhombs import standard
from game.geometry.sets import parse_pieces
from game.geometry.shapes import polyominoes
from game.solver.kinds.cover.irreducible import none_so_large
from game.solver.kinds.cover.smallest import small_covers
from game.solver.kinds.tiling.counting import count_tilings
from game.solver.limits import never
from tests.support import legal_placements, level, tiling


def plain_count(cells, options):
    """Options are (piece, cells); each piece is used at most once."""
    if not cells:
        return 1
    fitting = [(piece, own) for piece, own in options if min(cells) in own]
    return sum(
        plain_count(cells - own, [x for x in options if x[0] != piece and not x[1] & own])
        for piece, own in fitting
    )


def groups(board, size):
    found = {frozenset([cell]) for cell in board.free}
    for _ in range(size - 1):
        found = {g | {x} for g in found for cell in g for x in board.neighbours(cell) if x not in g}
    return found


def agrees(puzzle, options):
    assert {(p.piece, p.cells) for p in legal_placements(puzzle, ())} == set(options)
    assert count_tilings(puzzle, ()).raw == plain_count(puzzle.board.free, options) > 0


@pytest.mark.parametrize(
    ("pieces", "count"),
    [
        ("fixed-pentominoes", 63), ("rhombic-pentominoes", 20), ("arrow-pentominoes", 35),
        ("agincourt", 18), ("hexiamonds", 12), ("heptominoes", 108), ("one-sided-tetrominoes", 7),
        ("trirhombs", 3), ("tetrarhombs", 7), ("pentarhombs", 27),
    ],
)  # fmt: skip
def test_the_sizes_of_the_sets(pieces, count):
    assert len(parse_pieces(pieces)) == count


def test_the_j_and_z_tetrominoes_are_mirror_images():
    assert parse_pieces("L4,J4,S4,Z4").copies == {"L4": 2, "S4": 2}
    assert parse_pieces("I4,L4,J4,O4,S4,Z4,T4", False) == parse_pieces("one-sided-tetrominoes")
    assert game.count("#.\n#.\n..", pieces="J4", flip=False)["raw"] == 1
    assert game.count("#.\n#.\n..", pieces="L4", flip=False)["raw"] == 0


@pytest.mark.parametrize(("board", "distinct"), [("6x6", 156), ("4x9", 74), ("3x12", 0)])
def test_the_published_counts_of_the_hexiamonds(board, distinct):
    assert game.count(board, pieces="hexiamonds")["distinct"] == distinct


@pytest.mark.parametrize("blank", ["#", " "])
def test_a_picture_of_triangles_with_a_piece_on_it(blank):
    rows = [blank * (5 - row) + "." * 12 for row in range(6)]
    picture = "\n".join(("#" + row).ljust(18, "#") if blank == "#" else row for row in rows)
    assert game.count(picture, pieces="hexiamonds")["distinct"] == 156
    assert game.hint("##IIIIII\n#......#", pieces="hexiamonds.I:2")["result"] == "solvable"


def test_triangles_agree_with_a_search_by_distances():
    def distances(cells):
        centres = [TRIANGLES.form.apply(centroid(TRIANGLES.corners(cell))) for cell in cells]
        return tuple(sorted(tuple(sorted(round(dist(a, b), 3) for b in centres)) for a in centres))

    puzzle = tiling("##......../#........#/........##", "hexiamonds")
    names = {distances(piece.shape): piece.name for piece in puzzle.pieces}
    agrees(puzzle, [(names[distances(cells)], cells) for cells in groups(puzzle.board, 6)])


@pytest.mark.parametrize("name", ["rhombs-twelve", "tetrarhombs"])
def test_flexible_pieces_fit_just_where_the_board_is_joined_as_they_are(name):
    puzzle = level(name).puzzle
    names, options = {piece.joins: piece.name for piece in puzzle.pieces}, []
    for cells in groups(puzzle.board, len(next(iter(names)))):
        number = {cell: n for n, cell in enumerate(cells)}
        joins = tuple(
            tuple(number.get(x and x[0], -1) for x in puzzle.board.links[c]) for c in number
        )
        options += [(names[key], cells)] if (key := standard(joins)) in names else []
    agrees(puzzle, options)


def test_every_five_rhombs_of_a_large_polygon_are_one_of_the_27():
    puzzle = level("pentarhombs").puzzle
    assert sorted(map(sorted, groups(puzzle.board, 5))) == sorted(
        sorted(p.cells) for p in legal_placements(puzzle, ())
    )


@pytest.mark.parametrize(
    ("rows", "columns", "shift"), [(4, 5, 1), (4, 5, -2), (2, 10, 3), (5, 4, 6)]
)
def test_slanted_tori_agree_with_plain_arithmetic(rows, columns, shift):
    puzzle, options = tiling(f"{rows}x{columns}", "tetrominoes", "torus", shift=shift), set()
    for piece, (top, left) in product(puzzle.pieces, puzzle.board.free):
        for shape in piece.orientations:
            spots = ((top + r, left + c) for r, c in shape)
            cells = frozenset((r % rows, (c + r // rows * shift) % columns) for r, c in spots)
            options |= {(piece.name, cells)} if len(cells) == 4 else set()
    assert count_tilings(puzzle, ()).raw == plain_count(puzzle.board.free, list(options))
    assert {(p.piece, p.cells) for p in legal_placements(puzzle, ())} == options


@pytest.mark.parametrize(
    "pieces", ["fixed-pentominoes", "rhombic-pentominoes", "arrow-pentominoes"]
)
def test_a_confined_set_has_each_way_to_lie_once_and_counts_agree(pieces):
    puzzle = tiling("3x5", pieces)
    options = [(p.piece, p.cells) for p in legal_placements(puzzle, ())]
    assert sorted(sorted(cells) for _, cells in options) == sorted(
        map(sorted, groups(puzzle.board, 5))
    )
    agrees(puzzle, options)
    listed = sum(1 for _ in game.solutions("3x5", pieces=pieces))
    assert listed == game.count("3x5", pieces=pieces)["distinct"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"pieces": "hexiamonds,F"}, "different kinds of cell"),
        ({"pieces": "hexiamonds", "wrap": "torus"}, "cannot be glued"),
        ({"pieces": "tetrarhombs"}, "has a cutting"),
        ({"shift": 1}, "only a torus"),
        ({"pieces": "arrow-pentominoes", "wrap": "mobius"}, "seam flips"),
    ],
)
def test_what_does_not_go_together_is_refused(more, cause):
    with pytest.raises(game.BadInput, match=cause):
        game.count("4x5", **more)


def test_the_covers_of_the_hexiamonds():
    hexiamonds, puzzle = parse_pieces("hexiamonds"), level("cover-hexiamonds").puzzle
    assert [len(small_covers(hexiamonds, cells, never)) for cells in (9, 10)] == [0, 5]
    assert sum(bool(puzzle.score(frozenset(x))) for x in polyominoes(10, TRIANGLES)) == 5
    wide = tiling("/".join(["." * 60] * 50), "hexiamonds", kind="cover", irreducible=True, cells=23)
    assert (none_so_large(wide, never), none_so_large(replace(wide, cells=22), never)) == (
        True,
        False,
    )


def test_the_proof_for_triangles_agrees_with_trying_every_shape():
    puzzle = tiling(
        "/".join(["." * 50] * 40), "tetriamonds", kind="cover", irreducible=True, cells=1
    )
    sizes = range(5, 11)
    largest = max(n for n in sizes for s in polyominoes(n, TRIANGLES) if puzzle.score(frozenset(s)))
    assert [none_so_large(replace(puzzle, cells=n), never) for n in sizes] == [
        n > largest for n in sizes
    ]
