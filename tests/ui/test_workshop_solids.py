"""Painting solids in the workshop."""

import json
from pathlib import Path

import pytest

from game.errors import BadInput
from game.geometry.lattices import CUBES, cube
from game.play.bench import Bench
from game.play.draft import Draft
from game.storage.catalog import Catalog
from game.ui.toolkit.routes import WorkshopRoute
from tests.support import level, tiling
from tests.ui.test_workshop import paint, wait_for


def cubes(ui):
    return {CUBES.coordinates(cell) for cell in ui.screen.workshop.draft.free}


def test_a_step_is_painted_in_layers_kept_and_played(launch):
    ui = launch()
    ui.choose("workshop")
    ui.choose("solid")
    paint(ui, (1, 1), (1, 3), (2, 3), (2, 1))
    ui.choose(("layer", 1))
    ui.choose("copy-layer")
    paint(ui, (2, 1), (2, 3), (1, 3))
    ui.keys("page up")
    paint(ui, (1, 1), (1, 2))
    ui.keys("page down", "page down")
    assert ui.screen.layers.layer == 0
    board = "Layer 1\n...\n...\n\nLayer 2\n..#\n###\n\nLayer 3\n..#\n###"
    assert ui.screen.workshop.level.definition["board"] == board
    ui.screen.workshop.make_puzzle()  # its button goes once the count finds one solution
    wait_for(ui, "1 solution")
    ui.choose("keep")

    ui = launch()
    ui.choose("workshop")
    assert len(cubes(ui)) == 10
    ui.choose("play")
    assert (len(ui.game.puzzle.board.free), ui.game.puzzle.board.lattice) == (10, CUBES)


def test_a_clue_is_traced_through_the_layers(ui):
    ui.app.go(WorkshopRoute(level("solid-soma-cube")))
    ui.send([])
    ui.choose("clues")
    paint(ui, (0, 1), (0, 0), (1, 0))
    ui.choose(("layer", 1))
    paint(ui, (0, 0))
    (clue,) = ui.screen.workshop.level.puzzle.given
    assert (clue.piece, max(clue.cells)) == ("P4", cube(1, 0, 0))


def test_painting_stays_on_the_layer_that_is_shown_after_a_clear(ui):
    ui.app.go(WorkshopRoute(level("solid-soma-cube")))
    ui.send([])
    ui.keys("page up", "page up")
    ui.choose("clear")
    paint(ui, (0, 0), (0, 2))
    assert cubes(ui) == {(0, 0, 0), (0, 0, 1), (0, 0, 2)}


def test_every_bundled_solid_is_edited_and_stored_unchanged():
    solids = [each for each in Catalog() if each.chapter == "solids"]
    solids.remove(level("solid-little-cube"))  # it has two copies of one piece
    assert len(solids) > 30
    for solid in solids:
        draft = Draft.of(solid.puzzle)
        assert Draft.from_stored(draft.to_stored()) == draft, solid.id
        edited = draft.level("").puzzle
        assert edited.board == solid.puzzle.board, solid.id
        assert set(edited.pieces) == set(solid.puzzle.pieces), solid.id


def test_an_empty_solid_with_a_drawn_piece_is_stored():
    draft = Draft.empty_solid().with_drawn([(0, column) for column in range(7)])
    assert Draft.from_stored(draft.to_stored()) == draft
    assert Bench(draft).to_data()["board"][0] == "Layer 1"


def test_the_sets_of_a_solid_with_layers_are_all_solid():
    draft = Draft.of(level("solid-soma-cube").puzzle)
    names = set()
    for _ in range(4):
        draft = draft.with_next_set(1)
        names.add(draft.set_name)
    assert (len(names), draft.cells) == (3, 27)


def test_a_solids_grid_stays_within_the_limit():
    assert Draft().filled(50, 50).with_next_set(-1).level("").puzzle.board.surface.rows == 44
    draft = Draft.of(tiling("20x10x10", "pentominoes"))
    assert (draft.layers, draft.can_resize(10, 11), draft.can_resize(10, 9)) == (20, False, True)
    for box in ("51x1x1", "50x1x40"):
        with pytest.raises(BadInput, match="a side"):
            Draft.of(tiling(box, "pentominoes"))


def test_a_stored_solid_opens():
    sample = Path(__file__).parent.parent / "samples/workshop-with-solid.json"
    draft = Bench.from_data(json.loads(sample.read_text("utf-8"))).draft
    assert (draft.rows, draft.columns, draft.set_name) == (5, 6, "Soma pieces")
    assert draft.level("").puzzle == level("solid-soma-cube").puzzle
