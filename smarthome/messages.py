"""The frozen types that pass between the stages of a turn, in the order in which they arise.

No stage decides for the next: each hands on a short list of alternatives. Whatever the
probabilities of a list leave short of 1 belongs to "none of these".
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from smarthome.timing import Comparison, Test, Timing

T_co = TypeVar("T_co", covariant=True)
H = TypeVar("H", bound=Hashable)

Ids: TypeAlias = frozenset[str]
Settings: TypeAlias = Mapping[str, Mapping[str, bool | int | float | str]]
"""Attribute values by device id: a whole house's state, or a part of it."""


@dataclass(frozen=True)
class Scored(Generic[T_co]):
    item: T_co
    p: float


def pooled(weights: Iterable[tuple[H, float]], floor: float = 0.0) -> tuple[Scored[H], ...]:
    """Add up the weights of equal items, and list those above `floor`, largest first."""
    totals: dict[H, float] = defaultdict(float)
    for item, weight in weights:
        totals[item] += weight
    ranked = sorted(totals.items(), key=lambda pair: -pair[1])
    return tuple(Scored(item, p) for item, p in ranked if p > floor)


# Input. All times in a turn are seconds on one axis, whose zero is the start of the audio.


@dataclass(frozen=True, eq=False)
class Audio:
    samples: NDArray[np.float32]
    """Mono, from -1 to 1."""
    rate: int


Stroke: TypeAlias = tuple[tuple[float, float, float], ...]
"""Points (x, y, t), in metres on the plan and in seconds."""


# Speech


@dataclass(frozen=True)
class TimedWord:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Transcript:
    text: str
    p: float = 1.0
    words: tuple[TimedWord, ...] = ()
    """One for each item of `text.split()`, or none if the text was not spoken."""


# Pen


@dataclass(frozen=True)
class Selection:
    """What a gesture picks out: some devices, or a room by its floor."""

    devices: Ids = frozenset()
    room: str | None = None


@dataclass(frozen=True)
class Gesture:
    kinds: tuple[Scored[str], ...]
    """Of tap, loop, tick, cross, up, down, question and doodle, likeliest first."""
    selections: tuple[Scored[Selection], ...]
    start: float
    end: float


# Language


class Act(StrEnum):
    """What a clause does in the conversation."""

    COMMAND = "command"
    QUESTION = "question"
    FRAGMENT = "fragment"  # "the bedroom", "nineteen"
    ALSO = "also"  # "and the bedroom too"
    CORRECT = "correct"  # "no, I meant the kitchen"
    REJECT = "reject"  # "not the bedroom", "the other one"
    AFFIRM = "affirm"
    NEGATE = "negate"
    CANCEL = "cancel"
    UNDO = "undo"
    PROHIBIT = "prohibit"  # "don't turn it off"
    HELP = "help"
    REPEAT = "repeat"
    WHY = "why"
    THANKS = "thanks"
    REDO = "redo"
    MANAGE = "manage"  # the agenda, timers, where the speaker is
    DEFINE = "define"  # "call this the moon lamp"
    CHATTER = "chatter"  # not meant for the house


GUIDE_INTENTS = ("guide_what", "guide_when")
"""Questions about the TV guide."""
OTHER_INTENTS = ("other", "ask_other")
"""A command or a question that no trained intent stands for."""
HISTORY_INTENTS = ("ask_when", "ask_since", "ask_why")
DEVICE_INTENTS = ("ask_abilities", "ask_which", *HISTORY_INTENTS)
"""Questions about any device, whatever it can do."""
TIMER_INTENTS = (
    "timer_start", "timer_cancel", "timer_pause", "timer_resume", "timer_add", "timer_reduce",
    "timer_left",
)  # fmt: skip
ERRAND_INTENTS = (
    *TIMER_INTENTS, "ask_time", "ask_date", "agenda_list", "agenda_cancel", "agenda_move",
    "taught_list", "name", "routine", "forget", "presence", "stop_listening",
)  # fmt: skip
"""What the assistant sees to itself."""
SCENE_INTENT = "scene"
BUILT_IN_INTENTS = (*GUIDE_INTENTS, *OTHER_INTENTS, *DEVICE_INTENTS, *ERRAND_INTENTS, SCENE_INTENT)
"""All the rest are in `ontology/capabilities/`."""


class Role(StrEnum):
    """What a span of words contributes to its clause."""

    TARGET = "target"
    PLACE = "place"
    POINTER = "pointer"
    ALL = "all"
    EXCEPTION = "exception"
    MODEL = "model"  # "make this like *that*"
    VALUE = "value"
    AMOUNT = "amount"
    TIME = "time"
    ORDINAL = "ordinal"
    RETRACTED = "retracted"
    MODE = "mode"  # one of a device's options: "dry mode"
    ZONE = "zone"  # the room that a device is sent to
    LABEL = "label"  # what a scene, a routine or a timer is called, or a device is to be
    OPERATION = "operation"  # what an `other` intent asks for: "pause", "the subtitles"
    LIMIT = "limit"  # a restriction that no request can hold: "some of", "no higher than"
    REST = "rest"  # "everything *else*"
    ASIDE = "aside"  # a reason or a remark, which changes nothing about the request
    ADDRESS = "address"  # a wake word, or whatever the speaker calls the system


@dataclass(frozen=True)
class Concept:
    role: Role
    text: str
    start: int
    end: int
    """Character offsets into the transcript."""


class Form(StrEnum):
    """The form of a referring expression, which says where to look for what it means."""

    NAMED = "named"
    THIS = "this"
    HERE = "here"
    THERE = "there"
    OMITTED = "omitted"  # also "it" and "them"


@dataclass(frozen=True)
class Description:
    """What some words could denote in this house, before pen and context have their say."""

    devices: Ids | None = None
    """The devices that the noun fits; None without a noun."""
    named: Ids = frozenset()
    """Those of them whose own name the noun is."""
    rooms: Ids | None = None
    plural: bool = False
    everything: bool = False
    one_room: bool = False
    """Only one of `rooms` is meant: "the office", in a house with two."""
    kin: Ids = frozenset()
    """What is meant if none of `devices` suits: the lock of a door that is only a contact."""
    central: bool = False
    """It is whichever of `devices` serves the rooms, wherever that is."""
    implied: bool = False
    """The noun was not said, but follows from a word such as "song"."""
    option: str | None = None
    """What the noun asks of a device that is switched on by it: "the heating" is to heat."""


@dataclass(frozen=True)
class Reference:
    """A referring expression. What `meanings` leave short of 1 is something the house lacks."""

    text: str
    form: Form
    meanings: tuple[Scored[Description], ...]
    every: bool = False
    excluded: bool = False
    model: bool = False
    """It names the device whose setting is to be copied."""
    rest: bool = False
    """It is the exception that "else" or "other" makes: what was just spoken of."""
    time: float | None = None
    position: int = 0
    """Where it starts in the transcript, which orders typed words as `time` does spoken ones."""


class ValueKind(StrEnum):
    NUMBER = "number"
    LEVEL = "level"
    SHARE = "share"
    STEP = "step"
    COLOR = "color"
    CHOICE = "choice"
    CHANNEL = "channel"
    PROGRAMME = "programme"
    ROOM = "room"  # with no id, the one that the user is in or points at
    SCENE = "scene"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Value:
    kind: ValueKind
    content: float | str
    """A number; a level from 0 to 1 of a range; a share of the present level; `small` or `large`;
    a name, an id or the words."""
    unit: str | None = None
    options: tuple[str, ...] = ()
    """The options of a choice that the words may also mean: "cool" is a colour and a mode."""


class Operator(StrEnum):
    VALUE = "value"
    ANY = "any"
    ALL = "all"
    COUNT = "count"
    WHICH = "which"
    MOST = "most"
    LEAST = "least"


@dataclass(frozen=True)
class Asking:
    """The form of a question."""

    operator: Operator = Operator.VALUE
    polar: bool = False
    """It takes a yes or a no."""
    states: tuple[Test, ...] = ()
    """Those that its words mention."""
    comparison: Comparison = "is"
    """With the clause's value."""


@dataclass(frozen=True)
class Move:
    act: Act
    intent: str | None = None


class DoubtKind(StrEnum):
    """Why a request is not simply carried out. The first four decline it; the rest take a yes."""

    OPERATION = "operation"  # no device type has the ability
    LIMIT = "limit"  # a restriction that cannot be worked out
    UNFINISHED = "unfinished"
    RESERVED = "reserved"  # a name to be taught is one of the assistant's own words
    LEFT_OVER = "left_over"  # a word of logic, a name or a number that the request does not use
    ASKING = "asking"  # it may be only a question
    OTHER_CLAUSE = "other_clause"  # another part of the sentence is not understood
    SECOND_OPINION = "second_opinion"  # the second model finds no such request
    DIRECTION = "direction"  # the value lies the other way from the verb
    FAHRENHEIT = "fahrenheit"  # the number makes sense only on the other scale
    CLASH = "clash"  # a name to be taught is taken
    ERASES = "erases"  # it would forget or cancel several things
    SCOPE = "scope"  # a time may be for one command or for all
    WAKES = "wakes"  # a remark about the room would switch something on
    LIKENESS = "likeness"  # the words only resemble an operation's examples
    MISHEARD = "misheard"  # another likely transcript names something that the house lacks


@dataclass(frozen=True)
class Doubt:
    kind: DoubtKind
    words: str = ""

    @property
    def declines(self) -> bool:
        return self.kind in tuple(DoubtKind)[:4]


@dataclass(frozen=True)
class Frame:
    """One clause of one transcript."""

    moves: tuple[Scored[Move], ...]
    domains: tuple[Scored[frozenset[str]], ...] = ()
    """The domain detector's clusters."""
    concepts: tuple[Concept, ...] = ()
    references: tuple[Reference, ...] = ()
    values: tuple[Scored[Value], ...] = ()
    relative: bool = False
    """The value is an amount: "by 20", not "to 20"."""
    when: str | None = None
    """The words of a time or a condition."""
    clock_times: tuple[int, ...] = ()
    """The minutes after midnight that `when` may name."""
    timing: Timing | None = None
    """What `when` means. A clause that says "now" has one with nothing in it."""
    label: str | None = None
    asking: Asking | None = None
    ordinal: int | None = None
    doubt: Doubt | None = None
    ruled_out: Ids = frozenset()
    """The devices of a room that is taken back: "not the study one"."""
    in_passing: Ids = frozenset()
    """The rooms that an aside names."""
    wordy: bool = False
    """It has more words outside its concepts than a verb takes."""
    rivals: tuple["Frame", ...] = ()
    """The same clause under other taggings. The moves of all of them share one distribution."""

    @property
    def act(self) -> Act | None:
        """Of the likeliest move, as `intent` is."""
        return self.moves[0].item.act if self.moves else None

    @property
    def intent(self) -> str | None:
        return self.moves[0].item.intent if self.moves else None


@dataclass(frozen=True)
class Parse:
    transcript: Transcript
    frames: tuple[Frame, ...]


# Fusion


@dataclass(frozen=True)
class Referent:
    """Whom a clause is about: `devices`, `among` or `lacking`. With none, it does not say."""

    devices: Ids | None = None
    among: Ids | None = None
    """One or more of these, left open."""
    lacking: str | None = None
    """Words that fit nothing in this house."""
    passed_over: Ids = frozenset()
    """The plugs that are left out of `devices`, though the user said "everything"."""
    near: Ids = frozenset()
    """No device was named, so `among` is to be narrowed to what serves these rooms."""


@dataclass(frozen=True)
class UserAct:
    act: Act
    intent: str | None = None
    referent: Referent = Referent()
    value: Value | None = None
    relative: bool = False
    when: str | None = None
    clock_times: tuple[int, ...] = ()
    ordinal: int | None = None
    model: Referent | None = None
    """The device whose setting is to be copied."""
    vague: bool = False
    """Neither words nor pen picked the referent out."""
    doubt: Doubt | None = None
    named: bool = False
    """A noun picked it out."""
    option: str | None = None
    """As in `Description`."""
    every: bool = False
    timing: Timing | None = None
    label: str | None = None
    asking: Asking | None = None
    plural: bool = False
    hinted: bool = False
    """The rest of the sentence may bear on which device is meant."""


@dataclass(frozen=True)
class Reading:
    """One transcript joined with the pen: for each of its clauses, the acts it may be."""

    p: float
    clauses: tuple[tuple[Scored[UserAct], ...], ...]
    words: str = ""


# Dialog


class SystemAct(StrEnum):
    EXECUTE = "execute"
    INFORM = "inform"
    SCHEDULE = "schedule"
    REQUEST = "request"
    SELECT = "select"
    CONFIRM = "confirm"
    REPEAT = "repeat"
    DECLINE = "decline"
    NONE = "none"


@dataclass(frozen=True)
class FactorsView:
    """A partition's belief is the product of these three."""

    prior: float
    """Its belief before the turn."""
    heard: float
    """How many times likelier the words and the pen made it."""
    user: float
    """How many times likelier still, given how users react to what the system had said."""


@dataclass(frozen=True)
class PartitionView:
    """A node of the partition tree. The leaves are the partitions; their `p` sums to 1."""

    label: str
    """What sets it apart from its parent: "floor lamp", "any other action"."""
    goal: str
    """The whole of it in words: "turn off the floor lamp"."""
    rule: str
    """The ontology rule that split it off, "type -> light"; empty for a remainder and the root."""
    prior: float
    """P(this | parent) under the ontology."""
    p: float
    children: tuple["PartitionView", ...] = ()
    factors: FactorsView | None = None
    """Only for a leaf, and not under a baseline."""

    def leaves(self) -> list["PartitionView"]:
        return [leaf for child in self.children for leaf in child.leaves()] or [self]


@dataclass(frozen=True)
class HypothesisView:
    goal: str
    user_act: str
    grounding: str
    p: float


@dataclass(frozen=True)
class Term:
    """A part of an expected reward, which is the sum of `weight` times `value` over them."""

    name: str
    value: float
    weight: float = 1.0


@dataclass(frozen=True)
class CandidateView:
    act: SystemAct
    about: str
    reward: float
    terms: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Deliberation:
    """The belief about one clause, and what the policy made of it."""

    tree: PartitionView
    hypotheses: tuple[HypothesisView, ...]
    candidates: tuple[CandidateView, ...]
    """By expected reward; the first was chosen."""
    device_belief: Mapping[str, float]
    """For each device that was singled out, the belief that it is meant."""
    why: str = ""
    """The reason for the choice, as a plain sentence."""
    options: tuple[str, ...] = ()
    """If a choice was put to the user, its goals in the order in which they were said."""


@dataclass(frozen=True)
class Response:
    act: SystemAct
    reply: str = ""
    asks: str | None = None
    options: tuple[Ids, ...] = ()
    """The devices that a question is about, one set for each choice that it offers."""
    proposal: Settings = field(default_factory=dict)
    changes: Settings = field(default_factory=dict)
    facts: Settings = field(default_factory=dict)
    programmes: tuple[str, ...] = ()
    suggestion: Settings = field(default_factory=dict)
    """An offer that the reply ends with. A following yes carries it out."""
    rang: tuple[str, ...] = ()
    """The names of the timers that have just run out; empty for one with no name."""
    withheld: str = ""
    """Why a topic's offer was considered and not made, as a plain sentence."""
    offered: str = ""
    """Why there is a `suggestion`, likewise."""
    answers: tuple[str, ...] = ()
    """What may be picked in place of words: a choice's `options` by name, or yes and no.
    Consent takes words, so a question that asks for it lists only the no."""


# The whole turn, and the one way back


@dataclass(frozen=True)
class TurnRecord:
    """Everything that one turn produced. The window, the protocol and the tests all read this."""

    at: datetime
    heard: tuple[Transcript, ...]
    strokes: tuple[Stroke, ...]
    gestures: tuple[Gesture, ...]
    parses: tuple[Parse, ...]
    readings: tuple[Reading, ...]
    deliberations: tuple[Deliberation, ...]
    """One for each clause; the last is the one asked about, if the response is a question."""
    response: Response
    state: Settings
    """The whole house after the turn."""
    seconds: Mapping[str, float]
    """The time that each stage took."""
    topics: tuple[Scored[str], ...] = ()
    """What the conversation is about after this turn."""


@dataclass(frozen=True)
class Context:
    """What the conversation so far tells the stages of the next turn."""

    lang: str = "en"
    listener: str | None = None
    names: tuple[str, ...] = ()
    """What the house's rooms, devices and channels are called, most useful first."""
    focus: Ids = frozenset()
    besides: Ids = frozenset()
    """What was in focus before an "and that too", which "everything else" spares as well."""
    question: SystemAct | None = None
    """The kind of question that is open, if one is. An offer counts as `confirm`."""
    asks: str | None = None
    """What a `request` or a `select` asks for: `target`, `action`, `value` or `time`."""
    options: tuple[Ids, ...] = ()
    """The devices that an open question is about."""
    expected: tuple[str, ...] = ()
    """Likely answers to an open question: "yes", "no", the names of the choices."""
    asks_consent: bool = False
    """A yes would open something, so the answer must be heard with no expectations."""
    leanings: Mapping[str, float] = field(default_factory=dict)
    """How many times likelier the topic makes each type of device."""
