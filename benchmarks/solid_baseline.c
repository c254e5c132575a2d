/* The grouped bitboard counter of count_baseline.c, for boxes of up to 64 cubes.
 *
 * It fills the first empty cube, scanning along the shortest side first, keeps a list of 64-bit
 * masks for each cube and piece, and drops positions with an isolated cube. The caller breaks the
 * symmetry and numbers the cubes.
 */
#include <stdint.h>

enum { PIECES = 12, CUBES = 64, TURNS = 24 };

static uint64_t groups[CUBES][PIECES][TURNS];
static int group_size[CUBES][PIECES];
static uint64_t not_first_column, not_last_column, not_first_row, not_last_row;
static int width, slab;

static inline int has_isolated_cube(uint64_t empty) {
    uint64_t joined = empty << slab | empty >> slab | (empty << width & not_first_row) |
                      (empty >> width & not_last_row) | (empty << 1 & not_first_column) |
                      (empty >> 1 & not_last_column);
    return (empty & ~joined) != 0;
}

static uint64_t grouped(uint64_t empty, unsigned unused) {
    if (!empty) return 1;
    int cube = __builtin_ctzll(empty);
    uint64_t total = 0;
    for (unsigned left = unused; left; left &= left - 1) {
        int piece = __builtin_ctz(left);
        for (int i = 0; i < group_size[cube][piece]; i++) {
            uint64_t mask = groups[cube][piece][i];
            if (!(mask & ~empty) && !has_isolated_cube(empty ^ mask))
                total += grouped(empty ^ mask, unused ^ 1u << piece);
        }
    }
    return total;
}

void load(int rows, int columns, int placements, const uint64_t *mask, const int *piece) {
    width = columns;
    slab = rows * columns;
    not_first_column = not_last_column = not_first_row = not_last_row = 0;
    for (int cube = 0; cube < CUBES; cube++) {
        not_first_column |= (uint64_t)(cube % width != 0) << cube;
        not_last_column |= (uint64_t)(cube % width != width - 1) << cube;
        not_first_row |= (uint64_t)(cube % slab >= width) << cube;
        not_last_row |= (uint64_t)(cube % slab < slab - width) << cube;
        for (int p = 0; p < PIECES; p++) group_size[cube][p] = 0;
    }
    for (int i = 0; i < placements; i++) {
        int cube = __builtin_ctzll(mask[i]);
        groups[cube][piece[i]][group_size[cube][piece[i]]++] = mask[i];
    }
}

uint64_t count_grouped(uint64_t empty, unsigned unused) { return grouped(empty, unused); }
