#!/usr/bin/env python3
"""Synthesizes the play-test's sounds: make-sounds.py FILE.wav... Each file's name says which sound it is."""
import math
import struct
import sys
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16]

Sound = list[float]


def note(semitones: float, seconds: float, volume: float, bend: float = 0) -> Sound:
    """A struck bar, so many semitones above C5, whose pitch moves by `bend` more as it dies away."""
    samples = []
    phase = 0.0
    for index in range(int(seconds * RATE)):
        part = index / (seconds * RATE)
        phase += 2 * math.pi * 523.25 * 2 ** ((semitones + bend * part) / 12) / RATE
        ring = math.sin(phase) + 0.3 * math.sin(2 * phase) + 0.15 * math.exp(-12 * part) * math.sin(4 * phase)
        # Starting and ending on silence keeps it from clicking.
        samples.append(volume * ring * min(index / 60, 1) * math.exp(-3.5 * part) * (1 - part))
    return samples


def tune(notes: list[Sound], apart: float) -> Sound:
    gap = int(apart * RATE)
    mixed = [0.0] * max(gap * place + len(sound) for place, sound in enumerate(notes))
    for place, sound in enumerate(notes):
        for index, sample in enumerate(sound, gap * place):
            mixed[index] += sample
    return mixed


def synthesize(name: str) -> Sound:
    if name.startswith("clear-"):
        pitch = PENTATONIC[int(name.removeprefix("clear-")) - 1]
        return tune([note(pitch, 0.3, 0.3), note(pitch + 7, 0.25, 0.12)], 0.035)
    sounds: dict[str, Callable[[], Sound]] = {
        "move": lambda: note(-12, 0.08, 0.14, bend=7),
        "refusal": lambda: tune([note(-17, 0.1, 0.22), note(-20, 0.12, 0.22)], 0.08),
        "blast": lambda: tune([note(-22, 0.35, 0.35, bend=-16), note(-9, 0.2, 0.12, bend=-24)], 0),
        "shuffle": lambda: tune([note(pitch - 5, 0.12, 0.12) for pitch in [0, 7, 2, 9, 4, 12, 7, 14]], 0.06),
        "win": lambda: tune([note(pitch, 0.7, 0.22) for pitch in [0, 4, 7, 12, 16]], 0.1),
        "loss": lambda: tune([note(pitch, 0.55, 0.22) for pitch in [-5, -9, -12]], 0.18),
    }
    return sounds[name]()


for path in sys.argv[1:]:
    with wave.open(path, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("=h", round(32767 * sample)) for sample in synthesize(Path(path).stem)))
