"""Does fusing N-best lists beat fusing each side's best guess, in noise and with a sloppy pen?

python benchmarks/pen_fusion.py HOUSE.yaml NOISE_FOLDER [--cache FILE]

Commands that point at one device are spoken by Piper over the folder's sounds, and recognised.
Each clip is then paired with many taps that miss the device by a Gaussian. Every row below goes
through the same language and fusion stages. An error is a likeliest act that is not the command,
for exactly that device.
"""

import argparse
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray
from pydantic import TypeAdapter

from smarthome.assistant import Assistant
from smarthome.fusion.integrator import fuse
from smarthome.house.actions import actions_for
from smarthome.house.model import Device, House
from smarthome.messages import (
    Act,
    Audio,
    Context,
    Gesture,
    Ids,
    Parse,
    Scored,
    Transcript,
    UserAct,
    pooled,
)
from smarthome.pen.recogniser import GestureRecogniser
from smarthome.speech.audio import read_audio, resample
from smarthome.speech.voices.voice import PiperVoice

RATE = 16_000
SWITCHING = {"Turn on {}.": "turn_on", "Switch {} off.": "turn_off", "Turn off {}.": "turn_off"}
OPENING = {"Open {}.": "open", "Close {}.": "close"}
COMMANDS = {
    "light": {**SWITCHING, "Dim {}.": "dim", "Make {} brighter.": "brighten"},
    "tv": {**SWITCHING, "Mute {}.": "mute", "Make {} louder.": "louder"},
    "fan": {**SWITCHING, "Make {} faster.": "faster"},
    "plug": SWITCHING,
    "thermostat": SWITCHING,
    "blind": OPENING,
    "door": OPENING,
    "lock": {"Lock {}.": "lock", "Unlock {}.": "unlock"},
}
"""For each type, some sentences with their actions."""
NOUNS = {"tv": "TV", "lock": "door"}
REFERENCES = ("this", "this {noun}", "the {name}")
SIDES = {False: "best guess", True: "N-best"}


@dataclass(frozen=True)
class PointingClip:
    text: str
    device: str
    action: str
    heard: Sequence[Transcript]


CLIPS = TypeAdapter(list[PointingClip])


def clips(
    assistant: Assistant, noises: Path, count: int, snr: float, seed: int
) -> Iterator[PointingClip]:
    voice, rng = PiperVoice.load(), np.random.default_rng(seed)
    sounds = [resample(read_audio(path), RATE).samples for path in sorted(noises.iterdir())]
    devices = [device for device in assistant.house.devices.values() if device.type in COMMANDS]
    assistant.load_speech()
    for number in range(count):
        device = devices[rng.integers(len(devices))]
        sentences = [
            pair for pair in COMMANDS[device.type].items() if can(assistant, device, pair[1])
        ]
        sentence, action = sentences[rng.integers(len(sentences))]
        reference = REFERENCES[number % len(REFERENCES)]
        noun = NOUNS.get(device.type, device.type)
        text = sentence.format(reference.format(noun=noun, name=device.name("en")))
        assistant.reset()
        record = assistant.turn(audio=in_noise(voice.synthesise(text), sounds, snr, rng))
        yield PointingClip(text, device.id, action, record.heard)


def can(assistant: Assistant, device: Device, action: str) -> bool:
    return device.has_any(assistant.house.catalog.actions[action].attributes)


def in_noise(
    speech: Audio, sounds: Sequence[NDArray[np.float32]], snr: float, rng: np.random.Generator
) -> Audio:
    """Three sounds at once. Resampling shifts pitch and pace, which makes speakers of one voice."""
    said = soxr.resample(speech.samples, speech.rate, RATE * rng.uniform(0.9, 1.15))
    padded = np.pad(said / said.std(), RATE // 3)
    chosen = (sounds[index] for index in rng.choice(len(sounds), 3))
    noise = sum(
        (np.resize(np.roll(s, rng.integers(len(s))), len(padded)) / s.std() for s in chosen),
        np.zeros(len(padded)),
    )
    mixed = padded + noise / noise.std() * 10 ** (-snr / 20)
    return Audio((0.7 * mixed / np.abs(mixed).max()).astype(np.float32), RATE)


def best_gesture(gesture: Gesture) -> Gesture:
    return replace(
        gesture, selections=tuple(Scored(best.item, 1) for best in gesture.selections[:1])
    )


def best_parse(parses: Sequence[Parse]) -> list[Parse]:
    return [replace(best, transcript=replace(best.transcript, p=1)) for best in parses[:1]]


def effect(house: House, act: UserAct) -> tuple[Ids, Ids]:
    """The devices and the actions, so that "dim it" and "turn it down" come to the same."""
    devices = act.referent.devices or frozenset()
    actions = actions_for(house, act) if act.act is Act.COMMAND else []
    catalog = house.catalog.actions
    return devices, frozenset(
        name
        for name in actions
        for d in devices
        if house.devices[d].has_any(catalog[name].attributes)
    )


def is_wrong(house: House, clip: PointingClip, parses: Sequence[Parse], gesture: Gesture) -> bool:
    readings = fuse(house, parses, [gesture], Context(listener=house.listener))
    ranked = pooled(
        (effect(house, act.item), reading.p * act.p / len(reading.clauses))
        for reading in readings
        for clause in reading.clauses
        for act in clause
    )
    wanted = frozenset({clip.device}), frozenset({clip.action})
    return not ranked or ranked[0].item != wanted


def error_rates(
    assistant: Assistant, clip: PointingClip, misses: NDArray[np.float64]
) -> dict[tuple[bool, bool], float]:
    """By whether the speech, and whether the pen, hands on its whole list."""
    house, pen = assistant.house, GestureRecogniser(assistant.house)
    assistant.reset()
    parses = assistant.turn(nbest=clip.heard).parses if clip.heard else ()
    spots = misses[:, :2] + house.devices[clip.device].at
    taps = [
        pen.recognise([((x, y, 0.8 + t),)])[0]
        for (x, y), t in zip(spots, misses[:, 2], strict=True)
    ]
    return {
        (speech, pointing): statistics.mean(
            is_wrong(
                house,
                clip,
                parses if speech else best_parse(parses),
                tap if pointing else best_gesture(tap),
            )
            for tap in taps
        )
        for speech, pointing in product(SIDES, repeat=2)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("house", type=Path)
    parser.add_argument("noises", type=Path, help="a folder of sound files")
    parser.add_argument("--clips", type=int, default=150)
    parser.add_argument("--taps", type=int, default=20, help="for each clip")
    parser.add_argument("--snr", type=float, default=0, help="in dB")
    parser.add_argument("--miss", type=float, default=0.5, help="metres, along each axis")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="keeps what was heard, or supplies it")
    arguments = parser.parse_args()
    assistant = Assistant(arguments.house)
    assistant.load_language()
    if arguments.cache and arguments.cache.exists():
        heard = CLIPS.validate_json(arguments.cache.read_bytes())
    else:
        heard = list(
            clips(assistant, arguments.noises, arguments.clips, arguments.snr, arguments.seed)
        )
        if arguments.cache:
            arguments.cache.write_bytes(CLIPS.dump_json(heard))
    rng, spread = np.random.default_rng(arguments.seed), [arguments.miss, arguments.miss, 0.5]
    rates = [error_rates(assistant, c, rng.normal(0, spread, (arguments.taps, 3))) for c in heard]
    print(f"{len(heard)} clips, {arguments.taps} taps each")
    baseline = np.array([by_condition[False, False] for by_condition in rates])
    samples = rng.integers(len(rates), size=(2000, len(rates)))
    for speech, pointing in rates[0]:
        errors = np.array([by_condition[speech, pointing] for by_condition in rates])
        low, high = np.percentile(1 - errors[samples].sum(1) / baseline[samples].sum(1), [5, 95])
        print(
            f"speech {SIDES[speech]}, pen {SIDES[pointing]}: {errors.mean():.1%} errors, "
            f"{1 - errors.sum() / baseline.sum():.0%} fewer (90% interval {low:.0%} to {high:.0%})"
        )


if __name__ == "__main__":
    main()
