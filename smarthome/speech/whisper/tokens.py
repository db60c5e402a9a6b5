"""Whisper's tokens: text, control marks and the prompt."""

import json
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TypeAlias

import torch
from tokenizers import Tokenizer

Tokens: TypeAlias = tuple[int, ...]

MAX_TOKENS = 224
"""The decoder's limit, for the prompt and for the text."""
_NAME_TOKENS = 150


class Vocabulary:
    def __init__(self, folder: Path, lang: str) -> None:
        """Raises LookupError if the model does not know `lang`."""
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.encode_special_tokens = True  # a device's name is never a control token
        config = json.loads((folder / "generation_config.json").read_bytes())
        self.timing_heads: list[list[int]] = config["alignment_heads"]
        self.size: int = json.loads((folder / "config.json").read_bytes())["vocab_size"]
        task = [lang, "transcribe"] if config["is_multilingual"] or lang != "en" else []
        if task and f"<|{lang}|>" not in config.get("lang_to_id", ()):
            raise LookupError(f"it does not know the language {lang!r}")
        self.task = self._marks("startoftranscript", *task, "notimestamps")
        (self.end,) = self._marks("endoftext")
        (self.full_stop,) = self._ids(".")
        self.endings = (self.end, *self._ids(".", "?", "!"))
        self.pauses = (*self.endings, *self._ids(",", "..."))
        suppressed = {*config["suppress_tokens"], *range(self.end + 1, self.size)}
        self.suppressed = torch.tensor(sorted(suppressed))
        """Whisper's own list, and all control marks."""
        self.comma = torch.tensor(self._ids(","))
        """Left out of a search, whose beams are better spent on words."""
        self._unwanted = suppressed.union(self._ids(","))
        self.encode = lru_cache(maxsize=512)(self._encode)  # each turn spells the same names
        self.tokens_of = lru_cache(maxsize=4)(self._tokens_of)

    def _encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def spell(self, text: str) -> Tokens:
        """Without the marks that the decoder may not write, as in "lamp (left)"."""
        return tuple(token for token in self.encode(text) if token not in self._unwanted)

    def decode(self, tokens: Tokens) -> str:
        return " ".join(self._tokenizer.decode(tokens).split())

    def _tokens_of(self, names: tuple[str, ...]) -> Tokens:
        return tuple({token for name in names for token in self.encode(name)})

    def that_fit(self, names: Sequence[str]) -> list[str]:
        """As many of the first names as the prompt has room for."""
        names = list(dict.fromkeys(names))[:_NAME_TOKENS]
        used = accumulate(len(self.encode(name)) + 1 for name in names)
        return [name for name, tokens in zip(names, used, strict=True) if tokens <= _NAME_TOKENS]

    def prompt(self, earlier_speech: str) -> Tokens:
        room = MAX_TOKENS - len(self.task) - 1
        earlier = (*self._marks("startofprev"), *self.encode(earlier_speech)[-room:])
        return (*earlier, *self.task) if earlier_speech else self.task

    @cached_property
    def word_starts(self) -> torch.Tensor:
        """The tokens that begin with a space."""
        spelling = self._tokenizer.get_vocab()
        return torch.tensor([token for text, token in spelling.items() if text.startswith("Ġ")])

    def _marks(self, *names: str) -> Tokens:
        return self._ids(*(f"<|{name}|>" for name in names))

    def _ids(self, *tokens: str) -> Tokens:
        return tuple(self._tokenizer.token_to_id(token) or 0 for token in tokens)
