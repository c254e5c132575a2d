"""Adding, choosing and removing players in the window, and the About screen."""

import sys
from functools import partial

import pygame
import pytest

from game.play.duel_plan import DuelPlan
from game.play.duels import Seat, kept_duels, tallies
from game.play.players import FIRST_PLAYER, Players
from game.play.session import PERSON
from game.play.standings import figures_of
from game.puzzles.placing import PieceMove
from game.storage.licences import bundle_licence_folder, licence_texts
from game.ui.toolkit import clipboard, routes
from game.ui.toolkit import theme as t
from tests.support import CATALOG, ROOT, legal_placements

LEVEL = CATALOG.get("classic-6x10")


def offered(ui):
    return {target.key for target in ui.screen.targets}


def press(ui, *keys):
    """Click some controls, moving the mouse in between so that it is no double click."""
    for key in keys:
        ui.move((0, 0))
        ui.choose(key)


def type_name(ui, name):
    ui.post(pygame.TEXTINPUT, text=name)
    ui.keys("return")


@pytest.fixture
def ada():
    return Players(pytest.fail).add("Ada", "F")


def test_nothing_shows_until_a_second_player_is_added_and_then_the_game_asks(launch):
    ui = launch()
    assert "who" not in offered(ui)
    press(ui, "settings", "players")
    type_name(ui, "Ada")
    assert ui.screen.route.is_welcome
    type_name(ui, "ADA")
    assert ui.screen.route.is_welcome
    ui.keys("ctrl+a")
    type_name(ui, "Tom")
    assert ui.screen.route == routes.WhoRoute()
    ui.keys("a", "return")
    assert (ui.app.players.current.name, "who" in offered(ui)) == ("Ada", True)

    ui = launch()
    assert ui.screen.route == routes.WhoRoute()
    ui.keys("t", "return")
    assert (ui.app.players.current.id, ui.screen.route) == (FIRST_PLAYER, routes.HomeRoute())


def test_two_players_in_turn_each_find_their_own_game_and_settings(ada, ui):
    press(ui, ada.id)
    ui.app.change_settings(dark=True, sounds=False)
    ui.open(LEVEL.id)
    ui.game.play([ui.game.puzzle.parse_move("I 0,0 r0")])
    ui.app.back()
    ui.app.step()
    press(ui, "who", FIRST_PLAYER)
    assert (ui.app.theme, ui.app.profile.started()) == (t.LIGHT, set())
    press(ui, "who", ada.id, "first")
    assert (ui.app.theme, ui.game.level.id, len(ui.state)) == (t.DARK, LEVEL.id, 1)


def test_a_level_that_opens_with_the_game_waits_for_its_player(ada, ui):
    ui.app.once_player_is_known(partial(ui.app.play, LEVEL))
    ui.app.step()
    press(ui, ada.id)
    assert (ui.game.level.id, ui.game.profile.store.folder.name) == (LEVEL.id, ada.id)


def test_the_switch_hides_solve_for_one_player(ada, ui):
    press(ui, "players", ada.id, "solve", "save")
    for player_id, has_solve in ((ada.id, False), (FIRST_PLAYER, True)):
        ui.app.switch_player(ui.app.players.get(player_id))
        ui.open(LEVEL.id)
        ui.keys("m")
        assert ("solve" in offered(ui)) == ("print-key" in offered(ui)) == has_solve


def test_removing_asks_first_and_can_be_undone(ada, ui):
    press(ui, ada.id, "settings", "players", ada.id, "remove")
    ui.keys("return")  # the answer with the focus is Keep
    assert Players(pytest.fail).removed == []
    press(ui, "remove", "confirm")
    assert (ui.app.players.current.id, ui.app.players.are_several) == (FIRST_PLAYER, False)
    press(ui, "back")
    assert "who" not in offered(ui)
    press(ui, "settings", "players", ada.id)
    assert Players(pytest.fail).get(ada.id) == ada


def test_forty_players_are_all_in_view_and_in_the_csv(launch, home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    players = Players(pytest.fail)
    for number in range(37):
        players.add(f"={number}", players.rarest_badge())
    ui = launch()
    press(ui, "add")
    type_name(ui, "Ada")
    ui.keys("return")
    type_name(ui, "Ben")
    players.refresh()
    in_view = {target.key for target in ui.screen.targets if target.clickable == target.rect}
    assert in_view >= {player.id for player in players.present}
    press(ui, "players", "export")
    (table,) = (home / "documents").glob("*.csv")
    rows = table.read_text("utf-8-sig").splitlines()
    assert (len(rows), rows[1]) == (41, '"\'=0",0,0,0,0,0')


def play_to_the_end(ui):
    """Finish the duel, and return the id of the player who won it."""
    game = ui.game
    while moves := legal_placements(game.puzzle, game.state):
        game.play([PieceMove.placing(moves[0])])
    return game.session.player_ids[game.status.winner]


def test_a_duel_counts_for_both_players_and_for_nobody_else(ada, launch):
    ben = Players(pytest.fail).add("Ben", "T")
    ui = launch()
    press(ui, ada.id, "duel", ("opponent", PERSON), ("pick", 1), ben.id, "start", "begin")
    assert ui.game.session.names == ("Ada", "Ben")
    winners = [play_to_the_end(ui)]
    ui.app.go(routes.PlayRoute(ui.game.rematch()))
    assert ui.game.session.player_ids == (ben.id, ada.id)
    winners.append(play_to_the_end(ui))
    assert sorted(winners) == sorted([ada.id, ben.id])

    finished_id = ui.game.level.id
    ui.screen.panel.restart_action()()
    assert ui.game.session.player_ids == (ben.id, ada.id)

    later = Players(pytest.fail)
    later.rename(ben, "Benjamin", "T")
    for player in (ada, ben):
        profile = later.profile_of(player)
        assert tallies(kept_duels(profile)) == {(Seat("Ada", False), Seat("Ben", False)): (1, 1)}
        assert figures_of(later, player).duels_won == 1
        assert profile.saved_game(finished_id).finished
    assert later.profile_of(ben).last_game() is None
    assert kept_duels(later.profile_of(later.get(FIRST_PLAYER))) == ()


@pytest.mark.parametrize("other_name", ["Grandpa", "", "ada"])
def test_a_seat_without_a_name_of_its_own_from_the_list_is_a_guests(ada, other_name):
    plan = DuelPlan([PERSON, PERSON], [" ADA", other_name, ""])
    assert plan.start(Players(pytest.fail)).player_ids == (ada.id, "")


def test_about_opens_the_players_own_folder_or_copies_its_path(ada, ui, home, monkeypatch):
    opened, copied = [], []
    press(ui, ada.id, "settings", "about")
    assert "licences" not in offered(ui)
    monkeypatch.setattr("game.ui.screens.menus.about.open_in_viewer", opened.append)
    press(ui, "saves")
    assert opened == [home / "players" / ada.id]

    def missing(_):
        raise FileNotFoundError

    monkeypatch.setattr("game.ui.screens.menus.about.open_in_viewer", missing)
    monkeypatch.setattr(clipboard, "copy", copied.append)
    press(ui, "saves")
    assert copied == [str(opened[0])]


def test_the_licences_of_the_game_and_of_each_font_are_found():
    texts = licence_texts()
    assert texts[0] == (ROOT / "LICENSE").read_text("utf-8")
    assert len(texts) > 1
    assert all("SIL Open Font License" in text for text in texts[1:])


@pytest.mark.parametrize("program", ["pentomino", "Pentomino.app/Contents/MacOS/pentomino"])
def test_a_bundles_licences_are_found_beside_its_program(tmp_path, monkeypatch, program):
    (tmp_path / "licences/Pentomino").mkdir(parents=True)
    (tmp_path / "licences/Pentomino/LICENSE").write_text("the bundle's copy")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    assert bundle_licence_folder() == tmp_path / "licences"
    assert licence_texts()[0] == "the bundle's copy"
