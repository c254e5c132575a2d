"""How far each player has come, as a table for the window and as CSV."""

import csv
import io
from collections.abc import Iterable
from typing import NamedTuple

from game.play.duels import kept_duels
from game.play.finishes import star_count
from game.play.journey import unfinished
from game.play.players import Player, Players
from game.play.streaks import results, statistics
from game.storage.journey_file import journey
from game.words import gettext, translate


class Figures(NamedTuple):
    """What one player has achieved. `HEADINGS` names the fields."""

    stops: int
    puzzles: int
    stars: int
    streak: int
    duels_won: int


# Translators: the headings of a table with a row for each player.
HEADINGS = (
    gettext("Journey"),
    gettext("Puzzles solved"),
    gettext("Stars"),
    gettext("Days in a row"),
    gettext("Duels won"),
)


def figures_of(players: Players, player: Player) -> Figures:
    """Count what a player has achieved, as it is stored now."""
    profile = players.profile_of(player)
    profile.refresh()
    stops = journey().stops
    return Figures(
        stops=len(stops) - len(unfinished(profile, stops)),
        puzzles=len([record for record in profile.records.values() if record.finished]),
        stars=star_count(profile),
        streak=statistics(results(profile)).streak,
        duels_won=len([duel for duel in kept_duels(profile) if duel.was_won_by(player.id)]),
    )


def as_csv(rows: Iterable[tuple[str, Figures]]) -> bytes:
    """Write a row for each name. The file starts with the mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(translate, (gettext("Name"), *HEADINGS)))
    for name, figures in rows:
        writer.writerow([_as_text(translate(name)), *figures])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet might not take for text.

    Even in quotes, it takes `=1+1` for a formula, `007` for a number, and `May 2` for a date.
    """
    has_digit = any(character.isdigit() for character in name)
    is_safe = name[:1].isalpha() and not has_digit and name.upper() not in ("TRUE", "FALSE")
    return name if is_safe else f"'{name}"
