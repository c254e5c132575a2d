"""The tabletop of a solid, whose pieces are cubes in the tray and on the turntable."""

from collections.abc import Iterable, Mapping
from typing import Any

from pygame import Surface, Vector2

from game.formats.solid_camera import Triple
from game.geometry.colours import RGB
from game.geometry.lattices import CUBES, STAY, Cell, Turn
from game.geometry.placements import Placement
from game.play.marks import Marks
from game.play.session import Aside
from game.puzzles.placing import Place, Placing, name_of
from game.ui.drawing.animation import TRAVEL, Stance, warp
from game.ui.drawing.cube_drawing import loose_sprite, shadow_sprite
from game.ui.drawing.views.solid import SolidView
from game.ui.tabletop.highlights import Highlights
from game.ui.tabletop.tabletop import Released, Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.shell import Shell


class SolidTabletop(Tabletop):
    """A stance's turn is as the player sees it, so a piece lies in the tray as it would land."""

    view: SolidView

    def __init__(
        self,
        shell: Shell,
        puzzle: Placing[Any],
        placed: Iterable[Placement],
        aside: dict[str, Aside],
    ) -> None:
        super().__init__(shell, puzzle, placed, aside, SolidView(puzzle.board))
        self.turntable = self.view.turntable
        self.view.filled = self.filled
        self.marks = Marks()
        self.highlights = Highlights()
        """Those with which it was last painted."""

        self.landing: Placement | None = None
        """Where the piece in the hand would rest."""

        self.cursor: Cell | None = None
        """The cube that the keys, or the card of marks, are at."""

        self.shifts: Mapping[Placement, Triple] = {}
        """How far pieces are from their places, while the solid is taken apart and replayed."""

        self.newest: Placement | None = None
        """The piece that a replay has just added."""

    @property
    def filled(self) -> frozenset[Cell]:
        return frozenset(cell for piece in self.placed for cell in piece.cells)

    def as_seen(self, turn: Turn) -> Turn:
        """Return the turn in the tray that looks like a turn on the turntable, as it stands."""
        return CUBES.compose(self.turntable.camera.quarter_turn, turn)

    def on_turntable(self, seen: Turn) -> Turn:
        """Return the turn on the turntable that looks like a turn in the tray."""
        return CUBES.compose(CUBES.inverse(self.turntable.camera.quarter_turn), seen)

    def sprite(self, place: Place, turn: Turn, cell: int, colour: RGB | None = None) -> Surface:
        style = self.puzzle.style(place).lettered(self.shell.profile.settings.letters)
        shape = self.shape(name_of(place), turn)
        return loose_sprite(shape, cell, colour or style.colour, style.name)

    def halo(self, name: str, turn: Turn, colour: RGB, width: float = 0.16) -> Surface:
        cell = self.layout.tray_cell
        return shadow_sprite(self.shape(name, turn), cell, colour, 2 + round(0.5 * width * cell))

    def empty_place(self, name: str, theme: t.Theme) -> Surface:
        colour = t.mix(theme.card, theme.edge, 0.3)
        return shadow_sprite(self.shape(name, STAY), self.layout.tray_cell, colour)

    def stance(self, place: Place) -> Stance:
        if not isinstance(place, Placement):
            return super().stance(place)
        xs, ys = zip(*map(self.turntable.centre_of, place.cells), strict=True)
        centre = Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2
        return Stance(centre, max(1, round(self.turntable.cube)), self.as_seen(place.pose.turn))

    def show(self, placed: Iterable[Placement], released: Released | None = None) -> None:
        super().show(placed, released)
        self.view.filled = self.filled

    def fly(self, place: Place, start: Stance, seconds: float = TRAVEL, delay: float = 0) -> None:
        """Animate a piece, unless it is dropped where its ghost is: that only turns solid."""
        if isinstance(place, Placement) and start.centre == self.stance(place).centre:
            self.land(place)
        else:
            super().fly(place, start, seconds, delay)

    def match_in_tray(self, placement: Placement) -> None:
        self.turn_in_tray(placement.piece, self.as_seen(placement.pose.turn))

    def mid_turn(
        self,
        sprite: Surface,
        offset: Vector2,
        start: Stance,
        end: Stance,
        scale: float,
        left: float,
    ) -> tuple[Surface, Vector2]:
        """Only scale the image, since a flat picture cannot show a solid piece turning."""
        return warp(sprite, offset, STAY, CUBES.sides, scale, left)
