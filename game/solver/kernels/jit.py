"""The kernel decorator, and the bit instructions that numba does not expose."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.core.caching import FunctionCache
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

_SLOW_PEXT = ("bdver4", "znver1", "znver2")

Word = Any
"""A machine integer inside a kernel. Mixing a uint64 with a signed one changes its type."""


class _Cache(FunctionCache):  # type: ignore[misc]
    """numba's own cache raises on a damaged file or a full disk. Either should cost only time."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, compiled)


def _compiled(function: Function, **options: bool) -> Function:
    """Compile on first use, and cache on disk where a folder is writable."""
    compiled = njit(nogil=True, error_model="numpy", **options)(function)
    with suppress(RuntimeError):
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    return _compiled(function)


def bare_kernel(function: Function) -> Function:
    """A kernel that makes no array, and so passes slices on without counting references."""
    return _compiled(function, _nrt=False)


def _lowest_bit(_context: Any, _word: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.uint64(types.uint64), emit


def _popcount(_context: Any, _word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.uint64(types.uint64), emit


def _extract_bits(_context: Any, _word: Any, _mask: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        _, processor, features = context.codegen().magic_tuple()
        if "+bmi2" not in features or processor in _SLOW_PEXT:
            return _compress(builder, *arguments)
        kind = ir.FunctionType(arguments[0].type, [argument.type for argument in arguments])
        pext = cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pext.64")
        return builder.call(pext, arguments)

    return types.uint64(types.uint64, types.uint64), emit


def _compress(builder: Any, word: Any, mask: Any) -> Any:
    """Without the instruction: six rounds, in which bits move down by 1, 2, 4, ... 32 places.

    The method is from Warren's Hacker's Delight. Most of it depends on the mask alone, and the
    compiler lifts that part out of loops.
    """
    steps = [ir.Constant(word.type, 1 << power) for power in range(6)]
    word, gaps = builder.and_(word, mask), builder.shl(builder.not_(mask), steps[0])
    for distance in steps:
        odd = gaps  # the places with an odd number of gaps below them
        for step in steps:
            odd = builder.xor(odd, builder.shl(odd, step))
        moving = builder.and_(odd, mask)
        word, mask = (
            builder.or_(builder.xor(value, part), builder.lshr(part, distance))
            for value, part in ((word, builder.and_(word, moving)), (mask, moving))
        )
        gaps = builder.and_(gaps, builder.not_(odd))
    return word


extract_bits: Callable[[Word, Word], Word] = intrinsic(_extract_bits)
"""The bits of a word that a mask selects, packed at the low end."""

lowest_bit: Callable[[Word], Word] = intrinsic(_lowest_bit)
"""The index of the lowest set bit; 64 for zero."""

popcount: Callable[[Word], Word] = intrinsic(_popcount)
