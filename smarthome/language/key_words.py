"""Lets a telling word decide between moves that the models cannot tell apart."""

from dataclasses import replace

from smarthome.house.catalog import Catalog
from smarthome.language.lexicon import Lexicon
from smarthome.language.models.spotter import Clause, Tagging
from smarthome.language.phrases import found
from smarthome.language.words import Sentence, plain
from smarthome.messages import Act, Move, Role, Scored, pooled

_RIVAL = 0.05
_RIVAL_TO_SMALL_TALK = 0.25


def decided(clause: Clause, sentence: Sentence, catalog: Catalog, lexicon: Lexicon) -> Clause:
    if not clause.moves:
        return clause
    said = plain(sentence.part(clause.start, clause.end).spelt()[0])
    clause = _by_its_topic(_by_its_direction(clause, said, lexicon), said, lexicon)
    return _by_its_attribute(clause, said, catalog, lexicon)


def _by_its_direction(clause: Clause, said: str, lexicon: Lexicon) -> Clause:
    """Opposites look alike to the models, and "less quiet" is louder."""
    intent, spans = clause.moves[0].item.intent, clause.taggings[0].spans
    pair = next((pair for pair in lexicon.logic.opposites if intent in pair), {})
    meant = [side for side, phrases in pair.items() if found(phrases, said)]
    if len(meant) != 1 or any(span.role in (Role.ASIDE, Role.RETRACTED) for span in spans):
        return clause
    moves = pooled(
        (replace(m.item, intent=meant[0]) if m.item.intent in pair else m.item, m.p)
        for m in clause.moves
    )
    return replace(clause, moves=moves)


def _by_its_topic(clause: Clause, said: str, lexicon: Lexicon) -> Clause:
    """The assistant's own words, such as "the agenda", are not small talk. Asking does no harm."""
    topics = (intent for intent, phrases in lexicon.logic.topics.items() if found(phrases, said))
    harmless = clause.moves[0].item.act is Act.CHATTER or clause.moves[0].item.intent == "ask_date"
    if not harmless or (intent := next(topics, None)) is None:
        return clause
    moves = (Scored(Move(Act.QUESTION, intent), sum(move.p for move in clause.moves)),)
    return replace(clause, moves=moves, taggings=(Tagging(()),))


def _by_its_attribute(clause: Clause, said: str, catalog: Catalog, lexicon: Lexicon) -> Clause:
    """Of rival questions, "driest" is for the one about humidity."""
    leader, attributes = clause.moves[0].item, lexicon.vocabulary.attributes
    if leader.act is not Act.CHATTER and leader.intent not in catalog.questions:
        return clause

    def is_spoken_of(move: Move) -> bool:
        question = catalog.questions.get(move.intent or "")
        about = (attributes.get(name) for name in (question.about if question else ()))
        return any(found((*w.nouns, *w.higher, *w.lower), said) for w in about if w)

    least = _RIVAL_TO_SMALL_TALK if leader.act is Act.CHATTER else _RIVAL
    fitting = [move.item for move in clause.moves if move.p >= least and is_spoken_of(move.item)]
    if len(fitting) != 1:
        return clause
    moves = pooled((fitting[0] if m.item == leader else m.item, m.p) for m in clause.moves)
    return replace(clause, moves=moves)
