"""Downloads, against a stand-in for the model hub on the loopback interface."""

import hashlib
import os
import random
import socket
import subprocess
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from huggingface_hub import close_session, constants

from smarthome.errors import ModelUnavailableError
from smarthome.storage.downloads import Model, fetch

WEIGHTS = random.Random(0).randbytes(400_000)
FILES = {"en/config.json": b"{}", "en/weights.bin": WEIGHTS}
PINS = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
MODEL = Model("the test model", "someone/model", "c0ffee00" * 5, PINS)
TOTAL = sum(map(len, FILES.values()))


class Hub(HTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[Handler] = []
        self.served = dict(FILES)
        self.commit = MODEL.revision
        self.cut_after: int | None = None
        self.honours_ranges = True


class Handler(BaseHTTPRequestHandler):
    server: Hub

    def do_HEAD(self) -> None:
        self.answer()

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # a client that is killed hangs up
            self.wfile.write(self.answer()[: self.server.cut_after])

    def answer(self) -> bytes:
        self.server.requests.append(self)
        name = self.path.removeprefix(f"/{MODEL.repo}/resolve/{MODEL.revision}/")
        if name not in FILES:
            self.send_error(404)
            return b""
        wanted = self.headers["Range"] if self.server.honours_ranges else None
        body = self.server.served[name][int(wanted[len("bytes=") : -1]) if wanted else 0 :]
        digest = hashlib.sha256 if name.endswith(".bin") else hashlib.sha1
        self.send_response(206 if wanted else 200)
        self.send_header("X-Repo-Commit", self.server.commit)
        self.send_header("ETag", f'"{digest(self.server.served[name]).hexdigest()}"')
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, *_: object, **__: object) -> None:
        pass


@pytest.fixture
def hub(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Hub]:
    with Hub() as hub:
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, hub.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "assets"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        close_session()
        thread = threading.Thread(target=hub.serve_forever, args=[0.01])
        thread.start()
        yield hub
        hub.shutdown()
        thread.join()
        close_session()


def contents(folder: Path) -> dict[str, bytes]:
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def is_downloaded(model: Model) -> bool:
    return all((model.folder / name).exists() for name in model.files)


def test_a_model_arrives_whole_and_silently(hub: Hub, capfd: pytest.CaptureFixture[str]) -> None:
    assert not is_downloaded(MODEL)
    assert contents(fetch(MODEL)) == FILES
    assert is_downloaded(MODEL)
    assert not Path(constants.HF_HUB_CACHE).exists()
    assert capfd.readouterr().out == ""


def test_progress_rises_to_the_size_of_all_files(hub: Hub) -> None:
    reports: list[tuple[str, int, int]] = []
    fetch(MODEL, lambda *report: reports.append(report))
    assert reports == sorted(reports)
    assert reports[0] == (MODEL.title, 0, TOTAL)
    assert reports[-1] == (MODEL.title, TOTAL, TOTAL)
    assert any(2 < done < TOTAL for _, done, _ in reports)


def test_a_downloaded_model_needs_no_request(hub: Hub) -> None:
    folder = fetch(MODEL)
    hub.requests.clear()
    assert fetch(MODEL) == folder
    assert not hub.requests


def test_requests_ask_only_for_the_files_and_carry_no_token_or_telemetry(
    hub: Hub, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("HF_TOKEN", "not-a-real-token")
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", False)
    fetch(MODEL)
    for request in hub.requests:
        assert request.path.endswith(tuple(FILES))
        assert "Authorization" not in request.headers
        assert "torch" not in request.headers["User-Agent"]


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_cut_download_is_finished_by_the_next_call(hub: Hub, honours_ranges: bool) -> None:
    hub.cut_after, hub.honours_ranges = 150_000, honours_ranges
    with pytest.raises(ModelUnavailableError, match=r"connection to .* was lost"):
        fetch(MODEL)
    assert not is_downloaded(MODEL)
    hub.cut_after = None
    assert contents(fetch(MODEL)) == FILES
    assert hub.requests[-1].headers["Range"] == "bytes=150000-"


@pytest.mark.parametrize("killed_at", [100_000, TOTAL])
def test_a_killed_download_is_continued_and_leaves_nothing_behind(
    hub: Hub, tmp_path: Path, killed_at: int
) -> None:
    code = f"""
import os
from smarthome.storage.downloads import Model, fetch
fetch({MODEL!r}, lambda title, done, total: done >= {killed_at} and os._exit(9))
"""
    env = {
        "HF_ENDPOINT": hub.url,
        "HF_ASSETS_CACHE": constants.HF_ASSETS_CACHE,
        "HF_HUB_OFFLINE": "0",
    }
    assert subprocess.run([sys.executable, "-c", code], env=os.environ | env).returncode == 9
    assert not is_downloaded(MODEL)
    hub.requests.clear()
    assert contents(fetch(MODEL)) == FILES
    assert all(request.headers["Range"] for request in hub.requests if request.command == "GET")
    assert sum(map(len, contents(tmp_path).values())) < TOTAL + 1000


@pytest.mark.parametrize(
    ("name", "other"),
    [("weights.bin", WEIGHTS[::-1]), ("config.json", b"[]")],
    ids=["large", "small"],
)
def test_a_file_other_than_the_pinned_one_is_not_kept_though_the_hub_vouches_for_it(
    hub: Hub, tmp_path: Path, name: str, other: bytes
) -> None:
    hub.served[f"en/{name}"] = other
    with pytest.raises(ModelUnavailableError, match=f"{name} does not match its checksum"):
        fetch(MODEL)
    assert other not in contents(tmp_path).values()
    hub.served = FILES
    assert contents(fetch(MODEL)) == FILES


def test_a_file_that_the_hub_lacks_is_reported(hub: Hub) -> None:
    with pytest.raises(ModelUnavailableError, match=r"the test model.*404"):
        fetch(replace(MODEL, files={"other.bin": "0" * 64}))


def test_a_server_that_is_no_hub_is_reported(hub: Hub) -> None:
    hub.commit = ""
    with pytest.raises(ModelUnavailableError, match="did not answer as a model hub"):
        fetch(MODEL)


def test_an_unreachable_hub_is_reported(hub: Hub) -> None:
    hub.shutdown()
    hub.server_close()
    with pytest.raises(ModelUnavailableError, match="cannot be reached"):
        fetch(MODEL)


def test_offline_mode_is_respected(hub: Hub, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelUnavailableError, match="HF_HUB_OFFLINE"):
        fetch(MODEL)
    assert not hub.requests


def download_as_earlier_releases_did(commit: str, files: dict[str, bytes]) -> None:
    repo = Path(constants.HF_HUB_CACHE, "models--someone--model")
    layout = {f"snapshots/{commit}/{name}": content for name, content in files.items()}
    for name, content in (layout | {"refs/main": commit.encode()}).items():
        (repo / name).parent.mkdir(parents=True, exist_ok=True)
        (repo / name).write_bytes(content)


@pytest.mark.parametrize("commit", [MODEL.revision, "decaf000" * 5])
def test_what_an_earlier_release_downloaded_needs_no_request(hub: Hub, commit: str) -> None:
    download_as_earlier_releases_did(commit, FILES)
    assert contents(fetch(MODEL)) == FILES
    assert not hub.requests


def test_other_files_in_the_hubs_cache_are_not_taken_for_the_model(hub: Hub) -> None:
    download_as_earlier_releases_did("decaf000" * 5, FILES | {"en/config.json": b"[]"})
    assert contents(fetch(MODEL)) == FILES


@pytest.fixture
def no_proxies(hub: Hub, monkeypatch: pytest.MonkeyPatch) -> None:
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.usefixtures("no_proxies")
@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("ALL_PROXY", "socks://me:secret@127.0.0.1:{closed}"),
        ("all_proxy", "socks5://me:secret@127.0.0.1:{closed}"),
        ("HTTPS_PROXY", "http://me:secret/@127.0.0.1:{closed}"),
        ("HTTPS_PROXY", "http://me:secret@[::1"),
        ("HTTP_PROXY", "http://me:secret@127.0.0.1:{closed}"),
        ("HTTP_PROXY", "http://me:secret@two..dots"),
    ],
)
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(
    monkeypatch: pytest.MonkeyPatch, variable: str, value: str
) -> None:
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv(variable, value.format(closed=closed.getsockname()[1]))
        with pytest.raises(ModelUnavailableError, match=f"(?i){variable}") as raised:
            fetch(MODEL)
    assert "secret" not in "".join(traceback.format_exception(raised.value))
