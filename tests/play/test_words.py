"""What is stored stays English, and comes back in the language of the day."""

from dataclasses import replace
from datetime import date
from gettext import NullTranslations

import pytest

from game.formats.level_file import Level
from game.geometry.surfaces import Wrap
from game.play.daily import ENDLESS, Daily, Endless, daily_level
from game.play.duel import duel_level, opening_session
from game.play.duels import new_duel
from game.play.profile import Profile
from game.play.session import PERSON, Session
from game.play.solo import SoloGame
from game.play.streaks import share_line, shared_daily
from game.queries.dropping import dropped
from game.solver.answers import FirstMove
from game.storage.progress import Best, Record, Result
from game.words import Language, translate
from tests.support import legal_placements, level

DAY = date(2026, 12, 26)
BOARD = {"board": "....."}


class Bracketed(NullTranslations):
    def gettext(self, text):
        return f"«{text.replace('Pentomino daily', 'Tagesrätsel')}»"

    def pgettext(self, context, text):
        return self.gettext(text)

    def ngettext(self, singular, plural, count):
        return self.gettext(plural)


def foreign(text):
    return translate(text, Language("de", Bracketed()))


def reopened(profile, session):
    profile.save_game(session)
    return Profile(pytest.fail).last_game().level


def an_opening():
    duel = duel_level().puzzle
    return opening_session(FirstMove(legal_placements(duel, duel.start())[0], "win"))


@pytest.mark.parametrize(
    "begin",
    [
        lambda: Session(level("first-drag")),
        lambda: Session(replace(level("first-drag"), id="shared-01234567", chapter="")),
        lambda: Session(daily_level(DAY, BOARD)),
        lambda: Session(Endless(2, logical=True).level(BOARD)),
        lambda: new_duel(duel_level(2, Wrap.TORUS), (PERSON, "easy")),
        an_opening,
    ],
)
def test_a_saved_game_shows_the_games_own_title_and_goal_translated(profile, begin):
    session = begin()
    before, after = session.level, reopened(profile, session)
    assert foreign(after.title).startswith("«")
    assert (foreign(after.title), foreign(after.goal), after.bundled) == (
        foreign(before.title),
        foreign(before.goal),
        before.bundled,
    )


@pytest.mark.parametrize("level_id", ["mine-1", "first-drag"])
def test_a_users_title_is_not_translated_even_if_a_bundled_level_has_it(profile, level_id):
    title = level("first-drag").title[:]
    assert foreign(reopened(profile, Session(Level(level_id, title, BOARD))).title) == title


def test_the_endless_ids_are_those_that_were_released():
    grades = ["gentle", "fair", "tricky", "hard"]
    assert list(ENDLESS) == [f"endless-{x}{grade}" for grade in grades for x in ("", "logic-")]


def test_a_best_score_is_worked_out_again_from_its_moves(profile, solver):
    cover = level("cover-tetrominoes")
    assert profile.best_score(cover) == ""
    game = SoloGame(profile.open(cover), profile, solver)
    game.solve()
    solver.answer()
    score = game.status.score
    moves = tuple(map(game.puzzle.format_move, game.puzzle.moves_to(game.state)))
    profile.add_record(cover, Record(best=Best(score.rank, "as stored", moves)))
    assert foreign(Profile(pytest.fail).best_score(cover)) == foreign(score.text)
    profile.add_record(cover, Record(best=Best(score.rank + 1, "as stored", ("no move",))))
    assert profile.best_score(cover) == "as stored"


def test_a_share_line_opens_its_day_in_any_language(profile):
    profile.add_record(daily_level(DAY, BOARD), Record(True, first=Result(75, False, False)))
    line = share_line(profile, "daily-2026-12-26")
    assert line == (
        "Pentomino daily, 26 December 2026: solved in 1:15, no help ★. Played late. "
        "(daily-2026-12-26)"
    )
    assert "Tagesrätsel, 26. Dezember 2026" in foreign(line)
    assert shared_daily(line) == Daily(DAY)
    assert dropped(foreign(line), profile, pytest.fail).id == "daily-2026-12-26"


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Pentomino daily, 26 December 2026: solved in 1:15, no help ★. Streak: 3.", DAY),
        ("Look!\nPentomino daily, 26\nDecember 2026: solved in 0:59, with help.", DAY),
        ("今日のdaily-2026-12-26です", DAY),
        ("(daily-2026-\r\n12-26)", DAY),
        ("Pentomino daily, 31 February 2026: solved", None),
        ("Pentomino daily, 1 Smarch 2026: solved", None),
        ("daily-2026-13-01", None),
        ("daily-2026-12-261", None),
    ],
)
def test_old_and_broken_share_lines(text, day):
    assert shared_daily(text) == (Daily(day) if day else None)
