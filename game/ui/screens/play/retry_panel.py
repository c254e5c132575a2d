"""The play screen's panel for retrying a move that lost a duel."""

from functools import partial

from game.play.retry import Retry
from game.ui.kinds.presenter import Remark, aside
from game.ui.screens.play.panel import Panel
from game.ui.tabletop.ending import Ending
from game.ui.toolkit.canvas import Command
from game.ui.toolkit.routes import PlayRoute
from game.words import gettext, ngettext


class RetryPanel(Panel[Retry]):
    """Supplies the words and buttons while the player tries single moves, until one wins."""

    def heading(self) -> tuple[str, str]:
        # Translators: a slip is a move that turned a won duel into a lost one.
        return gettext("Try again"), gettext("This is the board just before the slip.")

    def message(self) -> Remark:
        game = self.game
        if game.found:
            return Remark(game.reasons[0].text, "good")
        if game.hint:
            return Remark(self.presenter.next_step(game.hint))
        if game.thinking:
            return Remark(gettext("Working it out"), thinking=True)
        return aside(game.task)

    def history_commands(self) -> list[Command]:
        """Return no buttons: a move that does not win is taken back by itself."""
        return []

    def restart_action(self) -> None:
        """Grey out Restart, for the same reason."""

    def main_commands(self) -> list[Command]:
        """Return Hint and Why?, which here explains the last move that was tried."""
        hint, why = super().main_commands()
        explain = self.game.why if self.game.reasons else None
        return [hint, why._replace(action=explain)]

    def ending(self) -> Ending:
        game = self.game
        commands = []
        if not game.puzzle.status(game.state).finished:
            play_on = partial(self.shell.go, PlayRoute(game.play_on()), replace=True)
            commands.append(Command("play-on", gettext("Play on"), "play", play_on, primary=True))
        commands.append(Command("review", gettext("Review"), "back", self.shell.back))
        if game.hinted:
            return Ending("check", gettext("That wins"), gettext("You had a hint."), commands)
        if game.misses:
            tries = game.misses + 1
            detail = ngettext("It took {count} try.", "It took {count} tries.", tries)
            detail = detail.format(count=tries)
        else:
            detail = gettext("It took only one try.")
        return Ending("check", gettext("You found it"), detail, commands)
