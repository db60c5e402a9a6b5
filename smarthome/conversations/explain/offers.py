"""Why a turn ended in an offer, or did not."""

from smarthome.conversations.explain.glossary import Glossary
from smarthome.conversations.explain.rows import Row, Section, percent
from smarthome.house.model import House
from smarthome.messages import TurnRecord


def offer(record: TurnRecord, house: House, words: Glossary) -> list[Section]:
    """Nothing, if no offer was considered."""
    response, rows = record.response, []
    if response.suggestion:
        what = words.devices(house, response.suggestion)
        rows.append(Row(words.say("offer.made", what=what), note=response.offered))
    elif response.withheld:
        rows.append(Row(words.say("offer.withheld"), note=response.withheld))
    else:
        return []
    for topic in record.topics[:1]:
        name = words.say("offer.topic", topic=words.term("topic", topic.item))
        rows.append(Row(name, percent(topic.p), topic.p, color="muted"))
    return [Section(words.say("offer.title"), "", tuple(rows))]
