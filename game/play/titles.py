"""The titles and goals that the game itself gives to levels, restored after loading a save.

A save holds its level's title and goal as plain English, which is never translated. Where the
game wrote them, and not a user, `with_translatable_words` puts the messages back.
"""

from dataclasses import replace

from game.formats.level_file import Level
from game.geometry.surfaces import Wrap
from game.play.daily import ENDLESS, daily_level, daily_of
from game.storage.catalog import Catalog
from game.words import gettext

DUEL_TITLES = {
    Wrap.PLANE: gettext("Duel"),
    Wrap.CYLINDER: gettext("Duel on a cylinder"),
    Wrap.MOBIUS: gettext("Duel on a Möbius strip"),
    Wrap.TORUS: gettext("Duel on a torus"),
    Wrap.KLEIN: gettext("Duel on a Klein bottle"),
    Wrap.PROJECTIVE: gettext("Duel on a projective plane"),
}
WINNING_OPENING_GOAL = gettext("Your opening wins. Keep it won.")
OTHER_OPENING_GOAL = gettext("Find a reply that wins, if you can.")

_PENTOMINO_LETTERS = "FILNPTUVWXYZ"


def opening_title(piece: str) -> str:
    """Return the title of a duel that starts from one of the book's openings."""
    # Translators: the title of a duel whose first move is given. The piece is a letter.
    return gettext("Opening with the {piece}").format(piece=piece)


def with_translatable_words(level: Level, catalog: Catalog) -> Level:
    """Return a saved level with the game's own title and goal. A user's level is unchanged."""
    if original := _original(level, catalog):
        return replace(
            level,
            title=original.title,
            goal=original.goal,
            bundled=original.bundled,
            figure=original.figure,
        )
    if level.puzzle.seats and catalog.get(level.id) is None:
        titles = [*DUEL_TITLES.values(), *map(opening_title, _PENTOMINO_LETTERS)]
        goals = [WINNING_OPENING_GOAL, OTHER_OPENING_GOAL]
        messages: dict[str, str] = {message: message for message in titles + goals}
        if level.title in messages:
            goal = messages.get(level.goal, level.goal)
            return replace(level, title=messages[level.title], goal=goal)
    return level


def _original(level: Level, catalog: Catalog) -> Level | None:
    """Find the daily, endless or bundled level that a saved level is a copy of."""
    if daily := daily_of(level.id):
        return daily_level(daily.day, level.definition, daily.variety)
    if level.id in ENDLESS:
        return ENDLESS[level.id].level(level.definition)
    if known := catalog.get(level.id):
        candidates = [known]
    else:  # a position that came in a code has an id of its own, but keeps its level's title
        candidates = [known for known in catalog if known.title == level.title]
    for known in candidates:
        if known.bundled and (known.definition == level.definition or known.puzzle == level.puzzle):
            return known
    return None
