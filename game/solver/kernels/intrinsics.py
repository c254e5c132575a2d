"""`lowest_bit`, `popcount` and `extract_bits` as machine instructions, for compiled kernels.

Each is written as numba's `intrinsic` requires: a function of the argument types that returns a
signature and an `emit` function, which writes the LLVM instructions.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_PEXT = "llvm.x86.bmi.pext.64"
"""The x86 instruction that extracts the bits under a mask."""

_CPUS_WITH_SLOW_PEXT = ("bdver4", "znver1", "znver2")


def intrinsics(cpu: str, features: str) -> dict[str, Any]:
    """Return the three functions for a processor, by name."""
    has_fast_pext = "+bmi2" in features.split(",") and cpu not in _CPUS_WITH_SLOW_PEXT
    emit_extract = _emit_pext if has_fast_pext else _emit_portable_extract

    def extract_bits(_context: Any, _word: Any, _mask: Any) -> Any:
        def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit_extract(builder, *arguments)

        return types.uint64(types.uint64, types.uint64), emit

    return {
        "lowest_bit": intrinsic(_lowest_bit),
        "popcount": intrinsic(_popcount),
        "extract_bits": intrinsic(extract_bits),
    }


def _lowest_bit(_context: Any, _word: Any) -> Any:
    """Count a word's trailing zeros. Zero has 64."""

    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zero_is_undefined = context.get_constant(types.boolean, False)
        return builder.cttz(arguments[0], zero_is_undefined)

    return types.uint64(types.uint64), emit


def _popcount(_context: Any, _word: Any) -> Any:
    """Count a word's set bits."""

    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.uint64(types.uint64), emit


def _emit_pext(builder: Any, word: Any, mask: Any) -> Any:
    """Write the one instruction that packs the bits of `word` under `mask` at the low end."""
    function_type = ir.FunctionType(word.type, [word.type, mask.type])
    return builder.call(builder.module.declare_intrinsic(_PEXT, fnty=function_type), [word, mask])


def _emit_portable_extract(builder: Any, word: Any, mask: Any) -> Any:
    """Write plain shifts and masks that pack the bits of `word` under `mask` at the low end.

    A bit must move down by the number of gaps below it in the mask. Six rounds move bits by 1, 2,
    4, ... 32 places, one round for each binary digit of that number. The method is from Warren's
    Hacker's Delight. Most of it depends on the mask alone, and LLVM lifts that part out of loops.
    """

    def move_down(value: Any, bits: Any, distance: Any) -> Any:
        return builder.or_(builder.xor(value, bits), builder.lshr(bits, distance))

    distances = [ir.Constant(word.type, 1 << power) for power in range(6)]
    word = builder.and_(word, mask)
    gaps = builder.shl(builder.not_(mask), distances[0])
    for distance in distances:
        odd = gaps  # becomes the places with an odd number of gaps below them
        for step in distances:
            odd = builder.xor(odd, builder.shl(odd, step))
        moving = builder.and_(odd, mask)
        word = move_down(word, builder.and_(word, moving), distance)
        mask = move_down(mask, moving, distance)
        gaps = builder.and_(gaps, builder.not_(odd))
    return word
