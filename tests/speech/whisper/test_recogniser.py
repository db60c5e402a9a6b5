"""The real model, on sentences spoken by the app's own voice."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import torch

from smarthome.errors import InputError, ModelUnavailableError
from smarthome.hangul import is_syllable
from smarthome.messages import Audio, Context, Transcript
from smarthome.speech.audio import resample
from smarthome.speech.hints import normalised
from smarthome.speech.loading import load_recogniser
from smarthome.speech.recogniser import Recogniser, RecogniserChoice
from smarthome.speech.whisper.log_mel import log_mel
from smarthome.speech.whisper.network import WhisperNetwork
from smarthome.speech.whisper.recogniser import ENGLISH, WhisperRecogniser
from smarthome.speech.whisper.search import TokenTree
from smarthome.speech.whisper.tokens import Vocabulary
from smarthome.storage.downloads import Model, fetch
from tests.support.sounds import noisy

TINY = Model(
    title="Whisper tiny",
    repo="openai/whisper-tiny",
    revision="169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    files={
        "config.json": "ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98",
        "generation_config.json": (
            "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512"
        ),
        "tokenizer.json": "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        "model.safetensors": "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
    },
)
Say = Callable[[str], Audio]
HOUSE = Context(names=("living room", "kitchen", "pantry", "desk lamp", "TV"))
QUESTION = Context(names=HOUSE.names, expected=("yes", "no"))
COMMAND = "Switch off the desk lamp."


@pytest.fixture(scope="module")
def whisper() -> Recogniser:
    return WhisperRecogniser.load("en")


def mass(heard: tuple[Transcript, ...], text: str) -> float:
    return sum(each.p for each in heard if normalised(each.text) == normalised(text))


def padded(audio: Audio, before: int = 1, after: int = 1) -> Audio:
    return Audio(np.pad(audio.samples, (before * audio.rate, after * audio.rate)), audio.rate)


def noise(length: int, level: float) -> np.ndarray:
    return np.random.default_rng(0).normal(0, level, length).astype(np.float32)


@pytest.mark.parametrize("text", [COMMAND, "Is the TV on?", "Make the kitchen lights blue."])
def test_a_clear_command_gets_most_of_the_probability(
    whisper: Recogniser, say: Say, text: str
) -> None:
    heard = whisper.recognise(padded(say(text)), HOUSE)
    assert mass(heard, text) > 0.8
    assert sum(each.p for each in heard) < 1


def test_a_garbled_command_gives_distinct_guesses_and_leaves_much_for_none_of_them(
    whisper: Recogniser, say: Say
) -> None:
    audio = padded(say("Lower the awning above the terrace."))
    garbled = Audio(audio.samples / 2 + noise(len(audio.samples), 0.12), audio.rate)
    heard = whisper.recognise(garbled, HOUSE)
    probabilities = [each.p for each in heard]
    assert 0 < sum(probabilities) < 0.6
    assert probabilities == sorted(probabilities, reverse=True)
    assert len({normalised(each.text) for each in heard}) == len(heard)


@pytest.mark.parametrize(("rate", "gain"), [(8_000, 1), (48_000, 0.005), (44_100, 8)])
def test_narrow_quiet_and_clipped_sound_is_understood(
    whisper: Recogniser, say: Say, rate: int, gain: float
) -> None:
    samples = resample(padded(say(COMMAND)), rate).samples
    heard = whisper.recognise(Audio((samples * gain).clip(-1, 1), rate), HOUSE)
    assert mass(heard[:1], COMMAND)


def test_word_times_lie_on_the_axis_of_the_whole_recording(whisper: Recogniser, say: Say) -> None:
    one, two = say("Turn this on."), say("Close that window.")
    samples = np.concatenate([padded(one, 6, 1).samples, padded(two, 0, 4).samples])
    heard = whisper.recognise(Audio(samples, one.rate), HOUSE)
    for each in heard:
        assert [word.text for word in each.words] == each.text.split()
        assert all(a.start <= a.end <= b.start for a, b in pairwise(each.words))
    words, second = heard[0].words, 7 + len(one.samples) / one.rate
    assert words[0].start == pytest.approx(6, abs=0.3)
    assert second < words[-2].start < words[-1].start
    assert words[-1].end == pytest.approx(second + len(two.samples) / two.rate, abs=0.3)


def test_speech_at_both_ends_of_the_longest_recording_is_heard(
    whisper: Recogniser, say: Say
) -> None:
    first, last = say("Turn on the TV and"), say("switch off the desk lamp.")
    samples = noise(30 * first.rate, 0.001)
    samples[: len(first.samples)], samples[-len(last.samples) :] = first.samples, last.samples
    text = whisper.recognise(Audio(samples, first.rate), HOUSE)[0].text
    assert "TV" in text
    assert "desk lamp" in text


def test_the_names_of_the_house_guide_the_spelling(whisper: Recogniser, say: Say) -> None:
    audio = padded(say("Turn on the Kwill lamp."))
    assert "kwill" not in whisper.recognise(audio, HOUSE)[0].text.lower()
    named = Context(names=("Kwill lamp", *HOUSE.names))
    assert "kwill" in whisper.recognise(audio, named)[0].text.lower()


@pytest.mark.parametrize(
    "names",
    [
        (),
        tuple(f"lamp {n}" for n in range(1000)),
        ("x y " * 999, "<|endoftext|>", "lamp (left)", ""),
    ],
    ids=["none", "a thousand", "odd"],
)
def test_any_list_of_names_will_do(whisper: Recogniser, say: Say, names: tuple[str, ...]) -> None:
    heard = whisper.recognise(padded(say("Close the door.")), Context(names=names, expected=names))
    assert mass(heard[:1], "Close the door.")


def test_a_clear_yes_is_heard(whisper: Recogniser, say: Say) -> None:
    assert mass(whisper.recognise(padded(say("Yes.")), QUESTION), "yes") > 0.9


@pytest.mark.parametrize(("answer", "decibels"), [("No.", 5), ("Yes.", -3)])
def test_an_unclear_answer_gains_from_being_expected(whisper, say, answer, decibels) -> None:
    audio = noisy(padded(say(answer)), decibels)
    asked, unasked = (mass(whisper.recognise(audio, c), answer) for c in (QUESTION, HOUSE))
    assert asked > unasked


@pytest.mark.parametrize("text", ["No.", "Wait.", "Dress.", "Less.", "Yesterday.", "Not yet."])
def test_other_speech_does_not_become_the_expected_yes(
    whisper: Recogniser, say: Say, text: str
) -> None:
    assert mass(whisper.recognise(padded(say(text)), QUESTION), "yes") < 0.1


@pytest.mark.parametrize(
    "samples",
    [np.zeros(0), np.zeros(100), np.zeros(32_000), noise(32_000, 0.2), np.sin(np.arange(32_000))],
    ids=["nothing", "a tap", "silence", "hiss", "a whistle"],
)
def test_sound_without_speech_gives_no_words(whisper: Recogniser, samples: np.ndarray) -> None:
    assert whisper.recognise(Audio(samples.astype(np.float32), 16_000), QUESTION) == ()


def test_sound_beyond_the_limit_is_refused(whisper: Recogniser) -> None:
    with pytest.raises(InputError, match="longer than 30 seconds"):
        whisper.recognise(Audio(np.zeros(31 * 8_000, np.float32), 8_000), HOUSE)


def test_the_features_equal_those_that_whisper_was_trained_on() -> None:
    from transformers import audio_utils

    samples = noise(16_000, 0.1)
    filters = audio_utils.mel_filter_bank(201, 80, 0, 8000, 16_000, "slaney", "slaney")
    bels = audio_utils.spectrogram(
        np.pad(samples, (0, 16_000)),
        audio_utils.window_function(400, "hann"),
        frame_length=400,
        hop_length=160,
        power=2,
        mel_filters=filters,
        log_mel="log10",
    )[:, :-1]
    expected = (np.maximum(bels, bels.max() - 8) + 4) / 4
    np.testing.assert_allclose(log_mel(samples, 2, 80), expected, atol=1e-4)


def test_the_network_agrees_with_the_reference_on_a_tree_of_wordings(say: Say) -> None:
    from transformers import WhisperForConditionalGeneration

    folder, samples = fetch(ENGLISH), resample(say(COMMAND), 16_000).samples
    vocabulary = Vocabulary(folder, "en")
    features = torch.from_numpy(log_mel(samples, len(samples) / 16_000 + 0.5, 80))
    network = WhisperNetwork(folder, vocabulary.timing_heads)
    tree = TokenTree(network, vocabulary, network.encode(features, 112))
    texts = ["Switch off the desk lamp", "Switch on the desk lamp", "Switch off the dusk lamp"]
    ours = tree.score(tree.start(vocabulary.task), texts)

    reference = WhisperForConditionalGeneration.from_pretrained(folder).requires_grad_(False)
    encoded = reference.model.encoder(torch.from_numpy(log_mel(samples, 30, 80))[None])
    for decoding in ours:
        tokens = torch.tensor([vocabulary.task + decoding.tokens])
        logits = reference(encoder_outputs=encoded, decoder_input_ids=tokens).logits[0]
        log_p = logits.index_fill(1, vocabulary.suppressed, -torch.inf).log_softmax(1)
        steps = log_p[len(vocabulary.task) - 1 : -1].gather(
            1, torch.tensor(decoding.tokens)[:, None]
        )
        expected = steps.sum() + log_p[-1, list(vocabulary.endings)].logsumexp(0)
        assert decoding.log_p == pytest.approx(
            expected.item(), rel=0.15, abs=1
        )  # the silence is thinned


def test_on_and_off_and_the_expected_answers_are_weighed(whisper, say: Say) -> None:
    def weighed(text, context):
        return {
            normalised(c.transcript.text) for c in whisper.candidates(padded(say(text)), context)
        }

    assert "switch on the desk lamp" in weighed(COMMAND, HOUSE)
    assert {"yes", "no"} <= weighed("Perhaps.", QUESTION)


def test_a_name_beyond_the_prompt_is_still_found(whisper: Recogniser, say: Say) -> None:
    names = (*(f"socket {n}" for n in range(100)), "pelmet strip")
    heard = whisper.recognise(padded(say("Turn on the pelmet strip.")), Context(names=names))
    assert mass(heard[:1], "Turn on the pelmet strip.") > 0.5


def test_a_name_that_the_house_lacks_is_heard_as_it_was_said(whisper: Recogniser, say: Say) -> None:
    heard = whisper.recognise(padded(say("Switch off the disco lamp.")), HOUSE)
    assert mass(heard[:1], "Switch off the disco lamp.")


def test_a_model_from_a_folder_writes_korean(say_in_korean: Say) -> None:
    recogniser = load_recogniser(RecogniserChoice(folder=fetch(TINY)), "ko", None)
    audio = padded(say_in_korean("거실 불 꺼 주세요"))
    heard = recogniser.recognise(audio, Context(lang="ko", names=("거실",)))
    assert any(map(is_syllable, heard[0].text))
    assert [word.text for word in heard[0].words] == heard[0].text.split()


@pytest.mark.parametrize("engine", ["onednn", "qnnpack"])
def test_it_hears_where_torch_has_only_one_quantized_engine(engine, say, monkeypatch) -> None:
    quantized = torch.backends.quantized
    if engine not in quantized.supported_engines:
        pytest.skip(f"this build of torch lacks {engine}")
    monkeypatch.setattr(quantized, "engine", quantized.engine)  # so that it is put back
    monkeypatch.setattr(type(quantized), "supported_engines", [engine])
    heard = WhisperRecogniser.load("en").recognise(padded(say(COMMAND)), HOUSE)
    assert quantized.engine == engine
    assert mass(heard[:1], COMMAND) > 0.5


def test_a_folder_with_the_wrong_model_is_refused_with_the_cause(tmp_path: Path) -> None:
    with pytest.raises(ModelUnavailableError, match=r"not a Whisper model: it has no config\.json"):
        WhisperRecogniser(tmp_path, "en")
    with pytest.raises(ModelUnavailableError, match="does not know the language 'ko'"):
        WhisperRecogniser(fetch(ENGLISH), "ko")
    for name in ENGLISH.files:
        (tmp_path / name).write_text("junk")
    with pytest.raises(ModelUnavailableError, match="Cannot use the model in"):
        WhisperRecogniser(tmp_path, "en")


def test_an_answer_that_could_open_a_door_is_heard_with_no_leaning(whisper, say):
    consent = Context(names=HOUSE.names, asks_consent=True)
    assert mass(whisper.recognise(say("Yes."), consent), "yes") > 0.8
    for word in ("Jess.", "Chess.", "Guess."):
        assert mass(whisper.recognise(say(word), consent), "yes") < 0.7
