"""The Daily screen, and the labels of the calendar in the window."""

from datetime import date

import pygame

from game.play.daily import Variety, daily_id
from game.queries.dailies import daily_by_id
from game.ui.drawing.scene_drawing import draw_scene
from game.ui.drawing.views import view_of
from game.ui.toolkit import theme


def test_the_screen_offers_logic_first_and_then_the_others(ui):
    ui.choose("daily")
    assert ui.screen.variety is Variety.LOGIC
    ui.choose(("variety", 2))
    ui.wait(lambda: ui.screen.level)
    ui.choose("today")
    assert ui.game.level.id == daily_id(date.today(), Variety.CALENDAR)
    ui.keys("escape")
    assert ui.screen.variety is Variety.CALENDAR


def test_only_the_dates_two_squares_are_ringed(ui):
    puzzle = daily_by_id("daily-calendar-2027-01-26").puzzle
    scene = puzzle.scene(puzzle.start())
    surface = pygame.Surface((400, 400))
    view = view_of(puzzle.board, puzzle.pieces.form)
    view.place(pygame.Vector2(200), 50)
    draw_scene(surface, view, scene, theme.LIGHT, letters=False)

    def is_ringed(label):
        above_the_text = view.cell_rect(label.cell).move(0, -16).center
        return surface.get_at(above_the_text)[:3] == theme.LIGHT.accent

    assert [label.text for label in scene.labels if is_ringed(label)] == ["Jan", "26"]
