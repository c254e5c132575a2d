"""A piece is a shape plus the turns it may make; a piece set says how many there are of each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.geometry.colours import PLAIN, RGB, paler
from game.geometry.lattices import (
    SQUARES,
    Cell,
    Lattice,
    Side,
    Turn,
)
from game.geometry.shapes import Shape, normalise, turned

OBLONG = 5 / 7


class Freedom(NamedTuple):
    """Which of its lattice's turns a piece may make. A half turn is always allowed."""

    flips: bool = True
    quarter_turns: bool = True


@dataclass(frozen=True)
class Piece:
    name: str
    shape: Shape
    freedom: Freedom = Freedom()  # noqa: RUF009
    lattice: Lattice = SQUARES
    family: str = field(default="", compare=False)
    """What it shares with its twin."""

    colour: RGB = field(default=PLAIN, compare=False)
    letters: str = field(default="O", compare=False)
    """What stands for it in a picture, and then what does if a neighbour has taken that."""

    def twin(self, suffix: str, shape: Shape) -> "Piece":
        colour, letters = paler(self.colour), self.letters[::-1]
        return replace(self, name=self.name + suffix, shape=shape, colour=colour, letters=letters)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        (flips, quarters), lattice = self.freedom, self.lattice
        turns = lattice.turns[:: 1 if quarters else lattice.sides // 2]
        return tuple(turn for turn in turns if flips or not lattice.flips(turn))

    @property
    def size(self) -> int:
        return len(self.shape)

    @cached_property
    def orientations(self) -> dict[Shape, Turn]:
        """Each different way the piece can lie, with the first turn that gives it."""
        found: dict[Shape, Turn] = {}
        for turn in self.turns:
            found.setdefault(turned(turn, self.shape, self.lattice), turn)
        return found

    @cached_property
    def edges(self) -> tuple[tuple[int, Side, int], ...]:
        """(from, side, to) between the squares, each `from` already reached from square 0."""
        index = {cell: number for number, cell in enumerate(self.shape)}
        reached, done, edges = [0], set(), []
        for square in reached:
            done.add(square)
            for side, cell in enumerate(self.lattice.beside(self.shape[square])):
                if cell in index and index[cell] not in done:
                    edges.append((square, side, index[cell]))
                    if index[cell] not in reached:
                        reached.append(index[cell])
        return tuple(edges)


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
        return self._names.get(normalise(cells))

    def with_copies(self, copies: int | None) -> "PieceSet":
        return PieceSet(tuple((piece, copies) for piece in self))

    @cached_property
    def area(self) -> int | None:
        """The cells that all the pieces cover, or None if there is no limit."""
        if None in self.copies.values():
            return None
        return sum(piece.size * (copies or 0) for piece, copies in self.items)

    @property
    def oblong(self) -> bool:
        """Whether cells are 5:7 rather than square, so that there are no quarter turns."""
        return not all(piece.freedom.quarter_turns for piece in self)

    @property
    def aspect(self) -> float:
        """A cell's width, over its height."""
        return OBLONG if self.oblong else 1.0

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
