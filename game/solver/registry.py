"""The solver of each kind of puzzle."""

from typing import Any

from game.puzzles.protocol import Puzzle
from game.solver.kinds.blocks.solver import BlockSolver
from game.solver.kinds.coloured.solver import ColouredSolver
from game.solver.kinds.cover.solver import CoverSolver
from game.solver.kinds.duel import DuelSolver
from game.solver.kinds.graphs.solver import GraphSolver
from game.solver.kinds.shifting.solver import ShiftingSolver
from game.solver.kinds.strata.solver import StrataSolver
from game.solver.kinds.tiling.solver import TilingSolver
from game.solver.protocol import Solver

SOLVERS: dict[str, type[Solver[Any]]] = {
    "tiling": TilingSolver,
    "duel": DuelSolver,
    "packing": ColouredSolver,
    "colouring": ColouredSolver,
    "strata": StrataSolver,
    "cover": CoverSolver,
    "morph": ShiftingSolver,
    "knights": ShiftingSolver,
    "graphs": GraphSolver,
    "blocks": BlockSolver,
}


def solver_for(puzzle: Puzzle[Any, Any]) -> Solver[Any]:
    """Make a new solver of the right kind for a puzzle."""
    return SOLVERS[puzzle.kind](puzzle)
