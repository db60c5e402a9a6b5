"""Pretrained models: downloaded once into the Hugging Face cache, then used with no network.

`hf_hub_download` is not used. It restarts an interrupted file from its first byte, leaves a
temporary file behind for every killed process, and retries at length when offline.
"""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from huggingface_hub import (
    HfFileMetadata,
    constants,
    get_hf_file_metadata,
    get_session,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.file_download import repo_folder_name
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

from smarthome.errors import ModelUnavailableError

Progress = Callable[[str, int, int], None]
"""Takes a model's title, the bytes done and the bytes in all."""

_CONNECT_SECONDS = 5
_SHA256_DIGITS = 64


@dataclass(frozen=True)
class Model:
    title: str
    repo: str
    files: tuple[str, ...]
    revision: str = "main"


def is_downloaded(model: Model) -> bool:
    return _cached(model) is not None


def fetch(model: Model, progress: Progress | None = None) -> Path:
    """Return the folder in which `model.files` lie, first downloading whatever is missing."""
    try:
        return _cached(model) or _download(model, progress or (lambda *_: None))
    except (httpx.HTTPError, OSError) as error:
        raise ModelUnavailableError(f"Cannot download {model.title}: {_cause(error)}.") from error


def _cached(model: Model) -> Path | None:
    paths = [try_to_load_from_cache(model.repo, f, revision=model.revision) for f in model.files]
    if all(isinstance(path, str) for path in paths):
        return Path(str(paths[0])).parents[model.files[0].count("/")]
    return None


def _download(model: Model, progress: Progress) -> Path:
    constants.HF_HUB_DISABLE_TELEMETRY = True
    remote = {name: _describe(model, name) for name in model.files}
    commit = remote[model.files[0]].commit_hash or ""
    if not commit.isalnum():
        raise OSError(f"{constants.ENDPOINT} did not answer as a model hub does")

    cache = Path(constants.HF_HUB_CACHE)
    repo = repo_folder_name(repo_id=model.repo, repo_type="model")
    folder = cache / repo / "snapshots" / commit
    done, total = 0, sum(file.size or 0 for file in remote.values())
    with FileLock(_with_parents(cache / ".locks" / repo / "smarthome.lock")):
        for name, file in remote.items():
            if not (folder / name).exists():
                for size in _transfer(file, _with_parents(folder / name)):
                    progress(model.title, done + size, total)
            done += file.size or 0
        if model.revision != commit:
            _with_parents(cache / repo / "refs" / model.revision).write_text(commit)
    progress(model.title, total, total)
    return folder


def _describe(model: Model, name: str) -> HfFileMetadata:
    url = hf_hub_url(model.repo, name, revision=model.revision)
    return get_hf_file_metadata(url, token=False, timeout=_timeout())  # type: ignore[arg-type]


def _transfer(file: HfFileMetadata, target: Path) -> Iterator[int]:
    """Continue one file's download, yielding its size so far. Only a whole file gets its name."""
    partial = target.with_name(f"{target.name}.incomplete")
    with partial.open("ab") as out:
        yield out.tell()
        if out.tell() < (file.size or 0):
            headers = {"Range": f"bytes={out.tell()}-"} if out.tell() else {}
            with get_session().stream(
                "GET", file.location, headers=headers, timeout=_timeout()
            ) as response:
                if response.raise_for_status().status_code != httpx.codes.PARTIAL_CONTENT:
                    out.seek(0)
                    out.truncate()
                for chunk in response.iter_bytes():
                    out.write(chunk)
                    out.flush()
                    yield out.tell()
    if not _is_intact(partial, file):
        partial.unlink()
        raise OSError(f"{target.name} arrived damaged; try again")
    partial.replace(target)


def _is_intact(path: Path, file: HfFileMetadata) -> bool:
    if len(file.etag or "") != _SHA256_DIGITS:  # only large files carry their checksum
        return path.stat().st_size == file.size
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest() == file.etag


def _timeout() -> httpx.Timeout:
    # A mirror may be slow to answer, but one that is slow to connect is out of reach.
    return httpx.Timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT, connect=_CONNECT_SECONDS)


def _with_parents(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _cause(error: Exception) -> str:
    match error:
        case OfflineModeIsEnabled():
            return "HF_HUB_OFFLINE is set"
        case HfHubHTTPError() | httpx.HTTPStatusError():
            status = error.response.status_code
            return f"{constants.ENDPOINT} answered {status} {error.response.reason_phrase}"
        case httpx.ConnectError() | httpx.ConnectTimeout() | httpx.ProxyError():
            return f"{constants.ENDPOINT} cannot be reached ({error}). Check the network"
        case httpx.HTTPError():
            return "the connection was lost. The next attempt continues from there"
        case _:
            return str(error)
