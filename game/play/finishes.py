"""The finishes for the pieces, such as wood, and how many stars open each.

Stars are never spent. A finish changes only how the pieces look.
"""

from typing import NamedTuple

from game.play.profile import Profile
from game.words import pgettext


class Finish(NamedTuple):
    """What the pieces seem to be made of."""

    id: str
    """Its name in the settings file."""

    title: str
    stars: int
    """How many stars open it."""


PLAIN = Finish("plain", pgettext("finish of the pieces", "Plain"), 0)
FINISHES = (
    PLAIN,
    Finish("wood", pgettext("finish of the pieces", "Wood"), 10),
    Finish("paper", pgettext("finish of the pieces", "Paper"), 25),
    Finish("glass", pgettext("finish of the pieces", "Glass"), 50),
)
"""In the order in which they open."""


def star_count(profile: Profile) -> int:
    """Count the levels that the player has finished without help, wherever they were played."""
    return len([record for record in profile.records.values() if record.unaided])


def next_finish(stars: int) -> Finish | None:
    """Return the first finish that needs more stars than these, or None if all are open."""
    return next((finish for finish in FINISHES if finish.stars > stars), None)


def chosen_finish(profile: Profile) -> Finish:
    """Return the finish that the settings name, or the plain one if that is unknown or locked."""
    for finish in FINISHES:
        if finish.id == profile.settings.finish and finish.stars <= star_count(profile):
            return finish
    return PLAIN
