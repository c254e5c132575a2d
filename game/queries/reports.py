"""The solver's answers as plain data: the JSON of the command line, and the results of the API.

The keys are a released interface, which docs/command-line.md describes.
"""

from typing import Any

from game.formats.level_file import Level
from game.geometry.lattices import SQUARES, Lattice
from game.geometry.placements import Placement
from game.puzzles.protocol import Puzzle
from game.puzzles.tiling import is_tiling
from game.queries.questions import Explanation
from game.solver.answers import Advice, Count, Solution, Verdict
from game.solver.reasoning.reasons import Deduction
from game.storage.journey_file import journey
from game.words import english

Report = dict[str, Any]


def solution_report(puzzle: Puzzle[Any, Any], solution: Solution) -> Report:
    """Return the report of `solve`. Kinds other than tilings add their cells, moves and score."""
    report: Report = {
        "result": solution.result,
        "pieces": [_piece_report(piece, puzzle.board.lattice) for piece in solution.pieces],
        "reason": solution.reason,
    }
    if solution.result == "solved" and not is_tiling(puzzle):
        score = puzzle.status(solution.state).score
        report["cells"] = sorted(list(cell) for cell in puzzle.scene(solution.state).colours)
        report["moves"] = [puzzle.format_move(move) for move in solution.moves]
        report["score"] = score.text if score else None
    return _in_english(report)


def count_report(count: Count) -> Report:
    """Return the report of `count`. If time ran out, it has the lower bounds."""
    report: Report = {"distinct": count.distinct, "raw": count.raw}
    if count.distinct is None:
        report["at_least"] = count.at_least
        report["raw_at_least"] = count.raw_at_least
    if count.reason:
        report["reason"] = count.reason
    return _in_english(report)


def hint_report(puzzle: Puzzle[Any, Any], advice: Advice) -> Report:
    """Return the report of `hint`. Kinds other than tilings add the next move as text."""
    lattice = puzzle.board.lattice
    report: Report = {
        "result": advice.result,
        "remove": [placement.piece for placement in advice.remove],
        "place": _piece_report(advice.place, lattice) if advice.place else None,
        "lift": [_piece_report(placement, lattice) for placement in advice.remove],
        "reason": advice.reason,
    }
    if not is_tiling(puzzle):
        report["move"] = puzzle.format_move(advice.onward[0]) if advice.onward else None
    return _in_english(report)


def explanation_report(puzzle: Puzzle[Any, Any], explanation: Explanation) -> Report:
    """Return the report of `explain`."""
    solution = explanation.solution
    report: Report = {
        "result": solution.result,
        "steps": [_step_report(step, puzzle.board.lattice) for step, _ in explanation.steps],
    }
    if solution.reason:
        report["reason"] = solution.reason
    return _in_english(report)


def verdict_report(verdict: Verdict) -> Report:
    """Return the report of `duel`."""
    move = _piece_report(verdict.move, SQUARES) if verdict.move else None
    return _in_english({"result": verdict.result, "move": move})


def level_report(level: Level, check: str = "") -> Report:
    """Return one line of `levels`. `check` is what `--check` found, if it was given."""
    stop = journey().stop_of(level.id)
    report: Report = {
        "id": level.id,
        "chapter": level.chapter,
        "kind": level.kind,
        "title": level.title,
        "effort": level.effort,
        "grade": None if level.difficulty is None else level.difficulty + 1,
        "stop": stop.number if stop else None,
    }
    if check:
        report["check"] = check
    return _in_english(report)


def _step_report(deduction: Deduction, lattice: Lattice) -> Report:
    """Describe one step: the cell or piece that it is about, its move, and the moves that fail."""
    if isinstance(deduction.topic, str):
        about: Report = {"piece": deduction.topic}
    else:
        about = {"cell": list(lattice.coordinates(deduction.topic))}
    if deduction.others:
        another_move_works = True
    elif deduction.unsettled:
        another_move_works = None
    else:
        another_move_works = False
    report: Report = {
        "about": about,
        "choice": another_move_works,
        "place": _piece_report(deduction.move, lattice) if deduction.move else None,
        "rivals": [
            _in_english({**_piece_report(move, lattice), "because": reason.technique})
            for move, reason in deduction.wrong_moves
        ],
    }
    if deduction.unsettled:
        report["unsettled"] = [_piece_report(move, lattice) for move in deduction.unsettled]
    return report


def _piece_report(placement: Placement, lattice: Lattice) -> Report:
    report: Report = {
        "piece": placement.piece,
        "cells": [list(lattice.coordinates(cell)) for cell in sorted(placement.cells)],
    }
    if placement.colour:
        report["colour"] = placement.colour
    return report


def _in_english(report: Report) -> Report:
    """Turn the translatable messages among a report's values into plain strings.

    Lists are not searched: they hold no sentences, and a stream of solutions has very many.
    """
    return {
        key: english(value) if isinstance(value, str) else value for key, value in report.items()
    }
