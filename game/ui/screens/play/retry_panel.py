"""What speaks for a slip that is tried again: one move at a time, until one wins."""

from functools import partial

from game.play.retry import Retry
from game.ui.kinds.presenter import Message, aside
from game.ui.screens.play.panel import Panel
from game.ui.tabletop.ending import Ending
from game.ui.toolkit.canvas import Command
from game.ui.toolkit.routes import PlayRoute


class RetryPanel(Panel[Retry]):
    def heading(self) -> tuple[str, str]:
        return "Try again", "This is the board just before the slip."

    def message(self) -> Message:
        game = self.game
        if game.found:
            return Message(game.reasons[0].text, "good")
        if game.hint:
            return Message(self.presenter.next_step(game.hint))
        return Message("Working it out", thinking=True) if game.thinking else aside(game.task)

    def time_travel(self) -> list[Command]:
        return []

    def helpers(self) -> list[Command]:
        hint, why = super().helpers()
        return [hint, why._replace(action=self.game.why if self.game.reasons else None)]

    def ending(self) -> Ending:
        game = self.game
        commands = [Command("review", "Review", "back", self.shell.back)]
        if not game.puzzle.status(game.state).finished:
            play_on = partial(self.shell.go, PlayRoute(game.play_on()), replace=True)
            commands.insert(0, Command("play-on", "Play on", "play", play_on, True))
        tries = f"It took {game.misses + 1} tries." if game.misses else "It took only one try."
        tries = "You had a hint." if game.hinted else tries
        return Ending("check", "That wins" if game.hinted else "You found it", tries, commands)
