"""The finishes that stars open, and the sounds."""

import shutil
from itertools import pairwise
from math import dist
from pathlib import Path

import pygame
import pytest

from game.geometry.sets import pentominoes
from game.play.finishes import FINISHES, chosen_finish, next_finish
from game.play.profile import Profile
from game.puzzles.scene import Style
from game.storage.folders import user_folders
from game.storage.progress import Record
from game.ui.drawing.sprites import piece_sprite
from game.ui.toolkit.routes import SettingsRoute
from game.ui.toolkit.tones import SOUNDS, samples


def give_stars(profile, count):
    profile.records = {str(number): Record(finished=True, unaided=True) for number in range(count)}


def test_stars_open_the_finishes_in_order():
    assert next_finish(0).id == "wood"
    assert (next_finish(24).id, next_finish(25).id, next_finish(50)) == ("paper", "glass", None)


def test_a_locked_finish_says_what_it_needs_and_an_open_one_dresses_the_pieces(ui):
    give_stars(ui.app.profile, 12)
    ui.app.go(SettingsRoute())
    ui.app.step()
    ui.choose(("finish", "paper"))
    assert ui.app.profile.settings.finish == "plain"
    assert "13 more stars" in ui.app.notices[0]
    ui.choose(("finish", "wood"))
    ui.open("first-drag")
    assert ui.screen.tabletop.finish == "wood"


def test_the_stored_sample_opens_and_a_locked_or_unknown_finish_is_plain():
    config_folder, _ = user_folders()
    sample = Path(__file__).parents[1] / "samples" / "format-1-finish"
    shutil.copytree(sample, config_folder, dirs_exist_ok=True)
    profile = Profile(pytest.fail)
    assert profile.settings.rules_seen == ("knights", "triangles")
    assert chosen_finish(profile).id == "plain"
    give_stars(profile, 10)
    assert chosen_finish(profile).id == "wood"
    profile.change_settings(finish="marble")
    assert chosen_finish(profile).id == "plain"


@pytest.mark.parametrize("finish", FINISHES, ids=lambda finish: finish.id)
def test_every_piece_is_nearest_to_its_own_colour_in_every_finish(finish):
    colours = [piece.colour for piece in pentominoes()]
    for colour in colours:
        sprite = piece_sprite(((0, 0),), 40, Style(colour), finish=finish.id)
        seen = pygame.transform.average_color(sprite, (6, 6, 28, 28))[:3]
        assert min(colours, key=lambda other: dist(other, seen)) == colour


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_is_quiet_and_has_no_click(name):
    wave = samples(SOUNDS[name])
    peak = max(map(abs, wave))
    assert 0.03 < peak / 32767 < 0.35
    assert (wave[0], wave[-1]) == (0, 0)
    assert max(abs(after - before) for before, after in pairwise(wave)) < peak / 2
