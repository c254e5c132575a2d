"""What the play screen needs of a way to make moves: placing, painting or shifting."""

from typing import Any

from pygame import Rect, Surface
from pygame.event import Event

from game.geometry.placements import Placement
from game.play.game import Game
from game.puzzles.placing import Placing
from game.puzzles.scene import Scene
from game.ui.tabletop.tabletop import Tabletop
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen


class Gesture:
    """It owns what is not game state: what is in the hand, and what is still on its way."""

    def __init__(self, screen: Screen, game: Game[Any]) -> None:
        self.screen, self.shell, self.game = screen, screen.shell, game
        self.tabletop = self._tabletop()

    def _tabletop(self) -> Tabletop:
        """Unless pieces are placed, the tray is a list of those to make."""
        puzzle = self.game.puzzle
        return Tabletop(self.shell, Placing(puzzle.board, puzzle.pieces), ())

    @property
    def shows_ending(self) -> bool:
        return self.game.finished and not (self.busy or self.game.playing_on)

    @property
    def busy(self) -> bool:
        """Whether something is in hand or being shown, so that the ending must wait."""
        raise NotImplementedError

    @property
    def animating(self) -> bool:
        return False

    def handle(self, event: Event) -> bool:
        """True if the event was the gesture's."""
        raise NotImplementedError

    def cancel(self) -> None:
        """Let go, without changing the game."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """The window lost the focus or changed size."""
        self.cancel()

    def show(self, state: Any) -> None:
        """The position has changed."""

    def point_out(self, placement: Placement) -> None:
        """A hint has reached its ghost."""

    def update(self) -> None:
        """Called every frame."""

    def commands(self) -> list[Command]:
        """Its own buttons."""
        return []

    def prompt(self) -> str | None:
        """What to do with what is in hand."""
        return None

    def scene(self) -> Scene | None:
        """What stands on the board just now, if that is not the tabletop's own pieces."""
        return None

    def paint(self, canvas: Canvas, active: bool) -> None:
        """Draw its own marks and, if `active`, register what the keys can reach."""

    def overlay(self, surface: Surface) -> list[Rect]:
        return []
