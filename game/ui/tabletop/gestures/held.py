"""A piece in the hand: where it is, how it moves and turns, and where it would land.

Positions here are in a chart of the view: a plane whose (x, y) is measured in cells. A flat board
has one chart. A board of sectors has several, and a piece turns as it passes from one to the next.
A `Site` says where a piece lies in a chart, which need not be on whole cells.
"""

from collections.abc import Callable, Collection
from enum import Enum, auto
from itertools import product
from math import floor

from pygame import Vector2

from game.errors import IllegalMove
from game.geometry.lattices import CLOCKWISE, CUBES, STAY, TIP_NORTH, Cell, Turn
from game.geometry.pieces import Piece
from game.geometry.placements import Placement, Pose
from game.geometry.shapes import Shape, extent
from game.puzzles.placing import Place, name_of
from game.ui.drawing.animation import Stance
from game.ui.drawing.sprites import label_square
from game.ui.drawing.views.flat import Site
from game.ui.drawing.views.sites import pose_at
from game.ui.tabletop.gestures.holding import Grip, Holding, Landing
from game.ui.tabletop.tabletop import Tabletop

_MOST_DISPLACED = 2
"""How many pieces one drop may send back to the tray."""

_SNAP_DISTANCE = 0.68
"""A dropped piece jumps to a free place that is within this many cells along each axis."""

_SAME_PLACE = 0.01
"""Sites that are closer than this many cells count as one."""

_OFF_THE_BOARD = Pose((-1, -1), STAY)


class Way(Enum):
    """The ways to turn a piece: clockwise, anticlockwise, or over onto its other face."""

    RIGHT = auto()
    LEFT = auto()
    OVER = auto()


_SOLID_TURNS = {Way.RIGHT: CLOCKWISE, Way.LEFT: CUBES.inverse(CLOCKWISE), Way.OVER: TIP_NORTH}


def turn_for(piece: Piece, way: Way) -> Turn | None:
    """Return the smallest turn that a piece may make in one way, or None if it may make none."""
    if piece.lattice.is_solid:
        return _SOLID_TURNS[way]
    if way is Way.OVER:
        return min((turn for turn in piece.turns if piece.lattice.flips(turn)), default=None)
    # Rotations are numbered clockwise, so the largest is the smallest anticlockwise.
    rotations = [turn for turn in piece.turns if turn != STAY and not piece.lattice.flips(turn)]
    if way is Way.LEFT:
        return max(rotations, default=None)
    return min(rotations, default=None)


class Held(Holding):
    """A flat piece in the hand."""

    chart: int
    """The number of the view's chart that the hand is in."""

    point: Vector2
    """Where the hand is in that chart."""

    turn: Turn
    """How the piece is turned in that chart."""

    grab: Vector2
    """The offset from the middle of the piece to the hand, in cells."""

    def __init__(
        self,
        tabletop: Tabletop,
        origin: Place,
        grip: Grip,
        at: tuple[int, int] | None,
        may_displace: Callable[[Placement], bool],
    ) -> None:
        """Pick up the piece at `origin`, by the window point `at` or else by its middle square.

        `may_displace` tells whether a piece on the board may be sent off to make room.
        """
        self._tabletop = tabletop
        self._view = tabletop.view
        self._may_displace = may_displace
        self.origin = origin
        self.piece = name_of(origin)
        self.grip = grip
        self.animation_began = tabletop.shell.now
        if isinstance(origin, Placement):
            self._take_from_board(origin, at)
        else:
            self._take_from_tray(at)
        self._keep_on_board()

    def _take_from_board(self, placement: Placement, at: tuple[int, int] | None) -> None:
        site = self._tabletop.site(placement, at)
        self.chart = site.chart
        self.turn = site.turn
        if at is None:
            row, column = site.pin
            self.point = site.corner + Vector2(column, row) + Vector2(0.5)
        else:
            self.point = self._view.to_chart(Vector2(at), site.chart)
        self.grab = self.point - site.corner - self._half_size
        self.animated_from = self._tabletop.stance_at(self.piece, site)

    def _take_from_tray(self, at: tuple[int, int] | None) -> None:
        """Take the piece at a point of the window. With no point, it goes straight to the board."""
        position = Vector2(at) if at else self._middle_empty_cell()
        self.animated_from = self._tabletop.stance(self.piece)
        self.chart = self._tabletop.chart_at(position)
        self.turn = self.animated_from.turn
        self.point = self._view.to_chart(position, self.chart)
        self.grab = self._grab_in_tray(at)
        self._apply_turn(self._view.upright(self.chart))

    def _grab_in_tray(self, at: tuple[int, int] | None) -> Vector2:
        """Return `grab` for a tray piece: the point clicked, or else the nearest square."""
        if at is None:
            return self._offset_of(label_square(self.shape))
        x, y = (Vector2(at) - self.animated_from.centre) / self.animated_from.cell
        clicked = Vector2(self._view.form.undo((x, y)))
        nearest = min(map(self._offset_of, self.shape), key=clicked.distance_to)
        return clicked if _is_within(clicked - nearest, 0.5) else nearest

    def _middle_empty_cell(self) -> Vector2:
        """Return the window point of the empty cell that is nearest to the middle of them all."""
        puzzle = self._tabletop.puzzle
        cells = puzzle.empty_cells(self._tabletop.placed) or puzzle.board.free
        sites = [self._view.cell_site(cell) for cell in sorted(cells)]
        centres = [self._view.to_window(site.corner + Vector2(0.5), site.chart) for site in sites]
        middle = sum(centres, Vector2()) / len(centres)
        return min(centres, key=middle.distance_to)

    # Where it is.

    @property
    def shape(self) -> Shape:
        """The piece's cells, as it is turned now."""
        return self._tabletop.shape(self.piece, self.turn)

    @property
    def position(self) -> Vector2:
        """Where the hand is in the window."""
        return self._view.to_window(self.point, self.chart)

    @property
    def site(self) -> Site:
        """Where the piece is in its chart. The site's `pin` is the square nearest to the hand."""
        hand = self.grab + self._half_size  # From the piece's top left.

        def distance_to_hand(square: Cell) -> float:
            row, column = square
            return abs(row + 0.5 - hand.y) + abs(column + 0.5 - hand.x)

        pin = min(self.shape, key=distance_to_hand)
        return Site(self.chart, self.point - hand, self.turn, pin)

    @property
    def stance(self) -> Stance:
        """Where the piece is drawn in the window."""
        return self._tabletop.stance_at(self.piece, self.site)

    @property
    def over_board(self) -> bool:
        """Whether the hand is on the board or within half a cell of it, and not on the tray."""
        near_board = self._view.bounds.inflate(self._view.cell, self._view.cell)
        tray = self._tabletop.layout.tray
        return near_board.collidepoint(self.position) and not tray.collidepoint(self.position)

    def cells_below(self) -> list[Cell]:
        """Return the cells of the surface, free or not, that the piece is nearest to covering."""
        left, top = map(round, self._nearest_site().corner)
        cells = []
        for row, column in self.shape:
            if link := self._view.fold((top + row, left + column), self.chart):
                cell, _turn = link
                cells.append(cell)
        return cells

    # Moving and turning it.

    def move_to(self, position: Vector2) -> None:
        """Move the hand to a point of the window."""
        chart = self._tabletop.chart_at(position)
        self._apply_turn(self._view.crossing(self.chart, chart))
        self.chart = chart
        self.point = self._view.to_chart(position, chart)

    def nudge(self, down: int, right: int) -> None:
        """Move the piece one step, as an arrow key does. The hand does not step off the board."""
        self.grip = "keys"
        step = self._turned(Vector2(right, down), self._view.upright(self.chart))
        if not self._view.lattice.can_shift((down, right)):
            # To keep pointing the same way, triangles go sideways by twos, and zigzag up and down.
            if right:
                step.x += right
            else:
                step.x += 1 if round(self.site.corner.y) % 2 == 0 else -1
        self._snap_to_cells()
        board = self._view.bounds
        ahead = self._view.to_window(self.point + step, self.chart)
        if board.collidepoint(ahead) or not board.collidepoint(self.position):
            self.point += step
        self.move_to(self.position)  # It may have stepped into another chart.
        self._keep_on_board()

    def regrip(self, position: Vector2) -> bool:
        """Start to drag the piece by another point. Return False if that is not on the piece."""
        point = self._view.to_chart(position, self.chart)
        x, y = point - self.site.corner
        if (floor(y), floor(x)) not in self.shape:
            return False
        self.grab = self.grab + point - self.point
        self.point = point
        self.grip = "drag"
        self.move_to(position)
        return True

    def turn_by(self, change: Turn) -> None:
        """Turn or flip the piece about the hand, and start to animate that."""
        self.animated_from = self.stance
        self.animation_began = self._tabletop.shell.now
        self._apply_turn(change)
        self._keep_on_board()

    def _apply_turn(self, change: Turn) -> None:
        self.turn = self._view.lattice.compose(change, self.turn)
        self.grab = self._turned(self.grab, change)

    def _keep_on_board(self) -> None:
        """Move a piece that is held by keys onto whole cells, and onto the board if it fits."""
        if self.grip != "keys":
            return
        corner = self.site.corner
        size = self._half_size * 2
        for axis in (0, 1):
            hand_offset = self.point[axis] - corner[axis]
            least, most = self._view.reach(axis, hand_offset, round(size[axis]))
            allowed = min(max(round(corner[axis]), least), most)
            self.point[axis] += allowed - corner[axis]
        self._snap_to_cells()

    def _snap_to_cells(self) -> None:
        self.point += self._nearest_site().corner - self.site.corner

    # Where it would land.

    def landing(self) -> Landing | None:
        """Return where the piece would go if it were dropped now, or None if it would not stay.

        That is the nearest free place within snapping distance. Failing that, it is the nearest
        place of all, if the few pieces in the way may be sent back to the tray.
        """
        if not self.over_board:
            return None
        sites = self._sites_within(1)
        near = [site for site in sites if _is_within(self._offset_to(site), _SNAP_DISTANCE)]
        if not near:
            near = sites[:1]
        for site in near:
            if landing := self._landing_at(site):
                return landing
        below = self.cells_below()
        in_the_way = sorted(other for other in self._others if not other.cells.isdisjoint(below))
        if len(in_the_way) > _MOST_DISPLACED or not all(map(self._may_displace, in_the_way)):
            return None
        return self._landing_at(near[0], tuple(in_the_way))

    def landing_in_place(self) -> Landing | None:
        """Return where a piece that was turned on the board can lie without leaving its spot.

        That is exactly where it is, if that is free. Otherwise it is the free place that covers
        most of the cells that it was lifted from. A place must cover at least one of them.
        """
        if not isinstance(self.origin, Placement):
            return None
        old_cells = self.origin.cells
        landings = []
        for site in self._sites_within(max(extent(self.shape))):
            landing = self._landing_at(site)
            if landing and landing.placement.cells & old_cells:
                landings.append(landing)
        if not landings:
            return None
        nearest = landings[0]
        if self._offset_to(nearest.site).length() < _SAME_PLACE:
            return nearest
        return max(landings, key=lambda landing: len(landing.placement.cells & old_cells))

    def objection(self) -> str | None:
        try:
            self.check(self.site)
        except IllegalMove as error:
            return str(error)
        return None

    def check(self, site: Site, displaced: Collection[Placement] = ()) -> Placement:
        """Return the placement nearest to a site. Raise IllegalMove if the rules forbid it.

        The `displaced` pieces are taken to have left the board.
        """
        pose = pose_at(self._view, self._tabletop.piece(self.piece), site) or _OFF_THE_BOARD
        return self._tabletop.puzzle.check_put(self._others.difference(displaced), self.piece, pose)

    def _landing_at(self, site: Site, displaced: tuple[Placement, ...] = ()) -> Landing | None:
        """Return the landing at one site, or None if the rules forbid it."""
        try:
            placement = self.check(site, displaced)
        except IllegalMove:
            return None
        if isinstance(self.origin, Placement):
            placement = placement._replace(colour=self.origin.colour)
        staying = self._others.difference(displaced)
        return Landing(site, self._tabletop.puzzle.dropped(staying, placement), displaced)

    @property
    def _others(self) -> frozenset[Placement]:
        """The pieces on the board, apart from this one."""
        return self._tabletop.placed - {self.origin}

    # Geometry.

    def _sites_within(self, reach: int) -> list[Site]:
        """Return the sites on whole cells up to `reach` rows and columns away, nearest first."""
        here = self.site
        left, top = map(round, here.corner)
        rows = range(top - reach, top + reach + 1)
        columns = range(left - reach, left + reach + 1)
        sites = [
            here._replace(corner=Vector2(column, row))
            for row, column in product(rows, columns)
            if self._view.lattice.can_shift((row, column))
        ]
        return sorted(sites, key=lambda site: self._to_scale(site.corner - here.corner).length())

    def _nearest_site(self) -> Site:
        """Return the nearest site that is on whole cells."""
        return self._sites_within(1)[0]

    def _offset_to(self, site: Site) -> Vector2:
        """Return how far the piece would have to move to lie at a site."""
        return self._to_scale(site.corner - self.site.corner)

    def _to_scale(self, vector: Vector2) -> Vector2:
        """Turn (columns, rows) into true distances. They differ if the cells are triangles."""
        return Vector2(self._view.lattice.form.apply((vector.x, vector.y)))

    def _turned(self, vector: Vector2, turn: Turn) -> Vector2:
        """Return a vector of (columns, rows) after a rotation or a flip."""
        lattice = self._view.lattice
        scaled = self._to_scale(vector)
        if lattice.flips(turn):
            scaled.x = -scaled.x
        x, y = scaled.rotate(360 / lattice.sides * turn)
        return Vector2(lattice.form.undo((x, y)))

    @property
    def _half_size(self) -> Vector2:
        """The offset from the top left of the piece's bounding box to its middle."""
        rows, columns = extent(self.shape)
        return Vector2(columns, rows) / 2

    def _offset_of(self, square: Cell) -> Vector2:
        """Return the offset from the middle of the piece to the middle of one of its squares."""
        row, column = square
        return Vector2(column + 0.5, row + 0.5) - self._half_size


def _is_within(offset: Vector2, limit: float) -> bool:
    """Tell whether an offset is at most `limit` along each axis."""
    return abs(offset.x) <= limit and abs(offset.y) <= limit
