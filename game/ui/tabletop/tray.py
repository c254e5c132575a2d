"""Where the pieces that are not on the board lie: at their homes, or wherever they were put."""

from collections.abc import Callable
from functools import cache
from itertools import product
from math import ceil, hypot

from pygame import Rect, Vector2

from game.geometry.lattices import STAY, Form, Turn
from game.geometry.pieces import PieceSet
from game.play.session import Aside
from game.ui.drawing.animation import Stance
from game.ui.tabletop.packing import boxes
from game.ui.tabletop.tray_layout import TrayLayout

_STEPS_PER_CELL = 4
"""A piece is moved out of the way in steps of this part of a cell."""

_NEAR_CELLS = 1.25
"""A piece that is put down shifts by up to this much. Beyond that, its neighbours make room."""

_MOST_STEPS = 40
"""A search for room takes longer steps, rather than more than this many along each axis."""

_SMALLER = (0.85, 0.7, 0.55)
"""Where there is no room at all, a piece is drawn at the first of these sizes that fits."""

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

        self.on_pushed: Callable[[str, Stance], None] = lambda name, before: None
        """Is told of each piece that moves to make room, and of where it was."""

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
                self.settle(name)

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

    def rect(self, name: str, stance: Stance | None = None) -> Rect:
        """Return the rectangle round a whole piece, where it lies now or in `stance`."""
        first, *rest = self.squares(name, stance)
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

    def settle(self, name: str) -> None:
        """Lay a piece as near as can be to where the player put it, clear of all else.

        It shifts a little if that is enough. If not, the pieces in its way move aside. If they
        have nowhere to go, it goes to the nearest gap itself.
        """
        wanted = self._wanted_stance(name)
        self.stances.pop(name, None)
        obstacles = self._obstacles(self.stances)
        area = self._area_for(name, wanted)
        near = self._nearest_clear(name, wanted, obstacles, area, _NEAR_CELLS * wanted.cell)
        if near:
            self.stances[name] = near
        elif not self._make_room(name, wanted):
            self.stances[name] = self._into_a_gap(name, wanted, obstacles)

    def _area_for(self, name: str, stance: Stance) -> Rect:
        """Return where a piece may lie: on the tray's card, unless the player put it elsewhere.

        One that is turned so that it is longer than the card may lie anywhere, too.
        """
        margin = self.layout.margin
        card = self.layout.tray.inflate(-2 * margin, -2 * margin)
        outline = self.rect(name, stance)
        if self.aside.get(name, Aside()).spot and not card.contains(outline):
            return self._area
        fits = outline.width <= card.width and outline.height <= card.height
        return card if fits else self._area

    def _make_room(self, name: str, wanted: Stance) -> bool:
        """Lay a piece down, and move those in its way. If they cannot all move, change nothing."""
        stance = self._nearest_clear(
            name, wanted, self._obstacles({}), self._area_for(name, wanted)
        )
        if stance is None:
            return False
        squares = self.squares(name, stance)
        in_the_way = [
            other
            for other in filter(self._is_present, self.stances)
            if any(square.collidelist(squares) >= 0 for square in self.squares(other))
        ]
        settled = {other: at for other, at in self.stances.items() if other not in in_the_way}
        for other in in_the_way:
            obstacles = self._obstacles(settled) + squares
            lying = self.stances[other]
            moved = self._nearest_clear(other, lying, obstacles, self._area_for(other, lying))
            moved = moved or self._nearest_clear(other, lying, obstacles, self._area)
            if moved is None:
                return False
            settled[other] = moved
        before = self.stances
        self.stances = settled | {name: stance}
        for other in in_the_way:
            self.on_pushed(other, before[other])
        return True

    def _into_a_gap(self, name: str, wanted: Stance, obstacles: list[Rect]) -> Stance:
        """Return the nearest place that holds a piece, at its own size or else a smaller one."""
        for share in (1, *_SMALLER):
            trial = wanted._replace(cell=max(1, round(wanted.cell * share)))
            if stance := self._nearest_clear(name, trial, obstacles, self._area):
                return stance
        return self.home(name)._replace(turn=wanted.turn)

    def _obstacles(self, stances: dict[str, Stance]) -> list[Rect]:
        """Return what a piece must keep off: the board, its picture, and the pieces given."""
        obstacles = [self._board]
        if self.layout.preview:
            obstacles.append(self.layout.preview)
        for name in filter(self._is_present, stances):
            obstacles += self.squares(name, stances[name])
        return obstacles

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

    def _nearest_clear(
        self,
        name: str,
        stance: Stance,
        obstacles: list[Rect],
        area: Rect,
        within: float | None = None,
    ) -> Stance | None:
        """Return the nearest stance that is in `area` and meets no obstacle, if one is found.

        It is looked for `within` so many pixels, or else all over the area.
        """
        reach = max(area.size) if within is None else within
        step = max(stance.cell / _STEPS_PER_CELL, reach / _MOST_STEPS)
        squares = self.squares(name, stance)
        outline = self.rect(name, stance)
        for x, y in _steps_within(ceil(reach / step)):
            nudge = round(x * step), round(y * step)
            if area.contains(outline.move(nudge)) and all(
                square.move(nudge).collidelist(obstacles) < 0 for square in squares
            ):
                return stance._replace(centre=stance.centre + nudge)
        return None

    def tidy(self) -> None:
        """Put every piece back at its home, unturned."""
        self.aside.clear()
        self.fit(self.layout, self._area, self._board)


@cache
def _steps_within(most: int) -> list[tuple[int, int]]:
    """Return every (x, y) of whole steps that is no longer than `most`, the shortest first."""
    steps = [(x, y) for x, y in product(range(-most, most + 1), repeat=2) if hypot(x, y) <= most]
    return sorted(steps, key=lambda step: hypot(*step))


def _share(part: float, whole: float) -> float:
    """Return `part / whole`, kept from 0 to 1, and rounded to keep saves short."""
    return round(min(max(part / whole, 0), 1), 4)
