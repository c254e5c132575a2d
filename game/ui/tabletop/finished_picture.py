"""The end of a picture level.

The pieces melt into a figure, which moves once and then takes its place in its region's scene.
All that is shown on a *stage*, which covers the board and the tray.
"""

from typing import Any

from pygame import Rect, Surface, Vector2

from game.formats.art.living import LivingFigure, figure_of
from game.geometry.colours import RGB
from game.geometry.shapes import Shape
from game.play.game import Game
from game.ui.drawing.album_pages import AlbumPage, album_pages, paint_page, plain_colour
from game.ui.drawing.figures import MOTION_SECONDS, FigureSpot, draw_figure, spot_within
from game.ui.drawing.supersampling import Supersampled
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit import theme as t
from game.ui.toolkit.cache import cached
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.words import gettext, pgettext

# When each step begins and ends, in seconds after the finish.
_PIECES_MERGE = (0.4, 0.8)
_TABLE_FADES = (0.7, 1.05)
_FIGURE_APPEARS = (0.9, 1.3)
_BLOT_FADES = (1.05, 1.35)
_TO_THE_MIDDLE = (1.25, 1.75)
_MOTION = (1.7, 1.7 + MOTION_SECONDS)
_TO_ITS_PLACE = (_MOTION[1], _MOTION[1] + 0.8)

_VEIL = 0.8
"""How much of the scene is hidden while the figure is large."""

_MARGIN = 0.09
"""The share of the stage that is left round the large figure on each side, for it to move in."""

_WIDEST_STAGE = 2.7  # times its height
_ENDING_HEIGHT = 104


class FinishedPicture:
    """Shows a level's figure in place of its pieces, once the player has finished it."""

    def __init__(self, screen: Screen, tabletop: Tabletop, game: Game[Any]) -> None:
        self._screen = screen
        self._tabletop = tabletop
        self._game = game
        self._figure = figure_of(game.level) if game.level.figure else None
        self._began: float | None = None
        """When the pieces began to melt. It is None while they are shown."""

        self._ends = 0.0
        """How many seconds after that the figure is at rest."""

        self._is_repeat = False
        self._wants_pieces = False
        self._stage = Rect(0, 0, 0, 0)
        self._in_scene: FigureSpot | None = None
        """The figure's place in its scene, if it has one."""

        self._table = Rect(0, 0, 0, 0)
        self._table_image: Surface | None = None
        """How the board and the tray looked before the stage covered them."""

        self.animating = False

    @property
    def shown(self) -> bool:
        """Whether it covers the board, so that no piece can be picked up."""
        return self._began is not None

    def commands(self) -> list[Command]:
        """Return the button that changes between the figure and the pieces, if there is one."""
        if self._wants_pieces:
            # Translators: a button that shows the drawing that a finished board turns into.
            label = pgettext("a finished drawing", "Picture")
            return [Command("pieces", label, "picture", self._toggle_pieces)]
        if self.shown:
            # Translators: a button that puts a finished picture away, to show its pieces again.
            return [Command("pieces", gettext("Pieces"), "tidy", self._toggle_pieces)]
        return []

    def update(self) -> None:
        """Leave the figure at rest once its time is up."""
        if self.animating and self._seconds() >= self._ends:
            self.animating = False
            self._screen.repaint()

    def paint(self, canvas: Canvas, shows_ending: bool, may_move: bool) -> Rect | None:
        """Paint the stage, if this is a picture that the player has finished.

        Returns the strip that is then left for the ending's words and buttons.
        """
        is_earned = shows_ending and not self._game.history.used_solve()
        if not is_earned:
            self._wants_pieces = False
        if not self._figure or not is_earned or self._wants_pieces:
            self._began = None
            self.animating = False
            return None
        strip = self._lay_out(canvas)
        page = self._find_place()
        shell = self._screen.shell
        if self._began is None:
            self._start(seconds=0, ends=_TO_ITS_PLACE[1] if page else _MOTION[1])
        if not (may_move and shell.profile.settings.animations):
            self.animating = False
        if not canvas.blind:
            self._paint_stage(canvas, self._figure, page)
            canvas.card(strip, radius=t.WIDE)
        canvas.target("figure", self._stage, self._move_again, t.WIDE)
        return strip

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw this moment of the change or of the motion, and return the areas drawn on."""
        figure = self._figure
        if not (self.animating and figure):
            return []
        if self._is_repeat:
            return [draw_figure(surface, figure, self._at_rest(figure), self._share(_MOTION))]
        drawn = []
        if self._in_scene:
            veil = Surface(self._stage.size)
            veil.fill(self._screen.shell.theme.page)
            strength = _VEIL * (1 - self._share(_TO_ITS_PLACE))
            drawn.append(_blit_faded(surface, veil, self._stage, strength))
        if self._table_image and self._share(_TABLE_FADES) < 1:
            strength = 1 - self._share(_TABLE_FADES)
            drawn.append(_blit_faded(surface, self._table_image, self._table, strength))
        view = self._tabletop.view
        spot = FigureSpot(view.to_window(Vector2()), view.cell)
        if self._share(_BLOT_FADES) < 1:
            blot = _blot(tuple(self._game.puzzle.board.free), view.cell, figure.main_colour[:3])
            strength = self._share(_PIECES_MERGE) - self._share(_BLOT_FADES)
            drawn.append(_blit_faded(surface, blot.copy(), spot.origin, strength))
        if self._share(_FIGURE_APPEARS):
            spot = _on_the_way(spot, self._in_the_middle(figure), self._share(_TO_THE_MIDDLE))
            spot = _on_the_way(spot, self._at_rest(figure), self._share(_TO_ITS_PLACE))
            alpha = round(255 * self._share(_FIGURE_APPEARS))
            drawn.append(draw_figure(surface, figure, spot, self._share(_MOTION), alpha))
        return drawn

    def _lay_out(self, canvas: Canvas) -> Rect:
        """Divide the table between the stage and the ending's strip, and return the strip."""
        self._table = canvas.inset(self._tabletop.area, -t.GAP).clip(canvas.rect)
        stage = self._tabletop.area.copy()
        widest = _WIDEST_STAGE * (stage.height - canvas.px(_ENDING_HEIGHT + t.GAP))
        stage.inflate_ip(min(0, widest - stage.width), 0)
        strip = canvas.cut(stage, "bottom", _ENDING_HEIGHT, t.GAP)
        self._stage = stage
        return strip

    def _find_place(self) -> AlbumPage | None:
        """Note the figure's place in its scene, and return that page of the album, if any."""
        catalog = self._screen.shell.profile.catalog
        for page in album_pages(catalog):
            if page.region_id and self._game.level.id in page.level_ids:
                spots = {each.level.id: each.spot for each in page.pictures(self._stage, catalog)}
                self._in_scene = spots[self._game.level.id]
                return page
        return None

    def _paint_stage(self, canvas: Canvas, figure: LivingFigure, page: AlbumPage | None) -> None:
        self._table_image = None
        if self.animating and self._share(_TABLE_FADES) < 1:
            self._table_image = canvas.surface.subsurface(self._table).copy()
        canvas.surface.fill(canvas.theme.page, self._table)
        if page:
            profile = self._screen.shell.profile
            paint_page(canvas, self._stage, page, profile, without={self._game.level.id})
        else:
            canvas.box(self._stage, plain_colour(canvas.theme), t.WIDE)
        if not self.animating:
            draw_figure(canvas.surface, figure, self._at_rest(figure))

    def _in_the_middle(self, figure: LivingFigure) -> FigureSpot:
        stage = self._stage
        room = stage.inflate(-2 * _MARGIN * stage.width, -2 * _MARGIN * stage.height)
        return spot_within(figure, room)

    def _at_rest(self, figure: LivingFigure) -> FigureSpot:
        return self._in_scene or self._in_the_middle(figure)

    def _start(self, seconds: float, ends: float) -> None:
        """Play the steps that lie between two times."""
        self._began = self._screen.shell.now - seconds
        self._ends = ends
        self._is_repeat = seconds > 0
        self.animating = True

    def _seconds(self) -> float:
        return self._screen.shell.now - (self._began or 0)

    def _share(self, step: tuple[float, float]) -> float:
        """Return how much of a step has passed, from 0 to 1."""
        start, end = step
        return min(1, max(0, (self._seconds() - start) / (end - start)))

    def _move_again(self) -> None:
        if not self.animating:
            self._start(*_MOTION)

    def _toggle_pieces(self) -> None:
        self._wants_pieces = not self._wants_pieces


def _on_the_way(start: FigureSpot, end: FigureSpot, share: float) -> FigureSpot:
    """Return where a figure is after a share of a trip's time. It starts and arrives slowly."""
    eased = share * share * (3 - 2 * share)
    cell = start.cell + (end.cell - start.cell) * eased
    return FigureSpot(start.origin.lerp(end.origin, min(1, eased)), cell)


def _blit_faded(surface: Surface, image: Surface, corner: Rect | Vector2, strength: float) -> Rect:
    """Draw an image with a strength from 0 to 1. The image stays faded afterwards."""
    if strength < 1:  # SDL is ten times slower with an alpha of 255 than with none
        image.set_alpha(min(254, round(255 * strength)))
    return surface.blit(image, corner)


@cached
def _blot(cells: Shape, cell: int, colour: RGB) -> Surface:
    """Draw the cells of a board as one soft shape."""
    image = Supersampled(cells, cell, colour)
    image.fill(colour, inset=0, radius=0.45)
    return image.finish()
