"""Hands back to the system what the allocator has freed."""

import ctypes
import platform


def release_spare_memory() -> None:
    """glibc keeps it otherwise: all that a model's loading or the longest sound ever needed."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
