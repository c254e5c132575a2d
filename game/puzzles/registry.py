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
from game.words import gettext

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
    """Return the name of a definition's kind. One that names no kind is a tiling."""
    return entry(definition, "kind", str, Tiling.kind)


def kind_named(name: str) -> type[Puzzle[Any, Any]]:
    """Return the class that has the rules of a kind, or raise BadInput."""
    if name not in KINDS:
        message = gettext("{name} is no kind of puzzle; the kinds are: {kinds}")
        raise BadInput(message.format(name=repr(name), kinds=", ".join(KINDS)))
    return KINDS[name]


def build_puzzle(definition: Definition) -> Puzzle[Any, Any]:
    """Build the puzzle that a definition describes, or raise BadInput."""
    rules = kind_named(kind_of(definition))
    return rules.from_keys(read_keys(definition, rules.keys))
