"""The presenter of each kind of puzzle."""

from typing import Any

from game.ui.kinds.blocks import BlockPresenter
from game.ui.kinds.coloured import ColouringPresenter, PackingPresenter
from game.ui.kinds.cover import CoverPresenter
from game.ui.kinds.duel import DuelPresenter
from game.ui.kinds.graphs import GraphPresenter
from game.ui.kinds.presenter import Presenter
from game.ui.kinds.shifting import KnightsPresenter, MorphPresenter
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
