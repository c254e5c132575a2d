"""The five grades of difficulty.

A level's grade comes from its effort: an estimate of the work that a person needs to solve it.
"""

from bisect import bisect_right

from game.words import pgettext

GRADE_NAMES: tuple[str, ...] = (
    pgettext("difficulty", "Gentle"),
    pgettext("difficulty", "Fair"),
    pgettext("difficulty", "Tricky"),
    pgettext("difficulty", "Hard"),
    pgettext("difficulty", "Fiendish"),
)

GRADE_STARTS = (0, 12, 45, 180, 800)
"""The least effort of each grade."""

GENERATED_GRADES = 4
"""How many of the grades, from the easiest, the generator can make boards for."""


def grade_of(effort: float) -> int:
    """Return the grade for an effort, from 0 (Gentle) to 4 (Fiendish)."""
    return max(0, bisect_right(GRADE_STARTS, effort) - 1)
