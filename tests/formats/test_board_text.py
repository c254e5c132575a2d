import io
import random

import pytest

from game.errors import BadInput
from game.formats.board_text import BoardSettings, read_picture
from game.formats.markup import split_lines
from game.formats.pictures import board_text, position_text
from game.formats.piece_text import read_pieces
from game.formats.text import MAX_BYTES, stream_pages
from game.geometry.sets import parse_pieces
from game.geometry.shapes import format_shape
from game.geometry.surfaces import Wrap
from game.puzzles.registry import build_puzzle
from game.solver.kinds.tiling.solving import solve_tiling
from tests.support import tiling

ROWS = ["#......#", *["........"] * 2, "...#....", *["........"] * 3, ".......#"]
CLEAN = "\n".join(ROWS)
PENTOMINOES = parse_pieces("pentominoes")


def read(data, pieces=PENTOMINOES, **options):
    data = data.encode() if isinstance(data, str) else data
    text = stream_pages(io.BytesIO(data), "b.txt")["b.txt"]
    return read_picture(split_lines(text, "b.txt"), BoardSettings("b.txt", pieces, **options))


def marked(free, blocked, between=""):
    return "\n".join(between.join(free if mark == "." else blocked for mark in row) for row in ROWS)


PLAIN = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without BOM": CLEAN.encode("utf-16-be"),
    "Windows-1252": f"Échiquier troué\n{CLEAN}".encode("cp1252"),
    "ellipses from a word processor": CLEAN.replace("...", "…").encode("cp1252"),
    "title": f"My board, v2\n\n{CLEAN}",
    "remarks after rows": f"{ROWS[0]}  # top row\n" + "\n".join(ROWS[1:]) + " // last",
    "capital title": f"PUZZLE\n======\n{CLEAN}",
    "comments": f"# four holes\n#\n// from a book...\n{CLEAN}\n\nmade on 2024-05-01\n",
    "size": f"8\n{CLEAN}",
    "two sizes": f"Holes\n8 8\n{CLEAN}",
    "indented": "\n\n" + "\n".join(f"\t  {row}  " for row in ROWS) + "\n\n",
    "all but the first row indented": "\n    ".join(ROWS),
    "double-spaced": "\n\n".join(ROWS),
    "spaces": marked(".", "#", " "),
    "tabs": marked(".", "#", "\t"),
    "fence": f"Here it is:\n```text\n{CLEAN}\n```\nThanks!",
    "slashes": "/".join(ROWS),
    **{f"{mark} and blanks": marked(mark, " ") for mark in "*x#O"},
    "spaced stars": marked("*", " ", " "),
    "CSV": marked("x", "", ","),
    "CSV with a title and margins": "My board;;;;;;;;\n;;;;;;;;\n;"
    + marked("1", "", ";").replace("\n", "\n;"),
    "CSV in mixed case": marked("x", "", ",").replace("x", "X", 3),
    "CSV with a line of blanks": marked("x", "", ",").replace("\n", "\n  \n", 1),
    "quoted CSV": marked('"."', '"#"', ","),
    "tabs with empty cells": marked("x", "", "\t"),
}
BY_AREA = {
    "# as the shape": marked("#", "."),
    "X as a blocked cell": marked(".", "X"),
    "1 free": marked("1", "0"),
    "0 free, spaced, with a size": "8 8\n" + marked("0", "1", " "),
    "stars on dots": marked("*", "."),
    "CSV with empty free cells": marked("", "#", ","),
}


@pytest.mark.parametrize("name", PLAIN)
def test_ways_of_saving_give_the_clean_board_silently(name):
    assert read(PLAIN[name]) == (CLEAN, [])


@pytest.mark.parametrize("name", BY_AREA)
def test_the_area_decides_between_readings_and_says_so(name):
    picture, (note,) = read(BY_AREA[name])
    assert picture == CLEAN
    assert "area of 60" in note


@pytest.mark.parametrize(
    ("text", "picture", "note"),
    [
        (f"Chequers\n{CLEAN}", CLEAN, "took line 1 for words"),
        ("...  ...\n...  ...", "...##...\n...##...", "blanks as blocked"),
        ("...\n ...\n  ...", "...##\n#...#\n##...", "blanks as blocked"),
        ("...\n...\n\n...", "...\n...\n...", "skipped the empty lines"),
    ],
)
def test_no_guess_is_silent(text, picture, note):
    found = read(text)
    assert (found.picture, len(found.notes)) == (picture, 1)
    assert note in found.notes[0]


def test_a_row_that_looks_like_a_word_is_a_row_if_its_letters_are_pieces():
    assert read("...\n...\nAAB", parse_pieces("monomino,domino")) == ("...\n...\nAAB", [])


def test_the_stated_marks_win_when_the_area_does_not_decide():
    assert read("..#\n###") == ("..#\n###", [])
    assert read("#####\n.....", parse_pieces("I")) == ("#####\n.....", [])


def test_free_settles_what_nothing_else_does():
    with pytest.raises(BadInput, match="--free CHAR"):
        read("110\n111")
    assert read("110\n111", free="1").picture == "..#\n..."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "b.txt: the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"." * (MAX_BYTES + 1), "1 MB"),
        ("." * 201, "line 1: the row has 201 cells"),
        (".\n" * 201, "line 201: the board has more than 200 rows"),
        ("Just some words", "line 1: there is text here"),
        ("title\n.....\n.FF..\n.FF..", "line 3: the group of 'F' (4 cells) is no piece"),
        ("aaaaa\nbbbbb", "line 2: the board holds the I more often"),
        ("#....\n....\n.....", "line 2: the row has 4 cells"),
        (".....\n..?..", "line 2: cannot tell what '?'"),
        ("5 5\n.....\n....#", "line 1: the size is given as 5 by 5"),
        ("......\n......\n.....:", "line 3: cannot tell what ':'"),
        ("x,x\nx,yes", "line 2: a cell holds 'yes'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_errors_name_the_file_the_line_and_the_cause(data, cause):
    with pytest.raises(BadInput) as error:
        read(data)
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("board", "pieces", "wrap"),
    [
        ("6x10", "pentominoes", "plane"),
        ("20x3", "pentominoes", "torus"),
        ("1x5", "I", "plane"),
        ("3x30", "one-sided-pentominoes", "plane"),
        ("8x8", "pentominoes,O4", "plane"),
        ("2x10", "tetrominoes", "projective"),
        ("6x7", "domino:any", "plane"),
        ("6x3", "monomino:any", "plane"),
        ("6x5", "domino:any", "plane"),
        ("2x2", "O4", "plane"),
        ("5x7", "rectangular-pentominoes", "torus"),
        ("6x3", "X:any,monomino:any", "klein"),
        ("/".join(["." * 19] * 11 + ["#" * 9 + "." + "#" * 9]), "hexominoes", "plane"),
    ],
    ids=lambda value: value[:12],
)
def test_what_solve_prints_reads_back(board, pieces, wrap):
    puzzle = tiling(board, pieces, wrap)
    solution = solve_tiling(puzzle, ()).pieces
    for text in (board_text(puzzle, solution), position_text(puzzle, solution, colour=True)):
        again = tiling(read(text, puzzle.pieces, wrap=Wrap(wrap)).picture, pieces, wrap)
        assert again.board == puzzle.board
        assert {p.cells for p in again.given} == {p.cells for p in solution}


def test_a_seeded_fuzz_gives_a_board_or_a_clear_error():
    chance, outcomes = random.Random(0), set()
    seeds = [d.encode() if isinstance(d, str) else d for d in [*PLAIN.values(), *BY_AREA.values()]]
    junk = [bytes([byte]) for byte in b'.#xXF01 \t\n\r,;"/`*\0\xff\x85'] + [
        "İ².ß".encode(),
        b"```",
        b"",
    ]
    for _ in range(4000):
        data = bytearray(chance.choice(seeds))
        for _ in range(chance.randint(1, 6)):
            at = chance.randrange(len(data) + 1)
            data[at : at + chance.choice([0, 1, 1, 2, 30])] = chance.choice(junk) * chance.choice(
                [1, 1, 5]
            )
        try:
            picture = read(bytes(data), free=chance.choice([None, None, None, ".", " "])).picture
        except BadInput as error:
            outcomes.add("refused")
            assert str(error).startswith("b.txt")
        else:
            outcomes.add("read")
            assert build_puzzle({"board": picture}).board.free
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize(
    "text",
    [
        "###\n#..\n\n##\n##\n",
        "My pieces\n\nxxx  xx\nx    xx\n",
        "Hook:\n# # #\n#\nSquare:\n# #\n# #",
        "AAABB\nA..BB",
        "L\n###\n#..\n\nP1\n##\n##",
        "###/#..\n##/##",
        "xxx\nxoo\n\nxx\nxx",
        "#\n# mine\n#\n\n■■■\n■□□\n\n■■\n■■",
        "```\n###\n#\n```\nand\n```\n##\n##\n```",
        "1,1,1,0,1,1\r\n1,0,0,0,1,1",
    ],
)
def test_files_of_pieces(text):
    assert [format_shape(shape) for shape in read_pieces(text, "p.txt")] == ["###/#..", "##/##"]
