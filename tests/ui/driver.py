"""Drives the real loop with real pygame events."""

import time

import pygame
from pygame import Vector2

from game.geometry.shapes import extent
from game.queries.sources import Options, find_level
from game.ui.toolkit.routes import LevelRoute

MODIFIERS = {
    "left ctrl": pygame.KMOD_LCTRL,
    "left shift": pygame.KMOD_LSHIFT,
    "left alt": pygame.KMOD_LALT,
}


class Driver:
    def __init__(self, app):
        self.app, self.events = app, 0
        self.now = app.now
        """The time in a window that is `still`."""
        self.accepts_help = True
        """Whether `keys` and `choose` say yes when asked if help is worth the star."""

    @property
    def screen(self):
        return self.app.screen

    @property
    def state(self):
        return self.game.state

    @property
    def game(self):
        return self.screen.game

    def post(self, kind, **fields):
        self.send([pygame.event.Event(kind, **fields)])

    def wait(self, done):
        deadline = time.monotonic() + 120
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.002)
            self.app.step()
        self.app.step()

    def skip(self, seconds):
        self.now += seconds
        self.app.step()

    def open(self, board, **options):
        self.app.go(LevelRoute(find_level(board, Options(**options), print)))
        self.app.step()

    def resize(self, size):
        self.app.window.native.size = size
        self.app.step()

    def keys(self, *names):
        """As SDL sends them: each modifier is a key of its own, and text follows its key."""
        for name in names:
            *held, key = name.split("+")
            mod, down = 0, []
            for each in [*(f"left {modifier}" for modifier in held), key]:
                mod |= MODIFIERS.get(each, 0)
                text = {"space": " "}.get(each, each * (len(each) == 1)) * ("ctrl" not in held)
                code = pygame.key.key_code(each)
                scancode = getattr(pygame, f"KSCAN_{each.upper()}", 0)
                down.append({"key": code, "scancode": scancode, "mod": mod, "unicode": text})
                events = [pygame.event.Event(pygame.KEYDOWN, down[-1])]
                events += [pygame.event.Event(pygame.TEXTINPUT, text=text)] * bool(text)
                self.send(events)
            self.send(pygame.event.Event(pygame.KEYUP, fields) for fields in reversed(down))
            self.answer_question()

    def answer_question(self):
        panel = getattr(self.screen, "panel", None)
        if self.accepts_help and getattr(panel, "question", None):
            panel.accept_help()
            self.app.step()

    def send(self, events):
        for event in events:
            self.events += 1
            pygame.event.post(event)
        self.app.step()

    def move(self, at):
        self.post(
            pygame.MOUSEMOTION, pos=(round(at[0]), round(at[1])), rel=(0, 0), buttons=(0, 0, 0)
        )

    def press(self, at, button=1):
        self.move(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.app.pointer, button=button)

    def release(self, at, button=1):
        self.move(at)
        self.post(pygame.MOUSEBUTTONUP, pos=self.app.pointer, button=button)

    def click(self, at, button=1):
        self.press(at, button)
        self.release(at, button)

    def choose(self, key):
        """Click the control with this id, opening the menu first if it is not on show."""
        on_show = {target.key for target in self.screen.targets}
        if key not in on_show and "menu" in on_show:
            self.choose("menu")
        self.click(
            next(target for target in self.screen.targets if target.key == key).clickable.center
        )
        self.answer_question()

    def cell(self, row, column):
        return self.screen.tabletop.view.cell_rect((row, column)).center

    def slot(self, piece):
        return self.screen.tabletop.tray.squares(piece)[
            1 % len(self.screen.tabletop.tray.squares(piece))
        ].center

    def orient(self, placement, turn, flip):
        """Turn and flip the held piece until it lies like this placement."""
        held, table = self.screen.gesture.hand.held, self.screen.tabletop
        for attempt in range(8):
            if table.shape(held.piece, held.turn) == table.shape(
                held.piece, table.site(placement).turn
            ):
                return
            flip() if attempt == 3 else turn()

    def drag(self, placement, miss=(0.3, -0.3)):
        """Drag a piece from the tray, and let go a little off its place."""
        table = self.screen.tabletop
        site, view = table.site(placement), table.view
        self.press(self.slot(placement.piece))
        self.move(view.to_window(site.corner + Vector2(site.pin[::-1]) + Vector2(0.5), site.chart))
        self.orient(placement, lambda: self.keys("r"), lambda: self.click(self.app.pointer, 3))
        half = Vector2(extent(table.shape(placement.piece, site.turn))[::-1]) / 2
        point = site.corner + half + self.screen.gesture.hand.held.grab + Vector2(miss)
        self.release(view.to_window(point, site.chart))

    def type_in(self, placement):
        """Place a piece with the keyboard alone."""
        for _ in range(len(self.screen.targets) + 1):
            if self.screen.focus != placement.piece:
                self.keys("tab")
        self.keys("return")
        self.orient(placement, lambda: self.keys("e"), lambda: self.keys("space"))
        surface, (rows, columns) = (
            self.screen.game.puzzle.board.surface,
            zip(*placement.cells, strict=True),
        )
        self.keys(*["up"] * surface.rows, *["left"] * surface.columns)
        self.keys(*["down"] * min(rows), *["right"] * min(columns), "return")
