"""Reads the times of sunrise and sunset."""

from datetime import timedelta

from smarthome.home_assistant.connection.payloads import Entity

SUN = "sun.sun"


def sun_times(sun: Entity | None) -> dict[str, int]:
    """The next of each, in minutes after this machine's midnight, which the agenda goes by."""
    if sun is None:
        return {}
    rises, sets = sun.attributes.next_rising, sun.attributes.next_setting
    if not (rises and sets):
        return {}
    rises, sets = rises.astimezone(), sets.astimezone()
    noon = sun.attributes.next_noon
    if noon and max(rises, sets) - noon.astimezone() > timedelta(days=2):
        return {}  # A polar day or night.
    return {"rises": 60 * rises.hour + rises.minute, "sets": 60 * sets.hour + sets.minute}
