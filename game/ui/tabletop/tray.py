"""Where the pieces that are not on the board lie: in their places, or wherever they were put."""

from collections.abc import Callable
from itertools import product

from pygame import Rect, Vector2

from game.geometry.lattices import STAY, Form, Turn
from game.geometry.pieces import PieceSet
from game.play.session import Aside
from game.ui.drawing.animation import Stance
from game.ui.tabletop.packing import boxes
from game.ui.tabletop.tray_layout import TrayLayout

_NUDGES = sorted(product(range(-16, 17), repeat=2), key=lambda step: Vector2(step).length())
_POLITE = 81  # of those nudges, a quarter of a cell each, are tried to keep clear of other pieces
_REACH = 1.1  # cells from the middle of a square within which the pointer means that piece


class Tray:
    def __init__(
        self, pieces: PieceSet, aside: dict[str, Aside], form: Form, lies: Callable[[str], bool]
    ) -> None:
        """`aside` is kept up to date. `lies` says whether a piece is here just now."""
        self.pieces, self.aside, self._form, self._lies = pieces, aside, form, lies
        self.layout = TrayLayout(Rect(0, 0, 0, 0), {}, 1)
        self._area = self._board = Rect(0, 0, 1, 1)
        self.stances: dict[str, Stance] = {}
        """From the bottom up."""

    def fit(self, layout: TrayLayout, area: Rect, board: Rect) -> None:
        self.layout, self._area, self._board = layout, area, board
        self.stances = {name: self.home(name) for name in layout.homes if name not in self.aside}
        for name in [name for name in self.aside if name in layout.homes]:
            self.settle(name, len(_NUDGES))

    def home(self, name: str) -> Stance:
        centre = self.layout.homes.get(name, Vector2(self.layout.tray.center))
        return Stance(centre, self.layout.tray_cell, STAY)

    def stance(self, name: str) -> Stance:
        return self.stances.get(name) or self.home(name)

    def squares(self, name: str, stance: Stance | None = None) -> list[Rect]:
        centre, cell, turn = stance or self.stance(name)
        own = boxes(self.pieces.by_name[name], turn, self._form)
        corners = ((Vector2(box[:2]) * cell, Vector2(box[2:]) * cell) for box in own)
        return [Rect(centre + low, high - low) for low, high in corners]

    def rect(self, name: str) -> Rect:
        first, *rest = self.squares(name)
        return first.unionall(rest)

    def piece_at(self, position: tuple[int, int]) -> str | None:
        """The topmost under the pointer, else the nearest."""
        nearest, least = None, _REACH * self.layout.tray_cell
        for name in filter(self._lies, reversed(self.stances)):
            for square in self.squares(name):
                if square.collidepoint(position):
                    return name
                if (distance := Vector2(position).distance_to(square.center)) < least:
                    nearest, least = name, distance
        return nearest

    def put(self, name: str, turn: Turn, centre: Vector2 | None = None) -> None:
        """By default where it was. A pile stays in its place."""
        spot = self.aside.pop(name, Aside()).spot
        if centre and self.pieces.copies[name] == 1:
            x, y = (centre - self._area.topleft).elementwise() / Vector2(self._area.size)
            spot = round(min(max(x, 0), 1), 4), round(min(max(y, 0), 1), 4)
        if spot or turn:
            self.aside[name] = Aside(spot, turn)
        self.settle(name)

    def settle(self, name: str, tries: int = _POLITE) -> None:
        """Lay it on top, where it was put: but off the board, and if it can, off other pieces."""
        wanted, area = self.aside.get(name, Aside()), self._area
        stance = self.home(name)
        if wanted.turn in self.pieces.by_name[name].turns:
            stance = stance._replace(turn=wanted.turn)
        if wanted.spot:
            centre = area.topleft + Vector2(wanted.spot).elementwise() * Vector2(area.size)
            stance = stance._replace(centre=centre)
        self.stances.pop(name, None)
        others = [square for x in filter(self._lies, self.stances) for square in self.squares(x)]
        others += filter(None, [self.layout.preview])
        self.stances[name] = (
            self._clear(name, stance, [self._board, *others], tries)
            or self._clear(name, stance, [self._board], len(_NUDGES))
            or self.home(name)._replace(turn=stance.turn)
        )

    def _clear(self, name: str, stance: Stance, obstacles: list[Rect], tries: int) -> Stance | None:
        squares = self.squares(name, stance)
        for step in _NUDGES[:tries]:
            nudge = Vector2(step) * stance.cell / 4
            moved = (square.move(nudge) for square in squares)
            if all(self._area.contains(x) and x.collidelist(obstacles) < 0 for x in moved):
                return stance._replace(centre=stance.centre + nudge)
        return None

    def tidy(self) -> None:
        self.aside.clear()
        self.fit(self.layout, self._area, self._board)
