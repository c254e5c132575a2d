"""`pentomino make`: rebuild the computed data in `levels/`."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from math import inf
from pathlib import Path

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

# (pieces down, the winner's moves, how many problems)
_PROBLEM_MIX = ((7, 1, 3), (6, 1, 3), (7, 2, 6), (6, 2, 8), (6, 3, 6), (5, 3, 10))
BY_EFFORT = ("finish", "pictures", "pebbles", "crosses", "triplications", "classics", "rhombic")


def run(options: Namespace) -> int:
    folder = Path(options.folder) if options.folder else data_folder("levels")
    if options.what == "book":
        return (verify_book if options.verify else make_book)(folder / book_path().name, options)
    for flag in ("verify", "openings", "jobs", "seconds"):
        if (value := getattr(options, flag)) is not None and value is not False:
            raise BadInput(f"--{flag} is for `make book`, not `make {options.what}`")
    if options.what == "problems":
        _write(folder / "90-duel-problems.toml", _problems())
    elif options.what == "logic":
        _write(folder / "17-logic.toml", logic_chapter())
    else:
        _rewrite(folder, _rated if options.what == "ratings" else _with_solution)
    return ANSWERED


def _problems() -> Chapter:
    found: list[Problem] = []
    for seed, (down, length, wanted) in enumerate(_PROBLEM_MIX):
        found += islice((p for p in find_problems(seed, down) if p.length == length), wanted)
    levels = []
    for number, problem in enumerate(sorted(found, key=lambda p: (p.length, p.effort)), 1):
        picture = board_text(standard_duel(), problem.placed) + "\n"
        goal = "You move. Only one move wins: be the last to place."
        title = f"{number}. Win in {('one', 'two', 'three')[problem.length - 1]}"
        definition = {"kind": "duel", "board": picture}
        levels.append(Level(f"duel-{number:02}", title, definition, goal, effort=problem.effort))
    about = "Find the one move that wins, and then beat an opponent who never slips."
    credit = "The duel is Solomon Golomb’s game."
    return Chapter("duel-problems", "Duel problems", about, tuple(levels), "duel", credit)


def _rated(level: Level) -> Level:
    if level.effort or level.grade:
        return level
    return replace(level, effort=solver_for(level.puzzle).effort())


def _with_solution(level: Level) -> Level:
    """Fills in `solution = ""`."""
    if level.definition.get("solution") != "":
        return level
    terms = {
        key.removeprefix(RECORD): value
        for key, value in sorted(
            level.definition.items(), key=lambda item: item[0].startswith(RECORD)
        )
    }
    puzzle = build_puzzle(terms)
    moves = solver_for(puzzle).solve().moves
    text = "".join(puzzle.format_move(move) + "\n" for move in moves)
    return replace(level, definition={**level.definition, "solution": text})


def _rewrite(folder: Path, change: Callable[[Level], Level]) -> None:
    """Change every level, and sort by effort the chapters that are not lessons."""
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
    write_atomically(path, format_toml(chapter_data(chapter)).encode())
    print(f"{path.name}: {len(chapter.levels)} levels", flush=True)
