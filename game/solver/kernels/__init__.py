"""The compiled searches: the only code that uses numba.

Each kernel is iterative, keeps its stack in arrays and returns after a slice of work, so
deadlines, progress and Ctrl-C are ordinary Python. Kernels release the GIL, so threads run them
in parallel.

A file of kernels is compiled as a whole, with its helpers and constants, and then runs without
numba. So a kernel makes no array, raises nothing, and uses nothing from another file but `bits`.
"""

MODULES = ("sweep", "backtrack", "duel", "beam", "irreducible")
