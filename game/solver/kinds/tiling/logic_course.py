"""The Pure logic chapter, from fixed seeds."""

from game.formats.level_file import Chapter, Level
from game.geometry.shapes import Shape, canonical
from game.solver.kinds.tiling.logic import Recipe, generate_logic

_COURSE = {
    1: [(4, 0)] * 4 + [(6, 1)] * 2 + [(5, 0)] * 4,
    2: [(7, 1)] * 2 + [(6, 0)] * 4 + [(9, 2)] * 2 + [(7, 0)] * 3,
    3: [(6, 0)] * 2 + [(7, 0)] * 2 + [(10, 2)] * 2 + [(8, 0)] * 3 + [(12, 3)] * 3,
    4: [(9, 0)] * 3 + [(12, 2)] * 2 + [(10, 0)] * 2 + [(11, 0)] * 2 + [(12, 0)] * 3,
}
"""For each grade, the pieces of each level and how many of them are given."""
_CHAINS_FROM = 3
GOAL = "Fill the board. Every move can be reasoned out: you never need to guess."
ENDLESS = Recipe(4), Recipe(6), Recipe(8, 1, True), Recipe(12, 3, True)
"""By difficulty."""


def logic_chapter() -> Chapter:
    recipes = [
        (grade, Recipe(*size, grade >= _CHAINS_FROM))
        for grade, sizes in _COURSE.items()
        for size in sizes
    ]
    levels: dict[tuple[Shape, str], Level] = {}
    for number, (grade, recipe) in enumerate(recipes, 1):
        name, title = f"logic-{number:02}", f"Logic {number}"
        seed = name
        while len(levels) < number:  # small boards are few, and may come up twice
            level = Level(name, title, generate_logic(seed, recipe), GOAL, grade=grade)
            levels.setdefault(
                (canonical(level.puzzle.board.free), level.definition["pieces"]), level
            )
            seed += "+"
    about = "One solution each, and never a guess. Find the cell or piece with only one move left."
    return Chapter("logic", "Pure logic", about, tuple(levels.values()), "campaign")
