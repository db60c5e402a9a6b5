"""Keeps every test, and every process that one starts, away from the user's own memory."""

import uuid

import pytest


@pytest.fixture(scope="session", autouse=True)
def _memory_of_the_session(tmp_path_factory):
    """For the fixtures that outlast a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SMARTHOME_MEMORY", str(tmp_path_factory.mktemp("memory")))
        yield


@pytest.fixture(autouse=True)
def _memory_of_the_test(_memory_of_the_session, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SMARTHOME_MEMORY", str(tmp_path_factory.getbasetemp() / uuid.uuid4().hex))
        yield
