import torch
from tokenizers import Tokenizer

from smarthome.language.models.encoders import MULTILINGUAL, MultilingualEncoder
from smarthome.language.words import Sentence, split_words
from smarthome.storage.downloads import fetch


def sentence(text: str) -> Sentence:
    words = tuple(split_words(text))
    return Sentence(words, tuple(frozenset() for _ in words))


@torch.inference_mode()
def test_the_untrained_encoder_agrees_with_the_reference_on_a_padded_batch() -> None:
    from transformers import BertModel

    folder = fetch(MULTILINGUAL)
    sentences = [sentence("turn off the reading lamp in the study"), sentence("거실 불 꺼 줘")]
    encoder, states = MultilingualEncoder(folder).eval(), []
    encoder.layers[-1].register_forward_hook(lambda _layer, _inputs, output: states.append(output))
    encoder(sentences)

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    reference = BertModel.from_pretrained(folder)
    for ours, each in zip(states[0], sentences, strict=True):
        tokens = torch.tensor([tokenizer.encode(each.spelt()[0]).ids])
        expected = reference(tokens, output_hidden_states=True).hidden_states[len(encoder.layers)][
            0
        ]
        torch.testing.assert_close(ours[: len(expected)], expected, atol=1e-4, rtol=1e-4)
