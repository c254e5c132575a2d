"""The levels of the Pure logic chapter, made from fixed seeds, and the recipes for endless ones."""

from collections.abc import Iterator
from typing import NamedTuple

from game.formats.level_file import Chapter, Level
from game.geometry.shapes import Shape, canonical
from game.solver.kinds.tiling.logic import Recipe, generate_logic

# These two are written into level definitions, which are stored, so they are plain English.
GOAL = "Fill the board. Every move can be reasoned out: you never need to guess."
_ABOUT = "One solution each, and never a guess. Find the cell or piece with only one move left."

ENDLESS = (
    Recipe(4),
    Recipe(6),
    Recipe(8, given=1, chains=True),
    Recipe(12, given=3, chains=True),
)
"""The recipe of an endless level at each difficulty, from the easiest."""


class _Batch(NamedTuple):
    """Some levels in a row that are made from one recipe."""

    grade: int
    levels: int
    recipe: Recipe


_COURSE = (
    _Batch(grade=1, levels=4, recipe=Recipe(4)),
    _Batch(grade=1, levels=2, recipe=Recipe(6, given=1)),
    _Batch(grade=1, levels=4, recipe=Recipe(5)),
    _Batch(grade=2, levels=2, recipe=Recipe(7, given=1)),
    _Batch(grade=2, levels=4, recipe=Recipe(6)),
    _Batch(grade=2, levels=2, recipe=Recipe(9, given=2)),
    _Batch(grade=2, levels=3, recipe=Recipe(7)),
    _Batch(grade=3, levels=2, recipe=Recipe(6, chains=True)),
    _Batch(grade=3, levels=2, recipe=Recipe(7, chains=True)),
    _Batch(grade=3, levels=2, recipe=Recipe(10, given=2, chains=True)),
    _Batch(grade=3, levels=3, recipe=Recipe(8, chains=True)),
    _Batch(grade=3, levels=3, recipe=Recipe(12, given=3, chains=True)),
    _Batch(grade=4, levels=3, recipe=Recipe(9, chains=True)),
    _Batch(grade=4, levels=2, recipe=Recipe(12, given=2, chains=True)),
    _Batch(grade=4, levels=2, recipe=Recipe(10, chains=True)),
    _Batch(grade=4, levels=2, recipe=Recipe(11, chains=True)),
    _Batch(grade=4, levels=3, recipe=Recipe(12, chains=True)),
)


def logic_chapter() -> Chapter:
    """Make the whole chapter. This takes a few minutes."""
    levels: list[Level] = []
    seen: set[tuple[Shape, str]] = set()
    for batch in _COURSE:
        for _ in range(batch.levels):
            # Small boards are few, so a seed may give one that the chapter has already.
            for level in _candidates(len(levels) + 1, batch):
                board_and_pieces = (canonical(level.puzzle.board.free), level.definition["pieces"])
                if board_and_pieces not in seen:
                    seen.add(board_and_pieces)
                    levels.append(level)
                    break
    return Chapter("logic", "Pure logic", _ABOUT, tuple(levels), "campaign")


def _candidates(number: int, batch: _Batch) -> Iterator[Level]:
    """Yield levels for one place in the chapter, from the seeds "logic-07", "logic-07+", ..."""
    level_id = f"logic-{number:02}"
    seed = level_id
    while True:
        definition = generate_logic(seed, batch.recipe)
        yield Level(level_id, f"Logic {number}", definition, GOAL, grade=batch.grade)
        seed += "+"
