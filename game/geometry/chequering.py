"""The chessboard argument: whether some pieces can cover so many dark and light cells."""

from collections.abc import Iterable, Sequence

Split = tuple[int, int]
"""The numbers of dark and of light cells that a piece covers in one place."""


def can_balance(pieces: Iterable[tuple[int, Sequence[Split]]], dark: int, light: int) -> bool:
    """Return whether some of the pieces cover exactly `dark` dark cells and `light` light ones.

    Each piece is given as its number of copies and the splits that it can cover. One T tetromino
    covers three cells of one colour, so it takes two of them to balance:

    >>> t_splits = [(3, 1), (1, 3)]
    >>> can_balance([(1, t_splits)], 2, 2), can_balance([(2, t_splits)], 4, 4)
    (False, True)

    This is subset sum in two dimensions, done on the bits of one integer. Bit `d * stride + w`
    is set if the pieces so far can cover `d` dark cells and `w` light ones.
    """
    stride = 2 * light + 1  # wide enough that adding one piece never spills into the next row
    one_row = (1 << (light + 1)) - 1
    not_too_many = sum(one_row << (row * stride) for row in range(dark + 1))
    reachable = 1
    for copies, splits in pieces:
        shifts = [d * stride + w for d, w in splits if w <= light]
        for _ in range(copies):
            before = reachable
            for shift in shifts:
                reachable |= (before << shift) & not_too_many
            if reachable == before:
                break
    return bool(reachable >> (dark * stride + light))
