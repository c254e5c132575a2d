"""A level in the making, as the workshop edits it. Each edit gives a new draft."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, NamedTuple

from msgspec import Struct, convert
from msgspec.structs import asdict

from game.errors import BadInput
from game.formats.level_file import Level, unnamed_level
from game.formats.pictures import picture
from game.geometry.boards import BLOCKED, Board, Ground, parse_picture
from game.geometry.lattices import SQUARES, Cell, Lattice
from game.geometry.pieces import Piece, PieceSet
from game.geometry.placements import Placement
from game.geometry.sets import parse_pieces, pentominoes, spec_of
from game.geometry.shapes import format_shape, normalise
from game.geometry.surfaces import Grid, Sectors, Wrap
from game.puzzles.placing import Placing, read_letters
from game.puzzles.scene import Scene
from game.puzzles.tiling import Tiling

MIN_SIDE, MAX_SIDE = 3, 50
REPLACED_DRAFTS = 5
_PENTOMINOES = tuple(pentominoes())
_SURFACES = [*((wrap, 0) for wrap in Wrap), (Wrap.PLANE, 5), (Wrap.PLANE, 6)]
_SETS = {
    "Pentominoes": "pentominoes",
    "Tetrominoes": "tetrominoes",
    "Up to five squares": "monomino,domino,trominoes,tetrominoes,pentominoes",
    "One-sided pentominoes": "one-sided-pentominoes",
    "Rectangular pentominoes": "rectangular-pentominoes",
    "Hexominoes": "hexominoes",
    "Hexiamonds": "hexiamonds",
}


class _StoredDraft(Struct):
    board: list[str]
    offered: str
    chosen: list[str]
    repeats: bool
    wrap: Wrap = Wrap.PLANE
    sectors: int = 0


class _StoredBench(Struct):
    title: str
    kept_as: str = ""
    replaced: list[_StoredDraft] = []


@dataclass(frozen=True)
class Draft:
    rows: int = 10
    columns: int = 12
    free: frozenset[Cell] = frozenset()
    offered: tuple[Piece, ...] = _PENTOMINOES
    chosen: tuple[Piece, ...] = _PENTOMINOES
    repeats: bool = False
    """Whether each chosen piece may be used any number of times."""

    given: frozenset[Placement] = frozenset()
    wrap: Wrap = Wrap.PLANE
    sectors: int = 0
    """If not 0, the grid is one sector of so many."""

    @classmethod
    def of(cls, tiling: object) -> "Draft":
        """Raises BadInput for a puzzle that the workshop cannot edit."""
        if not isinstance(tiling, Tiling):
            raise BadInput("the workshop edits tiling puzzles only")
        if (
            tiling.spare_cells
            or tiling.twins_apart
            or {*tiling.pieces.copies.values()} not in ({1}, {None})
        ):
            raise BadInput("the workshop would lose this level’s gaps, twins or numbers of copies")
        surface, chosen = tiling.board.surface, tuple(tiling.pieces)
        if tiling.pieces.flexible or tiling.pieces.form.slant or Ground.of(surface).shift:
            raise BadInput("the workshop does not edit slanted or flexible boards")
        if max(surface.rows, surface.columns) > MAX_SIDE:
            raise BadInput(f"the workshop takes boards of up to {MAX_SIDE} cells a side")
        sets = (tuple(x) for x in map(parse_pieces, _SETS.values()) if x.lattice == surface.lattice)
        offered = tuple(dict.fromkeys(max(sets, key=lambda s: len(set(s) & set(chosen))) + chosen))
        offered = offered if len({piece.name for piece in offered}) == len(offered) else chosen
        repeats = tiling.pieces.area is None
        if isinstance(surface, Sectors):
            first = frozenset(cell for cell in tiling.board.free if cell[1] < surface.rows)
            return cls(
                surface.rows, surface.rows, first, offered, chosen, repeats, sectors=surface.count
            )
        given = frozenset(tiling.given)
        if tiling.status(given).finished or not surface.is_plane:  # it makes a better level empty
            given = frozenset()
        size = max(MIN_SIDE, surface.rows), max(MIN_SIDE, surface.columns)
        return cls(*size, tiling.board.free, offered, chosen, repeats, given, surface.wrap)

    def to_stored(self) -> _StoredDraft:
        offered, chosen = ",".join(map(spec_of, self.offered)), [p.name for p in self.chosen]
        return _StoredDraft(self._picture(), offered, chosen, self.repeats, self.wrap, self.sectors)

    @classmethod
    def from_stored(cls, stored: _StoredDraft) -> "Draft":
        rows, offered = stored.board, parse_pieces(stored.offered)
        chosen = tuple(offered.by_name[name] for name in stored.chosen)
        size = Grid(len(rows), len(rows[0] if rows else ""))
        draft = cls(size.rows, size.columns, frozenset(), tuple(offered), chosen, stored.repeats)
        draft = replace(draft, wrap=stored.wrap, sectors=stored.sectors)
        if not "".join(rows).strip(BLOCKED):
            return draft
        board, marks = parse_picture("\n".join(rows), Ground(lattice=draft.lattice))
        return replace(
            draft, free=board.free, given=frozenset(read_letters(board, draft._set, marks))
        )

    @property
    def lattice(self) -> Lattice:
        return self.offered[0].lattice

    @property
    def scene(self) -> Scene:
        board = Board(Grid(self.rows, self.columns, lattice=self.lattice), self.free)
        figures = Placing(board, self._set).scene(self.given).figures
        return Scene(board, tuple(figure._replace(piece=None) for figure in figures))

    @property
    def _set(self) -> PieceSet:
        return PieceSet(tuple((piece, None) for piece in self.chosen))

    def _picture(self) -> list[str]:
        return picture(self.scene)

    def on_next_surface(self, direction: int) -> "Draft":
        if self.lattice != SQUARES:
            return self
        here = _SURFACES.index((self.wrap, self.sectors)) if self.sectors in (0, 5, 6) else 0
        wrap, sectors = _SURFACES[(here + direction) % len(_SURFACES)]
        return replace(self, wrap=wrap, sectors=sectors, given=frozenset())

    @property
    def set_name(self) -> str:
        """Drawn pieces follow the set's own."""
        sets = ((name, tuple(parse_pieces(spec))) for name, spec in _SETS.items())
        return next((name for name, s in sets if self.offered[: len(s)] == s), "Pentominoes")

    def with_next_set(self, direction: int) -> "Draft":
        names = list(_SETS)
        pieces = tuple(
            parse_pieces(_SETS[names[(names.index(self.set_name) + direction) % len(names)]])
        )
        draft = replace(self, offered=pieces, chosen=pieces, given=frozenset())
        if draft.lattice == SQUARES:
            widened = self.lattice != SQUARES and not self.free
            return replace(draft, columns=Draft.columns) if widened else draft
        return replace(
            draft,
            wrap=Wrap.PLANE,
            sectors=0,
            columns=max(self.columns, min(MAX_SIDE, 2 * self.rows)),
        )

    @property
    def cells(self) -> int:
        return len(self.free) * (self.sectors or 1)

    def filled(self, rows: int, columns: int) -> "Draft":
        cells = frozenset(product(range(rows), range(columns)))
        return replace(self, rows=rows, columns=columns, free=cells, given=frozenset())

    def painted(self, cells: Iterable[Cell], on: bool) -> "Draft":
        free = self.free.union(cells) if on else self.free.difference(cells)
        return replace(self, free=free, given=frozenset(p for p in self.given if p.cells <= free))

    def resized(self, rows: int, columns: int) -> "Draft":
        outside = [cell for cell in self.free if cell[0] >= rows or cell[1] >= columns]
        return replace(self.painted(outside, False), rows=rows, columns=columns)

    def choosing(self, pieces: Iterable[Piece], repeats: bool | None = None) -> "Draft":
        wanted, repeats = set(pieces), self.repeats if repeats is None else repeats
        chosen = tuple(piece for piece in self.offered if piece in wanted)
        names, given = {piece.name for piece in chosen}, []
        for placement in sorted(self.given):
            if placement.piece in names:
                given.append(placement)
                names -= set() if repeats else {placement.piece}
        return replace(self, chosen=chosen, repeats=repeats, given=frozenset(given))

    def with_drawn(self, cells: Iterable[Cell]) -> "Draft":
        """Offer and choose a new piece. Raises BadInput if the cells are not one."""
        spec = ",".join([*map(spec_of, self.offered), format_shape(normalise(cells))])
        drawn = parse_pieces(spec)
        piece = next((p for p in drawn if drawn.copies[p.name] == 2), None) or [*drawn][-1]
        offered = tuple(dict.fromkeys((*self.offered, piece)))
        return replace(self, offered=offered).choosing((*self.chosen, piece))

    def level(self, title: str) -> Level | None:
        """The level, without empty margins; None while there is no board or no piece."""
        if not self.free or not self.chosen:
            return None
        rows, columns = zip(*self.free, strict=True)
        across, down = self.wrap.seams  # a glued edge stays where it is
        kept_rows = slice(min(rows), max(rows) + 1) if down is None and not across else slice(None)
        kept_columns = slice(min(columns), max(columns) + 1) if across is None else slice(None)
        lead = BLOCKED * (not self.lattice.can_shift((min(rows), min(columns))))
        lines = [lead + line[kept_columns] for line in self._picture()[kept_rows]]
        spec = ",".join(spec_of(piece) + ":any" * self.repeats for piece in self.chosen)
        definition: dict[str, Any] = {"pieces": spec}
        if self.sectors:
            side = max(*rows, *columns) + 1
            lines = self.resized(side, side)._picture()
            definition["sectors"] = self.sectors
        elif self.wrap is not Wrap.PLANE:
            definition["wrap"] = self.wrap.value
        return unnamed_level(
            {"board": "\n".join(lines), **definition}, title.strip() or "My board", "mine"
        )


class Bench(NamedTuple):
    """What the workshop keeps between visits."""

    draft: Draft = Draft()
    title: str = "My board"
    kept_as: str = ""
    """The id of the kept level that this draft came from, which Keep updates."""

    replaced: tuple[Draft, ...] = ()
    """The last drafts that an opened board pushed aside; undo brings them back."""

    def over(self, stored: "Bench", seen: "Bench") -> "Bench":
        """The stored bench with what has changed here since `seen`; no other draft is lost."""
        title = stored.title if self.title == seen.title else self.title
        if self._replace(title=title) == seen._replace(title=title):
            return stored._replace(title=title)
        known = [draft.to_stored() for draft in (self.draft, seen.draft, *self.replaced)]
        drafts = (*stored.replaced, stored.draft)
        theirs = [draft for draft in drafts if draft.free and draft.to_stored() not in known]
        theirs = [draft for draft in theirs if draft not in seen.replaced]
        return self._replace(replaced=(*self.replaced, *theirs)[-REPLACED_DRAFTS:])

    def to_data(self) -> dict[str, Any]:
        more = _StoredBench(self.title, self.kept_as, [x.to_stored() for x in self.replaced])
        return asdict(more) | asdict(self.draft.to_stored())

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Bench":
        draft, more = Draft.from_stored(convert(data, _StoredDraft)), convert(data, _StoredBench)
        return cls(draft, more.title, more.kept_as, tuple(map(Draft.from_stored, more.replaced)))
