"""What a screen paints on. Painting a control also registers it for the mouse and keyboard."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple

from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.ui.toolkit import theme as t
from game.ui.toolkit.icons import icon
from game.ui.toolkit.lettering import LINE_SPACING, fit, lettering
from game.ui.toolkit.primitives import blit_centred, disc, rounded_box
from game.ui.toolkit.theme import Theme, mix

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]


class Target(NamedTuple):
    """Something that can be focused and activated."""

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


class Canvas:
    def __init__(
        self,
        surface: Surface,
        theme: Theme,
        hover: Hashable = None,
        focus: Hashable = None,
        pixel_ratio: float = 1,
    ) -> None:
        self.surface, self.theme, self.hover, self.focus = surface, theme, hover, focus
        self.rect, self._pixel_ratio = surface.get_rect(), pixel_ratio
        self.scale = min(self.rect.width / t.DESIGN_SIZE[0], self.rect.height / t.DESIGN_SIZE[1])
        self.targets: list[Target] = []
        self.blind = not surface.get_clip()
        """Whether nothing will show, so that only the controls need be registered."""
        self._clip = self.rect

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def in_points(self, rect: Rect) -> Rect:
        """As the system measures the window."""
        return Rect([round(each / self._pixel_ratio) for each in rect])

    def inset(self, rect: Rect, across: float, down: float | None = None) -> Rect:
        down = across if down is None else down
        return rect.inflate(-2 * round(across * self.scale), -2 * round(down * self.scale))

    def cut(self, rect: Rect, side: str, units: float, gap: float = 0) -> Rect:
        """Take a strip off one side of `rect`, which shrinks by the strip and the gap."""
        size, taken, strip = self.px(units), self.px(units + gap), rect.copy()
        if side in ("top", "bottom"):
            strip.height, strip.y = size, rect.y if side == "top" else rect.bottom - size
            rect.height, rect.y = rect.height - taken, rect.y + taken * (side == "top")
        else:
            strip.width, strip.x = size, rect.x if side == "left" else rect.right - size
            rect.width, rect.x = rect.width - taken, rect.x + taken * (side == "left")
        return strip

    def columns(self, rect: Rect, count: int, gap: float = t.GAP) -> list[Rect]:
        step = (rect.width + self.px(gap)) / count
        width = round(step) - self.px(gap)
        return [Rect(rect.x + round(n * step), rect.y, width, rect.height) for n in range(count)]

    def centred(self, rect: Rect, width: float, height: float) -> Rect:
        box = Rect(0, 0, min(rect.width, self.px(width)), min(rect.height, self.px(height)))
        box.center = rect.center
        return box

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self._clip = self.surface.get_clip(), rect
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
        rounded_box(self.surface, rect, colour, self.px(radius), self.px(ring) if ring else 0)

    def card(self, rect: Rect, fill: RGB | None = None, radius: float = t.RADIUS) -> None:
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
        pixels, lines = fit(text, self.px(size), bold, rect.width, rect.height)
        step, drawn = pixels * LINE_SPACING, []
        for number, line in enumerate(lines):
            image = lettering(line, pixels, bold, colour or self.theme.ink)
            slack = rect.width - image.get_width()
            x = rect.x + {"left": 0, "centre": slack // 2, "right": slack}[align]
            y = rect.centery + (number - (len(lines) - 1) / 2) * step - image.get_height() / 2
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
        """An icon and a text side by side, centred together. Either may be empty."""
        room = self.px(size + 4 + (t.GAP if text else 0)) if name else 0
        pixels, lines = fit(text, self.px(size), bold, rect.width - room, self.px(size * 1.3))
        image = lettering(lines[0], pixels, bold, colour)
        left = rect.centerx - (room + image.get_width() * bool(text)) / 2
        if name:
            self.icon(name, (left + self.px(size + 4) / 2, rect.centery), colour, size + 4)
        self.blit(image, (left + room + image.get_width() / 2, rect.centery))

    def target(
        self,
        key: Hashable,
        rect: Rect,
        action: Action,
        radius: float = t.RADIUS,
        mouse: bool = True,
    ) -> bool:
        """Register a control, and ring it if it has the focus. True if the pointer is on it."""
        reach = rect.clip(self._clip) if mouse else Rect(0, 0, 0, 0)
        self.targets.append(Target(key, rect, action, reach))
        if key == self.focus and radius:
            self.box(self.inset(rect, -4), self.theme.accent, radius + 4, ring=2.5)
        return key == self.hover

    def button(self, rect: Rect, command: Command, size: float = t.BODY) -> None:
        theme, action = self.theme, command.action
        hovered = action is not None and self.target(command.id, rect, action)
        if self.blind:
            return
        if action is None:
            self.box(rect, mix(theme.page, theme.edge, 0.35))
            ink = mix(theme.page, theme.soft_ink, 0.55)
        elif command.primary:
            self.box(rect, mix(theme.accent, t.WHITE, 0.12 * hovered))
            ink = theme.on_accent
        else:
            self.card(rect, theme.hover if hovered else theme.card)
            ink = theme.ink
        self.label(command.icon, command.label, self.inset(rect, t.GAP, 0), ink, size)

    def buttons(self, rect: Rect, commands: Sequence[Command]) -> None:
        for place, command in zip(self.columns(rect, len(commands)), commands, strict=True):
            self.button(place, command)

    def choice(
        self,
        key: Hashable,
        rect: Rect,
        options: Sequence[str],
        chosen: int,
        choose: Callable[[int], object],
    ) -> None:
        """A row of options, one of them chosen."""
        self.box(rect, mix(self.theme.page, self.theme.edge, 0.6))
        for index, place in enumerate(
            self.columns(self.inset(rect, t.TIGHT), len(options), t.TIGHT)
        ):
            hovered = self.target((key, index), place, partial(choose, index), t.RADIUS - 3)
            if index == chosen or hovered:
                self.box(
                    place, self.theme.accent if index == chosen else self.theme.card, t.RADIUS - 3
                )
            ink = self.theme.on_accent if index == chosen else self.theme.ink
            self.text(
                options[index], self.inset(place, t.TIGHT, 0), t.BODY - 1, ink, "centre", True
            )

    def switch(self, rect: Rect, on: bool) -> None:
        track = self.centred(rect, 52, 30)
        self.box(track, self.theme.accent if on else self.theme.frame, 15)
        x = track.right - track.height / 2 if on else track.x + track.height / 2
        self.blit(disc(self.px(24), t.WHITE), (x, track.centery))
        if on:
            self.icon("check", (x, track.centery), t.LIGHT.accent, 14)
