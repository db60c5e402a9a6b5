"""A labelled sentence, as the trainers take it."""

from dataclasses import dataclass

from smarthome.language.words import Sentence, Word
from smarthome.messages import Move


@dataclass(frozen=True)
class Token:
    word: Word
    role: str | None
    begins_concept: bool
    clause: int


@dataclass(frozen=True)
class Example:
    tokens: tuple[Token, ...]
    sentence: Sentence
    moves: tuple[Move, ...]
    domains: tuple[frozenset[str], ...] = ()
    """Like `moves`, one for each clause."""

    def bounds(self) -> list[tuple[int, int]]:
        clauses = [token.clause for token in self.tokens]
        return [(clauses.index(n), clauses.index(n) + clauses.count(n)) for n in sorted({*clauses})]
