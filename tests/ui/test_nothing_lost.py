"""Second windows, full disks and edited levels lose none of the player's work."""

import errno
import os
from contextlib import contextmanager

import pygame
import pytest

from game.formats.level_file import Level
from game.play.bench import Bench
from game.play.draft import Draft
from game.play.profile import Profile
from game.storage.progress import Record
from tests.support import level
from tests.ui.test_workshop import paint

LEVEL = level("classic-6x10")
FILE = """format = 1
chapter = "mine"
[[level]]
id = "good"
title = "Good"
board = "{}"
[[level]]
id = "Not an id"
[[level]]
id = "other"
board = "1x5"
"""


def move(profile, session, text):
    session.history.play([session.level.puzzle.parse_move(text)])
    profile.save_game(session)


def on_disk(level_id=LEVEL.id):
    return {p.piece for p in Profile(print).saved_game(level_id).history.state}


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    @contextmanager
    def full():
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", refuse)
            yield

    return full


@pytest.mark.parametrize("hinted", [False, True])
def test_an_idle_window_leaves_the_save_and_its_copy_alone(launch, home, hinted):
    other = Profile(pytest.fail)
    move(other, game := other.open(LEVEL), "I 0,0 r0")
    ui = launch()
    ui.open(LEVEL.id)
    move(other, game, "L 1,0 r0")
    if hinted:
        ui.keys("h")
        ui.wait(lambda: ui.game.hint)
    launch()
    assert (on_disk(), other.saved_game(LEVEL.id).helped) == ({"I", "L"}, hinted)
    (home / f"saves/{LEVEL.id}.json").unlink()
    assert on_disk() == {"I", "L"}


def test_when_two_windows_play_one_game_undo_leads_to_the_others_position():
    notices = []
    first, second = Profile(pytest.fail), Profile(notices.append)
    games = first.open(LEVEL), second.open(LEVEL)
    move(first, games[0], "I 0,0 r0")
    move(second, games[1], "L 1,0 r0")
    move(second, games[1], "X 2,6 r0")
    states = Profile(print).saved_game(LEVEL.id).history.states
    assert [sorted(p.piece for p in state) for state in states] == [
        [],
        ["I"],
        [],
        ["L"],
        ["L", "X"],
    ]
    assert (games[1].history.states, len(notices)) == (states, 1)


def test_an_idle_workshop_leaves_the_draft_alone_and_a_busy_one_keeps_it_for_undo(launch):
    ui, theirs = launch(), Draft().filled(4, 5)
    ui.choose("workshop")
    Profile(pytest.fail).save_bench(Bench(theirs), Bench())
    ui.keys("escape")
    assert Profile(print).bench().draft == theirs
    ui.choose("workshop")
    Profile(pytest.fail).save_bench(Bench(later := Draft().filled(3, 5)), Bench(theirs))
    paint(ui, (0, 0), (0, 2))
    bench = Profile(print).bench()
    assert (len(bench.draft.free), bench.replaced) == (17, (later,))


def test_what_a_full_disk_refused_is_written_when_it_recovers(ui, full_disk, monkeypatch):
    monkeypatch.setattr("game.ui.app._RETRY_SECONDS", 0)
    ui.app._retry_due = 0
    with full_disk():
        ui.choose("workshop")
        paint(ui, (0, 0), (0, 4))
        ui.choose("keep")
        assert "not saved yet" in ui.app.notices[-1]
        ui.app.change_settings(dark=True)
        ui.app.profile.add_record(LEVEL, Record(finished=True))
        ui.open(LEVEL.id)
        ui.game.play([LEVEL.puzzle.parse_move("I 0,0 r0")], "player")
    Profile(print).add_record(Level("elsewhere", "", {}), Record(finished=True))
    ui.app.step()
    kept = Profile(print)
    assert (kept.settings.dark, kept.records.keys()) == (True, {LEVEL.id, "elsewhere"})
    assert (len(kept.own_levels().levels), len(kept.bench().draft.free)) == (1, 5)
    assert (kept.last_game().level.id, on_disk()) == (LEVEL.id, {"I"})
    assert "works again" in ui.app.notices[-1]


def test_quitting_names_what_is_unsaved_and_tries_once_more(launch, full_disk):
    ui = launch()
    ui.open(LEVEL.id)
    with full_disk():
        ui.game.play([LEVEL.puzzle.parse_move("I 0,0 r0")], "player")
        ui.post(pygame.QUIT)
        assert (ui.app.running, f"your game of {LEVEL.title}" in ui.app.notices[0]) == (True, True)
        ui.post(pygame.QUIT)
        assert not ui.app.running
    launch()
    assert on_disk() == {"I"}


def test_a_game_outlives_the_editing_of_its_level(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/a.toml").write_text(FILE.format("3x5"))
    profile = Profile(print)
    move(profile, profile.open(profile.catalog.get("good")), "I 0,0 r0")
    (home / "levels/a.toml").write_text(FILE.format("4x5"))
    profile = Profile((notices := []).append)
    move(profile, profile.open(profile.catalog.get("good")), "L 1,0 r0")
    (earlier,) = (x for x in profile.catalog if x.title == "Good (earlier)")
    assert (on_disk("good"), on_disk(earlier.id)) == ({"L"}, {"I"})
    assert "Good has changed" in notices[-1]


def test_a_bad_level_is_named_and_the_rest_of_its_file_stays(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels/a.toml").write_text(FILE.format("3x5"))
    (home / "levels/b.toml").write_text("format = ")
    profile = Profile((notices := []).append)
    good, _ = profile.own_levels().levels
    assert ("Not an id" in notices[0], "b.toml" in notices[1]) == (True, True)
    assert sorted(path.name for path in (home / "levels").iterdir()) == ["a.toml", "b.toml"]
    assert profile.discard_level(good)
    assert [x.id for x in profile.own_levels().levels] == ["other"]
    assert "Not an id" in (home / "levels/a.toml").read_text()


def test_a_title_that_is_not_valid_text_can_be_kept():
    assert Profile(pytest.fail).keep_level(Level("odd", "caf\udce9", {"board": "1x5"}))
    assert [x.title for x in Profile(pytest.fail).own_levels().levels] == ["caf?"]
