"""Every kind of puzzle, by the name that level files and saves use."""

from typing import Any

from game.errors import BadInput
from game.puzzles.blocks import Blocks
from game.puzzles.colouring import Colouring
from game.puzzles.cover import CommonCover
from game.puzzles.duel import Duel
from game.puzzles.graph_cover import GraphCover
from game.puzzles.knights import Knights
from game.puzzles.morph import Morph
from game.puzzles.packing import Packing
from game.puzzles.protocol import Definition, Puzzle, entry, read_keys
from game.puzzles.strata import Strata
from game.puzzles.tiling import Tiling

KINDS: dict[str, type[Puzzle[Any, Any]]] = {
    rules.kind: rules
    for rules in (
        Tiling,
        Duel,
        Packing,
        Colouring,
        Strata,
        CommonCover,
        Morph,
        Knights,
        GraphCover,
        Blocks,
    )
}


def kind_of(definition: Definition) -> str:
    return entry(definition, "kind", str, Tiling.kind)


def kind_named(name: str) -> type[Puzzle[Any, Any]]:
    if name not in KINDS:
        raise BadInput(f"{name!r} is no kind of puzzle; the kinds are: {', '.join(KINDS)}")
    return KINDS[name]


def build_puzzle(definition: Definition) -> Puzzle[Any, Any]:
    rules = kind_named(kind_of(definition))
    return rules.from_keys(read_keys(definition, rules.keys))
