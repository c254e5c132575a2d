"""The first stops of the journey, the cost of help, and the rules that a new kind opens on."""

import pytest

from game.storage.journey_file import journey
from game.ui.screens.play.help_question import ACCEPT, DECLINE
from game.ui.tabletop import drag_demo
from game.ui.toolkit.routes import HelpRoute, LevelRoute
from game.ui.toolkit.tones import PHRASE
from tests.ui.test_solo import solution

CONTROLS = {"turn", "flip", "undo", "hint", "why"}


def open_stop(ui, number):
    stop = journey().stops[number - 1]
    ui.app.go(LevelRoute(ui.app.profile.catalog.get(stop.level_id), stop))
    ui.game.close_slides()
    ui.app.step()
    return stop


def places(ui):
    return {target.key: target.clickable for target in ui.screen.targets}


def place_a_piece(ui):
    ui.game.next_hint()
    ui.wait(lambda: ui.game.hint)
    ui.game.play(ui.game.hint.advice.onward[:1])
    ui.screen.repaint()
    ui.app.step()


def test_controls_arrive_stop_by_stop_and_a_level_from_elsewhere_has_them_all(ui):
    for number in range(1, 7):
        stop = open_stop(ui, number)
        place_a_piece(ui)
        assert CONTROLS & places(ui).keys() == stop.controls
    assert stop.controls == CONTROLS
    ui.open("first-drag")
    assert places(ui).keys() >= CONTROLS
    assert not {"solve", "restart", "meter"} & places(ui).keys()


def test_the_first_level_has_only_back_and_its_pieces_but_every_key_works(ui):
    open_stop(ui, 1)
    assert places(ui).keys() == {"back", "P", "U", "X"}
    assert (ui.screen.panel.heading()[1], ui.screen.message().text) == ("", ui.game.level.goal)
    place_a_piece(ui)
    ui.keys("ctrl+z")
    assert not ui.state
    ui.keys("h")
    ui.wait(lambda: ui.game.hint)


def test_the_hand_shows_the_drag_to_one_who_waits_and_then_rests(still):
    open_stop(still, 1)
    demo = still.screen.demo
    still.wait(lambda: not still.app.solver.busy("demo"))
    assert not still.screen.animating
    still.skip(drag_demo.WAIT_SECONDS + 1)
    assert (demo.moving, still.screen.animating) == (True, True)
    still.skip(drag_demo.ROUNDS * drag_demo.ROUND_SECONDS)
    assert (demo.still, still.screen.animating) == (True, False)
    still.click((5, 300))
    assert (demo.still, still.game.session.helped) == (False, False)
    still.app.change_settings(animations=False)
    still.skip(drag_demo.WAIT_SECONDS + 1)
    assert (demo.still, still.screen.animating) == (True, False)


def test_the_clock_waits_for_a_minute(still):
    still.open("classic-6x10")
    assert still.screen.panel.status_width(None) == 0
    still.game.session.seconds = 59.5
    still.skip(1)
    assert still.screen.panel.status_width(None) > 0


@pytest.mark.parametrize("command", ["hint", "why", "solve", "meter", "print-key"])
def test_help_asks_before_it_costs_the_star(ui, command):
    ui.accepts_help = False
    ui.open("first-nooks")
    ui.choose(command)
    assert ui.screen.panel.question.command_id == command
    ui.choose(DECLINE)
    assert not (ui.screen.panel.question or ui.game.session.helped or ui.game.thinking)


def test_a_second_click_on_hint_is_no_answer_but_its_key_or_the_button_is(ui):
    ui.accepts_help = False
    ui.open("first-nooks")
    ui.choose("hint")
    ui.choose("hint")
    assert ui.screen.panel.question and not ui.game.thinking
    ui.keys("escape", "h", "h")
    ui.wait(lambda: ui.game.hint)
    ui.keys("h")
    assert (ui.game.session.helped, ui.screen.panel.question) == (True, None)
    ui.open("first-square")
    ui.choose("solve")
    ui.choose(ACCEPT)
    ui.wait(lambda: ui.game.finished)


def test_help_is_free_in_a_lesson(ui):
    ui.accepts_help = False
    open_stop(ui, 1)
    for _ in range(12):
        ui.keys("h")
        ui.wait(lambda: not ui.game.thinking)
    assert ui.game.record.unaided
    assert ui.screen.message().text == "That is your first star."


def test_why_is_free_at_the_stop_that_introduces_it(ui):
    ui.accepts_help = False
    open_stop(ui, next(stop.number for stop in journey().stops if "why" in stop.brings))
    ui.choose("why")
    assert ui.screen.panel.question is None
    ui.wait(lambda: ui.game.hint)
    assert not ui.game.session.helped


def test_a_picture_recalls_the_idea_and_says_how_to_win_back_its_star(ui):
    open_stop(ui, journey().stop_of("picture-can").number)
    assert ui.screen.message().text == journey().regions[0].idea
    ui.game.count_help()
    for placement in solution(ui):
        ui.drag(placement)
    assert ui.screen.message().text == "You can still win the star: Restart is in the menu."
    ui.keys("ctrl+r")
    for placement in solution(ui):
        ui.drag(placement)
    assert ui.game.record.unaided


def test_pointing_at_turn_rings_the_piece_that_it_turns(ui):
    open_stop(ui, 2)
    assert ui.screen.highlights().chosen is None
    ui.move(places(ui)["turn"].center)
    ringed = ui.screen.highlights().chosen
    ui.choose("turn")
    assert list(ui.screen.tabletop.tray.aside) == [ringed]


def test_no_button_of_the_slides_lies_over_undo_or_hint(ui):
    ui.open("school-forced")
    of_slides = places(ui)
    ui.keys("escape")
    place_a_piece(ui)
    harmful = [places(ui)["undo"], places(ui)["hint"]]
    for button in {"onward", "close"} & of_slides.keys():
        assert of_slides[button].collidelist(harmful) == -1
    assert "close" in of_slides


def test_each_placed_piece_plays_the_next_note_and_the_finish_follows(ui, monkeypatch):
    ui.open("first-drag")
    heard = []
    monkeypatch.setattr(ui.app, "sound", heard.append)
    for placement in solution(ui):
        ui.drag(placement)
    assert [name for name in heard if name not in ("pick", "turn")] == [*PHRASE[:3], "finish"]


@pytest.mark.parametrize("level", ["knights-one", "hexiamond-honeycomb", "rhombs-octagon"])
def test_a_new_kind_opens_on_its_rules_once(launch, level):
    ui = launch(knows_rules=False)
    ui.open("first-drag")
    assert isinstance(ui.screen.route, LevelRoute)
    ui.open(level)
    assert isinstance(ui.screen.route, HelpRoute)
    ui.keys("return")
    assert ui.game.level.id == level
    ui = launch(knows_rules=False)
    ui.open(level)
    assert isinstance(ui.screen.route, LevelRoute)
