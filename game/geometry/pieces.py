"""Pieces, which are shapes with the turns that they may make, and sets of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from math import cos, radians, sin
from typing import NamedTuple

from game.geometry.colours import PLAIN, RGB, paler
from game.geometry.lattices import (
    CUBES,
    SQUARES,
    STAY,
    Cell,
    Form,
    Lattice,
    Polygon,
    Side,
    Turn,
)
from game.geometry.polyrhombs import UNJOINED, Joins
from game.geometry.shapes import Shape, extent, normalise, turned


class Freedom(NamedTuple):
    """Which of its lattice's turns a piece may make."""

    turns: tuple[Turn, ...] | None = None
    """The turns that are allowed; None allows them all."""

    motions: tuple[Turn, ...] | None = None
    """The turns of a whole board after which its cells look the same; None if all do."""

    form: Form = Form()
    """How the cells are drawn, which shows the player why some turns are not allowed."""

    arrows: bool = False
    """Whether the cells carry arrows, which must keep their direction."""

    def unflipped(self, lattice: Lattice) -> "Freedom":
        """Return this freedom without the turns that flip a piece over."""
        allowed = self.turns or lattice.turns
        return self._replace(turns=tuple(turn for turn in allowed if not lattice.flips(turn)))


_OBLONG_TURNS = (0, 2, 4, 6)  # none, the half turn, and the flips across and down
_RHOMB_TURNS = (0, 2, 5, 7)  # none, the half turn, and the flips in the diagonals
_ARROW_TURNS = (0, 4)  # none, and the flip from left to right
_RHOMB_ANGLE = radians(72)

FREE = Freedom()
FIXED = Freedom(turns=(STAY,))
ONE_SIDED = FREE.unflipped(SQUARES)
SOLID = FREE.unflipped(CUBES)
"""A solid piece takes any of the 24 rotations, and is never mirrored."""

OBLONG = Freedom(_OBLONG_TURNS, _OBLONG_TURNS, Form(aspect=5 / 7))
SLANTED = Freedom(_RHOMB_TURNS, _RHOMB_TURNS, Form(1, -cos(_RHOMB_ANGLE), sin(_RHOMB_ANGLE)))
ARROWED = Freedom(_ARROW_TURNS, _ARROW_TURNS, arrows=True)


@dataclass(frozen=True)
class Piece:
    """A named shape, with the turns that it may make and its look.

    Its cells are called squares, on any lattice, and are numbered in the order of `shape`.
    """

    name: str
    shape: Shape
    freedom: Freedom = FREE
    lattice: Lattice = SQUARES
    family: str = field(default="", compare=False)
    """The name that the piece shares with its twin, such as `F` for both `F` and `F'`."""

    colour: RGB = field(default=PLAIN, compare=False)
    letters: str = field(default="O", compare=False)
    """Its letter in a text picture, and then others for when a neighbour has that letter."""

    joins: Joins = ()
    """How the rhombs of a flexible piece are joined; empty for a rigid piece.

    A flexible piece fits any cells that are joined in this way. Its `shape` only gives its size.
    """

    picture: tuple[Polygon, ...] = field(default=(), compare=False)
    """How a flexible piece looks off the board."""

    def twin(self, suffix: str, shape: Shape) -> "Piece":
        """Return a paler piece of the same family, for a shape that this one cannot turn into."""
        return replace(
            self,
            name=self.name + suffix,
            shape=shape,
            colour=paler(self.colour),
            letters=self.letters[::-1],
        )

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        """The turns that the piece may make, with the flips last."""
        return self.freedom.turns or tuple(self.lattice.turns)

    @property
    def flips(self) -> bool:
        """Whether the piece may be flipped over."""
        return self.lattice.flips(self.turns[-1])

    @property
    def size(self) -> int:
        return len(self.shape)

    @cached_property
    def orientations(self) -> dict[Shape, Turn]:
        """Each different way the piece can lie, with the first turn that gives it."""
        if self.joins:
            return {self.shape: STAY}
        found: dict[Shape, Turn] = {}
        for turn in self.turns:
            found.setdefault(turned(turn, self.shape, self.lattice), turn)
        return found

    @cached_property
    def edges(self) -> tuple[tuple[int, Side, int], ...]:
        """The steps between neighbouring squares, each as (from, side, to).

        They are ordered so that each starts at square 0, or at one that an earlier step reached.
        """
        if self.joins:
            return self._flexible_edges()
        square_at = {cell: square for square, cell in enumerate(self.shape)}
        reached = [0]
        done = set()
        edges = []
        for square in reached:  # the list grows as it is read
            done.add(square)
            for side in range(self.lattice.sides):
                cell = self.lattice.step(self.shape[square], side)
                other = square_at.get(cell) if cell else None
                if other is None or other in done:
                    continue
                edges.append((square, side, other))
                if other not in reached:
                    reached.append(other)
        return tuple(edges)

    def _flexible_edges(self) -> tuple[tuple[int, Side, int], ...]:
        """Return just enough steps to reach each rhomb of a flexible piece.

        In `joins`, each rhomb numbers its sides in its own way. Here they become directions.
        """
        facing = {0: 0}  # for each rhomb reached, the direction of its side 0
        edges = []
        for rhomb, beyond in enumerate(self.joins):
            for side, other in enumerate(beyond):
                if other != UNJOINED and other not in facing:
                    direction = (side + facing[rhomb]) % 4
                    edges.append((rhomb, direction, other))
                    side_back = self.joins[other].index(rhomb)
                    facing[other] = SQUARES.opposite(direction) - side_back
        return tuple(edges)

    def polygons(self, turn: Turn = STAY) -> tuple[Polygon, ...]:
        """Return the outline of each square, with the middle of the piece at (0, 0).

        The points are in columns and rows: the caller applies the lattice's form.
        """
        if self.picture:
            polygons = self.picture
            xs, ys = zip(*chain(*polygons), strict=True)
            middle_x = (min(xs) + max(xs)) / 2
            middle_y = (min(ys) + max(ys)) / 2
        else:
            shape = turned(turn, self.shape, self.lattice)
            polygons = tuple(tuple(self.lattice.corners(cell)) for cell in shape)
            rows, columns = extent(shape)
            middle_x = columns / 2
            middle_y = rows / 2
        return tuple(
            tuple((x - middle_x, y - middle_y) for x, y in polygon) for polygon in polygons
        )


@dataclass(frozen=True)
class PieceSet:
    """Some different pieces, each with its number of copies. None stands for any number."""

    items: tuple[tuple[Piece, int | None], ...]

    def __iter__(self) -> Iterator[Piece]:
        return (piece for piece, _ in self.items)

    def __len__(self) -> int:
        return len(self.items)

    @cached_property
    def by_name(self) -> dict[str, Piece]:
        return {piece.name: piece for piece in self}

    @cached_property
    def copies(self) -> dict[str, int | None]:
        return {piece.name: copies for piece, copies in self.items}

    @cached_property
    def _names(self) -> dict[Shape, str]:
        """The name for each shape. Where two pieces can have one shape, the earlier wins."""
        return {shape: piece.name for piece, _ in self.items[::-1] for shape in piece.orientations}

    def name_of(self, cells: Iterable[Cell]) -> str | None:
        """Return the name of the piece that these cells of the plane form, or None."""
        return self._names.get(normalise(cells, self.lattice))

    def with_copies(self, copies: int | None) -> "PieceSet":
        """Return the same pieces, with this many copies of each."""
        return PieceSet(tuple((piece, copies) for piece in self))

    @cached_property
    def area(self) -> int | None:
        """The number of cells that all the copies cover, or None if there is no limit."""
        if None in self.copies.values():
            return None
        return sum(piece.size * (copies or 0) for piece, copies in self.items)

    @cached_property
    def lattice(self) -> Lattice:
        """The lattice of the pieces. An empty set counts as one of squares."""
        return next((piece.lattice for piece in self), SQUARES)

    @cached_property
    def form(self) -> Form:
        """How the cells of these pieces are drawn, and so those of their board."""
        for piece in self:
            if piece.freedom.form != Form():
                return piece.freedom.form
        return self.lattice.form

    @property
    def flexible(self) -> bool:
        """Whether the pieces are flexible polyrhombs."""
        return any(piece.joins for piece in self)

    def without(self, used: Iterable[str]) -> "PieceSet":
        """Return the set that is left when one copy is taken for each of these names."""
        left = dict(self.copies)
        for name in used:
            copies = left[name]
            left[name] = None if copies is None else copies - 1
        return PieceSet(tuple((piece, left[piece.name]) for piece in self if left[piece.name] != 0))

    def can_total(self, cells: int) -> bool:
        """Say whether the sizes of some of the pieces add up to exactly this many cells."""
        totals = 1  # bit n is set if some of the pieces so far have n cells in all
        up_to_cells = (1 << (cells + 1)) - 1
        for piece, copies in self.items:
            left = cells // piece.size
            if copies is not None:
                left = min(left, copies)
            # Batches of 1, 2, 4, ... copies can make up any number, in few steps.
            batch = 1
            while left:
                taken = min(batch, left)
                totals = (totals | totals << (taken * piece.size)) & up_to_cells
                left -= taken
                batch *= 2
        return bool(totals >> cells)
