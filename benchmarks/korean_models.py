"""Compares recognisers on Korean commands for the demo house, spoken by the system's voice.

python benchmarks/korean_models.py [--vosk FOLDER]
"""

import argparse
import time
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from smarthome.house.file import load_house
from smarthome.messages import Audio, Context
from smarthome.speech.hints import normalised
from smarthome.speech.loading import load_recogniser
from smarthome.speech.recogniser import Engine, RecogniserChoice
from smarthome.speech.voices.system_voice import find_system_voice
from smarthome.speech.whisper.recogniser import MULTILINGUAL
from smarthome.storage.downloads import Model, fetch
from smarthome.storage.paths import DEMO_HOUSE

BASE = Model(
    title="Whisper base",
    repo="openai/whisper-base",
    revision="e37978b90ca9030d5170a5c07aadb050351a65bb",
    files={
        "config.json": "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        "generation_config.json": (
            "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4"
        ),
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
)
SENTENCES = (
    "거실 불 꺼 줘|천장 조명 켜 줘|소파 램프 좀 어둡게 해 줘|전기 주전자 켜 줘|차고 문 열어 줘"
    "|현관문 잠겨 있어|보일러 온도 올려 줘|침실 커튼 닫아 주세요|선풍기 꺼 주세요|서재 독서등 켜 줘"
    "|블라인드 내려 줘|욕실 불 켜져 있어|식탁 조명 파란색으로 바꿔 줘|뉴스 틀어 줘|책상 램프 꺼 줘"
    "|주방 불 다 켜 주세요"
)


def letters(text: str) -> str:
    return normalised(text).replace(" ", "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vosk", type=Path, help="a folder with Vosk's Korean model")
    vosk = parser.parse_args().vosk
    house, voice = load_house(DEMO_HOUSE), find_system_voice("ko")
    things = [*house.rooms.values(), *house.devices.values(), *house.channels.values()]
    context = Context("ko", names=tuple(dict.fromkeys(n for t in things for n in t.names_in("ko"))))
    sounds = {letters(text): voice.synthesise(text) for text in SENTENCES.split("|")}
    choices = {
        model.repo: RecogniserChoice(folder=fetch(model)) for model in (BASE, MULTILINGUAL)
    } | {"Vosk": RecogniserChoice(Engine.VOSK, vosk)}
    print(f"Spoken by {voice.name}: model | exactly right | syllable errors | CPU s a command")
    for name, choice in choices.items():
        recogniser = load_recogniser(choice, "ko", None)
        started, errors = time.process_time(), []
        for said, sound in sounds.items():
            padded = Audio(np.pad(sound.samples, sound.rate // 3), sound.rate)
            heard = recogniser.recognise(padded, context)
            errors.append(Levenshtein.distance(said, letters(heard[0].text) if heard else ""))
        seconds = (time.process_time() - started) / len(sounds)
        share = sum(errors) / sum(map(len, sounds))
        print(f"{name} | {errors.count(0)} of {len(sounds)} | {share:.0%} | {seconds:.1f}")


if __name__ == "__main__":
    main()
