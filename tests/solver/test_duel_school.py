"""Each lesson says what is true, and its level is won only by its idea. By plain search."""

from itertools import combinations

import pytest

from game.formats.lessons import lesson_of
from tests.reference import duel_wins
from tests.support import CATALOG, legal_placements, level, put

NAMES = ["spoil", "count", "take", "split", "order"]


class Lesson:
    def __init__(self, name):
        self.level = level(f"duel-school-{name}")
        self.duel, self.slides = self.level.puzzle, lesson_of(self.level)
        self.moves = self.after()
        (self.winner,) = (move for move in self.moves if not self.wins(move))

    def after(self, *moves):
        return legal_placements(self.duel, put(self.duel, self.duel.given, moves))

    def wins(self, *moves):
        return duel_wins(self.duel, put(self.duel, self.duel.given, moves))

    def regions(self, *moves):
        """The moves of each, smallest first."""
        groups = []
        for move in self.after(*moves):
            met = [g for g in groups if any(move.cells & other.cells for other in g)]
            groups = [g for g in groups if g not in met] + [{move}.union(*met)]
        return sorted(groups, key=len)

    def drawn(self, slide):
        return {move.piece: move for move in self.slides[slide].trial}


def pieces(moves):
    return "".join(sorted({move.piece for move in moves}))


def pairs(moves):
    together = combinations(moves, 2)
    return [(a, b) for a, b in together if a.piece != b.piece and not a.cells & b.cells]


def test_the_lessons_lead_to_the_problems():
    following = [CATALOG.following(level(f"duel-school-{name}")).id for name in NAMES]
    assert following == [*(f"duel-school-{name}" for name in NAMES[1:]), "duel-01"]


@pytest.mark.parametrize("name", NAMES)
def test_the_pictures_are_legal_and_keep_the_answer_back(name):
    lesson = Lesson(name)
    reached = frozenset().union(*(move.cells for move in lesson.moves))
    unreached = lesson.duel.empty_cells(lesson.duel.given) - reached
    assert len(lesson.moves) >= 7
    assert {slide.striped for slide in lesson.slides} == {frozenset(), unreached}
    for slide in lesson.slides:
        assert lesson.winner.cells not in [move.cells for move in slide.trial]
        assert len(put(lesson.duel, lesson.duel.given, slide.trial)) <= 12
        if slide.labels:
            homes = [
                sum(any(cell in move.cells for move in region) for cell, _ in slide.labels)
                for region in lesson.regions()
            ]
            assert homes == [1] * len(slide.labels)


def test_spoil_the_region():
    lesson = Lesson("spoil")
    assert len(lesson.regions()) == 1
    assert lesson.after(lesson.drawn(2)["T"]) == [lesson.drawn(3)["U"]]
    assert not lesson.after(*lesson.slides[3].trial)
    assert [move for move in lesson.moves if not lesson.after(move)] == [lesson.winner]


def test_count_the_holes():
    lesson = Lesson("count")
    *holes, long = lesson.regions()
    assert sorted(map(pieces, holes)) == ["T", "W"] and not any(map(pairs, holes))
    assert pieces(lesson.slides[2].trial) == "INTW" and not lesson.after(*lesson.slides[2].trial)
    assert [move for move in long if lesson.regions(move) == holes] == [lesson.winner]


def test_take_their_piece():
    lesson = Lesson("take")
    upper, lower = lesson.regions()
    assert (pieces(upper), pairs(upper), pairs(lower)) == ("U", [], [])
    assert set(lesson.after(lesson.drawn(1)["T"])) == upper == {lesson.drawn(1)["U"]}
    assert not lesson.after(*lesson.slides[1].trial)
    assert [move for move in lower if move.piece == "U"] == [lesson.winner]


def test_split_it_evenly():
    lesson = Lesson("split")
    assert len(lesson.regions()) == 1 and all(map(lesson.after, lesson.moves))
    miss = lesson.drawn(2)["U"]
    (left,) = lesson.regions(miss)
    assert (pieces(left), pairs(left)) == ("IT", [])
    assert not lesson.after(*lesson.slides[3].trial)

    def cuts_evenly(move):
        holes = lesson.regions(move)
        apart = len(holes) == 2 and not set(pieces(holes[0])) & set(pieces(holes[1]))
        return apart and not any(map(pairs, holes))

    assert list(filter(cuts_evenly, lesson.moves)) == [lesson.winner]


def test_mind_the_order():
    lesson = Lesson("order")
    small, large = lesson.regions()
    assert not pairs(small) and {pieces(pair) for pair in pairs(large)} == {"IN"}
    assert "N" in pieces(small) and "I" not in pieces(small)
    first, theft = lesson.drawn(1)["I"], lesson.drawn(2)["N"]
    assert theft in small and not lesson.after(first, theft)
    assert lesson.winner.piece == "N" and (lesson.winner in large)
    assert first in lesson.after(lesson.winner), "the same two moves win in the other order"
