"""Turning the turntable: by a drag, by keys, and once round when the solid is finished."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.formats.solid_camera import Camera
from game.ui.drawing.animation import eased
from game.ui.tabletop.gestures.gesture import CLICK_PIXELS
from game.ui.tabletop.solid_painting import repaint_turntable
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen

# Angles in degrees.
_LOWEST_TILT = 12.0
_HIGHEST_TILT = 72.0
_SPIN_OF_A_KEY = 45
_TILT_OF_A_KEY = 14
_ACROSS_THE_WINDOW = 560
"""How far the turntable turns for a drag that is as long as the window is high."""

_KEY_SECONDS = 0.25
_LAP_SECONDS = 2.2


class _Swing(NamedTuple):
    """A turn that the turntable makes by itself."""

    start: Camera
    end: Camera
    began: float
    seconds: float


class Spinner:
    """Moves a turntable's camera, and has the screen painted again."""

    def __init__(self, screen: Screen, tabletop: SolidTabletop) -> None:
        self._screen = screen
        self._shell = screen.shell
        self._tabletop = tabletop
        self._table = tabletop.turntable
        self._swing: _Swing | None = None
        self._held_at: Vector2 | None = None
        """Where the pointer last was, while it is dragging."""

        self._has_moved = False

    @property
    def is_swinging(self) -> bool:
        return self._swing is not None

    def grab(self, position: tuple[int, int]) -> None:
        self._held_at = Vector2(position)
        self._has_moved = False

    def let_go(self) -> None:
        if self._held_at is not None:
            self._screen.repaint()
        self._held_at = None

    def drag(self, position: tuple[int, int], window_height: int) -> None:
        """Follow the pointer, if it holds the turntable and has moved too far for a click."""
        if self._held_at is None:
            return
        moved = Vector2(position) - self._held_at
        if self._has_moved or moved.length() > CLICK_PIXELS:
            self._has_moved = True
            self._held_at = Vector2(position)
            self._swing = None
            right, down = moved * _ACROSS_THE_WINDOW / window_height
            self._look(_turned(self._table.camera, -right, down / 2))

    def push(self, down: int, right: int) -> None:
        """Turn one step, as a drag in the direction of an arrow key would."""
        goal = self._swing.end if self._swing else self._table.camera
        self._swing_to(_turned(goal, -right * _SPIN_OF_A_KEY, down * _TILT_OF_A_KEY), _KEY_SECONDS)

    def go_round(self) -> None:
        """Turn once round, to show the solid from all sides."""
        self._swing_to(_turned(self._table.camera, 360, 0), _LAP_SECONDS)

    def _swing_to(self, end: Camera, seconds: float) -> None:
        if not self._shell.profile.settings.animations:
            seconds = 0
        self._swing = _Swing(self._table.camera, end, self._shell.now, seconds)

    def update(self) -> None:
        if self._swing is None:
            return
        start, end, began, seconds = self._swing
        done = eased(self._shell.now, began, seconds)
        self._look(_turned(start, (end.spin - start.spin) * done, (end.tilt - start.tilt) * done))
        if done == 1:
            self._swing = None
            self._screen.repaint()

    def _look(self, camera: Camera) -> None:
        """Move the camera. Only the turntable is painted again, unless it shares its area."""
        table = self._table
        screen = self._screen
        table.look(camera, table.zoom)
        is_covered = any(target.clickable.colliderect(table.area) for target in screen.targets)
        if is_covered or table.zoom != 1:
            screen.repaint()
        elif self._touch_up not in screen.touch_ups:
            screen.touch_ups.append(self._touch_up)

    def _touch_up(self, canvas: Canvas) -> Rect:
        return repaint_turntable(self._tabletop, canvas)


def _turned(camera: Camera, spin: float, tilt: float) -> Camera:
    return Camera(camera.spin + spin, min(max(camera.tilt + tilt, _LOWEST_TILT), _HIGHEST_TILT))
