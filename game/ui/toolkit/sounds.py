"""Plays the sounds of `tones`. Without an audio device there are none."""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pygame

from game.ui.toolkit.tones import RATE, SOUNDS, samples

_ALSA_DEVICES = Path("/dev/snd")


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> None:
        """Open the audio device and make the sounds. That takes a while, so a thread does it."""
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
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            for name, tones in SOUNDS.items():
                self._sounds[name] = pygame.mixer.Sound(buffer=samples(tones).tobytes())
