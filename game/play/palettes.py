"""The named sets of pieces that the workshop offers."""

from typing import NamedTuple

from game.geometry.pieces import Piece
from game.geometry.sets import parse_pieces
from game.words import gettext


class NamedSet(NamedTuple):
    """A set of pieces that the workshop offers."""

    name: str
    spec: str
    """The set as `parse_pieces` reads it."""

    is_solid: bool = False

    def pieces(self) -> tuple[Piece, ...]:
        return tuple(parse_pieces(self.spec, solid=self.is_solid))


FLAT_SETS = (
    NamedSet(gettext("Pentominoes"), "pentominoes"),
    NamedSet(gettext("Tetrominoes"), "tetrominoes"),
    NamedSet(gettext("Up to five squares"), "monomino,domino,trominoes,tetrominoes,pentominoes"),
    NamedSet(gettext("One-sided pentominoes"), "one-sided-pentominoes"),
    NamedSet(gettext("Rectangular pentominoes"), "rectangular-pentominoes"),
    NamedSet(gettext("Hexominoes"), "hexominoes"),
    NamedSet(gettext("Hexiamonds"), "hexiamonds"),
)

SOLID_PENTOMINOES = NamedSet(gettext("Solid pentominoes"), "pentominoes", is_solid=True)
SOLID_SETS = (
    # Translators: the seven pieces of the Soma cube.
    NamedSet(gettext("Soma pieces"), "soma", is_solid=True),
    NamedSet(
        gettext("Up to five cubes"),
        "monomino,domino,trominoes,tetracubes,pentacubes",
        is_solid=True,
    ),
    SOLID_PENTOMINOES,
)


def _sets_like(pieces: tuple[Piece, ...]) -> tuple[NamedSet, ...]:
    """Return the solid sets for solid pieces, and the flat sets for flat ones."""
    return SOLID_SETS if pieces[0].lattice.is_solid else FLAT_SETS


def named_set_of(offered: tuple[Piece, ...]) -> NamedSet:
    """Return the named set that a palette starts with. If there is none, the first of its sort."""
    sets = _sets_like(offered)
    for named_set in sets:
        pieces = named_set.pieces()
        if offered[: len(pieces)] == pieces:
            return named_set
    return sets[0]


def palette_for(chosen: tuple[Piece, ...]) -> tuple[Piece, ...]:
    """Return the pieces to offer for a level: the named set most like its own, and then the rest.

    If two of those would share a name, only the level's own pieces are offered.
    """
    sets = [named_set.pieces() for named_set in _sets_like(chosen)]
    on_lattice = [pieces for pieces in sets if pieces[0].lattice == chosen[0].lattice]
    closest = max(sorted(on_lattice, key=len), key=lambda pieces: len(set(pieces) & set(chosen)))
    offered = tuple(dict.fromkeys(closest + chosen))
    names = {piece.name for piece in offered}
    return offered if len(names) == len(offered) else chosen
