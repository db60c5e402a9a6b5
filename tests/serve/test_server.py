import asyncio
import json
import re
import socket
import subprocess
import sys

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event, async_read_event, read_event, write_event

from smarthome.assistant import Assistant
from smarthome.errors import SmartHomeError
from smarthome.serve.agent import Agent
from smarthome.serve.server import listening
from smarthome.storage.paths import ONTOLOGY
from tests.support.home import HOUSE_FILE

HOST = "127.0.0.1"


@pytest.fixture
def exchange(assistant):
    """Sends each event, or raw bytes, on a connection of its own, as Home Assistant does."""

    async def send(port, message):
        if isinstance(message, Event):
            async with AsyncTcpClient(HOST, port) as client:
                await client.write_event(message)
                return await client.read_event()
        reader, writer = await asyncio.open_connection(HOST, port)
        writer.write(message)
        answer = await async_read_event(reader)
        writer.close()
        return answer

    async def run(messages):
        async with listening(Agent(assistant, ONTOLOGY), HOST, 0) as port:
            return [await send(port, message) for message in messages]

    return lambda *messages: asyncio.run(run(messages))


def said(text):
    return Transcript(text, {"conversation_id": "one"}, "en").event()


def test_it_describes_itself_as_a_handler_of_both_languages(exchange):
    [program] = exchange(Event("describe"))[0].data["handle"]
    assert (program["installed"], program["supports_home_control"]) == (True, True)
    assert program["models"][0]["languages"] == ["en", "ko"]


def test_only_a_question_keeps_the_satellite_listening(exchange):
    question, done, refusal = exchange(
        said("unlock the side door"), said("yes"), said("turn on the freezer")
    )
    assert (question.type, question.data["continue_conversation"]) == ("handled", True)
    assert done.data == {"text": "Unlocked the side door.", "continue_conversation": False}
    assert refusal.type == "not-handled"


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (b"GET / HTTP/1.1\r\n", "not a Wyoming event"),
        (b"[1]\n", "not a Wyoming event"),
        (b"[" * 5000 + b"\n", "not a Wyoming event"),
        (b'{"type": "transcript", "payload_length": 999999999}\n', "larger than 65,536 bytes"),
        (b'{"type": "transcript"}\n', "transcript.text: this is required"),
        (Transcript("hi", {"conversation_id": [1]}).event(), "context.conversation_id"),
        (said("on " * 400), "longer than 1,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_told_its_cause_and_leaves_a_conversation_as_it_was(exchange, message, cause):
    _, refusal, done = exchange(said("unlock the side door"), message, said("yes"))
    assert cause in refusal.data["text"]
    assert done.data["text"] == "Unlocked the side door."


def test_an_unknown_event_is_passed_over(exchange):
    events = b"".join(json.dumps({"type": kind}).encode() + b"\n" for kind in ("new", "ping"))
    assert exchange(events)[0].type == "pong"


def test_a_turn_that_fails_is_apologised_for(exchange, monkeypatch):
    monkeypatch.setattr(Assistant, "turn", lambda *_: 1 / 0)
    [answer] = exchange(said("turn on the toaster"))
    assert (answer.type, answer.data["text"]) == ("not-handled", "Sorry, something went wrong.")


def test_a_port_in_use_is_named(assistant):
    async def listen_twice(agent):
        async with listening(agent, HOST, 0) as port, listening(agent, HOST, port):
            pass

    with pytest.raises(SmartHomeError, match=r"Cannot listen on 127\.0\.0\.1, port \d+"):
        asyncio.run(listen_twice(Agent(assistant, ONTOLOGY)))


def serve_once(folder, *sentences):
    """The replies, and what it then wrote on stopping."""
    command = [sys.executable, "-m", "smarthome", "serve", "--house", HOUSE_FILE, "--port", "0"]
    with subprocess.Popen(
        [*command, "--keep", folder], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            banner = server.stderr.readline()
            [port] = re.findall(r"a simulated house on 127\.0\.0\.1, port (\d+)", banner)
            with socket.create_connection((HOST, port)) as peer, peer.makefile("rwb") as stream:
                replies = []
                for sentence in sentences:
                    write_event(said(sentence), stream)
                    replies.append(read_event(stream).data["text"])
                server.terminate()
                farewell = server.stderr.read()
                assert server.wait() == 0
                return replies, farewell
        finally:
            server.kill()


@pytest.mark.usefixtures("assistant")  # so that the model has been downloaded
def test_the_command_serves_on_loopback_and_keeps_the_house_and_its_agenda(tmp_path):
    sentences = "turn on the toaster", "turn off the toaster in two hours"
    replies, farewell = serve_once(tmp_path / "kept", *sentences)
    assert replies[0] == "Turned on the toaster."
    assert farewell == "The agenda is kept, but none of it runs until smarthome does again.\n"
    sentences = "turn on the toaster", "cancel the schedule for the toaster"
    replies, farewell = serve_once(tmp_path / "kept", *sentences)
    assert ("already" in replies[0], "ancel" in replies[1], farewell) == (True, True, "")
