"""Judges by its words whether a thought is over, and so how long a pause may last."""

import re
from collections.abc import Sequence
from dataclasses import replace

from smarthome.hands_free.words import ListeningWords
from smarthome.language.phrases import found
from smarthome.language.words import bare_words, plain
from smarthome.messages import Act, DoubtKind, Form, Frame, Parse, Role, Transcript

COMPLETE, MAY_GO_ON = 0.32, 1.0
"""Seconds of pause that end a turn."""

WORTH_WAITING, WORTH_ASKING = 0.05, 0.4
"""Shares of unfinished transcripts. They are low, since a recogniser would rather write "in there"
than "in the"."""

_INNER_STOP = re.compile(r"(?<=\w)[.?]+(?= \S)")
_NOUNS = (Role.TARGET, Role.PLACE, Role.POINTER, Role.ALL)


def share_unfinished(parses: Sequence[Parse], words: ListeningWords) -> float:
    cut_off = sum(parse.transcript.p for parse in parses if breaks_off(parse, words))
    return cut_off / (sum(parse.transcript.p for parse in parses) or 1)


def as_one_thought(transcript: Transcript) -> Transcript:
    """Without the full stops that a recogniser writes where the speaker only hesitated."""
    return replace(transcript, text=_INNER_STOP.sub("", transcript.text))


def breaks_off(parse: Parse, words: ListeningWords) -> bool:
    last, text = parse.frames[-1], parse.transcript.text
    if last.doubt and last.doubt.kind is DoubtKind.UNFINISHED:
        return True
    if found(words.trailing, plain(text), at_end=True):
        return not (_act(last) is Act.QUESTION and last.references)  # "how warm the hall is"
    if found(words.needing_a_name, plain(text), at_end=True):
        return not last.concepts
    return _lacks_its_particle(last, text, words)


def may_go_on(parse: Parse, names: Sequence[str]) -> bool:
    """After "all the lights" may come an exception, after a room a noun, after a number a unit."""
    last, said = parse.frames[-1], bare_words(parse.transcript.text)
    if _act(last) not in (Act.COMMAND, Act.MANAGE, Act.DEFINE, Act.QUESTION):
        return _act(last) in (Act.CHATTER, Act.FRAGMENT, Act.PROHIBIT, None)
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


def _act(frame: Frame) -> Act | None:
    return frame.moves[0].item.act if frame.moves else None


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
