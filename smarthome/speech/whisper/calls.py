"""Finds a wake word at the start of a sound, by its probability under the decoder."""

from collections.abc import Iterable, Sequence

from smarthome.speech.recogniser import Call
from smarthome.speech.whisper.search import Node, TokenTree
from smarthome.speech.whisper.tokens import Vocabulary

_SAID, _LEAST_SPEECH = 0.45, 0.6


def find_call(
    starts: Iterable[tuple[TokenTree, Node]],
    vocabulary: Vocabulary,
    word: str,
    spellings: Sequence[str],
) -> Call | None:
    """A word ends where a pause or another word follows, so "computers" is no call.

    Whisper may take a word in its prompt for one that it has written already, and write nothing.
    Only then is the next of `starts` tried.
    """
    for tree, root in starts:
        (_, first), *found = tree.beginnings(root, [(), *map(vocabulary.encode, spellings)])
        anything = 1 - first[vocabulary.end].item()
        paused = [p * following[list(vocabulary.pauses)].sum().item() for p, following in found]
        run_on = [p * following[vocabulary.word_starts].sum().item() for p, following in found]
        if sum(paused) + sum(run_on) >= _SAID * max(anything, _LEAST_SPEECH):
            totals = map(sum, zip(paused, run_on, strict=True))
            _, likeliest = max(zip(totals, spellings, strict=True))
            return Call(word, likeliest, set_off=sum(paused) > sum(run_on))
        if anything > _LEAST_SPEECH:
            break
    return None
