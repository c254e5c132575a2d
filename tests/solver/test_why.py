"""Why? starts where a person would, draws what it claims, and uses a child's words."""

import random
import re
from datetime import date
from functools import cache
from itertools import pairwise

import pytest

from game.play.daily import daily_grade, daily_id, daily_level
from game.solver.kinds.tiling.generator import generate_puzzle
from game.solver.kinds.tiling.logic import followable, logical_steps
from game.solver.kinds.tiling.solver import TilingSolver, explainer
from game.solver.limits import never
from game.solver.reasoning import sentences
from game.solver.reasoning.asking import MOST_QUESTIONS
from tests.support import CATALOG, legal_placements, level, played, tiling

LOGIC = [each.id for each in CATALOG if each.chapter == "logic"]


def opened(slides):
    """Every slide, with all that can be opened from it."""
    for slide in slides:
        yield slide
        yield from opened(slide.detail)


@cache
def walk(puzzle):
    """Each position on the way through, with its step and its slides."""
    solution = TilingSolver(puzzle).solve().pieces
    state = puzzle.start()
    found = []
    while len(state) < len(solution):
        step, teller = explainer(puzzle).step(state, solution, never)
        found.append((state, step, teller.slides(step)))
        state |= {step.move}
    return found


@cache
def daily(day):
    day = date.fromisoformat(day)
    return daily_level(day, generate_puzzle(daily_id(day), daily_grade(day))).puzzle


DAYS = ["2026-12-26", "2027-01-02", "2027-01-03", "2027-01-06"]


@pytest.mark.parametrize("day", DAYS)
def test_each_step_is_about_a_tight_spot(day):
    puzzle = daily(day)
    for state, step, _ in walk(puzzle):
        moves = legal_placements(puzzle, state)
        counts = [sum(cell in x.cells for x in moves) for cell in puzzle.empty_cells(state)]
        assert step.moves <= 2 * min(counts) + 2


def test_it_starts_at_the_nook_and_not_at_the_corner_below_it():
    _, _, slides = walk(daily("2026-12-26"))[0]
    assert slides[0].text.startswith("Start at the tightest spot. 3 pieces fit the ringed nook.")


@pytest.mark.parametrize("day", DAYS)
def test_every_move_that_a_slide_counts_is_drawn(day):
    puzzle = daily(day)
    for state, _, slides in walk(puzzle):
        drawn = {slide.trial for slide in opened(slides)}
        counting = [x for x in opened(slides) if re.search("ringed|places? to go", x.text)]
        for slide in counting if len(slides) > 1 else ():
            moves = legal_placements(puzzle, state | set(slide.trial))
            moves = [x for x in moves if slide.spot in x.cells or slide.piece == x.piece]
            text = slide.text.replace("only one", "1")
            assert re.search(rf"\b{len(moves)} (way|piece|place)", text)
            assert {(*slide.trial, move) for move in moves} <= drawn


@pytest.mark.parametrize("day", DAYS)
def test_no_slide_has_a_bare_board_a_bare_letter_or_a_word_of_ours(day):
    for _, _, slides in walk(daily(day)):
        for slide in opened(slides):
            assert slide.trial or slide.spot or slide.piece
            assert not re.search(r"[Tt]he [A-Z]\b|cell|solver|\bmove|\bcase", slide.text)


def test_a_hint_names_its_reason():
    puzzle = level("school-pocket").puzzle
    advice = TilingSolver(puzzle).advise(puzzle.start())
    assert (advice.place.piece, advice.spot) == ("P", (2, 7))
    assert advice.reason == "any other way to fill this spot walls in a gap of the wrong size"
    walled_in = "1 square is walled in. No piece you have left is that small."
    assert [slide.text for slide in advice.why] == [
        "Start at the tightest spot. 3 pieces fit the ringed nook. Try each one.",
        "Try the green T piece here. What goes wrong? Tap the spot.",
        walled_in,
        "Try the turquoise Z piece here. What goes wrong? Tap the spot.",
        walled_in,
        "Only one way is left. The pink P piece must go here!",
    ]
    assert (advice.why[1].striped, advice.why[2].striped) == (set(), {(0, 7)})


@pytest.mark.parametrize("name", [*DAYS, "school-homeless"])
def test_a_question_takes_every_true_answer_and_is_followed_by_one(name):
    puzzle = daily(name) if name in DAYS else level(name).puzzle
    asked = 0
    for state, _, slides in walk(puzzle):
        questions = [(x, answer) for x, answer in pairwise(slides) if x.question]
        assert len(questions) == sum(bool(x.question) for x in opened(slides)) <= MOST_QUESTIONS
        for slide, answer in questions:
            placed = state | set(slide.trial)
            moves = legal_placements(puzzle, placed)
            right = set(slide.question.right)
            assert (answer.trial, slide.striped, slide.piece) == (slide.trial, set(), None)
            if slide.question.asks_for == "piece":
                left = set(puzzle.pieces_left(placed).by_name)
                assert answer.piece in right == left - {move.piece for move in moves}
            else:
                empty = puzzle.empty_cells(placed)
                bare = empty.difference(*(move.cells for move in moves))
                assert bare | answer.striped <= right < empty
        asked += len(questions)
    assert asked > 0


def test_with_no_short_reason_it_says_so_and_gives_the_moves_to_try():
    _, step, slides = walk(daily("2027-01-31"))[0]
    assert not step.reasoned
    searched = {move for move, reason in step.wrong_moves if reason.technique == "search"}
    tries = [x.trial[0] for x in opened(slides) if x.text.startswith("Number")]
    assert sorted(tries) == sorted({step.move, *searched})
    assert any("no short reason" in slide.text for slide in slides)
    assert slides[-2].text == sentences.WHAT_TO_WATCH_FOR


def test_a_dead_end_with_no_short_reason_has_a_method_too():
    puzzle = tiling("6x10")
    state, solver = played(puzzle, "X 1,4 r0"), TilingSolver(puzzle)
    states = (state | {move} for move in legal_placements(puzzle, state))
    stuck = (each for each in states if solver.advise(each).result == "stuck")
    told = (solver.justify(each, solver.advise(each), never).why for each in stuck)
    slides = next(x for x in told if sentences.COMPUTER_FINDS_NO_WAY in x[-1].text)
    assert slides[-2].text == sentences.WHAT_TO_WATCH_FOR


def assert_within_pure_logic(name):
    puzzle = level(name).puzzle
    solution = TilingSolver(puzzle).solve().pieces
    needs_chains = any("chain" in step.techniques for step in logical_steps(puzzle, solution))
    steps = [step for _, step, _ in walk(puzzle)]
    # A player need not place the pieces in the order that Why? does.
    chance = random.Random(name)
    to_place = sorted(set(solution) - puzzle.start())
    for count in (1, 2):
        state = puzzle.start().union(chance.sample(to_place, count))
        steps.append(explainer(puzzle).step(state, solution, never)[0])
    for step in steps:
        assert followable(step) and step.reasoned and not step.is_choice
        assert needs_chains or "chain" not in step.techniques


@pytest.mark.parametrize("name", LOGIC[::12])
def test_on_a_logic_board_it_keeps_within_the_limits(name):
    assert_within_pure_logic(name)


@pytest.mark.slow
def test_on_every_logic_board_it_keeps_within_the_limits():
    for name in LOGIC:
        assert_within_pure_logic(name)
