"""The flag that names a stop on the map."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.screens.journey.tokens import Token
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import disc

_WIDEST = 280
_HEIGHT = 58
_RADIUS = 14
_CAPTION_SIZE = 14
_ICON_WIDTH = 22
_SHORTEST_POLE = 20
_POLE_WIDTH = 5


def paint_flag(
    canvas: Canvas, token: Token, place: Rect, others: Sequence[Rect], is_next: bool
) -> Rect:
    """Ring the stop at `place`, and raise a flag on it, clear of `others`. Returns the flag's area.

    The next stop's flag looks like a Play button.
    """
    theme = canvas.theme
    caption = token.look.name
    title_width = canvas.text_width(token.level.title, t.HEADING, bold=True)
    width = max(title_width, canvas.text_width(caption, _CAPTION_SIZE)) + 2 * t.WIDE + 2
    if is_next:
        width += _ICON_WIDTH + t.GAP
    flag = _place_for_flag(canvas, min(width, _WIDEST), place, others)

    fill = theme.accent if is_next else theme.card
    ink = theme.on_accent if is_next else theme.ink
    ring = place.width + canvas.px(14)
    pole = Rect(0, flag.centery, canvas.px(_POLE_WIDTH), place.top - canvas.px(4) - flag.centery)
    pole.centerx = place.centerx
    canvas.blit(disc(ring + canvas.px(6), t.WHITE, canvas.px(11)), place.center)
    canvas.box(pole, theme.accent, radius=1)
    canvas.blit(disc(ring, theme.accent, canvas.px(_POLE_WIDTH)), place.center)
    canvas.box(flag.move(0, canvas.px(3)), t.mix(fill, t.BLACK, 0.3), _RADIUS)
    canvas.box(flag, fill, _RADIUS)

    inner = canvas.inset(flag, t.WIDE, 5)
    if is_next:
        canvas.icon("play", canvas.cut(inner, "left", _ICON_WIDTH, t.GAP).center, ink)
    canvas.text(caption, canvas.cut(inner, "top", 19), _CAPTION_SIZE, t.mix(fill, ink, 0.85))
    canvas.text(token.level.title, inner, t.HEADING, ink, bold=True)
    return flag


def _place_for_flag(canvas: Canvas, width: float, stop: Rect, others: Sequence[Rect]) -> Rect:
    """Return the lowest place above a stop that is in the window and covers none of `others`."""
    flag = Rect(0, 0, canvas.px(width), canvas.px(_HEIGHT))
    flag.midbottom = stop.centerx, stop.top - canvas.px(_SHORTEST_POLE)
    if canvas.inset(canvas.rect, t.MARGIN).collidepoint(stop.center):
        flag.clamp_ip(canvas.inset(canvas.rect, t.GAP))
    while (index := canvas.inset(flag, -t.GAP).collidelist(others)) >= 0:
        flag.bottom = others[index].top - canvas.px(t.GAP + 2)
    return flag
