"""How surfaces, times and pieces are written for the player."""

from game.geometry.surfaces import Wrap
from game.words import gettext, pgettext

SURFACE_NAMES: dict[Wrap, str] = {
    Wrap.PLANE: pgettext("surface", "Flat"),
    Wrap.CYLINDER: gettext("Cylinder"),
    Wrap.MOBIUS: gettext("Möbius strip"),
    Wrap.TORUS: gettext("Torus"),
    Wrap.KLEIN: gettext("Klein bottle"),
    Wrap.PROJECTIVE: gettext("Projective plane"),
}


def clock(seconds: float) -> str:
    """Write a length of time as a clock shows it: 4:07, or 1:04:07."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    if hours > 0:
        return f"{hours}:{minutes:02}:{seconds:02}"
    return f"{minutes}:{seconds:02}"


def has_letter(name: str) -> bool:
    """Tell whether a piece is named after the letter that it looks like: L, but not L3."""
    return len(name) == 1
