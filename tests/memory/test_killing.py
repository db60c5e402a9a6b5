import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.memory.killing import STEPS

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="forks a loaded process")


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    run = subprocess.run(
        [sys.executable, "-m", "tests.memory.killing", tmp_path_factory.mktemp("killed")],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"OMP_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_killed_at_200_moments_it_loses_nothing_acknowledged_and_fires_nothing_twice(results):
    kills = results["sound"]["kills"]
    assert (sum(kills.values()), kills.keys()) == (200, {"open", *STEPS})
    assert results["sound"]["faults"] == []


def test_the_kills_catch_an_entry_that_runs_before_it_is_marked(results):
    assert results["unmarked"]["faults"][0].startswith("globe fired twice")


def test_the_kills_catch_a_reply_that_comes_before_its_write(results):
    assert "was lost" in results["late"]["faults"][0]
