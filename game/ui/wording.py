"""Small turns of phrase that several screens use."""

from game.geometry.surfaces import Wrap
from game.play.session import PERSON

SURFACE_NAMES = {
    Wrap.PLANE: "Flat",
    Wrap.CYLINDER: "Cylinder",
    Wrap.MOBIUS: "Möbius strip",
    Wrap.TORUS: "Torus",
    Wrap.KLEIN: "Klein bottle",
    Wrap.PROJECTIVE: "Projective plane",
}


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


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


def seat_names(players: tuple[str, ...]) -> list[str]:
    """`You` if there is one person; a seat's number wherever two would share a name."""
    names = [
        ("You" if players.count(PERSON) == 1 else "Player") if p == PERSON else p.title()
        for p in players
    ]
    return [
        f"{name} {seat}" if names.count(name) > 1 else name for seat, name in enumerate(names, 1)
    ]


def wins(name: str) -> str:
    return "You win" if name == "You" else f"{name} wins"
