"""Quiet sounds, made from a few decaying tones. Without an audio device there are none."""

import math
import os
import sys
import threading
from array import array
from contextlib import suppress
from pathlib import Path

import pygame

_RATE = 22050
_ALSA_DEVICES = Path("/dev/snd")

Tone = tuple[float, float, float, float]
"""Start and decay in seconds, pitch in hertz, and loudness from 0 to 1."""

_SOUNDS: dict[str, list[Tone]] = {
    "pick": [(0, 0.018, 620, 0.10)],
    "turn": [(0, 0.010, 940, 0.07)],
    "drop": [(0, 0.030, 210, 0.24), (0, 0.010, 760, 0.10)],
    "refuse": [(0, 0.045, 165, 0.16), (0.08, 0.055, 131, 0.16)],
    "hint": [(0, 0.09, 784, 0.07), (0.07, 0.12, 1047, 0.06)],
    "finish": [(n * 0.09, 0.22, pitch, 0.09) for n, pitch in enumerate((523, 659, 784, 1047))],
}


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> None:
        """Opening the device can take a while, so it happens beside the first frames."""
        if self._opening is None:
            if sys.platform == "linux" and not any(_ALSA_DEVICES.glob("pcm*p")):
                # Without a card, ALSA would only complain. A sound server may still play.
                os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")
            self._opening = threading.Thread(target=self._load, daemon=True)
            self._opening.start()

    def close(self) -> None:
        if self._opening:
            self._opening.join(2)
            with suppress(NotImplementedError):
                pygame.mixer.quit()

    def play(self, name: str) -> None:
        if name in self._sounds:
            self._sounds[name].play()

    def _load(self) -> None:
        with suppress(pygame.error, NotImplementedError):
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            for name, tones in _SOUNDS.items():
                self._sounds[name] = pygame.mixer.Sound(buffer=_samples(tones).tobytes())


def _samples(tones: list[Tone]) -> "array[int]":
    length = max(start + 5 * decay for start, decay, _, _ in tones)
    samples = array("h", bytes(2 * (round(length * _RATE) + 2)))
    for start, decay, pitch, loudness in tones:
        for index in range(round(5 * decay * _RATE)):
            time = index / _RATE
            level = loudness * min(1, time / 0.002) * math.exp(-time / decay)
            samples[round(start * _RATE) + index] += round(
                32767 * level * math.sin(math.tau * pitch * time)
            )
    return samples
