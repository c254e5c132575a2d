"""The board and the tray with their pieces: where each piece is, and how it flies there.

A piece's `Place` is its placement on the board, or its name while it is in the tray. Its `Stance`
is where it is drawn in the window: its centre, its size and its turn.
"""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import STAY, Turn
from game.geometry.pieces import Piece
from game.geometry.placements import Placement
from game.geometry.shapes import Shape, extent, turned
from game.geometry.surfaces import Grid
from game.play.finishes import chosen_finish
from game.play.session import Aside
from game.puzzles.placing import Place, Placing, name_of
from game.ui.drawing.animation import QUICK, TRAVEL, Flight, Stance, eased, warp
from game.ui.drawing.sprites import halo_sprite, lifted_sprite, outline_sprite, piece_sprite
from game.ui.drawing.surface_preview import SHAPES
from game.ui.drawing.views import view_of
from game.ui.drawing.views.flat import Look, Site, View
from game.ui.drawing.views.sites import draw_piece, site_of
from game.ui.tabletop.tray import Tray
from game.ui.tabletop.tray_layout import TrayLayout, lay_out
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blit_centred
from game.ui.toolkit.shell import Shell

_ARRIVAL_SECONDS = TRAVEL * 1.4
"""The flight of a piece that the player did not carry to the board, as after a hint or a redo."""

_STAGGER_SECONDS = 0.07
"""The delay between pieces that arrive together."""

_MAX_FLIGHTS = 40

SMALL_CELL = 30
"""On cells of fewer pixels than this, outlines keep their thickness instead of shrinking."""

GOLD_HALO = 0.3
"""The width, in cells, of the ring round a suggested piece. No other ring is as wide."""

_THICKEST_OUTLINE = 0.3
_THICKEST_HALO = 0.45


class Released(NamedTuple):
    """A piece that has just left the player's hand, and where it was let go."""

    piece: str
    stance: Stance


class Tabletop:
    """The board and the tray as the window shows them. It follows a game, and never changes one."""

    def __init__(
        self,
        shell: Shell,
        puzzle: Placing[Any],
        placed: Iterable[Placement],
        aside: dict[str, Aside] | None = None,
        view: View | None = None,
    ) -> None:
        """Set out a position.

        `aside` records the tray pieces that the player has moved or turned, and is kept up to
        date. Without it, the tray is only a list of pieces, which may then be drawn smaller.
        """
        self.shell = shell
        self.puzzle = puzzle
        self.finish = chosen_finish(shell.profile).id
        """The id of the pieces' finish, such as wood."""

        self.placed = frozenset(placed)
        self.lifted: Place | None = None
        """Where the piece in the hand came from."""

        self.flights: list[Flight] = []
        """The pieces that are being animated on their way to their places."""

        self.view = view or view_of(puzzle.board, puzzle.pieces.form)
        self.area = Rect(0, 0, 0, 0)
        """The part of the window that the board and the tray share."""

        self._only_listed = aside is None
        if aside is None:
            aside = {}
        self.tray = Tray(puzzle.pieces_left(puzzle.given), aside, self.view.form, self.lies_in_tray)

    # Layout.

    @property
    def layout(self) -> TrayLayout:
        return self.tray.layout

    @property
    def preview_grid(self) -> Grid | None:
        """The board's surface, if it can be pictured in three dimensions, as a torus can."""
        surface = self.puzzle.board.surface
        if isinstance(surface, Grid) and surface.wrap in SHAPES and not surface.shift:
            return surface
        return None

    def fit(self, canvas: Canvas, area: Rect) -> None:
        """Lay out the board and the tray in an area, unless they are laid out there already."""
        if area == self.area:
            return
        self.area = area.copy()
        self.flights = []
        preview = self.preview_grid is not None
        layout = lay_out(canvas, area, self.view, self.tray.pieces, preview, self._only_listed)
        self.tray.fit(layout, canvas.inset(area, -t.GAP, -t.WIDE), self.view.bounds)

    # How pieces look. A `Look` is a function that makes the image of any shape.

    def piece(self, place: Place) -> Piece:
        return self.puzzle.pieces.by_name[name_of(place)]

    def shape(self, name: str, turn: Turn) -> Shape:
        """Return the cells of a piece after a turn."""
        return turned(turn, self.piece(name).shape, self.view.lattice)

    def solid(
        self, place: Place, cell: int, colour: RGB | None = None, lifted: bool = False
    ) -> Look:
        """Return the look of a piece with cells of `cell` pixels, in its own colour or another."""
        style = self.puzzle.style(place).lettered(self.shell.profile.settings.letters)
        if colour:
            style = style._replace(colour=colour)
        make_sprite = lifted_sprite if lifted else piece_sprite
        return lambda shape, bend: make_sprite(shape, cell, style, bend, self.finish)

    def outline(self, colour: RGB, fill: int = 0, width: float = 0.06) -> Look:
        """Return the look of an outline on the board.

        `fill` is the opacity of its inside, up to 255. `width` is in cells, and may be 0.
        """
        width = min(_THICKEST_OUTLINE, max(width, width * SMALL_CELL / self.view.cell))
        return lambda shape, bend: outline_sprite(shape, self.view.cell, colour, fill, width, bend)

    def sprite(self, place: Place, turn: Turn, cell: int, colour: RGB | None = None) -> Surface:
        """Return the image of a piece as it looks off the board."""
        return self.view.loose(self.piece(place), turn, self.solid(place, cell, colour))

    def halo(self, name: str, turn: Turn, colour: RGB, width: float = 0.16) -> Surface:
        """Return the image of a coloured ring round a tray piece. `width` is in cells."""
        cell = self.layout.tray_cell
        # Round large cells it grows no further, so that it stays within the tray's margin.
        pixels = width * min(max(cell, SMALL_CELL), self.layout.margin / GOLD_HALO)
        width = min(_THICKEST_HALO, pixels / cell)
        return self.view.loose(
            self.piece(name),
            turn,
            lambda shape, bend: halo_sprite(shape, cell, colour, width, bend),
        )

    def empty_place(self, name: str, theme: t.Theme) -> Surface:
        """Return the faint outline that a piece leaves behind in the tray."""
        cell = self.layout.tray_cell
        fill = 30
        width = min(0.2, max(0.03, 1.4 / cell))  # In cells; about 1.4 pixels.
        return self.view.loose(
            self.piece(name),
            STAY,
            lambda shape, bend: outline_sprite(shape, cell, theme.edge, fill, width, bend),
        )

    def draw(self, surface: Surface, placement: Placement, look: Look) -> list[Rect]:
        """Draw a placement on the board. Return the areas that changed."""
        return draw_piece(surface, self.view, self.piece(placement), placement, look)

    # Where pieces are.

    def in_tray(self, name: str) -> int | None:
        """Return how many copies of a piece lie in the tray, or None if there is no limit."""
        copies = self.puzzle.pieces.copies[name]
        if copies is None:
            return None
        copies -= [placement.piece for placement in self.placed].count(name)
        if self.lifted == name:
            copies -= 1
        return copies

    def lies_in_tray(self, name: str) -> bool:
        """Tell whether at least one copy of a piece is in the tray now."""
        return name in self.layout.homes and self.in_tray(name) != 0

    def stance(self, place: Place) -> Stance:
        """Return where a piece is drawn when it is at rest, on the board or in the tray."""
        if isinstance(place, Placement):
            return self.stance_at(place.piece, self.site(place))
        return self.tray.stance(place)

    def site(self, placement: Placement, at: tuple[int, int] | None = None) -> Site:
        """Return where a placement lies in the view.

        One that crosses a seam shows in several parts; the window point `at` chooses among them.
        """
        return site_of(self.view, self.piece(placement), placement, at)

    def stance_at(self, name: str, site: Site) -> Stance:
        """Return where in the window a piece is drawn, if it lies at a site of the view."""
        view = self.view
        rows, columns = extent(self.shape(name, site.turn))
        centre = view.to_window(site.corner + Vector2(columns, rows) / 2, site.chart)
        chart_to_window = view.lattice.inverse(view.upright(site.chart))
        return Stance(centre, view.cell, view.lattice.compose(chart_to_window, site.turn))

    def piece_at(self, position: tuple[int, int]) -> Place | None:
        """Return the piece at a point of the window, on the board or in the tray."""
        cell = self.view.cell_at(position)
        for placement in self.placed:
            if cell in placement.cells:
                return placement
        if cell in self.puzzle.board.free:
            return None
        return self.tray.piece_at(position)

    # Moving pieces.

    def show(self, placed: Iterable[Placement], released: Released | None = None) -> None:
        """Change to a new position, and start the pieces that differ flying to their places."""
        before = self.placed
        self.placed = frozenset(placed)
        if not self.view.rigid:
            return
        gone = sorted(before - self.placed)
        arrived = sorted(self.placed - before, key=lambda placement: min(placement.cells))
        self.flights = [flight for flight in self.flights if flight.key not in gone]
        for order, arrival in enumerate(arrived):
            source = _take_source(arrival, gone)
            if released and released.piece == arrival.piece:
                self.fly(arrival, released.stance, QUICK)
            else:
                self.fly(arrival, self.stance(source), _ARRIVAL_SECONDS, order * _STAGGER_SECONDS)
        for placement in gone:
            if released and released.piece == placement.piece:
                start = released.stance
            else:
                start = self.stance(placement)
            self.tray.settle(placement.piece)
            self.fly(placement.piece, start)

    def fly(self, place: Place, start: Stance, seconds: float = TRAVEL, delay: float = 0) -> None:
        """Animate a piece from `start` to its place, if animations are on."""
        self.land(place)
        if self.shell.profile.settings.animations and len(self.flights) < _MAX_FLIGHTS:
            end = self.stance(place)
            self.flights.append(Flight(place, start, end, self.shell.now + delay, seconds))

    def land(self, key: Hashable) -> None:
        """End any flight to this place at once."""
        self.flights = [flight for flight in self.flights if flight.key != key]

    def turn_in_tray(self, name: str, turn: Turn) -> None:
        """Set the turn of a piece in the tray, unless it is in the hand."""
        if self.lifted != name and self.view.rigid:
            before = self.stance(name)
            self.tray.put(name, turn)
            self.fly(name, before, QUICK)

    def chart_at(self, position: Vector2) -> int:
        """Return the view's chart at a point. The whole tray has one, so no piece turns in it."""
        tray = self.layout.tray
        return self.view.chart_at(Vector2(tray.center) if tray.collidepoint(position) else position)

    def match_in_tray(self, placement: Placement) -> None:
        """Turn a tray piece so that, carried straight to a placement, it will lie that way."""
        view = self.view
        lattice = view.lattice
        site = self.site(placement)
        tray_chart = self.chart_at(self.stance(placement.piece).centre)
        # On some boards, just carrying a piece turns it. Allow for that.
        carrying = lattice.compose(view.crossing(tray_chart, site.chart), view.upright(tray_chart))
        self.turn_in_tray(placement.piece, lattice.compose(lattice.inverse(carrying), site.turn))

    def tidy(self) -> None:
        """Send every tray piece back to its own place in the tray, unturned."""
        before = dict(self.tray.stances) | {flight.key: flight.start for flight in self.flights}
        self.tray.tidy()
        for name in self.layout.homes:
            if self.lies_in_tray(name) and name in before and before[name] != self.stance(name):
                self.fly(name, before[name])

    def update(self) -> bool:
        """End the flights that have arrived. Return whether any did."""
        count = len(self.flights)
        now = self.shell.now
        self.flights = [flight for flight in self.flights if now < flight.began + flight.seconds]
        return len(self.flights) != count

    def mid_turn(
        self,
        sprite: Surface,
        offset: Vector2,
        start: Stance,
        end: Stance,
        scale: float,
        left: float,
    ) -> tuple[Surface, Vector2]:
        """Return the image of a piece that is part of the way through turning, and its offset.

        `sprite` shows it as at `end`. `left` is the share of the turn from `start` that is still
        to come. `offset` runs from the point that it turns about to the image's centre.
        """
        lattice = self.view.lattice
        back_to_start = lattice.compose(start.turn, lattice.inverse(end.turn))
        return warp(sprite, offset, back_to_start, lattice.sides, scale, left)

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw the pieces that are in flight. Return the areas that changed."""
        return [self._draw_flight(surface, flight) for flight in self.flights]

    def _draw_flight(self, surface: Surface, flight: Flight) -> Rect:
        place, start, end, began, seconds = flight
        done = eased(self.shell.now, began, seconds)
        if done == 0:  # It is still waiting to leave.
            image = self.sprite(place, start.turn, start.cell)
        else:
            cell = max(start.cell, end.cell)
            scale = (start.cell + (end.cell - start.cell) * done) / cell
            sprite = self.sprite(place, end.turn, cell)
            image, _ = self.mid_turn(sprite, Vector2(), start, end, scale, 1 - done)
        return blit_centred(surface, image, start.centre.lerp(end.centre, done))


def _take_source(arrival: Placement, gone: list[Placement]) -> Place:
    """Return where a piece came from: a placement, which is removed from `gone`, or the tray."""
    for placement in gone:
        if placement.piece == arrival.piece:
            gone.remove(placement)
            return placement
    return arrival.piece
