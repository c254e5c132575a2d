"""Covers of graphs, against a search that tries every numbering of the dots."""

from itertools import combinations, permutations
from random import Random

import pytest

from game.errors import BadInput, IllegalMove
from game.formats.pictures import position_text, scene_svg
from game.puzzles.graphs import connected_graphs, dots_of, edge, embedding, needed
from game.puzzles.registry import build_puzzle
from game.solver.guide import stored_solution
from game.solver.kinds.graphs.solver import small_covers
from game.solver.limits import never, within
from game.solver.registry import solver_for
from tests.support import level, slow

DOTS = [(row, column) for row in range(3) for column in range(3)]


def rules(**keys):
    return build_puzzle({"kind": "graphs", "board": "3x3", "size": 4, "edges": 6} | keys)


def copies(small, dots):
    own = sorted(dots_of(small))
    places = (dict(zip(own, chosen, strict=True)) for chosen in permutations(dots, len(own)))
    return {frozenset(edge(to[a], to[b]) for a, b in small) for to in places}


def is_connected(edges):
    reached = set(min(edges))
    for _ in edges:
        reached |= {dot for ends in edges if reached & set(ends) for dot in ends}
    return reached == dots_of(edges)


def drawings(dots, edges):
    return filter(is_connected, map(frozenset, combinations(combinations(dots, 2), edges)))


def plain_covers(size, edges, dots):
    ways = [copies(graph, dots) for graph in connected_graphs(size)]
    return {x for x in drawings(dots, edges) if all(any(w <= x for w in way) for way in ways)}


def test_the_graphs_are_all_the_connected_ones_once_each():
    assert [len(connected_graphs(n)) for n in range(1, 9)] == [1, 1, 3, 5, 12, 30, 79, 227]
    each = [way for graph in connected_graphs(5) for way in copies(graph, DOTS[:6])]
    assert sorted(map(sorted, each)) == sorted(map(sorted, drawings(DOTS[:6], 5)))


def test_fitting_and_needed_edges_agree_with_a_plain_search():
    random, graphs = Random(1), connected_graphs(5)
    ways = {graph: copies(graph, DOTS[:7]) for graph in graphs}
    for _ in range(60):
        drawn = frozenset(random.sample([*combinations(DOTS[:7], 2)], random.randint(4, 12)))
        inside = {graph: [way for way in ways[graph] if way <= drawn] for graph in graphs}
        assert [bool(embedding(g, drawn)) for g in graphs] == [bool(inside[g]) for g in graphs]
        common = (drawn.intersection(*found) for found in inside.values() if found)
        assert needed(graphs, drawn) == frozenset().union(*common)


@pytest.mark.parametrize(("size", "edges"), [(3, 4), (3, 5), (4, 6), (4, 7), (5, 8)])
def test_small_covers_agree_with_a_plain_search(size, edges):
    found = {x for cover in small_covers(size, edges, never) for x in copies(cover, DOTS[:6])}
    assert found == plain_covers(size, edges, DOTS[:6]) != set()


def test_one_graph_of_eight_edges_covers_the_pentaedges_and_none_of_seven():
    assert [len([*small_covers(5, edges, never)]) for edges in (7, 8)] == [0, 1]
    assert solver_for(rules(size=5, edges=7)).solve().result == "impossible"


@pytest.mark.parametrize("drawings", [12, *slow(40)])
def test_a_hint_says_whether_the_drawing_can_be_finished(drawings):
    puzzle, random, results = rules(), Random(2), set()
    covers = plain_covers(4, 6, DOTS[:7])
    for _ in range(drawings):
        drawn = frozenset(random.sample([*combinations(DOTS[:7], 2)], random.randint(1, 5)))
        advice = solver_for(puzzle).advise(drawn)
        assert advice.result == ("solvable" if any(drawn <= x for x in covers) else "stuck")
        assert puzzle.status(puzzle.after(drawn, [*advice.back, *advice.onward])).finished
        results.add(advice.result)
    assert results == {"solvable", "stuck"}


@pytest.mark.parametrize("name", ["cover-pentaedges-nine", *slow("cover-pentaedges-spread")])
@pytest.mark.parametrize("edges", [1, 6, *slow(40)])
def test_hints_lead_on_from_any_scribble(name, edges):
    puzzle = level(name).puzzle
    drawn = frozenset(Random(edges).sample([*combinations(puzzle.board.cells, 2)], edges))
    advice = solver_for(puzzle).advise_player(drawn, never)
    assert puzzle.status(puzzle.after(drawn, [*advice.back, *advice.onward])).finished
    assert edges > 1 or advice.result == "solvable"


def test_the_record_holds_each_graph_and_has_no_edge_to_spare():
    cover = stored_solution(level("cover-pentaedges-largest"))
    parts = [x for x in map(frozenset, combinations(sorted(cover), 5)) if is_connected(x)]
    common = []
    for graph in connected_graphs(5):
        alike = (x for x in parts if len(dots_of(x)) == len(dots_of(graph)))
        degrees = lambda g: sorted(sum(d in e for e in g) for d in dots_of(g))  # noqa: E731
        ways = [x for x in alike if degrees(x) == degrees(graph) and x in copies(graph, dots_of(x))]
        common.append(frozenset.intersection(*ways))
    assert (len(cover), is_connected(cover), frozenset().union(*common)) == (24, True, cover)


@pytest.mark.slow
def test_the_record_is_found_afresh():
    solution = solver_for(rules(board="8x8", size=5, edges=24, irreducible=True)).solve()
    assert len(solution.state) == 24


def test_a_search_that_gives_up_says_unknown():
    assert solver_for(rules(edges=30, irreducible=True)).solve(within(0.2)).result == "unknown"


def test_faults_text_and_svg():
    puzzle = rules()
    state = puzzle.play(puzzle.start(), puzzle.parse_move("join 0,2-0,0 0,0-1,1 2,0-2,1"))
    assert [(f.reason, f.cells) for f in puzzle.faults(state)] == [
        ("Your lines must all join up. Join the dashed ones, or cut them.", {(2, 0), (2, 1)})
    ]
    assert position_text(puzzle, state) == "A.B\n.C.\nDE.\n\nA-B A-C D-E"
    assert scene_svg(puzzle.scene(state)).count('fill="none"') == 3


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"size": 6}, "'size' must be from 3 to 5"),
        ({"edges": 10}, "'edges' must be from 1 to 9"),
        ({"edges": 41, "irreducible": True}, "'edges' must be from 1 to 40"),
        ({"board": "11x4"}, "3 to 10 a side"),
        ({"board": "A../.../..."}, "no letters"),
    ],
)
def test_bad_levels(keys, cause):
    with pytest.raises(BadInput, match=cause):
        rules(**keys)


def test_bad_moves():
    puzzle = rules(board="7x7")
    with pytest.raises(BadInput, match="not a move"):
        puzzle.parse_move("join 0,0")
    star = " ".join(f"0,0-{r},{c}" for r, c in puzzle.board.cells[1:])
    for edges, cause in ("0,0-0,0", "different"), ("0,0-7,0", "of the grid"), (star, "40 lines"):
        with pytest.raises(IllegalMove, match=cause):
            puzzle.play(puzzle.start(), puzzle.parse_move(f"join {edges}"))
