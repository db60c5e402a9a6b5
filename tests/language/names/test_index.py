import pytest

from smarthome.language.names.index import NameIndex


@pytest.fixture
def resolve(home, lexicons):
    def resolve(lang, *phrases):
        """Each meaning as the devices that it fits, with its probability."""
        meanings = {}
        for meaning in NameIndex(home, lexicons[lang], lang).resolve(phrases):
            description = meaning.item
            devices = (description.named or description.devices) & home.in_rooms(
                description.rooms or home.rooms
            )
            meanings[" ".join(sorted(devices))] = meaning.p
        return meanings

    return resolve


@pytest.mark.parametrize(
    ("lang", "phrases", "devices"),
    [
        ("en", ["galley light"], "galley_light"),
        ("en", ["galley lights"], "galley_light hob_light"),
        ("en", ["task lamp", "studio"], "studio_task"),
        ("en", ["top floor lamps"], "loft_task studio_task"),
        ("en", ["spot light two"], "spot_2"),
        ("en", ["globe light"], "globe"),
        ("ko", ["조리실 불"], "galley_light hob_light"),
        ("ko", ["다락방작업등"], "loft_task"),
        ("ko", ["무대 조명 이"], "spot_2"),
        ("ko", ["응접실의 텔레비전"], "tv"),
    ],
)
def test_names_places_and_types_narrow_one_another(resolve, lang, phrases, devices):
    assert resolve(lang, *phrases) == {devices: 1}


@pytest.mark.parametrize(
    ("lang", "phrase", "devices"),
    [("en", "sconse", "sconce"), ("en", "hub light", "hob_light"), ("ko", "토스타", "toaster")],
)
def test_a_misspelt_name_is_found_but_never_for_certain(resolve, lang, phrase, devices):
    meanings = resolve(lang, phrase)
    assert max(meanings, key=meanings.get) == devices
    assert 0.4 < sum(meanings.values()) < 1


@pytest.mark.parametrize(
    ("lang", "phrase"),
    [
        ("en", "spotlight 3"),
        ("en", "dungeon lights"),
        ("en", "loft toaster"),
        ("ko", "무대 조명 3"),
        ("ko", "창고 불"),
    ],
)
def test_what_the_house_lacks_resolves_to_nothing(resolve, lang, phrase):
    assert resolve(lang, phrase) == {}
