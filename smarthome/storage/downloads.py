"""Pretrained models: downloaded once, from the Hugging Face hub or as a zip file, then kept.

`hf_hub_download` is not used. It restarts an interrupted file from its first byte, leaves a
temporary file behind for every killed process, and retries at length when offline. So the files go
into a folder of our own, and the hub's cache is only read.
"""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass
from zipfile import BadZipFile, ZipFile

from filelock import FileLock
from huggingface_hub import (
    constants,
    get_hf_file_metadata,
    get_session,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.errors import HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]
from platformdirs import user_cache_path

from smarthome.errors import ModelUnavailableError

Progress = Callable[[str, int, int], None]
"""Takes a model's title, the bytes done and the bytes in all."""

_CONNECT_SECONDS = 5
_MAX_GIGABYTES = 2
_FAILURES = (httpx.HTTPError, OSError, UnicodeError)  # the last: a host name that DNS cannot take


@dataclass(frozen=True)
class Model:
    title: str
    repo: str
    revision: str
    """A commit, because a branch can move."""
    files: Mapping[str, str]
    """The SHA-256 of each file, by its name."""

    @property
    def folder(self) -> Path:
        """Under `HF_HOME`, in the place that the hub sets aside for other libraries."""
        return Path(constants.HF_ASSETS_CACHE, "smarthome", self.repo, self.revision)


@dataclass(frozen=True)
class Archive:
    """A model that its makers publish as a zip file, holding one folder of the same name."""

    title: str
    url: str
    sha256: str | None

    @property
    def folder(self) -> Path:
        return user_cache_path("smarthome") / self.url.rpartition("/")[2].removesuffix(".zip")


@dataclass(frozen=True)
class _Remote:
    url: str
    size: int
    sha256: str | None


def fetch(model: Model, progress: Progress | None = None) -> Path:
    """Return the folder in which `model.files` lie, first downloading whatever is missing."""
    try:
        if all((model.folder / name).is_file() for name in model.files):
            return model.folder
        return _in_hub_cache(model) or _download(model, progress or (lambda *_: None))
    except _FAILURES as error:
        raise _unavailable(model.title, constants.ENDPOINT, error) from error


def fetch_archive(archive: Archive, progress: Progress | None = None) -> Path:
    """Return the unpacked folder, first downloading it if it is missing."""
    folder = archive.folder
    if folder.is_dir():
        return folder
    try:
        with FileLock(_with_parents(folder.with_name(f"{folder.name}.lock"))):
            if not folder.is_dir():  # another process may have done it meanwhile
                _unpack(_download_zip(archive, progress or (lambda *_: None)), folder)
    except _FAILURES as error:
        raise _unavailable(archive.title, archive.url, error) from error
    return folder


def _in_hub_cache(model: Model) -> Path | None:
    """Earlier releases kept there whatever `main` was, often the same files at another commit."""
    if folder := _snapshot(model, model.revision):
        return folder
    folder = _snapshot(model, "main")
    if folder and all(_sha256(folder / name) == pin for name, pin in model.files.items()):
        return folder
    return None


def _snapshot(model: Model, revision: str) -> Path | None:
    names = list(model.files)
    paths = [try_to_load_from_cache(model.repo, name, revision=revision) for name in names]
    if all(isinstance(path, str) for path in paths):
        return Path(str(paths[0])).parents[names[0].count("/")]
    return None


def _download(model: Model, progress: Progress) -> Path:
    constants.HF_HUB_DISABLE_TELEMETRY = True
    _check_proxies()
    remote = {name: _describe(model, name) for name in model.files}
    done, total = 0, sum(file.size for file in remote.values())
    with FileLock(_with_parents(model.folder.with_name(f"{model.revision}.lock"))):
        for name, file in remote.items():
            if not (model.folder / name).exists():
                for size in _transfer(file, _with_parents(model.folder / name)):
                    progress(model.title, done + size, total)
            done += file.size
    progress(model.title, total, total)
    return model.folder


def _download_zip(archive: Archive, progress: Progress) -> Path:
    target = archive.folder.with_name(f"{archive.folder.name}.zip")
    _check_proxies()
    response = get_session().head(archive.url, timeout=_timeout(), follow_redirects=True)
    size = response.raise_for_status().headers.get("Content-Length", "")
    if not size.isdecimal():
        raise OSError(f"{archive.url} is not a file to download")
    for done in _transfer(_Remote(str(response.url), int(size), archive.sha256), target):
        progress(archive.title, done, int(size))
    return target


def _unpack(source: Path, folder: Path) -> None:
    """The folder gets its final name only once the model is complete."""
    partial = folder.with_name(f"{folder.name}.incomplete")
    shutil.rmtree(partial, ignore_errors=True)
    try:
        with ZipFile(source) as zipped:
            if sum(member.file_size for member in zipped.infolist()) > _MAX_GIGABYTES * 10**9:
                raise OSError(f"{source.name} unpacks to more than {_MAX_GIGABYTES} GB")
            zipped.extractall(partial)
        if not (partial / folder.name).is_dir():
            raise OSError(f"{source.name} does not hold the model")
        (partial / folder.name).rename(folder)
    except (BadZipFile, zlib.error) as error:
        raise OSError(f"{source.name} arrived damaged; try again") from error
    finally:
        source.unlink()
        shutil.rmtree(partial, ignore_errors=True)


def _describe(model: Model, name: str) -> _Remote:
    url = hf_hub_url(model.repo, name, revision=model.revision)
    file = get_hf_file_metadata(url, token=False, timeout=_timeout())  # type: ignore[arg-type]
    if not file.commit_hash:
        raise OSError(f"{_host(url)} did not answer as a model hub does")
    return _Remote(file.location, file.size or 0, model.files[name])


def _transfer(file: _Remote, target: Path) -> Iterator[int]:
    """Continue one file's download, yielding its size so far. Only a whole file gets its name."""
    partial = target.with_name(f"{target.name}.incomplete")
    with partial.open("ab") as out:
        yield out.tell()
        if out.tell() < file.size:
            headers = {"Range": f"bytes={out.tell()}-"} if out.tell() else {}
            with get_session().stream(
                "GET", file.url, headers=headers, timeout=_timeout()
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
        raise OSError(
            f"{target.name} does not match its checksum, and was deleted. "
            "It was damaged or altered on the way; try again"
        )
    partial.replace(target)


def _is_intact(path: Path, file: _Remote) -> bool:
    return _sha256(path) == file.sha256 if file.sha256 else path.stat().st_size == file.size


def _sha256(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _check_proxies() -> None:
    """httpx's own errors name no variable, and may quote a password."""
    if constants.HF_HUB_OFFLINE:
        raise OfflineModeIsEnabled
    try:
        get_session()
    except (ValueError, ImportError, httpx.InvalidURL):  # ImportError: SOCKS needs another package
        proxies = getproxies()
        for scheme in ("https", "http", "all"):
            if scheme in proxies and not _is_usable_proxy(proxies[scheme]):
                raise OSError(
                    f"{_proxy_setting(scheme)} cannot be used. "
                    "Give an HTTP proxy, as http://HOST:PORT, or unset it"
                ) from None
        raise


def _is_usable_proxy(address: str) -> bool:
    try:
        httpx.HTTPTransport(proxy=address if "://" in address else f"http://{address}").close()
    except (ValueError, ImportError, httpx.InvalidURL):
        return False
    return True


def _proxy_setting(scheme: str) -> str:
    names = (f"{scheme}_proxy", f"{scheme.upper()}_PROXY")
    return next((name for name in names if os.environ.get(name)), "the system's proxy setting")


def _route(url: str) -> str:
    """The host, and the proxy's setting if one applies: either may be at fault."""
    parts, proxies = urlsplit(url), getproxies()
    scheme = next((each for each in (parts.scheme, "all") if each in proxies), None)
    if scheme is None or proxy_bypass(_host(url)):
        return _host(url)
    return f"{_host(url)}, through the proxy in {_proxy_setting(scheme)},"


def _host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2]


def _timeout() -> httpx.Timeout:
    # A mirror may be slow to answer, but one that is slow to connect is out of reach.
    return httpx.Timeout(constants.HF_HUB_DOWNLOAD_TIMEOUT, connect=_CONNECT_SECONDS)


def _with_parents(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _unavailable(title: str, url: str, error: Exception) -> ModelUnavailableError:
    return ModelUnavailableError(f"Cannot download {title}: {_cause(_route(url), error)}.")


def _cause(site: str, error: Exception) -> str:
    match error:
        case OfflineModeIsEnabled():
            return "HF_HUB_OFFLINE is set"
        case HfHubHTTPError() | httpx.HTTPStatusError():
            status = error.response.status_code
            return f"{site} answered {status} {error.response.reason_phrase}"
        case httpx.ConnectError() | httpx.ConnectTimeout() | httpx.ProxyError() | UnicodeError():
            return f"{site} cannot be reached ({error}). Check the network"
        case httpx.HTTPError():
            return f"the connection to {site} was lost. The next attempt continues from there"
        case _:
            return str(error)
