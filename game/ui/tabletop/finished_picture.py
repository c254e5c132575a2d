"""The end of a picture level: its pieces melt into a figure, which then moves once."""

from pygame import Rect, Surface, Vector2

from game.formats.art.living import LivingFigure, figure_of
from game.formats.level_file import Level
from game.geometry.colours import RGB
from game.geometry.shapes import Shape
from game.ui.drawing.figures import MOTION_SECONDS, FigureSpot, draw_figure, spot_within
from game.ui.drawing.supersampling import Supersampled
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.words import gettext

# When each stage begins and ends, in seconds after the last piece has landed.
_PIECES_MERGE = (0.3, 0.75)
_BOARD_FADES = (0.5, 0.85)
_FIGURE_APPEARS = (0.8, 1.2)
_BLOT_FADES = (1.0, 1.3)
_FIGURE_SETTLES = (1.25, 1.65)
_MOTION = (1.65, 1.65 + MOTION_SECONDS)

_MARGIN = 0.1
"""The share of the card that is left round the figure on each side, for it to move in."""

_BUTTON_WIDTH = 130


class FinishedPicture:
    """Covers the board with a card that shows the level's figure, while the ending is shown.

    A click on it repeats the motion, and a button on it brings the pieces back.
    """

    def __init__(self, screen: Screen, tabletop: Tabletop, level: Level) -> None:
        self._screen = screen
        self._tabletop = tabletop
        self._figure = figure_of(level) if level.figure else None
        self._began: float | None = None
        """When the figure began to appear. It is None while the pieces are shown."""

        self._put_away = False
        self._card = Rect(0, 0, 0, 0)
        self._board_image: Surface | None = None
        """How the card's area looked with the pieces on it."""

        self.animating = False

    @property
    def shown(self) -> bool:
        """Whether it covers the board, so that no piece can be picked up."""
        return self._began is not None

    def update(self) -> None:
        """Leave the figure at rest once its motion is over."""
        if self.animating and self._seconds() >= _MOTION[1]:
            self.animating = False
            self._screen.repaint()

    def paint(self, canvas: Canvas, shows_ending: bool, may_move: bool) -> None:
        """Paint the card over the board, if this is a picture and it is finished."""
        if not shows_ending:
            self._put_away = False
        if not self._figure or not shows_ending or self._put_away or self._tabletop.flights:
            self._began = None
            self.animating = False
            return
        shell = self._screen.shell
        if self._began is None:
            self._began = shell.now
            self.animating = True
        if not (may_move and shell.profile.settings.animations):
            self.animating = False
        self._card = self._card_area(canvas)
        if not canvas.blind:
            self._paint_card(canvas, self._figure)
        canvas.target("figure", self._card, self._move_again, t.WIDE)
        corner = canvas.cut(canvas.inset(self._card, t.GAP), "bottom", t.BUTTON_HEIGHT - t.GAP)
        # Translators: a button that puts a finished picture away, to show its pieces again.
        command = Command("pieces", gettext("Pieces"), "grid", self._show_pieces)
        canvas.button(canvas.cut(corner, "left", _BUTTON_WIDTH), command, t.SMALL)

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw this moment of the melting or of the motion, and return the areas drawn on."""
        if not (self.animating and self._figure):
            return []
        figure = self._figure
        view = self._tabletop.view
        on_board = FigureSpot(view.to_window(Vector2()), view.cell)
        drawn = []
        if self._board_image and self._share(_BOARD_FADES) < 1:
            drawn.append(
                _blit_faded(surface, self._board_image, self._card, 1 - self._share(_BOARD_FADES))
            )
        if self._share(_BLOT_FADES) < 1:
            blot = _blot(tuple(self._tabletop.puzzle.board.free), view.cell, figure.main_colour[:3])
            strength = self._share(_PIECES_MERGE) - self._share(_BLOT_FADES)
            drawn.append(_blit_faded(surface, blot, on_board.origin, strength))
        if self._share(_FIGURE_APPEARS):
            at_rest = self._resting_spot(figure)
            settled = _smoothed(self._share(_FIGURE_SETTLES))
            spot = FigureSpot(
                on_board.origin.lerp(at_rest.origin, settled),
                on_board.cell + (at_rest.cell - on_board.cell) * settled,
            )
            alpha = round(255 * self._share(_FIGURE_APPEARS))
            drawn.append(draw_figure(surface, figure, spot, self._share(_MOTION), alpha))
        return drawn

    def _paint_card(self, canvas: Canvas, figure: LivingFigure) -> None:
        self._board_image = None
        if self.animating:
            self._board_image = canvas.surface.subsurface(self._card).copy()
        theme = canvas.theme
        canvas.surface.fill(theme.page, self._card)
        canvas.box(self._card, t.mix(theme.card, theme.accent, 0.16), t.WIDE)
        if not self.animating:
            draw_figure(canvas.surface, figure, self._resting_spot(figure))

    def _card_area(self, canvas: Canvas) -> Rect:
        """Return the room beside or above the tray, which has the board in it."""
        tabletop = self._tabletop
        tray = tabletop.layout.tray
        board = canvas.inset(tabletop.view.bounds, -t.GAP)
        area = tabletop.area
        if tray.left >= tabletop.view.bounds.right:
            right = tray.left - canvas.px(t.WIDE)
            left = max(area.left, 2 * board.centerx - right - canvas.px(t.MARGIN))
            card = Rect(left, tray.top, right - left, tray.height)
        else:
            card = Rect(tray.left, area.top, tray.width, tray.top - canvas.px(t.WIDE) - area.top)
        return card.union(board).clip(canvas.rect)

    def _resting_spot(self, figure: LivingFigure) -> FigureSpot:
        card = self._card
        room = card.inflate(-2 * _MARGIN * card.width, -2 * _MARGIN * card.height)
        return spot_within(figure, room)

    def _seconds(self) -> float:
        return self._screen.shell.now - (self._began or 0)

    def _share(self, stage: tuple[float, float]) -> float:
        """Return how much of a stage has passed, from 0 to 1."""
        start, end = stage
        return min(1, max(0, (self._seconds() - start) / (end - start)))

    def _move_again(self) -> None:
        if not self.animating:
            self._began = self._screen.shell.now - _MOTION[0]
            self.animating = True

    def _show_pieces(self) -> None:
        self._put_away = True


def _smoothed(share: float) -> float:
    """Ease a share from 0 to 1, so that it starts and ends slowly."""
    return share * share * (3 - 2 * share)


def _blit_faded(surface: Surface, image: Surface, corner: Rect | Vector2, strength: float) -> Rect:
    faded = image.copy()
    faded.set_alpha(round(255 * strength))
    return surface.blit(faded, corner)


@cached
def _blot(cells: Shape, cell: int, colour: RGB) -> Surface:
    """Draw the cells of a board as one soft shape."""
    image = Supersampled(cells, cell, colour)
    image.fill(colour, inset=0, radius=0.45)
    return image.finish()
