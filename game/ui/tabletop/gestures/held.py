"""A piece in the hand: where it is, how it moves and turns, and where it would land."""

from collections.abc import Callable, Collection
from contextlib import suppress
from enum import Enum
from math import floor
from typing import Literal, NamedTuple

from pygame import Vector2

from game.errors import IllegalMove
from game.geometry.lattices import STAY, Cell, Turn
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose
from game.geometry.shapes import Shape, extent
from game.puzzles.placing import Place
from game.ui.drawing.animation import Stance
from game.ui.drawing.sprites import label_square
from game.ui.drawing.views.flat import Site
from game.ui.drawing.views.sites import pose_at
from game.ui.tabletop.tabletop import Tabletop

Grip = Literal["drag", "carry", "keys"]
"""Held with the button down; following the pointer after a click; or moved cell by cell."""

Loose = Callable[[Placement], bool]
"""Whether a piece on the board may be sent off."""

_MOST_DISPLACED = 2
_SNAP = 0.68  # cells, along each axis
_NOWHERE = Pose((-1, -1), STAY)


class Way(Enum):
    RIGHT, LEFT, OVER = range(3)


def turn_for(piece: Piece, way: Way) -> Turn | None:
    """The least that it may make in that way."""
    turns = [x for x in piece.turns[1:] if piece.lattice.flips(x) == (way is Way.OVER)]
    return turns[-1 if way is Way.LEFT else 0] if turns else None


class Landing(NamedTuple):
    site: Site
    placement: Placement
    """In the colour that would suit it there."""
    displaced: tuple[Placement, ...] = ()


class Held:
    point: Vector2
    """Where the hand is, in cells of the view's chart number `chart`."""

    grab: Vector2
    """From the middle of the piece to the hand, in cells."""

    was: Stance
    """How it stood when its current animation began, at the time `since`."""

    def __init__(
        self,
        tabletop: Tabletop,
        origin: Place,
        grip: Grip,
        at: tuple[int, int] | None,
        loose: Loose,
    ) -> None:
        """Take a piece at a point of the window; by default, by its middle square."""
        self._tabletop, self._view, self._loose = tabletop, tabletop.view, loose
        self.origin, self.grip, self.since = origin, grip, tabletop.shell.now
        if isinstance(origin, Placement):
            site = tabletop.site(origin, at)
            self.piece, self.chart, self.turn = origin.piece, site.chart, site.turn
            pin = site.corner + Vector2(site.pin[::-1]) + Vector2(0.5)
            self.point = pin if at is None else self._view.to_chart(Vector2(at), site.chart)
            self.grab = self.point - site.corner - self._half
            self.was = tabletop.stance_at(self.piece, site)
        else:
            position = Vector2(at or self._first_spot())
            self.piece, self.was = origin, tabletop.stance(origin)
            self.chart, self.turn = self._view.chart_at(position), self.was.turn
            self.point, self.grab = (
                self._view.to_chart(position, self.chart),
                self._grab_in_tray(at),
            )
            self._apply(self._view.upright(self.chart))
        self._keep_in_reach()

    @property
    def shape(self) -> Shape:
        return self._tabletop.shape(self.piece, self.turn)

    @property
    def position(self) -> Vector2:
        """Where the hand is in the window."""
        return self._view.to_window(self.point, self.chart)

    @property
    def site(self) -> Site:
        """Pinned by the square in the hand."""
        x, y = inside = self.grab + self._half
        pin = min(
            self.shape, key=lambda square: abs(square[0] + 0.5 - y) + abs(square[1] + 0.5 - x)
        )
        return Site(self.chart, self.point - inside, self.turn, pin)

    @property
    def stance(self) -> Stance:
        return self._tabletop.stance_at(self.piece, self.site)

    @property
    def over_board(self) -> bool:
        near = self._view.bounds.inflate(self._view.cell, self._view.cell)
        return near.collidepoint(self.position) and not self._tabletop.layout.tray.collidepoint(
            self.position
        )

    def move_to(self, position: Vector2) -> None:
        chart = self._view.chart_at(position)
        self._apply(self._view.crossing(self.chart, chart))
        self.chart, self.point = chart, self._view.to_chart(position, chart)

    def nudge(self, down: int, right: int) -> None:
        self.grip = "keys"
        step = self._turned(Vector2(right, down), self._view.upright(self.chart))
        if not self._view.lattice.can_shift((down, right)):  # triangles go by twos, or zigzag
            step.x += right or (-1) ** round(self.site.corner.y)
        self.point += self._sites(1)[0].corner - self.site.corner
        ahead = self._view.to_window(self.point + step, self.chart)
        if self._view.bounds.collidepoint(ahead) or not self._view.bounds.collidepoint(
            self.position
        ):
            self.point += step
        self.move_to(self.position)
        self._keep_in_reach()

    def regrip(self, position: Vector2) -> bool:
        """Take hold of it at another point, if that is on the piece."""
        point = self._view.to_chart(position, self.chart)
        x, y = point - self.site.corner
        if (floor(y), floor(x)) not in self.shape:
            return False
        self.grab, self.point, self.grip = self.grab + point - self.point, point, "drag"
        self.move_to(position)
        return True

    def turn_by(self, change: Turn) -> None:
        self.was, self.since = self.stance, self._tabletop.shell.now
        self._apply(change)
        self._keep_in_reach()

    def landing(self) -> Landing | None:
        """The nearest free place in snapping distance; else the nearest, if it can be cleared."""
        sites = self._sites(1)
        near = [x for x in sites if max(map(abs, self._apart(x))) <= _SNAP] or sites[:1]
        if not self.over_board:
            return None
        if free := next(filter(None, map(self._landing_at, near)), None):
            return free
        below = self.cells_below()
        under = tuple(sorted(p for p in self._others if not p.cells.isdisjoint(below)))
        may_go = len(under) <= _MOST_DISPLACED and all(map(self._loose, under))
        return self._landing_at(near[0], under) if may_go else None

    def landing_in_place(self) -> Landing | None:
        """The free place that covers most of the cells that it was lifted from."""
        own = self.origin.cells if isinstance(self.origin, Placement) else frozenset()
        near = self._sites(max(extent(self.shape)))
        over = [x for x in map(self._landing_at, near) if x and x.placement.cells & own]
        if over and self._apart(over[0].site).length() < 0.01:
            return over[0]
        return max(over, key=lambda each: len(each.placement.cells & own), default=None)

    def check(self, site: Site, displaced: Collection[Placement] = ()) -> Placement:
        """The placement nearest a site. Raises IllegalMove."""
        puzzle = self._tabletop.puzzle
        pose = pose_at(self._view, puzzle.pieces.by_name[self.piece], site)
        return puzzle.check_put(self._others.difference(displaced), self.piece, pose or _NOWHERE)

    @property
    def _others(self) -> frozenset[Placement]:
        return self._tabletop.placed - {self.origin}

    def _sites(self, reach: int) -> list[Site]:
        """Those on whole cells within so many, the nearest first."""
        site, steps = self.site, range(-reach, reach + 1)
        x, y = map(round, site.corner)
        spots = ((y + down, x + right) for down in steps for right in steps)
        sites = (
            site._replace(corner=Vector2(s[::-1])) for s in spots if self._view.lattice.can_shift(s)
        )
        return sorted(sites, key=lambda each: self._flat(each.corner - site.corner).length())

    def _apart(self, site: Site) -> Vector2:
        return self._flat(site.corner - self.site.corner)

    def _flat(self, vector: Vector2) -> Vector2:
        return Vector2(self._view.lattice.form.apply((vector.x, vector.y)))

    def _turned(self, vector: Vector2, turn: Turn) -> Vector2:
        lattice, (x, y) = self._view.lattice, self._flat(vector)
        x, y = Vector2(-x if lattice.flips(turn) else x, y).rotate(360 / lattice.sides * turn)
        return Vector2(lattice.form.undo((x, y)))

    def _landing_at(self, site: Site, displaced: tuple[Placement, ...] = ()) -> Landing | None:
        own = self.origin.colour if isinstance(self.origin, Placement) else 0
        with suppress(IllegalMove):
            placement = self.check(site, displaced)._replace(colour=own)
            others = self._others.difference(displaced)
            return Landing(site, self._tabletop.puzzle.dropped(others, placement), displaced)
        return None

    def cells_below(self) -> list[Cell]:
        x, y = map(round, self._sites(1)[0].corner)
        links = (self._view.fold((row + y, column + x), self.chart) for row, column in self.shape)
        return [link[0] for link in links if link]

    @property
    def _half(self) -> Vector2:
        return Vector2(extent(self.shape)[::-1]) / 2

    def _apply(self, change: Turn) -> None:
        self.turn, self.grab = (
            self._view.lattice.compose(change, self.turn),
            self._turned(self.grab, change),
        )

    def _grab_in_tray(self, at: tuple[int, int] | None) -> Vector2:
        """The point that was clicked, or the nearest square if that was beside the piece."""
        if at is None:
            return Vector2(label_square(self.shape)[::-1]) + Vector2(0.5) - self._half
        x, y = (Vector2(at) - self.was.centre) / self.was.cell
        grab = Vector2(self._view.form.undo((x, y)))
        squares = (Vector2(column + 0.5, row + 0.5) - self._half for row, column in self.shape)
        nearest = min(squares, key=grab.distance_to)
        return nearest if max(map(abs, grab - nearest)) > 0.5 else grab

    def _first_spot(self) -> Vector2:
        """The middle of the empty cell nearest the middle of them all."""
        puzzle, view = self._tabletop.puzzle, self._view
        sites = map(
            view.cell_site, sorted(puzzle.empty_cells(self._tabletop.placed) or puzzle.board.free)
        )
        centres = [view.to_window(site.corner + Vector2(0.5), site.chart) for site in sites]
        return min(centres, key=(sum(centres, Vector2()) / len(centres)).distance_to)

    def _keep_in_reach(self) -> None:
        """A piece moved by keys stays on the board, as far as it fits."""
        at, sizes = self.site.corner, self._half * 2
        for axis in (0, 1) if self.grip == "keys" else ():
            first, last = self._view.reach(axis, self.point[axis] - at[axis], round(sizes[axis]))
            self.point[axis] += min(max(round(at[axis]), first), last) - at[axis]
        if self.grip == "keys":
            self.point += self._sites(1)[0].corner - self.site.corner
