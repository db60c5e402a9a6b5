"""The project's own sentences, spoken by synthetic voices over generated noise."""

import hashlib
import os
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import soxr
from platformdirs import user_cache_path

from smarthome.house.file import load_house
from smarthome.house.model import House
from smarthome.messages import Audio, Context, SystemAct
from smarthome.speech.audio import resample
from smarthome.speech.voices.system_voice import find_system_voice
from smarthome.speech.voices.voice import VOICE, PiperVoice, Voice
from smarthome.storage.downloads import fetch
from smarthome.storage.paths import DEMO_HOUSE
from synthetic.noises import NOISES, RATE, Sound, babble, in_a_room, unit
from synthetic.scripts import SCRIPTS

HOUSES = (DEMO_HOUSE, Path(__file__).parents[1] / "houses" / "chalet.yaml")
SNRS = (30, 10, 5, 0, -5)
_CHECKSUMS = {  # of each voice, and of its settings
    "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx": (
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    "en/en_US/john/medium/en_US-john-medium.onnx": (
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "en/en_GB/cori/high/en_GB-cori-high.onnx": (
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    ),
}
VOICES = tuple(_CHECKSUMS)


@dataclass(frozen=True)
class Clip:
    house: str
    kind: str
    text: str
    context: Context
    snr: int
    audio: Audio


def clips(count: int, lang: str = "en") -> Iterator[Clip]:
    """Every sentence comes at two noise levels. A larger `count` extends the same series."""
    english = lang == "en"  # Korean has only the system's voice, which loud noise drowns
    houses = [load_house(path if english else DEMO_HOUSE) for path in HOUSES]
    for number in range(count):
        sentence = number // 2
        house, rng = houses[sentence % 2], random.Random(sentence)
        kind, text, context = _sentence(house, rng, lang)
        speech = spoken(text, rng.choices(VOICES, (2, 2, 1))[0] if english else lang)
        snr = SNRS[number % len(SNRS)] if english else SNRS[number % 2]
        audio = in_noise(np.random.default_rng(number), speech, snr)
        yield Clip(house.name, kind, text, context, snr, audio)


@cache
def talk() -> list[Sound]:
    chatter = SCRIPTS["en"].chatter.split("|")
    return [unit(spoken(text, VOICES[i % 2])) for i, text in enumerate(chatter)]


def spoken(text: str, voice: str) -> Sound:
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()
    path = user_cache_path("smarthome", ensure_exists=True) / "spoken" / f"{name}.npy"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        np.save(path, resample(_voice(voice).synthesise(text), RATE).samples)
    return np.asarray(np.load(path), np.float64)


@cache
def _voice(name: str) -> Voice:
    """One of `VOICES`, or the system's for a language."""
    if name not in VOICES:
        return find_system_voice(name)
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import piper

    model = replace(VOICE, files=dict(zip((name, f"{name}.json"), _CHECKSUMS[name], strict=True)))
    return PiperVoice(piper.PiperVoice.load(fetch(model) / name))


def _sentence(house: House, rng: random.Random, lang: str) -> tuple[str, str, Context]:
    script = SCRIPTS[lang]
    things = [*house.rooms.values(), *house.devices.values(), *house.channels.values()]
    context = Context(lang, names=tuple(dict.fromkeys(n for t in things for n in t.names_in(lang))))
    device, rival = rng.sample([d for d in house.devices.values() if d.type in script.commands], 2)
    name, room = device.name(lang), house.rooms[device.room].name(lang)
    confirm = replace(context, question=SystemAct.CONFIRM, expected=script.expected)
    request = replace(context, question=SystemAct.REQUEST, asks="target")
    choices = script.article + name, script.article + rival.name(lang)
    select = replace(request, question=SystemAct.SELECT, expected=choices)
    lacking = script.commands["plug"].replace("{name}", rng.choice(script.lacking.split("|")))
    kinds = [
        (48, "command", script.commands[device.type], context),
        (2, "command", script.commands[device.type], confirm),
        (8, "lacking", lacking, context),
        (8, "chatter", script.chatter, rng.choice([context, context, confirm])),
        (5, "short", script.short, context),
        (12, "answer", script.yes_or_no, confirm),
        (5, "neither", script.neither, confirm),
        (7, "answer", script.choices, select),
        (5, "answer", f"{script.article}{{name}}.|{{name}}.|{script.article}{{room}}.", request),
    ]
    _, kind, templates, context = rng.choices(kinds, [weight for weight, *_ in kinds])[0]
    text = rng.choice(templates.split("|")).format(
        name=name,
        room=room,
        **{blank: rng.choice(words.split("|")) for blank, words in script.blanks.items()},
        level=rng.choice([*range(10, 101, 10), *range(5, 100, 5), 13, 18]),
        degrees=rng.randint(15, 25),
        digit=rng.randint(1, 4),
    )
    return kind, text[0].upper() + text[1:], context


def in_noise(rng: np.random.Generator, speech: Sound, snr: int) -> Audio:
    # Resampling shifts pitch and pace together, which makes more speakers of three voices.
    speech = unit(soxr.resample(speech, RATE, RATE * rng.uniform(0.9, 1.12)))
    padded = np.pad(speech, rng.integers(RATE // 5, RATE * 3 // 4, 2))
    if rng.uniform() < 0.3:
        padded = unit(in_a_room(rng, padded)) * np.sqrt(len(speech) / len(padded))
    sources = [*(make(rng, len(padded)) for make in NOISES), babble(rng, len(padded), talk())]
    noise = rng.choice(sources, rng.integers(1, 4), replace=False).sum(0)
    mixed = padded + unit(noise) * 10 ** (-snr / 20)
    return Audio((0.7 * mixed / np.abs(mixed).max()).astype(np.float32), RATE)
