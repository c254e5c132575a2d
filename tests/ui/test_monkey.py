"""Random input on every screen: no crash, no piece lost or doubled, no stale hint, no leak."""

import gc
import os
import random
import signal
from collections import Counter
from contextlib import suppress
from typing import get_args

import psutil
import pygame
import pytest

from game.play.duel import duel_level
from game.play.duels import new_duel
from game.play.session import FRIEND, PERSON
from game.play.solver_client import _MAX_DEATHS
from game.puzzles.placing import PieceMove, Placing
from game.storage.journey_file import journey
from game.ui.screens.play.screen import PlayScreen
from game.ui.tabletop.gestures.placer import Placer
from game.ui.toolkit import clipboard
from game.ui.toolkit.routes import (
    BrowserRoute,
    DailyRoute,
    DuelSetupRoute,
    EndlessRoute,
    EveryMoveRoute,
    GalleryRoute,
    JourneyRoute,
    KeptDuelsRoute,
    LevelRoute,
    MomentRoute,
    OpeningsRoute,
    PickPlayerRoute,
    PlayRoute,
    RegionEndRoute,
    RetryRoute,
    ReviewRoute,
    Route,
    SettingsRoute,
    StandingsRoute,
    WhoRoute,
    WorkshopRoute,
)
from tests.support import legal_placements, slow
from tests.ui.answering import give, press
from tests.ui.test_touch import touch

KEYS = [
    "tab", "tab", "return", "return", "up", "down", "left", "right", "r", "f", "q", "c", "space",
    "h", "h", "h", "w", "b", "shift+b", "t", "m",
    "delete", "ctrl+z", "ctrl+y", "ctrl+r", "f1", "shift+right", "page down", "ctrl+c",
]  # fmt: skip
FILES = {"board.txt": b"..X..\n.XXX.\n..X..", "junk.bin": bytes(range(256)), "empty.txt": b""}


MENUS = [
    DailyRoute(),
    SettingsRoute(),
    BrowserRoute(),
    DuelSetupRoute(),
    KeptDuelsRoute(),
    OpeningsRoute(),
    WorkshopRoute(),
    JourneyRoute(),
    EndlessRoute(),
    WhoRoute(),
    StandingsRoute(),
    PickPlayerRoute(lambda _: None),
]


@pytest.fixture(autouse=True)
def own_clipboard(monkeypatch):
    """Ctrl+V pastes any of the latest copies, so that old codes meet newer games."""
    texts, chance = ["pento1-cut"], random.Random(0)
    monkeypatch.setattr(clipboard, "paste", lambda: chance.choice(texts[-5:]))
    monkeypatch.setattr(clipboard, "copy", lambda text: not texts.append(text))


class Monkey:
    def __init__(self, ui, seed, folder, roams):
        self.ui, self.chance, self.folder, self.roams = ui, random.Random(seed), folder, roams
        self.seen, self.routes = Counter(), set()
        for name, data in FILES.items():
            (folder / name).write_bytes(data)

    def run(self, events):
        end = self.ui.events + events
        while self.ui.events < end:
            self.act()
            self.seen[self.place()] += 1
            self.routes.add(type(self.ui.screen.route))
            if isinstance(self.ui.screen, PlayScreen):
                self.check(self.ui.screen)

    def place(self):
        return type(getattr(self.ui.screen, "presenter", self.ui.screen)).__name__

    def act(self):
        ui, chance = self.ui, self.chance
        width, height = ui.app.window.surface.get_size()
        anywhere = chance.randrange(width), chance.randrange(height)
        control = chance.choice(ui.screen.targets).rect.center
        file = str(self.folder / chance.choice([*FILES, "missing"]))
        actions = {
            lambda: ui.keys(chance.choice(KEYS)): 40,
            lambda: ui.click(control): 14,
            lambda: (ui.press(control), ui.release(anywhere)): 16,
            lambda: ui.press(anywhere, chance.choice([1, 1, 3])): 8,
            lambda: ui.release(anywhere): 8,
            lambda: ui.post(pygame.MOUSEWHEEL, x=0, y=-1, precise_y=chance.uniform(-3, 3)): 5,
            lambda: touch(ui, control, *[anywhere] * chance.randrange(2)): 4,
            lambda: ui.keys("escape"): 1,
            lambda: ui.keys("ctrl+v"): 0.5 * self.roams,
            lambda: ui.post(chance.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED])): 1,
            lambda: ui.resize((chance.randrange(100, 1100), chance.randrange(100, 800))): 0.3,
            lambda: ui.post(pygame.DROPFILE, file=file): 0.2 * self.roams,
            self.open_a_level: 1.0 * self.roams,
            self.open_a_menu: 0.5 * self.roams,
            self.open_a_duel: 0.2 * self.roams,
            self.try_a_slip: 0.05 * self.roams,
            self.open_a_moment: 0.05 * self.roams,
            self.open_a_chapters_end: 0.05 * self.roams,
            self.open_a_gallery: 0.1 * self.roams,
            self.kill_the_worker: 0.03 * self.roams,
        }
        chance.choices(list(actions), list(actions.values()))[0]()

    def go(self, route):
        self.ui.app.go(route, replace=True)
        self.ui.app.step()

    def open_a_level(self):
        chapter = self.chance.choice(self.ui.app.profile.catalog.chapters)
        self.go(LevelRoute(self.chance.choice(chapter.levels)))

    def open_a_menu(self):
        self.go(self.chance.choice(MENUS))

    def open_a_duel(self, rival=None):
        """Well under way; if it is over, its review."""
        rival = rival or self.chance.choice([PERSON, FRIEND, "easy"])
        self.go(PlayRoute(new_duel(duel_level(), (PERSON, rival))))
        if not isinstance(self.ui.screen, PlayScreen):  # a new player is first shown the rules
            self.ui.choose("begin")
        game = self.ui.game
        while rival == PERSON and (moves := legal_placements(game.puzzle, game.state)):
            game.play([PieceMove.placing(self.chance.choice(moves))], "player")
        if game.finished:
            self.go(ReviewRoute(game.session))

    def open_a_moment(self):
        self.open_a_duel(PERSON)
        review = self.ui.screen.review
        self.ui.wait(lambda: review.moments)
        self.go(MomentRoute(review, self.chance.choice(review.moments)))

    def try_a_slip(self):
        self.open_a_duel(PERSON)
        review = self.ui.screen.review
        self.go(EveryMoveRoute(review))
        self.ui.wait(lambda: review.deciding_slip() is not None or 3 in review.verdicts)
        if (slip := review.deciding_slip()) is not None:
            self.go(RetryRoute(review, slip))

    def open_a_chapters_end(self):
        self.go(RegionEndRoute(self.chance.choice(journey().regions)))

    def open_a_gallery(self):
        self.go(GalleryRoute(self.ui.app.profile.catalog.get("classic-centre")))

    def kill_the_worker(self):
        """But not so often that a slow request is rightly given up."""
        solver = self.ui.app.solver
        deaths = max((pending.deaths for pending in solver._pending.values()), default=0)
        if solver.ready and deaths < _MAX_DEATHS - 1:
            self.seen["worker killed"] += 1
            with suppress(OSError):
                os.kill(solver.pid, signal.SIGTERM)

    def check(self, screen):
        puzzle, state, table = screen.game.puzzle, screen.game.history.state, screen.tabletop
        assert (
            isinstance(screen.route, RetryRoute)
            or screen.game.finished == puzzle.status(state).finished
        )
        if isinstance(screen.gesture, Placer):
            held, show = screen.gesture.hand.held, screen.game.slideshow
            assert isinstance(puzzle, Placing)
            is_replaying = getattr(table, "newest", None) is not None
            if is_replaying:
                assert table.placed <= set(state)
            else:
                assert table.placed == {*state, *(show.laid if show else ())}
            assert table.lifted == (held and held.origin)
            assert held is None or isinstance(held.origin, str) or held.origin in table.placed
            assert all((table.in_tray(piece.name) or 0) >= 0 for piece in puzzle.pieces)
        if screen.game.hint and (advice := screen.game.hint.advice).has_way:
            self.seen["hint checked"] += 1
            end = puzzle.after(state, advice.back + advice.onward)
            assert puzzle.seats or puzzle.status(end).finished


@pytest.mark.parametrize("entry", ["first", "duel", *slow("daily", "workshop", "puzzles")])
def test_a_short_run(ui, entry, tmp_path):
    ui.choose(entry)
    monkey = Monkey(ui, entry, tmp_path, roams=True)
    monkey.run(700)
    monkey.kill_the_worker()
    monkey.run(200)
    assert len(monkey.seen) > 2


@pytest.mark.parametrize(
    "level",
    [
        "glued-projective", "strata-three", "morph-first", "hexiamond-star", "cover-pentaedges",
        *slow("rhombic-snowflake", "oblong-triplets", "packing-pairs", "colouring-tori"),
        *slow("cover-five", "knights-two", "tetrarhombs", "slanted-first", "glued-spiral"),
        *slow("solid-well", "cover-hexiamonds", "blocks-2x3", "school-parity-1"),
    ],
)  # fmt: skip
def test_a_short_run_on_other_boards_and_kinds(ui, level, tmp_path):
    monkey = Monkey(ui, level, tmp_path, roams=False)
    for _ in range(4):
        ui.open(level)
        screen = monkey.place()
        monkey.run(80)
    assert monkey.seen[screen] > 10


@pytest.mark.parametrize("seed", [0, *slow(*range(1, 12))])
def test_a_short_run_on_a_slip(ui, seed, tmp_path):
    monkey = Monkey(ui, seed, tmp_path, roams=False)
    while RetryRoute not in monkey.routes:
        monkey.try_a_slip()
        monkey.run(150)
    assert monkey.seen["DuelPresenter"]


@pytest.mark.parametrize("seed", slow(*range(12)))
def test_a_short_run_on_a_moment(ui, seed, tmp_path):
    monkey = Monkey(ui, seed, tmp_path, roams=False)
    while MomentRoute not in monkey.routes:  # its first act may be to leave
        monkey.open_a_moment()
        monkey.run(150)
    assert monkey.seen["DuelPresenter"]


@pytest.mark.parametrize("level", slow("school-chain", "school-cases", "duel-school-order"))
def test_a_short_run_on_a_question_that_lays_pieces_out(ui, level, tmp_path):
    monkey = Monkey(ui, level, tmp_path, roams=False)
    for _ in range(40):
        monkey.go(LevelRoute(ui.app.profile.catalog.get(level)))
        ui.game.teach()
        ui.app.step()
        show = ui.game.slideshow
        while not show.laid:
            if show.wanted is not None:
                give(ui, show.wanted)
            elif show.question:
                press(ui, "show-me")
            else:
                assert not show.at_end
                ui.keys("right")
        monkey.run(40)


@pytest.mark.slow
def test_200_000_events(ui, tmp_path):
    monkey, sizes = Monkey(ui, 8, tmp_path, roams=True), []
    for _ in range(10):
        monkey.run(20_000)
        gc.collect()
        sizes.append(psutil.Process().memory_info().rss // 1_000_000)
        print(sizes[-1], "MB", flush=True)
    print(dict(monkey.seen))
    assert monkey.routes == set(get_args(Route))
    assert max(sizes[5:]) < 1.1 * max(sizes[:5])
