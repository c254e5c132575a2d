"""The bundle's program. The solver's worker is the same program, started again."""

import multiprocessing
import warnings

if __name__ == "__main__":
    multiprocessing.freeze_support()
    warnings.filterwarnings("ignore", "Pillow could not be imported")  # worksheets hold no images

    from game.cli import main

    raise SystemExit(main())
