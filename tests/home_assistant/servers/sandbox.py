"""Installs Home Assistant once, then runs pytest in a network that has only loopback.

`python run.py test -m home_assistant` ends up here. The arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

VERSION = "2026.12.4"  # The launcher touches internals, so the version is exact.
# What the integrations in the test configuration import, at the versions that they ask for.
EXTRAS = """
    aiohasupervisor==0.11.0 gazetteer-matcher==1.1.0 ha-ffmpeg==3.2.2 hassil==3.13.1
    home-assistant-intents==2026.12.1 ifaddr==0.2.0 mutagen==1.48.1 pymicro-vad==1.0.1
    pyspeex-noise==1.0.2 PyTurboJPEG==1.8.3 wyoming==1.11.0
"""
FOLDER = platformdirs.user_cache_path("smarthome") / f"home-assistant-{VERSION}"
PYTHON = FOLDER / "venv/bin/python"
STAMP = FOLDER / "installed"


def run(*command):
    if subprocess.call(command, stdin=subprocess.DEVNULL):
        sys.exit("Home Assistant could not be installed; the cause is above. Run this again.")


def python_3_14():
    """From conda-forge if possible: that build has the headers that some packages compile with."""
    if conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        channel = "--override-channels", "-c", "conda-forge"
        run(conda, "create", "-qy", "-p", FOLDER / "python", *channel, "python=3.14")
        return FOLDER / "python/bin/python"
    return shutil.which("python3.14") or sys.exit(
        "Home Assistant needs Python 3.14. Put python3.14, micromamba or conda on the PATH."
    )


def install():
    """The stamp is written last, so an interrupted installation starts again."""
    if STAMP.exists() and STAMP.read_text() == EXTRAS:
        return
    print(f"Installing Home Assistant into {FOLDER}. This takes a few minutes, once.", flush=True)
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    run(python_3_14(), "-m", "venv", FOLDER / "venv")
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--no-compile"
    run(*pip, f"homeassistant=={VERSION}")
    pins = next(FOLDER.glob("venv/lib/*/site-packages/homeassistant/package_constraints.txt"))
    run(*pip, "-c", pins, *EXTRAS.split())
    STAMP.write_text(EXTRAS)


def main(arguments):
    if sys.platform != "linux":
        sys.exit("These tests need Linux, to shut Home Assistant into a network namespace.")
    install()
    from smarthome.language.models.spotter import ConceptSpotter

    ConceptSpotter.full(None)  # Nothing can be downloaded inside.
    os.chdir(Path(__file__).parents[3])
    inside = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh", sys.executable, "-m", "pytest"]
    os.execvp("unshare", ["unshare", "--net", "--map-root-user", *inside, *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
