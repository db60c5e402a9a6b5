"""Names as people have them."""

from dataclasses import replace

import pytest

from tests.support.home import OFF, ON

DEVICES = {
    "sconce": "On the Wall",
    "globe": "Dim Sum Sign",
    "hob_light": "Crème Lamp",
    "toaster": "Waffle Iron Power",
    "spot_1": "Shelf LEDs - Ida",
    "spot_2": "Shelf LEDs - Ray",
    "side_door": "Side Door Lock",
}
ROOMS = {"loft": "Main Bedroom", "studio": "Studio (Ida)", "galley": "Studio (Ray)"}


@pytest.fixture
def say(assistant, home):
    def named(things, names):
        return {
            k: replace(t, names={"en": (names[k],)}) if k in names else t for k, t in things.items()
        }

    house = replace(
        home,
        devices=named(home.devices, DEVICES),
        rooms=named(home.rooms, ROOMS),
        floors=named(home.floors, {"top": "2F"}),
    )
    conversation = assistant.another(house)
    conversation.reset(state={"side_door": {"locked": False}})
    return lambda text: conversation.turn(text).response


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("turn off On the Wall", {"sconce": OFF}),
        ("switch the dim sum sign off", {"globe": OFF}),
        ("turn on Shelf LEDs - Ray", {"spot_2": ON}),
        ("turn on ida's shelf leds", {"spot_1": ON}),
        ("creme lamp off", {"hob_light": OFF}),
        ("turn on the waffle iron", {"toaster": ON}),
        ("lock the side door", {"side_door": {"locked": True}}),
        ("turn off the bedroom lights", {"loft_task": OFF}),
        ("turn off the lights in Ida's studio", {"studio_task": OFF}),
        ("turn off the lights on the second floor", {"loft_task": OFF, "studio_task": OFF}),
    ],
)
def test_a_full_name_and_its_short_forms_work_at_once(say, text, changes):
    assert say(text).changes == changes


@pytest.mark.parametrize("place", ["the studio", "the orangery"])
def test_a_room_that_is_not_clear_never_widens(say, place):
    assert say(f"turn off all the lights in {place}").changes == {}
