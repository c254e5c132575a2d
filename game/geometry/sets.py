"""Reading a set of pieces from text such as `pentominoes`, `FLY`, `X:any`, `O4` or `##./.##`.

A *spec* is a list of *items*, parted by commas. An item is a word, which names or draws some
pieces, and may end in a colon and their number of copies. If one piece is solid, such as
`soma` or `##/#.|#./..`, the flat ones are made one cube thick.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import count

from game.errors import BadInput
from game.geometry.lattices import CUBES, SQUARES
from game.geometry.named_sets import (
    HEXOMINO,
    MIRRORED_NAMES,
    NAMED_SETS,
    SOLID_SETS,
    free_pieces,
    numbered_piece,
    solid_pieces,
    thickened,
)
from game.geometry.pieces import FREE, ONE_SIDED, Piece, PieceSet
from game.geometry.shapes import Shape, format_shape, parse_shape, regions
from game.words import gettext, ngettext

PENTOMINO_LETTERS = "FILNPTUVWXYZ"
MAX_PIECE_CELLS = 100
MAX_DIFFERENT = 5000

_ALIASES = {"R": "F", "I1": "O1", "V3": "L3", "N4": "S4", "J4": "L4", "Z4": "S4"}

_CUSTOM_PREFIX = "C"
"""A drawn piece that has no name of its own is called `C1`, `C2`, …"""

_CUSTOM_FIRST_HUE = 40
"""Such pieces take the colours that come after those of the 35 hexominoes."""


def pentominoes() -> PieceSet:
    """Return the twelve pentominoes, one copy of each."""
    return parse_pieces("pentominoes")


def split_copies(item: str) -> tuple[str, str]:
    """Split an item such as `X:3` into (`X`, `:3`). A colon inside a file's path is left alone."""
    match = re.fullmatch(r"(.+?)(:[^:/\\.]*)?", item.strip(), re.DOTALL)
    if match is None:
        return "", ""
    word, suffix = match.groups(default="")
    return word.strip(), suffix


@lru_cache(maxsize=1024)
def spec_of(piece: Piece) -> str:
    """Return a word that is read as this piece: its name, its set and name, or its picture."""
    is_custom = piece.name[0] == _CUSTOM_PREFIX and piece.name[1:].isdigit()
    if not is_custom:
        words = [piece.name] + [f"{set_name}.{piece.name}" for set_name in NAMED_SETS]
        for word in words:
            named = _pieces_named(word)
            if named and piece.lattice.is_solid and named[0].lattice.is_grid and word == piece.name:
                named = [thickened(each) for each in named]
            if named == [piece]:
                return word
    return format_shape(piece.shape)


def is_named(word: str) -> bool:
    """Say whether a word is the name of a piece, of several pieces or of a set."""
    return _pieces_named(word) is not None


@lru_cache(maxsize=256)
def parse_pieces(spec: str, flip: bool = True, solid: bool = False) -> PieceSet:
    """Read a set of pieces, or raise BadInput. A piece that is named twice has its copies added.

    If `flip` is false, no piece may be flipped over. If `solid` is true, the set is for a solid.
    """
    items = Counter(spec.split(","))
    solid = solid or any(map(_is_solid_item, items))
    if solid and not flip:
        cause = gettext("a solid cannot have one-sided pieces: to tip a piece twice is to flip it")
        raise BadInput(cause)
    reader = _SetReader(flip, solid)
    for item, times in items.items():
        reader.read_item(item, times)
    return PieceSet(tuple(reader.stock.values()))


def _is_solid_item(item: str) -> bool:
    """Say whether an item of a spec draws a piece in layers, or names pieces of a solid set."""
    word, _ = split_copies(item)
    set_name, _, _ = word.partition(".")
    return "|" in word or set_name.lower() in SOLID_SETS


class _SetReader:
    """Collects the pieces of a spec, item by item."""

    def __init__(self, flip: bool, solid: bool) -> None:
        self.stock: dict[str, tuple[Piece, int | None]] = {}
        """For each name, the piece and its copies so far. None is any number."""

        self._flip = flip
        self._solid = solid
        self._by_shape: dict[Shape, Piece] = {}
        self._custom_numbers = count(1)

    def read_item(self, item: str, times: int) -> None:
        """Add the pieces of an item that the spec lists this many times."""
        word, suffix = split_copies(item)
        copies = _parse_copies(suffix, item)
        if not self._flip and word.upper() in MIRRORED_NAMES.values():
            word = f"one-sided-tetrominoes.{word}"
        pieces = _pieces_named(word) or [self._piece_of_shape(_parse_drawing(word))]
        if self._solid:
            pieces = [thickened(piece) for piece in pieces]
        for piece, repeats in Counter(pieces).items():
            self._add(piece, None if copies is None else copies * times * repeats)
        if len(self.stock) > MAX_DIFFERENT:
            message = gettext("the set is over the limit of {limit} different pieces")
            raise BadInput(message.format(limit=MAX_DIFFERENT))

    def _piece_of_shape(self, shape: Shape) -> Piece:
        """Return the piece for a drawn shape: one that the set has already, or else a new one."""
        if shape not in self._by_shape:
            piece = _standard_piece(shape, self._solid)
            if piece is None:
                number = next(self._custom_numbers)
                piece = numbered_piece(_CUSTOM_PREFIX, number, shape, _CUSTOM_FIRST_HUE)
            if not self._flip and piece.name in self.stock:
                piece = piece.twin("'", shape)  # the set has its mirror image
            if not self._solid:
                piece = replace(piece, freedom=FREE if self._flip else ONE_SIDED)
            self._by_shape[shape] = piece
        return self._by_shape[shape]

    def _add(self, piece: Piece, copies: int | None) -> None:
        """Add copies of a piece. Raise BadInput if it does not go with the pieces so far."""
        if not self._flip and piece.flips:
            piece = replace(piece, freedom=piece.freedom.unflipped(piece.lattice))
        if self.stock:
            first, _ = next(iter(self.stock.values()))
            _check_same_cells(first, piece)
        known, copies_before = self.stock.get(piece.name, (piece, 0))
        if known.orientations.keys() != piece.orientations.keys():
            message = gettext("the set has the {piece} twice, with different turns allowed")
            raise BadInput(message.format(piece=piece.name))

        total = None if copies_before is None or copies is None else copies_before + copies
        self.stock[piece.name] = (known, total)
        if self._solid or (known.lattice.is_grid and not known.joins):  # others cannot be drawn
            for shape in known.orientations:
                self._by_shape.setdefault(shape, known)


def _standard_piece(shape: Shape, solid: bool) -> Piece | None:
    """Return the named piece that has this shape, lying as it does. Large shapes have none."""
    if len(shape) <= HEXOMINO:
        named = solid_pieces(len(shape)) if solid else free_pieces(len(shape))
        for piece in named:
            if shape in piece.orientations:
                return replace(piece, shape=shape)
    return None


def _check_same_cells(first: Piece, second: Piece) -> None:
    """Raise BadInput unless both are of squares, of triangles, or of the same sort of rhombs."""
    if (
        first.lattice != second.lattice
        or bool(first.joins) != bool(second.joins)
        or bool(first.freedom.form.slant) != bool(second.freedom.form.slant)
    ):
        # Translators: {first} and {second} are the names of pieces, such as F and H12.
        message = gettext("the {first} and the {second} are made of different kinds of cell")
        raise BadInput(message.format(first=first.name, second=second.name))


def _parse_copies(suffix: str, item: str) -> int | None:
    """Read the end of an item, such as `:3`. No suffix is 1, and `:any` is None."""
    if not suffix:
        return 1
    text = suffix.removeprefix(":").strip().lower()
    if text == "any":
        return None
    if not re.fullmatch(r"[0-9]{1,6}", text) or int(text) == 0:
        # Translators: "any" is a word that the user types. Keep it in English.
        message = gettext("in {item}, the copies must be a number from 1 to 999999, or any")
        raise BadInput(message.format(item=repr(item.strip())))
    return int(text)


def _pieces_named(word: str) -> list[Piece] | None:
    """Return the pieces that a word names, in upper or lower case, or None if it names none."""
    # A whole set: `hexiamonds`.
    if word.lower() in NAMED_SETS:
        return list(NAMED_SETS[word.lower()]())

    # Some pieces of a set: `hexiamonds.IJ`.
    set_name, dot, members = word.partition(".")
    if dot and set_name.lower() in NAMED_SETS:
        return _members_of_set(set_name.lower(), members.upper())

    # Pentominoes by their letters: `FLY`.
    word = word.upper()
    if re.fullmatch(f"[{PENTOMINO_LETTERS}R]+", word):
        by_letter = {piece.name: piece for piece in free_pieces(5)}
        return [by_letter[_ALIASES.get(letter, letter)] for letter in word]

    # A hexomino by its number, `H12`; or a smaller piece by its letter and size, `O4`.
    if re.fullmatch(r"H[0-9]+|[A-Z][1-5]", word):
        name = _ALIASES.get(word, word)
        size = HEXOMINO if name.startswith("H") else int(name[1])
        if size == 5:
            name = name[0]
        return [piece for piece in free_pieces(size) if piece.name == name] or None
    return None


def _members_of_set(set_name: str, members: str) -> list[Piece] | None:
    """Return pieces of a named set, or None. `members` is one name, or several single letters."""
    by_name = {piece.name: piece for piece in NAMED_SETS[set_name]()}
    if members in by_name:
        return [by_name[members]]
    if members and all(letter in by_name for letter in members):
        return [by_name[letter] for letter in members]
    return None


def _parse_drawing(word: str) -> Shape:
    """Read a piece that is given as a picture, such as `##./.##`, or raise BadInput."""
    if not re.fullmatch(r"[./|]*#[#./|]*", word):
        message = gettext(
            "{word} is no piece, set or file. Use pentomino letters (FLY), a piece such as O4, "
            "or one of: {sets}"
        )
        raise BadInput(message.format(word=repr(word), sets=", ".join(NAMED_SETS)))
    size = word.count("#")
    if size > MAX_PIECE_CELLS:
        message = ngettext(
            "a piece has {count} cell; the limit is {limit}",
            "a piece has {count} cells; the limit is {limit}",
            size,
        )
        raise BadInput(message.format(count=size, limit=MAX_PIECE_CELLS))
    shape = parse_shape(word)
    lattice = CUBES if "|" in word else SQUARES
    if len(regions(shape, lattice.beside)) > 1:
        message = gettext("the piece {picture} is in several parts; its cells must share edges")
        raise BadInput(message.format(picture=word))
    return shape
