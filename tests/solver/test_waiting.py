"""Hints before the kernels are compiled, and on boards too large to settle."""

import threading

import pytest

from benchmarks.ways_on import arbitrary_position
from game.solver.kernels import loading
from game.solver.kinds.mending import mended
from game.solver.kinds.strata import bands
from game.solver.kinds.tiling import solver as tiling_solver
from game.solver.kinds.tiling.plain import PlainSolver
from game.solver.limits import never
from game.solver.registry import solver_for
from game.storage.catalog import Catalog
from tests.support import legal_placements, level


def test_first_steps_and_lessons_have_hints_and_reasons_with_no_kernel(monkeypatch):
    monkeypatch.setattr(tiling_solver, "_compiled", threading.Event())
    monkeypatch.setattr(tiling_solver, "_PLAIN_SECONDS", None)
    monkeypatch.setattr(tiling_solver, "_LOADING_SECONDS", 0)
    for module, name in ((tiling_solver, "compile_kernels"), (tiling_solver, "_hinter")):
        monkeypatch.setattr(module, name, pytest.fail)
    monkeypatch.setattr(loading, "address_of", pytest.fail)
    catalog = Catalog()
    first = [x for x in catalog if catalog.chapter_of(x).group == "learning"]
    assert len(first) > 40
    for each in first:
        puzzle, solver = each.puzzle, solver_for(each.puzzle)
        advice = solver.justify(puzzle.start(), solver.advise_player(puzzle.start(), never), never)
        assert advice.why and puzzle.status(puzzle.after(puzzle.start(), advice.onward)).finished


@pytest.mark.parametrize("name", ["first-drag", "school-pocket", "slanted-first", "hexiamond-star"])
def test_the_plain_search_lifts_as_few_as_the_kernels(name):
    puzzle = level(name).puzzle
    for seed in range(8):
        state = arbitrary_position(puzzle, str(seed))
        plain, exact = PlainSolver(puzzle).advise(state), solver_for(puzzle).advise(state)
        assert (plain.result, len(plain.remove)) == (exact.result, len(exact.remove))
        assert puzzle.status(puzzle.after(state, plain.back + plain.onward)).finished


def test_a_piece_is_worked_into_a_known_solution():
    puzzle = level("classic-6x10").puzzle
    solver = solver_for(puzzle)
    known = solver.solve().state
    others = (p for p in legal_placements(puzzle, puzzle.start()) if p not in known)
    piece = next(p for p in others if solver.complete([p], never))
    found = frozenset(mended(puzzle, known, [piece], solver.complete, never))
    assert piece in found and puzzle.status(found).finished


def test_strata_keep_one_of_several_pieces_just_when_one_alone_can_be_kept():
    puzzle, seen = level("strata-three").puzzle, set()
    for seed in range(25):
        own = arbitrary_position(puzzle, str(seed))
        possible = any(bands.complete(puzzle, [piece], never) for piece in own)
        found = frozenset(bands.keeping_some(puzzle, own, never) or ())
        assert bool({p[::2] for p in found} & {p[::2] for p in own}) == possible
        assert puzzle.status(found).finished == possible
        seen.add(possible)
    assert seen == {True, False}
