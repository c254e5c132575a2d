"""The window beside a bare pygame one: start-up, idling, dragging, turning, scrolling, generating.

It needs a display of at least 1920×1080, such as `xvfb-run -s "-screen 0 1920x1080x24"`.
"""

import math
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import psutil

from benchmarks.common import ROOT, percentile, timed
from game.formats.level_file import chapter_data, format_toml
from game.play.solo import SoloGame
from game.puzzles.difficulty import GENERATED_GRADES, GRADE_NAMES
from game.puzzles.placing import PieceMove
from game.solver.kinds.tiling.generator import generate_puzzle
from game.storage.catalog import Catalog
from game.ui.app import App
from game.ui.screens.journey.map import MapScreen
from game.ui.screens.play.screen import PlayScreen
from game.ui.tabletop.solid_tabletop import SolidTabletop
from game.ui.toolkit.routes import BrowserRoute, JourneyRoute, LevelRoute

import pygame  # isort: skip  (after game.ui, which silences its banner)

_BARE = "pygame.display.init(); pygame.display.set_mode((1280, 800)); pygame.display.flip()"
_GAME = """
from game.cli import main
from game.ui.window.window import Window
present = Window.present
Window.present = lambda window: (present(window), os._exit(0))
main([])
"""


def start_up() -> None:
    def launch(code: str) -> float:
        """Both programs leave as soon as their first frame is shown."""
        command = [sys.executable, "-c", f"import os, pygame\n{code}\nos._exit(0)"]
        return timed(partial(subprocess.run, command, cwd=ROOT, check=True))[0]

    bare, game = map(median, zip(*((launch(_BARE), launch(_GAME)) for _ in range(15)), strict=True))
    print(
        f"first frame: {1000 * game:.0f} ms, bare pygame {1000 * bare:.0f} ms: {game / bare:.2f}x"
    )


def idling() -> None:
    loop = "\nclock = pygame.time.Clock()\nwhile True: pygame.event.get(); clock.tick(60)"
    programs = {
        "bare pygame": ["-c", f"import pygame; {_BARE}{loop}"],
        "home": ["main.py"],
        "a level, clock running": ["main.py", "play", "6x10"],
    }
    for name, arguments in programs.items():
        with psutil.Popen(
            [sys.executable, *arguments], cwd=ROOT, stderr=subprocess.DEVNULL
        ) as child:
            time.sleep(6)
            family = [child, *child.children()]
            before = sum(sum(process.cpu_times()[:2]) for process in family)
            time.sleep(10)
            used = sum(sum(process.cpu_times()[:2]) for process in family) - before
            child.kill()
        print(f"idle, {name}: {used / 10:.1%} of a core", flush=True)


def frame(app: App, kind: int, **fields: object) -> float:
    pygame.event.post(pygame.event.Event(kind, fields))
    return timed(app.step)[0]


def dragging(app: App) -> None:
    """Each piece is lifted, carried for 100 frames with a turn on the way, and dropped."""
    level = app.profile.catalog.get("classic-6x10")
    assert level
    app.go(LevelRoute(level))
    while not app.solver.ready or app.solver.busy("prepare"):
        time.sleep(0.02)
        app.step()
    screen, surface, clock = app.screen, app.window.surface, pygame.time.Clock()
    assert isinstance(screen, PlayScreen)
    picture, frames, baseline = surface.copy(), [], []

    def two_blits_and_a_flip() -> None:
        surface.blits([(picture, (0, 0))] * 2)
        app.window.present()

    for number, slot in enumerate(
        screen.tabletop.tray.squares(x)[1] for x in screen.tabletop.layout.homes
    ):
        for _ in range(12):  # the pointer rests on the piece for a fifth of a second
            clock.tick_busy_loop(60)
            frame(app, pygame.MOUSEMOTION, pos=slot.center)
        frames.append(frame(app, pygame.MOUSEBUTTONDOWN, pos=slot.center, button=1))
        for step in range(100):
            clock.tick_busy_loop(60)
            angle = number + step / 15
            at = round(600 + 380 * math.cos(angle)), round(520 + 230 * math.sin(angle))
            if step == 50:
                pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, y=-1))
            frames.append(frame(app, pygame.MOUSEMOTION, pos=at))
        frames.append(frame(app, pygame.MOUSEBUTTONUP, pos=at, button=1))
        for _ in range(30):  # the piece settles
            clock.tick_busy_loop(60)
            app.step()
        picture.blit(surface, (0, 0))
        for _ in range(20):
            clock.tick_busy_loop(60)
            baseline.append(timed(two_blits_and_a_flip)[0])
    limit = median(baseline)
    print(
        f"dragging at 1920x1080: median {1000 * median(frames):.2f} ms, "
        f"95% {1000 * percentile(frames, 0.95):.2f} ms; "
        f"two blits and a flip {1000 * limit:.2f} ms; "
        f"{sum(f < limit for f in frames) / len(frames):.1%} cost less"
    )


def quick_inputs(app: App) -> None:
    """Keys, clicks and drags that all arrive within one frame, on the heaviest level."""
    level = app.profile.catalog.get("colouring-tori")
    assert level
    app.profile.change_settings(rules_seen=(level.kind,))
    app.go(LevelRoute(level))
    app.step()
    screen, chance = app.screen, random.Random(1)
    assert isinstance(screen, PlayScreen)
    screen.game.next_hint()
    for _ in range(80):  # a game well under way
        screen.game.next_hint()
    table = screen.tabletop
    while table.flights or not app.solver.ready:
        app.step()
    at = table.tray.squares(next(filter(table.lies_in_tray, table.layout.homes)))[0].center
    frame(app, pygame.MOUSEBUTTONDOWN, pos=at, button=1)
    way = [(500 + n % 400, 300 + n % 250) for n in range(500)]
    drag = sum(frame(app, pygame.MOUSEMOTION, pos=at) for at in way)
    frame(app, pygame.KEYDOWN, key=pygame.K_ESCAPE, scancode=0, mod=0)
    keys = [pygame.K_TAB, pygame.K_RETURN, pygame.K_r, pygame.K_f, pygame.K_c, pygame.K_RIGHT]
    for _ in range(500):
        at = chance.randrange(table.area.left, table.area.right), chance.randrange(200, 800)
        kind = chance.choice([pygame.KEYDOWN] * 2 + [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        fields = {"key": chance.choice(keys), "scancode": 0, "mod": 0, "pos": at, "button": 1}
        pygame.event.post(pygame.event.Event(kind, fields))
    before = screen.game.history.cursor
    seconds, moves = timed(app.step)[0], screen.game.history.cursor - before
    print(f"500 quick inputs, {moves} of them moves: {seconds:.2f} s; 500 drag frames {drag:.2f} s")


def turning_a_solid(app: App) -> None:
    """The full 3×4×5 box is dragged round, and then a piece is carried over the half-built box."""
    level = app.profile.catalog.get("solid-3x4x5")
    assert level
    app.profile.change_settings(rules_seen=("solid",))
    app.go(LevelRoute(level))
    screen = app.screen
    assert isinstance(screen, PlayScreen)
    table = screen.tabletop
    assert isinstance(table, SolidTabletop)
    clock = pygame.time.Clock()

    def settle() -> None:
        while table.flights or screen.animating or app.solver.busy("prepare"):
            clock.tick(60)
            app.step()

    def drag(name: str, start: tuple[int, int], reach: float) -> None:
        """Press at `start`, go round the turntable for 600 frames, and report on them."""
        frame(app, pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        frames = []
        processor = []
        for step in range(600):
            clock.tick(60)
            x, y = table.turntable.area.center
            at = round(x + reach * math.cos(step / 40)), round(y + reach / 3 * math.sin(step / 23))
            before = time.thread_time()
            frames.append(frame(app, pygame.MOUSEMOTION, pos=at))
            processor.append(time.thread_time() - before)
        frame(app, pygame.MOUSEBUTTONUP, pos=at, button=1)
        print(
            f"{name} at 1280x800: median {1000 * median(frames):.1f} ms, "
            f"95% {1000 * percentile(frames, 0.95):.1f} ms; "
            f"{sum(seconds > 1 / 60 for seconds in frames)} of {len(frames)} frames are late; "
            f"in CPU time, median {1000 * median(processor):.1f} ms, "
            f"95% {1000 * percentile(processor, 0.95):.1f} ms"
        )

    assert isinstance(screen.game, SoloGame)
    screen.game.solve()
    while not screen.game.finished:
        clock.tick(60)
        app.step()
    settle()
    surface = app.window.surface
    picture = surface.copy()

    def two_blits_and_a_flip() -> None:
        surface.blits([(picture, (0, 0))] * 2)
        app.window.present()

    baseline = median(timed(two_blits_and_a_flip)[0] for _ in range(100))
    print(f"two blits and a flip at 1280x800: {1000 * baseline:.1f} ms")
    drag("turning the full box", table.turntable.area.center, reach=300)
    highest = sorted(table.placed, key=lambda piece: max(piece.cells))[6:]
    screen.game.play(map(PieceMove.lifting, highest))
    settle()
    drag("carrying a solid piece", table.tray.squares(highest[0].piece)[0].center, reach=120)


def scrolling_the_map(app: App) -> None:
    """The wheel turns a notch every fourth frame, from one end of the journey to the other.

    The first pass starts at once, so it must draw each region as that comes into view.
    """
    app.go(JourneyRoute())
    opening = timed(app.step)[0]
    screen = app.screen
    assert isinstance(screen, MapScreen)
    print(f"map at 1920x1080: first frame {1000 * opening:.0f} ms")
    clock = pygame.time.Clock()
    for name, notch in (("first pass", -1), ("second pass", 1)):
        frames: list[float] = []
        goal = None
        while screen.panning.goal != goal:
            goal = screen.panning.goal
            pygame.event.post(pygame.event.Event(pygame.MOUSEWHEEL, y=notch))
            for _ in range(4):
                clock.tick_busy_loop(60)
                frames.append(timed(app.step)[0])
        print(
            f"map, {name}: median {1000 * median(frames):.1f} ms, "
            f"95% {1000 * percentile(frames, 0.95):.1f} ms, worst {1000 * max(frames):.0f} ms; "
            f"{sum(seconds > 1 / 60 for seconds in frames)} of {len(frames)} frames are late"
        )


def browsing(app: App) -> None:
    for copies in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            for chapter in Catalog().chapters:
                levels = tuple(
                    replace(x, id=f"{x.id}-{n}") for n in range(copies) for x in chapter.levels
                )
                text = format_toml(chapter_data(replace(chapter, levels=levels)))
                (Path(folder) / f"{chapter.id}.toml").write_text(text, "utf-8")
            loading, app.profile.catalog = timed(partial(Catalog, Path(folder)))
        app.go(BrowserRoute("pictures"))
        opening, app.pointer = timed(app.step)[0], (1200, 600)
        frames = [frame(app, pygame.MOUSEWHEEL, y=-1) for _ in range(20 * copies)]
        print(
            f"library, {len(list(app.profile.catalog))} levels: read in {1000 * loading:.0f} ms, "
            f"first frame {1000 * opening:.0f} ms; "
            f"scrolling median {1000 * median(frames):.1f} ms, "
            f"worst {1000 * max(frames):.1f} ms"
        )


def generating() -> None:
    for grade in range(GENERATED_GRADES):
        times = [timed(partial(generate_puzzle, str(seed), grade))[0] for seed in range(100)]
        print(
            f"generator, {GRADE_NAMES[grade]}: median {median(times):.3f} s, "
            f"worst of 100 {max(times):.2f} s"
        )


def main() -> None:
    start_up()
    idling()
    app = App((1920, 1080))
    dragging(app)
    quick_inputs(app)
    scrolling_the_map(app)
    browsing(app)
    app.close()
    app = App((1280, 800))
    turning_a_solid(app)
    app.close()
    generating()


if __name__ == "__main__":
    main()
