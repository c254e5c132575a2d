"""Review's moments in the window: they ask, play out the answers, and save nothing."""

import random

from game.formats.level_file import Level
from game.play.duels import new_duel
from game.play.profile import Profile
from game.play.session import PERSON
from game.ui.screens.duel.review import ReviewScreen
from game.ui.toolkit.routes import ReviewRoute
from tests.reference import duel_wins
from tests.support import legal_placements
from tests.ui.answering import give, press
from tests.ui.test_duel_screens import play_out

LESSON = "Leave two gaps. They fill one, and you fill the other."


def review_of(ui, wins):
    """Play a lesson to its end, after a first move that wins or one that loses, and review it."""
    ui.app.change_settings(animations=False)
    ui.open("duel-school-count")
    ui.choose("close")
    duel = ui.game.puzzle
    moves = legal_placements(duel, duel.given)
    first = next(move for move in moves if duel_wins(duel, (*duel.given, move)) != wins)
    ui.drag(first, miss=(0, 0))
    play_out(ui, random.Random(0))
    ui.choose("review")
    ui.wait(lambda: ui.screen.review.moments)
    return ui.screen.review


def test_a_missed_win_is_asked_for_and_each_wrong_answer_is_played_out(ui):
    review = review_of(ui, wins=False)
    saved = Profile(print).saved_game("duel-school-count").to_save()
    (moment,) = review.moments
    (win,) = moment.wins
    ui.keys("return")
    show = ui.game.slideshow
    assert (show.slide.trial, show.question.right) == ((), ("I",))
    assert ui.screen.focus == ("answer", "I"), "the keyboard starts on the first piece"
    give(ui, "T")
    assert show.slide.trial[0].piece == "T" and show.remark.endswith("places last.")
    give(ui, "I")
    loser = next(x for x in moment.choices if x.move.piece == "I" and not x.wins)
    give(ui, loser.move)
    assert (show.at, show.slide.trial) == (1, (loser.move, *loser.rest))
    give(ui, win.move)
    assert f"2 moves are left: {review.seats[1].name}, you. So you place last." in show.slide.text
    ui.click(ui.slot("N"))
    press(ui, "onward")
    assert show.slide.trial[0] == review.position(1)[-1]
    press(ui, "onward")
    press(ui, "onward")
    assert isinstance(ui.screen, ReviewScreen) and review.learned == {0: LESSON}
    assert Profile(print).saved_game("duel-school-count").to_save() == saved


def test_a_rare_winning_move_is_praised_and_its_turns_are_counted(ui):
    review = review_of(ui, wins=True)
    (moment,) = review.moments
    assert review.invitation(moment) == "Only 1 of your 8 moves could win, and you found it!"
    press(ui, ("moment", 0))
    show = ui.game.slideshow
    give(ui, show.question.options.index("3"))
    assert show.at == 0
    give(ui, show.question.options.index("2"))
    assert [label for _, label in show.slide.labels] == ["1", "2"]
    ui.keys("escape")
    assert isinstance(ui.screen, ReviewScreen) and not review.learned


def review_for_two(ui):
    level = Level("duel", "Duel", {"kind": "duel", "board": "3x5", "pieces": "LPX"})
    session = new_duel(level, (PERSON, PERSON), ("Ann", "Bob"))
    for move in ("P 0,0 r0", "L 2,4 r180"):
        session.history.play([level.puzzle.parse_move(move)])
    ui.app.go(ReviewRoute(session))
    review = ui.screen.review
    ui.wait(lambda: review.moments)
    return review


def test_the_story_goes_on_with_whichever_win_the_player_finds(ui):
    review = review_for_two(ui)
    moment = review.moments[0]
    assert (moment.kind, review.caption(moment)) == ("missed", "Move 1: Ann’s turn")
    assert len(moment.wins) > 1
    press(ui, ("moment", 0))
    show, found = ui.game.slideshow, moment.wins[-1].move
    if not show.wants_move:
        give(ui, found.piece)
    give(ui, found)
    assert show.slide.trial[0] == found and show.slide.text.endswith("So Ann places last.")


def test_two_people_are_called_by_their_names_and_neither_is_you(ui):
    review = review_for_two(ui)
    moment = review.moments[0]
    assert review.invitation(moment) == "Ann could have won from here. Can you see how?"
    assert "and Ann found one" in review.invitation(moment._replace(kind="good"))
    press(ui, ("moment", 0))
    *told, _lesson = (slide.text for slide in ui.game.slideshow.slides)
    assert told[0].startswith("Play for Ann.")
    assert (
        told[-1] == "In the game, Ann put the pink P piece here. Then Bob can place the last piece."
    )
    assert "you" not in " ".join(told).lower()
