"""`pentomino make`: rebuild the computed data in `levels/`, or the translators' template."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from math import inf
from pathlib import Path
from typing import NamedTuple

from game.cli.make_book import make_book, verify_book
from game.cli.status import ANSWERED
from game.errors import BadInput
from game.formats.atomic import write_atomically
from game.formats.level_file import RECORD, Chapter, Level, chapter_data, format_toml
from game.formats.pictures import board_text
from game.puzzles.registry import build_puzzle
from game.resources import data_folder
from game.solver.duel.book import book_path, standard_duel
from game.solver.duel.problems import Problem, find_problems
from game.solver.kinds.tiling.logic_course import logic_chapter
from game.solver.registry import solver_for
from game.storage.catalog import Catalog

BY_EFFORT = ("finish", "pictures", "pebbles", "crosses", "triplications", "classics", "rhombic")
"""The chapters whose levels are sorted by effort. The others teach, and keep their order."""

_BOOK_FLAGS = ("verify", "openings", "jobs", "seconds")
_NUMBER_WORDS = {1: "one", 2: "two", 3: "three"}


class _ProblemBatch(NamedTuple):
    """How many duel problems of one sort to find."""

    pieces_on_board: int
    moves_to_win: int
    wanted: int


_PROBLEM_BATCHES = (
    _ProblemBatch(pieces_on_board=7, moves_to_win=1, wanted=3),
    _ProblemBatch(pieces_on_board=6, moves_to_win=1, wanted=3),
    _ProblemBatch(pieces_on_board=7, moves_to_win=2, wanted=6),
    _ProblemBatch(pieces_on_board=6, moves_to_win=2, wanted=8),
    _ProblemBatch(pieces_on_board=6, moves_to_win=3, wanted=6),
    _ProblemBatch(pieces_on_board=5, moves_to_win=3, wanted=10),
)


def run(options: Namespace) -> int:
    """Rebuild the data that `options.what` names, and return the exit status."""
    folder = Path(options.folder) if options.folder else data_folder("levels")
    if options.what == "book":
        path = folder / book_path().name
        return verify_book(path, options) if options.verify else make_book(path, options)
    for flag in _BOOK_FLAGS:
        value = getattr(options, flag)
        if value is not None and value is not False:  # `--seconds 0` counts as given
            raise BadInput(f"--{flag} is for `make book`, not `make {options.what}`")
    if options.what == "messages":
        from game.cli.make_messages import make_messages  # only this command needs Babel's parser

        make_messages(Path(options.folder) if options.folder else None)
    elif options.what == "problems":
        _write(folder / "90-duel-problems.toml", _duel_problems_chapter())
    elif options.what == "logic":
        _write(folder / "17-logic.toml", logic_chapter())
    elif options.what == "ratings":
        _rewrite(folder, _with_effort)
    else:
        _rewrite(folder, _with_solution)
    return ANSWERED


def _duel_problems_chapter() -> Chapter:
    """Find the duel problems, from fixed seeds, and make a chapter of them, easiest first."""
    found: list[Problem] = []
    for seed, batch in enumerate(_PROBLEM_BATCHES):
        problems = find_problems(seed, batch.pieces_on_board)
        suitable = (problem for problem in problems if problem.length == batch.moves_to_win)
        found += islice(suitable, batch.wanted)
    found.sort(key=lambda problem: (problem.length, problem.effort))
    levels = []
    for number, problem in enumerate(found, 1):
        picture = board_text(standard_duel(), problem.placed) + "\n"
        goal = "You move. Only one move wins: be the last to place."
        title = f"{number}. Win in {_NUMBER_WORDS[problem.length]}"
        definition = {"kind": "duel", "board": picture}
        levels.append(Level(f"duel-{number:02}", title, definition, goal, effort=problem.effort))
    about = "Find the one move that wins, and then beat an opponent who never slips."
    credit = "The duel is Solomon Golomb’s game."
    return Chapter("duel-problems", "Duel problems", about, tuple(levels), "duel", credit)


def _with_effort(level: Level) -> Level:
    """Return a level with its `effort` measured, unless it has an effort or a grade already."""
    if level.effort or level.grade:
        return level
    return replace(level, effort=solver_for(level.puzzle).effort())


def _with_solution(level: Level) -> Level:
    """Return a level with its solution filled in, if its file says `solution = ""`.

    Each key `record_NAME` replaces `NAME` here, since a stored solution solves that harder level.
    """
    if level.definition.get("solution") != "":
        return level
    hardest = dict(level.definition)
    for key in level.definition:
        if key.startswith(RECORD):
            hardest[key.removeprefix(RECORD)] = hardest.pop(key)
    puzzle = build_puzzle(hardest)
    moves = solver_for(puzzle).solve().moves
    text = "".join(puzzle.format_move(move) + "\n" for move in moves)
    return replace(level, definition={**level.definition, "solution": text})


def _rewrite(folder: Path, change: Callable[[Level], Level]) -> None:
    """Apply `change` to every level, sort the chapters in `BY_EFFORT`, and save what differs."""
    catalog = Catalog(folder)
    if catalog.problems:  # writing the files back would drop what could not be read
        raise BadInput(catalog.problems[0])
    if not catalog.chapters:
        raise BadInput(f"there are no level files in {folder}")
    for chapter in catalog.chapters:
        levels = [change(level) for level in chapter.levels]
        if chapter.id in BY_EFFORT:
            levels.sort(key=lambda level: level.effort or inf)
        if tuple(levels) != chapter.levels:
            _write(catalog.paths[chapter.id], replace(chapter, levels=tuple(levels)))


def _write(path: Path, chapter: Chapter) -> None:
    """Write a chapter's level file, and say so."""
    write_atomically(path, format_toml(chapter_data(chapter)).encode())
    print(f"{path.name}: {len(chapter.levels)} levels", flush=True)
