"""What a screen paints on. Painting a control also registers it for the mouse and keyboard.

Rectangles are in pixels. Every other size is in *units*: the pixels of a 1000×750 window, which
`Canvas.px` scales to the real one. Text is translated here, as it is drawn.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple

from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.ui.toolkit import theme as t
from game.ui.toolkit.icons import icon
from game.ui.toolkit.lettering import lettering, width_of
from game.ui.toolkit.primitives import blit_centred, disc, rounded_box
from game.ui.toolkit.theme import Theme, mix
from game.ui.toolkit.wrapping import LINE_SPACING, fit
from game.words import translate

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]

_SMALLEST_BESIDE_ICON = 0.85
"""How far a label may shrink to keep its icon, as a share of its size."""


class Target(NamedTuple):
    """A control as the mouse and keyboard see it: something to focus and to activate."""

    key: Hashable
    rect: Rect
    action: Action
    clickable: Rect
    """The part that the mouse can reach; empty if it is scrolled away or handled elsewhere."""


class Command(NamedTuple):
    """What a button shows and does. Without an action, it is greyed out."""

    id: Hashable
    label: str
    icon: str
    action: Action | None
    primary: bool = False
    """Whether it is the one to press, and so drawn in the accent colour."""


class Canvas:
    """A surface with the means to lay out and paint one screen.

    `hover` and `focus` are the keys of the controls under the pointer and with the keyboard's
    focus. `pixel_ratio` is the pixels to one of the system's points.
    """

    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        hover: Hashable = None,
        focus: Hashable = None,
        pixel_ratio: float = 1,
    ) -> None:
        self.surface = surface
        self.theme = theme
        self.hover = hover
        self.focus = focus
        self.rect = surface.get_rect()
        self.scale = min(self.rect.width / t.DESIGN_SIZE[0], self.rect.height / t.DESIGN_SIZE[1])
        self.targets: list[Target] = []
        """The controls that have been painted so far."""

        self.blind = not surface.get_clip()
        """Whether nothing will show, so that only the controls need be registered."""

        self._pixel_ratio = pixel_ratio
        self._clip = self.rect

    def px(self, units: float) -> int:
        """Turn units into pixels. The result is at least 1."""
        return max(1, round(units * self.scale))

    def in_points(self, rect: Rect) -> Rect:
        """Turn pixels into the points in which the system measures the window."""
        return Rect([round(each / self._pixel_ratio) for each in rect])

    def inset(self, rect: Rect, across: float, down: float | None = None) -> Rect:
        """Return `rect` less a margin: `across` at its sides, and `down` above and below."""
        if down is None:
            down = across
        return rect.inflate(-2 * round(across * self.scale), -2 * round(down * self.scale))

    def cut(self, rect: Rect, side: str, units: float, gap: float = 0) -> Rect:
        """Take a strip off one side of `rect`, which shrinks by the strip and the gap."""
        strip = rect.copy()
        taken = self.px(units + gap)
        if side in ("top", "bottom"):
            strip.height = self.px(units)
            if side == "top":
                rect.y += taken
            else:
                strip.bottom = rect.bottom
            rect.height -= taken
        else:
            strip.width = self.px(units)
            if side == "left":
                rect.x += taken
            else:
                strip.right = rect.right
            rect.width -= taken
        return strip

    def columns(self, rect: Rect, count: int, gap: float = t.GAP) -> list[Rect]:
        """Divide `rect` into columns of one width."""
        step = (rect.width + self.px(gap)) / count
        width = round(step) - self.px(gap)
        return [Rect(rect.x + round(n * step), rect.y, width, rect.height) for n in range(count)]

    def centred(self, rect: Rect, width: float, height: float) -> Rect:
        """Return a box of this size in the middle of `rect`, and no larger than it."""
        box = Rect(0, 0, min(rect.width, self.px(width)), min(rect.height, self.px(height)))
        box.center = rect.center
        return box

    def text_width(self, text: str, size: float = t.BODY, bold: bool = False) -> float:
        """Return the units that this text needs on one line, in the player's language."""
        line = translate(text)[:200].replace("\0", " ")
        return width_of(line, self.px(size), bold) / self.scale

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        """Keep painting, and the mouse's reach, inside `rect`."""
        before = self.surface.get_clip()
        self._clip = rect
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self._clip = self.rect
            self.surface.set_clip(before)

    def blit(self, image: Surface, centre: Vector2 | tuple[float, float]) -> Rect:
        return blit_centred(self.surface, image, Vector2(centre))

    def icon(
        self, name: str, centre: Vector2 | tuple[float, float], colour: RGB, size: float = 22
    ) -> None:
        self.blit(icon(name, self.px(size), colour), centre)

    def box(self, rect: Rect, colour: RGB, radius: float = t.RADIUS, ring: float = 0) -> None:
        """Paint a box with round corners, or with `ring` only a border that thick."""
        rounded_box(self.surface, rect, colour, self.px(radius), self.px(ring) if ring else 0)

    def card(self, rect: Rect, fill: RGB | None = None, radius: float = t.RADIUS) -> None:
        """Paint a raised box with a thin edge."""
        self.box(rect, self.theme.edge, radius, ring=radius / 2)
        face = self.inset(rect, 1)
        face.height -= self.px(1)
        self.box(face, fill or self.theme.card, radius - 1)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = t.BODY,
        colour: RGB | None = None,
        align: Align = "left",
        bold: bool = False,
    ) -> Rect:
        """Write in the vertical middle of a box, wrapped and shrunk to fit. Returns its area."""
        fitted = fit(translate(text), self.px(size), bold, rect.width, rect.height)
        step = fitted.size * LINE_SPACING
        middle_line = (len(fitted.lines) - 1) / 2
        drawn = []
        for number, line in enumerate(fitted.lines):
            image = lettering(line, fitted.size, bold, colour or self.theme.ink)
            spare = rect.width - image.get_width()
            x = rect.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
            y = rect.centery + (number - middle_line) * step - image.get_height() / 2
            drawn.append(image.get_rect(topleft=(x, round(y))))
            self.surface.blit(image, drawn[-1])
        return drawn[0].unionall(drawn[1:])

    def label(
        self,
        name: str,
        text: str,
        rect: Rect,
        colour: RGB,
        size: float = t.BODY,
        bold: bool = True,
    ) -> None:
        """Paint the icon `name` and a text side by side, centred together. Either may be empty.

        Where the text would be too small beside the icon, the icon is left out.
        """
        if not text:
            if name:
                self.icon(name, (rect.x + rect.width / 2, rect.centery), colour, size + 4)
            return
        icon_room = self.px(size + 4 + t.GAP) if name else 0
        line_height = self.px(size * 1.3)
        fitted = fit(translate(text), self.px(size), bold, rect.width - icon_room, line_height)
        is_cramped = name and fitted.size < _SMALLEST_BESIDE_ICON * self.px(size)
        if is_cramped:
            self.label("", text, rect, colour, size, bold)
            return
        if fitted.cut_off:
            self.text(text, rect, size, colour, "centre", bold)
            return
        image = lettering(fitted.lines[0], fitted.size, bold, colour)
        left = rect.centerx - (icon_room + image.get_width()) / 2
        if name:
            self.icon(name, (left + self.px(size + 4) / 2, rect.centery), colour, size + 4)
        self.blit(image, (left + icon_room + image.get_width() / 2, rect.centery))

    def target(
        self,
        key: Hashable,
        rect: Rect,
        action: Action,
        radius: float = t.RADIUS,
        mouse: bool = True,
    ) -> bool:
        """Register a control, and ring it if it has the focus. True if the pointer is on it."""
        clickable = rect.clip(self._clip) if mouse else Rect(0, 0, 0, 0)
        self.targets.append(Target(key, rect, action, clickable))
        if key == self.focus and radius:
            self.box(self.inset(rect, -4), self.theme.accent, radius + 4, ring=2.5)
        return key == self.hover

    def button(self, rect: Rect, command: Command, size: float = t.BODY) -> None:
        theme = self.theme
        hovered = command.action is not None and self.target(command.id, rect, command.action)
        if self.blind:
            return
        if command.action is None:
            self.box(rect, mix(theme.page, theme.edge, 0.35))
            ink = mix(theme.page, theme.soft_ink, 0.55)
        elif command.primary:
            self.box(rect, mix(theme.accent, t.WHITE, 0.12) if hovered else theme.accent)
            ink = theme.on_accent
        else:
            self.card(rect, theme.hover if hovered else theme.card)
            ink = theme.ink
        self.label(command.icon, command.label, self.inset(rect, t.GAP, 0), ink, size)

    def buttons(self, rect: Rect, commands: Sequence[Command]) -> None:
        """Paint a row of buttons of one width."""
        for place, command in zip(self.columns(rect, len(commands)), commands, strict=True):
            self.button(place, command)

    def buttons_by_label(self, rect: Rect, commands: Sequence[Command]) -> None:
        """Paint a tight row of buttons, in which a longer label gets more of the width."""
        widths = [self.text_width(command.label, bold=True) for command in commands]
        gaps = t.GAP * (len(commands) - 1)
        padding = (rect.width / self.scale - gaps - sum(widths)) / len(commands)
        rest = rect.copy()
        for width, command in zip(widths, commands, strict=True):
            self.button(self.cut(rest, "left", width + padding, t.GAP), command)

    def choice(
        self,
        key: Hashable,
        rect: Rect,
        options: Sequence[str],
        chosen: int,
        choose: Callable[[int], object],
    ) -> None:
        """Paint a row of options, one of them chosen. Each has the key `(key, its index)`."""
        theme = self.theme
        radius = t.RADIUS - 3
        self.box(rect, mix(theme.page, theme.edge, 0.6))
        places = self.columns(self.inset(rect, t.TIGHT), len(options), t.TIGHT)
        for index, place in enumerate(places):
            hovered = self.target((key, index), place, partial(choose, index), radius)
            ink = theme.ink
            if index == chosen:
                self.box(place, theme.accent, radius)
                ink = theme.on_accent
            elif hovered:
                self.box(place, theme.card, radius)
            inner = self.inset(place, t.TIGHT, 0)
            self.text(options[index], inner, t.BODY - 1, ink, "centre", bold=True)

    def switch_row(
        self, key: Hashable, row: Rect, title: str, description: str, on: bool, toggle: Action
    ) -> None:
        """Paint a card with a title over a description, and an on-off switch at its right."""
        hovered = self.target(key, row, toggle)
        self.card(row, self.theme.hover if hovered else None)
        inner = self.inset(row, t.WIDE, t.GAP + 2)
        self.switch(self.cut(inner, "right", 52, t.WIDE), on)
        self.text(title, self.cut(inner, "top", 28), t.BODY + 1, bold=True)
        self.text(description, inner, t.SMALL + 1, self.theme.soft_ink)

    def switch(self, rect: Rect, on: bool) -> None:
        """Paint an on-off switch. The caller registers the row that it stands in."""
        track = self.centred(rect, 52, 30)
        self.box(track, self.theme.accent if on else self.theme.frame, 15)
        x = track.right - track.height / 2 if on else track.x + track.height / 2
        self.blit(disc(self.px(24), t.WHITE), (x, track.centery))
        if on:
            self.icon("check", (x, track.centery), t.LIGHT.accent, 14)
