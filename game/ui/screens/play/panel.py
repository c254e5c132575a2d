"""The base class of the play screen's panels."""

from functools import partial
from typing import Any, Generic

from pygame import Rect

from game.play.journey import level_at, next_in_region, note_opened
from game.play.sharing import level_code
from game.storage.journey_file import Stop, journey
from game.ui.drawing.exporting import copy_code
from game.ui.kinds.presenter import Played, Presenter, Remark
from game.ui.screens.play import help_question
from game.ui.screens.play.arrivals import Arrivals
from game.ui.screens.play.help_question import HelpQuestion, HelpWording
from game.ui.tabletop.ending import Ending
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.ui.toolkit.menu import Entry
from game.ui.toolkit.routes import LevelRoute, PrintRoute, RegionEndRoute, Route
from game.ui.toolkit.screen import CTRL, Screen
from game.words import gettext


class Panel(Generic[Played]):
    """Supplies the words and buttons that surround the board on the play screen.

    There is a subclass for each way of playing: alone, in a duel, or retrying a move. Whatever
    depends on the kind of puzzle comes from the presenter instead.
    """

    undo_label = gettext("Undo")

    def __init__(self, screen: Screen, presenter: Presenter[Played, Any]) -> None:
        self.screen = screen
        self.shell = screen.shell
        self.presenter = presenter
        self.game = presenter.game
        self.question: HelpQuestion | None = None
        """The help that is waiting for the player to agree that it costs the star."""

    @property
    def stop(self) -> Stop | None:
        """The level's stop, if it was opened from the journey."""
        route = self.screen.route
        return route.stop if isinstance(route, LevelRoute) else None

    @property
    def arrivals(self) -> Arrivals:
        """The controls on show. Some are held back on the first stops of the journey."""
        return Arrivals(self.stop)

    def message(self) -> Remark:
        """Return the line of text under the board."""
        raise NotImplementedError

    def ending(self) -> Ending:
        """Return the words and buttons of the card that is shown when the game is over."""
        raise NotImplementedError

    def heading(self) -> tuple[str, str]:
        """Return the screen's title and subtitle."""
        return self.game.level.title, self.game.level.goal or self.game.puzzle.goal()

    def status_width(self, canvas: Canvas) -> float:
        """Return how much of the header's width `paint_status` needs."""
        return 0

    def paint_status(self, canvas: Canvas, rect: Rect) -> None:
        """Paint the panel's part of the header, such as the clock."""

    def update(self) -> None:
        """Do whatever must be done every frame."""

    def game_ended(self) -> None:
        """Called when a move finishes the game."""

    # Help, and what it costs.

    def asking_first(self, command: Command, wording: HelpWording) -> Command:
        """Return a command that gives help, changed so that it first asks, if it costs the star."""
        if command.action is None or not self.game.help_costs_star:
            return command
        question = HelpQuestion(command.id, wording, command.action)
        return command._replace(action=partial(self._ask, question))

    def _ask(self, question: HelpQuestion) -> None:
        self.presenter.gesture.cancel()
        self.question = question
        self.screen.set_focus(help_question.ACCEPT)

    def accept_help(self) -> None:
        """Give the help that the question was about."""
        question = self.question
        self.drop_question()
        if question:
            question.give_help()

    def drop_question(self) -> None:
        """Put the question away, and give the focus back to the button that raised it."""
        if self.question:
            self.screen.set_focus(self.question.command_id)
            self.question = None

    # The buttons.

    def history_commands(self) -> list[Command]:
        """Return the Undo button, and Redo while there is something to redo."""
        game = self.game
        undo = game.undo if game.stop_before() is not None else None
        commands = [Command("undo", self.undo_label, "undo", undo)]
        if game.history.can_redo:
            commands.append(Command("redo", gettext("Redo"), "redo", game.redo))
        return commands

    def main_commands(self) -> list[Command]:
        """Return the buttons at the bottom right: Hint, and Why? if hints can be explained."""
        game = self.game
        hint = Command("hint", gettext("Hint"), "hint", game.next_hint if game.can_hint else None)
        commands = [self.asking_first(hint, help_question.HINT)]
        if game.explains:
            why = Command("why", gettext("Why?"), "review", game.why if game.can_hint else None)
            commands.append(self.asking_first(why, help_question.WHY))
        return commands

    def restart_action(self) -> Action | None:
        """Return what the menu's Restart does, or None if it is greyed out."""
        return self.game.restart if self.game.history.begun else None

    def help_entries(self) -> list[Entry]:
        """Return the menu's entries that help with the puzzle, such as Solve."""
        return []

    def menu_entries(self) -> list[Entry]:
        tabletop = self.presenter.tabletop
        tidy = tabletop.tidy if tabletop.tray.aside else None
        restart = Command("restart", gettext("Restart"), "restart", self.restart_action())
        entries = [
            Entry(Command("tidy", gettext("Tidy the pieces"), "tidy", tidy), keys="T"),
            # Translators: a shortcut. {ctrl} is Ctrl, or Cmd on a Mac.
            Entry(restart, keys=gettext("{ctrl}+R").format(ctrl=CTRL)),
        ]
        if self.game.lesson:
            lesson = Command("lesson", gettext("The lesson again"), "hint", self.game.teach)
            entries.append(Entry(lesson))
        entries += self.help_entries()
        return entries + [Entry(command) for command in self.sharing_commands()]

    def sharing_commands(self) -> list[Command]:
        """Return the menu's commands for copying codes and for printing."""
        shell = self.shell
        game = self.game
        make_puzzle_code = partial(level_code, game.level, shell.profile.catalog)
        copy_puzzle = partial(copy_code, shell, make_puzzle_code)
        copy_position = partial(copy_code, shell, game.code) if game.history.begun else None
        commands = [
            Command("share", gettext("Copy the puzzle’s code"), "copy", copy_puzzle),
            Command("share-position", gettext("Copy this position’s code"), "copy", copy_position),
            Command("print", gettext("Print"), "print", self._print),
        ]
        if shell.profile.settings.solve:
            label = gettext("Print with the answer")
            answer = Command("print-key", label, "print", self._print_answer)
            commands.append(self.asking_first(answer, help_question.PRINT))
        return commands

    def _print(self) -> None:
        level = self.game.level
        self.shell.go(PrintRoute(level.title, [level], offers_answers=self.game.finished))

    def _print_answer(self) -> None:
        """Print the puzzle with its answer. In an unfinished game, that counts as help."""
        if not self.game.finished:
            self.game.count_help()
        level = self.game.level
        self.shell.go(PrintRoute(level.title, [level], with_answers=True))

    def next_level_command(self) -> Command | None:
        """Return the Next button, or None if nothing follows this level.

        It leads along the journey if the level was opened from there, and else through its chapter.
        """
        level = self.game.level
        catalog = self.game.profile.catalog
        following = catalog.following(level)
        if self.stop:
            go = partial(self._leave_stop, self.stop)
        elif following and catalog.chapter_of(following) is catalog.chapter_of(level):
            go = partial(self.shell.go, LevelRoute(following), replace=True)
        else:
            return None
        return Command("next", gettext("Next"), "next", go, primary=True)

    def _leave_stop(self, stop: Stop) -> None:
        """Open the next unfinished stop of this region, or else the screen that ends it."""
        profile = self.shell.profile
        following = next_in_region(profile, stop)
        route: Route
        if following:
            note_opened(profile, following)
            route = LevelRoute(level_at(following, profile.catalog), following)
        else:
            route = RegionEndRoute(journey().region_of(stop))
        self.shell.go(route, replace=True)
