"""Covers of graphs: draw one graph that holds each connected graph with so many edges."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Self

from msgspec import Struct

from game.errors import BadInput, IllegalMove
from game.geometry.boards import Board, parse_picture
from game.geometry.pieces import PieceSet
from game.geometry.placements import Placement
from game.geometry.shapes import corner, extent, normalise
from game.puzzles.graph_layout import laid_out, lines_of
from game.puzzles.graphs import (
    Graph,
    connected_graphs,
    copy_in,
    dots_of,
    edge,
    moved,
    needed,
    parts,
)
from game.puzzles.protocol import Fault, Puzzle, Score, Status
from game.puzzles.scene import Scene

SIZES, SIDES = range(3, 6), range(3, 11)
MAX_EDGES, MAX_SMALL_COVER = 40, 9
_EDGE = r"(\d{1,3}),(\d{1,3})-(\d{1,3}),(\d{1,3})"
_MOVE = re.compile(f"(join|cut)(?: {_EDGE})+")


class Joining(NamedTuple):
    edges: Graph
    joins: bool


class GraphKeys(Struct, frozen=True, kw_only=True):
    board: str
    edges: int
    size: int = 5
    irreducible: bool = False


@dataclass(frozen=True)
class GraphCover(Puzzle[Graph, Joining]):
    """Each cell of the board is a dot. It has `graphs` in place of pieces."""

    kind, keys = "graphs", GraphKeys

    size: int
    edges: int
    """The most edges that the cover may have; if it is to be irreducible, the fewest."""

    irreducible: bool = False

    def __post_init__(self) -> None:
        surface, most = self.board.surface, MAX_EDGES if self.irreducible else MAX_SMALL_COVER
        if not self.board.is_flat_rectangle or not {surface.rows, surface.columns} <= {*SIDES}:
            raise BadInput(f"the dots must form a rectangle of {SIDES[0]} to {SIDES[-1]} a side")
        if self.size not in SIZES:
            raise BadInput(f"'size' must be from {SIZES[0]} to {SIZES[-1]}, not {self.size}")
        if not 1 <= self.edges <= most:
            raise BadInput(f"'edges' must be from 1 to {most}, not {self.edges}")

    @classmethod
    def from_keys(cls, keys: GraphKeys) -> Self:
        board, letters = parse_picture(keys.board)
        if letters:
            raise BadInput("a board of dots holds no letters")
        return cls(board, PieceSet(()), keys.size, keys.edges, keys.irreducible)

    @property
    def graphs(self) -> dict[str, Graph]:
        return {f"G{n}": graph for n, graph in enumerate(connected_graphs(self.size), 1)}

    def goal(self) -> str:
        if self.irreducible:
            return f"Draw a cover of {self.edges} edges or more, from which no edge can go."
        return f"Draw one graph of {self.edges} edges in which each small graph can be found."

    def rules(self) -> list[str]:
        return [
            self.goal(),
            f"A cover is connected, and holds each of the {len(self.graphs)} connected graphs "
            f"with {self.size} edges. They may share edges.",
            "Only which dots are joined matters. Edges may have any length, and may cross.",
            *["Every edge must be needed: without it, some graph would no longer fit."]
            * self.irreducible,
        ]

    def start(self) -> Graph:
        return frozenset()

    def play(self, state: Graph, move: Joining) -> Graph:
        dots = dots_of(move.edges)
        if not dots or not dots <= self.board.free or any(a >= b for a, b in move.edges):
            raise IllegalMove("An edge joins two different dots of the grid.")
        if move.joins and len(state | move.edges) > MAX_EDGES:
            raise IllegalMove(f"There is room for only {MAX_EDGES} edges.")
        return state | move.edges if move.joins else state - move.edges

    def moves_to(self, state: Graph) -> list[Joining]:
        return [Joining(state, True)] if state else []

    def copies(self, state: Graph) -> dict[str, Graph]:
        """For each graph that fits, one way in which it does."""
        return _copies(self, state)

    def faulty_edges(self, state: Graph) -> tuple[str, Graph] | None:
        """The worst that is wrong, and the edges to blame."""
        if apart := parts(state)[:-1]:
            return "The cover must be connected.", frozenset().union(*apart)
        if self.irreducible and self.copies(state) and (spare := _spare(self.size, state)):
            return "No graph depends on the dashed edges.", spare
        if not self.irreducible and len(state) > self.edges:
            spare = _spare(self.size, state)
            more = " No graph depends on the dashed ones." * bool(spare)
            return f"That is more than {self.edges} edges.{more}", spare
        return None

    def faults(self, state: Graph) -> list[Fault]:
        found = self.faulty_edges(state)
        return [Fault(found[0], dots_of(found[1]))] if found else []

    def score(self, state: Graph) -> Score | None:
        """Of any sound cover, even one short of the goal."""
        if len(self.copies(state)) < len(self.graphs) or self.faults(state):
            return None
        return Score(len(state) if self.irreducible else -len(state), f"{len(state)} edges")

    def status(self, state: Graph) -> Status:
        score = self.score(state)
        enough = len(state) >= self.edges or not self.irreducible
        return Status(finished=bool(score and enough), score=score)

    def scene(self, state: Graph) -> Scene:
        return Scene(self.board, lines=lines_of(state, self.board.free), edges=(*sorted(state),))

    def legend(self) -> list[Scene]:
        return [*map(_portrait, self.graphs.values())]

    def sample(self) -> Graph:
        graphs = connected_graphs(self.size)
        return laid_out(graphs[-1 - self.edges % len(graphs)], self.board.free)

    def shown(self, state: Graph) -> Collection[Placement]:
        return [Placement.of_cells(name, dots_of(way)) for name, way in self.copies(state).items()]

    def format_move(self, move: Joining) -> str:
        edges = ("{},{}-{},{}".format(*a, *b) for a, b in sorted(move.edges))
        return " ".join(["join" if move.joins else "cut", *edges])

    def parse_move(self, text: str) -> Joining:
        found = _MOVE.fullmatch(text)
        if not found:
            raise BadInput(f"{text!r} is not a move; a move looks like 'join 0,1-2,3'")
        numbers = (map(int, ends) for ends in re.findall(_EDGE, text))
        edges = frozenset(edge((a, b), (c, d)) for a, b, c, d in numbers)
        return Joining(edges, found[1] == "join")


@lru_cache(maxsize=8)
def _copies(puzzle: GraphCover, state: Graph) -> dict[str, Graph]:
    return {name: way for name, graph in puzzle.graphs.items() if (way := copy_in(graph, state))}


@lru_cache(maxsize=8)
def _spare(size: int, state: Graph) -> Graph:
    return state - needed(connected_graphs(size), state)


@cache
def _portrait(graph: Graph) -> Scene:
    """A graph on as small a board as holds it."""
    drawn = laid_out(graph, Board.rectangle(3, 3).free)
    dots = dots_of(drawn)
    top, left = corner(dots)
    drawn = moved(drawn, {dot: (dot[0] - top, dot[1] - left) for dot in dots})
    return Scene(Board.rectangle(*extent(normalise(dots))), lines=lines_of(drawn))
