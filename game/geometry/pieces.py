"""A piece is a shape plus the turns it may make; a piece set says how many there are of each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from math import cos, radians, sin
from typing import NamedTuple

from game.geometry.colours import PLAIN, RGB, paler
from game.geometry.lattices import (
    SQUARES,
    Cell,
    Form,
    Lattice,
    Polygon,
    Side,
    Turn,
)
from game.geometry.polyrhombs import Joins
from game.geometry.shapes import Shape, extent, normalise, turned


class Freedom(NamedTuple):
    """Which of its lattice's turns a piece may make."""

    turns: tuple[Turn, ...] | None = None
    """None is all of them."""
    motions: tuple[Turn, ...] | None = None
    """The turns of a whole board that keep its cells as they are."""
    form: Form = Form()
    arrows: bool = False

    def unflipped(self, lattice: Lattice) -> "Freedom":
        return self._replace(
            turns=tuple(x for x in self.turns or lattice.turns if not lattice.flips(x))
        )


_HALVES, _DIAGONALS, _MIRROR = (0, 2, 4, 6), (0, 2, 5, 7), (0, 4)
FREE, FIXED, ONE_SIDED = Freedom(), Freedom((0,)), Freedom().unflipped(SQUARES)
OBLONG = Freedom(_HALVES, _HALVES, Form(5 / 7))
SLANTED = Freedom(_DIAGONALS, _DIAGONALS, Form(1, -cos(radians(72)), sin(radians(72))))
ARROWED = Freedom(_MIRROR, _MIRROR, arrows=True)


@dataclass(frozen=True)
class Piece:
    name: str
    shape: Shape
    freedom: Freedom = FREE
    lattice: Lattice = SQUARES
    family: str = field(default="", compare=False)
    """What it shares with its twin."""

    colour: RGB = field(default=PLAIN, compare=False)
    letters: str = field(default="O", compare=False)
    """What stands for it in a picture, and then what does if a neighbour has taken that."""
    joins: Joins = ()
    """Of a flexible piece, whose shape then only counts its cells. It fits only cells so joined."""
    picture: tuple[Polygon, ...] = field(default=(), compare=False)
    """How a flexible piece looks off the board."""

    def twin(self, suffix: str, shape: Shape) -> "Piece":
        colour, letters = paler(self.colour), self.letters[::-1]
        return replace(self, name=self.name + suffix, shape=shape, colour=colour, letters=letters)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return self.freedom.turns or tuple(self.lattice.turns)

    @property
    def flips(self) -> bool:
        return self.lattice.flips(self.turns[-1])

    @property
    def size(self) -> int:
        return len(self.shape)

    @cached_property
    def orientations(self) -> dict[Shape, Turn]:
        """Each different way the piece can lie, with the first turn that gives it."""
        found: dict[Shape, Turn] = {}
        if self.joins:
            return {self.shape: 0}
        for turn in self.turns:
            found.setdefault(turned(turn, self.shape, self.lattice), turn)
        return found

    @cached_property
    def edges(self) -> tuple[tuple[int, Side, int], ...]:
        """(from, side, to) between the squares, each `from` already reached from square 0."""
        if self.joins:
            return self._flexible_edges()
        index = {cell: number for number, cell in enumerate(self.shape)}
        reached, done, edges = [0], set(), []
        for square in reached:
            done.add(square)
            for side in range(self.lattice.sides):
                cell = self.lattice.step(self.shape[square], side)
                if cell and cell in index and index[cell] not in done:
                    edges.append((square, side, index[cell]))
                    if index[cell] not in reached:
                        reached.append(index[cell])
        return tuple(edges)

    def _flexible_edges(self) -> tuple[tuple[int, Side, int], ...]:
        """Only enough to reach each rhomb."""
        facing, edges = {0: 0}, []
        for rhomb, beyond in enumerate(self.joins):
            for side, other in enumerate(beyond):
                if other >= 0 and other not in facing:
                    edges.append((rhomb, way := (side + facing[rhomb]) % 4, other))
                    facing[other] = way + 2 - self.joins[other].index(rhomb)
        return tuple(edges)

    def polygons(self, turn: Turn = 0) -> tuple[Polygon, ...]:
        """Its picture, about its middle. The lattice's form has yet to be applied."""
        if self.picture:
            xs, ys = zip(*chain(*self.picture), strict=True)
            x, y, corners = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, self.picture
        else:
            shape = turned(turn, self.shape, self.lattice)
            y, x = (length / 2 for length in extent(shape))
            corners = tuple(tuple(self.lattice.corners(cell)) for cell in shape)
        return tuple(tuple((a - x, b - y) for a, b in polygon) for polygon in corners)


@dataclass(frozen=True)
class PieceSet:
    """Pieces with their copies; None stands for any number."""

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
        return {shape: piece.name for piece, _ in self.items[::-1] for shape in piece.orientations}

    def name_of(self, cells: Iterable[Cell]) -> str | None:
        """The piece that these cells of the plane form."""
        return self._names.get(normalise(cells, self.lattice))

    def with_copies(self, copies: int | None) -> "PieceSet":
        return PieceSet(tuple((piece, copies) for piece in self))

    @cached_property
    def area(self) -> int | None:
        """The cells that all the pieces cover, or None if there is no limit."""
        if None in self.copies.values():
            return None
        return sum(piece.size * (copies or 0) for piece, copies in self.items)

    @cached_property
    def lattice(self) -> Lattice:
        return next((piece.lattice for piece in self), SQUARES)

    @cached_property
    def form(self) -> Form:
        """Of the cells of the pieces, and so of their board."""
        return next((p.freedom.form for p in self if p.freedom.form != Form()), self.lattice.form)

    @property
    def flexible(self) -> bool:
        return any(piece.joins for piece in self)

    def without(self, used: Iterable[str]) -> "PieceSet":
        """What is left after one copy of each name is taken."""
        left = dict(self.copies)
        for name in used:
            copies = left[name]
            left[name] = None if copies is None else copies - 1
        return PieceSet(tuple((p, left[p.name]) for p in self if left[p.name] != 0))

    def can_total(self, cells: int) -> bool:
        """Whether the sizes of some of the pieces add up to this many cells."""
        sums, window = 1, (2 << cells) - 1
        for piece, copies in self.items:
            left = cells // piece.size if copies is None else min(copies, cells // piece.size)
            batch = 1
            while left:
                taken = min(batch, left)
                sums = (sums | sums << taken * piece.size) & window
                left, batch = left - taken, batch * 2
        return bool(sums >> cells)
