"""What the topic's leanings save on themed dialogs, and cost on others, in simulation.

python benchmarks/topic_prior.py [--dialogs 300] [--error-rate 0.2]

A themed user announces a topic and then wants a step up or down of some device in their room:
mostly of the type that the topic is about, and mostly said with a bare "it". Other users have
three unrelated wishes in a row. Each dialog is played with and without following topics.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from random import Random

from smarthome.house.backend import overlaid
from smarthome.house.settings import settings_for
from smarthome.simulation.dialogs import Outcome, RememberingAssistant, Simulation
from smarthome.simulation.sweep import difference, estimate
from smarthome.simulation.wishes import Wish, draw_wish, load_persona

THEMES = {"we're about to watch a movie": "tv", "the match is starting": "tv"}
THEMES |= {"I'm going to read for a while": "light"}
STEPS = {"tv": {"up": "louder", "down": "quieter"}, "light": {"up": "brighten", "down": "dim"}}
ON_TOPIC = 0.85
SAYS_IT = 0.6
WISHES = 3
PERSONA = load_persona()


def themed(simulation: Simulation, rate: float, seed: str) -> Outcome:
    assistant, random = simulation.assistant, Random(seed)
    house = assistant.house
    here = house.in_rooms([assistant.listener])
    lit = house.standing_for_rooms(here) | (here & house.of_type("tv"))
    assistant.reset(state={device: {"power": True} for device in lit})
    announcement, kind = random.choice(list(THEMES.items()))
    assistant.turn(announcement)
    on_topic = random.random() < ON_TOPIC
    kind = kind if on_topic else next(other for other in STEPS if other != kind)
    direction, action = random.choice(list(STEPS[kind].items()))
    target, start = here & house.of_type(kind), assistant.state
    end = overlaid(start, settings_for(house, start, target, house.catalog.actions[action], None))
    what = assistant.wording.devices(target)
    sentence = f"turn {what} {direction}"
    opening = f"turn it {direction}" if random.random() < SAYS_IT else sentence
    wish = Wish(start, end, target, opening, sentence, what, "")
    return list(simulation.pursue(wish, rate, seed))[-1]


def unthemed(simulation: Simulation, rate: float, seed: str) -> Outcome:
    assistant, total = simulation.assistant, Outcome()
    assistant.reset()
    for number in range(WISHES):
        random = Random(f"{seed} {number}")
        wish = draw_wish(assistant.wording, PERSONA, random, assistant.state)
        outcome = list(simulation.pursue(wish, rate, f"{seed} {number}"))[-1]
        total = replace(
            outcome,
            turns=total.turns + outcome.turns,
            wrong_actions=total.wrong_actions + outcome.wrong_actions,
        )
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dialogs", type=int, default=300)
    parser.add_argument("--error-rate", type=float, default=0.2)
    arguments = parser.parse_args()
    assistant = RememberingAssistant(offers=False)
    assistant.load_language()
    simulation = Simulation(assistant)

    def run(play: Callable[[Simulation, float, str], Outcome], follows: bool) -> list[Outcome]:
        assistant.follows_topics = follows
        return [play(simulation, arguments.error_rate, str(n)) for n in range(arguments.dialogs)]

    for play in (themed, unthemed):
        without, with_topics = run(play, False), run(play, True)
        for measure in ("turns", "wrong_actions"):
            before, after = (
                estimate(outcomes, measure).mean for outcomes in (without, with_topics)
            )
            change = difference(with_topics, without, measure)
            print(
                f"{play.__name__}, {measure}: {before:.3f} without topics, {after:.3f} with; "
                f"paired difference {change.mean:+.3f} ± {change.margin:.3f}"
            )


if __name__ == "__main__":
    main()
