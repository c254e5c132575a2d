"""The three puzzles of a day: their ids, saves, codes, share lines and streak."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from pypdf import PdfReader

import game
from game.cli import main
from game.play.daily import Daily, Variety, daily_id, daily_of, finished_on
from game.play.profile import Profile
from game.play.sharing import level_code
from game.play.streaks import results, share_line, shared_daily, statistics
from game.queries.dailies import daily_by_id
from game.queries.dropping import dropped
from game.storage.languages import load_language, translated_locales
from game.storage.progress import Record, Result
from game.words import Message, translate

MONDAY = date(2027, 3, 1)
IDS = ["daily-logic-2027-03-01", "daily-2027-03-01", "daily-calendar-2027-03-01"]


def test_the_ids_name_the_three_puzzles_in_order():
    assert [daily_of(level_id) for level_id in IDS] == [Daily(MONDAY, each) for each in Variety]


@pytest.mark.parametrize(
    "level_id",
    ["2027-03-01", "daily-logic-20270301", "daily-calendar-2027-02-29", "daily-magic-2027-03-01"],
)
def test_other_ids_name_none(level_id):
    assert daily_by_id(level_id) is None


def test_an_id_without_a_date_is_todays():
    assert daily_by_id("daily-calendar").id == daily_id(date.today(), Variety.CALENDAR)


@pytest.mark.parametrize("level_id", IDS)
def test_a_daily_is_found_by_the_api_its_code_its_save_and_its_share_line(profile, level_id):
    assert game.solve(level_id)["result"] == "solved"
    level = daily_by_id(level_id)
    assert dropped(level_code(level, profile.catalog), profile, pytest.fail).id == level_id

    profile.save_game(profile.open(level))
    saved = Profile(pytest.fail).saved_game(level_id).level
    assert (saved.puzzle, saved.title, saved.goal) == (level.puzzle, level.title, level.goal)
    assert isinstance(saved.title, Message)

    profile.add_record(level, Record(True, first=Result(75, False, False)))
    assert [bool(share_line(profile, each)) for each in IDS] == [each == level_id for each in IDS]
    assert dropped(share_line(profile, level_id), profile, pytest.fail) == level
    for locale in translated_locales():
        line = translate(share_line(profile, level_id), load_language(locale))
        assert dropped(line, profile, pytest.fail) == level
    assert finished_on(MONDAY, profile.records) == 1


def test_a_share_line_may_be_broken_at_any_hyphen():
    broken = "(daily-calendar-2027-03-01)".replace("-", "-\r\n")
    assert shared_daily(broken) == Daily(MONDAY, Variety.CALENDAR)


def test_any_one_puzzle_keeps_the_streak_and_three_count_as_one_day():
    found = {Daily(MONDAY, variety): Result(60, False) for variety in Variety}
    found[Daily(date(2027, 3, 2), Variety.CALENDAR)] = Result(100, False)
    found[Daily(date(2027, 3, 2), Variety.LOGIC)] = Result(10, True, on_time=False)
    found[Daily(date(2027, 3, 3), Variety.LOGIC)] = Result(20, False)
    figures = statistics(found, datetime(2027, 3, 3, 12, tzinfo=UTC))
    assert (figures.finished, figures.unaided, figures.streak, figures.longest) == (6, 5, 3, 3)
    assert [figures.median_seconds[variety] for variety in Variety] == [40, 60, 80]


def test_a_released_result_is_classics(home):
    shutil.copytree(Path(__file__).parents[1] / "samples/format-1-full", home)
    assert list(results(Profile(print))) == [Daily(date(2026, 12, 21), Variety.CLASSIC)]


def test_the_stored_sample_of_a_calendar_opens_whole(home):
    shutil.copytree(Path(__file__).parents[1] / "samples/format-1-calendar", home)
    session = Profile(pytest.fail).saved_game("daily-calendar-2027-03-01")
    assert session.level.puzzle == daily_by_id(session.level.id).puzzle
    assert [placement.piece for placement in session.history.state] == ["I"]


def test_the_calendars_worksheet_has_its_months_and_days(tmp_path):
    main(["print", "daily-calendar-2027-03-01", "--out", str(tmp_path / "sheet.pdf")])
    words = set(PdfReader(tmp_path / "sheet.pdf").pages[0].extract_text().split())
    assert words >= {"Jan", "Mar", "Dec", *map(str, range(1, 32))}
