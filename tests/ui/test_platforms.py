"""Other keyboards, wheels, screens and desktops, as SDL reports them."""

import os
import subprocess
import sys
from pathlib import Path

import darkdetect
import pygame
import pytest
from pygame import Rect, Surface

from game.play.profile import Profile, WindowPlace
from game.ui.toolkit.routes import HelpRoute
from game.ui.window.backends import Backend
from game.ui.window.placing import within
from tests.support import ROOT

CTRL = pygame.KMOD_LCTRL


def press(ui, letter, place, mod=0, text=""):
    """`place` is what a US keyboard has there."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    ui.post(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod, unicode=text)


def turn(ui):
    return ui.screen.tabletop.stance("L").turn


@pytest.fixture
def level(still):
    still.open("6x10")
    still.move(still.slot("L"))
    return still


@pytest.mark.parametrize("alt_gr", [CTRL | pygame.KMOD_RALT, pygame.KMOD_RALT, pygame.KMOD_MODE])
def test_a_german_at_sign_neither_quits_nor_turns(level, alt_gr):
    press(level, "q", "Q", alt_gr, "@")
    assert (level.app.running, turn(level)) == (True, 0)


@pytest.mark.parametrize(
    ("letter", "place", "undoes"),
    [("я", "Z", True), ("ζ", "Z", True), ("z", "W", True), ("w", "Z", False), ("ž", "Z", False)],
)
def test_latin_keys_go_by_their_letter_and_others_by_their_place(level, letter, place, undoes):
    level.game.play([level.game.puzzle.parse_move("I 0,0 r0")], "player")
    press(level, letter, place, CTRL)
    assert (not level.state) == undoes


def test_a_french_question_mark_is_help_and_not_the_menu(level):
    press(level, ",", "M", pygame.KMOD_LSHIFT, "?")
    assert isinstance(level.screen.route, HelpRoute)


@pytest.mark.parametrize(
    ("sizes", "gap", "turns"),
    [([0.1, 0.4, 7.3], 0.15, 3), ([1, 2, 5], 0.04, 3), ([0.2, 3.5, 0.7] * 10, 0.016, 1)],
)
def test_a_notch_of_any_size_is_one_turn_and_so_is_a_swipe(level, sizes, gap, turns):
    for size in sizes:
        level.skip(gap)
        level.post(pygame.MOUSEWHEEL, x=0, y=-int(size), precise_x=0, precise_y=-size)
    assert turn(level) == turns


def test_at_two_pixels_to_a_point_drawing_is_in_pixels_and_pointing_in_points(launch, monkeypatch):
    def picture(ui):
        ui.app.change_settings(clock=False)
        ui.open("6x10")
        return pygame.image.tobytes(ui.app.window.surface, "RGB")

    large = picture(launch((1600, 1200)))
    monkeypatch.setattr(Backend, "surface", Surface((1600, 1200)))
    monkeypatch.setattr(Backend, "present", lambda *_: None)
    ui = launch((800, 600))
    assert picture(ui) == large
    for kind, (x, y) in [
        (pygame.MOUSEBUTTONDOWN, ui.slot("X")),
        (pygame.MOUSEMOTION, ui.cell(3, 7)),
        (pygame.MOUSEBUTTONUP, ui.cell(3, 7)),
    ]:
        ui.post(kind, pos=(x // 2, y // 2), button=1)
    assert [(x.piece, (3, 7) in x.cells) for x in ui.state] == [("X", True)]


def test_the_window_opens_where_it_was_before_it_filled_the_screen(launch):
    ui = launch(None)
    ui.resize((850, 640))
    ui.app.window.native.position = 60, 70
    ui.keys("f11")
    if sys.platform != "win32":  # where SDL leaves the resizing to a real video driver
        assert ui.app.window.surface.get_size() == pygame.display.get_desktop_sizes()[0]
    Profile(print).change_settings(fullscreen=False)
    window = launch(None).app.window
    assert (window.surface.get_size(), window.native.position) == ((850, 640), (60, 70))


def test_a_window_from_a_display_that_has_gone_comes_back(launch):
    Profile(print).keep_window_place(WindowPlace(5000, -900, 3000, 2000))
    native = launch(None).app.window.native
    desktop = Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    assert desktop.contains(Rect(native.position, native.size))


def test_a_window_stays_on_a_second_display():
    displays = [Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)]
    assert within(Rect(-800, 100, 900, 700), displays) == Rect(-900, 100, 900, 700)


def test_the_systems_theme_is_taken_until_the_player_has_settings(launch, monkeypatch):
    monkeypatch.setattr(darkdetect, "isDark", lambda: True)
    app = launch().app
    assert app.profile.settings.dark
    app.change_settings(dark=False)
    assert not launch().app.profile.settings.dark


def test_a_resting_window_draws_few_frames_and_misses_no_event(level, monkeypatch):
    naps, frames, step = [], [], level.app.step

    def nap(seconds):
        naps.append(seconds)
        if len(naps) == 20:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    def frame():
        frames.append(step())
        assert len(frames) < 10

    level.skip(5)
    level.skip(5)
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.window.window.time.sleep", nap)
        patch.setattr(level.app, "safe_step", frame)
        patch.setattr(level.app, "close", lambda: None)
        patch.setattr(level.app.solver, "poll", lambda: False)
        level.app.run()
    assert len(naps) == 20


@pytest.mark.skipif(sys.platform != "linux" or Path("/dev/snd").exists(), reason="needs no card")
def test_no_sound_card_gives_no_chatter():
    script = "from game.ui.toolkit.sounds import Sounds; s = Sounds(); s.open(); s.close()"
    env = {name: value for name, value in os.environ.items() if name != "SDL_AUDIODRIVER"}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
