"""Small turns of phrase that solvers, games and screens share."""

from game.geometry.surfaces import Wrap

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


def has_letter(name: str) -> bool:
    """Whether a piece is named for a letter that it looks like, and not by number or as a twin."""
    return len(name) == 1


def called(name: str | None) -> str:
    """As in `the L`. A piece whose name says nothing of its shape is pointed out in the tray."""
    return name if name and has_letter(name) else "piece ringed in gold"
