"""The multilingual encoder's tokens. The tokenizers library would take 240 MB more for them."""

from pathlib import Path

from sentencepiece import SentencePieceProcessor

_START, _END, _UNKNOWN = 0, 2, 3
"""XLM-R's numbering, in which every other piece is one above SentencePiece's."""


class Pieces:
    def __init__(self, model: Path) -> None:
        self._processor = SentencePieceProcessor(model_proto=model.read_bytes())

    def encode(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """The ids between a start and an end mark, and the characters that each piece stands for.

        A piece that is only the space before a word stands for that word's first character.
        """
        found = self._processor.encode(text, return_type="offset_mapping")
        spans = [
            (start + (text[start] == " "), end) if text[start:end].strip() else (end, end + 1)
            for start, end in found["offsets"]
        ]
        return [_START, *(n + 1 if n else _UNKNOWN for n in found["ids"]), _END], spans

    def id_of(self, piece: str) -> int | None:
        number: int = self._processor.piece_to_id(piece)
        return number + 1 if number else None
