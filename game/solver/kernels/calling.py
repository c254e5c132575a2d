"""The `@kernel` decorator, which calls a function's machine code, and the types of its parameters.

All the arguments travel in one block of 64-bit words. An int or a bool takes one word. An array
takes one for its address, and then one for the length of each axis.
"""

import ctypes
import os
from collections.abc import Callable
from functools import cache, wraps
from struct import Struct
from typing import Annotated, Any, NamedTuple, TypeVar, cast

import numpy as np

from game.solver.arrays import Flags, Ints, Words

CHECK_BOUNDS = os.environ.get("PENTOMINO_CHECK_BOUNDS") == "1"
"""Whether kernels run as plain Python, where numpy checks every index. That is far slower.

Machine code checks no index. In both, a negative index counts from the end, and a slice is cut
to fit. So every access that would leave its array in machine code is an error in Python.
"""

Function = TypeVar("Function", bound=Callable[..., Any])


class ArrayType(NamedTuple):
    """What a kernel requires of an array, besides that it is in C order."""

    dtype: np.dtype[Any]
    axes: int


Flags1D = Annotated[Flags, ArrayType(np.dtype(np.bool_), 1)]
Bytes1D = Annotated[Ints, ArrayType(np.dtype(np.int8), 1)]
Shorts1D = Annotated[Ints, ArrayType(np.dtype(np.int16), 1)]
Ints1D = Annotated[Ints, ArrayType(np.dtype(np.int32), 1)]
Ints2D = Annotated[Ints, ArrayType(np.dtype(np.int32), 2)]
Ints3D = Annotated[Ints, ArrayType(np.dtype(np.int32), 3)]
Longs1D = Annotated[Ints, ArrayType(np.dtype(np.int64), 1)]
Longs2D = Annotated[Ints, ArrayType(np.dtype(np.int64), 2)]
Longs3D = Annotated[Ints, ArrayType(np.dtype(np.int64), 3)]
Words1D = Annotated[Words, ArrayType(np.dtype(np.uint64), 1)]
Words2D = Annotated[Words, ArrayType(np.dtype(np.uint64), 2)]

_view_of_buffer = (ctypes.c_char * 0).from_buffer
_RESULT_TYPES = {None: None, int: ctypes.c_int64, bool: ctypes.c_bool, float: ctypes.c_double}


def parameter_types(function: Callable[..., Any]) -> dict[str, ArrayType | None]:
    """Return each parameter's array type, by name. An int or a bool has None."""
    types: dict[str, ArrayType | None] = {}
    for name, annotation in function.__annotations__.items():
        if name == "return":
            continue
        if annotation in (int, bool):
            types[name] = None
        else:
            types[name] = annotation.__metadata__[0]
    return types


def kernel(function: Function) -> Function:
    """Make calls of a function run its machine code. The first call loads or compiles that.

    Arguments are given by position. An array that does not match its annotation is a TypeError.
    """
    parameters = parameter_types(function).items()
    word_count = len(parameters) + sum(wanted.axes for _, wanted in parameters if wanted)
    block = Struct(f"{word_count}q")

    @cache
    def machine_code() -> Any:
        from game.solver.kernels.loading import address_of

        result_type = _RESULT_TYPES[function.__annotations__["return"]]
        # A call through CFUNCTYPE releases the GIL.
        prototype = ctypes.CFUNCTYPE(result_type, ctypes.c_char_p, ctypes.c_char_p)
        return prototype(address_of(function.__module__, function.__name__))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        words = []
        for value, (name, wanted) in zip(arguments, parameters, strict=True):
            if wanted is None:
                words.append(int(value))
            elif (value.dtype, value.ndim) == wanted and (address := _address(value)):
                words.append(address)
                words += value.shape
            else:
                raise TypeError(f"{function.__name__} needs {name} as {wanted}, in C order")
        if CHECK_BOUNDS:
            with np.errstate(over="ignore"):  # words are meant to wrap round
                return function(*arguments)
        packed = block.pack(*words)
        # The code takes the block twice: once to read addresses, and once to read numbers.
        return machine_code()(packed, packed)

    return cast(Function, call)


def _address(array: Any) -> int | None:
    """Return the address of an array's data, or None if the array is not in C order."""
    try:
        return ctypes.addressof(_view_of_buffer(array))  # much quicker than `array.ctypes`
    except TypeError:  # the array is read-only, or not in C order
        return array.ctypes.data if array.flags.c_contiguous else None
