"""Film the README's animation from the real window: `python -m docs.make_animation`."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pygame
from PIL import Image
from pygame import Vector2

from game.solver.kinds.tiling.solving import solve_tiling
from game.ui.app import App
from tests.ui.driver import Driver

FILE = Path(__file__).parent / "images/play.gif"
FRAME_SECONDS = 0.08
ARROW = ((0, 0), (0, 22), (6, 17), (15, 16))


class Camera(Driver):
    """Plays on a clock of its own, and keeps a frame for each tick of it."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[Image.Image] = []

    def film(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.skip(FRAME_SECONDS)
            frame = self.app.window.surface.copy()
            arrow = [Vector2(self.app.pointer) + corner for corner in ARROW]
            pygame.draw.polygon(frame, "black", arrow)
            pygame.draw.aalines(frame, "white", True, arrow)
            pixels = pygame.image.tobytes(frame, "RGB")
            self.frames.append(Image.frombytes("RGB", frame.get_size(), pixels))

    def move(self, at: Sequence[float]) -> None:
        start = Vector2(self.app.pointer)
        steps = round(start.distance_to(at) / 80)
        for step in range(steps):
            super().move(start.lerp(at, step / steps))
            self.film(FRAME_SECONDS)
        super().move(at)
        self.film(FRAME_SECONDS)

    def keys(self, *names: str) -> None:
        super().keys(*names)
        self.film(0.2)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(PENTOMINO_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        ui = Camera(App((800, 600)))
        ui.app.change_settings(dark=False, language="en")
        with patch("game.ui.app.time", SimpleNamespace(perf_counter=lambda: ui.now)):
            ui.open("picture-snail")
            ui.film(0.6)
            for placement in solve_tiling(ui.game.puzzle, ui.state).pieces:
                ui.drag(placement)
                ui.film(0.3)
            ui.film(4)
        ui.app.close()
    frames = [frame.resize((600, 450), Image.Resampling.LANCZOS) for frame in ui.frames]
    # With one palette, each frame stores only what has changed.
    sample = Image.new("RGB", (1200, 450))
    sample.paste(frames[0])
    sample.paste(frames[-1], (600, 0))
    palette = sample.quantize(255, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FILE, save_all=True, append_images=rest, duration=1000 * FRAME_SECONDS, loop=0)


if __name__ == "__main__":
    main()
