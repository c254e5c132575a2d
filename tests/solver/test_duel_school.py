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

    def right(self, slide):
        """The right answers to a slide's question. Those of a choice are given by their labels."""
        question = self.slides[slide].question
        return {question.options[x] if question.options else x for x in question.right}

    def last_to_place(self, *moves):
        """The answer to "Who places last?" after the player's first move and any others."""
        return {"I do" if self.wins(*moves) == (len(moves) % 2 == 0) else "They do"}


def pieces(moves):
    return "".join(sorted({move.piece for move in moves}))


def cells(moves):
    return frozenset().union(*(move.cells for move in moves))


def pairs(moves):
    together = combinations(moves, 2)
    return [(a, b) for a, b in together if a.piece != b.piece and not a.cells & b.cells]


def test_the_lessons_lead_to_the_problems():
    following = [CATALOG.following(level(f"duel-school-{name}")).id for name in NAMES]
    assert following == [*(f"duel-school-{name}" for name in NAMES[1:]), "duel-01"]


@pytest.mark.parametrize("name", NAMES)
def test_the_pictures_are_legal_and_keep_the_answer_back(name):
    lesson = Lesson(name)
    unreached = lesson.duel.empty_cells(lesson.duel.given) - cells(lesson.moves)
    assert len(lesson.moves) >= 7
    assert {slide.striped for slide in lesson.slides} == {frozenset(), unreached}
    for slide in lesson.slides:
        assert lesson.winner.cells not in [move.cells for move in slide.trial]
        assert len(put(lesson.duel, lesson.duel.given, slide.trial)) <= 12
        numbers = sorted(int(label) for _, label in slide.labels)
        assert numbers == list(range(1, len(numbers) + 1)), "numbers give the order of moves"
        assert {cell for cell, _ in slide.labels} <= cells(lesson.moves)


def test_every_question_is_checked_below():
    asked = {name: [n for n, x in enumerate(Lesson(name).slides) if x.question] for name in NAMES}
    checked = {
        "spoil": [2],
        "count": [0, 2, 4],
        "take": [0, 2, 4],
        "split": [1, 3],
        "order": [1, 3],
    }
    assert asked == checked


def test_spoil_the_region():
    lesson = Lesson("spoil")
    assert len(lesson.regions()) == 1
    assert lesson.after(lesson.drawn(2)["T"]) == [lesson.drawn(3)["U"]]
    assert lesson.right(2) == {"U"}
    assert not lesson.after(*lesson.slides[3].trial)
    assert [move for move in lesson.moves if not lesson.after(move)] == [lesson.winner]


def test_count_the_holes():
    lesson = Lesson("count")
    *holes, long = lesson.regions()
    assert sorted(map(pieces, holes)) == ["T", "W"] and not any(map(pairs, holes))
    assert lesson.right(0) == cells(long) and pairs(long)
    for hole in holes:
        replies = {lesson.slides[0].question.reply_to(cell).text for cell in cells(hole)}
        assert [f" {pieces(hole)} fits" in reply for reply in replies] == [True]
    four = lesson.slides[2].trial
    assert pieces(four) == "INTW" and not lesson.after(*four)
    assert lesson.right(2) == lesson.last_to_place(*four)
    assert lesson.right(4) == {x for x in lesson.slides[4].question.options if int(x) % 2 == 1}
    assert [move for move in long if lesson.regions(move) == holes] == [lesson.winner]


def test_take_their_piece():
    lesson = Lesson("take")
    upper, lower = lesson.regions()
    assert (pieces(upper), pairs(upper), pairs(lower)) == ("U", [], [])
    assert lesson.right(0) == set(pieces(upper)) and lesson.slides[0].spot in cells(upper)
    assert set(lesson.after(lesson.drawn(2)["T"])) == upper == {lesson.drawn(3)["U"]}
    assert lesson.right(2) == lesson.last_to_place(lesson.drawn(2)["T"])
    assert not lesson.after(*lesson.slides[3].trial)
    assert lesson.right(4) == {move.piece for move in lower if not lesson.after(move)}
    assert [move for move in lower if move.piece == "U"] == [lesson.winner]


def test_split_it_evenly():
    lesson = Lesson("split")
    assert len(lesson.regions()) == 1 and all(map(lesson.after, lesson.moves))
    miss = lesson.drawn(3)["U"]
    (left,) = lesson.regions(miss)
    assert (pieces(left), pairs(left)) == ("IT", [])
    assert lesson.right(3) == set(pieces(left)) and lesson.slides[3].question.needs_all
    assert not any(lesson.after(miss, move) for move in left)

    def cuts_evenly(move):
        holes = lesson.regions(move)
        apart = len(holes) == 2 and not set(pieces(holes[0])) & set(pieces(holes[1]))
        return apart and not any(map(pairs, holes))

    assert list(filter(cuts_evenly, lesson.moves)) == [lesson.winner]
    assert lesson.right(1) == lesson.last_to_place(lesson.winner)


def test_mind_the_order():
    lesson = Lesson("order")
    small, large = lesson.regions()
    assert not pairs(small) and {pieces(pair) for pair in pairs(large)} == {"IN"}
    assert lesson.right(1) == set(pieces(small)) & set("IN") == {"N"}
    first = lesson.drawn(3)["I"]
    (theft,) = lesson.right(3)
    assert [move for move in lesson.after(first) if not lesson.after(first, move)] == [theft]
    assert theft in small and theft.piece == "N"
    assert lesson.winner.piece == "N" and (lesson.winner in large)
    assert first in lesson.after(lesson.winner), "the same two moves win in the other order"
