"""Solids and solid pieces, as people type them."""

import json

import pytest

import game
from game.errors import BadInput
from game.formats.piece_text import read_pieces
from game.geometry.sets import parse_pieces
from game.geometry.shapes import format_shape
from game.queries.sources import Options, level_from_text, levels_from_text

STEP = "Layer 1\n...\n...\n\nLayer 2\n..#\n.##"
PIECES = "P,L4"


def read(text, **options):
    return level_from_text(text, "s.txt", Options(PIECES, **options), lambda note: None)


@pytest.mark.parametrize(
    "text",
    [
        "My step\n\nLAYER 1 (bottom):\n...\n...\nlayer 2 (top):\n..#\n.##\n\nHave fun with it!",
        "Layer 1: the base\n...\n...\nLayer 2 of 2\n..#\n.##",
        "Layer 2\n..#\n.##\n\nLayer 1\n...\n...",
        "## Layer 1\n```\n...\n...\n```\n## Layer 2\n```\n..#\n.##\n```",
        "Layer 1\n-------\n\n. . .\n\n. . .\n\nLayer 2\n-------\n\n. . #\n\n. # #",
        "Layer 1;;\r\n.;.;.\r\n.;.;.\r\n;;\r\nLayer 2;;\r\n.;.;#\r\n.;#;#",
        "Layer 1\n.,.,.,done\n.,.,.,done\n\nLayer 2\n.,.,#,done\n.,#,#,done",
        "2 2 3\nLayer 1\n###\n###\nLayer 2\n##\n#",
        "Layer 1\n111\n111\nLayer 2\n110\n100",
        "Layer 1\n.../...\nLayer 2\n..#/.##",
    ],
)
def test_titled_layers_need_no_option(text):
    assert read(text).definition["board"] == STEP


@pytest.mark.parametrize(
    "text",
    [
        "...\n...\n\n..#\n.##",
        "the base\n...\n...\nthe top\n..#\n.##\n",
        json.dumps([[[1, 1, 1], [1, 1, 1]], [[1, 1, 0], [1, 0, 0]]]),
        STEP,
    ],
)
def test_with_the_option_every_picture_is_a_layer(text):
    assert read(text, layers=True).definition["board"] == STEP


def test_without_the_option_untitled_pictures_stay_flat():
    assert read("...\n...\n\n..#\n.##").definition["board"] == "...\n...\n..#\n.##"
    assert read("Layer 1 of my cake\n...\n...").definition["board"] == "...\n..."


def test_a_row_that_spells_a_word_is_still_a_row():
    text = "Layer 1\nFILNP\nLayer 2\nFILNP"
    assert len(game.solve(text, pieces="domino:5")["pieces"]) == 5


@pytest.mark.parametrize("rows", ["abc", "UVW/XYZ", "a,b,c/d,e,f", "a f/b e/c d"])
def test_letters_in_the_order_of_the_alphabet_are_pieces(rows):
    layer = rows.replace("/", "\n")
    solution = game.solve(f"Layer 1\n{layer}\nLayer 2\n{layer}", pieces="domino:any")
    assert len(solution["pieces"]) == sum(map(str.isalpha, rows))


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("Layer 1\n  a b c\n1 . . .\n2 . . .\nLayer 2\n  a b c\n1 . . #\n2 . # #", 0),
        ("Layer 1\na . . .\nb . . .\nLayer 2\na . . #\nb . # #", 1),
    ],
)
def test_labels_beside_the_layers_are_skipped(text, notes):
    told = []
    level = level_from_text(text, "s.txt", Options(PIECES), told.append)
    assert (level.definition["board"], len(told)) == (STEP, notes)


def test_equal_pictures_that_are_read_as_one_flat_board_get_a_note():
    with pytest.warns(UserWarning, match="For a solid, title the pictures"):
        game.solve("...\n...\n\n..#\n.##", pieces=PIECES)


def test_a_title_that_comes_again_begins_another_solid():
    levels = levels_from_text(f"{STEP}\n\n{STEP}", "s", Options(PIECES), print)
    assert [level.definition["board"] for level in levels] == [STEP, STEP]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Layer 1\n...\n...\nLayer 2\n...", "line 5: layer 2 is 1x3, but layer 1 is 2x3"),
        ("Layer 1\n...\n...\nLayer 2\n..\n..", "line 5: layer 2 is 2x2, but layer 1 is 2x3"),
        ("Layer 1\n...\n..\nLayer 2\n...\n...", "line 3: the row has 2 cells"),
        ("Layer 1\n...\nLayer 3\n...", "layer 2 is missing"),
        ("Layer 1 (top)\n...\nLayer 2\n...", "line 1: layer 1 must be the lowest"),
        ("Layer 1\nLayer 2\n...", "a layer has a title, but no picture"),
        ("Layer 1\n...\n...\n\n...\n...", "line 5: this picture has no title"),
        ("Layer 1  Layer 2\n...      ...", "side by side"),
        ("Layer 1\n...\n...\nLayer 2\n...\n.aa", "line 6: the group of 'a'"),
        ("Layer 1\n" + "." * 61, "outside the limit of 1 to 60 cubes a side"),
    ],
)
def test_a_wrong_solid_names_its_line_and_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("13x13x13", {}, "2000 in its box"),
        ("0x4x5", {}, "outside the limit"),
        ("3x4x5", {"wrap": "torus"}, "a solid cannot be glued"),
        (STEP, {"wrap": "cylinder"}, "a solid cannot be glued"),
        ("3x4x5", {"flip": False}, "one-sided"),
        ("3x4x5", {"pieces": "hexiamonds"}, "cannot go in a solid"),
        ("3x9", {"pieces": "soma"}, "the pieces are solid, but the board is flat"),
        ("...\n\n...", {"pieces": "soma"}, "add --layers"),
        ("2x2x2", {"pieces": "#.|.#"}, "several parts"),
        ('kind = "packing"\nboard = "3x4x5"', {}, "only pieces made of squares"),
        ('format = 1\n[[level]]\nboard = "Layer 1/../Layer 2/..."', {}, "layer 2 is 1x3"),
    ],
)
def test_what_cannot_be_a_solid_is_refused(board, options, cause):
    with pytest.raises(BadInput, match=cause):
        game.count(board, **options)


def test_pieces_drawn_in_layers_beside_flat_ones():
    text = "###\n.#.\n\nLayer 1\n##.##\n#..#.\nLayer 2\n#...#\n.....\n\nLayer 1\n##\nLayer 2\n#."
    spec = ",".join(map(format_shape, read_pieces(text, "p.txt")))
    assert parse_pieces(spec).copies == {"P4": 1, "A4": 1, "L3": 1, "T4": 1}


def test_the_uneven_layers_of_a_piece_are_refused():
    with pytest.raises(BadInput, match="line 5: the layers of a piece"):
        read_pieces("Layer 1\n##\n#.\nLayer 2\n#.", "p.txt")
