"""One game in two windows."""

import pytest
from msgspec.structs import replace

from game.play.merging import merge_saves, three_way
from game.play.profile import Profile
from game.play.session import Aside, Attempt, Bookmark, Save, SavedStep, Session
from game.play.solo import SoloGame
from tests.support import level

LEVEL = level("classic-6x10")
STEP = SavedStep("player", ("I 0,0 r0",))
SEEN = replace(Session(LEVEL).to_save(), steps=(STEP,), cursor=1, seconds=10)
CHANGES = {
    "level": level("first-drag").to_data(),
    "chapter": "other",
    "players": ("person", "easy"),
    "steps": (STEP, SavedStep("restart", ())),
    "cursor": 0,
    "seconds": 99,
    "helped": True,
    "metered": True,
    "earlier": (Attempt(1, 5, True),),
    "aside": {"X": Aside(turn=1)},
    "bookmarks": (Bookmark(STEP.moves, False),),
    "names": ("First", "Second"),
    "sent": 1,
    "player_ids": ("first", ""),
}
"""Another value for each field of a save. A new field fails the tests until it has one here."""

PLAY = {"level", "players", "names", "player_ids", "steps", "cursor", "earlier"}


@pytest.mark.parametrize("field", Save.__struct_fields__)
def test_a_change_to_any_field_survives_an_idle_window_whichever_saves_last(field):
    changed = replace(SEEN, **{field: CHANGES[field]})
    assert changed != SEEN
    assert merge_saves(SEEN, SEEN, changed, moved=False) == changed
    assert merge_saves(SEEN, changed, SEEN, moved=False) == changed


@pytest.mark.parametrize("field", [name for name in Save.__struct_fields__ if name not in PLAY])
def test_a_change_to_any_other_field_survives_a_move_in_the_other_window(field):
    change = {field: CHANGES[field]}
    moved = replace(SEEN, steps=(STEP, SavedStep("player", ("L 1,0 r0",))), cursor=2)
    changed, both = replace(SEEN, **change), replace(moved, **change)
    assert merge_saves(SEEN, moved, changed, moved=True) == both
    assert merge_saves(SEEN, changed, moved, moved=False) == (moved if field == "seconds" else both)


def test_both_sides_additions_and_removals_are_kept():
    assert three_way((1, 2, 3), (2, 3, 4), (1, 2, 5)) == (2, 5, 4)
    seen = {"a": 0, "b": 0, "c": 0}
    assert three_way(seen, {"b": 0, "c": 1, "d": 1}, {"a": 0, "c": 2, "e": 2}) == {
        "c": 1,
        "d": 1,
        "e": 2,
    }


def test_an_idle_window_brings_neither_its_help_nor_its_time_into_a_new_attempt():
    seen = replace(SEEN, helped=True)
    again = replace(SEEN, steps=CHANGES["steps"], cursor=2, seconds=1, earlier=CHANGES["earlier"])
    assert merge_saves(seen, replace(seen, seconds=50), again, moved=False) == again


@pytest.fixture
def windows(solver):
    def window():
        profile = Profile(lambda _: None)
        return SoloGame(profile.open(LEVEL), profile, solver)

    play(window(), "I 0,0 r0")
    return window(), window()


def play(game, text):
    game.play([game.puzzle.parse_move(text)])


def stored():
    return Profile(pytest.fail).saved_game(LEVEL.id)


@pytest.mark.parametrize("second_moves", [False, True])
def test_a_bookmark_outlives_the_other_window(windows, second_moves):
    first, second = windows
    first.bookmark()
    first.leave()
    if second_moves:
        play(second, "L 1,0 r0")
    second.leave()
    second.leave()
    assert stored().bookmarks == first.session.bookmarks != ()


def test_each_window_keeps_its_own_bookmark_and_its_pieces_set_aside(windows):
    for game, move, piece in zip(windows, ["L 1,0 r0", "X 2,6 r0"], "YZ", strict=True):
        play(game, move)
        game.session.aside[piece] = Aside(turn=1)
        game.bookmark()
    for game in windows:
        game.leave()
    assert (len(stored().bookmarks), stored().aside.keys()) == (2, {"Y", "Z"})


def test_a_hint_in_one_window_costs_the_star_in_the_other(windows, solver):
    first, second = windows
    first.next_hint()
    solver.answer()
    play(second, "L 1,0 r0")
    assert first.session.helped and second.session.helped and stored().helped
