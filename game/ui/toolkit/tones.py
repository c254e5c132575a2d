"""The game's sounds, written as decaying tones, and the samples that they make.

The music keeps to the five notes C, D, E, G and A, so no two sounds clash. Each placed piece plays
the next note of a phrase that never rests on C. The finish comes home to it.
"""

import cmath
import math
from array import array
from typing import NamedTuple

RATE = 22050
"""Samples a second."""

_LOUDEST_SAMPLE = 32767
_ATTACK_SECONDS = 0.002
_LENGTH_IN_DECAYS = 5
_FADE_SECONDS = 0.01

_PITCHES = {
    "C3": 130.81,
    "G3": 196.00,
    "C4": 261.63,
    "E4": 329.63,
    "G4": 392.00,
    "A4": 440.00,
    "C5": 523.25,
    "D5": 587.33,
    "E5": 659.26,
    "G5": 783.99,
    "A5": 880.00,
    "C6": 1046.50,
}
PHRASE = ("E4", "G4", "A4", "G4", "A4", "D5", "E5", "D5", "G5", "E5", "D5", "A4")
"""The note of each piece in turn. It begins again after the twelfth."""


class Tone(NamedTuple):
    """A sine wave that is struck, and dies away."""

    start: float
    """In seconds."""

    decay: float
    """The seconds in which it falls to about a third."""

    pitch: float
    """In hertz."""

    loudness: float
    """From 0 to 1."""


def _chime(note: str, start: float = 0, decay: float = 0.13, loudness: float = 0.13) -> list[Tone]:
    """Return a note as a wooden bar sounds it: with a brief overtone, two octaves up."""
    pitch = _PITCHES[note]
    return [Tone(start, decay, pitch, loudness), Tone(start, 0.02, 4 * pitch, loudness / 5)]


def _melody(notes: str, beat: float, start: float = 0) -> list[Tone]:
    """Return notes that are one beat apart. A dash is a rest."""
    tones = []
    for index, note in enumerate(notes.split()):
        if note != "-":
            tones += _chime(note, start + index * beat, loudness=0.10)
    return tones


def _chord(notes: str, start: float, decay: float) -> list[Tone]:
    """Return notes that are struck almost together, and ring on."""
    tones = []
    for index, note in enumerate(notes.split()):
        tones += _chime(note, start + index * 0.015, decay, loudness=0.06)
    return tones


def note_name(count: int) -> str:
    """Name the sound of a placed piece, when `count` pieces have been placed before it."""
    return PHRASE[count % len(PHRASE)]


_KNOCK = Tone(0, 0.022, _PITCHES["G3"], 0.13)

SOUNDS: dict[str, list[Tone]] = {
    "pick": [Tone(0, 0.018, _PITCHES["D5"], 0.10)],
    "turn": [Tone(0, 0.010, _PITCHES["A5"], 0.07)],
    "drop": [Tone(0, 0.030, _PITCHES["G3"], 0.20), Tone(0, 0.010, _PITCHES["G5"], 0.08)],
    "refuse": [Tone(0, 0.045, 165, 0.16), Tone(0.08, 0.055, _PITCHES["C3"], 0.16)],
    "hint": [Tone(0, 0.09, _PITCHES["G5"], 0.07), Tone(0.07, 0.12, _PITCHES["A5"], 0.06)],
    # The finish waits a moment, for the last piece's own note.
    "finish": _melody("G5 E5 D5", 0.13, start=0.2) + _chord("C4 G4 C5 C6", 0.6, 0.3),
    "region": _melody("E4 G4 A4 C5 - A4 C5 D5 E5 - G5 E5 D5", 0.14)
    + _chord("C4 G4 E5 C6", 1.9, 0.4),
    **{note: [_KNOCK, *_chime(note)] for note in PHRASE},
}
"""The tones of each sound, by the name that `Shell.sound` takes."""


def samples(tones: list[Tone]) -> "array[int]":
    """Mix some tones into 16-bit samples."""
    waves = [(round(tone.start * RATE), _wave(tone)) for tone in tones]
    mixed = [0.0] * max(first + len(wave) for first, wave in waves)
    for first, wave in waves:
        for index, level in enumerate(wave, first):
            mixed[index] += level
    return array("h", [round(level * _LOUDEST_SAMPLE) for level in mixed])


def _wave(tone: Tone) -> list[float]:
    """Return one tone's levels. They start and end at zero, or there would be a click."""
    # A point that turns and shrinks by one step for each sample traces a decaying sine wave.
    step = cmath.exp(complex(-1 / tone.decay, math.tau * tone.pitch) / RATE)
    point = complex(tone.loudness)
    wave = []
    for _ in range(round(_LENGTH_IN_DECAYS * tone.decay * RATE)):
        wave.append(point.imag)
        point *= step
    attack = round(_ATTACK_SECONDS * RATE)
    for index in range(attack):
        wave[index] *= index / attack
    fade = round(_FADE_SECONDS * RATE)
    for index in range(fade):
        wave[-1 - index] *= index / fade
    return wave
