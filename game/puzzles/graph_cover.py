"""Covers of graphs: draw one graph that contains every connected graph of a given size."""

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
from game.puzzles.notation import CELL, format_cell, parse_cell
from game.puzzles.protocol import Fault, Puzzle, Score, Status, check_range, not_a_move
from game.puzzles.scene import Scene
from game.words import gettext, joined, ngettext

MIN_SIZE = 3
MAX_SIZE = 5
MIN_SIDE = 3
MAX_SIDE = 10

MAX_EDGES = 40
"""The most edges that the player may draw."""

MAX_SMALL_COVER = 9
"""The largest `edges` of a puzzle that asks for a small cover, not an irreducible one."""

_MOVE = re.compile(f"(?:join|cut)(?: {CELL}-{CELL})+")


class Joining(NamedTuple):
    """A move that draws some edges, or cuts them."""

    edges: Graph
    joins: bool


class EdgeFault(NamedTuple):
    """What is wrong with a graph, as a sentence for the player, and the edges to blame."""

    reason: str
    edges: Graph


class GraphKeys(Struct, frozen=True, kw_only=True):
    """The level keys of a cover of graphs. `GraphCover` has fields of the same names."""

    board: str
    edges: int
    size: int = 5
    irreducible: bool = False


@dataclass(frozen=True)
class GraphCover(Puzzle[Graph, Joining]):
    """A puzzle in which the player joins dots into one graph, which must contain each small one.

    Each cell of the board is a dot. There are no pieces: `graphs` takes their place.
    """

    kind = "graphs"
    keys = GraphKeys

    size: int
    """The number of edges in each of the small graphs."""

    edges: int
    """The most edges that the cover may have or, if it is to be irreducible, the fewest."""

    irreducible: bool = False
    """Whether every edge must be needed: without it, some small graph would no longer fit."""

    def __post_init__(self) -> None:
        shorter, longer = sorted((self.board.surface.rows, self.board.surface.columns))
        if not self.board.is_flat_rectangle or shorter < MIN_SIDE or longer > MAX_SIDE:
            message = gettext("the dots must form a rectangle of {least} to {most} a side")
            raise BadInput(message.format(least=MIN_SIDE, most=MAX_SIDE))
        check_range("size", self.size, MIN_SIZE, MAX_SIZE)
        check_range("edges", self.edges, 1, MAX_EDGES if self.irreducible else MAX_SMALL_COVER)

    @classmethod
    def from_keys(cls, keys: GraphKeys) -> Self:
        board, letters = parse_picture(keys.board)
        if letters:
            raise BadInput(gettext("a board of dots holds no letters"))
        return cls(board, PieceSet(()), keys.size, keys.edges, keys.irreducible)

    @property
    def graphs(self) -> dict[str, Graph]:
        """The small graphs that must fit, by their names: G1, G2 and so on."""
        return {f"G{n}": graph for n, graph in enumerate(connected_graphs(self.size), 1)}

    def goal(self) -> str:
        if self.irreducible:
            goal = ngettext(
                "Hide every small shape in {count} line or more, with no line to spare.",
                "Hide every small shape in {count} lines or more, with no line to spare.",
                self.edges,
            )
        else:
            goal = ngettext(
                "Join dots with just {count} line, so that every small shape hides in it.",
                "Join dots with just {count} lines, so that every small shape hides in them.",
                self.edges,
            )
        return goal.format(count=self.edges)

    def rules(self) -> list[str]:
        lines = [
            self.goal(),
            gettext("A shape may bend and stretch: all that matters is which dots are joined."),
            gettext(
                "Shapes may share lines. The lines, or edges, may cross, and must all join up."
            ),
        ]
        if self.irreducible:
            lines.append(
                gettext("Every line must be needed: without it, some shape would be lost.")
            )
        return lines

    def start(self) -> Graph:
        return frozenset()

    def play(self, state: Graph, move: Joining) -> Graph:
        on_the_grid = dots_of(move.edges) <= self.board.free
        well_formed = all(first < second for first, second in move.edges)
        if not (move.edges and on_the_grid and well_formed):
            raise IllegalMove(gettext("A line joins two different dots of the grid."))
        if not move.joins:
            return state - move.edges
        if len(state | move.edges) > MAX_EDGES:
            message = ngettext(
                "There is room for only {count} line.",
                "There is room for only {count} lines.",
                MAX_EDGES,
            )
            raise IllegalMove(message.format(count=MAX_EDGES))
        return state | move.edges

    def moves_to(self, state: Graph) -> list[Joining]:
        return [Joining(state, joins=True)] if state else []

    def copies(self, state: Graph) -> dict[str, Graph]:
        """Return one copy, within the player's graph, of each small graph that fits, by name."""
        return _copies(self, state)

    def faulty_edges(self, state: Graph) -> EdgeFault | None:
        """Return the worst fault of the player's graph, or None if it has none."""
        smaller_parts = parts(state)[:-1]
        if smaller_parts:
            cut_off = frozenset().union(*smaller_parts)
            return EdgeFault(
                gettext("Your lines must all join up. Join the dashed ones, or cut them."), cut_off
            )
        if self.irreducible:
            if self.copies(state) and (spare := _spare_edges(self.size, state)):
                return EdgeFault(gettext("No shape needs the dashed lines."), spare)
        elif len(state) > self.edges:
            reason = ngettext(
                "That is more than {count} line.", "That is more than {count} lines.", self.edges
            ).format(count=self.edges)
            spare = _spare_edges(self.size, state)
            if spare:
                # Translators: the "ones" are lines.
                reason = joined([reason, gettext("No shape needs the dashed ones.")])
            return EdgeFault(reason, spare)
        return None

    def faults(self, state: Graph) -> list[Fault]:
        fault = self.faulty_edges(state)
        return [Fault(fault.reason, dots_of(fault.edges))] if fault else []

    def score(self, state: Graph) -> Score | None:
        """Score a cover that holds every graph and has no fault, even one short of the goal."""
        if len(self.copies(state)) < len(self.graphs) or self.faults(state):
            return None
        count = len(state)
        rank = count if self.irreducible else -count
        return Score(rank, ngettext("{count} edge", "{count} edges", count).format(count=count))

    def status(self, state: Graph) -> Status:
        score = self.score(state)
        too_small = self.irreducible and len(state) < self.edges
        return Status(finished=score is not None and not too_small, score=score)

    def scene(self, state: Graph) -> Scene:
        return Scene(self.board, lines=lines_of(state, self.board.free), edges=tuple(sorted(state)))

    def legend(self) -> list[Scene]:
        return [_small_picture(graph) for graph in self.graphs.values()]

    def shown(self, state: Graph) -> Collection[Placement]:
        """Return the dots of one copy of each small graph that fits."""
        copies = self.copies(state)
        return [Placement.of_cells(name, dots_of(copy)) for name, copy in copies.items()]

    def format_move(self, move: Joining) -> str:
        verb = "join" if move.joins else "cut"
        edges = [f"{format_cell(one)}-{format_cell(other)}" for one, other in sorted(move.edges)]
        return " ".join([verb, *edges])

    def parse_move(self, text: str) -> Joining:
        if not _MOVE.fullmatch(text):
            raise not_a_move(text, example="join 0,1-2,3")
        verb, *words = text.split()
        pairs = (word.split("-") for word in words)
        edges = frozenset(edge(parse_cell(one), parse_cell(other)) for one, other in pairs)
        return Joining(edges, joins=verb == "join")


@lru_cache(maxsize=8)
def _copies(puzzle: GraphCover, state: Graph) -> dict[str, Graph]:
    """Compute `GraphCover.copies`. It is cached because the window asks on every repaint."""
    found = {name: copy_in(graph, state) for name, graph in puzzle.graphs.items()}
    return {name: copy for name, copy in found.items() if copy}


@lru_cache(maxsize=8)
def _spare_edges(size: int, state: Graph) -> Graph:
    """Return each edge that could be cut, and leave room for every small graph that fits now."""
    return state - needed(connected_graphs(size), state)


@cache
def _small_picture(graph: Graph) -> Scene:
    """Draw a small graph on a 3×3 grid, and trim the rows and columns that it does not use."""
    drawn = laid_out(graph, Board.rectangle(3, 3).free)
    dots = dots_of(drawn)
    top, left = corner(dots)
    drawn = moved(drawn, {(row, column): (row - top, column - left) for row, column in dots})
    rows, columns = extent(normalise(dots))
    return Scene(Board.rectangle(rows, columns), lines=lines_of(drawn))
