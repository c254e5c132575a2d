"""Pictures that come alive, their scenes, and the album."""

import shutil
from dataclasses import replace

import pygame
import pytest
from pygame import Rect, Surface, Vector2

from game.formats.art.living import figure_of
from game.solver.registry import solver_for
from game.storage.progress import Record
from game.storage.scenes_file import scenes
from game.ui.drawing.album_pages import album_pages
from game.ui.drawing.figures import FigureSpot, draw_figure
from game.ui.drawing.scenery import SCENE_SECONDS, ground_colour, paint_scenery
from game.ui.toolkit import theme as t
from game.ui.toolkit.routes import AlbumRoute, BrowserRoute, LevelRoute, PlayRoute
from tests.support import CATALOG, ROOT, level

PICTURES = CATALOG.chapter_of(level("picture-cat")).levels
SNAILS_SHELL = (244, 146, 62)
GIRAFFES_COAT = (242, 184, 56)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def shows(surface, colour):
    """Whether a good patch of this very colour is there."""
    return pygame.mask.from_threshold(surface, colour, (5, 5, 5)).count() > 300


def finish(ui, picture, by="player"):
    ui.app.go(LevelRoute(picture))
    ui.app.step()
    for move in solver_for(ui.game.puzzle).solve().moves:
        ui.game.play([move], by)
    ui.app.step()


@pytest.mark.slow
def test_each_figure_has_the_shape_of_its_board():
    cell = 6
    for picture in PICTURES:
        image = Surface((16 * cell, 16 * cell), pygame.SRCALPHA)
        board = image.copy()
        draw_figure(image, figure_of(picture), FigureSpot(Vector2(2 * cell), cell))
        for row, column in picture.puzzle.board.free:
            board.fill("white", ((column + 2) * cell, (row + 2) * cell, cell, cell))
        figure, cells = pygame.mask.from_surface(image), pygame.mask.from_surface(board)
        shared = figure.overlap_area(cells, (0, 0))
        assert shared > 0.62 * max(figure.count(), cells.count()), picture.id


@pytest.mark.parametrize("theme", [t.LIGHT, t.DARK], ids=["light", "dark"])
def test_a_scene_fills_any_rect_and_stands_on_its_ground(theme):
    for region_id in scenes().by_id:
        size = (200, 50) if theme == t.LIGHT else (135, 120)
        image = Surface(size)
        paint_scenery(image, image.get_rect(), region_id, theme, (), CATALOG)
        ground = ground_colour(region_id, theme)
        for x in (0, size[0] // 2, size[0] - 1):
            assert image.get_at((x, size[1] - 1))[:3] == pytest.approx(ground, abs=12), region_id
            assert image.get_at((x, 0))[:3] != ground, region_id


def test_only_finished_pictures_are_coloured_and_move():
    def painted(finished, seconds=None):
        image = Surface((540, 200))
        paint_scenery(image, Rect(0, 0, 540, 200), "garden", t.LIGHT, finished, CATALOG, seconds)
        return image

    snail = {"picture-snail"}
    assert shows(painted(snail), SNAILS_SHELL)
    assert not shows(painted(()), SNAILS_SHELL)
    assert pixels(painted((), 1)) == pixels(painted(()))
    assert pixels(painted(snail, 1)) != pixels(painted(snail))
    assert pixels(painted(snail, SCENE_SECONDS - 0.01)) == pixels(painted(snail))


def test_the_album_holds_every_picture_once():
    held = [each.id for page in album_pages(CATALOG) for each in page.levels]
    assert sorted(held) == sorted(picture.id for picture in PICTURES)


def test_a_finished_picture_comes_alive_and_then_rests(still):
    window = still.app.window.surface
    finish(still, level("picture-snail"))
    assert not shows(window, SNAILS_SHELL)
    still.skip(2)
    moving = pixels(window)
    assert shows(window, SNAILS_SHELL)
    still.skip(0.5)
    assert pixels(window) != moving
    still.skip(3)
    assert shows(window, SNAILS_SHELL)
    assert not still.screen.animating

    still.click(still.cell(1, 1))  # there is a piece under the picture
    assert still.game.finished
    assert still.screen.animating
    still.choose("pieces")
    assert not shows(window, SNAILS_SHELL)
    still.choose("pieces")
    assert still.screen.picture.shown
    still.keys("ctrl+z")
    assert not still.screen.picture.shown


@pytest.mark.parametrize("level_id", ["picture-snail", "picture-note"])
def test_without_animations_the_figure_is_there_at_once(still, level_id):
    still.app.change_settings(animations=False)
    finish(still, level(level_id))
    assert shows(still.app.window.surface, figure_of(level(level_id)).main_colour[:3])
    still.choose("figure")
    assert not still.screen.animating


def test_solve_shows_the_pieces_and_earns_no_picture(ui):
    ui.app.change_settings(animations=False)
    finish(ui, level("picture-snail"), by="solve")
    assert ui.screen.gesture.shows_ending
    assert not ui.screen.picture.shown


def test_a_released_player_finds_their_pictures_and_finishes_their_game(home, launch):
    shutil.copytree(ROOT / "tests/samples/format-1-pictures", home)
    ui = launch()
    ui.app.change_settings(animations=False)
    ui.app.go(PlayRoute(ui.app.profile.last_game()))
    ui.game.play([ui.game.puzzle.parse_move("L 8,1 r270 flipped")], "player")
    ui.app.step()
    assert shows(ui.app.window.surface, GIRAFFES_COAT)
    ui.app.go(AlbumRoute())
    assert ui.screen.finished_ids == {"picture-mushroom", "picture-hammer", "picture-giraffe"}


def test_in_the_album_a_figure_moves_and_an_outline_opens_its_level(still):
    still.app.profile.add_record(level("picture-snail"), Record(finished=True))
    still.app.go(AlbumRoute("sea"))
    still.app.step()
    assert still.screen.page.region_id == "sea"
    still.choose(("page", 0))
    still.choose("picture-snail")
    still.skip(1)
    assert still.screen.animating
    assert shows(still.app.window.surface, SNAILS_SHELL)
    still.skip(1.5)
    assert not still.screen.animating
    still.screen.set_focus("picture-bee")
    still.keys("return")
    assert still.screen.route == LevelRoute(level("picture-bee"))


def test_a_scene_is_saved_as_a_png(ui, home):
    ui.app.profile.add_record(level("picture-snail"), Record(finished=True))
    ui.app.go(AlbumRoute())
    ui.app.step()
    ui.choose("save")
    image = pygame.image.load(home / "pictures/pentomino-the-garden-1.png")
    assert image.get_size() == (2160, 960)
    assert shows(image, SNAILS_SHELL)


def test_the_library_shows_a_finished_picture_as_its_figure(ui):
    ui.app.go(BrowserRoute("pictures"))
    ui.app.step()
    assert not shows(ui.app.window.surface, SNAILS_SHELL)
    ui.app.profile.add_record(level("picture-snail"), Record(finished=True))
    ui.app.go(BrowserRoute("pictures"), replace=True)
    ui.app.step()
    assert shows(ui.app.window.surface, SNAILS_SHELL)


def test_a_players_own_figure_comes_alive(ui):
    ui.app.change_settings(animations=False)
    own = replace(level("picture-snail"), id="mine-snail", figure="orange box 0,0 8,4")
    finish(ui, own)
    assert shows(ui.app.window.surface, SNAILS_SHELL)
