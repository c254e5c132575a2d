"""Typing, and the laying out of text in any script."""

import pygame
import pytest

from game.ui.toolkit.lettering import visual_order, width_of
from game.ui.toolkit.routes import DuelSetupRoute, HelpRoute, WorkshopRoute
from game.ui.toolkit.wrapping import fit


def test_text_input_is_on_only_while_a_field_is_edited(launch, monkeypatch):
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    ui = launch()
    ui.app.go(WorkshopRoute())
    ui.keys("tab")
    assert switches == ["off"]
    ui.choose("name")
    ui.keys("a")
    assert switches == ["off", "on"]
    ui.keys("return")
    assert switches == ["off", "on", "off"]
    ui.choose("name")
    ui.app.go(DuelSetupRoute())
    ui.app.step()
    assert switches == ["off", "on", "off", "on", "off"]


@pytest.mark.parametrize(
    ("key", "place", "helps"),
    [("/", "SLASH", True), ("ß", "MINUS", True), (",", "COMMA", False), ("-", "MINUS", False)],
)
def test_the_question_mark_is_known_without_text_input(ui, key, place, helps):
    scancode = getattr(pygame, f"KSCAN_{place}")
    ui.post(pygame.KEYDOWN, key=ord(key), scancode=scancode, mod=pygame.KMOD_LSHIFT, unicode=key)
    assert isinstance(ui.screen.route, HelpRoute) == helps


@pytest.mark.parametrize("title", ["אב (1)", "\u2067אב (1)\u2069"])
def test_brackets_are_mirrored_in_right_to_left_text(title):
    assert visual_order(title) == "(1) בא"


def test_lines_break_where_there_are_no_spaces_but_not_before_a_full_stop(ui):
    text = "このピースは、ここに置けません。" * 3
    for width in range(90, 200, 7):
        size, lines, cut_off = fit(text, 18, False, width, 600)
        assert (size, "".join(lines), cut_off) == (18, text, False)
        assert all(width_of(x, 18, False) <= width and x[0] not in "、。" for x in lines)


def test_a_word_wider_than_its_box_is_broken_and_cut_off_only_where_there_is_no_room(ui):
    word = "Donaudampfschifffahrtsgesellschaft"
    tall, low = fit(word, 18, False, 100, 200), fit(word, 18, False, 100, 20)
    assert ("".join(tall.lines), tall.cut_off) == (word, False)
    assert (len(low.lines), low.lines[0][-1], low.cut_off) == (1, "…", True)


def test_no_line_ends_at_a_no_break_space():
    text = "un deux trois\N{NO-BREAK SPACE}?"
    width = width_of("un deux trois ", 20, False)
    assert fit(text, 20, False, width, 60).lines == ("un deux", text[8:])


def test_japanese_lines_end_between_clauses_where_they_can():
    text = "ここにおこう。つぎはどこかな。"
    assert fit(text, 20, False, 240, 60).lines == (text[:7], text[7:])
