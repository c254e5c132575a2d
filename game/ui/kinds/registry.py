"""The presenter of each kind of puzzle."""

from typing import Any

from game.formats.level_file import Level
from game.ui.kinds.blocks import BlockPresenter
from game.ui.kinds.coloured import ColouringPresenter, PackingPresenter
from game.ui.kinds.cover import CoverPresenter
from game.ui.kinds.duel import DuelPresenter
from game.ui.kinds.graphs import GraphPresenter
from game.ui.kinds.presenter import Presenter
from game.ui.kinds.shifting import KnightsPresenter, MorphPresenter
from game.ui.kinds.solid import SolidPresenter
from game.ui.kinds.strata import StrataPresenter
from game.ui.kinds.tiling import TilingPresenter

PRESENTERS: dict[str, type[Presenter[Any, Any]]] = {
    "tiling": TilingPresenter,
    "duel": DuelPresenter,
    "packing": PackingPresenter,
    "colouring": ColouringPresenter,
    "strata": StrataPresenter,
    "cover": CoverPresenter,
    "morph": MorphPresenter,
    "knights": KnightsPresenter,
    "graphs": GraphPresenter,
    "blocks": BlockPresenter,
}


def presenter_for(level: Level) -> type[Presenter[Any, Any]]:
    """Return the presenter of a level's kind. A solid is a tiling, but has one of its own."""
    return SolidPresenter if level.puzzle.board.lattice.is_solid else PRESENTERS[level.kind]
