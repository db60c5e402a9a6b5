"""Which words take which gestures, and what they mean together."""

import pytest

from smarthome.messages import Act, Form, Reference, Referent
from tests.fusion.frames import clause, ids, just, phrase, this
from tests.support.home import loop, tap

GLOBE, SCONCE, TV, SHUTTERS = (2, 2), (2, 4), (6, 2), (4, 1)
HOB, GALLEY_LIGHT, TOASTER = (12, 4), (10, 2), (13, 1)
LOFT_FLOOR, STUDIO_FLOOR = (3, 11), (9, 11)
PARLOUR_LOOP = loop(4, 3, 7.6, 5.8)
SURE = 0.85


@pytest.fixture
def lights(home):
    return {"devices": home.of_type("light"), "plural": True}


def sure(clauses):
    """Each clause's referent, or None where the dialog would have to ask."""
    return [acts[0].item.referent if acts and acts[0].p > SURE else None for acts in clauses]


def taps(*places, times):
    return [tap(*place, t=t) for place, t in zip(places, times, strict=True)]


def on_and_off(first, second):
    return clause("turn_on", first), clause("turn_off", second)


def test_two_plurals_part_where_the_pen_rests(fused):
    strokes = taps(GLOBE, SCONCE, TV, HOB, TOASTER, times=[0, 0.4, 0.8, 2.4, 2.8])
    assert sure(fused(*on_and_off(this(plural=True), this(plural=True)), strokes=strokes)) == [
        just("globe", "sconce", "tv"),
        just("hob_light", "toaster"),
    ]


def test_two_plurals_with_nothing_to_part_their_taps_are_in_doubt(fused):
    strokes = taps(GLOBE, SCONCE, TV, HOB, TOASTER, times=[0, 0.5, 1, 1.5, 2])
    clauses = fused(*on_and_off(this(plural=True), this(plural=True)), strokes=strokes)
    assert sure(clauses) == [None, None]


def test_a_singular_takes_one_tap_and_a_plural_the_rest(fused):
    strokes = taps(TOASTER, GLOBE, SCONCE, times=[0, 0.5, 1])
    clauses = fused(*on_and_off(this(), this(plural=True)), strokes=strokes)
    assert sure(clauses) == [just("toaster"), just("globe", "sconce")]


def test_one_lamp_with_a_loop_around_two_is_in_doubt(fused, home):
    frame = clause("turn_off", this(devices=home.of_type("light")))
    assert sure(fused(frame, strokes=[PARLOUR_LOOP])) == [None]


@pytest.mark.parametrize("times", [(0.3, 1.5), (-3, -2), (2.5, 3.2), (-1, 1.4), (1.1, 2.3)])
def test_taps_before_during_or_after_their_words_keep_their_order(fused, times):
    frames = on_and_off(this(time=0.3), this(time=1.5))
    clauses = fused(*frames, strokes=taps(TOASTER, HOB, times=times))
    assert sure(clauses) == [just("toaster"), just("hob_light")]


def test_one_tap_goes_to_the_word_that_was_being_said(fused):
    frames = on_and_off(this(time=0.3), this(time=1.5))
    assert sure(fused(*frames, strokes=[tap(*HOB, t=1.5)]))[1] == just("hob_light")


def test_that_is_not_what_this_has_taken(fused):
    first, second = fused(*on_and_off(this(), this()), strokes=[tap(*TOASTER)])
    assert (first[0].item.referent, second[0].item.referent) == (just("toaster"), Referent())


def test_nouns_sort_out_taps_that_come_in_the_wrong_order(fused, home):
    frames = on_and_off(this(devices=home.of_type("plug")), this(devices=home.of_type("tv")))
    clauses = fused(*frames, strokes=taps(TV, TOASTER, times=[0, 1]))
    assert sure(clauses) == [just("toaster"), just("tv")]


def test_a_name_may_be_tapped_beside_a_pointing_word(fused):
    frame = clause("turn_off", phrase(devices=ids("tv")), this(position=9))
    assert sure(fused(frame, strokes=taps(TV, HOB, times=[0, 0.6]))) == [just("tv", "hob_light")]


def test_a_double_tap_counts_once(fused):
    strokes = taps(HOB, HOB, times=[0, 0.2])
    assert sure(fused(clause("turn_off", this()), strokes=strokes)) == [just("hob_light")]


def test_an_exception_is_tapped_inside_a_loop(fused, lights):
    frame = clause("turn_off", this(**lights), this(excluded=True, position=9))
    assert sure(fused(frame, strokes=[PARLOUR_LOOP, tap(*GLOBE, t=1.5)])) == [just("sconce")]


def test_an_exception_to_all_takes_the_only_tap(fused, home, lights):
    frame = clause("turn_off", phrase(**lights, every=True), this(excluded=True, position=9))
    spared = home.of_type("light") - {"globe"}
    assert sure(fused(frame, strokes=[tap(*GLOBE)])) == [Referent(spared)]


def test_all_the_lights_are_those_in_the_loop(fused, lights):
    frame = clause("turn_off", phrase(**lights, every=True))
    assert sure(fused(frame, strokes=[PARLOUR_LOOP])) == [just("globe", "sconce")]
    assert sure(fused(frame, strokes=[tap(*GLOBE)])) == [None]


def test_everything_in_a_loop_leaves_the_heating_alone(fused):
    frame = clause("turn_off", phrase(Form.OMITTED, plural=True, every=True))
    assert sure(fused(frame, strokes=[loop(13.5, 4.5, 5, 2.5)])) == [just("hob_light")]


def test_the_floors_of_two_rooms_are_both_meant(fused, lights):
    strokes = taps(LOFT_FLOOR, STUDIO_FLOOR, times=[0, 0.6])
    both = just("loft_task", "studio_task", "spot_1", "spot_2")
    assert sure(fused(clause("turn_off", phrase(**lights)), strokes=strokes)) == [both]


def test_a_tap_between_a_device_and_the_open_floor_is_in_doubt(fused):
    assert sure(fused(clause("turn_off", this()), strokes=[tap(12, 5.2)])) == [None]


def test_a_bare_here_on_a_device_may_be_it_or_its_room(fused):
    [acts] = fused(clause("turn_off", phrase(Form.HERE)), strokes=[tap(*TV)])
    assert {act.item.referent for act in acts[:2]} == {just("tv"), just("globe", "sconce")}


def test_there_is_the_room_of_the_last_turn(fused, lights):
    frame = clause("turn_off", phrase(Form.THERE, **lights))
    assert sure(fused(frame, focus=ids("loft_tv"))) == [just("loft_task")]


def test_a_room_alone_is_left_open_for_the_dialog(fused, home):
    frame = clause(None, phrase(rooms=ids("loft")), act=Act.ALSO)
    assert sure(fused(frame, focus=ids("globe"))) == [Referent(among=home.in_rooms(["loft"]))]


@pytest.mark.parametrize("elsewhere", [HOB, SHUTTERS, LOFT_FLOOR])
def test_a_name_is_in_doubt_when_the_pen_is_elsewhere(fused, elsewhere):
    frame = clause("turn_off", phrase(devices=ids("globe")))
    assert sure(fused(frame, strokes=[tap(*elsewhere)])) == [None]


def test_a_tap_long_before_the_words_is_only_the_focus(fused):
    strokes = [tap(*HOB, t=-9)]
    named = clause("turn_off", phrase(devices=ids("globe")))
    assert sure(fused(named, strokes=strokes)) == [just("globe")]
    assert sure(fused(clause("turn_off", this()), strokes=strokes)) == [just("hob_light")]


def test_a_word_that_the_house_lacks_is_offered_as_what_was_tapped(fused):
    [acts] = fused(clause("turn_off", Reference("this gizmo", Form.THIS, ())), strokes=[tap(*HOB)])
    assert acts[0].item.referent == just("hob_light")
    assert 0.5 < acts[0].p < 0.8
