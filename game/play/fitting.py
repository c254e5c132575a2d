"""The ways in which a solid piece fits at one cube, so that nobody has to think in three axes."""

from collections.abc import Collection, Iterator, Set
from typing import Any, NamedTuple

from game.errors import IllegalMove
from game.geometry.lattices import CUBES, DOWN, Cell
from game.geometry.placements import Placement, Pose
from game.geometry.shapes import Shape, normalise
from game.puzzles.placing import Placing


class Grasp(NamedTuple):
    """How a piece is turned, and which of its cubes is at the pointer."""

    shape: Shape
    pin: Cell
    """A cube of `shape`."""

    @classmethod
    def of(cls, cells: Collection[Cell], at: Cell) -> "Grasp":
        """Return the grasp of a piece that lies on `cells`, by its cube on the cell `at`."""
        shape = normalise(cells, CUBES)
        return cls(shape, shape[sorted(cells).index(at)])

    @classmethod
    def by_middle(cls, shape: Shape) -> "Grasp":
        """Return the grasp of a shape by the cube of its lowest layer that is most central."""

        def remoteness(cell: Cell) -> tuple[int, int]:
            layer, _, _ = CUBES.coordinates(cell)
            return layer, sum(squared_distance(cell, other) for other in shape)

        return cls(shape, min(shape, key=remoteness))

    def cells_at(self, target: Cell) -> frozenset[Cell]:
        """Return the cells that the piece covers when its pin is on `target`."""
        down = target[0] - self.pin[0]
        right = target[1] - self.pin[1]
        return frozenset((row + down, column + right) for row, column in self.shape)


class Fit(NamedTuple):
    """One way for a piece to lie, and the grasp that puts it there."""

    placement: Placement
    grasp: Grasp


def squared_distance(first: Cell, second: Cell) -> int:
    pairs = zip(CUBES.coordinates(first), CUBES.coordinates(second), strict=True)
    return sum((one - other) ** 2 for one, other in pairs)


def fits_at(
    puzzle: Placing[Any],
    others: Collection[Placement],
    name: str,
    target: Cell,
    wanted: Grasp,
    falls: bool = False,
) -> list[Fit]:
    """Return every way to put a piece over the cube `target`, the most like `wanted` first.

    If it `falls`, each sinks until it rests on something, and so may no longer cover the target.
    """
    empty = puzzle.empty_cells(others)
    wanted_cells = wanted.cells_at(target)

    def unlikeness(fit: Fit) -> tuple[bool, int, list[Cell]]:
        cells = fit.placement.cells
        return fit.grasp.shape != wanted.shape, -len(cells & wanted_cells), sorted(cells)

    found: dict[frozenset[Cell], Fit] = {}
    for placement, grasp in sorted(_covering(puzzle, name, target, empty), key=unlikeness):
        resting = _fallen(placement, empty) if falls else placement
        try:
            puzzle.check_put(others, name, resting.pose)
        except IllegalMove:
            continue
        found.setdefault(resting.cells, Fit(resting, grasp))
    return list(found.values())


def _covering(puzzle: Placing[Any], name: str, target: Cell, empty: Set[Cell]) -> Iterator[Fit]:
    """Yield each placement of a piece in the empty cubes that covers the target."""
    piece = puzzle.pieces.by_name[name]
    for shape, turn in piece.orientations.items():
        turned_cubes = [CUBES.turn_cell(turn, cell) for cell in piece.shape]
        anchor_index = sorted(turned_cubes).index(turned_cubes[0])
        for pin in shape:
            grasp = Grasp(shape, pin)
            cells = grasp.cells_at(target)
            if cells <= empty:
                pose = Pose(sorted(cells)[anchor_index], turn)
                yield Fit(Placement(name, pose, cells), grasp)


def _fallen(placement: Placement, empty: Set[Cell]) -> Placement:
    """Return a placement after it has sunk as far as it can."""
    while True:
        lower = frozenset(CUBES.step(cell, DOWN) for cell in placement.cells)
        if not lower <= empty:
            return placement
        pose = placement.pose._replace(anchor=CUBES.step(placement.pose.anchor, DOWN))
        placement = placement._replace(pose=pose, cells=lower)
