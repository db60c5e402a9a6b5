from dataclasses import replace

import pytest

from smarthome.dialog.policy.candidates import Step
from smarthome.messages import Transcript
from smarthome.simulation.baselines import Thresholds, one_best, per_slot
from smarthome.simulation.dialogs import Outcome, RememberingAssistant, Simulation
from smarthome.simulation.report import plot_sweep, plot_thresholds, tables
from smarthome.simulation.sweep import Estimate, difference, sweep
from smarthome.training.policy.trainer import rebuild_policy
from tests.support.home import OFF

SEEDS = [str(number) for number in range(25)]


@pytest.fixture(scope="module")
def simulation():
    assistant = RememberingAssistant()
    assistant.load_language()
    return Simulation(assistant)


@pytest.fixture(scope="module")
def ours(simulation):
    return simulation.assistant.strategy


def test_without_errors_every_wish_is_met_and_a_clear_one_at_once(simulation, ours):
    outcomes = simulation.run(ours, 0, SEEDS)
    assert all(outcome.success and not outcome.wrong_actions for outcome in outcomes)
    assert {(outcome.turns, outcome.reward) for outcome in outcomes if outcome.clear} == {(1, 10)}


def test_a_seed_gives_the_same_dialog_again(simulation, ours):
    assert simulation.run(ours, 0.4, SEEDS[:8]) == simulation.run(ours, 0.4, SEEDS[:8])


class Contrary:
    """Commits to the second likeliest command."""

    def rank(self, situation):
        candidates = list(situation.candidates())
        commits = [candidate for candidate in candidates if candidate.step is Step.COMMIT]
        return commits[::-1] or candidates[::-1]


def test_wrong_actions_are_caught_and_cost_reward(simulation, ours):
    outcomes = simulation.run(replace(ours, policy=Contrary()), 0.5, SEEDS)
    wrong = [outcome for outcome in outcomes if outcome.wrong_actions]
    assert wrong
    assert all(outcome.reward < 0 for outcome in wrong)


@pytest.fixture
def baseline(assistant):
    def baseline(build, act):
        other = assistant.another()
        other.strategy = build(other.strategy.prior.tree, Thresholds(act, 0.2))
        other.reset()
        return lambda *args, **kwargs: other.turn(*args, **kwargs).response

    return baseline


@pytest.mark.parametrize("build", [one_best, per_slot])
def test_a_baseline_is_a_competent_manager(baseline, build):
    say = baseline(build, 0.7)
    assert say("turn off the task lamp").act == "select"
    assert say("the loft").changes == {"loft_task": OFF}
    assert say("change the temperature").asks == "value"
    assert say("eighteen").changes == {"heating": {"temperature": 18}}
    assert say("open the gate").act == "confirm"
    assert say("yes").changes == {"gate": {"open": True}}
    assert say("undo that").changes == {"gate": {"open": False}}


def test_the_one_best_manager_hears_only_the_top_transcript(baseline):
    heard = [Transcript("turn off the sconce", 0.5), Transcript("switch off the sconce", 0.48)]
    assert baseline(one_best, 0.8)(nbest=heard).act == "confirm"
    assert baseline(per_slot, 0.7)(nbest=heard).act == "execute"


def test_pairing_removes_what_the_managers_have_in_common():
    ours = [Outcome(turns=turns) for turns in (1, 5, 3)]
    theirs = [Outcome(turns=turns + 1) for turns in (1, 5, 3)]
    assert difference(ours, theirs, "turns") == Estimate(-1, 0)


def test_a_sweep_yields_tables_and_plots(simulation, tmp_path):
    progress = []
    results = sweep(simulation, 2, 0, lambda done, total: progress.append(done / total))
    assert progress[-1] == 1
    assert {"1-best", "per-slot", "planned"} <= results.outcomes.keys()
    assert any(line.startswith("| 50% error") for line in tables(results))
    for plot in (plot_sweep, plot_thresholds):
        plot(results, tmp_path / "plot.png")
        assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


def test_the_policy_is_rebuilt_the_same_from_its_seed(simulation, ours, tmp_path):
    files = []
    for _ in range(2):
        simulation.assistant.strategy = ours
        rebuild_policy(simulation, tmp_path, seed=0, dialogs=10)
        files.append((tmp_path / "policy.safetensors").read_bytes())
    assert files[0] == files[1]
