"""The arithmetic behind a belief and behind a reward, as rows that they open into."""

from collections.abc import Sequence

from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Row, probability
from smarthome.messages import CandidateView, PartitionView, Term

_TIMES = "\N{MULTIPLICATION SIGN}"


def factors(leaves: Sequence[PartitionView], words: Glossary) -> tuple[Row, ...]:
    """Of some partitions taken together. A baseline, and an older record, has none."""
    known = [leaf.factors for leaf in leaves if leaf.factors]
    prior = sum(part.prior for part in known)
    heard = sum(part.prior * part.heard for part in known)
    belief = sum(part.prior * part.heard * part.user for part in known)
    if len(known) < len(leaves) or not heard:
        return ()
    return (
        Row(words.say("factor.prior"), _figure(prior)),
        Row(words.say("factor.heard"), f"{_TIMES} {_figure(heard / prior)}"),
        Row(words.say("factor.user"), f"{_TIMES} {_figure(belief / heard)}"),
        Row(words.say("factor.belief"), f"= {probability(belief)}", strong=True),
    )


def terms(candidate: CandidateView, words: Glossary) -> tuple[Row, ...]:
    return tuple(Row(words.term("number", term.name), _product(term)) for term in candidate.terms)


def _product(term: Term) -> str:
    whole = f"{term.weight * term.value:+z.2f}"
    return whole if term.weight == 1 else f"{term.weight:.3f} {_TIMES} {term.value:.3g} = {whole}"


def _figure(number: float) -> str:
    """Three digits, whatever its size."""
    return f"{number:,.0f}" if 100 <= number < 1e7 else f"{number:#.3g}"
