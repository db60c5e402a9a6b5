"""Guesses the next few tokens, so that one pass of the decoder may serve several steps.

A pass costs much the same for a dozen tokens as for one. The guesses come from the prompt, which
holds the house's names, and a wrong one changes nothing but the time.
"""

from collections import defaultdict
from itertools import pairwise

from smarthome.speech.whisper.tokens import Tokens

_MOST_SEQUELS, _MOST_GUESSES, _DEPTH = 4, 12, 3


class Drafts:
    def __init__(self, examples: Tokens, full_stop: int) -> None:
        """`examples` are sentences, each with its `full_stop`."""
        self._full_stop = full_stop
        self._sequels: dict[int, dict[int, None]] = defaultdict(dict)
        for token, following in pairwise(examples):
            self._sequels[token][following] = None

    def after(self, token: int) -> list[Tokens]:
        """The shortest first."""
        guesses: list[Tokens] = [()]
        for guess in guesses:  # which grow meanwhile
            last = guess[-1] if guess else token
            sequels = self._sequels.get(last, {})
            if last != self._full_stop and len(guess) < _DEPTH and len(sequels) <= _MOST_SEQUELS:
                guesses += [(*guess, sequel) for sequel in sequels]
        return guesses[1 : 1 + _MOST_GUESSES] or [(self._full_stop,)]
