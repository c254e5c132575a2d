"""Every kind of puzzle, by the name that level files and saves use."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from game.errors import BadInput
from game.puzzles.colouring import Colouring, ColouringKeys
from game.puzzles.cover import Covering, CoveringKeys
from game.puzzles.duel import Duel, DuelKeys
from game.puzzles.knights import Knights, KnightsKeys
from game.puzzles.morph import Morph, MorphKeys
from game.puzzles.packing import Packing, PackingKeys
from game.puzzles.placing import SetupKeys
from game.puzzles.protocol import Definition, Puzzle, entry
from game.puzzles.strata import Strata
from game.puzzles.tiling import Tiling, TilingKeys


class Kind(NamedTuple):
    keys: type[Struct]
    build: Callable[[Definition], Puzzle[Any, Any]]


KINDS = {
    "tiling": Kind(TilingKeys, Tiling.from_definition),
    "duel": Kind(DuelKeys, Duel.from_definition),
    "packing": Kind(PackingKeys, Packing.from_definition),
    "colouring": Kind(ColouringKeys, Colouring.from_definition),
    "strata": Kind(SetupKeys, Strata.from_definition),
    "cover": Kind(CoveringKeys, Covering.from_definition),
    "morph": Kind(MorphKeys, Morph.from_definition),
    "knights": Kind(KnightsKeys, Knights.from_definition),
}


def kind_of(definition: Definition) -> str:
    return entry(definition, "kind", str, "tiling")


def kind_named(name: str) -> Kind:
    if name not in KINDS:
        raise BadInput(f"{name!r} is no kind of puzzle; the kinds are: {', '.join(KINDS)}")
    return KINDS[name]


def build_puzzle(definition: Definition) -> Puzzle[Any, Any]:
    return kind_named(kind_of(definition)).build(definition)
