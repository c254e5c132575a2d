"""One solver for each kind of puzzle, with its searches."""
