"""Exit statuses, and messages for standard error."""

import sys

ANSWERED = 0
IMPOSSIBLE = 1
BAD_INPUT = 2
UNKNOWN = 3
FAILED = 70
"""An unexpected error in the program. Python's own status for that, 1, would mean impossible."""

INTERRUPTED = 130


def status_of(result: str) -> int:
    """Return the exit status for a report's `result`, such as "solved" or "unknown"."""
    return {"impossible": IMPOSSIBLE, "unknown": UNKNOWN}.get(result, ANSWERED)


def warn(message: str) -> None:
    """Print a warning or an error on standard error."""
    print(f"pentomino: {message}", file=sys.stderr)
