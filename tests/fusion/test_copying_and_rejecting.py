from smarthome.messages import Act, Referent, SystemAct
from tests.fusion.frames import clause, ids, just, phrase, this
from tests.support.home import tap

GLOBE, GALLEY_LIGHT = tap(2, 2), tap(10, 2, t=1)
TASK_LAMPS = {"question": SystemAct.SELECT, "options": (ids("loft_task"), ids("studio_task"))}


def test_this_takes_the_setting_of_that(fused):
    frame = clause("set", this(position=5), this(position=15, model=True))
    best = fused(frame, strokes=[GLOBE, GALLEY_LIGHT])[0][0]
    assert (best.item.referent, best.item.model) == (just("globe"), just("galley_light"))
    assert best.p > 0.9


def test_a_model_that_is_said_first_takes_the_first_tap(fused):
    frame = clause("set", this(position=15), this(position=5, model=True))
    act = fused(frame, strokes=[GLOBE, GALLEY_LIGHT])[0][0].item
    assert (act.referent, act.model) == (just("galley_light"), just("globe"))


def test_a_room_as_the_model_means_its_device_of_the_same_type(fused):
    frame = clause("set", phrase(devices=ids("tv")), phrase(rooms=ids("loft"), model=True))
    assert fused(frame)[0][0].item.model == just("loft_tv")


def test_with_only_a_model_the_target_is_the_focus(fused):
    frame = clause("set", this(model=True))
    act = fused(frame, strokes=[GALLEY_LIGHT], focus=ids("globe"))[0][0].item
    assert (act.referent, act.model) == (just("globe"), just("galley_light"))


def test_a_device_is_not_its_own_model(fused):
    act = fused(clause("set", this(model=True)), focus=ids("globe"))[0][0].item
    assert act.model == Referent()


def test_a_rejected_room_picks_among_the_options(fused):
    frame = clause(None, phrase(rooms=ids("loft")), act=Act.REJECT)
    assert fused(frame, **TASK_LAMPS)[0][0].item.referent == just("loft_task")


def test_not_that_one_is_what_was_tapped_or_else_the_focus(fused):
    frame = clause(None, this(), act=Act.REJECT)
    assert fused(frame, strokes=[GLOBE], focus=ids("tv"))[0][0].item.referent == just("globe")
    assert fused(frame, focus=ids("tv"))[0][0].item.referent == just("tv")


def test_the_other_one_names_nothing_and_keeps_its_ordinal(fused):
    act = fused(clause(None, act=Act.REJECT, ordinal=0), focus=ids("tv"))[0][0].item
    assert (act.referent, act.ordinal) == (Referent(), 0)
