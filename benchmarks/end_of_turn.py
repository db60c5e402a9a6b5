"""Measures how soon hands-free mode ends a turn, in seconds of sound, over steady noise.

python benchmarks/end_of_turn.py
"""

import numpy as np
from numpy.typing import NDArray

from smarthome.messages import Audio
from smarthome.speech.audio import resample
from smarthome.speech.capture.microphone import Recording
from smarthome.speech.listening.endpointing import Ended, Endpointer
from smarthome.speech.voices.voice import PiperVoice

SENTENCES = (
    "Yes.",
    "No.",
    "The kitchen.",
    "Turn this off.",
    "A bit brighter, please.",
    "Is the front door locked?",
    "Close the bedroom blinds.",
    "Set the heating to twenty one degrees.",
    "Switch off all the lights except the hall.",
    "Open the garage door and turn on the porch light.",
)
RATE, BLOCK = 16_000, 320
GAP_SECONDS = 1.5
AUDIBLE = 0.01  # of the peak
REPEATS = 3


def pink_noise(length: int, random: np.random.Generator) -> NDArray[np.float64]:
    spectrum = np.fft.rfft(random.standard_normal(length))
    hertz = np.fft.rfftfreq(length, 1 / RATE).clip(min=50)
    noise: NDArray[np.float64] = np.fft.irfft(spectrum / np.sqrt(hertz), length)
    return noise / float(noise.std())


def ends_of_turns(samples: NDArray[np.float32]) -> list[float]:
    endpointer, ends = Endpointer(), []
    for start in range(0, len(samples), BLOCK):
        events = endpointer.feed(Recording(Audio(samples[start : start + BLOCK], RATE), 0))
        ends += [(start + BLOCK) / RATE for event in events if isinstance(event, Ended)]
    return ends


def main() -> None:
    voice = PiperVoice.load()
    voice._voice.config.noise_scale = voice._voice.config.noise_w_scale = 0.0
    random, gap = np.random.default_rng(0), np.zeros(int(GAP_SECONDS * RATE))
    parts, spans = [gap], []
    for speech in REPEATS * [resample(voice.synthesise(text), RATE).samples for text in SENTENCES]:
        audible = np.flatnonzero(np.abs(speech) > AUDIBLE)
        spans.append((sum(map(len, parts)) + audible[[0, -1]]) / RATE)
        parts += [0.05 * speech / speech.std(), gap]
    clean = np.concatenate(parts)
    print("noise  one turn  missed  split  median s  longest s")
    for decibels in (30, 10, 0):
        noise = 0.05 * 10 ** (-decibels / 20) * pink_noise(len(clean), random)
        ends = ends_of_turns((clean + noise).astype(np.float32))
        delays = [
            [e - last for e in ends if first < e < last + GAP_SECONDS] for first, last in spans
        ]
        whole = [found[0] for found in delays if len(found) == 1 and found[0] > 0]
        missed = delays.count([])
        print(
            f"{decibels:2} dB  {len(whole):8}  {missed:6}  {len(spans) - len(whole) - missed:5}"
            f"  {np.median(whole):8.2f}  {max(whole):9.2f}"
        )


if __name__ == "__main__":
    main()
