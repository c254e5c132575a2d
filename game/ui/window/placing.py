"""How large the window opens, and where. All is in the desktop's points."""

from pygame import Rect

MIN_SIZE = (800, 600)
_PREFERRED_SIZE = (1280, 800)
_TITLE_BAR = 32


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return the size for a first run: 1280×800, more on a dense screen, less on a small one."""
    desktop_width, desktop_height = desktop
    width, height = _PREFERRED_SIZE
    wanted = max(1, desktop_height / 1200)
    scale = min(wanted, 0.94 * desktop_width / width, 0.9 * desktop_height / height)
    return max(MIN_SIZE[0], round(width * scale)), max(MIN_SIZE[1], round(height * scale))


def within(place: Rect, displays: list[Rect]) -> Rect:
    """Move and shrink a window until it lies on one display, with its title bar in reach.

    That is the display that has most of it, or else the first.
    """
    display = max(displays, key=lambda each: each.clip(place).width * each.clip(place).height)
    room = Rect(display.x, display.y + _TITLE_BAR, display.width, display.height - _TITLE_BAR)
    width = min(max(place.width, MIN_SIZE[0]), room.width)
    height = min(max(place.height, MIN_SIZE[1]), room.height)
    return Rect(place.topleft, (width, height)).clamp(room)
