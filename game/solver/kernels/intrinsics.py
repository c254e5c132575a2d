"""The functions of `bits`, as machine instructions."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_PEXT = "llvm.x86.bmi.pext.64"
_SLOW_PEXT = ("bdver4", "znver1", "znver2")


def intrinsics(cpu: str, features: str) -> dict[str, Any]:
    quick = "+bmi2" in features.split(",") and cpu not in _SLOW_PEXT

    def extract_bits(_context: Any, _word: Any, _mask: Any) -> Any:
        def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return (_pext if quick else _compress)(builder, *arguments)

        return types.uint64(types.uint64, types.uint64), emit

    return {
        "lowest_bit": intrinsic(_lowest_bit),
        "popcount": intrinsic(_popcount),
        "extract_bits": intrinsic(extract_bits),
    }


def _lowest_bit(_context: Any, _word: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.uint64(types.uint64), emit


def _popcount(_context: Any, _word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.uint64(types.uint64), emit


def _pext(builder: Any, word: Any, mask: Any) -> Any:
    kind = ir.FunctionType(word.type, [word.type, mask.type])
    return builder.call(builder.module.declare_intrinsic(_PEXT, fnty=kind), [word, mask])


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
