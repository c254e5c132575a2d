"""A progress bar with an estimate, on standard error, for terminals only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_FORMAT = "{desc} {percentage:5.1f}% |{bar}| {elapsed}, about {remaining} left"
_NEARLY_ALL = 0.9999  # the share is an estimate, so the bar is never quite full


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None] | None]:
    """Show a progress bar, and yield a function to call with the share that is done, from 0 to 1.

    Yields None if standard error is not a terminal.
    """
    if not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    with tqdm(
        total=1.0, desc=label, bar_format=_FORMAT, delay=1, leave=False, miniters=0, smoothing=0
    ) as bar:

        def show(share: float) -> None:
            bar.update(max(0.0, min(share, _NEARLY_ALL) - bar.n))

        yield show
