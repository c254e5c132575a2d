"""Taking a finished solid apart and putting it together again, for someone who builds along."""

from statistics import fmean

from game.formats.solid_camera import NORMALS, Triple, centre_of
from game.geometry.lattices import UP
from game.geometry.placements import Placement
from game.play.slideshow import Slideshow
from game.puzzles.building import BuildingStep, building_steps
from game.puzzles.slides import Slide
from game.ui.drawing.animation import eased
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.words import gettext

_SECONDS = 0.7

_SPREAD = 1.1
"""When the solid is apart, each piece is further from its middle by this share."""

_ZOOM_APART = 0.62
_SLIDE_CUBES = 1.5
"""How far away a piece begins, when it slides in."""


class Replay:
    """Slides that first draw the pieces apart, and then add one each, in the worksheet's order."""

    def __init__(self, tabletop: SolidTabletop) -> None:
        self._tabletop = tabletop
        self._whole = tabletop.placed
        self._steps = building_steps(self._whole, tabletop.puzzle.given)
        self._at = 0
        self._began = tabletop.shell.now
        self.moving = True
        first = Slide(gettext("Here are the pieces, drawn apart. Next builds it, piece by piece."))
        self.slides = [first, *map(self._slide, self._steps)]

    def _slide(self, step: BuildingStep) -> Slide:
        if step.side is None:
            text = gettext("The {piece} hooks in. Loosen its neighbours to fit it.")
        elif step.side == UP:
            text = gettext("Lower the {piece} into place.")
        else:
            text = gettext("Slide the {piece} into place.")
        return Slide(text.format(piece=self._tabletop.puzzle.called(step.placement)))

    def follow(self, show: Slideshow) -> bool:
        """Set the tabletop as the slide in view has it now. Return whether anything changed."""
        tabletop = self._tabletop
        if show.at != self._at:
            self._at = show.at
            self._began = tabletop.shell.now
            self.moving = True
        if not self.moving:
            return False
        seconds = _SECONDS if tabletop.shell.profile.settings.animations else 0
        done = eased(tabletop.shell.now, self._began, seconds)
        self.moving = done < 1
        if self._at == 0:
            shifts = {piece: self._outwards(piece, _SPREAD * done) for piece in self._whole}
            self._set(self._whole, shifts, zoom=1 + (_ZOOM_APART - 1) * done)
        else:
            piece, side = self._steps[self._at - 1]
            to_come = {step.placement for step in self._steps[self._at :]}
            layers, rows, columns = NORMALS[UP if side is None else side]
            away = _SLIDE_CUBES * (1 - done)
            self._set(self._whole - to_come, {piece: (layers * away, rows * away, columns * away)})
            tabletop.newest = piece
        return True

    def end(self) -> None:
        """Put the whole solid back."""
        self._set(self._whole, {})

    def _set(
        self, placed: frozenset[Placement], shifts: dict[Placement, Triple], zoom: float = 1
    ) -> None:
        tabletop = self._tabletop
        tabletop.placed = placed
        tabletop.view.filled = tabletop.filled
        tabletop.shifts = shifts
        tabletop.newest = None
        tabletop.turntable.look(tabletop.turntable.camera, zoom)

    def _outwards(self, piece: Placement, share: float) -> Triple:
        """Return a piece's shift away from the middle of the plate."""
        axes = zip(*map(centre_of, piece.cells), strict=True)
        hub_layer, hub_row, hub_column = self._tabletop.turntable.hub
        layer, row, column = map(fmean, axes)
        height = layer - hub_layer - 0.5
        return height * share, (row - hub_row) * share, (column - hub_column) * share
