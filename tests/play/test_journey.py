"""The rules that the journey's data keeps."""

from itertools import groupby, pairwise
from typing import get_args

from game.formats.lessons import lesson_sentences
from game.storage.catalog import Catalog
from game.storage.journey_file import Control, journey

CATALOG = Catalog()
STOPS = journey().stops
HARD = 3


def level(stop):
    return CATALOG.get(stop.level_id)


def grade(stop):
    return level(stop).difficulty + 1


def test_there_are_at_least_ninety_stops_in_eight_to_ten_regions():
    assert len(STOPS) >= 90
    assert 8 <= len(journey().regions) <= 10
    assert [stop.number for stop in STOPS] == list(range(1, len(STOPS) + 1))


def test_each_stop_is_a_level_of_its_own():
    assert [stop.level_id for stop in STOPS if level(stop) is None] == []
    assert [journey().stop_of(stop.level_id) for stop in STOPS] == STOPS
    assert journey().stop_of("classic-3x20") is None


def test_each_stop_leads_to_the_next_and_the_last_is_the_6x10():
    assert [journey().after(stop) for stop in STOPS] == [*STOPS[1:], None]
    assert STOPS[-1].level_id == "classic-6x10"


def test_at_least_thirty_stops_are_pictures():
    pictures = [stop for stop in STOPS if level(stop).chapter == "pictures"]
    assert len(pictures) >= 30
    assert pictures == [stop for stop in STOPS if stop.role == "picture"]


def test_no_more_than_four_stops_in_a_row_are_from_one_chapter():
    runs = groupby(STOPS, lambda stop: level(stop).chapter)
    assert max(len(list(run)) for _, run in runs) <= 4


def test_the_first_fifteen_stops_are_of_grade_one_or_two():
    assert [stop.level_id for stop in STOPS[:15] if grade(stop) > 2] == []


def test_no_stop_is_two_grades_above_the_hardest_before_it():
    hardest = 0
    for stop in STOPS:
        assert grade(stop) <= hardest + 1, stop.level_id
        hardest = max(hardest, grade(stop))


def test_an_easy_stop_follows_a_hard_one():
    for stop, following in pairwise(STOPS):
        assert grade(stop) < HARD or grade(following) < HARD, following.level_id


def test_each_region_opens_with_a_lesson_and_mixes_its_stops():
    for region in journey().regions:
        roles = [stop.role for stop in region.stops]
        assert roles[0] == "lesson", region.id
        assert {"logic", "novelty"} <= set(roles), region.id
        assert roles.count("picture") in (4, 5), region.id
        assert any(list(lesson_sentences(level(stop))) for stop in region.stops), region.id


def test_no_stop_of_a_region_is_harder_than_its_showpiece():
    for region in journey().regions:
        assert grade(region.stops[-1]) == max(map(grade, region.stops)), region.id


def test_a_stop_is_marked_as_a_duel_if_it_is_one():
    for stop in STOPS:
        assert (stop.role == "duel") == (level(stop).kind == "duel"), stop.level_id


def test_every_control_arrives_once_in_the_first_region():
    garden = journey().regions[0].stops
    brought = [control for stop in STOPS for control in stop.brings]
    assert sorted(brought) == sorted(get_args(Control))
    assert garden[0].controls == set()
    assert garden[-1].controls == set(brought)
