#!/usr/bin/env python3
"""Sets smarthome up in `.venv`, if need be, and runs it. Needs only Python's standard library.

python run.py                   open the app
python run.py test [ARGUMENTS]  run the tests; the arguments go to pytest
python run.py test -m home_assistant
                                run those that need a real Home Assistant, installing it once
python run.py lint              run ruff, mypy and the import contracts
python run.py ARGUMENTS         anything else goes to the `smarthome` command
"""

from __future__ import annotations  # an old Python must get as far as its message

import ctypes.util
import hashlib
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "smarthome.stamp"
TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"

INSTALLERS = {
    "apt-get": "apt-get update && apt-get install -y",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
}
# For each library, its package under each installer above.
LIBRARIES = {
    "portaudio": "libportaudio2 portaudio portaudio",
    "EGL": "libegl1 libglvnd-egl libglvnd",
    "GL": "libgl1 libglvnd-glx libglvnd",
    "glib-2.0": "libglib2.0-0 glib2 glib2",
    "dbus-1": "libdbus-1-3 dbus-libs dbus",
    "fontconfig": "libfontconfig1 fontconfig fontconfig",
    "xkbcommon-x11": "libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11",
    "xcb-cursor": "libxcb-cursor0 xcb-util-cursor xcb-util-cursor",
    "xcb-icccm": "libxcb-icccm4 xcb-util-wm xcb-util-wm",
    "xcb-keysyms": "libxcb-keysyms1 xcb-util-keysyms xcb-util-keysyms",
    "xcb-randr": "libxcb-randr0 libxcb libxcb",
    "xcb-xfixes": "libxcb-xfixes0 libxcb libxcb",
    "xcb-shape": "libxcb-shape0 libxcb libxcb",
}
# The tests speak into a virtual microphone, and give Home Assistant a network of its own.
TEST_PROGRAMS = {
    "pulseaudio": "pulseaudio pulseaudio pulseaudio",
    "paplay": "pulseaudio-utils pulseaudio-utils libpulse",
    "espeak-ng": "espeak-ng espeak-ng espeak-ng",
    "ip": "iproute2 iproute iproute2",
}
ALSA_PULSE_FILE = "alsa-lib/libasound_module_pcm_pulse.so"
ALSA_PULSE_PLUGIN = "libasound2-plugins alsa-plugins-pulseaudio alsa-plugins"
WINDOWLESS = {
    "chat", "check", "doctor", "download", "login", "logout", "serve", "simulate", "train", "lint",
    "--help", "--version",
}  # fmt: skip

# What the wheels of the versions in constraints.txt ask for.
NEWEST_PYTHON = (3, 14)
TORCH_PLATFORMS = {
    ("Linux", "x86_64"),
    ("Linux", "aarch64"),
    ("Darwin", "arm64"),
    ("Windows", "amd64"),
}
TORCH_MACOS = (14,)
TORCH_GLIBC = (2, 28)
QT_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}


class Machine(NamedTuple):
    system: str
    processor: str
    """The one that this Python was built for."""
    version: tuple[int, ...]
    """Of macOS or of glibc; empty on other systems."""
    python: tuple[int, ...]


def this_machine() -> Machine:
    system, processor, version = platform.system(), platform.machine(), ""
    if system == "Darwin":
        version = platform.mac_ver()[0]
    elif system == "Windows":  # x64 Python runs on ARM too
        processor = sysconfig.get_platform().removeprefix("win-")
    elif (libc := platform.libc_ver())[0] == "glibc":
        version = libc[1]
    if sys.maxsize < 2**32:  # a 32-bit Raspberry Pi OS has a 64-bit kernel
        processor = "32-bit"
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    return Machine(system, processor, numbers, sys.version_info[:2])


def dotted(version: tuple[int, ...]) -> str:
    return ".".join(map(str, version))


def why_no_torch(machine: Machine) -> str | None:
    """What torch has no wheel for, if this machine is such a case."""
    if machine.python > NEWEST_PYTHON:
        return f"Python {dotted(machine.python)}. Use Python 3.11 to {dotted(NEWEST_PYTHON)}"
    kind = machine.system, machine.processor
    if kind == ("Darwin", "x86_64"):
        return "Intel Macs. On Apple silicon, use a Python that is built for arm64"
    if kind not in TORCH_PLATFORMS:
        return f"{machine.system} ({machine.processor})"
    if machine.system == "Darwin" and machine.version < TORCH_MACOS:
        return f"macOS {dotted(machine.version)}. It needs macOS {dotted(TORCH_MACOS)} or newer"
    if machine.system == "Linux" and machine.version < TORCH_GLIBC:
        return f"Linux without glibc {dotted(TORCH_GLIBC)} or newer"
    return None


def why_no_qt(machine: Machine) -> str | None:
    """For a machine that has torch."""
    if machine.system == "Linux" and machine.version < (needed := QT_GLIBC[machine.processor]):
        return f"glibc {dotted(machine.version)}; on {machine.processor} it needs {dotted(needed)}"
    return None


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object) -> bool:
    """Run a set-up step. Standard input and output are left to the app, for `chat --json`."""
    arguments = [str(part) for part in command]
    return subprocess.call(arguments, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def missing_packages(testing: bool) -> list[str]:
    missing = [row for name, row in LIBRARIES.items() if not ctypes.util.find_library(name)]
    if testing:
        missing += [row for name, row in TEST_PROGRAMS.items() if not shutil.which(name)]
        if not any(any(Path("/usr").glob(f"{lib}/{ALSA_PULSE_FILE}")) for lib in ("lib*", "lib/*")):
            missing.append(ALSA_PULSE_PLUGIN)
    return missing


def install_system_packages(missing: list[str]) -> None:
    installer = next((name for name in INSTALLERS if shutil.which(name)), None)
    column = list(INSTALLERS).index(installer or "apt-get")
    packages = " ".join(dict.fromkeys(row.split()[column] for row in missing))
    if installer is None:
        tell(f"Please install your system's equivalents of these Debian packages: {packages}")
        return
    command = ["sh", "-c", f"{INSTALLERS[installer]} {packages}"]
    if sys.platform == "linux" and os.geteuid() == 0 and succeeds(*command):
        return
    tell(f"Some system packages are missing. This installs them:\n\n  sudo {shlex.join(command)}\n")
    if sys.stdin.isatty() and shutil.which("sudo"):
        tell("Run it now? [y/N]")
        if sys.stdin.readline().strip().lower() in ("y", "yes"):
            subprocess.call(["sudo", *command])


def pip_arguments(with_tools: bool, with_qt: bool) -> list[list[str]]:
    """No marker can ask for glibc's version, so Qt is left out here and not in pyproject.toml."""
    if with_qt:
        return [["-e", ".[dev]" if with_tools else "."]]
    import tomllib  # new in Python 3.11

    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return [[name for name in needed if not name.startswith("PySide6")], ["--no-deps", "-e", "."]]


def prepare_venv(with_tools: bool, with_qt: bool) -> None:
    """The stamp is written last, so an interrupted installation is taken up again."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    version = hashlib.sha256(pins + os.fsencode(ROOT) + bytes([with_qt])).hexdigest()
    installed = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if version in installed and (not with_tools or "tools" in installed):
        return
    tell(f"Installing smarthome into {VENV}. This takes a few minutes, once.")
    if sys.platform == "linux" and not installed:
        tell(
            "On Linux, PyPI's torch brings 2.7 GB of CUDA that smarthome never uses. For the CPU "
            f"build, stop now and run:\n\n  PIP_EXTRA_INDEX_URL={TORCH_CPU_INDEX} python run.py\n"
        )
    if not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Could not make .venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    for arguments in pip_arguments(with_tools, with_qt):
        if not succeeds(PYTHON, "-m", "pip", "install", "-c", "constraints.txt", *arguments):
            sys.exit("The installation failed; pip's message is above. Run this again to retry.")
    STAMP.write_text(f"{version} tools" if with_tools else version)


def lint() -> int:
    checks = ("ruff check", "ruff format --check", "mypy", "lint-imports")
    passed = [succeeds(BIN / tool, *arguments) for tool, *arguments in map(str.split, checks)]
    return 0 if all(passed) else 1


def test(arguments: list[str]) -> int:
    real_house = re.search(r"-m ?home_assistant\b", " ".join(arguments))
    runner = "tests.home_assistant.servers.sandbox" if real_house else "pytest"
    return subprocess.call([PYTHON, "-m", runner, *arguments], cwd=ROOT)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing else has checked yet
        sys.exit(f"smarthome needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else ""
    with_tools = command in ("test", "lint")
    needs_qt = command == "test" or WINDOWLESS.isdisjoint(arguments)  # options may come first
    machine = this_machine()
    if cause := why_no_torch(machine):
        sys.exit(f"smarthome cannot run here. It needs torch, which has no wheel for {cause}.")
    if (no_qt := why_no_qt(machine)) and (needs_qt or with_tools):
        sys.exit(
            f"The window, the tests and lint need Qt (PySide6), which has no wheel for {no_qt}.\n"
            "`python run.py chat` and `python run.py serve` work without it."
        )
    needs_libraries = sys.platform == "linux" and needs_qt
    if needs_libraries and (missing := missing_packages(testing=command == "test")):
        install_system_packages(missing)
    prepare_venv(with_tools, with_qt=not no_qt)
    if command == "lint":
        return lint()
    if command == "test":
        return test(arguments[1:])
    app = [str(PYTHON), "-P", "-m", "smarthome", *arguments]
    if os.name != "nt":  # Windows has no real exec
        os.execv(PYTHON, app)
    return subprocess.call(app)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
