"""Each command on a solid."""

from xml.etree import ElementTree

import pygame
import pytest
from pypdf import PdfReader

import game
from game.formats.pictures import position_text
from tests.support import played, tiling

SOMA = "--pieces soma"


def test_what_solve_and_hint_print_reads_back_in(run):
    _, (solution,), _ = run(f"solve 3x3x3 {SOMA} --json")
    _, picture, _ = run(f"solve 3x3x3 {SOMA}")
    assert run(f"solve - {SOMA} --json", picture) == (0, [solution], "")
    _, hint, _ = run(f"hint - {SOMA}", picture.replace("T", "."))
    assert hint.startswith("solvable: place T4 at [")
    assert run(f"solve - {SOMA} --json", hint) == (0, [solution], "")


def test_all_the_solutions_read_back_as_several_solids(run):
    pieces = "--pieces tetracubes"
    _, pictures, _ = run(f"solve 2x2x3 {pieces} --all")
    _, hints, _ = run(f"hint - {pieces} --json", pictures)
    distinct = game.count("2x2x3", pieces="tetracubes")["distinct"]
    assert [hint["result"] for hint in hints] == ["solved"] * distinct


def test_json_has_the_layer_first(run):
    _, (solution,), _ = run("solve - --layers --pieces L3 --json", "##\n..\n\n##\n#.")
    assert solution["pieces"] == [{"piece": "L3", "cells": [[0, 1, 0], [0, 1, 1], [1, 1, 1]]}]


def test_a_code_holds_a_solid_and_its_pieces(run):
    _, code, _ = run("share - --pieces L3:2,I2", "Layer 1\naa\na.\nLayer 2\n..\n..")
    assert run("count - --json", code)[1] == [{"distinct": 2, "raw": 3}]


def test_explain_draws_each_step_in_layers(run):
    status, text, _ = run("explain solid-brick")
    assert (status, text.count("Layer 2"), text.count(". Place the ")) == (0, 3, 3)


def test_a_terminal_gets_each_layer_in_colour():
    puzzle = tiling("2x1x2", "I2:2")
    lines = position_text(puzzle, played(puzzle, "I2 1,0,0 east south"), colour=True).split("\n")
    assert (lines[0], lines[3]) == ("Layer 1", "Layer 2")
    assert ("48;5" in lines[1], "48;5" in lines[4]) == (False, True)


def test_an_image_has_the_solid_and_its_layers(run, tmp_path):
    run("solve 2x2x2 --pieces O4:2 --image cube.svg")
    shapes = [each.tag.split("}")[1] for each in ElementTree.parse(tmp_path / "cube.svg").getroot()]
    assert shapes.count("polygon") == 12 + 8 + 2  # faces in sight, cubes from above, and plates
    run("solve 2x2x2 --pieces O4:2 --image cube.png")
    image = pygame.image.load(tmp_path / "cube.png")
    top_of_an_o4 = image.get_at((image.get_width() // 2, 40))[:3]
    assert top_of_an_o4 == pytest.approx((248, 211, 76), abs=4)


def test_a_worksheets_key_has_a_step_for_each_piece(run, tmp_path):
    assert run("print solid-stack --key --out solid.pdf")[0] == 0
    sheet, key = (page.extract_text() for page in PdfReader(tmp_path / "solid.pdf").pages)
    assert "Two storeys" in sheet
    assert ("1. P" in key, "2. O4" in key) == (True, True)
