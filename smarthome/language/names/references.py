"""Groups a clause's concepts into referring expressions, each resolved against the house."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from smarthome.language.lexicon import Lexicon
from smarthome.language.names.index import NameIndex
from smarthome.language.words import Words, bare_words, key_of, merged
from smarthome.messages import Concept, Description, Form, Reference, Role, Scored, Transcript

_NOMINAL = {Role.TARGET, Role.PLACE}
_STRICTLY_ONE = 0.02
"""That "this light" is one lamp even where nothing singles it out, rather than a room's light."""


@dataclass
class _Phrase:
    """The words that describe one thing or one place, and the concepts they come from."""

    concepts: list[Concept]
    names: list[str] = field(default_factory=list)
    form: Form = Form.NAMED
    plural: bool = False

    def __add__(self, other: "_Phrase") -> "_Phrase":
        return _Phrase(
            self.concepts + other.concepts,
            self.names + other.names,
            other.form if self.form is Form.NAMED else self.form,
            self.plural or other.plural,
        )

    @property
    def start(self) -> int:
        return min(concept.start for concept in self.concepts)

    @property
    def end(self) -> int:
        return max(concept.end for concept in self.concepts)


class ReferenceReader:
    """Reads the references of one transcript."""

    def __init__(self, transcript: Transcript, names: NameIndex, lexicon: Lexicon) -> None:
        self._transcript = transcript
        self._names = names
        self._lexicon = lexicon

    def read(self, concepts: Sequence[Concept]) -> tuple[Reference, ...]:
        things, places = self._things_and_places(concepts)
        phrases = self._located(things, places) if things else self._alternatives(places)
        quantifiers = [concept for concept in concepts if concept.role is Role.ALL]
        if quantifiers and not phrases:
            phrases = [_Phrase(quantifiers, form=Form.OMITTED, plural=True)]
        # "All" belongs to the phrase that follows it, or else to the last: "the lights, all off".
        universal = [
            next((phrase for phrase in phrases if phrase.end > quantifier.start), phrases[-1])
            for quantifier in quantifiers
        ]
        exceptions = [self._phrase(c) for c in concepts if c.role is Role.EXCEPTION]
        rest = [concept for concept in concepts if concept.role is Role.REST]
        models = [self._phrase(c) for c in concepts if c.role is Role.MODEL]
        return (
            *(replace(self._reference(phrase), every=phrase in universal) for phrase in phrases),
            *(replace(self._reference(phrase), excluded=True) for phrase in exceptions),
            *(replace(self._reference(phrase), model=True) for phrase in models),
            *(_spoken_of(concept) for concept in rest[:1] if not exceptions),
        )

    def _phrase(self, concept: Concept) -> _Phrase:
        pointers = self._lexicon.pointers
        first, _, rest = concept.text.partition(" ")
        if concept.role is Role.POINTER:
            key = max(filter(key_of(concept.text).startswith, pointers), key=len, default="")
            rest = ""
        elif not (key := self._pointer(first)) or self._is_a_name(concept.text, key):
            return _Phrase([concept], [concept.text])
        if key_of(rest) in self._lexicon.room:
            return _Phrase([concept], form=self._room_form(first))
        plural = key in self._lexicon.plural_pointers
        return _Phrase([concept], [rest] if rest else [], pointers.get(key, Form.THIS), plural)

    def _room_form(self, pointer: str) -> Form:
        return Form.THERE if key_of(pointer) in self._lexicon.far_pointers else Form.HERE

    def _pointer(self, word: str) -> str:
        """The pointing word that this is, with or without a particle: 이것만 is 이것."""
        key, lexicon = key_of(word), self._lexicon
        bare = (key.removesuffix(particle) for particle in ("", *lexicon.fillers))
        return next((form for form in bare if form in lexicon.pointers), "")

    def _is_a_name(self, text: str, pointer: str) -> bool:
        return key_of(text) != pointer and any(
            meaning.p == 1 for meaning in self._names.resolve([text])
        )

    def _things_and_places(
        self, concepts: Sequence[Concept]
    ) -> tuple[list[_Phrase], list[_Phrase]]:
        phrases: list[_Phrase] = []
        for concept in self._rejoined(concepts):
            if concept.role not in (Role.TARGET, Role.PLACE, Role.POINTER):
                continue
            phrase = self._phrase(concept)
            last = phrases[-1] if phrases else None
            if last and last.form is Form.THIS and not self._between(last, phrase) and phrase.names:
                pointer, phrase = last.concepts[0].text, phrases.pop() + phrase
                first, _, rest = concept.text.partition(" ")
                if key_of(first) in self._lexicon.room:  # "this room", 이 방 불
                    phrase = _Phrase(
                        phrase.concepts, [rest] if rest else [], self._room_form(pointer)
                    )
            phrases.append(phrase)
        places = [phrase for phrase in phrases if self._is_a_place(phrase)]
        return [phrase for phrase in phrases if phrase not in places], places

    def _rejoined(self, concepts: Sequence[Concept]) -> list[Concept]:
        """Spans that touch are one name, if they make one: "hall" "light" is not every light."""
        text, joined = self._transcript.text, list(concepts[:1])
        for concept in concepts[1:]:
            last = joined[-1]
            whole = text[last.start : concept.end]
            touching = not text[last.end : concept.start].strip()
            nominal = touching and {last.role, concept.role} <= _NOMINAL
            if nominal and (self._names.resolve([whole]) or self._is_a_compound(last, concept)):
                joined[-1] = Concept(concept.role, whole, last.start, concept.end)
            else:
                joined.append(concept)
        return joined

    def _is_a_compound(self, first: Concept, second: Concept) -> bool:
        """Where a list needs an "and", "the fan light" is one thing, even if the house lacks it."""
        later = bare_words(self._transcript.text[second.end :])
        listed = any(word in self._lexicon.coordinators for word in later)
        things = not any(self._is_a_place(self._phrase(concept)) for concept in (first, second))
        return self._lexicon.place_follows_thing and things and not listed

    def _is_a_place(self, phrase: _Phrase) -> bool:
        """The house's names overrule the spotter's tag."""
        if phrase.form in (Form.HERE, Form.THERE) and not phrase.names:
            return True
        for meaning in self._names.resolve(phrase.names)[:1]:
            if meaning.item.devices is not None or meaning.item.rooms is not None:
                return meaning.item.devices is None
        return phrase.concepts[-1].role is Role.PLACE

    def _located(self, things: list[_Phrase], places: list[_Phrase]) -> list[_Phrase]:
        """Give each place to the thing that it follows, or else to the one that it precedes."""
        owned: list[list[_Phrase]] = [[] for _ in things]
        conjuncts = []
        for place in places:
            before = sum(thing.start < place.start for thing in things)
            noun = (
                self._shared_noun(place, things[before], places) if before < len(things) else None
            )
            if noun and not (before and self._attaches_back(things[before - 1], place)):
                conjuncts.append(place + noun)
            elif before < len(things) and self._leads(place, things[before]):
                owned[before].append(place)
            else:
                owned[max(before - 1, 0)].append(place)
        shared = (owned[-1] if self._lexicon.place_follows_thing else []) or owned[0]
        for thing, its_places in zip(things, owned, strict=True):
            # In "the lights and the TV in the bedroom" the lights are the bedroom's too.
            wheres = self._alternatives(its_places) or [
                where
                for where in self._alternatives(shared)
                if self._names.resolve((thing + where).names) and thing.form is Form.NAMED
            ]
            conjuncts += [thing + where for where in wheres] or [thing]
        return sorted(conjuncts, key=lambda phrase: phrase.start)

    def _shared_noun(self, place: _Phrase, thing: _Phrase, places: list[_Phrase]) -> _Phrase | None:
        """The "lights" that the kitchen borrows in "the kitchen and office lights"."""
        last = max((p for p in places if place.start <= p.start < thing.start), key=lambda p: p.end)
        noun = self._names.head_noun(" ".join(thing.names))
        return _Phrase(thing.concepts, [noun]) if noun and self._coordinated(last, thing) else None

    def _leads(self, place: _Phrase, thing: _Phrase) -> bool:
        return not (self._lexicon.place_follows_thing and self._between(place, thing))

    def _attaches_back(self, thing: _Phrase, place: _Phrase) -> bool:
        follows = self._lexicon.place_follows_thing and self._between(thing, place)
        return bool(follows) and not self._coordinated(thing, place)

    def _alternatives(self, places: list[_Phrase]) -> list[_Phrase]:
        """A list of places stays a list; "upstairs in the bedroom" is one place."""
        joined: list[_Phrase] = []
        for place in places:
            listed = not joined or self._coordinated(joined[-1], place)
            if listed or not self._names.resolve((joined[-1] + place).names):
                joined.append(place)
            else:
                joined[-1] += place
        return joined

    def _between(self, first: _Phrase, second: _Phrase) -> Words:
        words = bare_words(self._transcript.text[first.end : second.start])
        return merged(words, self._lexicon.coordinators)

    def _coordinated(self, first: _Phrase, second: _Phrase) -> bool:
        return any(word in self._lexicon.coordinators for word in self._between(first, second))

    def _reference(self, phrase: _Phrase) -> Reference:
        meanings = tuple(
            Scored(replace(meaning.item, plural=meaning.item.plural or phrase.plural), meaning.p)
            for meaning in self._names.resolve(phrase.names)
        )
        text = self._transcript.text[phrase.start : phrase.end]
        marked = phrase.plural or key_of(text).endswith(self._lexicon.plural_ending)
        if phrase.form is Form.THIS and not marked:
            meanings = tuple(variant for meaning in meanings for variant in _perhaps_one(meaning))
        time = self._time_of(phrase.concepts[0])
        return Reference(text, phrase.form, meanings, time=time, position=phrase.start)

    def _time_of(self, concept: Concept) -> float | None:
        if not self._transcript.words:
            return None
        word = self._transcript.words[len(self._transcript.text[: concept.start + 1].split()) - 1]
        return (word.start + word.end) / 2


def _spoken_of(rest: Concept) -> Reference:
    anything = (Scored(Description(), 1.0),)
    return Reference(
        rest.text, Form.OMITTED, anything, excluded=True, rest=True, position=rest.start
    )


def _perhaps_one(meaning: Scored[Description]) -> tuple[Scored[Description], ...]:
    """The noun "light" has no number of its own, but "this light" must not take two taps."""
    if not meaning.item.plural:
        return (meaning,)
    one = Scored(replace(meaning.item, plural=False), meaning.p * _STRICTLY_ONE)
    return Scored(meaning.item, meaning.p - one.p), one
