"""The project's own sentences, spoken by Piper's voices over generated noise."""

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
from smarthome.speech.voices.voice import VOICE, PiperVoice
from smarthome.storage.downloads import fetch
from smarthome.storage.paths import DEMO_HOUSE
from synthetic.noises import NOISES, RATE, Sound, babble, in_a_room, unit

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

_SWITCHING = (
    "Turn {on} the {name}.|Switch {on} the {name}.|Turn the {name} {on}.|{name} {on}, please."
    "|Could you switch the {name} {on}?|Is the {name} {on}?|Please turn {on} the {name}."
)
COMMANDS = {
    "light": f"{_SWITCHING}|Dim the {{name}} to {{level}}%.|Make the {{name}} {{colour}}."
    "|Set the {name} to {level}%.|Brighten the {name} a little.|Turn the {name} {up}."
    "|Change the brightness of the {name} to {level}.|Turn {on} the {room} lights."
    "|Switch {on} all the lights in the {room}.|Are any lights on in the {room}?"
    "|It's too dark in the {room}.|Switch {on} the {name} in the {room}.",
    "plug": _SWITCHING,
    "fan": f"{_SWITCHING}|Put the {{name}} at {{level}}%.|Slow the {{name}} down.",
    "tv": f"{_SWITCHING}|Mute the {{name}}.|Turn the volume {{up}}.|Put on channel {{digit}}.",
    "blind": "{open} the {name}.|{open} the {name} halfway.|Lower the {name} to {level}%.",
    "door": "{open} the {name}.|Is the {name} shut?|Did I leave the {name} open?",
    "lock": "Lock the {name}.|Unlock the {name}.|Is the {name} locked?",
    "thermostat": "Set the {name} to {degrees} degrees.|Turn the {name} {up}.|How warm is it?",
    "speaker": "Pause the {name}.|Turn the {name} {up}.|Skip this song.|Mute the {name}.",
    "vacuum": "Start the {name}.|Send the {name} home.|Vacuum the {room}.",
}
# Names that neither house has. Some sound like one that it does have, and must not become it.
LACKING = (
    "wall light|soda lamp|dusk lamp|nettle|ceiling lamp|porch light|aquarium|dishwasher|park lamp"
    "|feeding lamp|highland light|cellar lights|fairy lights|sauna|lectern|oven|spotlight|printer"
)
CHATTER = (
    "Did you feed the cat this morning?|I left my keys on the kitchen table."
    "|Dinner is nearly ready."
    "|She turned down the job in Leeds.|We should paint the bedroom next spring.|Who was that?"
    "|My brother is a big fan of cricket.|Put your coat on, we're late.|Pack light, it's one night."
    "|The meeting is off until Thursday.|Can you pass me the salt?|He switched banks last year."
    "|I'd like a large tea with milk.|That film was far too long.|Take the dog out before bed."
    "|The shop closes at half past five.|Turn left at the church.|Have you seen my reading glasses?"
    "|It rained all the way to the coast.|Set the table for six people.|Call me when you land."
    "|Open your books at page forty.|There's a parcel for next door.|Don't forget your homework."
)
YES_OR_NO = "Yes.|No.|Yes.|No.|Yes.|No.|Yes, please.|No, thanks.|Yeah.|Nope.|Okay.|Sure.|Cancel."
NEITHER = "Less.|Guess.|Wait.|Hello.|Snow.|Mess.|What?|Chess.|Not yet.|Hang on.|Nine.|Jess."
SHORT = "Turn it {on}.|Switch them {on}.|{level}%.|Undo that.|A bit brighter.|The other one."


@dataclass(frozen=True)
class Clip:
    house: str
    kind: str
    text: str
    context: Context
    snr: int
    audio: Audio


def clips(count: int) -> Iterator[Clip]:
    """Every sentence comes at two noise levels. A larger `count` extends the same series."""
    houses = [load_house(path) for path in HOUSES]
    for number in range(count):
        sentence = number // 2
        house, rng = houses[sentence % 2], random.Random(sentence)
        kind, text, context = _sentence(house, rng)
        speech = spoken(text, rng.choices(VOICES, (2, 2, 1))[0])
        snr = SNRS[number % len(SNRS)]
        audio = _in_noise(np.random.default_rng(number), speech, snr)
        yield Clip(house.name, kind, text, context, snr, audio)


@cache
def talk() -> list[Sound]:
    return [unit(spoken(text, VOICES[i % 2])) for i, text in enumerate(CHATTER.split("|"))]


def spoken(text: str, voice: str) -> Sound:
    name = hashlib.sha256(f"{voice} {text}".encode()).hexdigest()
    path = user_cache_path("smarthome", ensure_exists=True) / "spoken" / f"{name}.npy"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        np.save(path, resample(_voice(voice).synthesise(text), RATE).samples)
    return np.asarray(np.load(path), np.float64)


@cache
def _voice(name: str) -> PiperVoice:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import piper

    model = replace(VOICE, files=dict(zip((name, f"{name}.json"), _CHECKSUMS[name], strict=True)))
    return PiperVoice(piper.PiperVoice.load(fetch(model) / name))


def _sentence(house: House, rng: random.Random) -> tuple[str, str, Context]:
    things = [*house.rooms.values(), *house.devices.values(), *house.channels.values()]
    context = Context(names=tuple(dict.fromkeys(n for t in things for n in t.names_in("en"))))
    device, rival = rng.sample([d for d in house.devices.values() if d.type in COMMANDS], 2)
    name, room = device.name("en"), house.rooms[device.room].name("en")
    confirm = replace(context, question=SystemAct.CONFIRM, expected=("yes", "no"))
    request = replace(context, question=SystemAct.REQUEST, asks="target")
    choices = f"the {name}", f"the {rival.name('en')}"
    select = replace(request, question=SystemAct.SELECT, expected=choices)
    kinds = [
        (48, "command", COMMANDS[device.type], context),
        (2, "command", COMMANDS[device.type], confirm),
        (8, "lacking", _SWITCHING.replace("{name}", rng.choice(LACKING.split("|"))), context),
        (8, "chatter", CHATTER, rng.choice([context, context, confirm])),
        (5, "short", SHORT, context),
        (12, "answer", YES_OR_NO, confirm),
        (5, "neither", NEITHER, confirm),
        (7, "answer", "The {name}.|{name}.|The {name}.|The one in the {room}.", select),
        (5, "answer", "The {name}.|{name}.|The {room}.", request),
    ]
    _, kind, templates, context = rng.choices(kinds, [weight for weight, *_ in kinds])[0]
    text = rng.choice(templates.split("|")).format(
        name=name,
        room=room,
        on=rng.choice(["on", "off"]),
        up=rng.choice(["up", "down"]),
        open=rng.choice(["open", "close"]),
        colour=rng.choice(["red", "blue", "green", "pink", "orange", "purple", "warm white"]),
        level=rng.choice([*range(10, 101, 10), *range(5, 100, 5), 13, 18]),
        degrees=rng.randint(15, 25),
        digit=rng.randint(1, 4),
    )
    return kind, text[0].upper() + text[1:], context


def _in_noise(rng: np.random.Generator, speech: Sound, snr: int) -> Audio:
    # Resampling shifts pitch and pace together, which makes more speakers of three voices.
    speech = unit(soxr.resample(speech, RATE, RATE * rng.uniform(0.9, 1.12)))
    padded = np.pad(speech, rng.integers(RATE // 5, RATE * 3 // 4, 2))
    if rng.uniform() < 0.3:
        padded = unit(in_a_room(rng, padded)) * np.sqrt(len(speech) / len(padded))
    sources = [*(make(rng, len(padded)) for make in NOISES), babble(rng, len(padded), talk())]
    noise = rng.choice(sources, rng.integers(1, 4), replace=False).sum(0)
    mixed = padded + unit(noise) * 10 ** (-snr / 20)
    return Audio((0.7 * mixed / np.abs(mixed).max()).astype(np.float32), RATE)
