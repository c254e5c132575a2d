"""What the puzzles played by placing pieces share: the set-up, the moves and their checks."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.errors import BadInput, IllegalMove
from game.geometry.boards import Board, Ground, parse_picture
from game.geometry.lattices import CLOCKWISE, Cell
from game.geometry.pieces import ARROWED, FIXED, OBLONG, ONE_SIDED, SLANTED, SOLID, PieceSet
from game.geometry.placements import Placement, Pose, place
from game.geometry.sets import parse_pieces
from game.geometry.solid_pictures import is_solid_picture
from game.geometry.surfaces import Cutting, Sectors, Wrap
from game.puzzles.letters import read_letters
from game.puzzles.notation import CELL, CUBE, format_cell, format_turn, parse_cell, turns_by_text
from game.puzzles.piece_names import piece_label, piece_name
from game.puzzles.protocol import Puzzle, not_a_move
from game.puzzles.scene import Figure, Scene, Style
from game.words import gettext

_MOVE = (
    r"(?:lift (?P<lift>{cell})(?:; (?=.)|$))?"
    r"(?:(?P<piece>\S+) (?P<anchor>{cell}) (?P<turn>.+?)(?: colour (?P<colour>[1-9]))?)?"
)
"""Matches `lift 0,1`, or `F 2,3 r90 flipped colour 2`, or both with `; ` between them."""

_FLAT_MOVE = re.compile(_MOVE.format(cell=CELL))
_SOLID_MOVE = re.compile(_MOVE.format(cell=CUBE))

_TURNING_RULES = {
    ONE_SIDED: gettext("These pieces are one-sided: they may be turned, but not flipped."),
    OBLONG: gettext("The cells are oblong, so a piece may flip or make a half turn, no more."),
    SLANTED: gettext(
        "The cells are slanted, so a piece may make a half turn or flip about a diagonal."
    ),
    ARROWED: gettext("Every arrow must point up, so a piece may only flip from left to right."),
    SOLID: gettext("Pieces may be turned and tipped any way, but may not overlap."),
    FIXED: gettext("These pieces only slide: they neither turn nor flip."),
}


class PieceMove(NamedTuple):
    """A move that lifts a piece, puts a piece down, or does both at once."""

    lift: Cell | None = None
    """Any cell of the piece to lift."""

    put: tuple[str, Pose] | None = None
    """The name of the piece to put down, and where and how it is to lie."""

    colour: int = 0
    """The colour of the piece that is put down, from 1. It is 0 where colours are not chosen."""

    @classmethod
    def placing(cls, placement: Placement) -> "PieceMove":
        """Return the move that puts a piece down as this placement."""
        return cls(put=(placement.piece, placement.pose), colour=placement.colour)

    @classmethod
    def lifting(cls, placement: Placement) -> "PieceMove":
        """Return the move that takes this piece off the board."""
        return cls(lift=min(placement.cells))

    @classmethod
    def recolouring(cls, placement: Placement) -> "PieceMove":
        """Return the move that gives the piece on these cells this placement's colour."""
        return cls.placing(placement)._replace(lift=min(placement.cells))


Place = Placement | str
"""A piece on the board, or the name of one in the tray."""

Placed = TypeVar("Placed", bound=Collection[Placement])


def name_of(place: Place) -> str:
    """Return the name of a piece, whether it is on the board or in the tray."""
    return place if isinstance(place, str) else place.piece


@dataclass(frozen=True)
class Placing(Puzzle[Placed, PieceMove]):
    """A puzzle or a duel whose state is the pieces that lie on the board."""

    given: tuple[Placement, ...] = ()
    """The pieces that lie on the board from the start."""

    @property
    def palette(self) -> range:
        """The colours that a placed piece may have. Colour 0 is the piece's own."""
        return range(1)

    @property
    def chooses_colours(self) -> bool:
        """Whether the player can change the colour of a placed piece."""
        return False

    def __post_init__(self) -> None:
        """Raise BadInput if these pieces cannot be used on this board's surface."""
        surface = self.board.surface
        if isinstance(surface, Cutting) != self.pieces.flexible:
            raise BadInput(
                gettext("flexible pieces go with a board that has a cutting, and others do not")
            )
        if isinstance(surface, Sectors) and not self._all_may_make(CLOCKWISE):
            raise BadInput(
                gettext("these pieces cannot be used on sectors, which give a piece quarter turns")
            )
        if not all(self._all_may_make(turn) for turn in surface.wrap.seams if turn):
            raise BadInput(
                gettext(
                    "one-sided pieces cannot be used where a seam flips: "
                    "a trip round the surface flips a piece, in a way that these may not be"
                )
            )
        if self.pieces.form.slant and not surface.is_plane:
            raise BadInput(gettext("a board of slanted cells cannot be glued"))

    def _all_may_make(self, turn: int) -> bool:
        """Tell whether every piece is allowed this rotation or flip."""
        return all(turn in piece.turns for piece in self.pieces)

    def turning_rule(self) -> str:
        """Return the sentence of the rules that says how pieces may be turned."""
        if self.pieces.flexible:
            return gettext(
                "A piece flexes to fit any rhombs that are joined exactly as its own are."
            )
        for piece in self.pieces:
            if piece.freedom in _TURNING_RULES:
                return _TURNING_RULES[piece.freedom]
        return gettext("Pieces may be turned and flipped, but may not overlap.")

    def rules(self) -> list[str]:
        surface = self.board.surface
        lines = [self.goal(), self.turning_rule()]
        if isinstance(surface, Sectors):
            lines.append(
                gettext("A piece bends from one sector into the next, but keeps its own edges.")
            )
        if surface.wrap is not Wrap.PLANE:
            lines.append(
                gettext("Edges with matching arrows are glued, and a piece may cross them.")
            )
        if shift := Ground.of(surface).shift:
            # Translators: "one" is a piece, and {shift} is a number of cells.
            line = gettext(
                "One that leaves by the bottom comes in at the top, {shift} to the right."
            )
            lines.append(line.format(shift=shift))
        if not surface.wrap.two_sided:
            # Translators: "it" is a piece that crosses a glued edge.
            lines.append(gettext("Where the arrows point opposite ways, it comes back flipped."))
        if self.given:
            lines.append(gettext("The pieces that are already on the board are fixed."))
        return lines

    def moves_to(self, state: Placed) -> list[PieceMove]:
        placed = self._in_order_of_play(state)
        return [PieceMove.placing(piece) for piece in placed if piece not in self.given]

    def _in_order_of_play(self, state: Placed) -> list[Placement]:
        """Return the pieces in an order in which they could have been placed."""
        return sorted(state)

    def read_picture(self, picture: str) -> tuple[Placement, ...]:
        """Return the pieces in a text picture of this board, or raise BadInput."""
        board, letters = parse_picture(picture, Ground.of(self.board.surface))
        if board != self.board:
            raise BadInput(gettext("the picture is of another board"))
        return read_letters(board, self.pieces, letters)

    def style(self, place: Place) -> Style:
        """Return how a piece looks, on the board or in the tray."""
        piece = self.pieces.by_name[name_of(place)]
        return Style(piece.colour, piece_label(piece), arrows=piece.freedom.arrows)

    def called(self, place: Place) -> str:
        """Return what a sentence calls a piece, such as "blue I piece", going by how it looks."""
        return piece_name(self.pieces.by_name[name_of(place)], self.style(place).colour)

    def scene(self, state: Collection[Placement]) -> Scene:
        figures = []
        for placement in state:
            piece = self.pieces.by_name[placement.piece]
            figures.append(Figure(placement, self.style(placement), piece.letters, piece))
        return Scene(self.board, tuple(figures))

    def dropped(self, placed: Collection[Placement], placement: Placement) -> Placement:
        """Return a piece as it will lie when dropped among others. A kind may recolour it."""
        return placement

    def shown(self, state: Collection[Placement]) -> Collection[Placement]:
        return sorted(state, key=lambda placement: min(placement.cells))

    def empty_cells(self, placed: Iterable[Placement]) -> frozenset[Cell]:
        return self.board.free.difference(*(placement.cells for placement in placed))

    def pieces_left(self, placed: Iterable[Placement]) -> PieceSet:
        return self.pieces.without(placement.piece for placement in placed)

    def check_put(self, placed: Collection[Placement], name: str, pose: Pose) -> Placement:
        """Return the placement of a piece in a pose. Raise IllegalMove if it may not go there."""
        piece = self.pieces.by_name.get(name)
        if piece is None:
            raise IllegalMove(gettext("There is no {piece} in this puzzle.").format(piece=name))
        used = [other.piece for other in placed].count(name)
        if used == self.pieces.copies[name]:
            message = gettext("The {piece} is already on the board.")
            raise IllegalMove(message.format(piece=self.called(name)))
        if pose.turn not in piece.turns:
            message = gettext("The {piece} may not be turned that way in this puzzle.")
            raise IllegalMove(message.format(piece=self.called(name)))
        placement = place(self.board, piece, pose)
        if placement is None:
            message = gettext("The {piece} must lie wholly on the board.")
            raise IllegalMove(message.format(piece=self.called(name)))
        for other in placed:
            if not other.cells.isdisjoint(placement.cells):
                message = gettext("The {piece} is in the way.")
                raise IllegalMove(message.format(piece=self.called(other)))
        return placement

    def format_move(self, move: PieceMove) -> str:
        lattice = self.board.lattice
        parts = []
        if move.lift:
            parts.append(f"lift {format_cell(move.lift, lattice)}")
        if move.put:
            name, pose = move.put
            text = f"{name} {format_cell(pose.anchor, lattice)} {format_turn(pose.turn, lattice)}"
            if move.colour:
                text += f" colour {move.colour}"
            parts.append(text)
        return "; ".join(parts)

    def parse_move(self, text: str) -> PieceMove:
        lattice = self.board.lattice
        turns = turns_by_text(lattice)
        found = (_SOLID_MOVE if lattice.is_solid else _FLAT_MOVE).fullmatch(text)
        if not text or not found or (found["piece"] and found["turn"] not in turns):
            example = "F 0,2,3 east up" if lattice.is_solid else "F 2,3 r90 flipped"
            raise not_a_move(text, example=example)
        lift = parse_cell(found["lift"]) if found["lift"] else None
        if not found["piece"]:
            return PieceMove(lift)
        pose = Pose(parse_cell(found["anchor"]), turns[found["turn"]])
        return PieceMove(lift, (found["piece"], pose), int(found["colour"] or 0))


def check_flat(pieces: PieceSet) -> None:
    """Raise BadInput if these pieces, which are for a flat board, are solid."""
    if pieces.lattice.is_solid:
        # Translators: "Layer 1" and "Layer 2" are words of the file format, and stay English.
        cause = gettext(
            "the pieces are solid, but the board is flat. "
            "A solid is a size such as 3x3x3, or pictures titled Layer 1, Layer 2 and so on"
        )
        raise BadInput(cause, "; or add --layers")


class Setup(NamedTuple):
    """The board and the pieces that a level's keys describe."""

    board: Board
    pieces: PieceSet
    given: tuple[Placement, ...]
    """The pieces that are drawn on the board."""


class SetupKeys(Struct, frozen=True, kw_only=True):
    """The level keys of every kind that has a board and a set of pieces."""

    board: str
    """A size such as `6x10` or `3x4x5`, or a text picture."""

    pieces: str = "pentominoes"
    wrap: str = "plane"
    """The surface that the board's edges are glued into, such as `torus`."""

    flip: bool = True
    """Whether pieces may be turned over."""

    sectors: int = 0
    """How many sectors meet at the board's centre, or 0 for an ordinary grid."""

    shift: int = 0
    """On a torus, how many columns to the right the bottom edge is glued to the top."""

    cutting: str = ""
    """How a polygon is cut into rhombs, for flexible pieces."""

    def setup(self, any_cells: bool = False) -> Setup:
        """Read the board and the pieces, or raise BadInput.

        Pieces made of triangles, rhombs or cubes are refused, unless `any_cells` is true.
        """
        solid = is_solid_picture(self.board)
        pieces = parse_pieces(self.pieces, self.flip, solid)
        if not any_cells and (not pieces.lattice.is_grid or pieces.flexible):
            raise BadInput(gettext("this kind of puzzle takes only pieces made of squares"))
        if not solid:
            check_flat(pieces)
        ground = Ground(
            Wrap.parse(self.wrap), self.shift, pieces.lattice, self.sectors, self.cutting
        )
        board, letters = parse_picture(self.board, ground)
        return Setup(board, pieces, read_letters(board, pieces, letters))
