"""What all screens share: a cached backdrop, and controls that work by mouse and keyboard."""

import sys
from collections.abc import Callable, Hashable

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.level_file import Level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command, Target
from game.ui.toolkit.lettering import width_of
from game.ui.toolkit.routes import HelpRoute, Route, WorkshopRoute
from game.ui.toolkit.shell import Shell

ARROWS = {
    pygame.K_UP: (-1, 0),
    pygame.K_RIGHT: (0, 1),
    pygame.K_DOWN: (1, 0),
    pygame.K_LEFT: (0, -1),
}
CTRL = "Cmd" if sys.platform == "darwin" else "Ctrl"
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def with_command_key(event: Event) -> bool:
    """Ctrl, or Cmd on a Mac."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))


class Screen:
    """`paint` draws all that stands still, and only after `repaint`; `overlay` draws the rest."""

    route: Route

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.stale = True
        self.touch_ups: list[Callable[[Canvas], Rect]] = []
        """Painters of one small area each, which they return: cheaper than a repaint."""

        self.targets: list[Target] = []
        self.hover: Hashable = None
        self.focus: Hashable = None
        self._pressed: Hashable = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw what moves, and return the areas drawn on."""
        return []

    @property
    def animating(self) -> bool:
        return False

    @property
    def typing(self) -> bool:
        """Whether keys are text just now, and not shortcuts."""
        return False

    def update(self, seconds: float) -> None:
        """Called every frame, with the time since the last."""

    def enter(self) -> None:
        """Called when the screen comes to the front."""

    def leave(self) -> None:
        """Called when it is covered or closed."""

    def interrupt(self) -> None:
        """The window lost the focus or changed size: end any gesture safely."""
        self._pressed = None

    def board_text(self) -> str | None:
        """What Ctrl+C copies."""
        return None

    def help(self) -> None:
        self.shell.go(HelpRoute())

    def edit(self, level: Level) -> None:
        """A picture has been dropped or pasted."""
        self.shell.go(WorkshopRoute(level))

    def repaint(self) -> None:
        self.stale = True

    def header(
        self, canvas: Canvas, title: str, subtitle: str = "", spare: float = 0
    ) -> tuple[Rect, Rect]:
        """Paint the back button and title. Returns the page below, and `spare` units beside."""
        page = canvas.inset(canvas.rect, t.MARGIN, t.WIDE)
        bar = canvas.cut(page, "top", 56, t.WIDE)
        back = canvas.cut(bar, "left", t.BUTTON_HEIGHT, t.WIDE)
        canvas.button(canvas.inset(back, 0, 5), Command("back", "", "back", self.shell.back))
        right = canvas.inset(canvas.cut(bar, "right", spare, t.WIDE), 0, 5)
        if subtitle:
            line, size = canvas.cut(bar, "bottom", 24), t.BODY - 1
            if (
                width_of(" ".join(subtitle[:200].split("\0")), canvas.px(t.SMALL), False)
                > line.width
            ):
                bar.y, line.y = bar.y - canvas.px(t.GAP), line.y - canvas.px(t.GAP + 2)
                line.height, size = canvas.px(42), t.SMALL
            canvas.text(subtitle, line, size, canvas.theme.soft_ink)
        canvas.text(title, bar, t.TITLE - 3 * bool(subtitle), bold=True)
        return page, right

    def handle(self, event: Event) -> None:
        if event.type == pygame.MOUSEMOTION:
            self._point_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._point_at(event.pos)
            self._pressed = self.hover
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            target, pressed, self._pressed = self.target_at(event.pos), self._pressed, None
            if target and target.key == pressed:
                self._activate(target)
        elif event.type == pygame.KEYDOWN:
            self._press(event)

    def target_at(self, position: tuple[int, int]) -> Target | None:
        return next((x for x in reversed(self.targets) if x.clickable.collidepoint(position)), None)

    def focused(self) -> Target | None:
        return next((target for target in self.targets if target.key == self.focus), None)

    def restore_focus(self) -> bool:
        """If the focused control has gone, take the first after the back button. True if so."""
        if self.focused() or not self.targets:
            return False
        self.set_focus(self.targets[min(1, len(self.targets) - 1)].key)
        return True

    def set_focus(self, key: Hashable) -> None:
        self.focus = key
        self.repaint()

    def _point_at(self, position: tuple[int, int]) -> None:
        target = self.target_at(position)
        if (key := target.key if target else None) != self.hover:
            self.hover = key
            self.repaint()

    def _activate(self, target: Target) -> None:
        self.repaint()
        target.action()

    def _press(self, event: Event) -> None:
        current = self.focused()
        if event.key == pygame.K_ESCAPE:
            self.shell.back()
        elif not self.targets:
            return
        elif event.key in (*ENTER, pygame.K_SPACE) and current:
            self._activate(current)
        elif event.key in (pygame.K_TAB, *ARROWS, *ENTER) and not current:
            Screen.restore_focus(self)
        elif event.key == pygame.K_TAB and current:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.set_focus(
                self.targets[(self.targets.index(current) + step) % len(self.targets)].key
            )
        elif event.key in ARROWS and current:
            self.set_focus(self._beyond(current, *ARROWS[event.key]).key)

    def _beyond(self, current: Target, down: int, right: int) -> Target:
        """The nearest control in a direction, preferring one that is in line."""
        here, best, least = current.rect, current, float("inf")
        for target in self.targets:
            there = target.rect
            x, y = there.centerx - here.centerx, there.centery - here.centery
            ahead = x * right + y * down
            span = (here.height + there.height if right else here.width + there.width) / 2
            aside = abs(y if right else x)
            cost = ahead + aside / 4 + 6 * max(0, aside - span + 1)
            if (
                ahead
                > (min(here.width, there.width) if right else min(here.height, there.height)) / 3
                and cost < least
            ):
                best, least = target, cost
        return best
