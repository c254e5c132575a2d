"""Level files, and files of several boards, as BOARD."""

import os
import subprocess
import sys

import pytest

import game
from game.formats.level_file import (
    Chapter,
    Level,
    chapter_data,
    format_toml,
    parse_toml,
    read_chapter,
)
from game.puzzles.registry import KINDS
from game.queries.sources import Options, levels_from_path, levels_from_text
from game.storage.catalog import Catalog
from tests.support import ROOT

HEAD = 'format = 1\nchapter = "trial"\n'
STRIP = '[[level]]\nid = "strip"\npieces = "LPV"\nboard = "3x5"\n'
ONE = {"distinct": 1, "raw": 4}


@pytest.mark.parametrize(
    "text",
    [
        HEAD + STRIP,
        STRIP,
        STRIP.replace(" ", "\xa0"),
        'pieces = "LPV"\nboard = """\n.....\n.....\n....."""',
        f"Try this:\n```toml\n{HEAD}{STRIP}```",
        "\ufeff" + (HEAD + STRIP).replace("\n", "\r\n"),
    ],
)
def test_a_level_file_is_a_board(run, tmp_path, text):
    (path := tmp_path / "a.toml").write_bytes(text.encode())
    assert run("count a.toml - --json", text) == (0, [ONE, ONE], "")
    assert game.count(text) == game.count(path) == ONE


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_answers_as_its_id_does(run, tmp_path, kind):
    level = next(level for level in Catalog() if level.kind == kind)
    text = format_toml(chapter_data(Chapter("c", "C", "", (level,))))
    (tmp_path / "a.toml").write_text(text, "utf-8")
    command = "duel" if kind == "duel" else "solve"
    status, (by_file, by_id), _ = run(f"{command} a.toml {level.id} --json")
    assert (status, by_file) == (0, by_id)
    (copy,) = levels_from_text(text, "paste", Options(), print)
    assert (copy.chapter, copy.title, copy.id != level.id) == ("c", level.title, True)


def test_flags_change_a_level(run):
    for flags in ("--pieces pentominoes", "--pieces LPV --wrap torus", "--pieces LPV --no-flip"):
        assert run(f"count - {flags}", HEAD + STRIP) == run(f"count 3x5 {flags}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEAD + STRIP + 'warp = "torus"', "line 3: level 1: 'warp' is no key of a tiling level"),
        (HEAD + STRIP + 'warp = "torus"', "did you mean 'wrap'?"),
        (HEAD + STRIP.replace("board", "bord"), "did you mean 'board'?"),
        (HEAD + STRIP + 'kind = "colouring"\ncolors = 3', "did you mean 'colours'?"),
        (HEAD + STRIP + "strict = true", "of kind packing"),
        (HEAD + STRIP + 'flip = "no"', "'flip' must be of type bool"),
        (HEAD + 'titel = "T"\n' + STRIP, "no key of a level file (did you mean 'title'?)"),
        (HEAD + STRIP.replace("level", "levels"), "did you mean 'level'?"),
        (HEAD, "no [[level]]"),
    ],
)
def test_a_wrong_key_is_named(run, text, cause):
    status, out, err = run("count -", text)
    assert (status, out, cause in err) == (2, "", True)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (STRIP.replace("strip", "Bad Id"), "small letters"),
        (STRIP.replace('"3x5"', "3x5"), "line 6"),
        (STRIP.replace("LPV", "ABC"), "no piece"),
    ],
)
def test_a_bad_level_hides_no_other(run, bad, cause):
    status, (first, second), err = run("count - --json", HEAD + bad + STRIP)
    assert (status, second, cause in first["error"], cause in err) == (2, ONE, True, True)


def test_what_was_stored_opens_with_keys_that_are_not_known():
    data = parse_toml(HEAD + "colour = 1\n" + STRIP + 'warp = "torus"\nsectors = false')
    chapter, problems = read_chapter(data, lenient=True)
    assert (len(problems), len(chapter.levels[0].puzzle.board.free)) == (2, 15)
    assert Level.from_data(data["level"][0]).puzzle == chapter.levels[0].puzzle
    del data["colour"]
    assert read_chapter(data)[0].levels == ()


def test_each_board_of_a_file_is_answered(run, tmp_path):
    text = ("." * 20 + "\n") * 3 + "\n" + "...\n" * 20
    (tmp_path / "b.txt").write_text(text)
    assert run("count b.txt")[1] == "b.txt #1: 2 distinct, 8 raw\nb.txt #2: 2 distinct, 8 raw\n"
    assert run("solve b.txt --image s.svg")[0] == 0
    assert sorted(path.name for path in tmp_path.glob("*.svg")) == ["s-1.svg", "s-2.svg"]
    with pytest.raises(game.BadInput, match="several boards"), pytest.warns(match="2 boards"):
        game.count(text)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_text_gives_a_title_that_is(tmp_path):
    (path := tmp_path / os.fsdecode(b"caf\xe9.txt")).write_text(".....")
    (level,) = levels_from_path(path, Options(), print)
    assert (level.title, level.chapter) == ("caf\ufffd", "")


def test_bundled_levels_need_no_reader_of_files():
    code = (
        "import sys, game.api, game.storage.catalog as c; c.Catalog();"
        "assert not {'chardet', 'python_calamine'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
