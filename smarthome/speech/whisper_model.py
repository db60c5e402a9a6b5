"""Whisper's weights: downloaded, then converted once to CTranslate2's format."""

import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from smarthome.errors import ModelUnavailableError
from smarthome.hub import Model, Progress, fetch

_QUANTISATION = "int8"


def converted(model: Model, progress: Progress | None = None) -> Path:
    """Return the folder of the converted model, which also holds its `tokenizer.json`."""
    source = fetch(model, progress)
    name = f"{model.repo.replace('/', '--')}-{source.name[:12]}-{_QUANTISATION}"
    target = user_cache_path("smarthome") / name
    if target.is_dir():
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f"{name}.lock")):
            if not target.is_dir():  # another process may have done it meanwhile
                _convert(source, target)
    except OSError as error:
        raise ModelUnavailableError(f"Cannot prepare {model.title}: {error}") from error
    return target


def _convert(source: Path, target: Path) -> None:
    """Convert in another process: transformers takes seconds to import and never unloads."""
    partial = target.with_name(f"{target.name}.incomplete")
    shutil.rmtree(partial, ignore_errors=True)
    command = [sys.executable, "-P", "-m", "ctranslate2.converters.transformers"]
    command += ["--model", str(source), "--output_dir", str(partial)]
    command += ["--quantization", _QUANTISATION, "--copy_files", "tokenizer.json"]
    result = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if result.returncode:
        cause = result.stderr.strip().rpartition("\n")[2] or f"exit status {result.returncode}"
        raise OSError(f"converting {source} failed ({cause})")
    partial.rename(target)
