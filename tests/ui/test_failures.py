"""The game is killed, or meets an error that nobody expected."""

import os
import random
import subprocess
import sys
import time

import pygame
import pytest

from game.cli import main
from game.errors import Crash
from game.play.duels import kept_duels
from game.play.profile import Profile
from game.ui.screens.menus.home import HomeScreen
from tests.support import ROOT, slow

PLAY_FOR_EVER = """if True:
    from game.ui.toolkit.routes import LevelRoute
    from game.ui.app import App
    app = App((800, 600))
    app.go(LevelRoute(app.profile.catalog.get("classic-6x10")))
    app.solver.start()
    screen = app.screen
    while True:
        move = "lift 0,0" if screen.game.history.state else "I 0,0 r0"
        screen.game.play([screen.game.puzzle.parse_move(move)], "player")
        print(screen.game.history.cursor, flush=True)
"""


def last_saved(script, seconds):
    """The last number that a script prints, if it is killed so long after its first."""
    command = [sys.executable, "-c", script]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, bufsize=0) as game:
        first = game.stdout.readline()
        time.sleep(seconds)
        game.kill()
        # A worker shares the pipe, which closes only when it too has gone.
        return int((first + game.communicate(timeout=60)[0]).split()[-1])


@pytest.mark.parametrize("kills", [3, *slow(200)])
def test_a_kill_while_saving_loses_nothing_and_leaves_no_worker(kills, home):
    chance, notices = random.Random(0), []
    for _ in range(kills):
        saved = last_saved(PLAY_FOR_EVER, chance.uniform(0, 0.03))
        assert Profile(notices.append).last_game().history.cursor in (saved, saved + 1)
    assert (notices, list(home.rglob("*.tmp"))) == ([], [])


KEEP_FOR_EVER = """if True:
    from dataclasses import replace
    from itertools import count
    from game.formats.level_file import Chapter
    from game.play.duel import duel_level
    from game.play.duels import new_duel, note_duel
    from game.play.profile import Profile, WindowPlace
    from game.storage.progress import Record
    profile = Profile(print)
    first, begun = profile.catalog.get("first-drag"), profile.window_place()
    duel = new_duel(duel_level(), ("person", "friend"))
    duel.level = replace(duel.level, id="duel-00000000")
    for n in count(begun.x + 2 if begun else 1):
        own, duel.names = replace(first, id="own", title=str(n)), (str(n), "")
        profile.keep_level(own)
        profile.keep_pack(Chapter("pack", str(n), "", (replace(own, id="sent"),)))
        profile.change_record(first, lambda _: Record(True, True, n))
        profile.save_game(duel)
        note_duel(profile, duel)
        profile.keep_window_place(WindowPlace(n, 0, 800, 600))
        print(n, flush=True)
"""


@pytest.mark.parametrize("kills", [2, *slow(200)])
def test_a_kill_leaves_each_other_file_old_or_new(kills, home):
    chance, notices = random.Random(0), []
    for _ in range(kills):
        saved = last_saved(KEEP_FOR_EVER, chance.uniform(0, 0.05))
        profile = Profile(notices.append)
        own, pack = profile.own_chapters()
        found = [own.levels[0].title, pack.title, kept_duels(profile)[0].names[0]]
        found += [profile.records["first-drag"].best_seconds, profile.window_place().x]
        assert set(map(int, found)) <= {saved, saved + 1}
    assert notices == []


def fail(*_):
    raise ZeroDivisionError("planted")


def test_an_unexpected_error_saves_the_game_writes_a_log_and_goes_home(ui, home, monkeypatch):
    ui.open("classic-6x10")
    ui.game.play([ui.game.puzzle.parse_move("I 0,0 r0")], "player")
    ui.game.session.seconds, state = 77.0, ui.state
    monkeypatch.setattr(ui.screen, "update", fail)
    ui.app.safe_step()
    saved = Profile(print).last_game()
    assert (type(ui.screen), saved.history.state, saved.seconds) == (HomeScreen, state, 77)
    assert "ZeroDivisionError: planted" in (home / "errors.log").read_text("utf-8")
    assert "errors.log" in ui.app.notices[0]


def test_an_error_that_recurs_closes_the_game(ui, monkeypatch):
    monkeypatch.setattr(HomeScreen, "update", fail)
    monkeypatch.setattr("game.ui.app._ERROR_SECONDS", 600)
    ui.app.safe_step()
    ui.app.safe_step()
    with pytest.raises(Crash, match="keeps failing"):
        ui.app.safe_step()


def test_a_command_logs_an_unexpected_error_and_prints_one_line(home, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.count.run", fail)
    assert main(["count", "3x20"]) == 70
    assert capsys.readouterr().err.count("\n") == 1
    assert "planted" in (home / "errors.log").read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_dropped_file_whose_name_is_not_utf8_opens(ui, tmp_path, monkeypatch):
    path = tmp_path / os.fsdecode(b"br\xe4tt.txt")
    path.write_text("....\n" * 5)

    def get():  # as pygame 2.6.1 fails on such a drop
        monkeypatch.setattr(pygame.event, "get", list)
        raise SystemError from UnicodeDecodeError("utf-8", os.fsencode(path), 0, 1, "invalid")

    monkeypatch.setattr(pygame.event, "get", get)
    ui.app.step()
    assert ui.screen.workshop.draft.cells == 20
