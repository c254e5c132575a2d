"""Where the pieces that are not on the board lie: at their homes, or wherever they were put."""

from collections.abc import Callable
from itertools import product

from pygame import Rect, Vector2

from game.geometry.lattices import STAY, Form, Turn
from game.geometry.pieces import PieceSet
from game.play.session import Aside
from game.ui.drawing.animation import Stance
from game.ui.tabletop.packing import boxes
from game.ui.tabletop.tray_layout import TrayLayout

_STEPS_PER_CELL = 4
_NUDGES = sorted(product(range(-16, 17), repeat=2), key=lambda step: Vector2(step).length())
"""The (x, y) steps by which a piece may be moved out of the way, the shortest first."""

_SHORT_NUDGES = 81
"""How many of the nudges are usually tried, to keep a piece clear of the others."""

_REACH = 1.1
"""The pointer picks a piece from this many cells away from the middle of one of its squares."""


class Tray:
    """The unplaced pieces. Each has a home, but the player may set it aside anywhere, or turn it.

    All the copies of a piece lie in one pile, so pieces are known here by name.
    """

    def __init__(
        self,
        pieces: PieceSet,
        aside: dict[str, Aside],
        form: Form,
        is_present: Callable[[str], bool],
    ) -> None:
        """`is_present` tells whether any copy of a piece is in the tray just now."""
        self.pieces = pieces
        self.aside = aside
        """Where the player put each piece, and how it is turned. This is saved with the game."""

        self.layout = TrayLayout(Rect(0, 0, 0, 0), {}, 1)
        self.stances: dict[str, Stance] = {}
        """Where each piece is drawn. Later ones lie on top of earlier ones."""

        self._form = form
        self._is_present = is_present
        self._area = Rect(0, 0, 1, 1)
        self._board = Rect(0, 0, 1, 1)

    def fit(self, layout: TrayLayout, area: Rect, board: Rect) -> None:
        """Take a new layout. Pieces that are set aside must lie in `area`, and off `board`."""
        self.layout = layout
        self._area = area
        self._board = board
        self.stances = {name: self.home(name) for name in layout.homes if name not in self.aside}
        for name in self.aside:
            if name in layout.homes:
                self.settle(name, tries=len(_NUDGES))

    def home(self, name: str) -> Stance:
        """Return where a piece lies when the tray is tidy."""
        centre = self.layout.homes.get(name, Vector2(self.layout.tray.center))
        return Stance(centre, self.layout.tray_cell, STAY)

    def stance(self, name: str) -> Stance:
        """Return where a piece lies now."""
        return self.stances.get(name) or self.home(name)

    def squares(self, name: str, stance: Stance | None = None) -> list[Rect]:
        """Return a rectangle round each cell of a piece, where it lies now or in `stance`."""
        centre, cell, turn = stance or self.stance(name)
        rects = []
        for box in boxes(self.pieces.by_name[name], turn, self._form):
            top_left = Vector2(box.left, box.top) * cell
            bottom_right = Vector2(box.right, box.bottom) * cell
            rects.append(Rect(centre + top_left, bottom_right - top_left))
        return rects

    def rect(self, name: str) -> Rect:
        """Return the rectangle round a whole piece."""
        first, *rest = self.squares(name)
        return first.unionall(rest)

    def piece_at(self, position: tuple[int, int]) -> str | None:
        """Return the topmost piece at a point of the window, or else the nearest within reach."""
        nearest = None
        least_distance = _REACH * self.layout.tray_cell
        for name in filter(self._is_present, reversed(self.stances)):
            for square in self.squares(name):
                if square.collidepoint(position):
                    return name
                distance = Vector2(position).distance_to(square.center)
                if distance < least_distance:
                    nearest = name
                    least_distance = distance
        return nearest

    def put(self, name: str, turn: Turn, centre: Vector2 | None = None) -> None:
        """Set a piece's turn, and move it to `centre` if that is given. A pile never moves."""
        spot = self.aside.pop(name, Aside()).spot
        if centre and self.pieces.copies[name] == 1:
            # It is stored as shares of the area, so that it suits a window of any size.
            spot = (
                _share(centre.x - self._area.left, self._area.width),
                _share(centre.y - self._area.top, self._area.height),
            )
        if spot or turn != STAY:
            self.aside[name] = Aside(spot, turn)
        self.settle(name)

    def settle(self, name: str, tries: int = _SHORT_NUDGES) -> None:
        """Lay a piece on top of the others, as near as can be to where the player put it.

        It is kept off the board, and off the other pieces if one of `tries` nudges does that.
        """
        wanted = self._wanted_stance(name)
        self.stances.pop(name, None)
        obstacles = [self._board]
        for other in filter(self._is_present, self.stances):
            obstacles += self.squares(other)
        if self.layout.preview:
            obstacles.append(self.layout.preview)
        self.stances[name] = (
            self._nudged_clear(name, wanted, obstacles, tries)
            or self._nudged_clear(name, wanted, [self._board], len(_NUDGES))
            or self.home(name)._replace(turn=wanted.turn)
        )

    def _wanted_stance(self, name: str) -> Stance:
        """Return where and how the player left a piece, whatever may be in the way there now."""
        aside = self.aside.get(name, Aside())
        stance = self.home(name)
        if aside.turn in self.pieces.by_name[name].turns:
            stance = stance._replace(turn=aside.turn)
        if aside.spot:
            offset = Vector2(aside.spot).elementwise() * Vector2(self._area.size)
            stance = stance._replace(centre=self._area.topleft + offset)
        return stance

    def _nudged_clear(
        self, name: str, stance: Stance, obstacles: list[Rect], tries: int
    ) -> Stance | None:
        """Return the nearest stance that is in the area and meets no obstacle, if one is found."""
        squares = self.squares(name, stance)
        for step in _NUDGES[:tries]:
            nudge = Vector2(step) * stance.cell / _STEPS_PER_CELL
            moved = (square.move(nudge) for square in squares)
            if all(self._area.contains(rect) and rect.collidelist(obstacles) < 0 for rect in moved):
                return stance._replace(centre=stance.centre + nudge)
        return None

    def tidy(self) -> None:
        """Put every piece back at its home, unturned."""
        self.aside.clear()
        self.fit(self.layout, self._area, self._board)


def _share(part: float, whole: float) -> float:
    """Return `part / whole`, kept from 0 to 1, and rounded to keep saves short."""
    return round(min(max(part / whole, 0), 1), 4)
