"""What the play screen needs to know of a kind of puzzle: its gesture, its marks and its words."""

from collections.abc import Callable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from game.play.game import Game
from game.play.ladder import Hint
from game.solver.answers import Advice
from game.ui.kinds.example import Example
from game.ui.tabletop.gestures.gesture import Gesture
from game.ui.tabletop.highlights import Highlights
from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Canvas, Command
from game.ui.toolkit.screen import Screen

Played = TypeVar("Played", bound=Game[Any])
Hands = TypeVar("Hands", bound=Gesture)


class Message(NamedTuple):
    text: str
    tone: Literal["soft_ink", "ink", "good", "bad"] = "ink"
    thinking: bool = False


def aside(text: str) -> Message:
    return Message(text, "soft_ink")


class Presenter(Generic[Played, Hands]):
    make_gesture: Callable[[Screen, Game[Any]], Hands]

    def __init__(self, screen: Screen, game: Played) -> None:
        self.game, self.gesture = game, self.make_gesture(screen, game)
        self.tabletop = self.gesture.tabletop

    @property
    def example(self) -> Example:
        raise NotImplementedError

    def tip(self) -> Message:
        """What to say when there is no hint and no fault."""
        raise NotImplementedError

    def undoing(self, advice: Advice) -> str:
        """What must be taken back, as in `lift the F`."""
        raise NotImplementedError

    def pointer(self, advice: Advice) -> str:
        """Where to look, without a word of the move."""
        return "Press Hint again for the next step."

    def next_step(self, hint: Hint) -> str:
        """The move: first only its piece, and then all of it."""
        raise NotImplementedError

    def tally(self) -> Message | None:
        """A few words for the header."""
        return None

    def highlights(self, theme: t.Theme) -> Highlights:
        return Highlights(suggested=self.game.hint.piece if self.game.hint else None)

    def paint_over(self, canvas: Canvas) -> None:
        """Whatever lies above the position."""

    def encores(self) -> list[Command]:
        """Its own buttons for the ending."""
        return []
