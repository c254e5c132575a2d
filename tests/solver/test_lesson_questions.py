"""The right answers of School and Craft, and what their slides claim, checked by the reasoner."""

from functools import cache

import pytest

from game.formats.lessons import lesson_of
from game.geometry.bitboards import members
from game.geometry.lattices import SQUARES
from game.play.playing_out import play_out
from game.solver.reasoning.position import Rows
from game.solver.reasoning.techniques import Techniques
from tests.support import CATALOG, level

LESSONS = [
    x.id for x in CATALOG if x.chapter in ("school", "marks", "craft") and "lesson" in x.definition
]


@cache
def rows_of(name):
    return Rows(level(name).puzzle)


class Picture:
    """The position that one slide draws."""

    def __init__(self, name, slide):
        self.slide, self.rows = slide, rows_of(name)
        self.position = self.rows.position(slide.trial)
        self.empty = level(name).puzzle.empty_cells(slide.trial)
        self.moves = [self.rows.placements[row] for row in members(self.position.live)]
        self.left = [piece.name for piece in level(name).puzzle.pieces_left(slide.trial)]

    def ways(self, cell):
        return [move for move in self.moves if cell in move.cells]

    def places(self, piece):
        return [move for move in self.moves if move.piece == piece]

    def can_finish(self, *moves):
        position = self.rows.position([*self.slide.trial, *moves])
        return self.rows.can_fill(position, position.empty)


def pictures(name):
    return [Picture(name, slide) for slide in lesson_of(level(name))]


def keys(moves):
    return sorted((move.piece, sorted(move.cells)) for move in moves)


# What each sort of question is after.


def tightest(picture):
    fewest = min(len(picture.ways(cell)) for cell in picture.empty)
    return {cell for cell in picture.empty if len(picture.ways(cell)) == fewest}


def bare(picture):
    return {cell for cell in picture.empty if not picture.ways(cell)}


def walled_in(picture):
    return set().union(*(x for x in picture.rows.board.regions(picture.empty) if len(x) < 5))


def fit_the_ring(picture):
    return {move.piece for move in picture.ways(picture.slide.spot)}


def with_places(*counts):
    return lambda picture: {x for x in picture.left if len(picture.places(x)) in counts}


def two_with_fewest(picture):
    return set(sorted(picture.left, key=lambda piece: len(picture.places(piece)))[:2])


def with_most(picture):
    return {max(picture.left, key=lambda piece: len(picture.places(piece)))}


def on_offer(picture):
    """The moves that cover any ring, with any piece that is pointed out."""
    slide = picture.slide
    moves = picture.ways(slide.spot) if slide.spot else picture.moves
    return [move for move in moves if slide.piece in (None, move.piece)]


def that_works(picture):
    return [move for move in on_offer(picture) if picture.can_finish(move)]


def in_one_lump(picture):
    regions = picture.rows.board.regions
    return [move for move in that_works(picture) if len(regions(picture.empty - move.cells)) == 1]


def pocket_size(picture):
    assert picture.slide.striped in map(frozenset, picture.rows.board.regions(picture.empty))
    return {str(len(picture.slide.striped))}


def commoner_colour(picture):
    return {
        "Dark" if sum(map(SQUARES.is_dark, picture.empty)) > len(picture.empty) / 2 else "Light"
    }


def dark_under_a_domino(picture):
    return {str(sum(map(SQUARES.is_dark, move.cells))) for move in picture.places("I2")}


def for_the_single_square(picture):
    """A dark square is ruled out by its colour, and each of the others by nothing."""
    techniques = Techniques(picture.rows)
    sound = [x for x in picture.places("O1") if not techniques.flaw(picture.rows.position([x]))]
    assert all(map(picture.can_finish, sound))
    return {min(move.cells) for move in sound}


def can_finish(picture):
    return {"Yes" if picture.can_finish() else "No"}


SOUGHT = {
    "school-forced": [tightest, fit_the_ring, that_works, with_places(1)],
    "school-pocket": [fit_the_ring, walled_in, pocket_size, that_works],
    "school-shape": [bare, that_works],
    "school-homeless": [walled_in, with_places(0), that_works],
    "school-parity": [commoner_colour, dark_under_a_domino, for_the_single_square],
    "school-chain": [with_places(1), on_offer, walled_in, that_works],
    "school-cases": [fit_the_ring, walled_in, on_offer, can_finish],
    "marks-pin": [that_works],
    "marks-note": [fit_the_ring],
    "marks-pencil": [fit_the_ring],
    "craft-awkward": [two_with_fewest, with_places(0), that_works],
    "craft-compact": [tightest, in_one_lump],
    "craft-last": [with_most, fit_the_ring],
}


@pytest.mark.parametrize("name", LESSONS)
def test_the_right_answers_are_just_those_that_the_reasoner_finds(name):
    asking = [picture for picture in pictures(name) if picture.slide.question]
    assert any(picture.slide.question.asks_for != "choice" for picture in asking)
    for picture, sought in zip(asking, SOUGHT[name], strict=True):
        question = picture.slide.question
        if question.asks_for == "move":
            assert keys(question.right) == keys(sought(picture)), picture.slide.text
        elif question.asks_for == "choice":
            assert {question.options[x] for x in question.right} == sought(picture)
        else:
            assert set(question.right) == sought(picture), picture.slide.text


@pytest.mark.parametrize("name", LESSONS)
def test_no_pieces_can_fill_what_is_striped_and_the_last_picture_can_be_finished(name):
    slides = lesson_of(level(name))
    for slide in [*slides, *(detail for each in slides for detail in each.detail)]:
        picture = Picture(name, slide)
        if slide.striped and not slide.striped <= bare(picture):
            assert slide.striped in map(frozenset, picture.rows.board.regions(picture.empty))
            assert not picture.rows.can_fill(
                picture.position, picture.rows.bitboard.bits(slide.striped)
            )
    assert Picture(name, slides[-1]).can_finish()


def test_the_lesson_on_cases_draws_every_case_and_every_way_that_it_goes_wrong():
    all_pictures = pictures("school-cases")
    start = all_pictures[2]
    cases = start.ways(start.slide.spot)
    drawn = {x for each in all_pictures for x in each.slide.trial if start.slide.spot in x.cells}
    assert keys(drawn) == keys(cases) and len(cases) == 6
    summing_up = [picture for picture in all_pictures if picture.slide.detail]
    assert [len(picture.slide.detail) for picture in summing_up] == [2, 3, 4]
    for picture in summing_up:
        details = picture.slide.detail
        tried = [x for detail in details for x in detail.trial if x not in picture.slide.trial]
        assert keys(tried) == keys(picture.ways(picture.slide.spot))
        assert all(detail.striped for detail in details)


@pytest.mark.parametrize(("name", "count"), [("school-homeless", 7), ("school-chain", 4)])
def test_every_place_of_the_long_piece_is_drawn(name, count):
    slides = lesson_of(level(name))
    slides += tuple(detail for slide in slides for detail in slide.detail)
    drawn = {move for slide in slides for move in slide.trial if move.piece == "I"}
    assert keys(drawn) == keys(Picture(name, slides[0]._replace(trial=())).places("I"))
    assert len(drawn) == count


def test_the_numbers_in_the_lessons_are_true():
    awkward = pictures("craft-awkward")[0]
    assert (len(awkward.places("X")), len(awkward.places("I"))) == (12, 16)
    compact = pictures("craft-compact")
    assert [len(x.ways(x.slide.spot)) for x in (compact[2], compact[4])] == [1, 19]
    shape = pictures("school-shape")[0]
    assert len(shape.ways(shape.slide.spot)) == 4


@pytest.mark.parametrize("name", [name for name in LESSONS if name != "school-parity"])
def test_every_wrong_piece_and_every_wrong_move_on_offer_is_played_out(name):
    for picture in pictures(name):
        question = picture.slide.question
        if question and question.asks_for in ("piece", "move"):
            answers = picture.left if question.asks_for == "piece" else on_offer(picture)
            for answer in answers:
                if not question.is_right(answer):
                    played = play_out(level(name).puzzle, picture.slide, answer)
                    reply = question.reply_to(answer) or played
                    assert len(reply.trial) == len(picture.slide.trial) + 1
