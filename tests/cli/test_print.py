import re
from collections import Counter
from math import dist

import pytest
from pypdf import PdfReader

import game
from game.cli import main


def pages(tmp_path, *arguments):
    assert main(["print", *arguments, "--out", str(tmp_path / "out.pdf")]) == 0
    return PdfReader(tmp_path / "out.pdf").pages


def texts(tmp_path, *arguments):
    return [" ".join(page.extract_text().split()) for page in pages(tmp_path, *arguments)]


def grid_steps(page):
    """Return how often each length in millimetres is that of a level or upright line."""
    lengths = Counter()
    start = None
    for operands, operator in page.get_contents().operations:
        if operator == b"l" and (operands[0] == start[0] or operands[1] == start[1]):
            lengths[round(dist(start, operands) * 25.4 / 72, 1)] += 1
        if operator in (b"m", b"l"):
            start = operands
    return lengths


def test_only_the_key_has_the_code_of_a_puzzle_that_is_not_in_the_game(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'title = "Жук {nb} **(x)** \\\\"\ngoal = "Begin with the T."\n'
        'pieces = "LPTY"\nboard = "4x5"',
        "utf-8",
    )
    sheet, _, key = pages(tmp_path, str(tmp_path / "mine.toml"), "--key", "--paper", "Letter")
    for words in ("Name:", "Жук {nb} **(x)** \\", "Fill the board", "Begin with the T."):
        assert words in sheet.extract_text()
    assert "pento1" not in sheet.extract_text()
    assert game.count(key.extract_text())["distinct"] == 1
    assert (key.extract_text().startswith("Answers"), sheet.mediabox.height) == (True, 792)
    assert len(sheet.images) == 0


def test_school_has_five_pages_of_puzzles_one_of_pieces_and_one_of_answers(tmp_path):
    *sheets, pieces, key = texts(tmp_path, "school", "--per-page", "6", "--key", "--no-lessons")
    assert [sheet.count("Fill the board") for sheet in sheets] == [6, 6, 6, 6, 4]
    assert set("FILNPTUVWXYZ") <= set(pieces.split())
    assert ("Nooks 1" in key, "Cases 3" in key, "code" in key) == (True, True, False)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_one_inch_cells_measure_one_inch_and_twelve_pieces_share_a_page(tmp_path, paper):
    small, wide, pieces = pages(tmp_path, "first-drag", "6x10", "--cell", "25.4", "--paper", paper)
    assert grid_steps(small)[25.4] >= 20
    assert grid_steps(wide)[25.4] == 5 * 10 + 6 * 9  # the lines between its cells
    assert grid_steps(pieces)[25.4] >= 4 * 12
    assert [page.mediabox.width > page.mediabox.height for page in (small, wide)] == [False, True]
    assert {50.8} <= set(grid_steps(small)) & set(grid_steps(pieces))  # the ruler


def test_cells_that_are_too_large_are_refused_with_the_largest_that_fit(tmp_path, capsys):
    command = ["print", "first-drag", "3x20", "--out", str(tmp_path / "x.pdf"), "--cell"]
    assert main([*command, "20"]) == 2
    assert "cells of 20 mm are too large for “3×20”; use 14 mm or less" in capsys.readouterr().err
    assert (main([*command, "14.1"]), (tmp_path / "x.pdf").exists()) == (2, False)
    assert main([*command, "14"]) == 0


@pytest.mark.parametrize("cell", ["0", "nan", "inf", "101", "1in", ""])
def test_a_cell_that_is_no_size_is_refused(tmp_path, capsys, cell):
    assert main(["print", "6x10", "--out", str(tmp_path / "x.pdf"), "--cell", cell]) == 2
    assert "in millimetres, from 3 to 100" in capsys.readouterr().err


def test_all_sheets_share_a_size_but_a_huge_board_is_shrunk_alone(tmp_path, capsys):
    small, long, huge, pieces = texts(tmp_path, "first-drag", "3x20", "2x60")
    assert all("Cells: 14 mm" in page for page in (small, long, pieces))
    assert ("use a pencil" in huge, "Cells:" in huge) == (True, False)
    assert "“2×60” is so large" in capsys.readouterr().err


def test_a_lesson_has_its_questions_and_the_key_their_answers(tmp_path):
    lesson, _, key = texts(tmp_path, "school-parity", "--key", "--no-cut-outs")
    assert "more light squares, or more dark ones? Light Dark The same" in lesson
    assert "Lesson: Colours 1. Light 3. 1 5." in key


def test_a_sheet_does_not_speak_of_the_mouse(tmp_path):
    (sheet,) = texts(tmp_path, "first-turn", "marks-pin", "--per-page", "2", "--no-cut-outs")
    assert (sheet.count("Fill the board"), "mouse" in sheet, "press" in sheet) == (2, False, False)


def test_every_kind_and_surface_prints(tmp_path):
    levels = "glued-klein rhombic-flower oblong-first packing-first colouring-four "
    levels += "hexiamond-star tetrarhombs slanted-first glued-slant "
    levels += "strata-two cover-first morph-first knights-one duel-01"
    assert len(pages(tmp_path, *levels.split(), "--key")) > 10


@pytest.mark.parametrize(
    ("board", "out", "cause"),
    [
        ("6x10", "x.png", "end in .pdf"),
        ("nothing", "x.pdf", "no such file"),
        ("99x99", "x.pdf", "a worksheet holds up to 2500 cells"),
    ],
)
def test_nothing_is_written_for_bad_input(tmp_path, capsys, board, out, cause):
    assert main(["print", "first-drag", board, "--out", str(tmp_path / out)]) == 2
    assert (cause in capsys.readouterr().err, (tmp_path / out).exists()) == (True, False)


def test_more_pieces_than_the_window_plays_are_printed(tmp_path):
    printed = pages(tmp_path, "28x27", "--pieces", "heptominoes")
    text = " ".join(page.extract_text() for page in printed)
    assert {f"K{number}" for number in range(1, 109)} <= set(re.findall(r"K\d+", text))
