"""The sets of pieces that have names, such as `pentominoes` and `hexiamonds`.

Each is generated when it is first asked for. The small pieces get their customary names.
"""

import string
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from game.errors import BadInput
from game.geometry.colours import RGB, paler, wheel_colour
from game.geometry.lattices import CLOCKWISE, CUBES, MIRROR, SQUARES, TRIANGLES, Lattice, Turn
from game.geometry.pieces import (
    ARROWED,
    FIXED,
    FREE,
    OBLONG,
    ONE_SIDED,
    SLANTED,
    SOLID,
    Freedom,
    Piece,
)
from game.geometry.polyrhombs import polyrhombs
from game.geometry.shapes import Shape, canonical, extent, parse_shape, polyominoes, turned
from game.words import gettext

HEXOMINO = 6
"""The size of the largest pieces that can be asked for by a name of their own."""

MIRRORED_NAMES = {"L4'": "J4", "S4'": "Z4"}
"""The mirror twins that have customary names."""

_PICTURES_AND_COLOURS: dict[str, tuple[str, RGB]] = {
    "O1": ("#", (150, 150, 160)),
    "I2": ("##", (112, 140, 170)),
    "I3": ("###", (200, 180, 140)),
    "L3": ("##/#.", (150, 168, 120)),
    "I4": ("####", (111, 190, 250)),
    "L4": ("###/#..", (224, 124, 56)),
    "O4": ("##/##", (248, 211, 76)),
    "S4": (".##/##.", (112, 178, 121)),
    "T4": ("###/.#.", (171, 108, 181)),
    "F": (".##/##./.#.", (245, 107, 108)),
    "I": ("#####", (57, 134, 232)),
    "L": ("####/#...", (232, 150, 44)),
    "N": ("###./..##", (139, 93, 173)),
    "P": ("###/##.", (250, 183, 214)),
    "T": ("###/.#./.#.", (41, 158, 100)),
    "U": ("#.#/###", (248, 222, 92)),
    "V": ("#../#../###", (148, 204, 250)),
    "W": ("#../##./.##", (188, 228, 132)),
    "X": (".#./###/.#.", (179, 70, 122)),
    "Y": ("####/.#..", (155, 104, 60)),
    "Z": ("##./.#./.##", (73, 189, 174)),
}

_BENT_TETRACUBES: dict[str, tuple[str, RGB]] = {
    "A4": ("##/#.|.#/..", (245, 107, 108)),
    "B4": ("##/#.|../#.", (57, 134, 232)),
    "P4": ("##/#.|#./..", (250, 183, 214)),
}
"""The pieces of four cubes that are not flat. A4 and B4 are each other's mirror images."""

_SOMA_L3_COLOUR: RGB = (248, 211, 76)
"""Its usual colour is too like that of the S4."""

PENTACUBE = 5
"""The size of the largest solid pieces that have names, apart from flat ones."""

_HEXIAMOND_NAMES = "IJEGHVFOSPCX"
"""The customary letters of the hexiamonds, in the order in which they are generated."""

_LETTERS = string.ascii_uppercase + string.ascii_lowercase


def numbered_piece(prefix: str, number: int, shape: Shape, first_hue: int = 0) -> Piece:
    """Make a piece with a name such as `H12`. Its colour and letter follow from the number."""
    name = f"{prefix}{number}"
    letter = _LETTERS[(number - 1) % len(_LETTERS)]
    return Piece(name, shape, family=name, colour=wheel_colour(first_hue + number), letters=letter)


@cache
def free_pieces(size: int) -> tuple[Piece, ...]:
    """Return the polyominoes of one size, up to six, as pieces that may turn and flip."""
    shapes = polyominoes(size)
    if size == HEXOMINO:
        return tuple(numbered_piece("H", number, shape) for number, shape in enumerate(shapes, 1))
    by_shape = {}
    for name, (picture, colour) in _PICTURES_AND_COLOURS.items():
        shape = parse_shape(picture)
        if len(shape) == size:
            letters = name[0] + name[0].lower()
            piece = Piece(name, shape, family=name, colour=colour, letters=letters)
            by_shape[canonical(shape)] = piece
    return tuple(sorted((by_shape[shape] for shape in shapes), key=lambda piece: piece.name))


def _with_twins(freedom: Freedom, lost_turn: Turn, suffix: str, size: int = 5) -> list[Piece]:
    """Return the polyominoes with a freedom that lacks `lost_turn`, and their twins.

    A piece gets a twin, named with `suffix`, if that turn gives a shape that it cannot now reach.
    """
    pieces = []
    for free in free_pieces(size):
        piece = replace(free, freedom=freedom)
        pieces.append(piece)
        lost_shape = turned(lost_turn, free.shape)
        if lost_shape not in piece.orientations:
            twin = piece.twin(suffix, lost_shape)
            pieces.append(replace(twin, name=MIRRORED_NAMES.get(twin.name, twin.name)))
    return pieces


@cache
def _with_fewer_turns(freedom: Freedom, *sizes: int) -> list[Piece]:
    """Return all the different pieces of these sizes that there are under a lesser freedom."""
    pieces = []
    for size in sizes:
        for free in free_pieces(size):
            pieces += _variants(free, freedom)
    return pieces


def _variants(free: Piece, freedom: Freedom) -> list[Piece]:
    """Split a free piece into those that cannot turn into each other: `F`, `F-2`, `F-3`, …"""
    variants: list[Piece] = []
    for shape in free.orientations:
        if any(shape in variant.orientations for variant in variants):
            continue
        name = f"{free.name}-{len(variants) + 1}" if variants else free.name
        colour = paler(free.colour) if len(variants) % 2 else free.colour
        variants.append(
            replace(free, name=name, shape=shape, freedom=freedom, family=name, colour=colour)
        )
    return variants


@cache
def _all_shapes(prefix: str, size: int, lattice: Lattice = SQUARES) -> list[Piece]:
    """Return a numbered piece for every shape of one size."""
    return [
        replace(numbered_piece(prefix, number, shape), lattice=lattice)
        for number, shape in enumerate(polyominoes(size, lattice), 1)
    ]


@cache
def _hexiamonds() -> list[Piece]:
    """Return the twelve pieces of six triangles, in the colours of the pentominoes.

    Each lies in as few rows as it can.
    """
    shapes = {}
    for name, shape in zip(_HEXIAMOND_NAMES, polyominoes(6, TRIANGLES), strict=True):
        orientations = (turned(turn, shape, TRIANGLES) for turn in TRIANGLES.turns)
        shapes[name] = min(orientations, key=extent)
    return [
        Piece(name, shapes[name], FREE, TRIANGLES, name, pentomino.colour, name + name.lower())
        for name, pentomino in zip(sorted(shapes), free_pieces(5), strict=True)
    ]


@cache
def _flexible(prefix: str, size: int) -> list[Piece]:
    """Return the flexible pieces of `size` rhombs. Their shape, a row, only gives their size."""
    row = tuple((0, column) for column in range(size))
    return [
        replace(numbered_piece(prefix, number, row), joins=joins, picture=picture)
        for number, (joins, picture) in enumerate(polyrhombs(size).items(), 1)
    ]


def thickened(piece: Piece) -> Piece:
    """Return a flat piece as a solid one that is one cube thick. Raise BadInput if it cannot be."""
    if piece.lattice.is_solid:
        return piece
    if not piece.lattice.is_grid or piece.joins or piece.freedom != FREE:
        message = gettext(
            "the {piece} cannot go in a solid, whose pieces are cubes that may be turned any way"
        )
        raise BadInput(message.format(piece=piece.name))
    return replace(piece, lattice=CUBES, freedom=SOLID)


@cache
def solid_pieces(size: int) -> tuple[Piece, ...]:
    """Return the solid pieces of one size that have names: the flat ones, and then the others.

    Up to five cubes, that is all there are. A piece and its mirror image are two, if they differ.
    """
    pieces = [thickened(piece) for piece in free_pieces(size)]
    for name, (picture, colour) in _BENT_TETRACUBES.items():
        shape = parse_shape(picture)
        if len(shape) == size:
            letters = name[0] + name[0].lower()
            pieces.append(Piece(name, shape, SOLID, CUBES, name, colour, letters))
    if size == PENTACUBE:
        flat_pieces = len(pieces)
        for shape in polyominoes(size, CUBES):
            for twin in (shape, turned(CUBES.mirror, shape, CUBES)):
                if not any(twin in piece.orientations for piece in pieces):
                    number = len(pieces) - flat_pieces + 1
                    pieces.append(thickened(numbered_piece("M", number, twin)))
    return tuple(pieces)


def _soma() -> list[Piece]:
    """Return Piet Hein's seven pieces: those of three or four cubes that are not boxes."""
    by_name = {piece.name: piece for piece in solid_pieces(3) + solid_pieces(4)}
    larger = [by_name[name] for name in ("L4", "T4", "S4", "A4", "B4", "P4")]
    return [replace(by_name["L3"], colour=_SOMA_L3_COLOUR), *larger]


SOLID_SETS: dict[str, Callable[[], Iterable[Piece]]] = {
    "soma": _soma,
    "tetracubes": lambda: solid_pieces(4),
    "pentacubes": lambda: solid_pieces(PENTACUBE),
}

NAMED_SETS: dict[str, Callable[[], Iterable[Piece]]] = {
    "pentominoes": lambda: free_pieces(5),
    "one-sided-pentominoes": lambda: _with_twins(ONE_SIDED, MIRROR, "'"),
    "rectangular-pentominoes": lambda: _with_twins(OBLONG, CLOCKWISE, "+"),
    "rectangular-twins": lambda: (
        piece for piece in NAMED_SETS["rectangular-pentominoes"]() if piece.name not in "VWX"
    ),
    "monomino": lambda: free_pieces(1),
    "domino": lambda: free_pieces(2),
    "trominoes": lambda: free_pieces(3),
    "tetrominoes": lambda: free_pieces(4),
    "hexominoes": lambda: free_pieces(HEXOMINO),
    "one-sided-tetrominoes": lambda: _with_twins(ONE_SIDED, MIRROR, "'", size=4),
    "fixed-pentominoes": lambda: _with_fewer_turns(FIXED, 5),
    "rhombic-pentominoes": lambda: _with_fewer_turns(SLANTED, 5),
    "arrow-pentominoes": lambda: _with_fewer_turns(ARROWED, 5),
    "agincourt": lambda: _with_fewer_turns(ARROWED, 2, 3, 4),
    "hexiamonds": _hexiamonds,
    "pentiamonds": lambda: _all_shapes("B", 5, TRIANGLES),
    "tetriamonds": lambda: _all_shapes("A", 4, TRIANGLES),
    "heptominoes": lambda: _all_shapes("K", 7),
    "trirhombs": lambda: _flexible("D", 3),
    "tetrarhombs": lambda: _flexible("Q", 4),
    "pentarhombs": lambda: _flexible("R", 5),
    **SOLID_SETS,
}
