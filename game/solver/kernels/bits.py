"""Operations on the bits of a 64-bit word, for kernels.

These definitions run only when a kernel runs as plain Python. The compiler replaces each with a
machine instruction from `intrinsics`.
"""

from typing import Any

from numpy import uint64 as u64

Word = Any
"""An unsigned 64-bit integer inside a kernel."""


def lowest_bit(word: Word) -> Word:
    """Return the index of the lowest set bit, or 64 if no bit is set."""
    value = int(word)
    if not value:
        return u64(64)
    return u64((value & -value).bit_length() - 1)


def popcount(word: Word) -> Word:
    """Return the number of set bits."""
    return u64(int(word).bit_count())


def extract_bits(word: Word, mask: Word) -> Word:
    """Return the bits of `word` that `mask` selects, packed together at the low end."""
    digits = zip(f"{word:064b}", f"{mask:064b}", strict=True)
    selected = "".join(digit for digit, in_mask in digits if in_mask == "1")
    return u64(int(selected or "0", 2))
