"""The errors that a user may see. Each message is fit to show as it is."""

from game.words import gettext


class BadInput(ValueError):
    """A board, piece set, level or move text that cannot be read.

    `plain` is the message for the window. The command line and the API add `advice` to it,
    which speaks of their options and is not translated.
    """

    def __init__(self, message: str = "", advice: str = "") -> None:
        super().__init__(message + advice if advice else message)
        self.plain, self.advice = message, advice

    def within(self, place: str) -> "BadInput":
        """Return the same error, with the place that it comes from in front."""
        # Translators: an error message after the file, line or level that it is about.
        message = gettext("{place}: {error}").format(place=place, error=self.plain)
        return BadInput(message, self.advice)


class Crash(Exception):
    """The window closed after unexpected errors, which are in the log."""


class IllegalMove(ValueError):
    """A move that can be read but that the rules forbid."""
