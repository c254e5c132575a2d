"""Codes, packs, worksheets and the calendar in the window."""

from datetime import date, timedelta

import pygame
import pytest

from game.play.duel import duel_level
from game.play.duels import kept_duels, new_duel
from game.play.session import PERSON
from game.puzzles.placing import PieceMove
from game.ui.screens.menus import daily
from game.ui.toolkit import clipboard
from game.ui.toolkit.routes import BrowserRoute, PlayRoute
from tests.formats.test_codes import CODE
from tests.support import legal_placements
from tests.ui.test_solo import solution


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    monkeypatch.setattr(clipboard, "copy", lambda text: not texts.append(text))
    return texts


def test_a_copy_keeps_its_pieces_and_opens_straight_into_play(ui, copied):
    ui.open("4x5", pieces="LPTY")
    ui.drag(solution(ui)[0])
    state = ui.state
    ui.keys("ctrl+c", "escape", "ctrl+v")
    assert ([*ui.game.puzzle.pieces.by_name], ui.state) == ([*"LPTY"], state)


def test_a_puzzle_that_was_sent_is_kept_exported_and_arrives_as_a_chapter(
    launch, copied, home, monkeypatch
):
    ui = launch()
    copied.append(CODE)
    ui.keys("ctrl+v", "m")
    ui.choose("keep")
    ui.app.go(BrowserRoute("mine"))
    ui.app.step()
    ui.choose("menu")
    ui.choose("export")
    ui.choose("menu")
    ui.choose("print")
    ui.choose("answers")
    ui.wait(lambda: not ui.app.solver.busy("preview"))
    ui.choose("save")
    ui.keys("escape")
    ui.wait(lambda: list(home.glob("documents/*.pdf")))
    (pack,) = home.glob("documents/*.toml")
    monkeypatch.setenv("PENTOMINO_HOME", str(home.with_name("other")))
    ui = launch()
    for _ in range(2):
        ui.post(pygame.DROPFILE, file=str(pack))
    chapter = launch().app.profile.catalog.chapters[-1]
    assert [(x.title, len(x.puzzle.pieces)) for x in chapter.levels] == [("Ωmega 拼图", 4)]


def test_a_duel_by_message_is_set_up_sent_and_listed(ui, copied):
    ui.choose("duel")
    ui.choose(("opponent", "friend"))
    ui.choose(("name", 1))
    ui.keys("b", "o", "return")
    ui.choose("start")
    ui.drag(legal_placements(ui.game.puzzle, ui.state)[0], miss=(0, 0))
    assert ui.screen.message().text == "Copy the code, and send it to bo."
    ui.choose("send")
    ui.keys("h", "ctrl+z", "ctrl+r", "ctrl+v")
    assert (len(ui.state), ui.game.hint, len(ui.app.screens)) == (1, None, 3)
    ui.keys("escape")
    ui.choose("kept")
    ui.choose((ui.screen.duels[0].id, "open"))
    assert len(ui.state) == 1


def test_the_calendar_plays_a_past_day_and_turns_over_at_midnight(ui, copied, monkeypatch):
    ui.choose("daily")
    ui.choose(("month", "left"))
    ui.choose(day := date.today().replace(day=1) - timedelta(9))
    ui.wait(lambda: ui.screen.level)
    ui.choose("today")
    for placement in solution(ui):
        ui.drag(placement)
    ui.choose("share-result")
    assert copied[-1].startswith(f"Pentomino daily logic, {day.day} ")
    assert copied[-1].endswith(f"no help ★. Played late. (daily-logic-{day})")
    ui.keys("escape", "escape")
    ui.choose("daily")
    tomorrow = date.today() + timedelta(1)
    monkeypatch.setattr(daily, "date", type("Clock", (), {"today": lambda: tomorrow}))
    ui.wait(lambda: ui.screen.level and ui.screen.level.id.endswith(str(tomorrow)))
    assert ui.screen.day == tomorrow


def test_restarting_a_finished_duel_keeps_it(ui):
    session = new_duel(duel_level(), (PERSON, PERSON))
    ui.app.go(PlayRoute(session))
    while not ui.game.finished:
        ui.game.play([PieceMove.placing(legal_placements(ui.game.puzzle, ui.state)[0])])
    ui.keys("ctrl+r")
    assert (ui.state, ui.game.session.players) == ((), session.players)
    assert [x.winner is not None for x in kept_duels(ui.app.profile)] == [True]


def test_a_shared_result_opens_the_same_days_puzzle(ui, copied):
    ui.open("daily-2026-03-02")
    for placement in solution(ui):
        ui.drag(placement)
    ui.choose("share-result")
    copied.append("Beat this!\n" + copied[-1].replace(" March", "\nMarch"))
    ui.keys("escape", "ctrl+v")
    assert (ui.game.level.id, ui.game.finished) == ("daily-2026-03-02", False)
