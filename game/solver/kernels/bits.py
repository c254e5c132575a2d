"""Bit instructions for kernels. The compiler puts `intrinsics` in place of these definitions."""

from typing import Any

Word = Any
"""A machine integer inside a kernel. Mixing a uint64 with a signed one changes its type."""


def lowest_bit(word: Word) -> Word:
    """The index of the lowest set bit; 64 for zero."""
    return next((place for place in range(64) if word >> place & 1), 64)


def popcount(word: Word) -> Word:
    return word.bit_count()


def extract_bits(word: Word, mask: Word) -> Word:
    """The bits of a word that a mask selects, packed at the low end."""
    places = (place for place in range(64) if mask >> place & 1)
    return sum((word >> place & 1) << index for index, place in enumerate(places))
