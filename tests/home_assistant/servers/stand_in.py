"""Speaks just enough of Home Assistant's API to stage what a real one will not do on cue."""

import json
import logging
import threading
from contextlib import suppress
from queue import SimpleQueue

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

TOKEN = "a-token-that-must-never-be-shown"


def entity(entity_id, state, /, **attributes):
    return {"entity_id": entity_id, "state": state, "attributes": attributes}


class StandIn:
    def __init__(self, **server_options):
        self.states = {}
        self.entries = {}
        self.areas = []
        self.devices = []
        self.labels = []
        self.recognised = None
        self.hidden = set()
        self.token, self.unit, self.phase = TOKEN, "°C", "RUNNING"
        self.tokens_seen = []
        self.calls = []
        self.on_call = self.obey
        self._subscriptions = {}
        quiet = logging.Logger("stand-in", logging.CRITICAL)
        self._server = serve(self._attend, "127.0.0.1", 0, logger=quiet, **server_options)
        self._thread = threading.Thread(target=self._server.serve_forever)
        self._thread.start()
        self.port = self._server.socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def close(self):
        self._server.shutdown()
        self._thread.join()

    def set(self, entity_id, state, /, **attributes):
        """Attributes that are not given stay as they were."""
        old = self.states.get(entity_id, {}).get("attributes", {})
        self.states[entity_id] = new = entity(entity_id, state, **old | attributes)
        self.emit("state_changed", entity_id=entity_id, new_state=new)

    def place(self, area, *entity_ids):
        self.areas.append({"area_id": area, "name": area})
        self.entries |= {key: {"area_id": area} for key in entity_ids}

    def label(self, entity_id, *labels):
        self.labels += labels
        self.entries.setdefault(entity_id, {})["labels"] = labels
        self.emit("entity_registry_updated")

    def group(self, entity_id, state, members, **attributes):
        self.set(entity_id, state, entity_id=members, **attributes)

    def emit(self, event_type, **data):
        if event_type in self._subscriptions:
            connection, number = self._subscriptions[event_type]
            with suppress(ConnectionClosed):
                connection.send(
                    json.dumps({"id": number, "type": "event", "event": {"data": data}})
                )

    def drop(self):
        self._subscriptions["state_changed"][0].close_socket()

    def obey(self, entity_id, service, data):
        states = {"turn_on": "on", "turn_off": "off", "open_cover": "open", "unlock": "unlocked"}
        self.set(entity_id, states[service])

    def _attend(self, connection):
        with suppress(ConnectionClosed):
            connection.send('{"type": "auth_required"}')
            self.tokens_seen.append(json.loads(connection.recv())["access_token"])
            accepted = self.tokens_seen[-1] == self.token
            connection.send(json.dumps({"type": "auth_ok" if accepted else "auth_invalid"}))
            for request in map(json.loads, connection if accepted else ()):
                answer = {"success": True, "result": self._answer(connection, request)}
                connection.send(json.dumps({"id": request["id"], "type": "result", **answer}))

    def _answer(self, connection, request):
        match request["type"].removeprefix("config/"):
            case "subscribe_events":
                self._subscriptions[request["event_type"]] = connection, request["id"]
            case "call_service":
                call = request["target"]["entity_id"], request["service"], request["service_data"]
                self.calls.append(call)
                self.on_call(*call)
            case "entity_registry/get_entries":
                return {key: self.entries.get(key) for key in request["entity_ids"]}
            case other:
                return self._listings()[other]
        return None

    def _listings(self):
        config = {"location_name": "Home", "unit_system": {"temperature": self.unit}}
        exposed = {key: {"conversation": True} for key in self.states.keys() - self.hidden}
        return {
            "get_config": config | {"state": self.phase},
            "get_states": list(self.states.values()),
            "auth/current_user": {"is_admin": True},
            "floor_registry/list": [],
            "label_registry/list": [{"label_id": name, "name": name} for name in self.labels],
            "conversation/agent/homeassistant/debug": {"results": [self.recognised]},
            "area_registry/list": self.areas,
            "device_registry/list": self.devices,
            "homeassistant/expose_entity/list": {"exposed_entities": exposed},
        }


class Events:
    """What a link tells its subscribers. The timeout only ends a test that has failed."""

    def __init__(self, link):
        self._queue = SimpleQueue()
        link.subscribe(self._queue.put)

    def next(self, kind, where=lambda _: True):
        while True:
            event = self._queue.get(timeout=120)
            if isinstance(event, kind) and where(event):
                return event
