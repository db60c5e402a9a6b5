"""Half an hour of hands-free listening, as fast as it can be computed."""

import os
import random
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest

from smarthome.gui.worker.heap import release_spare_memory
from smarthome.messages import Audio
from tests.gui.rigs.room import Room
from tests.support.sounds import RATE, joined, silence, voiced

MINUTES = 30
STATM = Path("/proc/self/statm")
TALK = (
    "Did you remember to ring your mother?|Pass me the salt, would you?|My computer is so slow."
    "|I think it's going to rain tomorrow.|Leave the door open for the cat.|Who ate the biscuits?"
    "|We should get a new lamp for the hall.|Yes.|No, I don't think so.|The computer crashed again."
    "|Computer games are a waste of time.|Turn left after the bridge.|That was a lovely dinner."
    "|Tom, turn off the lights when you leave.|Put the kettle on, love.|Computers never listen."
)
TELEVISION = (
    "Turn off the lights.|Quick, lock the front door!|Open the garage door.|Yes, please."
    "|They will be here any minute now.|Switch off the TV and listen to me.|Close the blinds."
    "|The computer says that the ship is lost.|Turn everything off.|Set a timer for ten minutes."
    "|Captain, we have lost all power on the lower decks.|Unlock the front door.|Yes.|Undo that."
    "|Alexa, turn on the kettle.|Stop listening to him.|Tonight, heavy snow across the north."
    "|Turn up the heating, it is freezing in here.|I never said that I loved him.|Start the vacuum."
)
ON, OFF = {"power": True}, {"power": False}
COMMANDS = [  # A bar marks a pause.
    ("turn on the|desk lamp.", "desk_lamp", ON),
    ("switch on the kettle.", "kettle", ON),
    ("close the living room blinds.", "living_blinds", {"position": 0}),
    ("turn off the sofa lamp.", "sofa_lamp", OFF),
    ("set the thermostat to|twenty two degrees.", "thermostat", {"temperature": 22}),
    ("turn on the ceiling fan.", "bedroom_fan", ON),
    ("make the arc lamp blue.", "arc_lamp", {"color": "blue"}),
    ("put the TV on mute.", "living_tv", {"muted": True}),
    ("turn the lantern|off.", "hall_light", OFF),
    ("open the bedroom curtains.", "bedroom_curtains", {"position": 100}),
    ("turn on the vanity light.", "vanity_light", ON),
    ("dim the island light to thirty percent.", "island_light", {"brightness": 30}),
    ("could you|turn on the humidifier?", "humidifier", ON),
    ("turn on the worktop light.", "worktop_light", ON),
    ("switch the air conditioner on.", "air_conditioner", ON),
    ("turn on the strip light.", "garage_light", ON),
    ("switch off|the kettle.", "kettle", OFF),
    ("turn off the desk lamp.", "desk_lamp", OFF),
    ("turn on the ceiling light.", "living_ceiling", ON),
    ("set the volume to forty.", "living_tv", {"volume": 40}),
    ("open the|living room blinds.", "living_blinds", {"position": 100}),
    ("turn on the sofa lamp.", "sofa_lamp", ON),
    ("set the heating to nineteen degrees.", "thermostat", {"temperature": 19}),
    ("stop the ceiling fan.", "bedroom_fan", OFF),
    ("make the arc lamp|purple.", "arc_lamp", {"color": "purple"}),
    ("turn on the lantern.", "hall_light", ON),
    ("close the bedroom curtains.", "bedroom_curtains", {"position": 0}),
    ("turn off the vanity light.", "vanity_light", OFF),
    ("set the island light to|eighty percent.", "island_light", {"brightness": 80}),
    ("turn off the humidifier.", "humidifier", OFF),
    ("please switch off the worktop light.", "worktop_light", OFF),
    ("turn off the air conditioner.", "air_conditioner", OFF),
    ("turn off the light in the|garage.", "garage_light", OFF),
    ("turn off the ceiling light.", "living_ceiling", OFF),
    ("turn on the bedroom TV.", "bedroom_tv", ON),
    ("set the sofa lamp to twenty percent.", "sofa_lamp", {"brightness": 20}),
    ("turn off|the bedroom TV.", "bedroom_tv", OFF),
    ("switch off the island light.", "island_light", OFF),
    ("turn off the arc lamp.", "arc_lamp", OFF),
    ("turn off the TV.", "living_tv", OFF),
]


def addressed(text, pitch, pause):
    parts = [voiced(part, pitch) for part in f"Computer, {text}".split("|")]
    return joined(parts[0], *(sound for part in parts[1:] for sound in (silence(pause), part)))


def household_noise(seconds, chance):
    """A tap that runs, and dishes."""
    rng, length = np.random.default_rng(chance.randrange(1000)), int(seconds * RATE)
    knocks = np.convolve(rng.random(length) < 2 / RATE, np.exp(-np.arange(800) / 120))[:length]
    return Audio(((0.01 + 0.3 * knocks) * rng.standard_normal(length)).astype(np.float32), RATE)


def resident_megabytes():
    release_spare_memory()  # as the worker does each minute
    return int(STATM.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


@pytest.mark.skipif(not STATM.exists(), reason="It reads the memory in use as Linux reports it")
def test_of_a_whole_evening_only_what_was_said_to_the_house_is_done(live):
    room, chance = Room(live()), random.Random(1)
    began, done, unasked, memory = room.rig.now, 0, [], []
    talk, television = cycle(TALK.split("|")), cycle(TELEVISION.split("|"))

    def pass_the_time(number):
        for _ in range(4):
            if number % 10 < 5:
                line = voiced(next(television), chance.choice([0.82, 1.15]), loudness=0.4)
                room.say(line, then=chance.uniform(0.3, 1.2))
            elif number % 10 < 8:
                room.say(voiced(next(talk), chance.choice([0.9, 1.08]), 0.7), then=1.5)
            else:
                room.hear(household_noise(3, chance))

    for number, (text, device, wanted) in enumerate(COMMANDS):
        room.wait(max(began + 60 * MINUTES * (number + 0.5) / len(COMMANDS) - room.rig.now - 9, 0))
        before = len(room.records)
        pass_the_time(number)
        unasked += room.records[before:]
        before = len(room.records)
        room.say(addressed(text, chance.choice([0.93, 1, 1.05]), chance.uniform(0.8, 1.5)))
        room.until_quiet()
        changes = [record.response.changes for record in room.records[before:]]
        done += changes == [{device: wanted}]
        unasked += [change for change in changes if change not in ({}, {device: wanted})]
        before = len(room.records)
        pass_the_time(number)
        unasked += room.records[before:]
        room.rig.link.sent.clear()  # the rig's own record of all that was weighed
        room.played.clear()
        memory.append(resident_megabytes())
    room.wait(max(began + 60 * MINUTES - room.rig.now, 0))

    assert sum("|" in text for text, _, _ in COMMANDS) == 10
    assert unasked == []
    assert done >= 38
    assert max(memory[-10:]) - max(memory[:10]) < 40
