"""The kernels: the solver's inner loops, which numba compiles to machine code.

A kernel is a function marked `@kernel`. It keeps its stack in arrays that the caller owns and
returns after a slice of work, so time limits, progress and Ctrl-C are ordinary Python. Kernels
release the GIL, so threads run them in parallel.

A file of kernels is compiled as a whole, with its helpers and constants, and then runs without
numba. So a kernel makes no array, raises nothing, and calls nothing from another file but `bits`.
The files in `MODULES` hold the kernels; the others compile, store, load and call them.

Kernels wrap many values in `u64(...)`, for two reasons. Mixing an unsigned word with a signed
number changes its type. And an unsigned index is faster, since it needs no test for being negative.
"""

MODULES = ("sweep", "backtrack", "duel", "beam", "irreducible")
