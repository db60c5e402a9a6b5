"""Judges by its words whether a thought is over, and so how long a pause may last."""

import re
from collections.abc import Sequence
from dataclasses import replace

from smarthome.hands_free.words import ListeningWords
from smarthome.language.phrases import found, pattern
from smarthome.language.words import bare_words, plain
from smarthome.messages import Act, DoubtKind, Form, Frame, Parse, Role, Transcript

COMPLETE, MAY_GO_ON = 0.32, 1.0
"""Seconds of pause that end a turn."""

WORTH_WAITING, WORTH_ASKING = 0.05, 0.4
"""Shares of unfinished transcripts. They are low, since a recogniser would rather write "in there"
than "in the"."""

_INNER_STOP = re.compile(r"(?<=\w)[.?]+(?= \S)")
_NOUNS = (Role.TARGET, Role.PLACE, Role.POINTER, Role.ALL)


def share_unfinished(parses: Sequence[Parse], words: ListeningWords, answers: bool) -> float:
    """If it `answers` a question, "in the study" is all that there is to say."""
    cut = (p for p in parses if breaks_off(p, words) and not (answers and _is_an_adjunct(p, words)))
    cut_off = sum(parse.transcript.p for parse in cut)
    return cut_off / (sum(parse.transcript.p for parse in parses) or 1)


def as_one_thought(transcript: Transcript) -> Transcript:
    """Without the full stops that a recogniser writes where the speaker only hesitated."""
    return replace(transcript, text=_INNER_STOP.sub("", transcript.text))


def breaks_off(parse: Parse, words: ListeningWords) -> bool:
    last, text = parse.frames[-1], parse.transcript.text
    if last.doubt and last.doubt.kind is DoubtKind.UNFINISHED:
        return True
    if found(words.trailing, plain(text), at_end=True):
        return not (last.act is Act.QUESTION and last.references)  # "how warm the hall is"
    if found(words.needing_a_name, plain(text), at_end=True) and not last.concepts:
        return True
    return _lacks_its_particle(last, text, words) or _only_leads_in(parse, words)


def has_asked_for_nothing(parse: Parse) -> bool:
    return not any(frame.act in (Act.COMMAND, Act.MANAGE, Act.DEFINE) for frame in parse.frames)


def _is_an_adjunct(parse: Parse, words: ListeningWords) -> bool:
    ends_well = words.object_first or not found(
        words.trailing, plain(parse.transcript.text), at_end=True
    )
    return ends_well and has_asked_for_nothing(parse)


def _only_leads_in(parse: Parse, words: ListeningWords) -> bool:
    """As "in ten minutes" and "when the door opens" do, but not "when did the door open"."""
    opening = pattern(words.leading_in).match(text := plain(parse.transcript.text))
    if not opening:
        return False
    first = parse.frames[0]
    all_a_time = first.when is not None and plain(first.when) == text
    asks = first.act is Act.QUESTION and not pattern(words.articles).match(
        text[opening.end() :].strip()
    )
    return all_a_time or (has_asked_for_nothing(parse) and not asks)


def may_go_on(parse: Parse, names: Sequence[str]) -> bool:
    """After "all the lights" may come an exception, after a room a noun, after a number a unit."""
    last, said = parse.frames[-1], bare_words(parse.transcript.text)
    if last.act not in (Act.COMMAND, Act.MANAGE, Act.DEFINE, Act.QUESTION):
        return last.act in (Act.CHATTER, Act.FRAGMENT, Act.PROHIBIT, None)
    if not said[-1].isascii():  # the verb comes last in Korean, and nothing follows it
        return False
    meanings = [m.item for r in last.references if r.form is Form.NAMED for m in r.meanings[:1]]
    wide = any(m.everything or m.devices is None or (m.plural and not m.rooms) for m in meanings)
    begun = any(
        said[-count:] == name[:count]
        for name in map(bare_words, names)
        for count in range(1, len(name))
    )
    whole = any(said[-len(name) :] == name for name in map(bare_words, names))
    return wide or (begun and not whole) or said[-1].isdecimal()


def _nouns_end(frame: Frame) -> int:
    return max((concept.end for concept in frame.concepts if concept.role in _NOUNS), default=0)


def _lacks_its_particle(frame: Frame, text: str, words: ListeningWords) -> bool:
    """After "turn the lamp" may come "on", "off" or "blue"."""
    nouns = [concept for concept in frame.concepts if concept.role in _NOUNS]
    if not nouns or frame.values or bare_words(text[_nouns_end(frame) :]):
        return False
    before = bare_words(text[: nouns[0].start])
    while before[-1:] and before[-1] in words.articles:
        before = before[:-1]
    return bool(before) and before[-1] in words.needing_more
