import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.formats.level_file import Level
from game.play.duels import kept_duels
from game.play.profile import Profile, WindowPlace
from game.play.session import Session
from game.solver.kinds.tiling.solving import each_solution
from game.solver.kinds.tiling.standard_form import canonical_picture
from game.solver.limits import never
from game.storage.catalog import Catalog
from game.storage.progress import Record, Result
from tests.support import ROOT, tiling

LEVEL = Catalog().get("classic-6x10")
SAVE = "saves/classic-6x10.json"


@pytest.fixture
def notices():
    return []


@pytest.fixture
def profile(notices):
    return Profile(notices.append)


def game(*moves):
    session = Session(LEVEL)
    for move in moves:
        session.history.play([LEVEL.puzzle.parse_move(move)])
    return session


def test_the_sample_with_duels_a_pack_and_a_table_opens_whole(home, notices):
    shutil.copytree(ROOT / "tests/samples/format-1-full", home)
    profile = Profile(notices.append)
    solo, (kept,), (_, pack) = profile.last_game(), kept_duels(profile), profile.own_chapters()
    assert (solo.aside["Y"].turn, [*solo.bookmarks[0].moves]) == (4, ["F 0,1 r0 flipped"])
    assert (kept.names, str(kept.day)) == (("First", "Second"), "2026-12-26")
    assert profile.saved_game(kept.id).sent == 1
    assert (pack.title, [level.id for level in pack.levels]) == ("A pack", ["sent"])
    assert profile.records["daily-2026-12-21"].first == Result(1.2, False, False)
    assert profile.window_place() == WindowPlace(12, 34, 1000, 700)
    (piece,) = profile.saved_game("hexiamond-star").history.state
    assert (piece.piece, (2, 5) in piece.cells) == ("V", True)
    assert profile.saved_game("cover-pentaedges").history.state == {((0, 1), (2, 3))}
    assert notices == []


def test_the_stored_sample_of_format_1_opens_whole(home, notices):
    shutil.copytree(ROOT / "tests/samples/format-1", home)
    profile = Profile(notices.append)
    solo, duel, (own,) = (
        profile.last_game(),
        profile.saved_game("duel"),
        profile.own_levels().levels,
    )
    assert (profile.settings.dark, profile.settings.sounds, profile.settings.meter) == (
        True,
        False,
        True,
    )
    assert profile.records["first-drag"] == Record(True, True, 12.5, ("PPPX#/PPXXX/##UXU/##UUU",))
    assert ([step.by for step in solo.history.steps], solo.history.cursor) == (
        ["player", "hint", "restart"],
        2,
    )
    assert ({p.piece for p in solo.history.state}, solo.seconds, solo.helped) == (
        {"I", "L"},
        61.5,
        True,
    )
    assert (duel.players, [p.piece for p in duel.history.state]) == (
        ("person", "hard", "easy"),
        ["X"],
    )
    assert (own.title, own.puzzle.pieces.copies) == ("Seven", {"P": 1, "C1": 1})
    names = "packing-first", "cover-tetrominoes", "morph-breathe", "knights-one"
    packing, cover, morph, knights = (profile.saved_game(name).history for name in names)
    assert ([p.colour for p in packing.state], len(cover.state)) == ([2], 6)
    assert ([len(trail) for trail in morph.states], knights.state[-1][0]) == ([1, 2, 1], (1, 2))
    best = profile.records["cover-tetrominoes"].best
    assert (best.rank, best.score) == (-6, "6 cells")
    bench = profile.bench()
    draft, title = bench.draft, bench.title
    assert bench.goal == ""
    assert draft.level(title) == Level(own.id, own.title, own.definition)
    assert notices == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:90],
        lambda data: b"\xff\0" * 9,
        lambda data: b"[]",
        lambda data: data.replace(b"0.0", b"NaN"),
        lambda data: data.replace(b"0.0", b"1e999"),
        lambda data: data.replace(b"0.0", b"-5"),
        lambda data: data.replace(b"I 0,0", b"I 9,9"),
        lambda data: data.replace(b'"steps"', b'"stops"'),
    ],
)
def test_a_damaged_file_is_kept_aside_and_the_last_good_one_used(home, profile, notices, damage):
    profile.save_game(game("I 0,0 r0"))
    damaged = damage((home / SAVE).read_bytes())
    (home / SAVE).write_bytes(damaged)
    assert len(Profile(notices.append).last_game().history.state) == 1
    (aside,) = home.glob("saves/*.damaged-*")
    assert aside.read_bytes() == damaged
    assert "kept aside" in notices[0]


def test_files_from_a_newer_version_are_left_untouched(home, notices):
    newer = json.dumps({"format": 2, "all": "different"})
    names = [SAVE, "progress.json", "settings.json", "last.json"]
    (home / "saves").mkdir(parents=True)
    for name in names:
        (home / name).write_text(newer)
    profile = Profile(notices.append)
    profile.save_game(game("I 0,0 r0"))
    profile.add_record(LEVEL, Record(finished=True))
    profile.change_settings(dark=True)
    assert [(home / name).read_text() for name in names] == [newer] * 4
    assert len(notices) == 4
    assert all("newer version" in notice for notice in notices)
    assert (profile.record(LEVEL).finished, len(profile.last_game().history.state)) == (True, 1)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gives_one_notice_and_play_goes_on(
    home, profile, notices, monkeypatch, code
):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    profile.save_game(game("I 0,0 r0"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        profile.save_game(game("I 0,0 r0", "L 1,0 r0"))
        profile.add_record(LEVEL, Record(finished=True))
    (notice,) = notices
    assert os.strerror(code) in notice
    assert len(profile.last_game().history.state) == 2
    assert len(Profile(print).last_game().history.state) == 1
    assert not list(home.rglob("*.tmp"))
    Profile(print).add_record(Level("elsewhere", "", {}), Record(finished=True))  # the disk is back
    profile.add_record(Level("other", "", {}), Record(finished=True))
    assert Profile(print).records.keys() == {LEVEL.id, "elsewhere", "other"}


def test_a_newer_backup_is_left_untouched_too(home, profile):
    home.mkdir(exist_ok=True)
    (home / "progress.json.bak").write_text('{"format": 2}')
    profile.add_record(LEVEL, Record(finished=True))
    assert (home / "progress.json.bak").read_text() == '{"format": 2}'


def test_a_home_that_cannot_be_made(home, notices):
    home.write_text("a file where the folder should be")
    profile = Profile(notices.append)
    profile.change_settings(dark=True)
    profile.save_game(game("I 0,0 r0"))
    assert (profile.settings.dark, profile.started()) == (True, {LEVEL.id})
    assert "Cannot save" in notices[0]


def test_two_windows_keep_each_others_progress_and_settings():
    def window(name):
        profile = Profile(pytest.fail)
        for number in range(15):
            profile.add_record(Level(f"{name}-{number}", "", {}), Record(finished=True))
        profile.add_record(LEVEL, Record(True, name == "dark", len(name), (name,)))
        profile.change_settings(**{name: name == "dark"})

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(window, ["dark", "sounds"]))
    merged = Profile(pytest.fail)
    record = merged.record(LEVEL)
    assert (len(merged.records), merged.settings.dark, merged.settings.sounds) == (31, True, False)
    assert (record.unaided, record.best_seconds, set(record.solutions)) == (
        True,
        4,
        {"dark", "sounds"},
    )


def test_a_save_outlives_its_level(profile):
    session = Session(Level("gone", "Gone", {"board": "....."}))
    profile.save_game(session)
    assert Profile(pytest.fail).last_game().level == session.level


@pytest.mark.parametrize(
    ("board", "pieces", "distinct"), [("3x20", "pentominoes", 2), ("4x4", "domino:any", 9)]
)
def test_the_gallery_counts_symmetric_solutions_as_one(board, pieces, distinct):
    puzzle = tiling(board, pieces)
    found = each_solution(puzzle, never, raw=True)
    assert len({canonical_picture(puzzle, frozenset(s.pieces)) for s in found}) == distinct
