"""Synthesises the game's sounds: `python assets/source/sounds.py`."""

import math
import random
import struct
import wave
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

RATE = 44_100
FOLDER = Path(__file__).parents[1] / "sounds"

Samples = list[float]


def times(seconds: float) -> Iterator[float]:
    return (sample / RATE for sample in range(round(seconds * RATE)))


def rustle(seconds: float, brightness: float, swell: float) -> Samples:
    """Card on cloth: soft noise that swells for `swell` seconds and dies away."""
    noise = random.Random(0)
    samples, smooth, smoother, rumble = [], 0.0, 0.0, 0.0
    for time in times(seconds):
        smooth += brightness * (2 * noise.random() - 1 - smooth)
        smoother += brightness * (smooth - smoother)
        rumble += 0.06 * (smoother - rumble)
        samples.append((smoother - rumble) * time / swell * math.exp(-time / swell))
    return samples


def strike(start: float, decay: float, partials: dict[float, float]) -> Samples:
    """Something struck at `start`, which rings at these frequencies and strengths."""
    ring = (
        min(1, time / (decay / 12))
        * math.exp(-time / decay)
        * sum(level * math.sin(math.tau * pitch * time) for pitch, level in partials.items())
        for time in times(6 * decay)
    )
    return [0.0] * round(start * RATE) + list(ring)


def chime(*pitches: float) -> Samples:
    notes = enumerate(pitches)
    return mix(*(strike(0.08 * n, 0.05, {pitch: 1, 2 * pitch: 0.25}) for n, pitch in notes))


def tune(beat: float, *pitches: float) -> Samples:
    """Slower than a chime, and each note rings on under the next."""
    notes = enumerate(pitches)
    return mix(*(strike(beat * n, 0.14, {pitch: 1, 2 * pitch: 0.25}) for n, pitch in notes))


def mix(*voices: Samples) -> Samples:
    return [sum(moment) for moment in zip_longest(*voices, fillvalue=0.0)]


def write(name: str, samples: Samples, peak: float) -> None:
    gain, fade = 32_767 * peak / max(map(abs, samples)), 0.01 * RATE
    faded = [
        round(gain * sample * min(1, (len(samples) - 1 - place) / fade))
        for place, sample in enumerate(samples)
    ]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(faded)}h", *faded))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    clay = {2150.0: 1.0, 3370.0: 0.5, 4820.0: 0.2}
    write("deal", rustle(0.11, 0.3, 0.018), peak=0.16)
    write("flip", mix(rustle(0.07, 0.4, 0.008), strike(0.02, 0.008, {190: 0.08})), peak=0.18)
    write("chip", mix(strike(0, 0.008, clay), strike(0.05, 0.006, clay)), peak=0.14)
    write("win", chime(523.25, 659.26, 783.99), peak=0.2)
    write("sweep", rustle(0.3, 0.2, 0.05), peak=0.1)
    write("blackjack", chime(523.25, 659.26, 783.99, 1046.5), peak=0.2)
    write("bust", mix(strike(0, 0.04, {110: 1, 164: 0.4}), chime(233.08, 174.61)), peak=0.18)
    write("victory", tune(0.16, 392, 523.25, 659.26, 783.99, 659.26, 783.99, 1046.5), peak=0.22)
    write("defeat", tune(0.28, 392, 329.63, 261.63), peak=0.14)
    write("lose", chime(329.63, 261.63), peak=0.16)
