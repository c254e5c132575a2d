"""The board and the tray with their pieces: where each is, and how it gets there."""

from collections.abc import Hashable, Iterable
from typing import Any

from pygame import Rect, Surface, Vector2

from game.geometry.colours import RGB
from game.geometry.lattices import Turn
from game.geometry.placements import Placement
from game.geometry.shapes import Shape, extent, turned
from game.geometry.surfaces import Grid
from game.play.session import Aside
from game.puzzles.placing import Place, Placing, name_of
from game.ui.drawing.animation import QUICK, TRAVEL, Flight, Stance, eased, warp
from game.ui.drawing.sprites import lifted_sprite, outline_sprite, piece_sprite
from game.ui.drawing.surface_preview import SHAPES
from game.ui.drawing.views import view_of
from game.ui.drawing.views.flat import Look, Site
from game.ui.drawing.views.sites import draw_piece, site_of
from game.ui.tabletop.tray import Tray
from game.ui.tabletop.tray_layout import TrayLayout, lay_out
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.primitives import blit_centred
from game.ui.toolkit.shell import Shell

_STAGGER = 0.07
_MAX_FLIGHTS = 40


class Tabletop:
    def __init__(
        self,
        shell: Shell,
        puzzle: Placing[Any],
        placed: Iterable[Placement],
        aside: dict[str, Aside] | None = None,
    ) -> None:
        """Without `aside`, the pieces are only listed, and not handled."""
        self.shell, self.puzzle, self._listed = shell, puzzle, aside is None
        self.placed = frozenset(placed)
        self.lifted: Place | None = None
        """What is in the hand: a piece from the board, or the name of one from the tray."""

        self.flights: list[Flight] = []
        self.view = view_of(puzzle.board, puzzle.pieces.form)
        pieces, aside = puzzle.pieces_left(puzzle.given), {} if aside is None else aside
        self.tray = Tray(pieces, aside, self.view.form, self.lies_in_tray)
        self.area = Rect(0, 0, 0, 0)

    @property
    def layout(self) -> TrayLayout:
        return self.tray.layout

    def shape(self, name: str, turn: Turn) -> Shape:
        return turned(turn, self.puzzle.pieces.by_name[name].shape, self.view.lattice)

    def solid(
        self, place: Place, cell: int, colour: RGB | None = None, lifted: bool = False
    ) -> Look:
        style = self.puzzle.style(place).lettered(self.shell.profile.settings.letters)
        style = style._replace(colour=colour or style.colour)
        draw = lifted_sprite if lifted else piece_sprite
        return lambda shape, bend: draw(shape, cell, style, bend)

    def outline(self, colour: RGB, fill: int = 0, width: float = 0.06) -> Look:
        width = width and min(0.3, max(width, width * 30 / self.view.cell))  # on small cells too
        return lambda shape, bend: outline_sprite(shape, self.view.cell, colour, fill, width, bend)

    def sprite(self, place: Place, turn: Turn, cell: int, colour: RGB | None = None) -> Surface:
        """A piece as it looks off the board."""
        look = self.solid(place, cell, colour)
        return self.view.loose(self.puzzle.pieces.by_name[name_of(place)], turn, look)

    def in_tray(self, name: str) -> int | None:
        """The copies lying in the tray; None for any number."""
        copies = self.puzzle.pieces.copies[name]
        away = sum(placement.piece == name for placement in self.placed) + (self.lifted == name)
        return None if copies is None else copies - away

    def lies_in_tray(self, name: str) -> bool:
        return name in self.layout.homes and self.in_tray(name) != 0

    def stance(self, place: Place) -> Stance:
        if isinstance(place, Placement):
            return self.stance_at(place.piece, self.site(place))
        return self.tray.stance(place)

    def site(self, placement: Placement, at: tuple[int, int] | None = None) -> Site:
        return site_of(self.view, self.puzzle.pieces.by_name[placement.piece], placement, at)

    def stance_at(self, name: str, site: Site) -> Stance:
        view, half = self.view, Vector2(extent(self.shape(name, site.turn))[::-1]) / 2
        turn = self.view.lattice.compose(
            self.view.lattice.inverse(view.upright(site.chart)), site.turn
        )
        return Stance(view.to_window(site.corner + half, site.chart), view.cell, turn)

    def draw(self, surface: Surface, placement: Placement, look: Look) -> list[Rect]:
        return draw_piece(
            surface, self.view, self.puzzle.pieces.by_name[placement.piece], placement, look
        )

    def piece_at(self, position: tuple[int, int]) -> Place | None:
        cell = self.view.cell_at(position)
        on_board = next((placement for placement in self.placed if cell in placement.cells), None)
        return on_board or (
            None if cell in self.puzzle.board.free else self.tray.piece_at(position)
        )

    def show(self, placed: Iterable[Placement], released: tuple[str, Stance] | None = None) -> None:
        """Change to a new position. `released` is a piece that has just left the hand."""
        before, self.placed = self.placed, frozenset(placed)
        if not self.view.rigid:
            return
        gone = sorted(before - self.placed)
        self.flights = [flight for flight in self.flights if flight.key not in gone]
        for order, arrival in enumerate(sorted(self.placed - before, key=lambda p: min(p.cells))):
            source = next((p for p in gone if p.piece == arrival.piece), None)
            if source:
                gone.remove(source)
            if released and released[0] == arrival.piece:
                self.fly(arrival, released[1], QUICK)
            else:
                self.fly(
                    arrival, self.stance(source or arrival.piece), TRAVEL * 1.4, order * _STAGGER
                )
        for placement in gone:
            from_hand = released is not None and released[0] == placement.piece
            start = released[1] if released and from_hand else self.stance(placement)
            self.tray.settle(placement.piece)
            self.fly(placement.piece, start)

    def fly(self, place: Place, start: Stance, seconds: float = TRAVEL, delay: float = 0) -> None:
        self.land(place)
        if self.shell.profile.settings.animations and len(self.flights) < _MAX_FLIGHTS:
            end = self.stance(place)
            self.flights.append(Flight(place, start, end, self.shell.now + delay, seconds))

    def turn_in_tray(self, name: str, turn: Turn) -> None:
        if self.lifted != name and self.view.rigid:
            before = self.stance(name)
            self.tray.put(name, turn)
            self.fly(name, before, QUICK)

    def match_in_tray(self, placement: Placement) -> None:
        """Turn a tray piece so that, carried straight there, it lies like this placement."""
        site, start = self.site(placement), self.view.chart_at(self.stance(placement.piece).centre)
        carrying = self.view.lattice.compose(
            self.view.crossing(start, site.chart), self.view.upright(start)
        )
        self.turn_in_tray(
            placement.piece,
            self.view.lattice.compose(self.view.lattice.inverse(carrying), site.turn),
        )

    def tidy(self) -> None:
        before = dict(self.tray.stances) | {f.key: f.start for f in self.flights}
        self.tray.tidy()
        for name in filter(self.lies_in_tray, self.layout.homes):
            if before.get(name, self.stance(name)) != self.stance(name):
                self.fly(name, before[name])

    def land(self, key: Hashable) -> None:
        self.flights = [flight for flight in self.flights if flight.key != key]

    def update(self) -> bool:
        """End the flights that have arrived. True if any did."""
        flying = len(self.flights)
        self.flights = [f for f in self.flights if self.shell.now < f.began + f.seconds]
        return len(self.flights) != flying

    def warp(
        self,
        sprite: Surface,
        offset: Vector2,
        start: Stance,
        end: Stance,
        scale: float,
        left: float,
    ) -> tuple[Surface, Vector2]:
        lattice = self.view.lattice
        undo = lattice.compose(start.turn, lattice.inverse(end.turn))
        return warp(sprite, offset, undo, lattice.sides, scale, left)

    def overlay(self, surface: Surface) -> list[Rect]:
        drawn = []
        for place, start, end, began, seconds in self.flights:
            done = eased(self.shell.now, began, seconds)
            cell = max(start.cell, end.cell)
            scale = (start.cell + (end.cell - start.cell) * done) / cell
            if not done:  # still waiting for its turn to leave
                image = self.sprite(place, start.turn, start.cell)
            else:
                sprite = self.sprite(place, end.turn, cell)
                image, _ = self.warp(sprite, Vector2(), start, end, scale, 1 - done)
            drawn.append(blit_centred(surface, image, start.centre.lerp(end.centre, done)))
        return drawn

    def fit(self, canvas: Canvas, area: Rect) -> None:
        if area != self.area:
            self.area, self.flights = area.copy(), []
            surface = self.puzzle.board.surface
            preview = isinstance(surface, Grid) and surface.wrap in SHAPES and not surface.shift
            layout = lay_out(canvas, area, self.view, self.tray.pieces, preview, self._listed)
            self.tray.fit(layout, canvas.inset(area, -t.GAP, -t.WIDE), self.view.bounds)
