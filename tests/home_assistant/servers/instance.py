"""A real Home Assistant for the tests, and an administrator who works it from elsewhere."""

import itertools
import json
import shutil
import socket
import subprocess
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

from tests.home_assistant.servers.sandbox import PYTHON

HERE = Path(__file__).parent
PORT = 8123
URL = f"http://127.0.0.1:{PORT}"
CLIENT = {"client_id": f"{URL}/"}
AREAS = {
    "Den": ["light.reading_lamp", "light.desk_lamp"],
    "Attic": ["light.desk_lamp_2", "light.stubborn_lamp"],
}


class Instance:
    def __init__(self, folder, configuration="configuration.yaml"):
        if [name for _, name in socket.if_nameindex()] != ["lo"] or not PYTHON.exists():
            pytest.fail("Run these tests with: python run.py test -m home_assistant", pytrace=False)
        self.folder = folder
        shutil.copy(HERE / configuration, folder / "configuration.yaml")
        shutil.copytree(HERE / "satellite", folder / "custom_components/satellite")
        (folder / "crowd.yaml").write_text("{}")

    def start(self):
        command = [PYTHON, "-P", HERE / "launcher.py", self.folder, str(PORT)]
        with (self.folder / "errors.log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, env={})
        started = self._process.stdout.readline() == b"running\n"
        assert started, (self.folder / "errors.log").read_text()[-3000:]

    def stop(self):
        self._process.terminate()
        self._process.communicate()

    def onboard(self):
        """Only this step of the onboarding: the others start integrations that go online."""
        owner = {"name": "owner", "username": "owner", "password": "owner", "language": "en"}
        self.token = self._redeem(self.post("/api/onboarding/users", owner | CLIENT)["auth_code"])
        self.token = self.ask("auth/long_lived_access_token", client_name="tests", lifespan=1)

    def furnish(self):
        self.onboard()
        floor = self.ask("config/floor_registry/create", name="Top Floor", aliases=["upstairs"])
        self.ask("config/area_registry/create", name="Den", aliases=["서재"])
        self.ask("config/area_registry/create", name="Attic", floor_id=floor["floor_id"])
        for area, entities in AREAS.items():
            for entity in entities:
                self.edit(entity, area_id=area.lower())
        self.edit("light.reading_lamp", aliases=[None, "독서등", "glow worm"])
        label = self.ask("config/label_registry/create", name="smarthome not guarded")["label_id"]
        self.edit("cover.living_room_window", labels=[label])
        self.expose("lock.front_door", "lock.poorly_installed_door")
        self.expose("light.vault_light", exposed=False)

    def guest_token(self):
        user = self.ask("config/auth/create", name="guest", group_ids=["system-users"])["user"]
        login = {"username": "guest", "password": "guest"}
        self.ask("config/auth_provider/homeassistant/create", user_id=user["id"], **login)
        start = {"handler": ["homeassistant", None], "redirect_uri": f"{URL}/"}
        flow = self.post("/auth/login_flow", start | CLIENT)["flow_id"]
        return self._redeem(self.post(f"/auth/login_flow/{flow}", login | CLIENT)["result"])

    def _redeem(self, code):
        form = urlencode({"grant_type": "authorization_code", "code": code} | CLIENT)
        return self._open(Request(f"{URL}/auth/token", form.encode()))["access_token"]

    def post(self, path, body):
        return self._open(Request(URL + path, json.dumps(body).encode()))

    def _open(self, request):
        if hasattr(self, "token") and request.selector.startswith("/api"):
            request.add_header("Authorization", f"Bearer {self.token}")
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def ask(self, kind, /, **fields):
        with connect(f"ws://127.0.0.1:{PORT}/api/websocket", proxy=None, max_size=None) as ws:
            for message in ({"type": "auth", "access_token": self.token}, {"id": 1, "type": kind}):
                ws.recv()
                ws.send(json.dumps(message | fields if "id" in message else message))
            answer = json.loads(ws.recv())
        assert answer["success"], answer
        return answer["result"]

    def state(self, entity):
        """Its attributes, with its state under `state`."""
        found = self._open(Request(f"{URL}/api/states/{entity}"))
        return found["attributes"] | {"state": found["state"]}

    def call(self, entity, service, **data):
        self.post(f"/api/services/{entity.split('.')[0]}/{service}", data | {"entity_id": entity})

    def edit(self, entity, **fields):
        self.ask("config/entity_registry/update", entity_id=entity, **fields)

    def expose(self, *entities, exposed=True):
        fields = {"assistants": ["conversation"], "entity_ids": entities, "should_expose": exposed}
        self.ask("homeassistant/expose_entity", **fields)

    def add(self, integration, **answers):
        """Sets it up by its config flow, and returns the id of the entry."""
        flows = "/api/config/config_entries/flow"
        step = self.post(flows, {"handler": integration})
        if step["type"] == "form":
            step = self.post(f"{flows}/{step['flow_id']}", answers)
        return step["result"]["entry_id"]

    def remove(self, entry):
        self._open(Request(f"{URL}/api/config/config_entries/entry/{entry}", method="DELETE"))

    def device_of(self, entity):
        return self.ask("config/entity_registry/get", entity_id=entity)["device_id"]

    def crowd(self, count):
        """Makes it have this many switches more, and returns their ids."""
        names = itertools.product(("amber", "birch", "cedar"), range(count // 3))
        switches = {f"{a}_{n}": {"name": f"{a} socket {n}"} for a, n in names}
        (self.folder / "crowd.yaml").write_text(json.dumps(switches))
        self.ask("call_service", domain="input_boolean", service="reload")
        return [f"input_boolean.{key}" for key in switches]
