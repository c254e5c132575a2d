"""The errors that a user may see. Each message is fit to show as it is."""

import errno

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


_SYSTEM_REASONS = {
    errno.ENOENT: gettext("No such file or directory"),
    errno.EACCES: gettext("Permission denied"),
    errno.ENOSPC: gettext("No space left on device"),
    errno.EROFS: gettext("Read-only file system"),
}


def system_reason(error: OSError) -> str:
    """Say why a file could not be used. Only the usual reasons can be translated."""
    return _SYSTEM_REASONS.get(error.errno or 0) or error.strerror or ""
