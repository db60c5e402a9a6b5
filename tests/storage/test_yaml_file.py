import os
import subprocess
import sys
from pathlib import Path

import pytest

from smarthome.errors import FileError
from smarthome.storage import yaml_file
from smarthome.storage.yaml_file import MAX_BYTES, read_text
from tests.support.home import HOUSE_FILE

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs devices and named pipes")


def test_a_byte_order_mark_and_windows_line_ends_are_dropped(tmp_path):
    (tmp_path / "house.yaml").write_bytes(b"\xef\xbb\xbfa\r\nb\r\n")
    assert read_text(tmp_path / "house.yaml") == "a\nb\n"


@posix_only
def test_an_endless_device_as_the_house_ends_in_one_line():
    command = [sys.executable, "-m", "smarthome", "chat", "--house", "/dev/zero"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "smarthome: /dev/zero: a device, not a file\n")


@posix_only
def test_a_pipe_is_read_like_a_file():
    with subprocess.Popen(["cat", HOUSE_FILE], stdout=subprocess.PIPE) as writer:
        assert read_text(Path(f"/dev/fd/{writer.stdout.fileno()}")) == read_text(HOUSE_FILE)


@posix_only
def test_a_pipe_is_read_no_further_than_the_limit():
    command = ["head", "-c", str(2 * MAX_BYTES), "/dev/zero"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
        with pytest.raises(FileError, match="larger than the limit of 8 MB"):
            read_text(Path(f"/dev/fd/{writer.stdout.fileno()}"))
        assert writer.stdout.read()


@posix_only
def test_a_named_pipe_with_no_writer_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(yaml_file, "_PIPE_WAIT_SECONDS", 0)
    os.mkfifo(tmp_path / "house.yaml")
    with pytest.raises(FileError, match="nothing was written to this pipe"):
        read_text(tmp_path / "house.yaml")
