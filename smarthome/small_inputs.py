"""Runs a small network on one sentence without the set-up that large batches repay."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def plain_kernels() -> Iterator[None]:
    """oneDNN would rearrange the weights of an LSTM or a convolution at every call."""
    before, torch.backends.mkldnn.enabled = torch.backends.mkldnn.enabled, False  # type: ignore[assignment]
    try:
        yield
    finally:
        torch.backends.mkldnn.enabled = before


@contextmanager
def one_thread() -> Iterator[None]:
    """Steps this short gain nothing from more, and each would wait for a core that is busy."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)
