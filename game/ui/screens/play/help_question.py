"""The question that comes before the first help on a level: is it worth the star?"""

from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect

from game.ui.toolkit import theme as t
from game.ui.toolkit.canvas import Action, Canvas, Command
from game.words import gettext

ACCEPT = "take-help"
DECLINE = "keep-star"
"""The ids of the two answers' buttons."""


class HelpWording(NamedTuple):
    """What the question says of one kind of help."""

    cost: str
    accept: str
    """The label of the button that takes the help."""


HINT = HelpWording(gettext("A hint costs this puzzle’s star."), gettext("Take the hint"))
WHY = HelpWording(gettext("Seeing why costs this puzzle’s star."), gettext("Show me why"))
SOLVE = HelpWording(gettext("The answer costs this puzzle’s star."), gettext("Solve it"))
METER = HelpWording(gettext("The meter costs this puzzle’s star."), gettext("Turn it on"))
PRINT = HelpWording(SOLVE.cost, gettext("Print it"))
TAKE_BACK = HelpWording(gettext("Taking back costs this puzzle’s star."), gettext("Take it back"))


class HelpQuestion(NamedTuple):
    """Some help that the player has asked for, and must still agree to."""

    command_id: Hashable
    wording: HelpWording
    give_help: Action


def paint_help_question(
    canvas: Canvas, line: Rect, wording: HelpWording, accept: Action, decline: Action
) -> None:
    """Paint the question and its answers in the line under the board.

    No other button is ever there, so a second click on Hint cannot answer by accident.
    """
    theme = canvas.theme
    strip = canvas.centred(line, 800, 48)
    canvas.box(strip, t.mix(theme.page, theme.gold, 0.2), t.RADIUS + t.TIGHT)
    inner = canvas.inset(strip, t.TIGHT)
    answers = [
        Command(DECLINE, gettext("Keep trying"), "", decline),
        Command(ACCEPT, wording.accept, "", accept),
    ]
    canvas.buttons(canvas.cut(inner, "right", 340, t.GAP), answers)
    canvas.icon("star", canvas.cut(inner, "left", 44).center, theme.gold, size=26)
    canvas.text(wording.cost, inner, t.BODY + 1)
