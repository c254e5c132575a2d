"""The rivals: a name and a manner for each strength of the computer, and what each one says.

Saves and codes hold only the strength, such as "easy".
"""

from enum import Enum, auto
from typing import NamedTuple

from game.solver.answers import Strength
from game.words import gettext, pgettext


class Occasion(Enum):
    """Something that a rival remarks on. Anyone could see it by looking at the board."""

    START = auto()
    YOU_SHUT_OUT = auto()
    """The person's last move left no room for a piece."""

    I_SHUT_OUT = auto()
    """The rival's last move left no room for a piece."""

    I_WALLED_IN = auto()
    """The rival's last move walled in a gap that is smaller than any piece."""

    I_WON = auto()
    YOU_WON = auto()


class Rival(NamedTuple):
    """A computer player, as the window presents it."""

    name: str
    strength_name: str
    manner: str
    """How it plays, in one line."""

    lines: dict[Occasion, str]


_PIP = Rival(
    # Translators: the name of an eager little frog. Any short name will do.
    name=pgettext("rival", "Pip"),
    strength_name=pgettext("computer opponent", "Easy"),
    manner=gettext("Jumps in, and sees only the last move or two."),
    lines={
        Occasion.START: gettext("Hello! Let’s play!"),
        # Translators: in what a rival says, {piece} is a piece's letter.
        Occasion.YOU_SHUT_OUT: gettext("Wow, you left no room for the {piece}!"),
        Occasion.I_SHUT_OUT: gettext("Oops! I left no room for the {piece}."),
        Occasion.I_WALLED_IN: gettext("Look, I made a little pond!"),
        Occasion.I_WON: gettext("I won? I won! Again?"),
        Occasion.YOU_WON: gettext("You did it! Can we play again?"),
    },
)
_RUSTY = Rival(
    # Translators: the name of a cheeky fox. Any short name will do.
    name=pgettext("rival", "Rusty"),
    strength_name=pgettext("computer opponent", "Medium"),
    manner=gettext("Fools about at first, and then pounces."),
    lines={
        Occasion.START: gettext("Catch me if you can!"),
        Occasion.YOU_SHUT_OUT: gettext("Sneaky! You left no room for the {piece}."),
        Occasion.I_SHUT_OUT: gettext("Did you want the {piece}? Too late!"),
        Occasion.I_WALLED_IN: gettext("See my little den? No piece fits in it."),
        Occasion.I_WON: gettext("Got you! Another go?"),
        Occasion.YOU_WON: gettext("You caught me! Just wait until next time."),
    },
)
_HOOT = Rival(
    # Translators: the name of a wise old owl. Any short name will do.
    name=pgettext("rival", "Hoot"),
    strength_name=pgettext("computer opponent", "Hard"),
    manner=gettext("Sees to the end from the middle of the game."),
    lines={
        Occasion.START: gettext("Take your time, my friend."),
        Occasion.YOU_SHUT_OUT: gettext("I see that you left no room for the {piece}."),
        Occasion.I_SHUT_OUT: gettext("Have you noticed? The {piece} no longer fits."),
        Occasion.I_WALLED_IN: gettext("I have walled in a gap too small for any piece."),
        Occasion.I_WON: gettext("Thank you. Shall we look back at our game?"),
        Occasion.YOU_WON: gettext("Well done. You have beaten an old owl."),
    },
)
_BOLT = Rival(
    # Translators: the name of a robot that says little. Any short name will do.
    name=pgettext("rival", "Bolt"),
    strength_name=pgettext("computer opponent", "Perfect"),
    manner=gettext("Never makes a mistake."),
    lines={
        Occasion.START: gettext("Beep. Ready to play."),
        Occasion.YOU_SHUT_OUT: gettext("Noted. You left no room for the {piece}."),
        Occasion.I_SHUT_OUT: gettext("Room for the {piece}: none."),
        Occasion.I_WALLED_IN: gettext("Small gap made. No piece fits it."),
        Occasion.I_WON: gettext("Game over. Thank you for playing."),
        Occasion.YOU_WON: gettext("You win. Checking… Yes, you win."),
    },
)

RIVALS: dict[str, Rival] = {
    Strength.EASY: _PIP,
    Strength.MEDIUM: _RUSTY,
    Strength.HARD: _HOOT,
    Strength.PERFECT: _BOLT,
}
"""The rival that plays at each strength, the weakest first."""
