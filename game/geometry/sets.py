"""Piece sets by name: `pentominoes`, `FLY`, `X:any`, `O4`, `##./.##`."""

import re
import string
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count

from game.errors import BadInput
from game.geometry.colours import RGB, paler, wheel_colour
from game.geometry.lattices import CLOCKWISE, MIRROR, SQUARES, TRIANGLES, Lattice, Turn
from game.geometry.pieces import (
    ARROWED,
    FIXED,
    FREE,
    OBLONG,
    ONE_SIDED,
    SLANTED,
    Freedom,
    Piece,
    PieceSet,
)
from game.geometry.polyrhombs import polyrhombs
from game.geometry.shapes import (
    Shape,
    canonical,
    extent,
    format_shape,
    parse_shape,
    polyominoes,
    regions,
    turned,
)

PENTOMINO_LETTERS = "FILNPTUVWXYZ"
MAX_PIECE_CELLS = 100
MAX_DIFFERENT = 5000

# The customary names, with colours. The sets themselves are generated, and look them up here.
_NAMED: dict[str, tuple[str, RGB]] = {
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
_ALIASES = {"R": "F", "I1": "O1", "V3": "L3", "N4": "S4", "J4": "L4", "Z4": "S4"}
_MIRRORED = {"L4'": "J4", "S4'": "Z4"}
_HEXIAMONDS = "IJEGHVFOSPCX"
"""Their customary letters, in the order in which they are generated."""
_HEXOMINO = 6
_LETTERS = string.ascii_uppercase + string.ascii_lowercase


def _numbered(prefix: str, number: int, shape: Shape, first_hue: int = 0) -> Piece:
    name, letter = f"{prefix}{number}", _LETTERS[(number - 1) % len(_LETTERS)]
    return Piece(name, shape, family=name, colour=wheel_colour(first_hue + number), letters=letter)


@cache
def _free_pieces(size: int) -> tuple[Piece, ...]:
    if size == _HEXOMINO:
        return tuple(_numbered("H", n, shape) for n, shape in enumerate(polyominoes(size), 1))
    named = (
        Piece(
            name, parse_shape(picture), family=name, colour=rgb, letters=name[0] + name[0].lower()
        )
        for name, (picture, rgb) in _NAMED.items()
    )
    by_shape = {canonical(piece.shape): piece for piece in named if piece.size == size}
    return tuple(sorted((by_shape[shape] for shape in polyominoes(size)), key=lambda p: p.name))


def pentominoes() -> PieceSet:
    return parse_pieces("pentominoes")


def _with_twins(freedom: Freedom, lost: Turn, suffix: str, size: int = 5) -> list[Piece]:
    """The pieces with fewer turns, and a twin for each that misses the lost one."""
    pieces = []
    for free in _free_pieces(size):
        pieces.append(piece := replace(free, freedom=freedom))
        if (shape := turned(lost, free.shape)) not in piece.orientations:
            twin = piece.twin(suffix, shape)
            pieces.append(replace(twin, name=_MIRRORED.get(twin.name, twin.name)))
    return pieces


@cache
def _confined(freedom: Freedom, *sizes: int) -> list[Piece]:
    """Each free piece becomes as many as its turns now tell apart: `F`, `F-2`, `F-3`, …"""
    pieces = []
    for free in (piece for size in sizes for piece in _free_pieces(size)):
        own: list[Piece] = []
        for shape in free.orientations:
            if not any(shape in piece.orientations for piece in own):
                name = f"{free.name}-{len(own) + 1}" if own else free.name
                colour = paler(free.colour) if len(own) % 2 else free.colour
                own.append(
                    replace(
                        free, name=name, shape=shape, freedom=freedom, family=name, colour=colour
                    )
                )
        pieces += own
    return pieces


@cache
def _grown(prefix: str, size: int, lattice: Lattice = SQUARES) -> list[Piece]:
    shapes = enumerate(polyominoes(size, lattice), 1)
    return [replace(_numbered(prefix, number, shape), lattice=lattice) for number, shape in shapes]


@cache
def _hexiamonds() -> list[Piece]:
    """They lie as flat as they can, and borrow the pentominoes' colours."""
    ways = ([turned(x, s, TRIANGLES) for x in TRIANGLES.turns] for s in polyominoes(6, TRIANGLES))
    named = sorted(zip(_HEXIAMONDS, (min(each, key=extent) for each in ways), strict=True))
    return [
        Piece(name, shape, FREE, TRIANGLES, name, pentomino.colour, name + name.lower())
        for (name, shape), pentomino in zip(named, _free_pieces(5), strict=True)
    ]


@cache
def _flexible(prefix: str, size: int) -> list[Piece]:
    row = tuple((0, column) for column in range(size))
    return [
        replace(_numbered(prefix, number, row), joins=joins, picture=picture)
        for number, (joins, picture) in enumerate(polyrhombs(size).items(), 1)
    ]


NAMED_SETS: dict[str, Callable[[], Iterable[Piece]]] = {
    "pentominoes": lambda: _free_pieces(5),
    "one-sided-pentominoes": lambda: _with_twins(ONE_SIDED, MIRROR, "'"),
    "rectangular-pentominoes": lambda: _with_twins(OBLONG, CLOCKWISE, "+"),
    "rectangular-twins": lambda: (
        p for p in NAMED_SETS["rectangular-pentominoes"]() if p.name not in "VWX"
    ),
    "monomino": lambda: _free_pieces(1),
    "domino": lambda: _free_pieces(2),
    "trominoes": lambda: _free_pieces(3),
    "tetrominoes": lambda: _free_pieces(4),
    "hexominoes": lambda: _free_pieces(_HEXOMINO),
    "one-sided-tetrominoes": lambda: _with_twins(ONE_SIDED, MIRROR, "'", 4),
    "fixed-pentominoes": lambda: _confined(FIXED, 5),
    "rhombic-pentominoes": lambda: _confined(SLANTED, 5),
    "arrow-pentominoes": lambda: _confined(ARROWED, 5),
    "agincourt": lambda: _confined(ARROWED, 2, 3, 4),
    "hexiamonds": _hexiamonds,
    "pentiamonds": lambda: _grown("B", 5, TRIANGLES),
    "tetriamonds": lambda: _grown("A", 4, TRIANGLES),
    "heptominoes": lambda: _grown("K", 7),
    "trirhombs": lambda: _flexible("D", 3),
    "tetrarhombs": lambda: _flexible("Q", 4),
    "pentarhombs": lambda: _flexible("R", 5),
}


def _standard(shape: Shape) -> Piece | None:
    """The named piece, lying as this shape does, if it has six cells or fewer."""
    named = _free_pieces(len(shape)) if len(shape) <= _HEXOMINO else ()
    return next((replace(p, shape=shape) for p in named if shape in p.orientations), None)


def split_copies(item: str) -> tuple[str, str]:
    """`X:3` as (`X`, `:3`). A colon inside a file's path is left alone."""
    found = re.fullmatch(r"(.+?)(:[^:/\\.]*)?", item.strip(), re.DOTALL)
    return (found[1].strip(), found[2] or "") if found else ("", "")


def spec_of(piece: Piece) -> str:
    """An item that gives this piece, whatever set it is listed in."""
    drawn = piece.name[0] == "C" and piece.name[1:].isdigit()
    for word in () if drawn else (piece.name, *(f"{family}.{piece.name}" for family in NAMED_SETS)):
        if _by_name(word) == [piece]:
            return word
    return format_shape(piece.shape)


def is_named(word: str) -> bool:
    return _by_name(word) is not None


@lru_cache(maxsize=256)
def parse_pieces(spec: str, flip: bool = True) -> PieceSet:
    """Read a comma-separated set. A piece that is named twice has its copies added."""
    stock: dict[str, tuple[Piece, int | None]] = {}
    by_shape: dict[Shape, Piece] = {}
    unnamed = count(1)
    for item, times in Counter(spec.split(",")).items():
        word, suffix = split_copies(item)
        copies = _parse_copies(suffix, item)
        if not flip and word.upper() in _MIRRORED.values():
            word = f"one-sided-tetrominoes.{word}"
        if (pieces := _by_name(word)) is None:
            shape = _drawn(word)
            if shape not in by_shape:
                piece = _standard(shape) or _numbered("C", next(unnamed), shape, 40)
                piece = piece.twin("'", shape) if not flip and piece.name in stock else piece
                by_shape[shape] = replace(piece, freedom=FREE if flip else ONE_SIDED)
            pieces = [by_shape[shape]]
        for piece, repeats in Counter(pieces).items():
            if not flip and piece.flips:
                piece = replace(piece, freedom=piece.freedom.unflipped(piece.lattice))
            _check_alike(piece, next(iter(stock.values()), (piece, 0))[0])
            known, before = stock.get(piece.name, (piece, 0))
            if known.orientations.keys() != piece.orientations.keys():
                raise BadInput(f"the set has the {piece.name} twice, with different turns allowed")
            total = None if before is None or copies is None else before + copies * times * repeats
            stock[piece.name] = (known, total)
            for shape in () if known.joins or known.lattice != SQUARES else known.orientations:
                by_shape.setdefault(shape, known)
        if len(stock) > MAX_DIFFERENT:
            raise BadInput(f"the set is over the limit of {MAX_DIFFERENT} different pieces")
    return PieceSet(tuple(stock.values()))


def _check_alike(piece: Piece, other: Piece) -> None:
    cells = {(p.lattice, bool(p.joins), bool(p.freedom.form.slant)) for p in (piece, other)}
    if len(cells) > 1:
        raise BadInput(f"the {other.name} and the {piece.name} are made of different kinds of cell")


def _parse_copies(suffix: str, item: str) -> int | None:
    text = suffix[1:].strip().lower() if suffix else "1"
    if text == "any":
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text) or int(text) == 0:
        raise BadInput(f"in {item.strip()!r}, the copies must be a number from 1 to 999999, or any")
    return int(text)


def _by_name(word: str) -> list[Piece] | None:
    if word.lower() in NAMED_SETS:
        return list(NAMED_SETS[word.lower()]())
    family, dot, member = word.partition(".")
    if dot and family.lower() in NAMED_SETS:
        own = {piece.name: piece for piece in NAMED_SETS[family.lower()]()}
        names = [member.upper()] if member.upper() in own else [*member.upper()]
        return [own[name] for name in names] if names and own.keys() >= {*names} else None
    upper = word.upper()
    if re.fullmatch(f"[{PENTOMINO_LETTERS}R]+", upper):
        letters = {piece.name: piece for piece in _free_pieces(5)}
        return [letters[_ALIASES.get(letter, letter)] for letter in upper]
    if re.fullmatch(r"H[0-9]+|[A-Z][1-5]", upper):
        name = _ALIASES.get(upper, upper)
        size = _HEXOMINO if name[0] == "H" else int(name[1])
        name = name[0] if size == 5 else name
        return [piece for piece in _free_pieces(size) if piece.name == name] or None
    return None


def _drawn(word: str) -> Shape:
    """A piece given as a picture."""
    if not re.fullmatch(r"[./]*#[#./]*", word):
        raise BadInput(
            f"{word!r} is no piece, set or file. Use pentomino letters (FLY), a piece such as O4, "
            f"or one of: {', '.join(NAMED_SETS)}"
        )
    if (cells := word.count("#")) > MAX_PIECE_CELLS:
        raise BadInput(f"a piece has {cells} cells; the limit is {MAX_PIECE_CELLS}")
    shape = parse_shape(word)
    if len(regions(shape)) > 1:
        raise BadInput(f"the piece {word} is in several parts; its cells must share edges")
    return shape
