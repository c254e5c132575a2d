import json
import os
import shutil
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import game
from game.cli import main
from game.geometry.sets import pentominoes
from tests.support import ROOT, level, played

STUCK = ".X......../XXX......./.X......../........../........../.....IIIII".replace("/", "\n")


def process(*arguments, **options):
    command = [sys.executable, str(ROOT / "main.py"), *arguments]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options
    )


def test_count_takes_sizes_levels_files_and_standard_input(run, tmp_path):
    (tmp_path / "b.txt").write_text("." * 20 + "\n" + "." * 20 + "\n" + "." * 20)
    status, answers, _ = run("count 3x20 classic-3x20 --json b.txt -", ("." * 20 + "\n") * 3)
    assert (status, answers) == (0, [{"distinct": 2, "raw": 8}] * 4)
    assert run("count 3x20 4x15")[1] == "3x20: 2 distinct, 8 raw\n4x15: 368 distinct, 1472 raw\n"


def test_solve_prints_a_picture_that_reads_back_as_solved(run):
    _, (answer,), _ = run("solve 6x10 --json")
    assert sorted(piece["piece"] for piece in answer["pieces"]) == list("FILNPTUVWXYZ")
    assert sorted(c for p in answer["pieces"] for c in p["cells"]) == [
        [r, c] for r in range(6) for c in range(10)
    ]
    assert run("hint - --json", run("solve 6x10")[1])[1][0]["result"] == "solved"


def test_following_printed_hints_finishes_a_stuck_board(run):
    _, (first,), _ = run("hint - --json", STUCK)
    assert (first["result"], first["remove"]) == ("stuck", ["X"])
    board = STUCK
    for _ in range(11):
        board = run("hint -", board)[1]
    assert ("." not in board.split("\n", 1)[1], board.splitlines()[-1].endswith("IIIII")) == (
        True,
        True,
    )


def test_all_streams_distinct_or_raw_solutions(run):
    assert len(run("solve 3x20 --all --json")[1]) == 2
    assert len({str(answer) for answer in run("solve 3x20 --all --raw --json")[1]}) == 8
    assert run("solve 3x4 --all --json")[0] == 1


def test_gaps_subsets_and_files_of_pieces(run, tmp_path):
    assert run("solve 8x8")[0] == 1
    assert run("solve 8x8 --gaps")[1].count(".") == 4
    assert run("count 3x5 --json")[1] == [{"distinct": 7, "raw": 28}]
    (tmp_path / "mine.txt").write_text("####\n###.\n\n##\n")
    _, (answer,), _ = run("solve 3x7 --pieces mine.txt:any --json")
    assert {piece["piece"] for piece in answer["pieces"]} == {"C1", "I2"}


def test_a_crosses_file(run):
    assert run("solve - --pieces X:any", "3\n#.#\n...\n#.#\n")[:2] == (0, "#X#\nXXX\n#X#\n")
    assert run("solve - --pieces X:any", "4\n##.#\n#...\n####\n##.#\n")[0] == 1


def test_images(run, tmp_path):
    import pygame

    assert run("solve 1x5 --image a.png")[0] == run("solve 3x20 --all --image b.svg")[0] == 0
    image = pygame.image.load(tmp_path / "a.png")
    assert image.get_at((60, image.get_height() // 2))[:3] == pytest.approx(
        pentominoes().by_name["I"].colour, abs=3
    )
    assert len(ElementTree.parse(tmp_path / "b-2.svg").findall(".//{*}title")) == 12


def test_duel(run):
    assert run("duel 1x4 --json")[1] == [{"result": "loss", "move": None}]
    status, (small, standard), _ = run("duel 1x5 8x8 --json")
    assert (status, small["move"]["piece"], standard["result"]) == (0, "I", "win")


@pytest.mark.parametrize(
    "name",
    ["packing-7x9", "colouring-tori", "strata-4x50", "cover-five", "morph-grow", "knights-two"],
)
def test_solve_and_hint_take_every_kind(name, capsys, tmp_path):
    puzzle = level(name).puzzle
    assert main(["solve", name, "--json", "--image", str(tmp_path / "a.png")]) == 0
    report = json.loads(capsys.readouterr().out)
    assert puzzle.status(played(puzzle, *report["moves"])).finished
    assert report == game.solve(name)
    assert game.hint(name)["move"] == report["moves"][0]
    for command in ("solve", "hint"):
        assert (main([command, name]), len(capsys.readouterr().out) > 30) == (0, True)
    assert [main([command, name]) for command in ("count", "duel")] == [2, 2]


def test_flags_leave_a_stored_solution_behind(run):
    status, (report,), _ = run("solve strata-4x50 --pieces IP --json")
    assert (status, {piece["piece"] for piece in report["pieces"]}) == (0, {"I", "P"})


def test_levels(run):
    status, levels, _ = run("levels --json")
    assert status == 0
    assert (
        levels[0].items()
        >= {"id": "first-drag", "chapter": "first-steps", "kind": "tiling"}.items()
    )


def test_check_names_a_level_without_a_solution(run, home, tmp_path, monkeypatch):
    shutil.copy(ROOT / "levels/10-first-steps.toml", tmp_path)
    monkeypatch.setattr("game.storage.catalog.data_folder", lambda name: tmp_path)
    (home / "levels").mkdir(parents=True)
    (home / "levels/a.toml").write_text(
        'format = 1\nchapter = "mine"\n[[level]]\nid = "bad"\nboard = "...."'
    )
    status, levels, _ = run("levels --check --json")
    assert (status, [level["id"] for level in levels if level["check"] != "ok"]) == (1, ["bad"])


def test_time_running_out_is_unknown(run):
    status, (answer,), _ = run("count 9x10 --pieces one-sided-pentominoes --seconds 0.2 --json")
    assert (status, answer["distinct"], answer["raw"]) == (3, None, None)
    assert 0 <= answer["at_least"] < 10_440_433
    assert run("duel 7x9 --seconds 0.01 --json")[:2] == (3, [{"result": "unknown", "move": None}])


def test_several_boards_keep_their_order_and_give_the_highest_status(run):
    status, answers, err = run("solve 3x20 nowhere 3x4 --json")
    assert (status, [answer.get("result") for answer in answers]) == (
        2,
        ["solved", None, "impossible"],
    )
    assert err.count("\n") == 1


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve nowhere.txt", "no such file"),
        ("solve .", "folder"),
        ("solve 0x5", "1 to 200"),
        ("count 201x5", "1 to 200"),
        ("solve -", "empty"),
        ("solve 6x10 --pieces ABC", "no piece"),
        ("solve 6x10 --image a.gif", ".png or .svg"),
        ("solve 6x10 --image no/a.png", "no folder"),
        ("count 6x10 --jobs 0", "--jobs"),
        ("count 6x10 --seconds nan", "--seconds"),
        ("duel 9x9", "at most 64"),
        ("count 6x10 --pivot Q", "pivot"),
        ("count duel-01", "only tilings"),
        ("dance", "invalid choice"),
        ("solve 200x200 --pieces hexominoes:any", "too many placements"),
        ("play 60x60", "up to 2500 cells"),
        ("solve 6x10 --no-flip --wrap klein", "flips a piece"),
    ],
)
def test_bad_input_exits_with_2_and_the_cause(run, command, cause):
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert cause in err


def test_piped_text_is_utf_8_whatever_the_systems_code_page(tmp_path):
    (board := tmp_path / "поле.txt").write_text("." * 20 + "\n" + "." * 20 + "\n" + "." * 20)
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    with process("count", "3x20", str(board), env=env, encoding="utf-8") as child:
        assert "поле" in child.communicate()[0]


def test_a_closed_pipe_ends_quietly():
    with process("solve", "6x10", "--all") as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == ("", 0)


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_ends_a_long_count_and_leaves_no_process():
    arguments = ["count", "3x30", "9x10", "--pieces", "one-sided-pentominoes"]
    with process(*arguments, start_new_session=True) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert (child.wait(20), child.stderr.read()) == (130, "")
        with pytest.raises(ProcessLookupError):
            os.killpg(child.pid, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gives_one_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    with process(
        env={k: v for k, v in os.environ.items() if k not in hidden} | {"XDG_RUNTIME_DIR": "/"}
    ) as child:
        _, err = child.communicate(timeout=60)
    assert (child.returncode, err.count("\n")) == (2, 1)
    assert "display" in err
