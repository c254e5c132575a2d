"""The solver's answers as plain data: the JSON of the command line, and the results of the API."""

from typing import Any

from game.geometry.placements import Placement
from game.puzzles.protocol import Puzzle
from game.puzzles.tiling import is_tiling
from game.queries.questions import Explanation
from game.solver.answers import Advice, Count, Solution, Verdict
from game.solver.reasoning.reasons import Deduction

Report = dict[str, Any]


def piece_report(placement: Placement | None) -> Report | None:
    if placement is None:
        return None
    report: Report = {
        "piece": placement.piece,
        "cells": [list(cell) for cell in sorted(placement.cells)],
    }
    return report | ({"colour": placement.colour} if placement.colour else {})


def solution_report(puzzle: Puzzle[Any, Any], solution: Solution) -> Report:
    pieces = [piece_report(placement) for placement in solution.pieces]
    report: Report = {"result": solution.result, "pieces": pieces, "reason": solution.reason}
    if is_tiling(puzzle) or solution.result != "solved":
        return report
    score = puzzle.status(solution.state).score
    return report | {
        "cells": sorted([*cell] for cell in puzzle.scene(solution.state).colours),
        "moves": [puzzle.format_move(move) for move in solution.moves],
        "score": score and score.text,
    }


def count_report(count: Count) -> Report:
    report: Report = {"distinct": count.distinct, "raw": count.raw}
    if count.distinct is None:
        report |= {"at_least": count.at_least, "raw_at_least": count.raw_at_least}
    return report | ({"reason": count.reason} if count.reason else {})


def hint_report(puzzle: Puzzle[Any, Any], advice: Advice) -> Report:
    report: Report = {
        "result": advice.result,
        "remove": [placement.piece for placement in advice.remove],
        "place": piece_report(advice.place),
        "lift": [piece_report(placement) for placement in advice.remove],
        "reason": advice.reason,
    }
    move = puzzle.format_move(advice.onward[0]) if advice.onward else None
    return report if is_tiling(puzzle) else report | {"move": move}


def explanation_report(explanation: Explanation) -> Report:
    solution, steps = explanation.solution, [_step_report(case) for case, _ in explanation.steps]
    report: Report = {"result": solution.result, "steps": steps}
    return report | ({"reason": solution.reason} if solution.reason else {})


def _step_report(case: Deduction) -> Report:
    rivals = ((piece_report(move) or {}, reason.technique) for move, reason in case.rivals)
    report = {
        "about": {"piece": case.topic} if isinstance(case.topic, str) else {"cell": [*case.topic]},
        "choice": bool(case.others) if case.others or not case.unsettled else None,
        "place": piece_report(case.move),
        "rivals": [move | {"because": technique} for move, technique in rivals],
    }
    return report | ({"unsettled": [*map(piece_report, case.unsettled)]} if case.unsettled else {})


def verdict_report(verdict: Verdict) -> Report:
    return {"result": verdict.result, "move": piece_report(verdict.move)}
