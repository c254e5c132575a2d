import re

import pytest
from pypdf import PdfReader

import game
from game.cli import main


def pages(tmp_path, *arguments):
    assert main(["print", *arguments, "--out", str(tmp_path / "out.pdf")]) == 0
    return PdfReader(tmp_path / "out.pdf").pages


def test_a_sheet_has_its_words_and_a_code_that_opens_and_the_key_is_apart(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'title = "Жук {nb} **(x)** \\\\"\npieces = "LPTY"\nboard = "4x5"', "utf-8"
    )
    sheet, key = pages(tmp_path, str(tmp_path / "mine.toml"), "--key", "--paper", "Letter")
    assert "Жук {nb} **(x)** \\" in sheet.extract_text()
    assert game.count(sheet.extract_text())["distinct"] == 1
    assert (key.extract_text().startswith("Answers"), sheet.mediabox.height) == (True, 792)
    assert len(sheet.images) == 0


def test_a_chapter_has_a_sheet_for_each_level(tmp_path):
    assert [page.extract_text().split()[0] for page in pages(tmp_path, "first-steps")][:3] == [
        "Drag",
        "Turn",
        "Flip",
    ]


def test_pieces_with_arrows_are_printed_with_them(tmp_path):
    def strokes(pieces):
        (page,) = pages(tmp_path, "1x5", "--pieces", pieces)
        return [operator for _, operator in page.get_contents().operations].count(b"S")

    assert strokes("arrow-pentominoes.I") == strokes("I") + 4  # the fifth cell has the name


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


def test_more_pieces_than_the_window_plays_are_printed_without_a_code(tmp_path):
    printed = pages(tmp_path, "28x27", "--pieces", "heptominoes")
    text = " ".join(page.extract_text() for page in printed)
    assert {f"K{number}" for number in range(1, 109)} <= set(re.findall(r"K\d+", text))
    assert "code" not in text
