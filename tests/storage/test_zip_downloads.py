"""Models that come as zip files, against a server on the loopback interface."""

import hashlib
import io
import random
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from zipfile import ZipFile

import pytest
from huggingface_hub import close_session, constants

from smarthome.errors import ModelUnavailableError
from smarthome.speech import vosk
from smarthome.speech.loading import load_recogniser
from smarthome.speech.recogniser import Engine, RecogniserChoice
from smarthome.storage import downloads
from smarthome.storage.downloads import Archive, fetch_archive

WEIGHTS = random.Random(0).randbytes(400_000)


def zipped(files):
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


ZIP = zipped({"model-0.1/am/final.mdl": WEIGHTS})


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        start = int((self.headers["Range"] or "bytes=0-")[len("bytes=") : -1])
        self.server.starts.append(start)
        self.send_response(404 if self.server.served is None else 206 if start else 200)
        self.send_header("Content-Length", str(len(self.server.served or b"") - start))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.served[self.server.starts[-1] : self.server.cut_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setattr(downloads, "user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    close_session()
    with HTTPServer(("127.0.0.1", 0), Handler) as site:
        site.served, site.cut_at, site.starts = ZIP, None, []
        url = f"http://127.0.0.1:{site.server_port}/model-0.1.zip"
        site.model = Archive("the test model", url, hashlib.sha256(ZIP).hexdigest())
        thread = threading.Thread(target=site.serve_forever, args=[0.01])
        thread.start()
        yield site
        site.shutdown()
        thread.join()
    close_session()


def test_vosk_gets_its_model_with_progress_and_only_once(site, monkeypatch):
    opened, reports = [], []
    monkeypatch.setitem(vosk.MODELS, "en", site.model)
    monkeypatch.setattr(vosk.vosk, "Model", opened.append)
    load_recogniser(RecogniserChoice(Engine.VOSK), "en", lambda *report: reports.append(report))
    assert (site.model.folder / "am/final.mdl").read_bytes() == WEIGHTS
    assert not list(site.model.folder.parent.glob("*.zip*"))
    assert reports == sorted(reports)
    assert (reports[0][1], reports[-1]) == (0, ("the test model", len(ZIP), len(ZIP)))
    site.starts.clear()
    load_recogniser(RecogniserChoice(Engine.VOSK), "en", None)
    assert not site.starts
    assert opened == 2 * [str(site.model.folder)]


def test_a_cut_download_continues_from_its_last_byte(site):
    site.cut_at = 150_000
    with pytest.raises(ModelUnavailableError, match=r"connection to .* was lost"):
        fetch_archive(site.model)
    assert not site.model.folder.exists()
    site.cut_at = None
    assert (fetch_archive(site.model) / "am/final.mdl").read_bytes() == WEIGHTS
    assert site.starts[-1] == 150_000


@pytest.mark.parametrize(
    ("served", "cause"),
    [
        (None, "answered 404"),
        (b"<html>Sign in to this network</html>", "arrived damaged"),
        (ZIP[:1000] + bytes(8) + ZIP[1008:], "arrived damaged"),
        (zipped({"other/README": b""}), "does not hold the model"),
    ],
    ids=["missing", "a web page", "corrupt", "another model"],
)
def test_a_bad_download_is_reported_and_does_not_spoil_the_next(site, served, cause):
    site.served, site.model = served, replace(site.model, sha256=None)
    with pytest.raises(ModelUnavailableError, match=cause):
        fetch_archive(site.model)
    assert not site.model.folder.exists()
    site.served = ZIP
    assert (fetch_archive(site.model) / "am/final.mdl").read_bytes() == WEIGHTS


def test_a_sound_zip_with_other_content_than_was_pinned_is_not_kept(site):
    site.served = zipped({"model-0.1/am/final.mdl": WEIGHTS[::-1]})
    with pytest.raises(ModelUnavailableError, match=r"0\.1\.zip does not match its checksum"):
        fetch_archive(site.model)
    assert {path.suffix for path in site.model.folder.parent.iterdir()} <= {".lock"}


def test_offline_mode_makes_no_request(site, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(ModelUnavailableError, match="HF_HUB_OFFLINE"):
        fetch_archive(site.model)
    assert not site.starts
