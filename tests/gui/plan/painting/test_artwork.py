import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QComboBox, QSlider

from smarthome.gui.i18n.words import load_words
from smarthome.gui.plan.painting.artwork.pose import Pose
from smarthome.gui.plan.painting.device_icons import draw_device
from smarthome.gui.plan.painting.devices import DeviceLook
from smarthome.house.backend import Observed
from smarthome.house.file import load_house
from smarthome.storage.paths import ONTOLOGY
from tests.gui.rigs.plan import RIGHT, Desk
from tests.gui.rigs.window import WORDS

pytestmark = pytest.mark.usefixtures("qapp")

MOWING = """
format: 1
attributes:
  job:
    kind: choice
    options: [parked, mowing]
    busy: [mowing]
    words:
      en: {name: job}
      ko: {name: 작업, options: {parked: 대기, mowing: 깎는 중}}
  blade:
    kind: number
    range: [2, 8]
    words:
      en: {name: blade, value: "{value} cm"}
      ko: {name: 날, value: "{value}센티"}
types:
  mower:
    attributes: [job, blade]
    glyph: M2 14V5h6l2 4h9l4 5v3H2z
    words: {en: {name: [mower, mowers]}, ko: {name: [잔디깎이, 잔디깎이]}}
"""
GARDEN = """
format: 1
rooms: {garden: {}}
devices: {mower: {type: mower, room: garden, state: {blade: 4, job: mowing}}}
"""


def look_of(house, kind, name="it", **state):
    aliases = house.catalog.aliases_of(kind) if kind in house.catalog.types else {}
    device = next(iter(house.devices.values()))
    device = replace(device, type=kind, names={"en": (name,)}, initial=state, aliases=aliases)
    return DeviceLook(device, state, house, WORDS["en"], 0)


def shapes(look):
    """The disc in black and white, so that no colour can tell two apart."""
    image = QImage(64, 64, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        draw_device(painter, look, Pose(look.level), QPointF(32, 32), 30)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(level > 100 for level in grey.constBits().tobytes())


@pytest.fixture(scope="module")
def garden(tmp_path_factory):
    folder = tmp_path_factory.mktemp("garden")
    ontology = shutil.copytree(
        ONTOLOGY, folder / "ontology", ignore=shutil.ignore_patterns("*.txt")
    )
    (ontology / "capabilities" / "mowing.yaml").write_text(MOWING, "utf-8")
    (folder / "house.yaml").write_text(GARDEN, "utf-8")
    house = load_house(folder / "house.yaml", ontology)
    return house, load_words(ontology, house.catalog)


def test_no_two_kinds_or_states_of_device_look_alike(house):
    looks = [
        *(
            look_of(house, "speaker", power=True, playback=p)
            for p in ("playing", "paused", "stopped")
        ),
        *(look_of(house, "thermostat", power=True, mode=mode) for mode in ("cool", "heat", "away")),
        *(look_of(house, "fan", power=True, oscillating=swings) for swings in (False, True)),
        *(look_of(house, "sensor", name, contact="open") for name in ("window", "door", "box")),
        *(look_of(house, "sensor", weather=sky) for sky in ("sunny", "cloudy", "rainy", "snowy")),
        *(
            look_of(house, "sensor", **{key: on})
            for key in ("motion", "leak")
            for on in (False, True)
        ),
        *(look_of(house, "sensor", **{k: 50}) for k in ("watts", "co2", "temperature", "humidity")),
        *(look_of(house, "sensor", battery=charge) for charge in (10, 90)),
        *(look_of(house, kind, power=True) for kind in ("thermostat", "humidifier", "pump")),
        look_of(house, "scene", running=False),
    ]
    assert len(set(map(shapes, looks))) == len(looks)


def test_an_air_conditioner_shows_its_mode(house):
    unit = replace(house.devices["air_conditioner"], accepts={"mode": ("cool", "heat")})
    modes = ("cool", "dry", "fan", "auto", "heat")
    states = ({**unit.initial, "power": True, "mode": mode} for mode in modes)
    looks = [DeviceLook(unit, state, house, WORDS["en"], 0) for state in states]
    assert len(set(map(shapes, looks))) == len(modes)
    assert looks[0].status == ("24 °C · cool · 50%", "now 21.5 °C")


def test_a_battery_is_mentioned_on_the_plan_only_when_it_is_low(house):
    full, flat = (look_of(house, "sensor", contact="open", battery=level) for level in (90, 9))
    assert (full.gist, full.status) == (("open",), ("open", "battery 90%"))
    assert flat.gist == ("open · battery 9%",)


def test_a_contact_that_has_not_reported_is_not_called_shut(house):
    look = look_of(house, "sensor", contact="closed", battery=50)
    unsure = replace(look, state=Observed(look.state, guessed=frozenset({"contact"})))
    assert unsure.status == ("not known",)


def test_a_type_that_is_only_data_is_drawn_from_its_glyph_or_else_as_a_badge(garden):
    house, _ = garden

    def drawn(glyph):
        types = {"mower": house.catalog.types["mower"].model_copy(update={"glyph": glyph})}
        catalog = house.catalog.model_copy(update={"types": types})
        return shapes(look_of(replace(house, catalog=catalog), "mower", job="mowing"))

    assert drawn(house.catalog.types["mower"].glyph) != drawn("M2 2h20v20z") != drawn("")
    assert drawn('"/><rect width="24" height="24') == drawn("")


def test_a_type_that_is_only_data_has_captions_and_controls(qtbot, garden):
    house, words = garden
    desk = Desk(qtbot, house)
    for lang, status in (("en", "mowing · blade 4 cm"), ("ko", "깎는 중 · 날 4센티")):
        desk.plan.reword(words[lang])
        assert desk.plan.look("mower").status == (status,)
    assert desk.plan.look("mower").active
    desk.click("mower", RIGHT)
    desk.plan.panel.findChild(QSlider).setValue(0)
    desk.plan.panel.findChild(QComboBox).activated.emit(0)
    assert [sent["mower"] for _, sent in desk.sent] == [{"blade": 2}, {"job": "parked"}]
