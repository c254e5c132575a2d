"""Every word of an explanation comes from a sentence that a translator is given."""

import pickle
import random
import re
from gettext import NullTranslations

import pytest

from game.solver.duel.findings import Continuation, DuelRegion, MoveCount, MoveRange, Study
from game.solver.duel.sentences import YOU, Duellist, missed_text
from game.solver.duel.telling import YOU_AND_OPPONENT, move_slides, position_slides
from game.solver.kinds.tiling.solver import TilingSolver
from game.solver.limits import never
from game.solver.reasoning.flaw_sentences import FlawFacts, flaw_text
from game.solver.reasoning.reasons import Flaw
from game.words import Language, translate
from tests.support import level, random_position, tiling


class OnlyPlaceholders(NullTranslations):
    """Drops the English of each sentence, so any that is left was not translated."""

    def gettext(self, message):
        return "<" + " ".join(re.findall(r"\{\w+\}", message)) + ">"

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def assert_translated(text):
    sent_from_the_worker = pickle.loads(pickle.dumps(text))
    shown = translate(sent_from_the_worker, Language("ru", OnlyPlaceholders()))
    assert shown.startswith("<") and not re.search("[a-z]", shown), text
    assert "None" not in shown


def texts_of(slides):
    for slide in slides:
        yield slide.text
        yield from texts_of(slide.detail)
        if slide.question:
            yield from texts_of(reply for _, reply in slide.question.replies)


@pytest.mark.parametrize("name", ["school-homeless", "school-chain", "school-cases", None])
def test_a_tilings_hints_and_slides(name):
    puzzle = level(name).puzzle if name else tiling("4x5")
    solver = TilingSolver(puzzle)
    for moves in (0, 1, 2):
        state = random_position(puzzle, random.Random(moves), moves)
        advice = solver.justify(state, solver.advise(state), never)
        assert advice.why
        for text in [advice.reason, *texts_of(advice.why)]:
            assert_translated(text)


@pytest.mark.parametrize("flaw", Flaw)
def test_each_flaw_is_told_of_squares_and_of_other_cells(flaw):
    for cells, piece_size, gaps_allowed in [
        (1, 5, False),
        (6, 5, False),
        (6, None, False),
        (6, 5, True),
    ]:
        facts = FlawFacts(flaw, cells, 1, "L", piece_size, gaps_allowed, squares=True)
        of_triangles = flaw_text(facts._replace(squares=False))
        assert_translated(flaw_text(facts))
        assert_translated(of_triangles)
        assert "square" not in of_triangles


@pytest.mark.parametrize("sides", [YOU_AND_OPPONENT, (Duellist.named("ANN"), YOU)])
def test_a_duels_slides(sides):
    puzzle = level("duel-01").puzzle
    move, reply, third, *_ = puzzle.given
    two = MoveRange(2, 2)
    counted = (DuelRegion(move.cells, (), MoveRange(1, 1)), DuelRegion(reply.cells, (), two))
    uncounted = (DuelRegion(move.cells, ("L", "P"), None), DuelRegion(reply.cells, ("L", "P"), two))
    for study in [
        Study(MoveCount(9), uncounted),
        Study(MoveCount(9, 2, 3), counted, Continuation((reply,), ends=True)),
        Study(MoveCount(9, 0, 9), counted, Continuation((reply, third), ends=True)),
        Study(MoveCount(1, 1, 0), uncounted, Continuation((reply, third))),
    ]:
        slides = position_slides(puzzle, study, sides) + move_slides(puzzle, move, study, sides)
        for text in [*texts_of(slides), missed_text(study.tally, sides[0])]:
            assert_translated(text)
