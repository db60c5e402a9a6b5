"""Looks things up in the programme guide."""

from dataclasses import dataclass
from datetime import datetime

from smarthome.dialog.goals import GuideQuery
from smarthome.house.model import Channel, House, Programme

_DAY = 24 * 60
_EVENING, _PRIME_TIME = 18 * 60, 20 * 60
_MAX_LISTINGS = 4


@dataclass(frozen=True)
class Listing:
    channel: Channel
    programme: Programme
    on_now: bool


def channel_showing(house: House, programme: str, now: datetime) -> str | None:
    listings = _airings(house, programme, _minute(now))
    return next((listing.channel.id for listing in listings if listing.on_now), None)


def look_up(house: House, query: GuideQuery, now: datetime) -> list[Listing]:
    minute, subject = _minute(now), query.subject
    if subject and subject.kind == "programme":
        return _airings(house, str(subject.content), minute)[:1]
    listings = []
    for channel in house.channels.values():
        if channel.guide and (not subject or subject.content in (channel.id, channel.number)):
            programme = _programme(channel, query, minute)
            listings.append(Listing(channel, programme, programme is channel.showing(minute)))
    return listings[:_MAX_LISTINGS]


def _programme(channel: Channel, query: GuideQuery, minute: int) -> Programme:
    if query.evening and minute < _EVENING:
        return channel.showing(_PRIME_TIME) or channel.guide[0]
    if query.evening:
        later = [programme for programme in channel.guide if programme.start > minute]
        return later[0] if later else channel.showing(minute) or channel.guide[0]
    if query.upcoming and not query.clock_times:
        return min(channel.guide, key=lambda programme: (programme.start - minute - 1) % _DAY)
    soonest = min(query.clock_times, key=lambda time: (time - minute) % _DAY, default=minute)
    return channel.showing(soonest) or channel.guide[0]


def _airings(house: House, wanted: str, minute: int) -> list[Listing]:
    """Soonest first."""
    listings = [
        Listing(channel, programme, programme is channel.showing(minute))
        for channel in house.channels.values()
        for programme in channel.guide
        if programme.id == wanted
    ]
    return sorted(listings, key=lambda hit: (not hit.on_now, (hit.programme.start - minute) % _DAY))


def _minute(now: datetime) -> int:
    return 60 * now.hour + now.minute
