"""The ways in which a figure, or a part of it, moves once and comes back to rest."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import NamedTuple

from game.formats.art.curves import turned_about
from game.formats.art.shapes import FlatShape
from game.formats.art.statements import Usage, read_operands, unknown_word
from game.geometry.lattices import Point

_USAGES = {
    "hop": Usage("p", "0,-1"),
    "slide": Usage("p", "1,0"),
    "tip": Usage("pn", "2,3 20"),
    "swing": Usage("pn", "2,3 20"),
    "wag": Usage("pn", "2,3 20"),
    "spin": Usage("pn", "2,3 360"),
    "swell": Usage("pn", "2,3 1.2"),
    "flap": Usage("pn", "2,3 0.5"),
    "grow": Usage("p", "2,3"),
}
_LARGEST_SWELL = 3


class Motion(NamedTuple):
    name: str
    point: Point
    """How far a hop or a slide goes. For the other motions, the point that stays still."""

    amount: float
    """Degrees clockwise, or for `swell` and `flap`, a factor."""

    def applied(self, shape: FlatShape, progress: float) -> FlatShape:
        """Return a shape as it is when `progress` of the motion, from 0 to 1, has passed."""
        there_and_back = sin(pi * progress) ** 2
        fading = sin(pi * progress)
        factor = min(_LARGEST_SWELL, abs(self.amount))
        match self.name:
            case "hop":  # twice, and lower the second time
                return shape.moved(self._shift(abs(sin(2 * pi * progress)) * (1.2 - progress)))
            case "slide":
                return shape.moved(self._shift(there_and_back))
            case "tip":
                return shape.moved(self._turn(there_and_back))
            case "swing":
                return shape.moved(self._turn(sin(4 * pi * progress) * fading))
            case "wag":
                return shape.moved(self._turn(sin(10 * pi * progress) * fading))
            case "spin":
                return shape.moved(self._turn((1 - cos(pi * progress)) / 2))
            case "swell":
                scale = 1 + (factor - 1) * sin(2 * pi * progress) ** 2
                return shape.moved(self._stretch(scale, scale), scale)
            case "flap":
                scale = 1 + (factor - 1) * sin(3 * pi * progress) ** 2
                return shape.moved(self._stretch(scale, 1))
            case _:  # grow, in the first half of the time
                scale = sin(pi * min(0.5, progress))
                return shape.moved(self._stretch(scale, scale), scale)

    def _shift(self, share: float) -> Callable[[Point], Point]:
        across, down = self.point
        return lambda point: (point[0] + across * share, point[1] + down * share)

    def _turn(self, share: float) -> Callable[[Point], Point]:
        return lambda point: turned_about(point, self.point, self.amount * share)

    def _stretch(self, across: float, down: float) -> Callable[[Point], Point]:
        x, y = self.point
        return lambda point: (x + (point[0] - x) * across, y + (point[1] - y) * down)


def read_motion(words: list[str]) -> Motion:
    """Read a motion's name and operands, such as `swing 2,3 20`. Raises BadInput."""
    name, *rest = words or [""]
    if name not in _USAGES:
        raise unknown_word(name, _USAGES)
    operands = read_operands(name, rest, _USAGES[name])
    return Motion(name, operands.points[0], operands.number or 0)
