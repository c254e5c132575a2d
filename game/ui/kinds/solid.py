"""The presenter of a tiling that is a solid."""

from game.formats.solid_camera import Camera
from game.geometry.lattices import cube
from game.ui.kinds.example import Example, ExampleStep
from game.ui.kinds.presenter import Remark
from game.ui.kinds.tiling import TilingPresenter
from game.ui.tabletop.gestures.builder import Builder
from game.ui.toolkit.canvas import Command
from game.words import gettext

_EXAMPLE = Example(
    {"board": "2x2x3", "pieces": "L4:3"},
    [
        ExampleStep(
            [],
            gettext("Drag a piece over the solid. A pale copy shows where it will rest."),
            subject=0,
            fitted=(cube(0, 0, 0), cube(0, 0, 1), cube(0, 0, 2), cube(0, 1, 0)),
        ),
        ExampleStep(
            [],
            gettext("The wheel, or a tap on the piece, tries the next way that it fits."),
            subject=0,
            fitted=(cube(0, 0, 0), cube(0, 0, 1), cube(0, 0, 2), cube(1, 0, 0)),
        ),
        ExampleStep(
            ["L4 0,0,0 east up"],
            gettext("Drag beside the solid to turn it round, and look behind."),
            camera=Camera(spin=125),
        ),
    ],
)


class SolidPresenter(TilingPresenter):
    """Presents a solid on its turntable."""

    gesture: Builder
    make_gesture = Builder
    example = _EXAMPLE
    rules_name = "solid"

    def tip(self) -> Remark:
        if self.game.dead and self.game.total != 0:
            return Remark(gettext("No piece you have left can fill the striped cubes."), "bad")
        return super().tip()

    def _how_to_play(self) -> str:
        if not self.game.state:
            return gettext("Drag a piece over the solid. A pale copy shows where it will rest.")
        if self.gesture.shell.using_touch:
            return gettext("Tap a placed piece for its next way. Drag beside the solid to turn it.")
        return gettext("Next way: wheel or Space  ·  Turn the solid: drag, or Shift and arrows")

    def encores(self) -> list[Command]:
        # Translators: a button that shows how a finished solid is built, piece by piece.
        return [Command("take-apart", gettext("Take apart"), "cube", self.gesture.take_apart)]
