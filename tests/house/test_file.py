import itertools
import math
import re

import pytest
import shapely

from smarthome.errors import FileError
from smarthome.house.file import load_house
from tests.support.home import FULL_HOUSE_FILE

SMALL = """\
format: 1
listener: den
rooms:
  den: {names: {en: [den]}}
devices:
  lamp:
    type: light
    room: den
    state: {power: true, brightness: 40, color: warm white}
  tv: {type: tv, room: den, state: {power: false, channel: news}}
channels:
  news: {number: 1, guide: [{at: "20:00", id: bulletin}]}
"""


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "house.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_house(path)

    return load


def test_the_demo_house_has_every_device_type_two_tvs_and_a_guide():
    house = load_house()
    assert house.types_of(house.devices) == house.catalog.types.keys() - {"scene"}
    assert len(house.of_type("tv")) == 2
    assert all(channel.guide for channel in house.channels.values())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("format", "\ufeffformat"),
        ("\n", "\r\n"),
        ("power: true", "power: on"),
        ("power: true", "power: 'ON'"),
        ("power: false", "Power: Off"),
        ("type: light", "type: Light"),
        ("room: den", "room: Den"),
        ("warm white", "Warm White"),
        ("channel: news", "channel: News"),
        ("40", "40%"),
        ("room: ", "room:\u00a0"),
        ('"20:00"', "20:00"),
        ("[den]", "den"),
        ("channels:", "floors:\nchannels:"),
        ("    type: light\n", "    <<: {type: light}\n"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, old, new):
    assert old in SMALL
    assert load(SMALL.replace(old, new)) == load(SMALL)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    room: den", "    room: attic", ":8: devices.lamp.room: unknown room 'attic'"),
        ("type: light", "type: oven", ":7: devices.lamp.type: unknown type 'oven'"),
        ("  tv:", "  lamp:", ":10: devices.lamp: duplicate key, first given on line 6"),
        ("40", "140", ":9: devices.lamp.state.brightness: 140 is out of range"),
        ("40", "nan", "brightness: nan is out of range"),
        ("format: 1", "format: 2", ":1: format: format 2 is newer"),
        ("format: 1\n", "", "the format version must be given"),
        ("brightness", "volume", "unknown light attribute 'volume'"),
        ("warm white", "plaid", "unknown colour 'plaid'"),
        ("channel: news", "channel: gone", "unknown channel 'gone'"),
        ("listener: den", "listener: attic", ":2: listener: unknown room"),
        ("    type", "    avaliable: false\n    type", ":7: devices.lamp.avaliable: unknown key"),
        ("20:00", "25:00", "should be a time of day"),
        ("[den]}", "[den]}, outline: [[0, 0], [1, 1], [1, 0], [0, 1]]", "walls do not cross"),
        ("    room: den", "\troom: den", ":8: not valid YAML: the line is indented with a tab"),
        ("[den]", "[" * 50 + "]" * 50, "nested deeper"),
        ("[den]", "*nowhere", "unknown anchor"),
    ],
)
def test_a_fault_is_reported_with_its_file_place_and_cause(load, old, new, message):
    with pytest.raises(FileError, match=r"house\.yaml.*" + re.escape(message)):
        load(SMALL.replace(old, new))


def test_another_encoding_is_named_as_the_cause(load):
    with pytest.raises(FileError, match="save the file as UTF-8"):
        load(SMALL.encode("utf-16"))


def test_aliases_cannot_blow_a_small_file_up(load):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 10)]
    with pytest.raises(FileError, match="more than the limit"):
        load("\n".join(["a0: &a0 x", *levels]))


def test_a_name_that_yaml_would_take_for_a_switch_stays_a_name(load):
    assert load(SMALL.replace("[den]", "[No]")).rooms["den"].name("en") == "No"


def test_devices_without_geometry_lie_apart_inside_their_rooms(load):
    lamps = (f"  l{n}: {{type: light, room: r{n % 3}, state: {{power: on}}}}" for n in range(20))
    house = load("format: 1\nrooms: {r0: {}, r1: {}, r2: {}}\ndevices:\n" + "\n".join(lamps))
    for device in house.devices.values():
        assert shapely.contains_xy(shapely.Polygon(house.rooms[device.room].outline), *device.at)
    pairs = itertools.combinations(house.devices.values(), 2)
    assert min(math.dist(a.at, b.at) for a, b in pairs) > 0.9


def test_an_outline_with_too_many_corners_is_refused(load):
    corners = [[math.cos(n / 200), math.sin(n / 200)] for n in range(1_001)]
    with pytest.raises(FileError, match="more than the limit of 1,000 corners"):
        load(SMALL.replace("den: {names", f"den: {{outline: {corners}, names"))


def test_a_name_in_an_unknown_language_is_pointed_out_and_still_serves(load):
    house = load(SMALL.replace("{en: [den]}", "{kr: [서재]}"))
    assert house.warnings == (
        "house.yaml:4: rooms.den.names.kr: unknown language 'kr'; known: en, ko",
    )
    assert house.rooms["den"].name("ko") == house.rooms["den"].name("en") == "서재"
    assert load(SMALL).warnings == ()


def test_a_device_can_be_guarded_and_taken_out_of_everything(load):
    house = load(SMALL.replace("type: tv,", "type: tv, guarded: yes, in_everything: no,"))
    assert house.everything == {"lamp"}
    assert house.needs_consent("tv", "power", True)
    assert not house.needs_consent("tv", "power", False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{globe: {bright", "{orb: {bright", "scenes.supper.sets.orb: unknown device 'orb'"),
        ("{brightness: 20}", "{volume: 20}", "scenes.supper.sets.globe: unknown attribute"),
        ("shutters: {position: 0}", "meter: {watts: 0}", "watts is read only"),
        ("shutters: {position: 0}", "boiler: {mode: cool}", "unknown mode 'cool'; known: heat"),
        ("{mode: [heat]}", "{mode: [cool]}", "boiler.options.mode: lacks 'heat'"),
        ("zone: all", "zone: cellar", "vacuum.state.zone: unknown room 'cellar'"),
        ("contact: open", "contact: ajar", "unknown value 'ajar'"),
        ('rises: "06:50"', "rises: dawn", "sun.rises: should be a time of day"),
    ],
)
def test_a_fault_in_a_scene_an_option_or_a_reading_is_reported(load, old, new, message):
    with pytest.raises(FileError, match=r"house\.yaml:\d+: .*" + re.escape(message)):
        load(FULL_HOUSE_FILE.read_text("utf-8").replace(old, new))


def test_the_full_test_house_has_every_device_type():
    house = load_house(FULL_HOUSE_FILE)
    assert house.types_of(house.devices) == house.catalog.types.keys() - {"scene"}
