"""Paired dialogs through the real recogniser: its whole list, against its top transcript alone.

python benchmarks/spoken_dialogs.py [--house FILE] [--dialogs N] [--turns N] [--cache FILE]

A simulated user has a wish, says it in a synthetic voice over noise, and answers what is asked.
One dialog in six is a remark or names a device that the house lacks, and should change nothing.
Both sides hear the same first clip. Tune with --house, never in the default house.
"""

import argparse
import math
import shelve
import tempfile
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import TypeAlias

import numpy as np
from synthetic.scripts import SCRIPTS
from synthetic.speech import VOICES, in_noise, spoken

from smarthome.messages import Context, SystemAct, Transcript
from smarthome.simulation.dialogs import RememberingAssistant
from smarthome.simulation.user import SimulatedUser
from smarthome.simulation.wishes import draw_wish, load_persona
from smarthome.speech.whisper.recogniser import WhisperRecogniser

HOUSE = Path(__file__).parent / "houses" / "boathouse.yaml"
SNRS = (10, 0, -5)
STRAY_EVERY = 6
RESAMPLES = 5000
PERSONA = load_persona()

Heard: TypeAlias = tuple[Transcript, ...]
Side: TypeAlias = Callable[[Heard], Heard]
SIDES: dict[str, Side] = {
    "whole list": lambda heard: heard,
    "top transcript": lambda heard: tuple(replace(best, p=1.0) for best in heard[:1]),
}


@dataclass(frozen=True)
class Result:
    snr: int
    wanted: bool
    """The user wanted a change."""
    wrong: bool = False
    """Something changed that should not have. The dialog ends there."""
    met_in: int | None = None
    """The turn in which the wish was met."""

    @property
    def at_once(self) -> bool:
        return self.met_in == 1


@cache
def recogniser() -> WhisperRecogniser:
    return WhisperRecogniser.load("en")


@dataclass(frozen=True)
class Dialogs:
    assistant: RememberingAssistant
    lists: MutableMapping[str, Heard]
    turns: int

    def play(self, number: int, side: Side) -> Result:
        assistant, snr = self.assistant, SNRS[number % len(SNRS)]
        random = Random(f"{assistant.house.name} {number}")
        wish = draw_wish(assistant.wording, PERSONA, random)
        assistant.reset(state=wish.start)
        if number // len(SNRS) % STRAY_EVERY == 0:
            heard = side(self.hear(self._stray(random), assistant.context(), number, 0))
            response = assistant.turn(nbest=heard or [Transcript("")]).response
            return Result(snr, wanted=False, wrong=bool(response.changes))
        user, wanted = SimulatedUser(wish, PERSONA, random), bool(wish.changes)
        for turn in range(self.turns):
            heard = side(self.hear(user.speak(), assistant.context(), number, turn))
            record = assistant.turn(nbest=heard or [Transcript("")])
            if user.objects_to(record.response.changes):
                return Result(snr, wanted, wrong=True)
            if record.response.act is SystemAct.EXECUTE and record.state == wish.end:
                return Result(snr, wanted, met_in=turn + 1)
            user.hear(record.response, record.state)
        return Result(snr, wanted)

    def hear(self, text: str, context: Context, number: int, turn: int) -> Heard:
        cues = context.expected, context.asks, context.asks_consent
        key = repr((self.assistant.house.name, number, turn, text, cues))
        if key not in self.lists:
            [voice] = Random(number).choices(VOICES, (2, 2, 1))
            speech = spoken(f"{text[0].upper()}{text[1:].rstrip('.')}.".replace("?.", "?"), voice)
            noise = np.random.default_rng([number, turn])
            audio = in_noise(noise, speech, SNRS[number % len(SNRS)])
            self.lists[key] = recogniser().recognise(audio, context)
        return self.lists[key]

    def _stray(self, random: Random) -> str:
        script, names = SCRIPTS["en"], " ".join(self.assistant.names).casefold()
        if random.random() < 0.5:
            return random.choice(script.chatter.split("|"))
        lacking = [name for name in script.lacking.split("|") if name not in names]
        return f"turn {random.choice(['on', 'off'])} the {random.choice(lacking)}"


def wilson(hits: int, count: int) -> str:
    """A count, its share and that share's 95% interval."""
    z = 1.96
    middle = (hits + z * z / 2) / (count + z * z)
    margin = z * math.sqrt(hits * (count - hits) / max(count, 1) + z * z / 4) / (count + z * z)
    share = 100 * hits / max(count, 1)
    low, high = 100 * (middle - margin), 100 * (middle + margin)
    return f"{hits}/{count}, {share:.1f}% ({low:.1f} to {high:.1f})"


def table(results: dict[str, list[Result]]) -> Iterator[str]:
    yield "| SNR | Side | Wrong actions | Of them, with no change wanted | At once | In the end |"
    yield "|---" * 6 + "|"
    for snr in (*SNRS, None):
        for name, all_results in results.items():
            some = [result for result in all_results if snr in (result.snr, None)]
            wishes = [result for result in some if result.wanted]
            cells = (
                wilson(sum(result.wrong for result in some), len(some)),
                str(sum(result.wrong and not result.wanted for result in some)),
                wilson(sum(result.at_once for result in wishes), len(wishes)),
                wilson(sum(result.met_in is not None for result in wishes), len(wishes)),
            )
            yield f"| {'all' if snr is None else f'{snr} dB'} | {name} | {' | '.join(cells)} |"


def compared(ours: Sequence[Result], theirs: Sequence[Result]) -> Iterator[str]:
    """With 95% intervals from a bootstrap over the pairs."""
    pairs = np.array(
        [
            (a.wrong, b.wrong, a.wanted * (a.at_once - b.at_once), a.wanted)
            for a, b in zip(ours, theirs, strict=True)
        ]
    )
    draws = np.random.default_rng(0).integers(len(pairs), size=(RESAMPLES, len(pairs)))
    sums = np.array([pairs.sum(0), *(pairs[draw].sum(0) for draw in draws)])
    figures = {
        "Wrong actions, as a share of the top transcript's": sums[:, 0] / sums[:, 1].clip(1),
        "At once, points above the top transcript": 100 * sums[:, 2] / sums[:, 3].clip(1),
    }
    for title, values in figures.items():
        low, high = np.percentile(values[1:], [2.5, 97.5])
        yield f"{title}: {values[0]:.2f} ({low:.2f} to {high:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--house", type=Path, default=HOUSE)
    parser.add_argument("--dialogs", type=int, default=1008)
    parser.add_argument("--turns", type=int, default=3, help="after which the user gives up")
    parser.add_argument("--cache", type=Path, help="keeps the recogniser's lists for the next run")
    arguments = parser.parse_args()
    assistant = RememberingAssistant(arguments.house, offers=False)
    assistant.load_language()
    with (
        tempfile.TemporaryDirectory() as folder,
        shelve.open(str(arguments.cache or Path(folder) / "lists")) as lists,
    ):
        dialogs = Dialogs(assistant, lists, arguments.turns)
        results = {
            name: [dialogs.play(number, side) for number in range(arguments.dialogs)]
            for name, side in SIDES.items()
        }
    print(*table(results), *compared(*results.values()), sep="\n")


if __name__ == "__main__":
    main()
