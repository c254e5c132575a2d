"""A level in the making, as the workshop edits and stores it. Each edit gives a new draft."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import product
from math import isqrt
from typing import Any

from msgspec import Struct

from game.errors import BadInput
from game.formats.level_file import Level, unnamed_level
from game.formats.pictures import picture
from game.geometry.boards import BLOCKED, Board, Ground, parse_picture
from game.geometry.lattices import CUBES, Cell, Lattice
from game.geometry.pieces import Piece, PieceSet
from game.geometry.placements import Placement
from game.geometry.sets import parse_pieces, pentominoes, spec_of
from game.geometry.shapes import format_shape, normalise, solid_extent
from game.geometry.solid_pictures import is_solid_picture, split_layers, titled
from game.geometry.surfaces import MAX_CUBES, Grid, Sectors, Solid, Wrap
from game.play.palettes import FLAT_SETS, SOLID_PENTOMINOES, SOLID_SETS, named_set_of, palette_for
from game.puzzles.letters import read_letters
from game.puzzles.placing import Placing
from game.puzzles.scene import Scene
from game.puzzles.tiling import Tiling
from game.solver.answers import MadePuzzle, Remedy
from game.words import gettext

MIN_SIDE = 3
MAX_SIDE = 50

DEFAULT_TITLE = gettext("My board")
_PENTOMINOES = tuple(pentominoes())
_SOLID_GRID = (5, 6)
"""The rows and columns with which a solid starts."""

_SURFACES = [*((wrap, 0) for wrap in Wrap), (Wrap.PLANE, 5), (Wrap.PLANE, 6)]
"""The surfaces on offer, in order, each as a draft's `wrap` and `sectors`."""


def title_or_default(title: str) -> str:
    """Return a typed title without spaces around it, or the translatable default title."""
    title = title.strip()
    return DEFAULT_TITLE if title in ("", DEFAULT_TITLE) else title


class StoredDraft(Struct):
    """A `Draft` as `workshop.json` holds it."""

    board: list[str]
    """A picture of the whole grid, with letters for the given pieces; a solid's has layers."""

    offered: str
    chosen: list[str]
    repeats: bool
    wrap: Wrap = Wrap.PLANE
    sectors: int = 0


@dataclass(frozen=True)
class Draft:
    """A tiling puzzle that is being drawn on a grid. It need not be valid yet.

    If its pieces are solid, the grid has layers, and its cells are cubes.
    """

    rows: int = 10
    columns: int = 12
    free: frozenset[Cell] = frozenset()
    """The cells of the grid that have been painted, and so make up the board."""

    offered: tuple[Piece, ...] = _PENTOMINOES
    """The pieces in the palette: a named set, and then any that the player has drawn."""

    chosen: tuple[Piece, ...] = _PENTOMINOES
    """The offered pieces that the puzzle uses."""

    repeats: bool = False
    """Whether each chosen piece may be used any number of times."""

    given: frozenset[Placement] = frozenset()
    """The pieces that are on the board from the start."""

    wrap: Wrap = Wrap.PLANE
    """How the grid's edges are glued together."""

    sectors: int = 0
    """If not 0, the board is this many copies of the grid, arranged around a point."""

    @classmethod
    def of(cls, tiling: object) -> "Draft":
        """Make the draft of a puzzle. Raises BadInput if the workshop cannot edit it."""
        if not isinstance(tiling, Tiling):
            raise BadInput(gettext("the workshop edits tiling puzzles only"))
        _check_editable(tiling)
        surface = tiling.board.surface
        chosen = tuple(tiling.pieces)
        draft = cls(
            offered=palette_for(chosen),
            chosen=chosen,
            repeats=tiling.pieces.area is None,
        )
        if isinstance(surface, Sectors):
            side = surface.rows
            first_sector = frozenset(
                (row, column) for row, column in tiling.board.free if column < side
            )
            return replace(draft, rows=side, columns=side, free=first_sector, sectors=surface.count)
        given = frozenset(tiling.given)
        # A solved board makes a better level empty, and a glued one takes no given pieces.
        if tiling.status(given).finished or not tiling.board.lies_in_lattice:
            given = frozenset()
        return replace(
            draft,
            rows=max(MIN_SIDE, surface.rows),
            columns=max(MIN_SIDE, surface.columns),
            free=tiling.board.free,
            given=given,
            wrap=surface.wrap,
        )

    def to_stored(self) -> StoredDraft:
        return StoredDraft(
            board=picture(self.scene),
            offered=",".join(map(spec_of, self.offered)),
            chosen=[piece.name for piece in self.chosen],
            repeats=self.repeats,
            wrap=self.wrap,
            sectors=self.sectors,
        )

    @classmethod
    def from_stored(cls, stored: StoredDraft) -> "Draft":
        """Rebuild a stored draft. Raises ValueError or KeyError if it is damaged."""
        lines = stored.board
        text = "\n".join(lines)
        is_solid = is_solid_picture(text)
        offered = parse_pieces(stored.offered, solid=is_solid)
        layers = split_layers(text) if is_solid else [lines]
        lowest = layers[0]
        grid = Grid(len(lowest), len(lowest[0]) if lowest else 0)  # checks the size
        draft = cls(
            rows=grid.rows,
            columns=grid.columns,
            offered=tuple(offered),
            chosen=tuple(offered.by_name[name] for name in stored.chosen),
            repeats=stored.repeats,
            wrap=stored.wrap,
            sectors=stored.sectors,
        )
        if not any(row.strip(BLOCKED) for rows in layers for row in rows):  # nothing is painted
            return draft
        board, letters = parse_picture(text, Ground(lattice=draft.lattice))
        given = frozenset(read_letters(board, draft._piece_set, letters))
        return replace(draft, free=board.free, given=given)

    @property
    def lattice(self) -> Lattice:
        """Whether the cells are squares, triangles or cubes, which follows from the pieces."""
        return self.offered[0].lattice

    @property
    def cells(self) -> int:
        """How many cells the whole board has."""
        return len(self.free) * (self.sectors or 1)

    @property
    def height(self) -> int:
        """The number of layers up to the highest painted one. A flat board is one layer."""
        return solid_extent([max(self.free)])[0] if self.free else 0

    @property
    def layers(self) -> int:
        """The grid's number of layers. A solid's has an empty one on top, while there is room."""
        if not self.lattice.is_solid:
            return 1
        return min(self.height + 1, MAX_SIDE, MAX_CUBES // (self.rows * self.columns))

    @property
    def _board(self) -> Board:
        """The painted cells on the whole grid, which is not glued."""
        if self.lattice.is_solid:
            return Board(Solid(self.layers, self.rows, self.columns), self.free)
        return Board(Grid(self.rows, self.columns, lattice=self.lattice), self.free)

    @property
    def scene(self) -> Scene:
        """What the editor draws: the grid, with its painted cells and given pieces."""
        board = self._board
        figures = Placing(board, self._piece_set).scene(self.given).figures
        return Scene(board, tuple(figure._replace(piece=None) for figure in figures))

    @property
    def _piece_set(self) -> PieceSet:
        """The chosen pieces, each with no limit on its copies."""
        return PieceSet(tuple((piece, None) for piece in self.chosen))

    # The surface and the set of pieces.

    def on_next_surface(self, direction: int) -> "Draft":
        """Switch to the next surface on offer, or with -1 the one before. Only squares have any."""
        if not self.lattice.is_grid:
            return self
        current = self.wrap, self.sectors
        index = _SURFACES.index(current) if current in _SURFACES else 0
        wrap, sectors = _SURFACES[(index + direction) % len(_SURFACES)]
        return replace(self, wrap=wrap, sectors=sectors, given=frozenset())

    @property
    def set_name(self) -> str:
        """The name of the set of pieces in the palette."""
        return named_set_of(self.offered).name

    def with_next_set(self, direction: int) -> "Draft":
        """Switch to the next set of pieces, or with -1 the one before, and choose them all.

        A solid of several layers gets only solid sets, since a flat one would lose those layers.
        """
        sets = SOLID_SETS if self.height > 1 else FLAT_SETS + SOLID_SETS
        index = sets.index(named_set_of(self.offered))
        return self._with_set(sets[(index + direction) % len(sets)].pieces())

    @classmethod
    def empty_solid(cls) -> "Draft":
        """Make a draft for building a solid from the pentominoes."""
        return cls()._with_set(SOLID_PENTOMINOES.pieces())

    def _with_set(self, pieces: tuple[Piece, ...]) -> "Draft":
        """Offer and choose these pieces, and fit the grid to their cells.

        Triangles are half as wide as squares, so the grid widens for them. An empty grid gets the
        usual size for its cells.
        """
        draft = replace(self, offered=pieces, chosen=pieces, given=frozenset())
        if draft.lattice == self.lattice:
            return draft
        draft = replace(draft, wrap=Wrap.PLANE, sectors=0)
        if not draft.free:
            rows, columns = _SOLID_GRID if draft.lattice.is_solid else (Draft.rows, Draft.columns)
            draft = draft.resized(rows, columns)
        if draft.lattice.is_solid:
            if not draft.can_resize(draft.rows, draft.columns):
                return draft.resized(isqrt(MAX_CUBES), isqrt(MAX_CUBES))
        elif not draft.lattice.is_grid:
            return replace(draft, columns=max(draft.columns, min(MAX_SIDE, 2 * draft.rows)))
        return draft

    def choosing(self, pieces: Iterable[Piece], repeats: bool | None = None) -> "Draft":
        """Choose these pieces, and unless `repeats` is None, whether they may repeat.

        A given piece is taken off if it is no longer chosen, or is one copy too many.
        """
        if repeats is None:
            repeats = self.repeats
        wanted = set(pieces)
        chosen = tuple(piece for piece in self.offered if piece in wanted)
        available = {piece.name for piece in chosen}
        given = []
        for placement in sorted(self.given):
            if placement.piece in available:
                given.append(placement)
                if not repeats:
                    available.remove(placement.piece)
        return replace(self, chosen=chosen, repeats=repeats, given=frozenset(given))

    def with_drawn(self, cells: Iterable[Cell]) -> "Draft":
        """Offer and choose a piece that the player has drawn. Raises BadInput if it is not one."""
        spec = ",".join([*map(spec_of, self.offered), format_shape(normalise(cells))])
        pieces = parse_pieces(spec, solid=self.lattice.is_solid)
        # A shape that is offered already comes back as a second copy. A new one comes last.
        doubled = [piece for piece in pieces if pieces.copies[piece.name] == 2]
        drawn = doubled[0] if doubled else list(pieces)[-1]
        offered = self.offered if drawn in self.offered else (*self.offered, drawn)
        return replace(self, offered=offered).choosing((*self.chosen, drawn))

    # The board.

    def filled(self, rows: int, columns: int) -> "Draft":
        """Make the board a full rectangle of this size."""
        cells = frozenset(product(range(rows), range(columns)))
        return replace(self, rows=rows, columns=columns, free=cells, given=frozenset())

    def painted(self, cells: Iterable[Cell], on: bool) -> "Draft":
        """Add cells to the board, or erase them along with any given piece that lies on them."""
        free = self.free.union(cells) if on else self.free.difference(cells)
        given = frozenset(placement for placement in self.given if placement.cells <= free)
        return replace(self, free=free, given=given)

    def can_resize(self, rows: int, columns: int) -> bool:
        """Whether a grid of this size is within the limits, with the layers that are painted."""
        if self.lattice.is_solid and max(1, self.height) * rows * columns > MAX_CUBES:
            return False
        return min(rows, columns) >= MIN_SIDE and max(rows, columns) <= MAX_SIDE

    def resized(self, rows: int, columns: int) -> "Draft":
        """Change the size of the grid, erasing the cells that fall outside it."""
        outside = []
        for cell in self.free:
            *_, row, column = self.lattice.coordinates(cell)
            if row >= rows or column >= columns:
                outside.append(cell)
        return replace(self.painted(outside, False), rows=rows, columns=columns)

    # Clues, and making a puzzle.

    @property
    def takes_clues(self) -> bool:
        """Whether pieces can be given on this board, which they cannot if it is glued."""
        return self.wrap is Wrap.PLANE and not self.sectors

    @property
    def offered_set(self) -> PieceSet:
        """All the pieces in the palette, each with the copies that the draft allows."""
        return self._set_of(self.offered)

    @property
    def tiling(self) -> Tiling:
        """The draft as a puzzle on the whole grid, neither cropped nor glued.

        If no piece is chosen, it uses all that are offered.
        """
        pieces = self._set_of(self.chosen or self.offered)
        return Tiling(self._board, pieces, tuple(sorted(self.given)))

    def _set_of(self, pieces: Iterable[Piece]) -> PieceSet:
        return PieceSet(tuple((piece, None if self.repeats else 1) for piece in pieces))

    def with_clue(self, clue: Placement) -> "Draft":
        """Give a piece on the board, and choose it if it is not chosen yet."""
        piece = self.offered_set.by_name[clue.piece]
        return replace(self, given=self.given | {clue}).choosing((*self.chosen, piece))

    def without_clues(self, cells: Iterable[Cell]) -> "Draft":
        """Take off the given pieces that lie on any of these cells."""
        cleared = set(cells)
        given = frozenset(clue for clue in self.given if clue.cells.isdisjoint(cleared))
        return replace(self, given=given)

    def made_into(self, made: MadePuzzle) -> "Draft":
        """Take the pieces and the clues that the solver has chosen for this board."""
        chosen = tuple(piece for piece in self.offered if piece.name in made.pieces)
        return replace(self, chosen=chosen, given=made.clues)

    def remedied(self, remedy: Remedy) -> "Draft":
        """Make the change that the solver suggests."""
        larger = self.painted(remedy.cells - self.free, True)
        draft = larger.painted(remedy.cells & self.free, False)
        return replace(draft, repeats=self.repeats or remedy.repeats)

    # The finished level.

    def level(self, title: str) -> Level | None:
        """Make the level, or return None while there is no board or no piece."""
        if not self.free or not self.chosen:
            return None
        copies = ":any" if self.repeats else ""
        definition: dict[str, Any] = {
            "board": "\n".join(self._level_picture()),
            "pieces": ",".join(spec_of(piece) + copies for piece in self.chosen),
        }
        if self.sectors:
            definition["sectors"] = self.sectors
        elif self.wrap is not Wrap.PLANE:
            definition["wrap"] = self.wrap.value
        return unnamed_level(definition, title_or_default(title), "mine")

    def _level_picture(self) -> list[str]:
        if self.lattice.is_solid:
            return self._solid_picture()
        return self._sector_picture() if self.sectors else self._cropped_picture()

    def _solid_picture(self) -> list[str]:
        """Draw the layers of the smallest box that holds all the painted cubes."""
        places = zip(*map(CUBES.coordinates, self.free), strict=True)
        layers, rows, columns = (slice(min(numbers), max(numbers) + 1) for numbers in places)
        whole = split_layers("\n".join(picture(self.scene)))
        return titled([line[columns] for line in lines[rows]] for lines in whole[layers])

    def _sector_picture(self) -> list[str]:
        """Draw the smallest square from the grid's corner that holds all the painted cells."""
        side = max(max(cell) for cell in self.free) + 1
        return picture(self.resized(side, side).scene)

    def _cropped_picture(self) -> list[str]:
        """Draw the board without its empty margins, except where that would change the gluing."""
        rows = [row for row, _ in self.free]
        columns = [column for _, column in self.free]
        # Each seam is None if those edges are not glued, and is true if they are glued with a flip.
        side_seam, top_seam = self.wrap.seams
        lines = picture(self.scene)
        if top_seam is None and not side_seam:
            lines = lines[min(rows) : max(rows) + 1]
        if side_seam is None:
            lines = [line[min(columns) : max(columns) + 1] for line in lines]
        if not self.lattice.can_shift((min(rows), min(columns))):
            # Cropping has turned each triangle over. One more column turns them back.
            lines = [BLOCKED + line for line in lines]
        return lines


def _check_editable(tiling: Tiling) -> None:
    """Raise BadInput if a draft cannot hold all that a tiling puzzle says."""
    pieces = tiling.pieces
    surface = tiling.board.surface
    all_single_or_all_unlimited = set(pieces.copies.values()) in ({1}, {None})
    if tiling.spare_cells or tiling.twins_apart or not all_single_or_all_unlimited:
        raise BadInput(
            gettext("the workshop would lose this level’s gaps, twins or numbers of copies")
        )
    if pieces.flexible or pieces.form.slant or Ground.of(surface).shift:
        raise BadInput(gettext("the workshop does not edit slanted or flexible boards"))
    layers = surface.layers if isinstance(surface, Solid) else 1
    columns = surface.rows if isinstance(surface, Sectors) else surface.columns  # one is painted
    if max(layers, surface.rows, columns) > MAX_SIDE:
        problem = gettext("the workshop takes boards of up to {count} cells a side")
        raise BadInput(problem.format(count=MAX_SIDE))
    if isinstance(surface, Solid):  # a narrow one is widened, which may take it past the limit
        Solid(layers, max(MIN_SIDE, surface.rows), max(MIN_SIDE, surface.columns))
