"""Plays dialogs between a simulated user and a dialog manager."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from smarthome.assistant import Assistant
from smarthome.dialog.effects import Effect
from smarthome.dialog.policy.candidates import Step
from smarthome.dialog.policy.heuristic import cost_if_wrong, cost_of_asking
from smarthome.dialog.policy.strategy import Strategy
from smarthome.language.words import bare_words
from smarthome.messages import Frame, Parse, Response, Settings, SystemAct, Transcript
from smarthome.simulation.channel import ErrorChannel
from smarthome.simulation.user import SimulatedUser
from smarthome.simulation.wishes import Wish, draw_wish, load_persona

_STEPS = {SystemAct(step): step for step in (Step.CONFIRM, Step.SELECT, Step.REQUEST)}


class RememberingAssistant(Assistant):
    """Parses each sentence once, which also gives every manager the very same understanding."""

    @cached_property
    def _frames(self) -> dict[str, tuple[Frame, ...]]:
        return {}

    def parse(self, heard: Sequence[Transcript]) -> tuple[Parse, ...]:
        frames = self._frames
        heard = [transcript for transcript in heard if bare_words(transcript.text)]
        for parse in super().parse(
            [transcript for transcript in heard if transcript.text not in frames]
        ):
            frames[parse.transcript.text] = parse.frames
        return tuple(Parse(transcript, frames[transcript.text]) for transcript in heard)


@dataclass(frozen=True)
class Outcome:
    success: bool = False
    """The house ended as the user wanted, if need be after they undid a wrong action."""
    wrong_actions: int = 0
    turns: int = 0
    reward: float = 0.0
    clear: bool = False
    """The first sentence said it all, and asked for nothing that needs consent."""


class Simulation:
    def __init__(self, assistant: Assistant, channel: ErrorChannel | None = None) -> None:
        self.assistant = assistant
        self._channel = channel or ErrorChannel.load(assistant.names)
        self._persona = load_persona()

    def run(self, strategy: Strategy, error_rate: float, seeds: Sequence[str]) -> list[Outcome]:
        """A seed fixes the wish, the noise and the first turn's errors, whatever the strategy."""
        return [list(self.play(strategy, error_rate, seed))[-1] for seed in seeds]

    def play(self, strategy: Strategy, error_rate: float, seed: str) -> Iterator[Outcome]:
        """The outcome so far, after each turn."""
        wish = draw_wish(self.assistant.wording, self._persona, Random(f"wish {seed}"))
        self.assistant.strategy = strategy
        self.assistant.follows_topics = False  # One wish has no topic.
        self.assistant.reset(state=wish.start)
        return self.pursue(wish, error_rate, seed)

    def pursue(self, wish: Wish, error_rate: float, seed: str) -> Iterator[Outcome]:
        """Within the assistant's present conversation."""
        user = SimulatedUser(wish, self._persona, Random(f"user {seed}"))
        noise = self._channel.noise(error_rate, Random(f"noise {seed}"))
        outcome = Outcome(clear=wish.is_clear and not self._is_risky(wish.changes))
        while not outcome.success and outcome.turns < self._persona.patience:
            heard = self._channel.hear(user.speak(), noise, Random(f"{outcome.turns} {seed}"))
            record = self.assistant.turn(nbest=heard or [Transcript("")])
            response = record.response
            done = response.act is SystemAct.EXECUTE or bool(response.changes)
            met = done and record.state == wish.end
            wrong = user.objects_to(response.changes)
            # The cost of a wrong action covers putting it right.
            gain = 0 if outcome.wrong_actions else self._reward(response, met, wrong)
            outcome = replace(
                outcome,
                success=met,
                wrong_actions=outcome.wrong_actions + bool(wrong),
                turns=outcome.turns + 1,
                reward=outcome.reward + gain,
            )
            user.hear(response, record.state)
            yield outcome

    def _reward(self, response: Response, met: bool, wrong: Settings) -> float:
        rewards = self.assistant.parameters.rewards
        if wrong:
            effect = Effect(changes=wrong, risky=self._is_risky(wrong))
            return cost_if_wrong(effect, self.assistant.house, rewards)
        if met:
            return rewards.success
        return cost_of_asking(_STEPS.get(response.act, Step.START_OVER), rewards)

    def _is_risky(self, changes: Settings) -> bool:
        return bool(self.assistant.house.needing_consent(changes))
