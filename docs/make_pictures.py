"""Take the manual's pictures from the real window: `python -m docs.make_pictures`."""

import os
import random
import tempfile
from pathlib import Path

import pygame

from game.play.duel import duel_level
from game.play.duels import new_duel
from game.play.session import PERSON
from game.puzzles.placing import PieceMove
from game.solver.registry import solver_for
from game.storage.journey_file import journey
from game.storage.progress import Record
from game.ui.app import App
from game.ui.toolkit.routes import BrowserRoute, JourneyRoute, PlayRoute, WhoRoute, WorkshopRoute
from tests.support import legal_placements
from tests.ui.driver import Driver

FOLDER = Path(__file__).parent / "images"


def place_some(ui, level_id, count):
    ui.open(level_id)
    for move in solver_for(ui.game.puzzle).solve().moves[:count]:
        ui.game.play([move], "player")


def take_pictures(ui):
    """Set up one screen after another, and yield the name of each."""
    place_some(ui, "picture-cat", 5)
    yield "playing"
    place_some(ui, "glued-doughnut", 3)
    yield "glued"
    place_some(ui, "solid-3x4x5", 6)
    yield "solid"
    ui.open("logic-12")
    ui.keys("w")
    ui.wait(lambda: ui.game.slideshow)
    ui.keys("right", "w")
    yield "why"
    for stop in journey().stops[:8]:
        ui.app.profile.add_record(ui.app.profile.catalog.get(stop.level_id), Record(True, True))
    ui.app.go(JourneyRoute())
    yield "journey"
    ui.app.go(BrowserRoute("pictures"))
    yield "library"
    ui.app.go(WorkshopRoute(ui.app.profile.catalog.get("picture-swan")))
    ui.screen.workshop.make_puzzle()
    ui.wait(lambda: ui.screen.workshop.appraisal.rating)
    yield "workshop"
    ui.app.go(PlayRoute(new_duel(duel_level(), (PERSON, PERSON))))
    chance = random.Random(1)
    for _ in range(5):
        placement = chance.choice(legal_placements(ui.game.puzzle, ui.game.state))
        ui.game.play([PieceMove.placing(placement)], "player")
    yield "duel"
    players = ui.app.players
    players.rename(players.current, "Green", "T")
    players.add("Red", "F")
    players.add("Yellow", "U")
    ui.app.go(WhoRoute())
    yield "players"


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PENTOMINO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        ui = Driver(App((900, 620)))
        ui.app.change_settings(dark=False, animations=False, rules_seen=("glued", "solid", "duel"))
        for name in take_pictures(ui):
            settled = ui.app.now + 2
            ui.wait(lambda settled=settled: ui.app.now > settled)
            ui.app.notices.clear()
            ui.screen.repaint()
            ui.app.step()
            pygame.image.save(ui.app.window.surface, FOLDER / f"{name}.png")
        ui.app.close()


if __name__ == "__main__":
    main()
