"""Several players on one computer: their folders, their names, and the table of their progress."""

import csv
import errno
import json
import shutil

import pytest

from game.errors import BadInput
from game.play.players import FIRST_PLAYER, Players
from game.play.standings import Figures, as_csv, figures_of
from game.storage import store
from game.storage.journey_file import journey
from game.storage.progress import Record
from tests.support import CATALOG, ROOT

SAMPLES = ROOT / "tests" / "samples"
LEVEL = CATALOG.get(journey().stops[0].level_id)
STAR = Record(finished=True, unaided=True)


@pytest.fixture
def players():
    return Players(pytest.fail)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def titles(listed):
    return [player.title for player in listed]


def test_a_released_folder_is_the_first_player_and_a_second_changes_none_of_it(home):
    shutil.copytree(SAMPLES / "format-1-full", home)
    released = contents(home)
    players = Players(pytest.fail)
    assert contents(home) == released
    assert not players.are_several
    records = players.profile.records
    assert records

    players.choose(players.add("Ada", "F"))
    assert players.profile.records == {}
    assert players.profile.started() == set()
    players.profile.add_record(LEVEL, STAR)
    players.profile.change_settings(dark=True)
    assert contents(home).items() >= released.items()
    players.choose(players.get(FIRST_PLAYER))
    assert (players.profile.records, players.profile.settings.dark) == (records, False)


def test_the_sample_opens_with_the_last_player(home):
    shutil.copytree(SAMPLES / "format-1-players", home)
    players = Players(pytest.fail)
    assert (titles(players.present), titles(players.removed)) == (["Tom", "Zoë"], ["Ben"])
    assert (players.current.name, players.profile.settings.solve) == ("Zoë", False)
    assert players.profile.saved_game("duel-9af44398").player_ids == ("first", "0a1b2c3d")


def test_a_new_player_gets_the_switches_but_not_what_was_earned_or_learned(players):
    players.profile.change_settings(language="de", finish="wood", rules_seen=("cover",))
    settings = players.profile_of(players.add("Ada", "F")).settings
    assert (settings.language, settings.finish, settings.rules_seen) == ("de", "plain", ())


@pytest.mark.parametrize("name", ["../Ada", "a/b\\c", "CON", ".", "{name}", "美咲", "first"])
def test_a_name_is_text_and_never_a_path(players, home, name):
    player = players.add(name, "F")
    assert Players(pytest.fail).get(player.id).title == name
    folders = {path.parent for path in contents(home.parent)}
    assert folders == {home, home / "players" / player.id}


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "Type"), (" \u200b ", "Type"), ("x" * 21, "long"), (" zoe\u0308 ", "Zoë is already")],
)
def test_a_name_that_will_not_do_is_refused(players, name, cause):
    Players(pytest.fail).add("Zoë", "F")  # in another window
    with pytest.raises(BadInput, match=cause):
        players.add(name, "T")
    assert len(Players(pytest.fail).present) == 2


def test_players_are_listed_as_a_register_would_list_them(players):
    for name in ("zed", "Émile", "Fay", "Player 10", "Player 2"):
        players.add(name, "F")
    assert titles(players.present) == ["Émile", "Fay", "Player 1", "Player 2", "Player 10", "zed"]


def test_a_removed_player_comes_back_whole_and_the_last_one_stays(players):
    ada = players.add("Ada", "F")
    players.choose(ada)
    players.profile.add_record(LEVEL, STAR)
    players.remove(ada)
    later = Players(pytest.fail)
    assert (later.current.id, later.are_several) == (FIRST_PLAYER, False)
    later.remove(later.current)
    assert titles(later.present) == ["Player 1"]
    later.bring_back(ada)
    assert titles(later.present) == ["Ada", "Player 1"]
    assert later.profile_of(ada).record(LEVEL) == STAR


def test_two_windows_keep_each_others_changes_to_the_list_and_their_own_player(players):
    other = Players(pytest.fail)
    ada = players.add("Ada", "F")
    other.choose(other.add("Ben", "T"))
    players.rename(ada, "Ada L", "F")
    other.rename(ada, "Ada", "X")
    players.refresh()
    assert titles(players.present) == ["Ada L", "Ben", "Player 1"]
    assert players.get(ada.id).badge == "X"
    assert (players.current.id, other.current.name) == (FIRST_PLAYER, "Ben")


@pytest.mark.parametrize("entry", [{"id": "../other"}, {"id": "first", "badge": "Q"}, 7])
def test_a_damaged_list_loses_only_the_names(players, home, notices, entry):
    ada = players.add("Ada", "F")
    players.profile_of(ada).add_record(LEVEL, STAR)
    (home / "players.json.bak").unlink()
    (home / "players.json").write_text(json.dumps({"format": 1, "players": [entry]}))
    again = Players(notices.append)
    assert "players.json was damaged" in notices[0]
    assert titles(again.present) == ["Player 1", "Player 2"]
    assert again.profile_of(again.present[1]).record(LEVEL) == STAR


def test_unsaved_work_outlasts_a_change_of_player(notices, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    players = Players(notices.append)
    with monkeypatch.context() as patch:
        patch.setattr(store, "write_atomically", full)
        players.profile.add_record(LEVEL, STAR)
        players.choose(players.add("Ada", "F"))
        assert set(players.retry()) == {"the list of players", "your progress", "your settings"}
    assert players.retry() == []
    later = Players(pytest.fail)
    assert titles(later.present) == ["Ada", "Player 1"]
    assert later.profile_of(later.get(FIRST_PLAYER)).record(LEVEL) == STAR


def test_the_figures_are_what_is_stored_now(players):
    other_window = Players(pytest.fail).profile
    assert players.profile.records == {}
    other_window.add_record(LEVEL, STAR)
    other_window.add_record(CATALOG.get("cover-largest"), Record(finished=True))
    figures = figures_of(players, players.current)
    assert figures == Figures(stops=1, puzzles=2, stars=1, streak=0, duels_won=0)


def test_names_stay_text_in_the_csv():
    names = ["=1+1", "+1", "-1", "@A1", "\uff1d1+1", "007", "May 2", "True", 'Zoë "Z", B', "美咲"]
    data = as_csv((name, Figures(1, 2, 3, 4, 5)) for name in names)
    heading, *rows = csv.reader(data.decode("utf-8-sig").splitlines())
    assert heading[:2] == ["Name", "Journey"]
    assert [row[0] for row in rows] == [f"'{name}" for name in names[:8]] + names[8:]
    assert {tuple(row[1:]) for row in rows} == {("1", "2", "3", "4", "5")}


@pytest.mark.parametrize(
    "name, renamed", [("Ada", "Ada 2"), ("Augusta Ada Lovelace", "Augusta Ada Lovela 2")]
)
def test_a_player_whose_name_was_taken_meanwhile_comes_back_with_a_number(players, name, renamed):
    first = players.add(name, "F")
    players.remove(first)
    second = players.add(name.upper(), "T")
    players.bring_back(first)
    assert players.named(name) == second  # a duel's seat finds its player by name
    assert players.named(renamed).id == first.id


def test_settings_are_stored_in_the_types_that_the_release_reads(players, home):
    players.profile.change_settings(dark=True)
    stored = json.loads((home / "settings.json").read_text())
    assert stored["dark"] is True
    assert "letter" not in stored  # to the release, null is damage, and all settings are reset
    assert Players(pytest.fail).profile.settings.letter is None
