"""The bundle's program. The solver's worker is the same program, started again."""

import multiprocessing
import sys
import warnings
from contextlib import suppress


def launch() -> int:
    """Run the command line, unless this computer cannot. Return the exit status.

    The processor is checked before anything imports numpy, which would crash on an old one.
    """
    from game.cli import main, opens_window
    from game.cli.status import FAILED, warn
    from game.errors import Crash
    from game.solver.kernels.linked import best_build

    try:
        best_build()
    except Crash as error:
        if sys.stderr:
            warn(str(error))
        if opens_window(sys.argv[1:]):
            show_error(str(error))
        return FAILED
    return main()


def show_error(text: str) -> None:
    """Show an error in a box, since a game that was started by a click has no terminal."""
    sys.modules["numpy"] = None  # type: ignore[assignment]  # so that pygame does without it
    import game.ui  # noqa: F401  # it sets pygame's options
    from game.words import as_sentence

    with suppress(RuntimeError):  # there is no display
        from pygame._sdl2.video import messagebox

        messagebox("Pentomino", as_sentence(text), error=True, buttons=("OK",))


if __name__ == "__main__":
    warnings.filterwarnings("ignore", "Pillow could not be imported")  # worksheets hold no images
    multiprocessing.freeze_support()  # in the worker, this does not return
    raise SystemExit(launch())
