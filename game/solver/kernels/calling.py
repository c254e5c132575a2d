"""The kernel decorator: it passes numbers and arrays to machine code, as the annotations say."""

import ctypes
from collections.abc import Callable
from functools import cache, wraps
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

RESULTS = {None: None, int: ctypes.c_int64, bool: ctypes.c_bool, float: ctypes.c_double}


def layouts(function: Callable[..., Any]) -> dict[str, Layout | None]:
    """For each parameter; None for an int or a bool."""
    return {
        name: None if kind in (int, bool) else kind.__metadata__[0]
        for name, kind in function.__annotations__.items()
        if name != "return"
    }


def kernel(function: Function) -> Function:
    """A function that Python may call. The first call loads its file's code, or compiles it."""
    parameters = layouts(function).items()

    @cache
    def entry() -> Any:
        from game.solver.kernels.loading import address_of

        count = sum(1 + layout.axes if layout else 1 for _, layout in parameters)
        result = RESULTS[function.__annotations__["return"]]
        prototype = ctypes.CFUNCTYPE(result, *[ctypes.c_int64] * count)  # it releases the GIL
        return prototype(address_of(function.__module__, function.__name__))

    @wraps(function)
    def call(*arguments: Any) -> Any:
        words = []
        for value, (name, layout) in zip(arguments, parameters, strict=True):
            if layout is None:
                words.append(int(value))
            elif (value.dtype, value.ndim) == layout and value.flags.c_contiguous:
                words += _address(value), *value.shape
            else:
                raise TypeError(f"{function.__name__} needs {name} as {layout}, in C order")
        return entry()(*words)

    return cast(Function, call)


def _address(array: Any) -> int:
    if array.size and array.flags.writeable:  # three times as quick as the usual way
        return ctypes.addressof(ctypes.c_char.from_buffer(array))
    return int(array.ctypes.data)
