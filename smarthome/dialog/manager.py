"""Keeps a belief for each clause, and commits or asks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from smarthome.dialog.effects import World
from smarthome.dialog.episode import Episode
from smarthome.dialog.execute.fulfilment import fulfil
from smarthome.dialog.goals import Goal, Task
from smarthome.dialog.habits import HabitLearner
from smarthome.dialog.interpret.clauses import Alternatives, passed_over_in
from smarthome.dialog.interpret.ellipsis import Completer
from smarthome.dialog.interpret.evidence import EvidenceReader
from smarthome.dialog.interpret.interpreter import Interpreter
from smarthome.dialog.parameters import Parameters
from smarthome.dialog.policy.candidates import Candidate, Situation, Step
from smarthome.dialog.policy.contenders import Contender, contenders_in
from smarthome.dialog.policy.strategy import Strategy
from smarthome.dialog.reply.belief_views import deliberation
from smarthome.dialog.reply.questions import ask
from smarthome.dialog.reply.wording import Wording, sentences
from smarthome.his.acts import Prompt, Utterance
from smarthome.house.backend import is_off
from smarthome.messages import (
    Act,
    Context,
    Deliberation,
    Doubt,
    DoubtKind,
    Ids,
    Response,
    Scored,
    SystemAct,
    UserAct,
)

_OFFER_WANTED = 0.6
"""The belief that an offer is welcome, before its answer."""
_NO_GUESS = 0.6

Outcome = tuple[Response, Deliberation]


class DialogManager:
    def __init__(
        self, world: World, strategy: Strategy, parameters: Parameters, wording: Wording
    ) -> None:
        self.focus: Ids = frozenset()
        self.wording = wording
        self.passed_over: Ids = frozenset()
        """The plugs that an "everything off" has left alone in this turn."""
        self._world = world
        self._strategy = strategy
        self._parameters = parameters
        self._habits = HabitLearner(world)
        self._open: list[Episode] = []
        """The episode that was asked about, then those that wait their turn."""
        self._now = datetime.min
        self._asked_at = self._active_at = 0.0
        """Timestamps, since a wall clock shows one hour of each year twice."""

    @property
    def question(self) -> Candidate | None:
        return self._open[0].question if self._open else None

    def advance_to(self, now: datetime) -> None:
        """Forget the open question, and later the focus, once enough time has passed."""
        self._now, self.passed_over = now, frozenset()
        if abs(now.timestamp() - self._asked_at) >= self._parameters.question_lapses_after:
            self._open = []
        if abs(now.timestamp() - self._active_at) >= self._parameters.focus_lapses_after:
            self.focus, self._world.precedent = frozenset(), None

    def attend_to(self, devices: Ids) -> None:
        self.focus, self._active_at = devices, self._world.now

    def drop_questions(self) -> None:
        self._open = []

    def pursue(self, clauses: Sequence[Alternatives], context: Context) -> list[Outcome]:
        asked = self._open[0] if self._open else None
        waiting, self._open = self._open[1:], []
        outcomes = []
        for alternatives in clauses:
            episode, answered = self._hear(alternatives, asked, context)
            if asked and not answered:
                waiting = []
            outcomes += self._settle(episode)
            if asked and asked.question and asked.question.asks_consent and not self._open:
                # After "no, neither", the second door is not asked about.
                waiting = waiting if episode.answer == "affirm" else []
            if asked and asked.doubt and asked.doubt.kind is DoubtKind.CLASH and not self._open:
                waiting = _after_the_clash(waiting, asked.doubt, episode.answer == "affirm")
            asked = None
        for episode in waiting:
            outcomes += self._settle(episode)
        if self._open and any(response.changes for response, _ in outcomes):
            self._rethink()
        return [*outcomes, self._ask()] if self._open else outcomes

    def offer(self, goal: Goal) -> Response:
        """Put an offer as a question like any other, with a belief that its answer updates."""
        heard = {Utterance("inform", goal.constraint()): _OFFER_WANTED}
        belief = self._strategy.prior.updated(Prompt(), heard)
        [contender] = (c for c in contenders_in(belief.tree, self._world) if c.goal == goal)
        question = Candidate(Step.CONFIRM, (contender,), settles=contender.belief)
        self._open = [Episode(belief, ranking=[question])]
        return self._ask()[0]

    def ask_again(self) -> list[Outcome]:
        """Ask the open question again, if there is one, without counting it as a repeat."""
        if not self._open:
            return []
        self._open[0] = replace(self._open[0], asked=self._open[0].asked[:-1])
        return [self._ask()]

    def weigh(self, alternatives: Alternatives, context: Context) -> Deliberation:
        """The belief about a clause on its own, with nothing done about it."""
        episode, _ = self._hear(alternatives, None, context)
        return deliberation(episode.belief.tree, self._rank(episode), self.wording)

    def _hear(
        self, alternatives: Alternatives, asked: Episode | None, context: Context
    ) -> tuple[Episode, bool]:
        """The episode after this clause, and whether it is the one that was asked about."""
        evidence = self._evidence_reader(asked, context).evidence(alternatives)
        heard, likeliest = evidence.heard, next(iter(evidence.heard), None)
        if (
            asked
            and sum(p for said, p in heard.items() if self._changes_subject(said, asked)) > 0.5
        ):
            asked = None
        episode = asked or Episode(self._strategy.prior, tie=evidence.tie)
        if asked:
            belief = asked.belief.updated(
                asked.question.prompt() if asked.question else Prompt(), heard
            )
        else:
            belief = episode.belief.opened(heard, evidence.leanings)
        answer = likeliest.kind if likeliest else None
        passed_over = {**episode.passed_over, **passed_over_in(alternatives)}
        # An answer leaves a doubt about the request standing. Only a new request replaces it.
        restated = any(acts and acts[0].item.act is Act.COMMAND for _, acts in alternatives[:1])
        doubt = evidence.doubt or (None if restated else episode.doubt)
        episode = replace(
            episode, belief=belief, answer=answer, doubt=doubt, passed_over=passed_over
        )
        return episode, asked is not None

    def _evidence_reader(self, asked: Episode | None, context: Context) -> EvidenceReader:
        world = self._world
        completer = Completer(Interpreter(world, self._now), self.wording.lang)
        question = asked.question if asked and asked.question and asked.question.about else None
        return EvidenceReader(world, completer, self._parameters.plausibility, question, context)

    def _changes_subject(self, utterance: Utterance, asked: Episode) -> bool:
        """It names a task of its own, which nothing said so far had made any likelier."""
        content = utterance.content
        if content["task"].complement:
            return False
        prior = self._strategy.prior.tree.prior_within(content)
        return asked.belief.tree.belief_within(content) <= prior

    def _rank(self, episode: Episode) -> list[Candidate]:
        contenders = contenders_in(episode.belief.tree, self._world)
        situation = Situation(
            self._world.house, contenders, episode.question, episode.answer, episode.doubt
        )
        return self._strategy.policy.rank(situation)

    def _settle(self, episode: Episode) -> list[Outcome]:
        """End the episode if the policy will; otherwise it waits to be asked about."""
        candidates = self._rank(episode)
        best = candidates[0]
        exhausted = len(episode.asked) >= self._parameters.max_questions
        if best.step is Step.COMMIT:
            response = self._commit(best.about[0], episode)
            view = deliberation(episode.belief.tree, candidates, self.wording)
            if episode.tie and episode.tie.usual == best.about[0].goal and not episode.asked:
                view = replace(view, why=sentences(view.why, self.wording.say("why_habit")))
            return [(response, view)]
        if episode.question and episode.still_wants_a_yes(best):
            return self._insist(episode, episode.question, candidates)
        nothing_else = best.step is Step.START_OVER or best.is_offer
        if episode.answer == "negate" and (nothing_else or exhausted):
            return [self._abandon(episode, candidates, SystemAct.NONE, "dropped")]
        fresh = [c for c in candidates if episode.may_ask(c)]
        if exhausted or not fresh or fresh[0].step is Step.COMMIT:
            return [self._abandon(episode, candidates, SystemAct.DECLINE, "given_up")]
        self._open.append(replace(episode, ranking=fresh))
        return []

    def _insist(
        self, episode: Episode, asked: Candidate, candidates: Sequence[Candidate]
    ) -> list[Outcome]:
        """Whatever the policy prefers, a question that takes a yes is put just once more."""
        contenders = contenders_in(episode.belief.tree, self._world)
        same = [c for c in contenders if c.goal == asked.about[0].goal and c.effect.changes]
        if not (same and episode.may_ask(asked)):
            return [self._abandon(episode, candidates, SystemAct.NONE, "no_yes")]
        again = replace(asked, about=(same[0],), settles=same[0].belief)
        others = [c for c in candidates if (c.step, c.about) != (again.step, again.about)]
        self._open.append(replace(episode, ranking=[again, *others]))
        return []

    def _abandon(
        self, episode: Episode, candidates: Sequence[Candidate], act: SystemAct, key: str
    ) -> Outcome:
        """This takes the place of the policy's question, in the record too."""
        say = self.wording.say
        view = deliberation(episode.belief.tree, candidates, self.wording)
        chosen = replace(view.candidates[0], act=act, about="")
        why = sentences(say(f"why_{key}"))
        view = replace(view, candidates=(chosen, *view.candidates[1:]), why=why, options=())
        return Response(act, sentences(say(key))), view

    def _ask(self) -> Outcome:
        episode = self._open[0]
        question = episode.ranking[0]
        response = ask(question, self.wording)
        if question.is_yes_or_no and episode.times_asked(question):
            reply = sentences(self.wording.say("yes_or_no"), response.reply)
            response = replace(response, reply=reply)
        self._open[0] = replace(episode, asked=(*episode.asked, question))
        self._asked_at = self._world.now
        if not question.is_offer:  # After an offer, "it" is still what the user spoke of.
            self.attend_to(self._spoken_of(episode, response.options))
        return response, deliberation(episode.belief.tree, episode.ranking, self.wording)

    def _spoken_of(self, episode: Episode, options: Sequence[Ids]) -> Ids:
        """A guess at what the user named does not become "it"."""
        if len({*options}) != 1:
            return frozenset()
        belief = episode.belief.tree.belief_within(Goal(target=options[0]).constraint())
        return options[0] if belief >= _NO_GUESS else frozenset()

    def _rethink(self) -> None:
        """Choose the next question afresh, since other clauses have changed the house."""
        ranking = [c for c in self._rank(self._open[0]) if c.step is not Step.COMMIT]
        self._open[0] = replace(self._open[0], ranking=ranking or self._open[0].ranking)

    def _commit(self, contender: Contender, episode: Episode) -> Response:
        undo = self._world.journal.last()
        response, focus = fulfil(contender, self._world, self.wording, self._now)
        if contender.goal.task in (Task.UNDO, Task.REPAIR):
            self._habits.reconsider(contender.goal, undo, frozenset(response.changes))
        elif episode.tie and response.changes:
            self._habits.note(episode.tie, contender.goal)
        else:
            self._habits.note_other(contender.goal)
        switches_off = any(map(is_off, contender.effect.wanted.values()))
        if switches_off and contender.goal.target and not contender.goal.is_timed:
            self.passed_over |= episode.passed_over.get(contender.goal.target, frozenset())
        if focus is not None:
            self.attend_to(focus)
        if contender.goal.obstacle and contender.goal.obstacle.wish:
            self._keep(contender.goal.obstacle.wish)
        return response

    def _keep(self, wish: UserAct) -> None:
        """A command for a name that the house lacks lives on as "which device do you mean?"."""
        episode, _ = self._hear([(1.0, [Scored(wish, 1.0)])], None, Context())
        ranking = self._rank(episode)
        if ranking[0].step is Step.REQUEST and ranking[0].slot == "target":
            self._open.append(replace(episode, ranking=ranking))


def _after_the_clash(waiting: Sequence[Episode], clash: Doubt, agreed: bool) -> list[Episode]:
    """One answer about a routine's name holds for all of its steps."""
    kept = (episode for episode in waiting if agreed or episode.doubt != clash)
    return [replace(e, doubt=None) if e.doubt == clash else e for e in kept]
