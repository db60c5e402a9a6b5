from dataclasses import astuple

import pytest

from smarthome.simulation.bench.scores import Interval, Standing
from smarthome.simulation.bench.trial import run_trial


def test_the_intervals_and_the_paired_test_match_worked_examples():
    assert astuple(Interval.of_share(0, 100)) == pytest.approx((0, 0, 0.037), abs=1e-4)
    assert astuple(Interval.of_share(10, 100)) == pytest.approx((0.1, 0.0552, 0.1744), abs=1e-4)
    assert astuple(Interval.of_mean([0, 2])) == pytest.approx((1, -0.96, 2.96))
    chances = [Standing(("", ""), 0, 9, only=only).chance for only in ((0, 0), (0, 6), (8, 1))]
    assert chances == [1, 2 / 64, 20 / 512]


def test_one_manager_on_both_sides_scores_alike_and_the_house_is_left_alone(assistant):
    assistant.turn("set a timer for ten minutes")
    assistant.lang = "ko"
    before = assistant.state, assistant.agenda, assistant.lang, assistant.strategy
    *_, last = run_trial(assistant, Standing(("per-slot", "per-slot"), 0.3, 4), {})
    assert (last.done, last.only, last.scores[0]) == (4, (0, 0), last.scores[1])
    assert (assistant.state, assistant.agenda, assistant.lang, assistant.strategy) == before


def test_the_sliders_numbers_reach_the_trial(assistant):
    free_checks = {"rewards.questions.confirm": 0, "rewards.start_over": 9}
    *_, last = run_trial(assistant, Standing(("heuristic", "1-best"), 0, 4), free_checks)
    ours, baseline = last.scores
    assert ours.questions.mean > baseline.questions.mean
