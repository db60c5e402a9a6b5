"""An ontology with some numbers changed. It is tried through the very files that are saved."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from smarthome.editing.text.patching import patched
from smarthome.errors import FileError
from smarthome.his.ontology import Rule
from smarthome.simulation.bench.knobs import ARROW, DIGITS, Numbers, key_of
from smarthome.storage.atomic import write_atomically
from smarthome.storage.ontology import ontology_file
from smarthome.storage.paths import ONTOLOGY
from smarthome.storage.yaml_file import read_text

_DIALOG, _RULES = "dialog.yaml", "rules.yaml"
_READABLE = 0o644


@contextmanager
def tried(ontology: Path, numbers: Numbers) -> Iterator[Path]:
    """A folder from which parameters and a strategy load. Raises FileError."""
    texts = _texts(ontology, numbers)
    with TemporaryDirectory() as folder:
        for path in ontology.glob("*.yaml"):
            if path.name not in texts:
                shutil.copyfile(path, Path(folder, path.name))
        for name, text in texts.items():
            Path(folder, name).write_text(text, "utf-8")
        yield Path(folder)


def is_ontology(folder: Path) -> bool:
    return (folder / _DIALOG).is_file() and (folder / _RULES).is_file()


def place_in(folder: Path) -> Path:
    """Where an ontology goes if this folder is chosen for it. Raises FileError."""
    taken = folder.is_dir() and not is_ontology(folder) and not _is_empty(folder)
    return folder / "ontology" if taken else folder


def save_variant(ontology: Path, numbers: Numbers, target: Path, *, replace: bool = False) -> None:
    """A whole copy; or with `replace`, two files of the ontology there. Raises FileError."""
    texts = _texts(ontology, numbers)
    if target.resolve().is_relative_to(ONTOLOGY):
        raise FileError(f"{target}: the shipped ontology is never changed; choose another folder")
    if replace and is_ontology(target):
        _write(texts, target)
        return
    if target.resolve().is_relative_to(ontology.resolve()):
        raise FileError(f"{target}: lies inside the ontology that is open")
    if target.exists() and not _is_empty(target):
        raise FileError(f"{target}: exists already")
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".") as folder:
            copy = shutil.copytree(ontology, Path(folder, "copy"), copy_function=shutil.copyfile)
            _write(texts, copy)
            if target.exists():
                target.rmdir()
            copy.rename(target)
    except OSError as error:
        raise FileError(f"{target}: {error.strerror or error}") from None


def _is_empty(folder: Path) -> bool:
    try:
        return not any(folder.iterdir())
    except OSError as error:
        raise FileError(f"{folder}: {error.strerror}") from None


def _write(texts: dict[str, str], folder: Path) -> None:
    for name, text in texts.items():
        write_atomically(folder / name, text.encode(), _READABLE)


def _texts(ontology: Path, numbers: Numbers) -> dict[str, str]:
    """Comments and layout stay as they are."""
    texts = {}
    for name, change in ((_DIALOG, _set_parameters), (_RULES, _set_priors)):
        file = ontology_file(ontology, name)
        texts[name] = read_text(file.path)
        if own := {key: n for key, n in numbers.items() if (ARROW in key) == (name == _RULES)}:
            content = {"format": str(file.newest), **file.content()}
            try:
                change(content, own)
            except (KeyError, TypeError, ValueError, AttributeError) as error:
                raise FileError(f"{file.path}: its numbers cannot be changed: {error}") from None
            texts[name] = patched(texts[name], content)
    return texts


def _set_parameters(content: dict[str, Any], numbers: Numbers) -> None:
    for key, number in numbers.items():
        *path, last = key.split(".")
        mapping = content
        for step in path:
            mapping[step] = mapping = dict(mapping.get(step) or {})  # It may be an alias.
        mapping[last] = _spelt(number)


def _set_priors(content: dict[str, Any], numbers: Numbers) -> None:
    for index, text in enumerate(content["rules"]):
        if (key := key_of(Rule.parse(text))) in numbers:
            content["rules"][index] = f"{text.rsplit(maxsplit=1)[0]} {_spelt(numbers[key])}"


def _spelt(number: float) -> str:
    return f"{number:.{DIGITS}f}".rstrip("0").rstrip(".")
