"""A plain search to check solids against. It has its own cubes, which are triples, and turns."""

from itertools import combinations, permutations, product

from game.geometry.lattices import CUBES


def motions(mirrored):
    """The 24 rotations or the 24 mirror motions, as an order of the axes and a sign for each."""
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        swaps = sum(a > b for a, b in combinations(axes, 2)) + signs.count(-1)
        if swaps % 2 == mirrored:
            yield lambda cube, axes=axes, signs=signs: tuple(
                sign * cube[axis] for axis, sign in zip(axes, signs, strict=True)
            )


def triples(cells):
    return frozenset(map(CUBES.coordinates, cells))


def shifted(cubes, start, end):
    return frozenset(
        tuple(c - s + e for c, s, e in zip(cube, start, end, strict=True)) for cube in cubes
    )


def all_placements(puzzle):
    solid = triples(puzzle.board.free)
    found = set()
    for piece, rotate in product(puzzle.pieces, motions(mirrored=False)):
        shape = [rotate(cube) for cube in triples(piece.shape)]
        places = (shifted(shape, shape[0], cube) for cube in solid)
        found |= {(piece.name, cubes) for cubes in places if cubes <= solid}
    return found


def all_tilings(puzzle):
    options = all_placements(puzzle)

    def fill(empty, used, gaps):
        if not empty:
            yield frozenset(used)
            return
        first = min(empty)
        names = [name for name, _ in used]
        for name, cubes in options:
            in_stock = names.count(name) != puzzle.pieces.copies[name]
            if first in cubes and cubes <= empty and in_stock:
                yield from fill(empty - cubes, [*used, (name, cubes)], gaps)
        if gaps:
            yield from fill(empty - {first}, used, gaps - 1)

    return set(fill(triples(puzzle.board.free), [], puzzle.spare_cells))


def distinct(puzzle, tilings):
    """The number of classes, by carrying each tiling through every motion that keeps the solid."""
    solid = triples(puzzle.board.free)
    name_of = {cubes: name for name, cubes in all_placements(puzzle)}
    seen = set()
    classes = 0
    for tiling in tilings:
        if tiling in seen:
            continue
        classes += 1
        for move in (*motions(mirrored=False), *motions(mirrored=True)):
            start = min(map(move, solid))
            if shifted(map(move, solid), start, min(solid)) == solid:
                images = [shifted(map(move, cubes), start, min(solid)) for _, cubes in tiling]
                seen.add(frozenset((name_of.get(cubes), cubes) for cubes in images))
    return classes
