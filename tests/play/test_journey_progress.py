"""Which stop of the journey is next."""

import shutil

import pytest

from game.errors import BadInput
from game.play.journey import level_at, next_in_region, next_stop, note_opened
from game.play.profile import Profile
from game.storage.catalog import Catalog
from game.storage.journey_file import journey
from game.storage.progress import Record
from tests.support import ROOT, level

STOPS = journey().stops


@pytest.fixture
def profile():
    return Profile(pytest.fail)


def finish(profile, *stops):
    for stop in stops:
        profile.add_record(level(stop.level_id), Record(finished=True))


def test_levels_finished_elsewhere_count_but_do_not_skip_any_stop(profile):
    finish(profile, STOPS[0], STOPS[1], STOPS[3], STOPS[-1])
    assert next_stop(profile) == STOPS[2]
    assert next_in_region(profile, STOPS[2]) == STOPS[4]


def test_a_look_at_a_later_stop_changes_nothing_but_its_finish_skips_ahead(profile):
    note_opened(profile, STOPS[5])
    assert next_stop(profile) == STOPS[0]
    finish(profile, STOPS[5])
    note_opened(profile, STOPS[40])
    assert next_stop(Profile(pytest.fail)) == STOPS[6]


def test_playing_a_finished_stop_again_does_not_lead_back(profile):
    note_opened(profile, STOPS[5])
    finish(profile, STOPS[0], STOPS[5])
    note_opened(profile, STOPS[0])
    assert next_stop(profile) == STOPS[6]


def test_the_skipped_stops_come_after_the_last(profile):
    note_opened(profile, STOPS[-1])
    finish(profile, STOPS[0], STOPS[-1])
    assert (next_in_region(profile, STOPS[-1]), next_stop(profile)) == (None, STOPS[1])
    profile.records = {stop.level_id: Record(finished=True) for stop in STOPS}
    assert next_stop(profile) is None


def test_a_stored_place_opens(home):
    shutil.copytree(ROOT / "tests/samples/format-1-journey", home)
    assert next_stop(Profile(pytest.fail)) == journey().after(journey().stop_of("picture-hen"))


def test_a_stop_whose_level_is_missing_is_named(tmp_path):
    with pytest.raises(BadInput, match="'first-drag' could not be loaded"):
        level_at(STOPS[0], Catalog(tmp_path))
