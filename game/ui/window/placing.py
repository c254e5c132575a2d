"""How large the window opens, and where. All is in the desktop's points."""

from pygame import Rect

MIN_SIZE = (800, 600)
_PREFERRED_SIZE = (1280, 800)
_TITLE_BAR = 32


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """1280×800, larger on a dense screen and smaller on a small one."""
    (width, height), (wide, high) = desktop, _PREFERRED_SIZE
    scale = min(max(1, height / 1200), 0.94 * width / wide, 0.9 * height / high)
    return max(MIN_SIZE[0], round(wide * scale)), max(MIN_SIZE[1], round(high * scale))


def within(place: Rect, displays: list[Rect]) -> Rect:
    """Wholly on the display that has most of it, else on the first, with its title bar in reach."""
    display = max(displays, key=lambda each: each.clip(place).width * each.clip(place).height)
    room = Rect(display.x, display.y + _TITLE_BAR, display.width, display.height - _TITLE_BAR)
    width, height = map(min, map(max, place.size, MIN_SIZE), room.size)
    return Rect(place.topleft, (width, height)).clamp(room)
