import logging
import shutil
import socket
import ssl
import subprocess
from contextlib import closing
from http import HTTPStatus

import keyring
import pytest
from keyring.backend import KeyringBackend
from keyring.backends import fail
from keyring.errors import PasswordDeleteError
from typer.testing import CliRunner

from smarthome.cli import app
from smarthome.cli.output import errors
from smarthome.errors import InputError
from smarthome.home_assistant import link
from smarthome.home_assistant.connection.address import Address
from smarthome.home_assistant.connection.tokens import VARIABLE, find_tokens, store_token
from smarthome.home_assistant.errors import HomeAssistantError, TokenError
from smarthome.home_assistant.saved_plan import plan_file
from tests.home_assistant.servers.stand_in import TOKEN, StandIn
from tests.support.home import HOUSE_FILE


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.secrets = {}

    def get_password(self, service, username):
        return self.secrets.get((service, username))

    def set_password(self, service, username, password):
        self.secrets[service, username] = password

    def delete_password(self, service, username):
        if not self.secrets.pop((service, username), None):
            raise PasswordDeleteError


@pytest.fixture(autouse=True)
def ring(monkeypatch, tmp_path):
    ring = MemoryKeyring()
    monkeypatch.setattr(keyring.core, "_keyring_backend", ring)
    monkeypatch.setattr(link, "plan_file", lambda _: tmp_path / "plan")
    monkeypatch.delenv(VARIABLE, raising=False)
    return ring


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), stdin, catch_exceptions=False).output


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("homeassistant.local", "ws://homeassistant.local:8123/api/websocket"),
        (" HTTP://Pi:8123/lovelace/0?edit=1 ", "ws://pi:8123/api/websocket"),
        ("https://home.example/", "wss://home.example:443/api/websocket"),
        ("wss://[::1]:9/api/websocket", "wss://[::1]:9/api/websocket"),
    ],
)
def test_an_address_may_be_given_as_a_browser_shows_it(url, expected):
    assert Address.parse(url).websocket == expected


@pytest.mark.parametrize(
    "url", ["ftp://secret", "http://me:secret@pi", "http://secret:port", "", "secret" * 30]
)
def test_a_faulty_address_is_refused_without_being_repeated(url):
    with pytest.raises(HomeAssistantError, match="should look like") as raised:
        Address.parse(url)
    assert "secret" not in str(raised.value)


def test_without_tls_the_token_goes_only_to_local_addresses():
    plain, secure = Address(False, "home", 8123), Address(True, "home", 443)
    far = ["203.0.113.7", "2001:db8::7"]
    assert plain.permitted([*far, "192.168.1.7", "fd00::7"]) == ["192.168.1.7", "fd00::7"]
    assert secure.permitted(far) == far
    with pytest.raises(HomeAssistantError, match="https"):
        plain.permitted(far)


def test_an_address_that_is_not_permitted_is_never_connected_to(remote, connect, monkeypatch):
    monkeypatch.setattr("smarthome.home_assistant.connection.address._LOCAL_NETWORKS", ())
    with pytest.raises(HomeAssistantError, match="outside the local network"):
        connect()
    assert remote.tokens_seen == []


def test_a_redirect_does_not_carry_the_token_elsewhere(remote):
    def redirect(connection, _):
        response = connection.respond(307, "")
        response.headers["Location"] = f"ws://127.0.0.1:{remote.port}/api/websocket"
        return response

    with (
        closing(StandIn(process_request=redirect)) as front,
        pytest.raises(HomeAssistantError, match="no Home Assistant answers there"),
    ):
        link.connect(front.url, TOKEN)
    assert remote.tokens_seen == []


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_a_certificate_is_refused_until_its_authority_is_trusted(tmp_path, monkeypatch):
    pem = tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", tmp_path / "key", "-out", pem
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem, tmp_path / "key")
    with closing(StandIn(ssl=context)) as remote:
        remote.set("light.lamp", "off")
        url = f"https://127.0.0.1:{remote.port}"
        with pytest.raises(HomeAssistantError, match="certificate is not trusted"):
            link.connect(url, TOKEN)
        assert remote.tokens_seen == []
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        with link.connect(url, TOKEN) as trusted:
            assert trusted.connected


def test_the_token_reaches_no_log_even_at_the_debug_level(connect, caplog):
    with caplog.at_level(logging.DEBUG):
        connect().close()
    assert caplog.text
    assert TOKEN[-12:] not in caplog.text


def test_login_keeps_a_token_that_works_and_check_then_uses_it(remote):
    assert TOKEN not in run("login", remote.url, stdin=f"\ufeff{TOKEN}\r\n")
    listing = run("check", "--home-assistant", f"{remote.url}/")
    assert "light.lamp: 'lamp', light in no-area, power=False" in listing
    run("logout", remote.url)
    with pytest.raises(TokenError, match="smarthome login"):
        run("check", "--home-assistant", remote.url)


def test_login_keeps_no_token_that_is_rejected(remote, ring):
    with pytest.raises(TokenError, match="rejected"):
        run("login", remote.url, stdin="wrong\n")
    assert ring.secrets == {}


def test_without_a_keyring_the_environment_gives_the_token(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", fail.Keyring())
    with pytest.raises(TokenError, match=VARIABLE):
        find_tokens(Address.parse("pi"))
    monkeypatch.setenv(VARIABLE, f"{TOKEN}\n")
    assert set(find_tokens(Address.parse("pi")).values()) == {TOKEN}


def test_a_house_file_and_a_real_house_exclude_each_other(remote):
    with pytest.raises(InputError, match="not both"):
        run("check", "--house", HOUSE_FILE, "--home-assistant", remote.url)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("hidden", {"light.lamp"}, "exposes no device"),
        ("phase", "STARTING", "is starting"),
        ("areas", [{"unheard": "of"}], "not expected"),
    ],
)
def test_a_house_that_cannot_be_read_says_why(remote, connect, field, value, cause):
    setattr(remote, field, value)
    with pytest.raises(HomeAssistantError, match=cause):
        connect()


@pytest.fixture
def usual_ports(remote, monkeypatch):
    """Nothing listens on the first port, and the stand-in is on the second."""
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        ports = (False, unanswered.getsockname()[1]), (False, remote.port)
        monkeypatch.setattr("smarthome.home_assistant.connection.address._USUAL_PORTS", ports)
        yield [f"http://127.0.0.1:{port}" for _, port in ports]


def test_a_bare_host_stands_for_the_usual_ports_and_a_full_address_for_itself():
    bare = Address.parse("pi")
    urls = ["http://pi:8123", "http://pi:80", "https://pi:443", "https://pi:8123"]
    assert list(map(str, bare.candidates)) == urls
    assert Address.parse(str(bare)) == bare
    assert list(map(str, Address.parse("pi:8123").candidates)) == urls[:1]


def test_a_bare_host_logs_in_where_it_answers(usual_ports, ring):
    run("login", "127.0.0.1", stdin=TOKEN)
    assert ring.secrets == {("smarthome", usual_ports[1]): TOKEN}
    assert "light.lamp" in run("check", "--home-assistant", "127.0.0.1")
    run("logout", "127.0.0.1")
    assert ring.secrets == {}


def test_a_token_stored_for_the_first_port_serves_on_another(usual_ports, ring):
    ring.secrets["smarthome", usual_ports[0]] = TOKEN
    with link.connect("127.0.0.1") as connected:
        assert str(connected.address) == usual_ports[1]


def test_a_token_stored_for_https_is_never_tried_without_tls():
    store_token(Address.parse("https://pi"), TOKEN)
    assert find_tokens(Address.parse("pi")) == {Address(True, "pi", 443): TOKEN}


@pytest.mark.parametrize("name", ["pi-8123.yaml", "pi-80.yaml"])
def test_a_bare_host_finds_the_plan_that_was_kept_for_it(name, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda _: tmp_path)
    (tmp_path / "plans").mkdir()
    (tmp_path / "plans" / name).touch()
    assert plan_file(Address.parse("pi")).name == name


def test_a_house_that_is_down_and_then_starting_can_be_waited_for(monkeypatch):
    def front(connection, _):
        return None if causes else connection.respond(HTTPStatus.BAD_GATEWAY, "")

    def waiting(cause):
        causes.append(cause)
        remote.phase = "RUNNING" if "starting" in cause else "STARTING"

    causes = []
    monkeypatch.setattr(link, "RETRY_SECONDS", (0.01,))
    with closing(StandIn(process_request=front)) as remote:
        remote.set("light.lamp", "off")
        with link.connect(remote.url, TOKEN, waiting=waiting) as connected:
            assert connected.connected
    assert ["502" in causes[0], "starting" in causes[1]] == [True, True]


def test_serve_waits_for_a_starting_house_but_not_for_a_refused_token(remote, monkeypatch):
    monkeypatch.setenv(VARIABLE, TOKEN)
    monkeypatch.setattr(link, "RETRY_SECONDS", (0.01,))
    monkeypatch.setattr(errors, "print", lambda _: setattr(remote, "token", "another"))
    remote.phase = "STARTING"
    with pytest.raises(TokenError, match="rejected"):
        run("serve", "--home-assistant", remote.url)
    assert len(remote.tokens_seen) == 2


def test_check_says_how_each_entity_is_treated_and_why(remote, monkeypatch):
    monkeypatch.setenv(VARIABLE, TOKEN)
    remote.set("switch.relay", "off", friendly_name="Gate motor")
    remote.set("camera.porch\x1b[2J", "idle")
    remote.set("sensor.secret", "1")
    remote.hidden = {"sensor.secret"}
    assert run("check", "--home-assistant", remote.url).splitlines()[2:] == [
        "    not guarded, in everything",
        "switch.relay: 'Gate motor', plug in no-area, power=False",
        "    guarded, not in everything, since 'Gate motor' may open a way in",
        "camera.porch\\x1b[2J: left out, since smarthome has no type of device for camera",
    ]


def test_check_shows_a_house_files_marks_and_spells_out_its_escape_codes(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text(
        'format: 1\nname: h\nlistener: "r\\e[1m"\nrooms: {"r\\e[1m": {}}\ndevices:\n'
        '  "a\\e[2J\\n": {type: fan, room: "r\\e[1m", state: {power: off}, guarded: true}\n'
    )
    _, device, treatment = run("check", "--house", house).splitlines()
    assert device.startswith("a\\x1b[2J\\n: ")
    assert device.isprintable()
    assert treatment == "    guarded, in everything"


def test_standard_error_gets_no_escape_codes_either(capsys):
    errors.print("unknown room a\x1b[2J")
    assert capsys.readouterr().err == "unknown room a\\x1b[2J\n"
