"""Weights on disk: half precision, with a versioned card in the file's metadata."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save
from torch import nn

from smarthome.errors import FileError

Network = TypeVar("Network", bound=nn.Module)


def save_weights(network: nn.Module, card: BaseModel, path: Path) -> None:
    tensors = {name: tensor.half().contiguous() for name, tensor in network.state_dict().items()}
    partial = path.with_suffix(".partial")
    partial.write_bytes(save(tensors, {"card": card.model_dump_json()}))
    partial.replace(path)


def load_weights(path: Path, build: Callable[[str], Network]) -> Network:
    """`build` makes the network from its card, in JSON."""
    try:
        with safe_open(path, "pt") as file:
            network = build((file.metadata() or {}).get("card", ""))
        network.load_state_dict(load_file(path))
    except (OSError, SafetensorError, ValidationError, RuntimeError) as error:
        cause = str(error).splitlines()[0].removesuffix(f": {path}")
        advice = "rebuild them with `smarthome train`"
        raise FileError(f"{path}: unusable weights ({cause}); {advice}") from None
    return network.eval()
