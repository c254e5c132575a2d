"""The interface between the play screen and a way of making moves, such as placing or painting."""

from typing import Any

from pygame import Rect, Surface
from pygame.event import Event

from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import Place, Placing
from game.puzzles.scene import Scene
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen

CLICK_PIXELS = 6
"""A press is a click, and not a drag, while the pointer stays within this distance."""


class Gesture:
    """Turns the player's input into moves of a game.

    A gesture holds whatever is not yet part of the game, such as the piece in the hand or a
    half-drawn stroke.
    """

    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.game = game
        self.tabletop = self._make_tabletop()

    def _make_tabletop(self) -> Tabletop:
        """Make a tabletop with an empty board, and a tray that only lists the pieces.

        A gesture that places pieces overrides this.
        """
        puzzle = self.game.puzzle
        return Tabletop(self.shell, Placing(puzzle.board, puzzle.pieces), placed=())

    @property
    def shows_ending(self) -> bool:
        """Whether the card that ends the game is on show, in place of the tray."""
        return self.game.finished and not self.busy and not self.game.playing_on

    @property
    def busy(self) -> bool:
        """Whether something is in the hand or being replayed, so that the ending must wait."""
        raise NotImplementedError

    @property
    def animating(self) -> bool:
        """Whether `overlay` must be drawn again in each frame, even with no input."""
        return False

    @property
    def takes_letters(self) -> bool:
        """Whether letter keys are for this gesture just now, and are not shortcuts."""
        return False

    def handle(self, event: Event) -> bool:
        """Act on an event. Return True if it was used up, and the screen should ignore it."""
        raise NotImplementedError

    def move_view(self, event: Event) -> bool:
        """Act on an event that only changes the view. Return True if it was used up.

        This comes before `handle`, and is called during slides and the ending too.
        """
        return False

    def cancel(self) -> None:
        """Abandon any half-made move, without changing the game."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """Stop what is under way, because the window lost the focus or changed size."""
        self.cancel()

    def show(self, state: Any) -> None:
        """Follow the game to a new position."""

    def point_out(self, placement: Placement) -> None:
        """Get ready for the placement that a hint has just shown."""

    def update(self) -> None:
        """Do any work that is due. This is called in every frame."""

    def commands(self) -> list[Command]:
        """Return the buttons that this gesture adds to the screen."""
        return []

    def piece_for_button(self, button_id: object) -> Place | None:
        """Return the piece that one of those buttons would act on, unless it is in the hand."""
        return None

    def ending_commands(self) -> list[Command]:
        """Return the buttons that it shows instead while the game's ending is on show."""
        return []

    def prompt(self) -> str | None:
        """Tell the player how to finish a half-made move. Return None if there is none."""
        return None

    def pencilled(self) -> list[Placement]:
        """Return the placed pieces that the player has put in pencil."""
        return []

    def scene(self) -> Scene | None:
        """Return what to draw on the board, or None to draw the tabletop's own pieces."""
        return None

    def paint(self, canvas: Canvas, active: bool) -> None:
        """Paint this gesture's marks. If `active`, also register the keyboard's targets."""

    def overlay(self, surface: Surface) -> list[Rect]:
        """Draw what is moving, over the painted screen. Return the areas that changed."""
        return []
