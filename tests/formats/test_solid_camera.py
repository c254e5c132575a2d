"""What a camera draws at a point, and what it picks there, must be the same cube."""

import random

import pytest

from game.formats.solid_camera import Camera, faces_of
from game.geometry.lattices import CUBES
from game.geometry.outlines import depth
from game.geometry.surfaces import Solid

BOX = 3, 4, 5


@pytest.mark.parametrize("spin", [0, 31.5, 45, 90, 130, 200, 300, -20])
def test_the_face_drawn_last_at_a_point_is_of_the_nearest_cube(spin):
    chance = random.Random(spin)
    camera = Camera(spin, chance.uniform(12, 72))
    cubes = dict.fromkeys(chance.sample(sorted(Solid(*BOX).cells), 25))
    faces = list(faces_of(cubes, camera))
    for _ in range(30):
        point = camera.project(tuple(chance.uniform(0, size) for size in BOX))
        drawn = [face.cell for face in faces if depth(face.corners, point) > 0]
        picked = [cell for cell in camera.cubes_under(point, BOX) if cell in cubes]
        assert drawn[-1:] == picked[:1]


@pytest.mark.parametrize("quarters", range(-1, 5))
def test_a_piece_given_the_quarter_turn_looks_the_same_from_the_usual_side(quarters):
    camera = Camera(Camera().spin + 90 * quarters)
    for cell in Solid(2, 2, 2).cells:
        turned = CUBES.turn_cell(camera.quarter_turn, cell)
        seen = camera.project(CUBES.coordinates(cell))
        assert Camera().project(CUBES.coordinates(turned)) == pytest.approx(seen)
