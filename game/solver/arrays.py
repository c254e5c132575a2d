"""Short names for the types of numpy array that the solver uses."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
"""Signed integers of any width."""

Words = NDArray[np.uint64]
"""Unsigned 64-bit words, most often used as sets of bits."""

Flags = NDArray[np.bool_]
