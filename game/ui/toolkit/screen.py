"""What all screens share: a cached backdrop, and controls that work by mouse and keyboard."""

import sys
from collections.abc import Callable, Hashable
from math import inf

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.formats.level_file import Level
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command, Target
from game.ui.toolkit.routes import HelpRoute, Route, WorkshopRoute
from game.ui.toolkit.shell import Shell
from game.words import pgettext

ARROWS = {
    pygame.K_UP: (-1, 0),
    pygame.K_RIGHT: (0, 1),
    pygame.K_DOWN: (1, 0),
    pygame.K_LEFT: (0, -1),
}
"""The step of each arrow key, as (down, right)."""

CLIMBING_KEYS = {pygame.K_PAGEUP: 1, pygame.K_PAGEDOWN: -1}
"""How many layers of a solid each key goes up."""

CTRL = "Cmd" if sys.platform == "darwin" else pgettext("key", "Ctrl")
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)


def with_command_key(event: Event) -> bool:
    """Whether a key was pressed with Ctrl, or with Cmd on a Mac."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))


class Screen:
    """One page of the game.

    `paint` draws all that stands still, and is called only after `repaint`. `overlay` draws what
    moves. A control is known by its key: `hover` and `focus` hold such keys.
    """

    route: Route

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.stale = True
        """Whether it must be painted again."""

        self.touch_ups: list[Callable[[Canvas], Rect]] = []
        """Functions that each repaint one small area and return it. They run once."""

        self.targets: list[Target] = []
        self.hover: Hashable = None
        self.focus: Hashable = None
        self._pressed: Hashable = None

    def paint(self, canvas: Canvas) -> None:
        """Draw all that stands still, and so register the controls."""
        raise NotImplementedError

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw what moves, and return the areas drawn on."""
        return []

    @property
    def animating(self) -> bool:
        """Whether something moves by itself, so that every frame must be drawn."""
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
        """End any gesture safely, because the window has lost the focus or changed size."""
        self._pressed = None

    def board_text(self) -> str | None:
        """Return the text that Ctrl+C copies, if there is any."""
        return None

    def help(self) -> None:
        self.shell.go(HelpRoute())

    def edit(self, level: Level) -> None:
        """Open a dropped or pasted picture of a board in the workshop."""
        self.shell.go(WorkshopRoute(level))

    def repaint(self) -> None:
        self.stale = True

    def header(
        self, canvas: Canvas, title: str, subtitle: str = "", spare: float = 0
    ) -> tuple[Rect, Rect]:
        """Paint the back button and the title.

        Returns the page below them, and a strip of `spare` units at the right of the title.
        """
        page = canvas.inset(canvas.rect, t.MARGIN, t.WIDE)
        bar = canvas.cut(page, "top", 56, t.WIDE)
        back = canvas.cut(bar, "left", t.BUTTON_HEIGHT, t.WIDE)
        canvas.button(canvas.inset(back, 0, 5), Command("back", "", "back", self.shell.back))
        right = canvas.inset(canvas.cut(bar, "right", spare, t.WIDE), 0, 5)
        if not subtitle:
            canvas.text(title, bar, t.TITLE, bold=True)
            return page, right
        line = canvas.cut(bar, "bottom", 24)
        size = t.BODY - 1
        if canvas.px(canvas.text_width(subtitle, t.SMALL)) > line.width:
            # It needs two lines. They take the gap below the header, so the title hardly moves.
            bar.y -= canvas.px(2)
            line.y -= canvas.px(t.TIGHT + 1)
            line.height = canvas.px(44)
            size = t.SMALL + 1
        canvas.text(subtitle, line, size, canvas.theme.soft_ink)
        canvas.text(title, bar, t.TITLE - 3, bold=True)
        return page, right

    def handle(self, event: Event) -> None:
        """Act on an event: hover over, press or focus a control, or go back."""
        if event.type == pygame.MOUSEMOTION:
            self._point_at(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._point_at(event.pos)
            self._pressed = self.hover
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            target = self.target_at(event.pos)
            pressed = self._pressed
            self._pressed = None
            if target and target.key == pressed:
                self._activate(target)
        elif event.type == pygame.KEYDOWN:
            self._press(event)

    def target_at(self, position: tuple[int, int]) -> Target | None:
        """Return the topmost control at a point of the window."""
        for target in reversed(self.targets):
            if target.clickable.collidepoint(position):
                return target
        return None

    def focused(self) -> Target | None:
        return next((target for target in self.targets if target.key == self.focus), None)

    def restore_focus(self) -> bool:
        """If no control has the focus, give it to the first after Back. Returns whether it did."""
        if self.focused() or not self.targets:
            return False
        self.set_focus(self.targets[min(1, len(self.targets) - 1)].key)
        return True

    def set_focus(self, key: Hashable) -> None:
        self.focus = key
        self.repaint()

    def _point_at(self, position: tuple[int, int]) -> None:
        target = self.target_at(position)
        key = target.key if target else None
        if key != self.hover:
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
            following = (self.targets.index(current) + step) % len(self.targets)
            self.set_focus(self.targets[following].key)
        elif event.key in ARROWS and current:
            self.set_focus(self._nearest_towards(current, *ARROWS[event.key]).key)

    def _nearest_towards(self, current: Target, down: int, right: int) -> Target:
        """Return the control that an arrow key leads to, or `current` if there is none."""
        best = current
        least = inf
        for target in self.targets:
            cost = _cost_of_step(current.rect, target.rect, down, right)
            if cost < least:
                best = target
                least = cost
        return best


def _cost_of_step(here: Rect, there: Rect, down: int, right: int) -> float:
    """Say how poor a choice `there` is for a step from `here` in a direction.

    The cost is the distance, with much added for a control that is not in line. It is infinite for
    one that does not lie that way.
    """
    x = there.centerx - here.centerx
    y = there.centery - here.centery
    if right:
        ahead, aside = x * right, abs(y)
        shorter = min(here.width, there.width)
        in_line = (here.height + there.height) / 2
    else:
        ahead, aside = y * down, abs(x)
        shorter = min(here.height, there.height)
        in_line = (here.width + there.width) / 2
    if ahead <= shorter / 3:
        return inf
    return ahead + aside / 4 + 6 * max(0, aside - in_line + 1)
