"""What the play screen needs to know of a kind of puzzle: its gesture, its marks and its words."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from game.play.banter import Banter
from game.play.game import Game
from game.play.hint_steps import Hint
from game.puzzles.wording import has_letter
from game.solver.answers import Advice
from game.ui.kinds.example import Example
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen
from game.words import gettext

Played = TypeVar("Played", bound=Game[Any])
GestureType = TypeVar("GestureType", bound=Gesture)


class Remark(NamedTuple):
    """A line of text for the play screen, with how it is to be shown."""

    text: str
    tone: Literal["soft_ink", "ink", "good", "bad"] = "ink"
    """The name of the theme's colour for the text."""

    thinking: bool = False
    """Whether to show that the solver is at work."""

    banter: Banter | None = None
    """What a rival says, which is shown before the text."""


def aside(text: str) -> Remark:
    """Return a line in the quiet colour, for what needs no attention."""
    return Remark(text, "soft_ink")


def hinted_letter(hint: Hint) -> str | None:
    """Return the name of the piece that a hint shows, if it is a letter that looks like the piece.

    Any other name would mean nothing to the player, so a sentence points to the gold ring instead.
    """
    if hint.piece and has_letter(hint.piece):
        return hint.piece
    return None


class Presenter(Generic[Played, GestureType]):
    """Adapts the one play screen to a kind of puzzle. Each kind has a subclass."""

    make_gesture: Callable[[Screen, Game[Any]], GestureType]
    """Makes the object that turns the player's input into moves."""

    def __init__(self, screen: Screen, game: Played) -> None:
        self.game = game
        self.gesture = self.make_gesture(screen, game)
        self.tabletop = self.gesture.tabletop

    @property
    def example(self) -> Example:
        """The small worked game that is shown with the rules."""
        raise NotImplementedError

    @property
    def rules_name(self) -> str | None:
        """The name of these rules. The first level with each name opens on its rules.

        It is None where nothing needs explaining. The settings store the names, so keep them.
        """
        return self.game.level.kind

    def tip(self) -> Remark:
        """Return the line to show when there is no hint and no fault."""
        raise NotImplementedError

    def undoing(self, advice: Advice) -> str:
        """Tell the player what to take back, in whole sentences."""
        raise NotImplementedError

    def pointer(self, advice: Advice) -> str:
        """Return a hint's first step, which may say where to look but does not give the move."""
        return gettext("Press Hint again for the next step.")

    def next_step(self, hint: Hint) -> str:
        """Return a hint's later steps: first which piece to play, and then the whole move."""
        raise NotImplementedError

    def tally(self) -> Remark | None:
        """Return a few words on the player's progress, for the header, such as "3 of 9 cells"."""
        return None

    def highlights(self, theme: t.Theme) -> Highlights:
        """Return the marks to draw on the board and in the tray."""
        hint = self.game.hint
        return Highlights(suggested=hint.piece if hint else None)

    def paint_over(self, canvas: Canvas) -> None:
        """Paint this kind's own marks, over the board and the tray."""

    def encores(self) -> list[Command]:
        """Return the buttons that this kind adds to the card at the end of a game."""
        return []
