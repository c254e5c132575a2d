"""What the puzzles played by placing pieces share: the set-up, the moves and their checks."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.errors import BadInput, IllegalMove
from game.geometry.boards import Board, Ground, parse_picture
from game.geometry.lattices import CLOCKWISE, SQUARES, Cell
from game.geometry.pieces import ARROWED, FIXED, OBLONG, ONE_SIDED, SLANTED, PieceSet
from game.geometry.placements import Placement, Pose, place, recognise
from game.geometry.sets import parse_pieces
from game.geometry.surfaces import Cutting, Sectors, Wrap
from game.puzzles.protocol import Puzzle
from game.puzzles.scene import Figure, Scene, Style

_MOVE = re.compile(
    r"(?:lift (\d{1,3}),(\d{1,3})(?:; (?=.)|$))?"
    r"(?:(\S+) (\d{1,3}),(\d{1,3}) r(\d{1,3})( flipped)?(?: colour ([1-9]))?)?"
)


_FREEDOMS = {
    ONE_SIDED: "These pieces are one-sided: they may be turned, but not flipped.",
    OBLONG: "The cells are oblong, so a piece may flip or make a half turn, no more.",
    SLANTED: "The cells are slanted, so a piece may make a half turn or flip about a diagonal.",
    ARROWED: "Every arrow must point up, so a piece may only flip from left to right.",
    FIXED: "These pieces only slide: they neither turn nor flip.",
}


class PieceMove(NamedTuple):
    """Lift the piece that covers a cell, put a piece down, or both at once."""

    lift: Cell | None = None
    put: tuple[str, Pose] | None = None
    colour: int = 0

    @classmethod
    def placing(cls, placement: Placement) -> "PieceMove":
        return cls(None, (placement.piece, placement.pose), placement.colour)

    @classmethod
    def lifting(cls, placement: Placement) -> "PieceMove":
        return cls(lift=min(placement.cells))

    @classmethod
    def recolouring(cls, placement: Placement) -> "PieceMove":
        """Give the piece that lies there this placement's colour."""
        return cls.placing(placement)._replace(lift=min(placement.cells))


Place = Placement | str
"""A piece on the board, or the name of one in the tray."""

Placed = TypeVar("Placed", bound=Collection[Placement])


def name_of(place: Place) -> str:
    return place if isinstance(place, str) else place.piece


class LetterError(BadInput):
    """A group of letters in a picture that is not one of the pieces."""

    def __init__(self, cell: Cell, message: str) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class Placing(Puzzle[Placed, PieceMove]):
    given: tuple[Placement, ...] = ()
    """The pieces that lie on the board from the start."""

    @property
    def palette(self) -> range:
        """The colours that a placed piece may have."""
        return range(1)

    @property
    def chooses_colours(self) -> bool:
        return False

    def __post_init__(self) -> None:
        surface = self.board.surface
        if isinstance(surface, Cutting) != self.pieces.flexible:
            raise BadInput("flexible pieces go with a board that has a cutting, and others do not")
        if isinstance(surface, Sectors) and any(CLOCKWISE not in p.turns for p in self.pieces):
            raise BadInput(
                "these pieces cannot be used on sectors, which give a piece quarter turns"
            )
        if any(seam and seam not in p.turns for seam in surface.wrap.seams for p in self.pieces):
            raise BadInput(
                "one-sided pieces cannot be used where a seam flips: "
                "a trip round the surface flips a piece, in a way that these may not be"
            )
        if self.pieces.form.slant and not surface.is_plane:
            raise BadInput("a board of slanted cells cannot be glued")

    def turning_rule(self) -> str:
        """The sentence of the rules that says how pieces may be turned."""
        if self.pieces.flexible:
            return "A piece flexes to fit any rhombs that are joined exactly as its own are."
        for piece in self.pieces:
            if piece.freedom in _FREEDOMS:
                return _FREEDOMS[piece.freedom]
        return "Pieces may be turned and flipped, but may not overlap."

    def rules(self) -> list[str]:
        surface = self.board.surface
        lines = [self.goal(), self.turning_rule()]
        if isinstance(surface, Sectors):
            lines.append("A piece bends from one sector into the next, but keeps its own edges.")
        if surface.wrap is not Wrap.PLANE:
            lines.append("Edges with matching arrows are glued, and a piece may cross them.")
        if shift := Ground.of(surface).shift:
            lines.append(
                f"One that leaves by the bottom comes in at the top, {shift} to the right."
            )
        if not surface.wrap.two_sided:
            lines.append("Where the arrows point opposite ways, it comes back flipped.")
        return lines + ["The pieces that are already on the board are fixed."] * bool(self.given)

    def moves_to(self, state: Placed) -> list[PieceMove]:
        placed = state if isinstance(state, tuple) else sorted(state)
        return [PieceMove.placing(piece) for piece in placed if piece not in self.given]

    def read_picture(self, picture: str) -> tuple[Placement, ...]:
        """The pieces in a picture of this board. Raises BadInput for any other picture."""
        board, letters = parse_picture(picture, Ground.of(self.board.surface))
        if board != self.board:
            raise BadInput("the picture is of another board")
        return read_letters(board, self.pieces, letters)

    def style(self, place: Place) -> Style:
        piece = self.pieces.by_name[name_of(place)]
        return Style(piece.colour, piece.name, arrows=piece.freedom.arrows)

    def scene(self, state: Collection[Placement]) -> Scene:
        pieces = ((self.pieces.by_name[placement.piece], placement) for placement in state)
        return Scene(self.board, tuple(Figure(p, self.style(p), x.letters, x) for x, p in pieces))

    def dropped(self, placed: Collection[Placement], placement: Placement) -> Placement:
        """What a piece becomes on being put down among these."""
        return placement

    def shown(self, state: Collection[Placement]) -> Collection[Placement]:
        return sorted(state, key=lambda placement: min(placement.cells))

    def empty_cells(self, placed: Iterable[Placement]) -> frozenset[Cell]:
        return self.board.free.difference(*(placement.cells for placement in placed))

    def pieces_left(self, placed: Iterable[Placement]) -> PieceSet:
        return self.pieces.without(placement.piece for placement in placed)

    def check_put(self, placed: Collection[Placement], name: str, pose: Pose) -> Placement:
        """The placement that this pose gives, if the rules allow it."""
        piece = self.pieces.by_name.get(name)
        if piece is None:
            raise IllegalMove(f"There is no {name} in this puzzle.")
        if self.pieces.copies[name] == sum(other.piece == name for other in placed):
            raise IllegalMove(f"The {name} is already on the board.")
        if pose.turn not in piece.turns:
            raise IllegalMove(f"The {name} may not be turned that way in this puzzle.")
        placement = place(self.board, piece, pose)
        if placement is None:
            raise IllegalMove(f"The {name} must lie wholly on the board.")
        for other in placed:
            if not other.cells.isdisjoint(placement.cells):
                raise IllegalMove(f"The {other.piece} is in the way.")
        return placement

    def format_move(self, move: PieceMove) -> str:
        parts = [f"lift {move.lift[0]},{move.lift[1]}"] if move.lift else []
        if move.put:
            (name, ((row, column), turn)), sides = move.put, self.board.lattice.sides
            text = f"{name} {row},{column} r{turn % sides * 360 // sides}"
            text += " flipped" * self.board.lattice.flips(turn)
            parts.append(text + f" colour {move.colour}" * bool(move.colour))
        return "; ".join(parts)

    def parse_move(self, text: str) -> PieceMove:
        found, lattice = _MOVE.fullmatch(text), self.board.lattice
        degrees = range(0, 360, 360 // lattice.sides)
        if not text or not found or int(found[6] or 0) not in degrees:
            raise BadInput(f"{text!r} is not a move; a move looks like 'F 2,3 r90 flipped'")
        lift = (int(found[1]), int(found[2])) if found[1] else None
        if not found[3]:
            return PieceMove(lift)
        turn = degrees.index(int(found[6])) + lattice.mirror * bool(found[7])
        pose = Pose((int(found[4]), int(found[5])), turn)
        return PieceMove(lift, (found[3], pose), int(found[8] or 0))


class SetupKeys(Struct, frozen=True, kw_only=True):
    """The keys of every kind that has a board and a set of pieces."""

    board: str
    pieces: str = "pentominoes"
    wrap: str = "plane"
    flip: bool = True
    sectors: int = 0
    shift: int = 0
    cutting: str = ""

    def setup(self, any_cells: bool = False) -> tuple[Board, PieceSet, tuple[Placement, ...]]:
        """The board, the pieces and the given pieces. Most kinds take only squares."""
        pieces = parse_pieces(self.pieces, self.flip)
        if not any_cells and (pieces.lattice != SQUARES or pieces.flexible):
            raise BadInput("this kind of puzzle takes only pieces made of squares")
        ground = Ground(
            Wrap.parse(self.wrap), self.shift, pieces.lattice, self.sectors, self.cutting
        )
        board, letters = parse_picture(self.board, ground)
        return board, pieces, read_letters(board, pieces, letters)


def read_letters(board: Board, pieces: PieceSet, letters: dict[Cell, str]) -> tuple[Placement, ...]:
    """Recognise each connected group of one letter by its shape."""
    options = []
    for letter in sorted(set(letters.values())):
        for group in board.regions(cell for cell, mark in letters.items() if mark == letter):
            found = list(recognise(board, pieces, group))
            if not found:
                size = f"{len(group)} cells" if len(group) > 1 else "1 cell"
                raise LetterError(
                    min(group), f"the group of {letter!r} ({size}) is no piece of the set"
                )
            options.append(sorted(found, key=lambda p: p.piece[0] != letter.upper()))
    return _share_out(pieces, options)


def _share_out(pieces: PieceSet, options: list[list[Placement]]) -> tuple[Placement, ...]:
    """Give each group one of its readings, within the copies: a bipartite matching."""
    holders: dict[str, dict[int, Placement]] = {piece.name: {} for piece in pieces}

    def seat(group: int, tried: set[str]) -> bool:
        for option in options[group]:
            if option.piece in tried:
                continue
            tried.add(option.piece)
            held = holders[option.piece]
            if len(held) == pieces.copies[option.piece]:
                moved = next((other for other in list(held) if seat(other, tried)), None)
                if moved is None:
                    continue
                del held[moved]
            held[group] = option
            return True
        return False

    for group, found in enumerate(options):
        if not seat(group, set()):
            message = f"the board holds the {found[0].piece} more often than the set does"
            raise LetterError(min(found[0].cells), message)
    chosen = (placement for held in holders.values() for placement in held.values())
    return tuple(sorted(chosen, key=lambda placement: min(placement.cells)))
