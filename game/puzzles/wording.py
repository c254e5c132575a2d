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


def amount(number: int) -> str:
    if number >= 10**12:
        return f"{str(number)[0]}.{str(number)[1]}e{len(str(number)) - 1}"
    return f"{number:,}" if number >= 10_000 else str(number)


def counted(number: int, noun: str) -> str:
    return f"{amount(number)} {noun}{'' if number == 1 else 's'}"


def sentence(text: str, capital: bool = True) -> str:
    """Text that begins with a file's name takes no `capital`."""
    return (text[:1].upper() + text[1:] if capital else text) + (
        "" if text.endswith((".", "?")) else "."
    )


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def has_letter(name: str) -> bool:
    """Tell whether a piece is named after the letter that it looks like: L, but not L3."""
    return len(name) == 1


def called(name: str | None) -> str:
    """As in `the L`. A piece whose name says nothing of its shape is pointed out in the tray."""
    return name if name and has_letter(name) else "piece ringed in gold"
