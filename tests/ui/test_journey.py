"""The map, Home, and the screens that end a region and the journey."""

import pygame
import pytest

from game.play import profile
from game.play.journey import next_stop
from game.puzzles.placing import PieceMove
from game.solver.limits import never
from game.solver.worker import jobs
from game.storage.journey_file import journey
from game.storage.progress import Progress, Record
from game.ui.toolkit import routes

STOPS = journey().stops
GARDEN, FARM = journey().regions[:2]


def finish_before(ui, count):
    ui.app.profile.store.update(
        profile._PROGRESS,
        lambda _: Progress({stop.level_id: Record(True, True) for stop in STOPS[:count]}),
    )
    ui.app.profile.refresh()
    ui.screen.repaint()
    ui.app.step()


def solve(ui):
    """Play the level's solution as the player, and wait for the ending."""
    puzzle = ui.game.puzzle
    (picture,) = jobs.solutions(never, puzzle, 1)
    ui.game.close_slides()
    ui.game.play([PieceMove.placing(each) for each in puzzle.read_picture(picture)], "player")
    ui.app.step()


def open_map(ui):
    ui.app.go(routes.JourneyRoute())
    ui.app.step()


def is_in_view(ui, key):
    target = next(target for target in ui.screen.targets if target.key == key)
    return target.clickable == target.rect


@pytest.fixture
def ui(launch):
    ui = launch()
    ui.app.change_settings(animations=False)
    return ui


def test_play_starts_the_first_stop_and_next_leads_along_the_journey(ui):
    ui.choose("first")
    for stop in STOPS[:3]:
        assert (ui.screen.route.stop, ui.game.level.id) == (stop, stop.level_id)
        solve(ui)
        ui.choose("next")
    assert ui.game.level.id == "picture-snail"
    ui.choose("back")
    assert (ui.screen.route, is_in_view(ui, STOPS[3])) == (routes.JourneyRoute(), True)


def test_off_the_journey_next_stays_in_the_chapter_but_the_finish_counts(ui):
    finish_before(ui, 2)
    ui.open("first-flip")
    solve(ui)
    ui.choose("next")
    assert (ui.game.level.id, ui.screen.route.stop) == ("first-nooks", None)
    assert next_stop(ui.app.profile) == STOPS[3]


def test_the_last_level_of_a_chapter_ends_with_done(ui):
    ui.open("first-choice")
    solve(ui)
    ui.choose("done")
    assert ui.screen.route == routes.HomeRoute()


def test_continue_returns_to_a_stop_that_is_under_way(ui, launch):
    ui.choose("first")
    puzzle = ui.game.puzzle
    placement, *_ = puzzle.read_picture(jobs.solutions(never, puzzle, 1)[0])
    ui.game.play([PieceMove.placing(placement)], "player")
    ui = launch()
    assert "catalog" not in vars(ui.app.profile)  # the first frame has read no level file
    ui.choose("first")
    assert (ui.screen.route.stop, set(ui.state)) == (STOPS[0], {placement})


@pytest.mark.parametrize(
    ("finished", "size"), [(12, (800, 600)), pytest.param(60, (900, 1400), marks=pytest.mark.slow)]
)
def test_the_map_opens_with_the_next_stop_in_view_and_enter_plays_it(launch, finished, size):
    ui = launch(size)
    finish_before(ui, finished)
    open_map(ui)
    assert is_in_view(ui, STOPS[finished]) and is_in_view(ui, "next")
    ui.keys("return")
    assert ui.screen.route.stop == STOPS[finished]


def test_keys_reach_every_part_of_the_map(ui):
    open_map(ui)
    ui.keys("left", "right", "right")
    assert ui.screen.focus == STOPS[2]
    ui.keys("page down")
    assert ui.screen.focus in FARM.stops and is_in_view(ui, ui.screen.focus)
    ui.keys("end", "right")
    assert is_in_view(ui, STOPS[-1])
    ui.keys("return")
    assert ui.game.level.id == "classic-6x10"


def test_dragging_scrolls_the_map_and_opens_nothing(ui):
    open_map(ui)
    x, y = next(target for target in ui.screen.targets if target.key == STOPS[6]).rect.center
    before = ui.screen.panning.middle
    ui.press((x, y))
    ui.release((x - 200, y))
    assert ui.screen.route == routes.JourneyRoute()
    assert ui.screen.panning.middle == before + 250  # 200 pixels are 250 units at this size
    ui.click((x - 200, y))
    assert ui.screen.route.stop == STOPS[6]


def test_the_map_glides_and_then_rests(still):
    open_map(still)
    before = still.screen.panning.middle
    still.post(pygame.MOUSEWHEEL, y=-1)
    still.skip(0.05)
    assert before < still.screen.panning.middle < still.screen.panning.goal
    still.skip(1)
    still.screen.paint = pytest.fail
    still.skip(1)
    assert not still.screen.animating


def test_a_regions_last_stop_leads_to_its_end_and_then_to_the_next_region(ui):
    finish_before(ui, len(GARDEN.stops) - 1)
    ui.choose("first")
    solve(ui)
    ui.choose("next")
    assert ui.screen.route == routes.RegionEndRoute(GARDEN)
    assert not ui.screen.animating
    ui.keys("return")
    assert ui.screen.focus == FARM.stops[0] and is_in_view(ui, FARM.stops[0])


@pytest.mark.slow
def test_a_regions_end_moves_for_a_while_and_offers_the_skipped_stops(still):
    finish_before(still, 4)
    still.app.go(routes.RegionEndRoute(GARDEN))
    still.skip(0.1)
    still.skip(0.5)
    assert still.screen.animating
    still.skip(10)
    assert not still.screen.animating
    still.choose("missed")
    assert still.screen.route.stop == STOPS[4]
