"""The interface through which a screen uses the app that shows it."""

from typing import Protocol

from game.play.players import Player, Players
from game.play.profile import Profile
from game.play.solver_client import SolverClient
from game.ui.toolkit import theme as t
from game.ui.toolkit.routes import Route


class Shell(Protocol):
    """What a screen may read from the app, and ask it to do."""

    profile: Profile
    """The player's settings, progress and levels."""

    players: Players
    """Everyone who plays on this computer."""

    solver: SolverClient

    now: float
    """The time at which this frame began, in seconds."""

    active: bool
    """Whether the window has the focus."""

    pointer: tuple[int, int]
    """Where the mouse last was, in pixels."""

    using_keyboard: bool
    """Whether the last input came from the keyboard."""

    using_touch: bool
    """Whether the last press came from a finger. SDL reports those as mouse events."""

    @property
    def theme(self) -> t.Theme:
        """The light or the dark colours, as the settings say."""

    def go(self, route: Route, *, replace: bool = False) -> None:
        """Open a route's screen over the current one, or with `replace`, in its place.

        If the screen cannot be opened, a notice says why.
        """

    def back(self) -> None:
        """Close the current screen, and return to the one under it."""

    def notify(self, message: str) -> None:
        """Show a message over the screen for a few seconds."""

    def sound(self, name: str) -> None:
        """Play a sound, unless sounds are switched off."""

    def change_settings(self, **changes: bool | str) -> None:
        """Change some settings, apply them and save them."""

    def switch_player(self, player: Player) -> None:
        """Close every screen, and show this player's home screen with their settings."""

    def copy_board(self) -> None:
        """Copy the current screen's board to the clipboard, as text."""

    def copy(self, text: str, done: str) -> None:
        """Copy text to the clipboard, and show the notice `done` if that worked."""

    def paste_board(self) -> None:
        """Open the code, board or pack that is on the clipboard."""
