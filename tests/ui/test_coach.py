"""The duel's coach in the window: lessons, Why?, and trying a slip again."""

import random

import pytest

from game.geometry.placements import Placement
from game.play.profile import Profile
from game.puzzles.slides import Slide
from game.ui.tabletop.highlights import Highlights
from tests.reference import duel_wins
from tests.support import legal_placements, put
from tests.ui.answering import give, press, wrong_answers
from tests.ui.test_duel_screens import play_out, start


def offered(ui):
    return {target.key for target in ui.screen.targets}


@pytest.fixture
def slipped(ui):
    """The table of every move, at a lesson's slip. Gives the moves that won there, and the rest."""
    ui.app.change_settings(animations=False)
    ui.open("duel-school-count")
    ui.choose("close")
    duel = ui.game.puzzle
    moves = legal_placements(duel, duel.given)
    losers = [move for move in moves if duel_wins(duel, (*duel.given, move))]
    ui.drag(losers[0], miss=(0, 0))
    play_out(ui, random.Random(0))
    ui.choose("review")
    ui.choose("every-move")
    ui.wait(lambda: ui.screen.shown == 1 and ui.screen.slide().trial)
    return [move for move in moves if move not in losers], losers


def test_the_duel_screen_leads_through_the_lessons(ui):
    ui.app.change_settings(animations=False)
    ui.choose("duel")
    ui.choose("lessons")
    ui.choose(("level", "duel-school-spoil"))
    for number in range(5):
        if number > 0:
            ui.choose("next")
        assert ui.game.slideshow
        while ui.game.slideshow:
            show = ui.game.slideshow
            if show.wants_move:
                give(ui, wrong_answers(ui)[0])
            give(ui, show.wanted) if show.question else press(ui, "onward")
        while not ui.game.finished:
            duel, state = ui.game.puzzle, ui.state
            moves = legal_placements(duel, state)
            ui.drag(next(m for m in moves if not duel_wins(duel, (*state, m))), miss=(0, 0))
            ui.wait(lambda: ui.game.persons_turn or ui.game.finished)
        assert ui.screen.panel.ending().icon == "star"
    assert ui.game.level.id == "duel-school-order"


def test_why_shows_the_regions_and_ends_on_the_hint(ui):
    ui.open("duel-school-count")
    ui.keys("escape", "w")
    ui.wait(lambda: ui.game.slideshow)
    assert ui.screen.message().text == "Only 1 of your 8 moves wins."
    ui.keys("right")
    assert len(ui.screen.highlights().slide.regions) == 3
    while ui.game.slideshow:
        ui.keys("w")
    assert not duel_wins(ui.game.puzzle, (*ui.state, ui.game.hint.ghost))


def test_review_counts_punishes_and_says_why(ui, slipped):
    winners, losers = slipped
    review, slide = ui.screen.review, ui.screen.slide()
    assert f"1 of your {len(winners + losers)} moves would have won" in slide.text
    assert not duel_wins(review.duel, put(review.duel, review.position(1), slide.trial))
    ui.choose("why")
    ui.wait(lambda: ui.screen.slideshow)
    slides = ui.screen.slideshow.slides
    assert ui.screen.tabletop.placed == set(review.position(0))
    assert (losers[0], *slide.trial) in [each.trial for each in slides if each.tone == "bad"]
    assert review.duel.status(put(review.duel, review.position(0), slides[-1].trial)).winner == 1
    assert not any(winners[0] in each.trial for each in slides), "that would spoil Try again"
    ui.keys("right", "escape")
    assert (ui.screen.shown, ui.screen.tabletop.placed) == (1, set(review.position(1)))
    for n in range(review.moves + 1):
        ui.choose(("position", n))
        assert ("retry" in offered(ui)) == (n == 1)
        ui.keys("w")
        ui.wait(lambda: ui.screen.slideshow)


def test_a_slip_is_tried_again_until_a_move_wins(ui, slipped):
    (winner,), losers = slipped
    saved = Profile(print).saved_game("duel-school-count").to_save()
    ui.choose("retry")
    duel = ui.game.puzzle
    for loser in losers:
        ui.drag(loser, miss=(0, 0))
        ui.wait(lambda: ui.game.slideshow)
        tried, reply = ui.game.slideshow.slide.trial
        assert (tried, ui.state, ui.game.found) == (loser, duel.given, False)
        assert not duel_wins(duel, put(duel, ui.state, [tried, reply]))
        assert f" {reply.piece} piece " in ui.screen.message().text
        assert ui.screen.focus == "onward"
        ui.keys("escape")
    ui.type_in(winner)
    ui.wait(lambda: ui.game.found)
    assert (ui.state[-1], ui.game.misses, ui.screen.message().tone) == (winner, len(losers), "good")
    assert Profile(print).saved_game("duel-school-count").to_save() == saved
    ui.keys("w", "return")
    assert ui.game.slideshow.at == 1
    ui.keys("escape")
    ui.choose("play-on")
    play_out(ui, random.Random(0))
    assert ui.game.person_won and ui.game.session.helped


def test_a_try_that_is_left_unjudged_is_taken_back(ui, slipped, monkeypatch):
    ui.choose("retry")
    with monkeypatch.context() as patch:
        patch.setattr(ui.app.solver, "poll", lambda: False)
        ui.drag(slipped[1][0], miss=(0, 0))
        ui.click(ui.slot("W"))
        assert ui.screen.message().text == "Wait for the answer."
        ui.keys("f1", "escape")
    assert (ui.state, ui.game.thinking) == (ui.game.puzzle.given, False)
    ui.keys("escape")
    assert ui.screen.shown == 1


def test_only_a_persons_slip_can_be_tried_again(ui):
    start(ui, "person", "easy")
    play_out(ui, random.Random(2))
    ui.choose("review")
    ui.choose("every-move")
    review = ui.screen.review
    ui.wait(lambda: review.next_to_judge() is None)
    for n in range(review.moves):
        ui.screen.go_to(n + 1)
        ui.app.step()
        assert ("retry" in offered(ui)) == (review.threw_away(n) and n % 2 == 0)


def test_hint_leads_a_retry_to_the_winning_move_and_saves_nothing(ui, slipped):
    (winner,), _ = slipped
    saved = Profile(print).saved_game("duel-school-count").to_save()
    ui.choose("retry")
    ui.keys("h")
    assert f"The {winner.piece} wins" in ui.screen.message().text
    ui.keys("h", "h")
    ui.wait(lambda: ui.game.found)
    assert (ui.state[-1].cells, ui.screen.panel.ending().headline) == (winner.cells, "That wins")
    assert Profile(print).saved_game("duel-school-count").to_save() == saved


def test_the_seats_numbers_give_way_to_a_slides():
    shown = Highlights(seats={Placement.of_cells("O1", [(0, 0)]): 0})
    assert shown.showing(Slide("Plain.")).seats
    assert not shown.showing(Slide("Numbered.", labels=(((0, 0), "1"),))).seats
