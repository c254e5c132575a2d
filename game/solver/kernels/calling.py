"""The kernel decorator: it passes numbers and arrays to machine code, as the annotations say."""

import ctypes
from collections.abc import Callable
from functools import cache, wraps
from struct import Struct
from typing import Annotated, Any, NamedTuple, TypeVar, cast

import numpy as np

from game.solver.arrays import Flags, Ints, Words

Function = TypeVar("Function", bound=Callable[..., Any])


class Layout(NamedTuple):
    """An array in C order. It is passed as its address, and then the length of each axis."""

    dtype: np.dtype[Any]
    axes: int


Flags1D = Annotated[Flags, Layout(np.dtype(np.bool_), 1)]
Bytes1D = Annotated[Ints, Layout(np.dtype(np.int8), 1)]
Shorts1D = Annotated[Ints, Layout(np.dtype(np.int16), 1)]
Ints1D = Annotated[Ints, Layout(np.dtype(np.int32), 1)]
Ints2D = Annotated[Ints, Layout(np.dtype(np.int32), 2)]
Ints3D = Annotated[Ints, Layout(np.dtype(np.int32), 3)]
Longs1D = Annotated[Ints, Layout(np.dtype(np.int64), 1)]
Longs2D = Annotated[Ints, Layout(np.dtype(np.int64), 2)]
Longs3D = Annotated[Ints, Layout(np.dtype(np.int64), 3)]
Words1D = Annotated[Words, Layout(np.dtype(np.uint64), 1)]
Words2D = Annotated[Words, Layout(np.dtype(np.uint64), 2)]

_VIEW = (ctypes.c_char * 0).from_buffer
_RESULTS = {None: None, int: ctypes.c_int64, bool: ctypes.c_bool, float: ctypes.c_double}


def layouts(function: Callable[..., Any]) -> dict[str, Layout | None]:
    """For each parameter; None for an int or a bool."""
    return {
        name: None if kind in (int, bool) else kind.__metadata__[0]
        for name, kind in function.__annotations__.items()
        if name != "return"
    }


def kernel(function: Function) -> Function:
    """A function that Python may call. The first call loads its file's code, or compiles it.

    The arguments go as one block of words, which the code reads both as addresses and as numbers.
    """
    parameters = layouts(function).items()
    block = Struct(f"{sum(1 + layout.axes if layout else 1 for _, layout in parameters)}q")

    @cache
    def entry() -> Any:
        from game.solver.kernels.loading import address_of

        result = _RESULTS[function.__annotations__["return"]]
        prototype = ctypes.CFUNCTYPE(result, ctypes.c_char_p, ctypes.c_char_p)  # frees the GIL
        return prototype(address_of(function.__module__, function.__name__))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        words = []
        for value, (name, layout) in zip(arguments, parameters, strict=True):
            if layout is None:
                words.append(int(value))
            elif (value.dtype, value.ndim) == layout and (address := _address(value)):
                words.append(address)
                words += value.shape
            else:
                raise TypeError(f"{function.__name__} needs {name} as {layout}, in C order")
        packed = block.pack(*words)
        return entry()(packed, packed)

    return cast(Function, call)


def _address(array: Any) -> int | None:
    """None if the array is not in C order."""
    try:
        return ctypes.addressof(_VIEW(array))  # much quicker than `array.ctypes`
    except TypeError:  # it may only be read-only
        return array.ctypes.data if array.flags.c_contiguous else None
