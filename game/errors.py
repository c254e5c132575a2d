"""The errors that a user may see. Each message is fit to show as it is."""


class BadInput(ValueError):
    """A board, piece set, level or move text that cannot be read."""

    def __init__(self, message: str = "", advice: str = "") -> None:
        """`advice` continues the message with what only the command line and the API can do."""
        super().__init__(message + advice)
        self.plain, self.advice = message, advice

    def within(self, place: str) -> "BadInput":
        """The same error, with the place that it comes from in front."""
        return BadInput(f"{place}: {self.plain}", self.advice)


class Crash(Exception):
    """The window closed after unexpected errors, which are in the log."""


class IllegalMove(ValueError):
    """A move that can be read but that the rules forbid."""
