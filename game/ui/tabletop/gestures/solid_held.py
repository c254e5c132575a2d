"""A solid piece in the hand: the cube that it is aimed at, and the ways in which it fits there."""

from pygame import Vector2

from game.geometry.lattices import CUBES, Cell, Turn
from game.geometry.placements import Placement
from game.play.fitting import Fit, Grasp, fits_at, squared_distance
from game.puzzles.placing import Place, name_of
from game.ui.drawing.animation import Stance
from game.ui.tabletop.gestures.holding import Grip, Holding, Landing
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.words import gettext

_REACH = 1.0
"""A pointer that is on no empty cube takes the nearest one within this many cubes."""


class SolidHeld(Holding):
    """A held solid piece, which turns by itself to fit at the cube where it is aimed.

    Of the ways that fit, it takes the one that is most like the way in which it is held.
    After Turn or Tip it keeps just the turn that the player gave it, until they step to another.
    On the turntable it sinks until it rests. On the layers and by keys it stays where it is put.
    """

    def __init__(
        self,
        tabletop: SolidTabletop,
        origin: Place,
        grip: Grip,
        at: tuple[int, int] | None,
        hinted: Placement | None,
    ) -> None:
        """Pick up a piece at a point of the window, or else by its middle.

        If it is aimed at the place that a hint shows for it, `hinted`, it goes there.
        """
        self._tabletop = tabletop
        self._view = tabletop.view
        self.origin = origin
        self.piece = name_of(origin)
        self.grip = grip
        self.animated_from = tabletop.stance(origin)
        self.animation_began = tabletop.shell.now
        self._others = tabletop.placed - {origin}
        self._empty = tabletop.puzzle.empty_cells(self._others)
        self._filled = tabletop.puzzle.board.free - self._empty
        self._hinted = hinted if hinted and hinted.piece == self.piece else None
        self._position = Vector2(at) if at else self.animated_from.centre
        self._turn = tabletop.on_turntable(self.animated_from.turn)
        self._grasp = Grasp.by_middle(tabletop.shape(self.piece, self._turn))
        self._first_aim: Cell | None = None
        """Where the pointer was aimed when it took the piece, until it is aimed elsewhere."""

        self._falls = False
        self._keeps_turn = False
        self.target: Cell | None = None
        """The empty cube at which the piece is aimed."""

        self.fits: list[Fit] = []
        self.chosen: int | None = None
        """The index of the fit that the ghost shows."""

        if isinstance(origin, Placement):
            self._take_from_solid(origin, at)
        elif at is None:
            self._aim_by_keys(self._first_target())

    def _take_from_solid(self, origin: Placement, at: tuple[int, int] | None) -> None:
        """Aim the piece at its own place, so that it stays there until the hand moves on."""
        touched = self._view.cell_at(at) if at else None
        self.hold_by(touched if touched in origin.cells else min(origin.cells))
        if at:
            self._first_aim = self._aim_of(Vector2(at))

    def hold_by(self, cell: Cell) -> None:
        """Hold a piece that was just lifted from the solid by its cube on this cell."""
        assert isinstance(self.origin, Placement)
        self.target = cell
        self._grasp = Grasp.of(self.origin.cells, cell)
        self._find_fits(first=self.origin)

    def _first_target(self) -> Cell | None:
        """Return where the keys begin: at a hint, or else the first cube that the piece fits."""
        if self._hinted and self._hinted.cells <= self._empty:
            return min(self._hinted.cells)
        puzzle = self._tabletop.puzzle
        for cell in sorted(self._empty):
            if fits_at(puzzle, self._others, self.piece, cell, self._grasp):
                return cell
        return min(self._empty, default=None)

    # Where it is.

    @property
    def placement(self) -> Placement | None:
        """Where the piece would rest."""
        return None if self.chosen is None else self.fits[self.chosen].placement

    @property
    def position(self) -> Vector2:
        return self._position

    @property
    def stance(self) -> Stance:
        tabletop = self._tabletop
        if self.placement:
            return tabletop.stance(self.placement)
        return Stance(self._position, tabletop.layout.tray_cell, tabletop.as_seen(self._turn))

    @property
    def over_board(self) -> bool:
        return bool(self.cells_below())

    def cells_below(self) -> list[Cell]:
        cell = self.target or self._view.cell_at(self._position)
        return [cell] if cell else []

    # Aiming it.

    def move_to(self, position: Vector2) -> None:
        self._position = position
        target = self._aim_of(position)
        if target is not None and target == self._first_aim:
            return
        self._first_aim = None
        falls = not self._view.is_on_layers(position)
        if (target, falls) != (self.target, self._falls):
            self.target = target
            self._falls = falls
            self._find_fits(first=self._hinted_here())

    def _aim_of(self, position: Vector2) -> Cell | None:
        """Return the empty cube that a point of the window stands for, if there is one."""
        view = self._view
        table = view.turntable
        if view.is_on_layers(position):
            cell = view.cell_at(position)
            return cell if cell in self._empty else None
        if not view.bounds.collidepoint(position):
            return None
        if self._hinted:
            for cell in table.cubes_under(position):
                if cell in self._hinted.cells and cell in self._empty:
                    return cell
        if cell := table.empty_at(position, self._filled):
            return cell
        distances = {cell: position.distance_to(table.centre_of(cell)) for cell in self._empty}
        nearest = min(sorted(distances), key=distances.__getitem__, default=None)
        return nearest if nearest and distances[nearest] <= _REACH * table.cube else None

    def _hinted_here(self) -> Placement | None:
        return self._hinted if self._hinted and self.target in self._hinted.cells else None

    def nudge(self, down: int, right: int) -> None:
        """Aim at the next empty cube in a direction, as the layers show them."""
        if self.target is None:
            self._aim_by_keys(self._first_target())
        else:
            self._aim_by_keys(self._view.cell_towards(self.target, down, right, self._empty))

    def climb(self, layers: int) -> None:
        """Aim at the nearest empty cube that is higher, or if `layers` is negative, lower."""
        target = self.target
        if target is None:
            return
        height, _, _ = CUBES.coordinates(target)
        ahead = [cell for cell in self._empty if (CUBES.coordinates(cell)[0] - height) * layers > 0]
        self._aim_by_keys(
            min(sorted(ahead), key=lambda cell: squared_distance(cell, target), default=target)
        )

    def _aim_by_keys(self, target: Cell | None) -> None:
        self.grip = "keys"
        self.target = target
        self._first_aim = None
        self._falls = False
        if target:
            self._position = self._view.turntable.centre_of(target)
        self._find_fits(first=self._hinted_here())

    def regrip(self, position: Vector2) -> bool:
        if self.placement:
            touched = {self._view.cell_at(position), *self._view.turntable.cubes_under(position)}
            is_on_piece = not touched.isdisjoint(self.placement.cells)
        else:
            squares = self._tabletop.tray.squares(self.piece, self.stance)
            is_on_piece = any(square.collidepoint(position) for square in squares)
        if is_on_piece:
            self.grip = "drag"
            self._first_aim = self._aim_of(position)
        return is_on_piece

    # Turning it.

    def turn_by(self, change: Turn) -> None:
        """Turn the piece as it is seen, about the cube by which it is held."""
        tabletop = self._tabletop
        if self.chosen is not None:
            self._adopt(self.fits[self.chosen])
        turn = tabletop.on_turntable(CUBES.compose(change, tabletop.as_seen(self._turn)))
        on_turntable = CUBES.compose(turn, CUBES.inverse(self._turn))
        cells = [CUBES.turn_cell(on_turntable, cell) for cell in self._grasp.shape]
        self._grasp = Grasp.of(cells, CUBES.turn_cell(on_turntable, self._grasp.pin))
        self._turn = turn
        self._keeps_turn = True
        self._find_fits()
        self.animated_from = self.stance

    def step(self, by: int) -> None:
        """Take the next way that fits, or with -1 the one before. Off the solid, just turn."""
        self._keeps_turn = False
        if self.fits:
            self.chosen = 0 if self.chosen is None else (self.chosen + by) % len(self.fits)
            self._adopt(self.fits[self.chosen])
        else:
            self._turn = next_turn(self._tabletop, self.piece, self._turn, by)
            self._grasp = Grasp.by_middle(self._tabletop.shape(self.piece, self._turn))

    def sort_fits(self) -> None:
        """Put the fits in an order that does not depend on the chosen one."""
        chosen = self.placement
        self.fits.sort(key=lambda fit: (fit.grasp.shape, fit.grasp.pin))
        self._choose(chosen)

    def _adopt(self, fit: Fit) -> None:
        """Hold the piece as a fit has it, so that it stays so when the hand moves on."""
        self._grasp = fit.grasp
        if self._tabletop.shape(self.piece, self._turn) != fit.grasp.shape:
            self._turn = fit.placement.pose.turn

    def _find_fits(self, first: Placement | None = None) -> None:
        """List the fits at the target, and choose `first` if that is one, or else the best."""
        self.fits = []
        self.chosen = None
        if self.target is None:
            return
        puzzle = self._tabletop.puzzle
        falls = self._falls and first is None
        self.fits = fits_at(puzzle, self._others, self.piece, self.target, self._grasp, falls)
        if self.fits and (not self._keeps_turn or self.fits[0].grasp.shape == self._grasp.shape):
            self.chosen = 0
        self._choose(first)

    def _choose(self, placement: Placement | None) -> None:
        for index, fit in enumerate(self.fits):
            if placement and fit.placement.cells == placement.cells:
                self.chosen = index

    # Where it would land.

    def landing(self) -> Landing | None:
        if self.placement is None:
            return None
        return Landing(self._view.cell_site(min(self.placement.cells)), self.placement)

    def landing_in_place(self) -> Landing | None:
        return self.landing()

    def objection(self) -> str:
        if self.fits:
            return gettext("It does not fit here that way round. Next way finds one that does.")
        text = gettext("The {piece} does not fit here, any way round.")
        return text.format(piece=self._tabletop.puzzle.called(self.origin))


def next_turn(tabletop: SolidTabletop, name: str, turn: Turn, by: int) -> Turn:
    """Return the turn that is `by` steps on, among those that give a piece different shapes."""
    orientations = tabletop.piece(name).orientations
    index = list(orientations).index(tabletop.shape(name, turn))
    return list(orientations.values())[(index + by) % len(orientations)]
