"""An agenda-based simulated user, after Schatzmann, Thomson, Weilhammer, Ye and Young (2007).

The agenda is a stack of things to say. The system's act pushes onto it, and each turn pops one.
"""

from random import Random

from smarthome.house.backend import differences
from smarthome.messages import Response, Settings, SystemAct
from smarthome.simulation.wishes import Persona, Wish


class SimulatedUser:
    def __init__(self, wish: Wish, persona: Persona, random: Random) -> None:
        self._wish = wish
        self._persona = persona
        self._random = random
        self._agenda = [wish.sentence, wish.opening]

    def speak(self) -> str:
        """The wish stays at the bottom of the agenda until it is met."""
        return self._agenda.pop() if len(self._agenda) > 1 else self._agenda[0]

    def objects_to(self, settings: Settings) -> Settings:
        """Those that are neither what the user wants nor how things were."""
        return differences(differences(settings, self._wish.end), self._wish.start)

    def hear(self, response: Response, state: Settings) -> None:
        persona, random = self._persona, self._random
        damaged = bool(self.objects_to(state))
        if response.act is SystemAct.CONFIRM:
            self._agenda += self._verdict(response.proposal, state, damaged)
        elif damaged:
            self._agenda.append(random.choice(persona.undo))
        elif response.asks and not self._does(persona.habits.restates_for_an_answer):
            self._agenda += self._answer(response)

    def _verdict(self, proposal: Settings, state: Settings, damaged: bool) -> list[str]:
        persona, habits = self._persona, self._persona.habits
        useful = (
            differences(proposal, state) if damaged else not differences(proposal, self._wish.end)
        )
        if useful and not self.objects_to(proposal):
            restates = not damaged and self._does(habits.restates_for_yes)
            return [] if restates else [self._random.choice(persona.yes)]
        no = self._random.choice(persona.no)
        corrects = not damaged and self._does(habits.restates_after_no)
        return [f"{no}, {self._wish.sentence}" if corrects else no]

    def _answer(self, question: Response) -> list[str]:
        """Nothing, if the question misses the point; then the whole wish is said again."""
        wish, persona = self._wish, self._persona
        if question.asks == "value" and wish.value and wish.target in question.options:
            return [wish.value]
        if question.asks != "target":
            return []
        if question.act is SystemAct.REQUEST:
            return [wish.what]
        if question.options.count(wish.target) != 1:
            return []
        by_ordinal = self._does(persona.habits.answers_by_ordinal)
        return [persona.ordinals[question.options.index(wish.target)] if by_ordinal else wish.what]

    def _does(self, habit: float) -> bool:
        return self._random.random() < habit
