import pytest

from smarthome.house.file import load_house
from smarthome.messages import SystemAct, Transcript
from smarthome.simulation.bench.knobs import moved, read_knobs
from smarthome.simulation.bench.managers import MANAGERS, load_manager
from smarthome.simulation.bench.replay import replay
from smarthome.simulation.bench.replayed import Fate
from smarthome.storage.paths import ONTOLOGY

EVENING = (
    "turn on the kettle", "turn off the reading lamp", "the study", "open the garage door", "yes",
    "undo", "set a timer for ten minutes", "call the kettle the teapot", "turn off the teapot",
    "turn on the lights in the kitchen", "good night", "yes", "turn on the desk lamp at 7 am",
)  # fmt: skip


class Taped:
    def __init__(self, assistant):
        self.assistant, self.records, self.turns = assistant, [], []
        assistant.keeps_checkpoints = True

    def say(self, *turns):
        for turn in turns:
            heard = turn if isinstance(turn, dict) else {turn: 1}
            nbest = [Transcript(*guess) for guess in heard.items()]
            self.records.append(self.assistant.turn(nbest=nbest))
            self.turns.append(self.assistant.checkpoint)

    def replay(self, numbers, manager="heuristic"):
        return replay(self.turns, manager, ONTOLOGY, numbers)

    def knobs(self):
        return read_knobs(ONTOLOGY, self.assistant.house, self.assistant.parameters)


@pytest.fixture
def taped(assistant):
    return Taped(assistant.another(load_house()))


@pytest.mark.parametrize("manager", MANAGERS)
def test_with_the_same_numbers_every_belief_and_reward_comes_out_the_same(taped, manager):
    own = taped.assistant
    own.strategy = load_manager(manager, ONTOLOGY, own.house, own.parameters)
    own.reset()
    taped.say(*EVENING[:5])
    own.set_by_hand({"desk_lamp": {"power": True}})
    taped.say(*EVENING[5:])
    again = taped.replay({}, manager)
    assert {turn.fate for turn in again} == {Fate.SAME}
    assert [turn.deliberations for turn in again] == [r.deliberations for r in taped.records]


def test_a_replay_leaves_the_house_the_memory_and_the_open_question_alone(taped):
    taped.say(*EVENING, "open the garage door")
    own = taped.assistant

    def kept():
        store = own.memory.store
        history = list(store.whole_history())
        return own.state, own.agenda, store.records(), history, own.journal.last(), own.context()

    before, numbers = kept(), {"rewards.questions.select": -15, "rewards.wrong_change.light": 0}
    first = taped.replay(numbers)
    assert Fate.CHANGED in {turn.fate for turn in first}
    assert kept() == before
    assert taped.replay(numbers) == first


def test_the_answer_to_a_question_that_would_not_be_asked_is_moot_and_the_rest_goes_on(taped):
    taped.say("turn off the reading lamp", "the study", "undo")
    again = taped.replay({"rewards.questions.select": -15})
    assert [turn.fate for turn in again] == [Fate.CHANGED, Fate.MOOT, Fate.SAME]
    assert again[0].deliberations[0].candidates[0].act is SystemAct.CONFIRM
    assert again[2].reply == taped.records[2].response.reply


def test_a_turn_is_replayed_with_the_habits_that_there_were_at_the_time(taped):
    taped.say(*4 * ["toggle the reading lamp", "the study"], "toggle the reading lamp")
    assert taped.records[-1].response.act is SystemAct.EXECUTE
    assert {turn.fate for turn in taped.replay({})} == {Fate.SAME}
    fates = [turn.fate for turn in taped.replay({"plausibility.habit": 1})]
    assert fates == [*8 * [Fate.SAME], Fate.CHANGED]


def test_no_numbers_open_a_door_without_a_yes(taped):
    taped.say("open the garage door")
    [again] = taped.replay({"rewards.wrong_risky_change": 0, "rewards.questions.confirm": -15})
    assert SystemAct.EXECUTE not in {c.act for c in again.deliberations[0].candidates}


def test_a_rule_s_prior_moves_the_belief(taped):
    taped.say({"turn on the kettle": 0.45, "turn on the desk lamp": 0.45})
    [again] = taped.replay(moved(taped.knobs(), {}, "type -> plug", 0.3))
    was, now = (d[0].device_belief for d in (taped.records[0].deliberations, again.deliberations))
    assert now["kettle"] / now["desk_lamp"] > 5 * was["kettle"] / was["desk_lamp"]


def test_every_reward_has_a_slider_and_moves_a_number_on_screen(taped):
    taped.say(*EVENING, "turn it up", "never mind", "set the arc lamp", "never mind")
    rewards = taped.assistant.parameters.rewards.model_dump()
    wanted = {key for key, value in rewards.items() if not isinstance(value, dict)}
    wanted |= {f"questions.{key}" for key in rewards["questions"]} | {"wrong_change.light"}
    knobs = {knob.key: knob for knob in taped.knobs()}

    def shown(numbers):
        weighed = (d for turn in taped.replay(numbers) for d in turn.deliberations)
        return [(c.reward, c.terms) for deliberation in weighed for c in deliberation.candidates]

    before = shown({})
    halved = ({f"rewards.{key}": knobs[f"rewards.{key}"].value / 2} for key in wanted)
    assert [numbers for numbers in halved if shown(numbers) == before] == []


def test_factors_multiply_to_each_belief_and_terms_add_up_to_each_reward(taped):
    taped.say(*EVENING)
    for deliberation in (d for record in taped.records for d in record.deliberations):
        for leaf in deliberation.tree.leaves():
            factors = leaf.factors
            assert factors.prior * factors.heard * factors.user == pytest.approx(leaf.p)
        for candidate in deliberation.candidates:
            total = sum(term.weight * term.value for term in candidate.terms)
            assert total == pytest.approx(candidate.reward)
