"""Reading lessons and their questions, and what a changed lesson leaves as it was."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from game.errors import BadInput
from game.formats.codes import read_codes
from game.formats.lessons import lesson_of, lesson_sentences
from game.formats.level_file import Level
from game.formats.level_text import read_levels
from game.play.profile import Profile
from game.play.sharing import level_code, recognised
from game.play.slideshow import Slideshow
from game.puzzles.placing import PieceMove
from tests.support import CATALOG, legal_placements, level

SAMPLE = Path(__file__).parents[1] / "samples" / "lessons" / "without-questions.toml"
RELEASED_CODE = (
    "pento1-to7lmobzem7t6r5xea7tso5vmr4qbgbkl3iai5o2clhybebird5xmk6dnsadffcbo2bnsxatezgaaadqdq6z4-0"
)
"""The code of school-pocket from before its lesson asked anything."""


def own_level(lesson):
    return Level("mine", "Mine", {"board": "2x5", "pieces": "I,L,P", "lesson": lesson})


def read(lesson):
    return lesson_of(own_level(lesson))


def old_levels():
    return read_levels(SAMPLE.read_text(encoding="utf-8"), SAMPLE.name)


def test_a_released_lesson_still_opens():
    pocket, colours = map(lesson_of, old_levels())
    assert (len(pocket), len(colours)) == (4, 4)
    assert not any(slide.question for slide in pocket + colours)
    assert (pocket[0].spot, pocket[1].striped) == ((2, 7), {(0, 7)})
    assert [placed.piece for placed in pocket[1].trial] == ["T"]


def test_a_line_for_the_player_may_look_like_an_instruction():
    texts = ["Ask: where does it go?", "if: and only if", "Point: count first."]
    assert [slide.text for slide in read("\n\n".join(texts))] == texts


def test_a_released_code_is_still_the_same_level_and_its_code_has_not_grown():
    (found,) = read_codes(RELEASED_CODE)
    assert replace(recognised(found, CATALOG), play=None) == level("school-pocket")
    assert level_code(level("school-pocket"), CATALOG) == RELEASED_CODE


def test_a_game_saved_with_the_released_lesson_goes_on_with_the_new_one():
    old = replace(old_levels()[0], id="school-pocket", chapter="school")
    profile = Profile(pytest.fail)
    session = profile.open(old)
    session.history.play([PieceMove.placing(next(iter(legal_placements(old.puzzle, ()))))])
    profile.save_game(session)

    profile = Profile(pytest.fail)
    reopened = profile.open(level("school-pocket"))
    assert reopened.history.state == session.history.state
    reopened.seconds = 9
    profile.save_game(reopened, moved=False)
    saved = Profile(pytest.fail).saved_game("school-pocket")
    assert (saved.seconds, saved.history.state) == (9, session.history.state)
    assert lesson_of(saved.level)[0].question


def test_each_wrong_answer_gets_its_own_reply_or_the_one_for_any_other():
    slides = read(
        "Which?\nask: choice A | * B | C\n\nNot A.\nif: A\nIIIII/.....\n\nNo.\nif: other\n\nB."
    )
    show = Slideshow(pickle.loads(pickle.dumps(slides)))
    assert (show.answer(0), show.slide.text, len(show.slide.trial)) == (False, "Not A. Which?", 1)
    assert (show.answer(2), show.slide.text, show.slide.trial) == (False, "No. Which?", ())
    show.move(1)
    assert show.at == 0
    assert (show.answer(1), show.slide.text) == (True, "That’s it! B.")


def test_a_question_for_several_pieces_ticks_each_and_waits_for_all():
    show = Slideshow(read("Which?\n  Ask :  Pieces  I, L \r\n\r\nThose."))
    assert [show.answer(name) for name in "IIP"] == [True, True, False]
    assert (show.at, show.slide.ticked) == (0, {"I"})
    show.show_me()
    assert show.slide.piece == "L"
    assert show.answer("L") and show.at_end


def test_a_wrong_count_is_counted_out():
    show = Slideshow(read("How many?\nask: count\n!!...\n!....\n\nThree."))
    assert show.question.options == ("1", "2", "3", "4")
    assert not show.answer(0)
    assert show.slide.labels == (((0, 0), "1"), ((0, 1), "2"), ((1, 0), "3"))
    assert show.answer(2)


def test_the_words_of_replies_and_options_reach_translators():
    lesson = own_level("Who?\nask: choice *You | Them | 2\n\nNo.\nif: Them\n\nYou do.")
    assert lesson_sentences(lesson) == ["Who?", "You", "Them", "No.", "You do."]


@pytest.mark.parametrize(
    ("lesson", "number", "cause"),
    [
        ("Q\nask: sqare\n\nA", 1, "'sqare' is no kind of question; ask for square, squares"),
        ("Q\naks: square\n\nA", 1, "'aks' is no instruction; use ask, if, point or detail"),
        ("ask: square\n*..../.....\n\nA", 1, "a line for the player must come before"),
        ("A\n\nQ\nask: piece I", 2, "needs a paragraph after it"),
        ("Q\nask: square\n\nA", 1, "mark the squares with *"),
        ("Q\nask: square 0,0\n*..../.....\n\nA", 1, "nothing may follow"),
        ("Q\nask: square\n*.../....\n\nA", 1, "the picture is of another board"),
        ("Q\nask: count\n\nA", 1, "mark the squares to count with !"),
        ("Q\nask: count\n!*.../.....\n\nA", 1, "only a question for a square may have *"),
        ("Q\nask: piece\n\nA", 1, "name the pieces"),
        ("Q\nask: piece X\n\nA", 1, "the level has no piece 'X'"),
        ("Q\npoint: X", 1, "the level has no piece 'X'"),
        ("Q\nask: piece I\nIIIII/.....\n\nA", 1, "the I is on the board"),
        ("Q\nask: move\n\nA", 1, "must add exactly one piece"),
        ("Q\nask: move\n\nA\nIIIII/.....\nask: piece L\nif: L\n\nB", 2, "only one of ask"),
        ("Q\nask: piece I\nask: piece L\n\nA", 1, "only one of ask"),
        ("Q\nask: choice A | B\n\nA", 1, "put * before the right option"),
        ("Q\nask: choice *A\n\nA", 1, "2 to 5 different options"),
        ("Q\nask: choice *A | A\n\nA", 1, "2 to 5 different options"),
        ("Q\nask: choice *A | B\n\nR\nif: C\n\nA", 2, "the question has no option 'C'"),
        ("Q\nask: piece I\n\nR\nif: I\n\nA", 2, "replies to a right answer"),
        ("Q\nask: move\n\nR\nif: I\n\nA\nIIIII/.....", 2, "needs “if: move”"),
        ("Q\nask: piece I\n\nR\nif: other\nIIIII/.....\n\nA", 2, "cannot have a picture"),
        ("Q\nask: piece I\n\nD\ndetail:\n\nA", 2, "a question cannot have details"),
        ("A\n\nR\nif: other", 2, "a reply must follow a question"),
        ("R\nif: other\n\nA", 1, "cannot begin with a reply"),
    ],
)
def test_a_badly_written_question_is_refused_with_its_paragraph_and_the_cause(
    lesson, number, cause
):
    with pytest.raises(BadInput) as refused:
        read(lesson)
    assert str(refused.value).startswith(f"its lesson: paragraph {number}: ")
    assert cause in str(refused.value)
